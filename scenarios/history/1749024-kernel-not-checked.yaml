title: A kernel with a known network fault is accepted
description: >-
  The early kernels of RHEL 7.5 and 7.6 disturb the cluster's network, and no playbook looked at the kernel. The bug has
  the number 1749028 on 3.10, and 1749029 on 3.9.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1749024
vars: { openshift_deployment_type: origin }
playbook: prerequisites
machine:
  hostname: master.example.com
  ip: 10.0.0.5
  facts: { ansible_distribution: RedHat, ansible_distribution_version: "7.6", ansible_kernel: 3.10.0-957.1.3.el7.x86_64 }
sample: true
rows:
  - name: "the bug: the prerequisites pass"
    builds: [3.9.14 - 3.9.100, 3.10.1 - 3.10.171, 3.11.1 - 3.11.142]
    expect: { findings: [] }

  - name: "since the fix: they stop"
    builds: [3.9.101 - 3.9.103, 3.10.172 - 3.10.183, 3.11.143 - 3.11.1159]
    expect: { failure: host-settings }
