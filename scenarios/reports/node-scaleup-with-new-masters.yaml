title: Nodes are added while new_masters has a host
description: >-
  A new master is listed under new_nodes too, but only the masters' playbook may add it.
link: https://github.com/openshift/openshift-docs/issues/16417
inventory: |
  [OSEv3:children]
  masters
  etcd
  nodes
  new_masters
  new_nodes

  [masters]
  master.example.com

  [etcd]
  master.example.com

  [nodes]
  master.example.com openshift_node_group_name=node-config-master-infra
  node1.example.com openshift_node_group_name=node-config-compute

  [new_masters]
  master2.example.com

  [new_nodes]
  master2.example.com openshift_node_group_name=node-config-master
vars:
  openshift_deployment_type: origin
  openshift_master_cluster_hostname: api.example.com
machines:
  master.example.com:
    installedVersion: 3.11.43
    bootstrapped: true
    localFacts: { node: { bootstrapped: true }, master: { ha: false } }
    masterConfig:
      networkConfig: { serviceNetworkCIDR: 172.30.0.0/16, clusterNetworks: [{ cidr: 10.128.0.0/14, hostSubnetLength: 9 }] }
      oauthConfig: { identityProviders: [] }
  node1.example.com: { installedVersion: 3.11.43, bootstrapped: true, localFacts: { node: { bootstrapped: true } } }
rows:
  - name: the nodes' playbook refuses
    builds: 3.11.135
    playbook: scaleup-node
    expect: { failure: missing-group }
  - name: the masters' playbook adds it
    builds: 3.11.135
    playbook: scaleup-master
    expect: { findings: [] }
