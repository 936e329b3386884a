title: The identity providers are read as text
description: >-
  A value in an INI file is a list only if it is a Python literal. The report does not show its slip, so a bare true
  stands in for it.
link: https://github.com/openshift/openshift-ansible/issues/9756
builds: 3.10.35
rows:
  - name: a bare true leaves it text
    inventory: |
      [OSEv3:children]
      masters
      etcd
      nodes
      [OSEv3:vars]
      openshift_deployment_type=origin
      openshift_master_identity_providers=[{'name': 'local', 'kind': 'AllowAllPasswordIdentityProvider', 'login': true}]
      [masters]
      master.example.com
      [etcd]
      master.example.com
      [nodes]
      master.example.com openshift_node_group_name=node-config-master-infra
      node.example.com openshift_node_group_name=node-config-compute
    expect: { failure: identity-provider }
  - name: in quotes it is a list
    inventory: |
      [OSEv3:children]
      masters
      etcd
      nodes
      [OSEv3:vars]
      openshift_deployment_type=origin
      openshift_master_identity_providers=[{'name': 'local', 'kind': 'AllowAllPasswordIdentityProvider', 'login': 'true'}]
      [masters]
      master.example.com
      [etcd]
      master.example.com
      [nodes]
      master.example.com openshift_node_group_name=node-config-master-infra
      node.example.com openshift_node_group_name=node-config-compute
    expect: { findings: [] }
