format: 1
title: "missing-config-file: provider-ca"
description: The installer names this file whatever the provider says, and writes it only if it is given a certificate. The fuzzer found these cases on the model.
rows:
  - name: the master config names /etc/origin/master/corp_openid_ca.crt as the CA of the provider corp, but nothing writes that file
    builds: 3.10.42-1, 3.10.183-1, 3.11.0-0.26.0, 3.11.123-1, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
      openshift_master_identity_providers:
        - name: corp
          login: "true"
          challenge: "false"
          kind: OpenIDIdentityProvider
          clientID: console
          clientSecret: demo
          claims:
            id: [sub]
          urls:
            authorize: https://id.example.com/authorize
            token: https://id.example.com/token
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.0.0.5
    expect:
      findings: [missing-config-file]
