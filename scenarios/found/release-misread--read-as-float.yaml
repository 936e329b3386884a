format: 1
title: "release-misread: read-as-float"
description: Without quotes Ansible takes it for a floating-point number, and drops the zero. The claim knows this cause. It shows on 3.9.14-1 - 3.9.103-1, 3.10.0-0.27.0 - 3.10.183-1, 3.11.0-0.0.0 - 3.11.1159-1. Found with seed 11.
vars:
  openshift_deployment_type: origin
  openshift_release: 3.10
playbook: prerequisites
machine:
  hostname: master.example.com
  fqdn: master.example.com
  ip: 10.93.151.5
rows:
  - name: openshift_release=3.10 is read as 3.1
    builds: 3.9.14-1, 3.9.103-1, 3.10.0-0.27.0, 3.10.0-0.58.0, 3.10.183-1, 3.11.0-0.0.0, 3.11.1159-1
    expect:
      findings: [release-misread]
