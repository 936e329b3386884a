title: The web console selects a label of 3.9
description: >-
  The node groups of 3.10 give only role labels, so no node has region=infra.
link: https://github.com/openshift/openshift-ansible/issues/10223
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
  master.example.com openshift_node_group_name=node-config-master-infra
  node1.example.com openshift_node_group_name=node-config-compute
vars:
  openshift_deployment_type: origin
rows:
  - name: it never starts
    builds: [3.10.47, 3.11.1159]
    vars: { openshift_web_console_nodeselector: { region: infra } }
    expect: { findings: [selector-matches-no-node] }
  - name: by default it runs on the masters
    builds: [3.10.47, 3.11.1159]
    expect: { findings: [] }
