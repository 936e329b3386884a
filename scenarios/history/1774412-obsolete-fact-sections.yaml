title: Sections that older releases stored stay in the fact file
description: >-
  The facts module writes back every section that it has read. So what 3.9 and earlier stored for etcd or Docker stays
  on an upgraded host, and looks as if it were in force. 3.10 was never fixed.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1774412
vars: { openshift_deployment_type: origin }
machine:
  hostname: master.example.com
  ip: 10.0.0.5
  localFacts:
    etcd: { etcd_image: registry.example.com/rhel7/etcd:3.2.15 }
    docker: { log_driver: journald }
sample: true
only: facts
rows:
  - name: "the bug: they are kept"
    builds: [3.10.58 - 3.10.183, 3.11.1 - 3.11.154-2]
    expect:
      facts: { localFacts: { contains: etcd } }

  - name: "since the fix: they are dropped"
    builds: 3.11.155 - 3.11.1159
    expect:
      findings: []
      facts: { localFacts: { not: { contains: etcd } }, localFacts.master.api_port: "8443" }
