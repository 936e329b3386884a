title: The logins to other registries are tested at the mirror's path
description: >-
  The fix for bug 1729994 made the test image from oreg_url. The additional registries shared that image, and so were
  asked for a path that only the mirror has.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1769222
vars:
  openshift_deployment_type: openshift-enterprise
  oreg_url: mirror.example.com/ocp/ose-${component}:${version}
  oreg_auth_user: demo
  oreg_auth_password: demo
  openshift_additional_registry_credentials: [{ host: registry.redhat.io, user: demo, password: demo }]
playbook: prerequisites
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
rows:
  - name: "the bug: Red Hat's registry is asked for the mirror's path"
    builds: 3.11.154-1
    expect: { facts: { written.logins.tests: { hasItem: "registry.redhat.io/ocp/ose-pod:v3.11" } } }

  - name: "since the fix: each is asked for its own"
    builds: 3.11.154-2 - 3.11.1159
    expect:
      findings: []
      facts:
        written.logins.tests: ["mirror.example.com/ocp/ose-pod:v3.11", "registry.redhat.io/openshift3/ose-pod:v3.11"]
