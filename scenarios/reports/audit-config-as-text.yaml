title: The audit config is written as text
description: >-
  In an INI file, JSON with a bare true is text. Early builds wrote that text to the master config, where the API wants
  a mapping. Later ones pass it through the facts, which reads it.
link: https://github.com/openshift/openshift-ansible/pull/9620
vars: { openshift_deployment_type: origin, openshift_master_audit_config: '{"enabled": true}' }
machine: { hostname: master.example.com, ip: 192.168.10.10 }
rows:
  - name: the API cannot load its config
    builds: [3.10.21, 3.10.29, 3.11.0-0.16.0]
    expect: { findings: [invalid-master-config] }
  - name: the fix reads the text
    builds: [3.10.30, 3.11.0-0.17.0]
    expect: { findings: [] }
