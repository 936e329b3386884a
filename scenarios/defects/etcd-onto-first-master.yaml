title: Adding etcd to the first master stops, as openshift_version is undefined
description: >-
  The cluster's etcd runs on a host of its own, and the first master is to become a further member. The scale-up stops in
  its initialisation, at a task that reads a version which nothing has set.
playbook: scaleup-etcd
groups:
  masters: [master.example.com]
  etcd: [etcd.example.com]
  nodes: [master.example.com]
  new_etcd: [master.example.com]
vars: { openshift_deployment_type: origin }
machines:
  master.example.com:
    hostname: master.example.com
    fqdn: master.example.com
    ip: 10.0.0.5
    bootstrapped: true
    localFacts: { master: { ha: false }, node: { bootstrapped: true } }
  etcd.example.com: { hostname: etcd.example.com, fqdn: etcd.example.com, ip: 10.0.0.6 }
rows:
  - name: "the bug: the scale-up stops on 3.10"
    builds: 3.10.0-0.27.0, 3.10.183
    machine: { installedVersion: 3.10.0 }
    expect: { failure: undefined-variable }
  - name: "the bug: the scale-up stops on 3.11"
    builds: 3.11.0-0.0.0, 3.11.1159
    machine: { installedVersion: 3.11.0 }
    expect: { failure: undefined-variable }
  - name: the member should be added
    knownBug: true
    builds: 3.11.1159
    machine: { installedVersion: 3.11.0 }
    expect: { failure: { not: undefined-variable } }
