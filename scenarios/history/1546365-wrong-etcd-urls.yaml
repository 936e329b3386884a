title: The masters get wrong URLs for etcd
description: >-
  The facts module made etcd's URLs from its own facts, which did not always follow the inventory. It dropped a stored
  port, so the masters dialled 2379 wherever etcd listened. The playbooks now make the URLs.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1546365
sample: true
vars: { openshift_deployment_type: origin, etcd_client_port: 4001 }
machine: { hostname: master.example.com, ip: 192.168.10.10 }
expect:
  facts: { written.etcd.listenClientUrls: "https://192.168.10.10:4001" }
rows:
  - name: "the bug: the master dials the default port"
    builds: 3.9.14
    expect:
      findings: [etcd-unreachable]
      facts: { written.master.etcdUrls: ["https://master.example.com:2379"] }

  - name: "since the fix: it dials the port that etcd listens on"
    builds: 3.9.15 - 3.9.103
    expect:
      findings: []
      facts: { written.master.etcdUrls: ["https://master.example.com:4001"] }
