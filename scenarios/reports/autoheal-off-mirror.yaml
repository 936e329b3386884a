title: Autoheal's image ignores the mirror
description: It stays on registry.redhat.io, while the hosts log in only to the mirror.
link: https://github.com/openshift/openshift-ansible/pull/10262
vars:
  openshift_deployment_type: openshift-enterprise
  oreg_auth_user: reader
  oreg_auth_password: made-up
  oreg_url: "registry.example.com/openshift3/ose-${component}:${version}"
  openshift_autoheal_deploy: true
machine: { hostname: master.example.com, fqdn: master.example.com, ip: 192.0.2.10 }
rows:
  - name: its prefix is fixed
    builds: [3.11.16, 3.11.22]
    expect: { findings: [unreachable-image] }
  - name: the inventory names it
    builds: 3.11.16
    vars: { openshift_autoheal_image: "registry.example.com/openshift3/ose-autoheal:v3.11" }
    expect: { findings: [] }
  - name: the fix follows oreg_url
    builds: 3.11.23
    expect: { findings: [] }
