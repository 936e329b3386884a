title: A slip in a JSON variable crashes the facts module
description: >-
  A value that does not parse stays text. It went on into the facts module, whose traceback names neither the variable
  nor the slip. The sanity checks now parse such variables first.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1515746
sample: true
vars:
  openshift_deployment_type: origin
  openshift_builddefaults_json: '{"BuildDefaults": {"configuration": {"apiVersion": "v1", "kind": "BuildDefaultsConfig"}}'
machine: { hostname: master.example.com, ip: 192.168.10.10 }
only: facts
rows:
  - name: "the bug: a missing brace ends in a traceback"
    builds: [3.10.0-0.27.0 - 3.10.183, 3.11.0-0.0.0 - 3.11.0-0.1.0]
    expect: { failure: facts-module-crash }

  - name: "since the fix: the sanity checks name the variable"
    builds: 3.11.0-0.5.0 - 3.11.1159
    expect: { failure: invalid-json }
