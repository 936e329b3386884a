title: A metrics selector is given as text
description: >-
  The router's selector is text, but those of metrics are dictionaries.
link: https://github.com/openshift/openshift-ansible/pull/11204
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
  openshift_metrics_install_metrics: true
rows:
  - name: text is refused
    builds: 3.11.82
    vars: { openshift_metrics_hawkular_nodeselector: node-role.kubernetes.io/infra=true }
    expect: { failure: metrics }
  - name: a dictionary works
    builds: 3.11.82
    vars: { openshift_metrics_hawkular_nodeselector: { node-role.kubernetes.io/infra: "true" } }
    expect: { findings: [] }
