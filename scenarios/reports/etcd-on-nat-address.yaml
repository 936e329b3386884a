title: etcd listens on Vagrant's NAT interface on 3.9
description: >-
  etcd takes the address of the default route, and its name leads to the other interface. The master's API restarts
  without end. Here openshift_ip moves etcd, and etcd_ip in the inventory does not.
link: https://github.com/openshift/openshift-ansible/issues/8130
vars: { openshift_deployment_type: origin }
groups:
  masters: [master.example.com]
  etcd: [master.example.com]
  nodes: [master.example.com, node1.example.com]
hostVars:
  master.example.com: { openshift_node_labels: { region: infra } }
machine:
  ip: 10.0.2.15
  dns: { master.example.com: 192.168.50.10, node1.example.com: 192.168.50.11 }
machines:
  master.example.com: { hostname: master.example.com, interfaces: [{ name: eth1, ip: 192.168.50.10 }] }
  node1.example.com: { hostname: node1.example.com, interfaces: [{ name: eth1, ip: 192.168.50.11 }] }
rows:
  - name: the API cannot reach etcd
    builds: 3.9.27
    vars: { ansible_service_broker_install: false }
    expect: { findings: [etcd-unreachable], facts: { written.etcd.listenClientUrls: "https://10.0.2.15:2379" } }
  - name: etcd_ip changes nothing
    builds: 3.9.103
    hostVars: { master.example.com: { etcd_ip: 192.168.50.10 } }
    expect: { findings: [etcd-unreachable, setting-ignored] }
  - name: openshift_ip moves etcd
    builds: 3.9.103
    hostVars:
      master.example.com: { openshift_ip: 192.168.50.10 }
      node1.example.com: { openshift_ip: 192.168.50.11 }
    expect: { findings: [], facts: { written.etcd.listenClientUrls: "https://192.168.50.10:2379" } }
