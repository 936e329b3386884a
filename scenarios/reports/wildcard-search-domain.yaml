title: A wildcard record in the search domain
description: >-
  In a pod the name of etcd is first tried under example.com, where the wildcard answers. The thread names only a wrong
  wildcard record, so the rest is inferred.
link: https://github.com/openshift/openshift-ansible/issues/10819
builds: 3.11.51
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
machine: { searchDomains: [example.com] }
rows:
  - name: the service catalogue cannot reach etcd
    machine:
      dns: { master.example.com: 192.168.10.10, node1.example.com: 192.168.10.11, "*.example.com": 192.168.10.50 }
    expect: { findings: [wildcard-search-domain] }
  - name: the wildcard is on a subdomain
    machine:
      dns: { master.example.com: 192.168.10.10, node1.example.com: 192.168.10.11, "*.apps.example.com": 192.168.10.50 }
    expect: { findings: [] }
