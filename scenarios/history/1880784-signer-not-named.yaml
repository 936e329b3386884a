title: Named certificates are accepted without their signer
description: >-
  The cafile of a named certificate goes into the bundle that the cluster's components trust. Without it they reject
  the public URL, and nothing said so.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1880784
vars:
  openshift_deployment_type: origin
  openshift_master_cluster_public_hostname: console.example.com
  openshift_master_named_certificates:
    - { certfile: "{{ inventory_dir }}/console.crt", keyfile: "{{ inventory_dir }}/console.key", names: [console.example.com] }
files: { console.crt: certificate, console.key: key }
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
rows:
  - name: "the bug: the install goes on, and serves the certificate"
    builds: 3.11.1 - 3.11.318
    expect: { findings: [unusable-certificate], facts: { written.master.namedCertificateNames: [console.example.com] } }

  - name: "since the fix: initialisation refuses it"
    builds: 3.11.319 - 3.11.1159
    expect: { failure: named-certificate }
