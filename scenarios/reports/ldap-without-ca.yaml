title: An LDAP provider is given a CA file that is never written
description: >-
  The installer names a CA file for every LDAP provider with TLS, and writes it only if it is given a certificate. The
  control plane does not come up.
link: https://github.com/openshift/openshift-ansible/issues/10933
vars:
  openshift_deployment_type: origin
  openshift_master_identity_providers:
    - name: corp
      kind: LDAPPasswordIdentityProvider
      login: true
      insecure: false
      url: ldap://ldap.example.com/dc=example,dc=com?uid
      attributes: { id: [dn] }
machine: { hostname: master.example.com, ip: 192.168.10.10 }
builds: [3.11.58, 3.10.42, 3.11.1159]
rows:
  - name: no variable gives the certificate
    expect: { findings: [missing-config-file] }
  - name: a file on the control host gives it
    vars: { openshift_master_ldap_ca_file: "{{ inventory_dir }}/ca.pem" }
    files: { ca.pem: made-up certificate text }
    expect: { findings: [] }
  - name: earlier builds name no file
    builds: 3.10.41
    expect: { findings: [] }
