title: An LDAP provider without TLS is given a CA
description: >-
  For some builds the installer added a CA to every LDAP provider, which the API refuses for an insecure one.
link: https://github.com/openshift/openshift-ansible/pull/9940
vars:
  openshift_deployment_type: origin
  openshift_master_identity_providers:
    - name: corp
      kind: LDAPPasswordIdentityProvider
      login: true
      insecure: true
      url: ldap://ldap.example.com/dc=example,dc=com?uid
      attributes: { id: [dn] }
machine: { hostname: master.example.com, ip: 192.168.10.10 }
rows:
  - name: the API rejects the config
    builds: [3.10.42, 3.10.47, 3.10.51]
    expect: { findings: [invalid-master-config] }
  - name: the fix leaves it without
    builds: 3.10.52
    expect: { findings: [] }
