title: An upgrade ignores the inventory's blocked registries
description: >-
  Only the prerequisites wrote registries.conf. A change to the added, insecure or blocked registries therefore never
  reached the nodes of a cluster that was installed already.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1749341
vars: { openshift_deployment_type: origin, openshift_docker_blocked_registries: public.example.com }
playbook: upgrade-control-plane
machine: { hostname: master.example.com, ip: 10.0.0.5, installedVersion: 3.11.43, bootstrapped: true }
sample: true
rows:
  - name: "the bug: registries.conf is left as it is"
    builds: 3.11.43 - 3.11.145
    expect: { facts: { written.registries.blocked: { absent: true } } }

  - name: "since the fix: it is written anew"
    builds: 3.11.146 - 3.11.1159
    expect: { findings: [], facts: { written.registries.blocked: [public.example.com] } }
