title: openshift_set_node_ip is accepted and does nothing
description: >-
  Nodes take their config from their node group, which has no nodeIP. The example inventory still offered the switch, so
  users believed that their nodes had moved to the interface of openshift_ip.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1694814
vars: { openshift_deployment_type: origin, openshift_set_node_ip: true }
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
rows:
  - name: "the bug: the install passes, and no config has the address"
    builds: [3.10.1 - 3.10.146, 3.11.1 - 3.11.115]
    expect:
      findings: []
      facts: { written.node.nodeIP: null, written.nodeGroup.nodeIP: null }

  - name: "since the fix: the variable is refused"
    builds: [3.10.147 - 3.10.183, 3.11.116 - 3.11.1159]
    only: facts
    expect: { failure: removed-variable }
