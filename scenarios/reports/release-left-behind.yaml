title: 3.10 is left in the inventory of a 3.11 install
description: The cluster console is new in 3.11, so it has no image of that release.
link: https://github.com/openshift/openshift-ansible/issues/10692
vars: { openshift_deployment_type: origin }
machine: { hostname: master.example.com, fqdn: master.example.com, ip: 192.0.2.10 }
builds: [3.11.43, 3.11.1159]
rows:
  - name: the old release
    vars: { openshift_release: v3.10 }
    expect: { findings: [version-skew] }
  - name: the installer's own
    vars: { openshift_release: v3.11 }
    expect: { findings: [] }
