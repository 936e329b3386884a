title: A node group gives the kubelet a number
description: >-
  Each of the kubelet's arguments is a list of texts. The installer writes any value, and the node then cannot read
  its config.
link: https://github.com/openshift/openshift-ansible/issues/10774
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
  - name: a bare number spoils the config
    builds: [3.11.37, 3.11.1159]
    vars:
      openshift_node_groups:
        - name: node-config-master-infra
          labels: [node-role.kubernetes.io/master=true, node-role.kubernetes.io/infra=true]
          edits: [{ key: kubeletArguments.maximum-dead-containers, value: 50 }]
        - { name: node-config-compute, labels: [node-role.kubernetes.io/compute=true] }
    expect: { findings: [invalid-node-group] }
  - name: a list of texts is read
    builds: [3.11.37, 3.11.1159]
    vars:
      openshift_node_groups:
        - name: node-config-master-infra
          labels: [node-role.kubernetes.io/master=true, node-role.kubernetes.io/infra=true]
          edits: [{ key: kubeletArguments.maximum-dead-containers, value: ["50"] }]
        - { name: node-config-compute, labels: [node-role.kubernetes.io/compute=true] }
    expect: { findings: [] }
