title: An unquoted 3.10 is read as 3.1
description: >-
  Ansible reads a float, and 3.1 passes every check of initialisation. The run asks for the packages and images of 3.1,
  and stops no sooner than where it looks up the scheduler's defaults. A few builds do that at the start. Alive in the
  last build.
vars: { openshift_deployment_type: origin, openshift_release: 3.10 }
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
rows:
  - name: the tag and the packages are those of 3.1
    builds: [3.10.0-0.27.0 - 3.11.317, 3.11.421 - 3.11.1159]
    only: facts
    expect: { findings: [release-misread] }
  - name: the builds between refuse it
    builds: 3.11.318 - 3.11.420
    only: facts
    expect: { failure: unsupported-release }
  - name: the whole install stops as it configures the masters
    builds: [3.10.183, 3.11.1159]
    expect: { failure: unsupported-release }
  - name: quotes avoid it
    builds: 3.10.183
    only: facts
    vars: { openshift_release: "3.10" }
    expect: { findings: [], facts: { vars.openshift_image_tag: v3.10 } }
  - name: it is refused before any host is changed
    builds: [3.10.183, 3.11.421 - 3.11.1159]
    only: facts
    knownBug: true
    expect: { failure: unsupported-release }
