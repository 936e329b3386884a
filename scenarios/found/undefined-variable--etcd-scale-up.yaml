format: 1
title: "undefined-variable: adding a member to etcd"
description: >-
  The early builds of 3.10 and 3.11 cannot add a member to etcd, as two tasks read variables that nothing has set.
  The fuzzer found this case on the model.
groups:
  masters: [master.example.com]
  etcd: [master.example.com]
  nodes: [master.example.com]
vars:
  openshift_deployment_type: origin
machines:
  master.example.com: { hostname: master.example.com, fqdn: master.example.com, ip: 10.0.0.5 }
steps:
  - playbook: install
  - playbook: scaleup-etcd
    hostChanges:
      etcd.example.com: { groups: [new_etcd], like: master.example.com }
    machines:
      etcd.example.com: { hostname: etcd.example.com, fqdn: etcd.example.com, ip: 10.0.0.6 }
expect:
  failure: undefined-variable
rows:
  - name: the scale-up reads etcd_ip of the first etcd host, but never sets it
    builds: 3.10.0-0.27.0, 3.10.47-1, 3.11.0-0.1.0, 3.11.1-1
  - name: the scale-up reads the etcd role's defaults outside the role
    builds: 3.10.48-1, 3.10.50-1, 3.11.2-1, 3.11.22-1
