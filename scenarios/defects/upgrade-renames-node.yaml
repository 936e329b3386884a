title: An upgrade takes a node's name away
description: >-
  A 3.9 node is named by the nodeName in its config. The sync daemon set replaces that config by the node group's, which
  has none, and only the name override file brings it back. Only a 3.10 upgrade writes that file, and no later run reads
  it. These rows rest on the source of the installer and of Kubernetes. Alive in the last build.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1623335
vars: { openshift_deployment_type: origin }
playbook: upgrade
machine:
  hostname: master
  fqdn: master.example.com
  ip: 10.0.0.5
  installedVersion: 3.9.43
  nodeConfig: { nodeName: master.example.com }
sample: true
only: facts
rows:
  - name: the node comes back under its short name
    builds: 3.10.0-0.27.0 - 3.10.57
    expect: { findings: [node-name-mismatch], facts: { cluster.name: master } }
  - name: later builds refuse to go on
    builds: 3.10.58 - 3.10.183
    expect: { failure: node-name-changed }
  - name: the override keeps the name
    builds: 3.10.54 - 3.10.183
    vars: &override { openshift_kubelet_name_override: master.example.com }
    expect: { findings: [], facts: { cluster.name: master.example.com } }
  - name: two builds write the file, but approve another name than it holds
    builds: 3.10.54 - 3.10.55
    vars: { openshift_kubelet_name_override: alias.example.com }
    expect: { findings: [node-name-mismatch], facts: { cluster.name: alias.example.com } }
  - name: the build before neither writes nor reads the file
    builds: 3.10.53
    vars: *override
    expect: { findings: [node-name-mismatch] }
  - name: a 3.11 upgrade without the variable looks for a node that does not exist
    builds: 3.11.23 - 3.11.1159
    steps:
      - { build: 3.10.183, vars: *override }
      - expect: { findings: [node-name-mismatch], facts: { cluster.name: master.example.com } }
  - name: with the variable it finds it
    builds: 3.11.30 - 3.11.1159
    vars: *override
    steps:
      - { build: 3.10.183 }
      - expect: { findings: [], facts: { cluster.name: master.example.com } }
  - name: the sync daemon set of earlier builds ignores the file
    builds: [3.10.53, 3.11.22]
    machine: { installedVersion: 3.10.14, bootstrapped: true }
    expect: { findings: [node-name-mismatch], facts: { cluster.name: master } }
  - name: a second install keeps the name from 3.11.0-0.5.0
    builds: 3.11.0-0.5.0 - 3.11.1159
    playbook: install
    machine: { installedVersion: 3.11.0, bootstrapped: true }
    expect: { findings: [node-name-mismatch], facts: { cluster.name: master.example.com } }
  - name: and before that deletes it
    builds: [3.10.183, 3.11.0-0.1.0]
    playbook: install
    vars: { openshift_protect_installed_version: false }
    machine: { installedVersion: 3.10.14, bootstrapped: true }
    expect: { findings: [], facts: { cluster.name: master } }
  - name: a 3.11 upgrade finds the node under the name that the 3.10 upgrade has kept
    builds: 3.11.23 - 3.11.1159
    knownBug: true
    steps:
      - { build: 3.10.183, vars: *override }
      - expect: { facts: { vars.l_kubelet_node_name: master.example.com } }
