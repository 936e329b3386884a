title: A custom CA file with a chain in it is accepted
description: >-
  The file becomes the masters' ca.crt, which must hold the signer alone. Nothing counted its certificates.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1743950
vars:
  openshift_deployment_type: origin
  openshift_master_ca_certificate: { certfile: "{{ inventory_dir }}/ca.crt", keyfile: "{{ inventory_dir }}/ca.key" }
files:
  ca.key: key
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    c2lnbmVy
    -----END CERTIFICATE-----
    -----BEGIN CERTIFICATE-----
    cm9vdA==
    -----END CERTIFICATE-----
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
rows:
  - name: "the bug: the install goes on"
    builds: 3.11.1 - 3.11.143
    expect: { findings: [unusable-certificate] }

  - name: "since the fix: the sanity checks refuse it"
    builds: 3.11.144 - 3.11.1159
    expect: { failure: ca-certificate }
