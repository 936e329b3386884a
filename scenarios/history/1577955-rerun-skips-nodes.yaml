title: A second install passes over the nodes
description: >-
  Node preparation left out every host that had a bootstrap config. So running the install again could neither finish a
  node nor bring it a changed setting.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1577955
sample: true
vars: { openshift_deployment_type: origin, openshift_node_sdn_mtu: 1400 }
machines:
  master.example.com: { hostname: master.example.com, ip: 192.168.10.10 }
  node.example.com: { hostname: node.example.com, ip: 192.168.10.11, bootstrapped: true }
rows:
  - name: "the bug: the node's config is not written again"
    builds: [3.10.0-0.50.0 - 3.10.52, 3.11.0-0.0.0 - 3.11.0-0.11.0]
    expect:
      hosts:
        master.example.com: { written.node.mtu: "1400" }
        node.example.com: { written.node.mtu: { absent: true } }

  - name: "since the fix: it is"
    builds: [3.10.53 - 3.10.183, 3.11.0-0.12.0 - 3.11.1159]
    expect:
      findings: []
      hosts:
        nodes: { written.node.mtu: "1400" }
