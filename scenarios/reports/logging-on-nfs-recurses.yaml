title: Logging on NFS fails on a default that refers to itself
link: https://github.com/openshift/openshift-ansible/issues/11884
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
  openshift_enable_unsupported_configurations: true
  openshift_logging_install_logging: true
  openshift_logging_es_nodeselector: { node-role.kubernetes.io/infra: "true" }
  openshift_logging_storage_kind: nfs
  openshift_logging_storage_host: nfs.example.com
builds: [3.11.146, 3.11.1159]
rows:
  - name: the claim's template cannot be written
    expect: { findings: [component-fails] }
  - name: the switch is set
    vars: { openshift_logging_es_pvc_dynamic: false }
    expect: { findings: [] }
