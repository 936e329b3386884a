title: A master is not among the nodes
description: >-
  The control plane runs in static pods, so a master needs the node packages. Only early builds install them
  unasked.
link: https://github.com/openshift/openshift-ansible/issues/11224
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
  infra.example.com openshift_node_group_name=node-config-infra
  node1.example.com openshift_node_group_name=node-config-compute
vars:
  openshift_deployment_type: origin
rows:
  - name: it gets no node service
    builds: [3.11.88, 3.10.27-2, 3.11.0-0.11.0]
    expect: { findings: [master-node-mismatch] }
  - name: listed as a node it does
    builds: 3.11.88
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
    expect: { findings: [] }
  - name: earlier builds make it a node anyway
    builds: [3.10.27-1, 3.11.0-0.10.0]
    hostVars: { master.example.com: { openshift_node_group_name: node-config-master } }
    expect: { findings: [] }
