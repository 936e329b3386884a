title: One identity provider is given in place of a list
description: >-
  The loop over the providers goes through the dictionary's keys. The report is from 3.0.
link: https://github.com/openshift/openshift-ansible/issues/599
vars: { openshift_deployment_type: origin }
machine: { hostname: master.example.com, ip: 192.168.10.10 }
builds: 3.11.100
rows:
  - name: a dictionary is refused
    vars:
      openshift_master_identity_providers: { name: local, kind: HTPasswdPasswordIdentityProvider, login: true }
    expect: { failure: htpasswd-file }
  - name: a list of one is accepted
    vars:
      openshift_master_identity_providers: [{ name: local, kind: HTPasswdPasswordIdentityProvider, login: true }]
    expect: { findings: [] }
