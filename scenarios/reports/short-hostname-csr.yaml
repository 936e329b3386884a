title: Short hostnames stop a cluster of several hosts
description: >-
  The kubelets go by the short name, while the installer waits under the full one.
link: https://github.com/openshift/openshift-ansible/issues/9935
builds: 3.10.45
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
  - name: hostname prints the short name
    machines:
      master.example.com: { hostname: master, fqdn: master.example.com }
      node1.example.com: { hostname: node1, fqdn: node1.example.com }
    expect: { findings: [node-name-mismatch] }
  - name: it prints the full one
    expect: { findings: [] }
