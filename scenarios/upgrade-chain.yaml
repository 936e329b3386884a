title: A node keeps its name from 3.9 to 3.11 only with the override
description: >-
  3.9 writes openshift_hostname into the node's config. From 3.10 on a node goes by `hostname`, unless
  openshift_kubelet_name_override holds the old name on each upgrade.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1623335
vars: { openshift_deployment_type: origin }
machine: { hostname: master.example.com, fqdn: master.example.com, ip: 10.0.0.5 }
sample: true
only: facts
rows:
  - name: the upgrade to 3.10 refuses to rename the node
    builds: 3.10.58 - 3.10.183
    steps:
      - &install
        name: install 3.9
        build: 3.9.102
        vars: { openshift_hostname: master.internal.example.com }
        expect: { facts: { cluster.name: master.internal.example.com } }
      - { name: upgrade to 3.10, playbook: upgrade }
    expect: { failure: node-name-changed }

  - name: earlier builds rename it, although openshift_hostname is still set
    builds: 3.10.1 - 3.10.53
    steps:
      - *install
      - { name: upgrade to 3.10, playbook: upgrade, vars: { openshift_hostname: master.internal.example.com } }
    expect: { findings: [node-name-mismatch], facts: { cluster.name: master.example.com } }

  - name: without the override the upgrade to 3.11 drains a node that does not exist
    builds: 3.11.30 - 3.11.1159
    steps:
      - *install
      - &upgrade
        name: upgrade to 3.10
        build: 3.10.183
        playbook: upgrade
        vars: &override { openshift_kubelet_name_override: master.internal.example.com }
        expect: { findings: [] }
      - { name: upgrade to 3.11, playbook: upgrade }
    expect: { findings: [node-name-mismatch] }

  - name: with the override on both upgrades the name lasts
    builds: 3.11.30 - 3.11.1159
    steps:
      - *install
      - *upgrade
      - { name: upgrade to 3.11, playbook: upgrade, vars: *override }
    expect: { findings: [], facts: { cluster.name: master.internal.example.com } }
