title: The template service broker has no node on 3.9
description: >-
  Like the router and the registry it selects region=infra, which no node has unless openshift_node_labels gives it.
link: https://github.com/openshift/openshift-ansible/issues/6464
builds: [3.9.14, 3.9.103]
vars: { openshift_deployment_type: origin }
groups:
  masters: [master.example.com]
  etcd: [master.example.com]
  nodes: [master.example.com, node1.example.com, node2.example.com]
rows:
  - name: no node has the label
    expect: { findings: [missing-node-role] }
  - name: the broker alone lacks a node
    vars: { openshift_hosted_manage_router: false, openshift_hosted_manage_registry: false, ansible_service_broker_install: false }
    expect: { findings: [missing-node-role] }
  - name: one node is labelled
    hostVars: { node1.example.com: { openshift_node_labels: { region: infra } } }
    expect: { findings: [] }
