title: The placeholders of oreg_url are in angle brackets
description: The manual printed them so, and nothing replaces them.
link: https://github.com/openshift/openshift-docs/pull/16300
vars: { openshift_deployment_type: openshift-enterprise, oreg_auth_user: reader, oreg_auth_password: made-up }
machine: { hostname: master.example.com, fqdn: master.example.com, ip: 192.0.2.10 }
builds: [3.10.83, 3.11.135, 3.11.1159]
rows:
  - name: in angle brackets
    vars: { oreg_url: "registry.example.com/openshift3/ose-$<component>:$<version>" }
    expect: { findings: [malformed-image] }
  - name: in braces
    vars: { oreg_url: "registry.example.com/openshift3/ose-${component}:${version}" }
    expect: { findings: [] }
