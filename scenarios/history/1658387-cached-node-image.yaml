title: A node that has an image of the floating tag does not pull it again
description: >-
  Each early pull was skipped if the host had an image of that name. Under a tag such as v3.11 that is the image of the
  install, so an upgrade within the line leaves the node's sync and network pods on the old version. On 3.10 the fix
  came with bug 1668649.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1658387
playbook: upgrade
only: facts
vars: { openshift_deployment_type: openshift-enterprise, oreg_auth_user: demo, oreg_auth_password: demo }
machine: { bootstrapped: true }
machines:
  master.example.com: { hostname: master.example.com, ip: 172.16.122.44 }
  node.example.com:
    hostname: node.example.com
    ip: 172.16.122.45
    images:
      registry.access.redhat.com/openshift3/ose-node:v3.10: 3.10.14
      registry.access.redhat.com/openshift3/ose-pod:v3.10: 3.10.14
      registry.redhat.io/openshift3/ose-node:v3.11: 3.11.16
      registry.redhat.io/openshift3/ose-pod:v3.11: 3.11.16
sample: true
rows:
  - name: "the bug: 3.10 pulls nothing"
    builds: 3.10.50 - 3.10.111
    machine: &on-3-10 { installedVersion: 3.10.14 }
    expect: &none
      hosts: { node.example.com: { pulls: [] } }

  - name: "the bug: nor does 3.11"
    builds: 3.11.16 - 3.11.80
    machine: &on-3-11 { installedVersion: 3.11.16 }
    expect: *none

  - name: "since the fix: 3.10 pulls both images anew"
    builds: 3.10.112 - 3.10.183
    machine: *on-3-10
    expect:
      findings: []
      hosts:
        node.example.com:
          pulls: ["registry.access.redhat.com/openshift3/ose-node:v3.10", "registry.access.redhat.com/openshift3/ose-pod:v3.10"]

  - name: "since the fix: so does 3.11"
    builds: 3.11.81 - 3.11.1159
    machine: *on-3-11
    expect:
      findings: []
      hosts:
        node.example.com:
          pulls: ["registry.redhat.io/openshift3/ose-node:v3.11", "registry.redhat.io/openshift3/ose-pod:v3.11"]
