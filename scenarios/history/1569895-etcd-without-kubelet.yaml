title: etcd never starts on a host of its own
description: >-
  When etcd became a static pod, it became one on every member. A host that is no node has no kubelet to run it. Such
  hosts now get etcd from its package again.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1569895
sample: true
vars: { openshift_deployment_type: origin }
groups:
  masters: [master.example.com]
  etcd: [etcd.example.com]
  nodes: [master.example.com]
machines:
  master.example.com: { hostname: master.example.com, ip: 192.168.10.10 }
  etcd.example.com: { hostname: etcd.example.com, ip: 192.168.10.11 }
only: facts
rows:
  - name: "the bug: the etcd host gets a static pod"
    builds: 3.10.0-0.27.0 - 3.10.0-0.31.0
    expect:
      findings: [static-pod-missing]
      hosts:
        etcd: { images.etcd: { contains: quay.io/coreos/etcd } }

  - name: "since the fix: it gets none"
    builds: 3.10.0-0.32.0 - 3.11.1159
    expect:
      findings: []
      hosts:
        etcd: { images.etcd: { absent: true } }
