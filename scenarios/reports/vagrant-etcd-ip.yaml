title: etcd listens on Vagrant's NAT interface
description: >-
  Once openshift_ip is no longer read, etcd takes the address of the default route, and its name leads to the other interface.
link: https://github.com/eliu/openshift-vagrant/issues/10
builds: [3.11.116, 3.11.119]
vars: { openshift_deployment_type: origin }
groups:
  masters: [master.example.com]
  etcd: [master.example.com]
  nodes: [master.example.com, node1.example.com]
hostVars:
  master.example.com: { openshift_node_group_name: node-config-master-infra, openshift_ip: 192.168.56.10 }
  node1.example.com: { openshift_ip: 192.168.56.11 }
machine:
  ip: 10.0.2.15
  dns: { master.example.com: 192.168.56.10, node1.example.com: 192.168.56.11 }
machines:
  master.example.com: { hostname: master.example.com, interfaces: [{ name: eth1, ip: 192.168.56.10 }] }
  node1.example.com: { hostname: node1.example.com, interfaces: [{ name: eth1, ip: 192.168.56.11 }] }
rows:
  - name: the API cannot reach etcd
    expect: { findings: [etcd-unreachable], facts: { written.etcd.listenClientUrls: "https://10.0.2.15:2379" } }
  - name: etcd_ip moves etcd, though not the kubernetes service
    hostVars: { master.example.com: { etcd_ip: 192.168.56.10 } }
    expect: { findings: [shared-master-address] }
  - name: the build before reads openshift_ip
    builds: 3.11.115
    expect: { findings: [] }
