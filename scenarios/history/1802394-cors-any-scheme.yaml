title: Pages that come by plain HTTP may call the API
description: >-
  The patterns of the allowed origins began at the two slashes, and so matched any scheme. 3.9 and 3.10 were never fixed.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1802394
vars: { openshift_deployment_type: origin }
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
rows:
  - name: "the bug: the origins have no scheme"
    builds: [3.10.1 - 3.10.183, 3.11.1 - 3.11.255]
    expect: { facts: { written.master.corsScheme: null } }

  - name: "since the fix: they need HTTPS"
    builds: 3.11.256 - 3.11.1159
    expect:
      findings: []
      facts: { written.master.corsScheme: https, written.master.corsOrigins: { hasItem: master.example.com } }
