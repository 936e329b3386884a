title: No node has the compute role
description: >-
  The install succeeds, but projects select compute nodes by default.
link: https://github.com/aws-quickstart/quickstart-redhat-openshift/issues/140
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
  node1.example.com openshift_node_group_name=node-config-infra
vars:
  openshift_deployment_type: origin
rows:
  - name: users' pods stay Pending
    builds: 3.11.100
    expect: { findings: [no-node-for-applications] }
  - name: another default selector lets them run
    builds: 3.11.100
    vars: { osm_default_node_selector: node-role.kubernetes.io/infra=true }
    expect: { findings: [] }
