title: Logging has no selector for Elasticsearch
description: >-
  In 3.11 the installer must know Elasticsearch's nodes, to tune their kernels.
link: https://github.com/RedHat-EMEA-SSA-Team/stc/issues/53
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
  openshift_logging_install_logging: true
rows:
  - name: it is refused
    builds: 3.11.43
    expect: { failure: logging }
  - name: a selector lets it pass
    builds: 3.11.43
    vars: { openshift_logging_es_nodeselector: { node-role.kubernetes.io/infra: "true" } }
    expect: { findings: [] }
  - name: 3.10 needs none
    builds: 3.10.183
    expect: { findings: [] }
