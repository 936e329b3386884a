title: Node groups that do not fit their hosts pass every check
description: >-
  The installer checks that some group has the master label and some the infra label, but not which hosts are in them,
  nor that a group's runtime is installed. Alive in the last build.
groups:
  masters: [master.example.com]
  etcd: [master.example.com]
  nodes: [master.example.com, node.example.com]
vars: { openshift_deployment_type: origin }
hostVars:
  master.example.com: { openshift_node_group_name: node-config-all-in-one }
  node.example.com: { openshift_node_group_name: node-config-compute }
builds: [3.10.183, 3.11.1159]
rows:
  - name: no node has the master label
    hostVars: { master.example.com: { openshift_node_group_name: node-config-infra } }
    expect: { findings: [missing-node-role] }
  - name: a plain node has the master label
    hostVars: { node.example.com: { openshift_node_group_name: node-config-master } }
    expect: { findings: [master-node-mismatch] }
  - name: a group names CRI-O, which nothing installs
    hostVars: { node.example.com: { openshift_node_group_name: node-config-compute-crio } }
    expect: { findings: [runtime-mismatch] }
  - name: the Ansible broker of early builds selects a label that no group has
    builds: 3.10.0-0.63.0
    hostVars:
      master.example.com: { openshift_node_group_name: node-config-infra }
    expect: { findings: [missing-node-role] }
