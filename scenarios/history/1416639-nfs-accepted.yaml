title: NFS is accepted for the registry without a word
description: >-
  NFS lacks what the registry, logging and metrics need of a file system, and nothing said so. The sanity checks now
  refuse it unless unsupported configurations are switched on.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1416639
sample: true
vars:
  openshift_deployment_type: origin
  openshift_hosted_registry_storage_kind: nfs
  openshift_hosted_registry_storage_host: nfs.example.com
machine: { hostname: master.example.com, ip: 192.168.10.10 }
only: facts
rows:
  - name: "the bug: the sanity checks pass"
    builds: 3.9.14 - 3.9.20
    expect: { findings: [] }

  - name: "since the fix: the run is refused"
    builds: 3.9.21 - 3.9.103
    expect: { failure: storage }

  - name: it is accepted once the user asks for it
    builds: 3.9.21 - 3.9.103
    vars: { openshift_enable_unsupported_configurations: true }
    expect: { findings: [] }
