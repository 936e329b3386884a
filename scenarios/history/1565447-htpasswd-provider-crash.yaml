title: No htpasswd provider can be installed
description: >-
  The installer began to fill in the provider's file by itself, under a key that its own filter then rejected as
  unknown.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1565447
sample: true
vars:
  openshift_deployment_type: origin
  openshift_master_identity_providers:
    - { name: htpasswd, kind: HTPasswdPasswordIdentityProvider, login: true, challenge: true }
machine: { hostname: master.example.com, ip: 192.168.10.10 }
rows:
  - name: "the bug: the install stops before it writes the master config"
    builds: 3.10.0-0.27.0 - 3.10.0-0.28.0
    expect: { failure: identity-provider }

  - name: "the bug: a first fix lets the key through, but the API knows it as file"
    builds: 3.10.0-0.29.0 - 3.10.0-0.30.0
    expect: { findings: [invalid-master-config] }

  - name: "since the fix: the provider has its file"
    builds: 3.10.0-0.31.0 - 3.11.1159
    expect:
      findings: []
      facts: { written.master.htpasswdFile: /etc/origin/master/htpasswd }
