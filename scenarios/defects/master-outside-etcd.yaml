title: Without openshift_release, adding a master stops on an old master that runs no etcd
description: >-
  Initialisation looks up the scheduler's defaults on every master, and has given that one no version. Alive in the
  last build.
groups:
  masters: &masters [master.example.com, master2.example.com]
  etcd: [master.example.com]
  nodes: *masters
vars: { openshift_deployment_type: origin, openshift_master_cluster_hostname: api.example.com }
steps:
  - playbook: install
  - playbook: scaleup-master
    hostChanges: { master3.example.com: { groups: [new_masters, new_nodes], like: master.example.com } }
builds: [3.11.318, 3.11.1159]
rows:
  - name: the third master cannot be added
    expect: { failure: unsupported-release }
  - name: the build before adds it
    builds: 3.11.317
    expect: { findings: [] }
  - name: a release avoids it
    vars: { openshift_release: "3.11" }
    expect: { findings: [] }
  - name: so does etcd on each master
    groups: { masters: *masters, etcd: *masters, nodes: *masters }
    expect: { findings: [] }
  - name: the inventory that installed the cluster adds a master
    knownBug: true
    expect: { failure: { not: unsupported-release } }
