title: An upgrade takes the masters past openshift_pkg_version
description: >-
  The clients are upgraded ahead of the other packages, and yum meets their dependency with the newest on offer. These
  rows rest on the order of the playbook and on the message of the fix, as the recorder has no package manager.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1758744
vars: { openshift_deployment_type: origin, openshift_pkg_version: -3.11.135, openshift_image_tag: v3.11.135 }
playbook: upgrade
registry: { openshift: 3.11.146 }
machines:
  master.example.com: { hostname: master.example.com, ip: 10.0.0.5, installedVersion: 3.11.43 }
  node.example.com: { hostname: node.example.com, ip: 10.0.0.6, installedVersion: 3.11.43 }
sample: true
only: facts
rows:
  - name: the master gets the newest, and the node what was asked for
    builds: [3.11.146, 3.11.0-0.25.0, 3.11.153-1]
    expect:
      findings: [version-skew]
      facts: { cluster.packages: 3.11.146 }
      hosts: { node.example.com: { cluster.packages: 3.11.135 } }
  - name: the builds on either side keep to it
    builds: [3.11.0-0.24.0, 3.11.153-2]
    expect: { findings: [], facts: { cluster.packages: 3.11.135 } }
  - name: since the fix, every host gets what was asked for
    builds: 3.11.153-2 - 3.11.1159
    expect: { findings: [], hosts: { nodes: { cluster.packages: 3.11.135 } } }
