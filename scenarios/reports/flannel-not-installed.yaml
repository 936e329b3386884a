title: flannel is accepted, and never put on the nodes
description: The nodes never become ready, since they have no pod network.
link: https://github.com/openshift/openshift-ansible/issues/10454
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
vars: { openshift_deployment_type: origin }
builds: [3.11.16, 3.11.1159]
rows:
  - name: with flannel in place of the SDN
    vars: { openshift_use_flannel: true, openshift_use_openshift_sdn: false }
    expect: { findings: [no-pod-network] }
  - name: with the SDN
    expect: { findings: [] }
