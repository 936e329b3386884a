title: An unquoted 3.10 installs 3.1
description: >-
  Ansible reads a float, and 3.1 passes every check of initialisation. Only builds that look up the scheduler's defaults
  that early stop it there. Alive in the last build.
vars: { openshift_deployment_type: origin, openshift_release: 3.10 }
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
only: facts
rows:
  - name: the tag and the packages are those of 3.1
    builds: [3.10.0-0.27.0 - 3.11.317, 3.11.421 - 3.11.1159]
    expect: { findings: [release-misread] }
  - name: the builds between refuse it
    builds: 3.11.318 - 3.11.420
    expect: { failure: unsupported-release }
  - name: quotes avoid it
    builds: 3.10.183
    vars: { openshift_release: "3.10" }
    expect: { findings: [], facts: { vars.openshift_image_tag: v3.10 } }
