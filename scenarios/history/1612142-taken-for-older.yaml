title: The 3.9 installer takes a host without OpenShift for 3.7
description: >-
  Where the facts module finds no installed version, it assumes the newest. That default was never moved on from 3.7, so
  such a host is given the examples, the templates and the config of 3.7.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1612142
only: facts
vars: { openshift_deployment_type: origin, openshift_release: "3.9" }
machine: { hostname: master.example.com, ip: 172.16.122.44 }
sample: true
rows:
  - name: "the bug: the version facts are those of 3.7"
    builds: 3.9.14 - 3.9.53
    expect:
      facts: { common.version_gte_3_8: false, common.version_gte_3_9: false, common.examples_content_version: v3.7 }

  - name: "since the fix: they are those of 3.9"
    builds: 3.9.54 - 3.9.103
    expect:
      findings: []
      facts:
        common.version_gte_3_8: true
        common.version_gte_3_9: true
        common.version_gte_3_10: false
        common.examples_content_version: v3.9

  - name: a host that has 3.9 already was never affected
    builds: 3.9.14
    machine: { installedVersion: 3.9.0 }
    expect:
      facts: { common.version_gte_3_9: true, common.examples_content_version: v3.9 }
