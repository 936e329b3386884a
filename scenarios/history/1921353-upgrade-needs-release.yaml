title: An upgrade stops unless openshift_release is set
description: >-
  The gathering of cluster facts came to include the masters' facts, whose scheduler defaults are looked up by the
  release. An upgrade gathered them before it had set the release.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1921353
vars: { openshift_deployment_type: origin }
playbook: upgrade-nodes
machines:
  master.example.com: { hostname: master.example.com, ip: 10.0.0.5 }
  node.example.com: { hostname: node.example.com, ip: 10.0.0.6 }
sample: true
only: facts
steps:
  - playbook: install
  - playbook: upgrade-nodes
rows:
  - name: "the bug: the scheduler's defaults are not found"
    builds: 3.11.318 - 3.11.385
    expect: { failure: unsupported-release }

  - name: "since the fix: the nodes are upgraded"
    builds: 3.11.386 - 3.11.1159
    expect: { findings: [], hosts: { nodes: { vars.openshift_image_tag: v3.11 } } }
