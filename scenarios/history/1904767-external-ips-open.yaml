title: Any service may claim any external address
description: >-
  Unless the inventory said otherwise, the master config allowed external addresses from 0.0.0.0/0. Whoever could make a
  service could so take the traffic to any address. 3.10 was never fixed.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1904767
vars: { openshift_deployment_type: origin }
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
rows:
  - name: "the bug: every address is allowed"
    builds: [3.10.1 - 3.10.183, 3.11.1 - 3.11.346]
    expect: { facts: { written.master.externalNetworks: [0.0.0.0/0] } }

  - name: "since the fix: none is"
    builds: 3.11.347 - 3.11.1159
    expect: { findings: [], facts: { written.master.externalNetworks: null } }
