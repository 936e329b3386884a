title: With a proxy, the nodes need facts that the masters do not have yet
description: >-
  A node's NO_PROXY ends with the pods' network, which was a fact of the first master. Since 3.10 prepares the nodes
  before the masters, that fact was undefined on a new cluster.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1574300
sample: true
vars: { openshift_deployment_type: origin, openshift_http_proxy: "http://proxy.example.com:3128" }
machine: { hostname: master.example.com, ip: 192.168.10.10 }
rows:
  - name: "the bug: node preparation stops"
    builds: 3.10.0-0.27.0 - 3.10.0-0.37.0
    expect: { failure: undefined-variable }

  - name: "since the fix: the install gets to its end, though these builds then lose the fact file"
    builds: 3.10.0-0.38.0 - 3.10.0-0.47.0
    expect:
      findings: [setting-ignored]
      facts: { written.node.noProxy: { hasItem: 10.128.0.0/14 } }

  - name: "since the fix: the node's list has the pods' network"
    builds: 3.10.0-0.48.0 - 3.11.1159
    expect:
      facts: { written.node.noProxy: { hasItem: 10.128.0.0/14 } }

  - name: a master that an earlier run had configured had the fact
    builds: 3.10.0-0.37.0
    machine: { localFacts: { master: { ha: false } } }
    expect:
      facts: { written.node.noProxy: { hasItem: 10.128.0.0/14 } }
