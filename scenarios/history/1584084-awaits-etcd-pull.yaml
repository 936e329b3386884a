title: A master without etcd waits for etcd's image
description: >-
  Every master checked on the pull of etcd's image, which only the members of etcd had started. On any other, the job
  was an undefined variable.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1584084
sample: true
vars: { openshift_deployment_type: origin }
groups:
  masters: [master.example.com]
  etcd: [etcd.example.com]
  nodes: [master.example.com]
machines:
  master.example.com: { hostname: master.example.com, ip: 192.168.10.10 }
  etcd.example.com: { hostname: etcd.example.com, ip: 192.168.10.11 }
rows:
  - name: "the bug: the install stops before the control plane starts"
    builds: 3.10.0-0.54.0
    expect: { failure: missing-group }

  - name: "since the fix: the master is set up to call the etcd host"
    builds: 3.10.0-0.56.0 - 3.11.1159
    expect:
      facts: { written.master.etcdUrls: ["https://etcd.example.com:2379"] }
