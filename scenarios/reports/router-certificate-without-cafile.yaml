title: The router's certificate has no CA file
description: >-
  The module that creates the router takes the three files only together. The report is from 3.2.
link: https://github.com/openshift/openshift-tools/pull/1294
vars: { openshift_deployment_type: origin }
machine: { hostname: master.example.com, ip: 192.168.10.10 }
builds: 3.11.100
rows:
  - name: two files are given
    vars: { openshift_hosted_router_certificate: { certfile: /certs/site.crt, keyfile: /certs/site.key } }
    expect: { findings: [unusable-certificate] }
  - name: all three are
    vars:
      openshift_hosted_router_certificate:
        { certfile: /certs/site.crt, keyfile: /certs/site.key, cafile: /certs/site-ca.crt }
    expect: { findings: [] }
