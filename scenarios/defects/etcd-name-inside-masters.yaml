title: A master loses an etcd host whose name is part of its own
description: A string is subtracted from the list of etcd hosts. Alive in the last build.
groups:
  masters: &masters [newmaster.example.com, master.example.com]
  etcd: *masters
  nodes: *masters
vars: { openshift_deployment_type: origin, openshift_master_cluster_hostname: api.example.com }
machines:
  newmaster.example.com: { hostname: newmaster.example.com, ip: 10.0.0.1 }
  master.example.com: { hostname: master.example.com, ip: 10.0.0.2 }
sample: true
only: facts
rows:
  - name: the longer name lists itself alone
    builds: 3.11.218 - 3.11.1159
    expect: { facts: { vars.openshift_master_etcd_urls: ["https://newmaster.example.com:2379"] } }
  - name: the builds before list both, as does 3.10 to its end
    builds: [3.11.81 - 3.11.217, 3.10.58 - 3.10.183]
    expect: { facts: { vars.openshift_master_etcd_urls: { contains: "https://master.example.com:2379" } } }
  - name: each master lists every etcd host
    builds: 3.11.218 - 3.11.1159
    knownBug: true
    expect: { facts: { vars.openshift_master_etcd_urls: { hasItem: "https://master.example.com:2379" } } }
