title: A custom CA is accepted with its whole chain in one file
description: >-
  The file of a custom CA becomes ca.crt, which must hold the signing certificate alone. With its chain in it, the
  controllers cannot sign the nodes' requests. The fix refuses such a file before anything is changed. 3.11 got
  it later, as bug 1743950.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1614425
vars:
  openshift_deployment_type: origin
  openshift_node_group_name: node-config-all-in-one
  openshift_master_ca_certificate: { certfile: "{{ inventory_dir }}/ca.crt", keyfile: "{{ inventory_dir }}/ca.key" }
files:
  ca.key: the key
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    c2lnbmVy
    -----END CERTIFICATE-----
    -----BEGIN CERTIFICATE-----
    cm9vdA==
    -----END CERTIFICATE-----
machine: { hostname: master.example.com, ip: 172.16.122.44 }
sample: true
rows:
  - name: "the bug: the install goes ahead with two certificates"
    builds: 3.10.1 - 3.10.68
    expect: { findings: [unusable-certificate] }

  - name: "since the fix: it is refused at the start"
    builds: 3.10.69 - 3.10.183
    expect: { failure: ca-certificate }
