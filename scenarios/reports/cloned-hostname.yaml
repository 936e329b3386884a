title: Cloned machines keep one hostname
description: >-
  Each machine still calls itself by the name of the image that it was made from.
link: https://github.com/openshift/openshift-ansible/issues/11141
builds: 3.11.82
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
  - name: both hosts claim one node
    machines:
      master.example.com: { hostname: template.example.com }
      node1.example.com: { hostname: template.example.com }
    expect: { findings: [invalid-node-name] }
  - name: each has a name of its own
    expect: { findings: [] }
