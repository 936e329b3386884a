title: The only infra node is unschedulable
description: >-
  The router and the registry stay Pending. The report is about an older release, in which masters were
  unschedulable by default.
link: https://github.com/openshift/openshift-ansible/issues/2204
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
  infra.example.com openshift_node_group_name=node-config-infra
  node1.example.com openshift_node_group_name=node-config-compute
vars:
  openshift_deployment_type: origin
rows:
  - name: its label is of no use
    builds: 3.11.100
    hostVars: { infra.example.com: { openshift_schedulable: false } }
    expect: { findings: [missing-node-role] }
  - name: nodes are schedulable by default
    builds: 3.11.100
    expect: { findings: [] }
