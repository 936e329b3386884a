title: The playbooks that add nodes and masters do not load
description: Two pre-releases of 3.11 import a file of GlusterFS's role that has been renamed, whether or not the cluster has GlusterFS.
playbook: scaleup-node
vars: { openshift_deployment_type: origin }
groups:
  masters: [master.example.com]
  etcd: [master.example.com]
  nodes: [master.example.com]
  new_nodes: [new.example.com]
rows:
  - name: the imported file is missing
    builds: 3.11.0-0.15.0 - 3.11.0-0.16.0
    expect: { failure: unsupported-release }
  - name: the builds on either side load
    builds: [3.11.0-0.14.0, 3.11.0-0.17.0]
    expect: { findings: [] }
