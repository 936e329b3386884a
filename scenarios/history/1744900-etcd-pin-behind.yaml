title: No build moves etcd on from 3.2.22
description: >-
  The etcd tag is a constant of the installer, so a cluster gets 3.2.26 only from a build in which that constant has moved.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1744900
vars: { openshift_deployment_type: origin }
registry: { etcd: 3.2.26 }
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
only: facts
rows:
  - name: "the bug: an install gets 3.2.22"
    builds: 3.11.1 - 3.11.161
    expect: { findings: [outdated-etcd], facts: { cluster.etcd.version: 3.2.22 } }

  - name: "since the fix: an install and an upgrade get 3.2.26"
    builds: 3.11.162 - 3.11.219
    steps:
      - expect: &current { findings: [], facts: { images.etcd: "quay.io/coreos/etcd:v3.2.26" } }
      - { playbook: upgrade, expect: *current }
