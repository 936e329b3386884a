title: openshift_hostname no longer names the node
description: From 3.10 a node joins under the machine's own name, whatever the inventory says.
link: https://github.com/openshift/openshift-ansible/issues/9973
vars: { openshift_deployment_type: origin, openshift_hostname: alias.example.com }
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
only: facts
rows:
  - name: the installer waits under the inventory's name
    builds: [3.10.42 - 3.10.53, 3.11.0-0.12.0 - 3.11.0-0.24.0]
    expect: { findings: [node-name-mismatch], facts: { awaitedPod: master-api-alias.example.com } }
  - name: then the variable is ignored without a word
    builds: [3.10.54 - 3.10.105, 3.11.23 - 3.11.73]
    expect: { findings: [setting-ignored], facts: { common.hostname: master.example.com } }
  - name: and at last refused
    builds: [3.10.106 - 3.10.183, 3.11.74 - 3.11.1159]
    expect: { failure: removed-variable }
  - name: without it the names agree
    builds: 3.10.50
    unset: [openshift_hostname]
    expect: { findings: [] }
