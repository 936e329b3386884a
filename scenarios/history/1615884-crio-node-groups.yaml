title: No default node group runs its pods on CRI-O
description: >-
  A node's runtime is named in its group's config, and the default groups had no way to choose it for some nodes alone.
  The fix gives each default group a twin whose name ends in -crio.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1615884
vars: { openshift_deployment_type: origin }
hostVars:
  master.example.com: { openshift_node_group_name: node-config-master-infra }
  node.example.com: { openshift_use_crio: true, openshift_node_group_name: node-config-compute-crio }
machines:
  master.example.com: { hostname: master.example.com, ip: 172.16.122.44 }
  node.example.com: { hostname: node.example.com, ip: 172.16.122.45 }
sample: true
rows:
  - name: "the bug: the node that has CRI-O stays on Docker"
    builds: [3.10.1 - 3.10.49, 3.11.0-0.0.0 - 3.11.0-0.27.0]
    hostVars:
      node.example.com: { openshift_use_crio: true, openshift_node_group_name: node-config-compute }
    expect: { findings: [runtime-mismatch] }

  - name: "the bug: there is no group for CRI-O to name"
    builds: [3.10.1 - 3.10.49, 3.11.0-0.0.0 - 3.11.0-0.27.0]
    only: facts
    expect: { failure: node-group }

  - name: "since the fix: the node joins the group for CRI-O"
    builds: [3.10.50 - 3.10.183, 3.11.0-0.28.0 - 3.11.1159]
    expect:
      findings: []
      hosts:
        node.example.com: { written.node.group: node-config-compute-crio }
