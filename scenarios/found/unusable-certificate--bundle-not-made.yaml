format: 1
title: "unusable-certificate: bundle-not-made"
description: The fuzzer found these cases on the model.
rows:
  - name: this build adds a named certificate's cafile to the CA bundle before it has made that bundle
    builds: 3.11.302-1, 3.11.330-1, 3.11.380-1
    vars:
      openshift_deployment_type: origin
      openshift_master_named_certificates:
        - certfile: "{{ inventory_dir }}/named.crt"
          keyfile: "{{ inventory_dir }}/named.key"
          cafile: "{{ inventory_dir }}/signer.crt"
          names: [console.example.com]
    files:
      named.crt: text
      named.key: |
        example
      signer.crt: |
        -----BEGIN CERTIFICATE-----
        MIIBNTCB3QIUHcwrdpYs7c+YUq2rtxo2RZYxGCswCgYIKoZIzj0EAwIwHTEbMBkG
        A1UEAwwSbWFzdGVyLmV4YW1wbGUuY29tMCAXDTI3MDEwMjE2NDcxNVoYDzIxMjYx
        MjA5MTY0NzE1WjAdMRswGQYDVQQDDBJtYXN0ZXIuZXhhbXBsZS5jb20wWTATBgcq
        hkjOPQIBBggqhkjOPQMBBwNCAAST8DEInsHIeGR7Wp2Lktp+qr/AWVJ8Mu085+K2
        lcr06+edJ6CK5wvaihLe/DbuYWexplwKoGs5S5T0V5ib1wsmMAoGCCqGSM49BAMC
        A0cAMEQCIC/gi8rjVTE2uSgo7AFZ+UpLOApcFL6qobK4G21qk4c5AiATHNvo9aMm
        78ZEFQZpgXo3vqstU32u9lYZGkSfZvwEkg==
        -----END CERTIFICATE-----
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.0.0.155
    expect:
      findings: [unusable-certificate]
