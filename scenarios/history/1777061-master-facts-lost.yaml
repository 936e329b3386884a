title: No master can be added once the first has lost its fact file
description: >-
  A scale-up stored master facts only on the new masters, and took the first master's from its fact file. Without that
  file it had no URL for the API. The fix stores them during initialisation. Builds from 3.11.421 store them where they
  make the masters' certificates instead.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1777061
vars: { openshift_deployment_type: origin, openshift_master_cluster_hostname: api.example.com }
playbook: scaleup-master
groups:
  masters: &master [master.example.com]
  etcd: *master
  nodes: *master
  new_masters: &new [new.example.com]
  new_nodes: *new
machines:
  master.example.com:
    { hostname: master.example.com, ip: 10.0.0.5, installedVersion: 3.11.43, bootstrapped: true, localFacts: {} }
  new.example.com: { hostname: new.example.com, ip: 10.0.0.6 }
sample: true
rows:
  - name: "the bug: the first master has no master facts"
    builds: 3.11.3 - 3.11.317
    expect: { failure: missing-group }

  - name: "since the fix: they are stored again"
    builds: 3.11.318 - 3.11.1159
    expect: { findings: [], hosts: { master.example.com: { master.api_url: "https://api.example.com:8443" } } }
