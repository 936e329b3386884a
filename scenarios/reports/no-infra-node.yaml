title: No node has the infra role
description: >-
  The router, the registry and cluster monitoring select infra nodes. Monitoring is on by default in 3.11, and stops
  the run.
link: https://github.com/openshift/openshift-docs/pull/12182
inventory: |
  [OSEv3:children]
  masters
  etcd
  nodes

  [masters]
  master.example.com

  [etcd]
  master.example.com

  [nodes]
  master.example.com openshift_node_group_name=node-config-master
  node1.example.com openshift_node_group_name=node-config-compute
vars:
  openshift_deployment_type: origin
rows:
  - name: they have nowhere to run
    builds: [3.11.16, 3.10.83]
    expect: { findings: [missing-node-role] }
  - name: the master can take the role
    builds: [3.11.16, 3.10.83]
    hostVars: { master.example.com: { openshift_node_group_name: node-config-master-infra } }
    expect: { findings: [] }
