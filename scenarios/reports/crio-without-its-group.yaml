title: CRI-O is installed, but pods run on Docker
description: >-
  openshift_use_crio installs the runtime. From 3.11.45 only the node group tells the kubelet to use it.
link: https://github.com/openshift/openshift-docs/pull/13172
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
  master.example.com openshift_node_group_name=node-config-all-in-one
vars:
  openshift_deployment_type: origin
  openshift_use_crio: true
rows:
  - name: the plain group keeps Docker
    builds: 3.11.59
    expect: { findings: [runtime-mismatch] }
  - name: its twin uses CRI-O
    builds: 3.11.59
    hostVars: { master.example.com: { openshift_node_group_name: node-config-all-in-one-crio } }
    expect: { findings: [] }
