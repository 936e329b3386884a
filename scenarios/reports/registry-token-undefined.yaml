title: The registry's password is a template that nothing defines
description: It was copied from a guide, and the sanity checks read it.
link: https://github.com/openshift/origin/issues/23416
vars: { openshift_deployment_type: openshift-enterprise, oreg_auth_user: reader, oreg_auth_password: made-up }
machine: { hostname: master.example.com, fqdn: master.example.com, ip: 192.0.2.10 }
playbook: prerequisites
builds: [3.11.98, 3.11.1159]
rows:
  - name: the placeholders
    vars: { oreg_auth_user: "{{ REG_USER }}", oreg_auth_password: "{{ REG_TOKEN }}" }
    expect: { failure: undefined-variable }
  - name: a user and a password
    expect: { findings: [] }
