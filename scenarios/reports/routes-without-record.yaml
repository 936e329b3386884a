title: The routes have no wildcard record
description: >-
  The install ends well, but the cluster console is a route, and its name does not resolve.
link: https://github.com/openshift/openshift-ansible/issues/10930
builds: 3.11.59
vars: { openshift_deployment_type: origin, openshift_master_default_subdomain: apps.example.com }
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
  - name: nothing resolves under the subdomain
    machine:
      dns: { master.example.com: 192.168.10.10, node1.example.com: 192.168.10.11, "*.apps.example.com": null }
    expect: { findings: [public-name-unreachable] }
  - name: the wildcard leads to the router
    machine:
      dns: { master.example.com: 192.168.10.10, node1.example.com: 192.168.10.11, "*.apps.example.com": 192.168.10.10 }
    expect: { findings: [] }
