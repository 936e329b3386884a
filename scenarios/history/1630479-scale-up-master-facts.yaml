title: Adding a node stops if the master has lost its fact file
description: >-
  A new node's settings are made from the first master's facts. Adding nodes did not work those out, but relied on what
  the install had stored there. Behind a proxy the run trips on the pod network, which no_proxy is to hold. Without one it
  trips on the API's URL, in a task that no simulated host is bound to reach.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1630479
playbook: scaleup-node
vars:
  openshift_deployment_type: origin
  openshift_release: "3.9"
  openshift_http_proxy: http://proxy.example.com:3128
registry: { openshift: 3.9.0 }
groups: { masters: &old [master.example.com], etcd: *old, nodes: *old, new_nodes: [node.example.com] }
machines:
  master.example.com: { hostname: master.example.com, ip: 172.16.122.44, installedVersion: 3.9.0 }
  node.example.com: { hostname: node.example.com, ip: 172.16.122.45 }
sample: true
rows:
  - name: "the bug: the master has no facts of a master"
    builds: 3.9.14 - 3.9.45
    expect: { failure: undefined-variable }

  - name: "since the fix: the master's facts are worked out anew"
    builds: 3.9.46 - 3.9.103
    expect:
      findings: []
      hosts:
        master.example.com: { master.api_url: "https://master.example.com:8443" }
        node.example.com: { written.node.noProxy: { hasItem: 10.128.0.0/14 } }
