title: etcd stays at 3.2.28
description: >-
  The etcd tag is a constant of the installer, so a cluster gets 3.2.32 only from a build in which that constant has moved.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1962884
vars: { openshift_deployment_type: origin }
registry: { etcd: 3.2.32 }
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
only: facts
rows:
  - name: "the bug: an install gets 3.2.28"
    builds: 3.11.220 - 3.11.452
    expect: { findings: [outdated-etcd], facts: { cluster.etcd.version: 3.2.28 } }

  - name: "since the fix: an install and an upgrade get 3.2.32"
    builds: 3.11.453 - 3.11.1159
    steps:
      - expect: &current { findings: [], facts: { images.etcd: "quay.io/coreos/etcd:v3.2.32" } }
      - { playbook: upgrade, expect: *current }
