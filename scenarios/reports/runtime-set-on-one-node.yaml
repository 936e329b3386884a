title: A node loses CRI-O once it has joined, since its config is written on the first master
link: https://github.com/openshift/openshift-ansible/issues/9966
vars: { openshift_deployment_type: origin }
groups:
  masters: [master.example.com]
  etcd: [master.example.com]
  nodes: [master.example.com, node.example.com]
hostVars:
  master.example.com: { openshift_node_group_name: node-config-master-infra }
builds: 3.10.45
rows:
  - name: only the node has the variable
    hostVars:
      node.example.com: { openshift_use_crio: true, openshift_node_group_name: node-config-compute }
    expect: { findings: [runtime-mismatch] }
  - name: setting it for all hosts is the cure
    vars: { openshift_use_crio: true }
    expect: { findings: [] }
