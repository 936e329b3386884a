title: The master's name is on loopback
description: >-
  /etc/hosts gives the name a loopback address, on which etcd does not listen.
link: https://github.com/openshift/openshift-ansible/issues/8614
builds: 3.11.146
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
  - name: the API cannot reach etcd
    machines: { master.example.com: { dns: { master.example.com: 127.0.0.1, node1.example.com: 192.168.10.11 } } }
    expect: { findings: [etcd-unreachable] }
  - name: the name has the host's address
    machines: { master.example.com: { dns: { master.example.com: 192.168.10.10, node1.example.com: 192.168.10.11 } } }
    expect: { findings: [] }
