format: 1
title: "setting-ignored: openshift-hostname-unread"
description: >-
  These builds never read openshift_hostname. The last of them refuse it, but not if the sanity checks are skipped.
  The fuzzer found this case on the model.
vars:
  openshift_deployment_type: origin
  skip_sanity_checks: true
  openshift_hostname: other.example.com
machine:
  hostname: master.example.com
  fqdn: master.example.com
  ip: 10.0.0.5
rows:
  - name: "openshift_hostname=other.example.com is ignored: common.hostname is master.example.com"
    builds: 3.10.54-1, 3.10.183-1, 3.11.23-1, 3.11.1159-1
    expect:
      findings: [setting-ignored]
