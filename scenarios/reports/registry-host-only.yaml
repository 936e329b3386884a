title: oreg_url names only a host
description: The filter that moves etcd's image to the mirror needs a slash in it.
link: https://github.com/openshift/openshift-ansible/issues/10399
vars: { openshift_deployment_type: openshift-enterprise, oreg_auth_user: reader, oreg_auth_password: made-up }
machine: { hostname: master.example.com, fqdn: master.example.com, ip: 192.0.2.10 }
builds: [3.11.22, 3.11.1159]
rows:
  - name: a host alone
    vars: { oreg_url: registry.example.com }
    expect: { failure: template-error }
  - name: a whole pattern
    vars: { oreg_url: "registry.example.com/openshift3/ose-${component}:${version}" }
    expect: { findings: [] }
