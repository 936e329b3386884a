title: etcd in Docker asks for no client certificate
description: >-
  etcd.conf had the switches for client certificates in quotes. systemd takes those off, but Docker's --env-file keeps
  them, and etcd then left the check off. This is CVE-2018-1085.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1557822
sample: true
vars: { openshift_deployment_type: origin, containerized: true }
machine: { hostname: master.example.com, ip: 192.168.10.10 }
rows:
  - name: "the bug: anyone may call etcd"
    builds: 3.9.14 - 3.9.22
    expect:
      findings: [etcd-open]
      facts: { written.etcd.clientCertAuth: '"true"' }

  - name: "since the fix: the switch has no quotes"
    builds: 3.9.23 - 3.9.103
    expect:
      findings: []
      facts: { written.etcd.clientCertAuth: "true" }

  - name: an etcd from packages was never open
    builds: 3.9.21
    unset: [containerized]
    expect: { findings: [] }
