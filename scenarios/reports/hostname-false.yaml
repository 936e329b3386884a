title: openshift_hostname=false is taken for a name
description: The variable names the host. The switch that was meant is openshift_hostname_check.
link: https://github.com/openshift/openshift-ansible/issues/9742
inventory: |
  [OSEv3:children]
  masters
  etcd
  nodes

  [OSEv3:vars]
  openshift_deployment_type=origin
  openshift_hostname=false

  [masters]
  master.example.com

  [etcd]
  master.example.com

  [nodes]
  master.example.com openshift_node_group_name=node-config-master
machine: { hostname: master, fqdn: master, ip: 10.0.0.5 }
sample: true
only: facts
rows:
  - name: the host is called false
    builds: 3.10.29
    expect:
      findings: [] # By the time of the wait, this build goes by `hostname`.
      facts: { common.hostname: "false", master.api_url: "https://false:8443" }
  - name: on builds with the short hostname bug, so is the awaited pod
    builds: 3.10.42 - 3.10.53
    expect: { findings: [node-name-mismatch], facts: { awaitedPod: master-api-false } }
  - name: later builds refuse the variable, whatever its value
    builds: [3.10.106 - 3.10.183, 3.11.74 - 3.11.1159]
    expect: { failure: removed-variable }
