title: The hosts cannot resolve each other
description: >-
  A node does not find the API, so it makes no request that could be approved.
link: https://github.com/openshift/openshift-ansible/issues/9792
builds: 3.10.41
vars: { openshift_deployment_type: origin }
groups:
  masters: [master.example.com]
  etcd: [master.example.com]
  nodes: [master.example.com, node1.example.com]
hostVars:
  master.example.com: { openshift_node_group_name: node-config-master-infra }
machines:
  master.example.com: { hostname: master.example.com, ip: 192.168.10.10 }
  node1.example.com: { hostname: node1.example.com, ip: 192.168.10.11 }
rows:
  - name: each host knows only itself
    machines:
      master.example.com: { dns: { master.example.com: 192.168.10.10, node1.example.com: null } }
      node1.example.com: { dns: { master.example.com: null, node1.example.com: 192.168.10.11 } }
    expect: { findings: [api-unreachable, kubelet-unreachable] }
  - name: DNS has both
    machine:
      dns: { master.example.com: 192.168.10.10, node1.example.com: 192.168.10.11 }
    expect: { findings: [] }
