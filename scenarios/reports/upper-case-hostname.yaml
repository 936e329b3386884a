title: Capitals in a master's hostname
description: >-
  No control plane container started. The installer lower-cases the name and never checks it; what the node made of it
  is outside the model, so this is a warning.
link: https://github.com/openshift/openshift-ansible/issues/10879
vars: { openshift_deployment_type: origin }
machine: { hostname: Master1.example.com, fqdn: Master1.example.com, ip: 10.0.0.5 }
rows:
  - name: only raw_hostname keeps the capital
    builds: 3.11.43
    expect:
      findings: [upper-case-hostname]
      facts: { common.raw_hostname: Master1.example.com, node.nodename: master1.example.com }
