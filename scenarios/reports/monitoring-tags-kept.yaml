title: The monitoring repositories keep their tags
description: The operator then adds a second.
link: https://github.com/openshift/openshift-ansible/pull/10020
vars: { openshift_deployment_type: openshift-enterprise, oreg_auth_user: reader, oreg_auth_password: made-up }
machine: { hostname: master.example.com, fqdn: master.example.com, ip: 192.0.2.10 }
rows:
  - name: the tag is not cut off
    builds: 3.11.1
    expect: { findings: [malformed-image] }
  - name: the fix cuts it off
    builds: 3.11.2
    expect: { findings: [] }
