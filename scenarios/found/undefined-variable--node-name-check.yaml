format: 1
title: "undefined-variable: openshift_kubelet_name_override in playbooks/init/cluster_facts.yml"
description: >-
  An upgrade checks that a node keeps its name. Where it would not, the check crashes on a misspelt variable in its message.
  The fuzzer found this case on the model.
playbook: upgrade
vars:
  openshift_deployment_type: origin
  openshift_cloudprovider_kind: gce
machine:
  hostname: master.example.com
  fqdn: master.example.com
  ip: 10.0.0.5
  platform: gce
  metadata:
    instance:
      hostname: master.example.com
      zone: zones/us-east1-b
      networkInterfaces: [{ ip: 10.0.0.5, network: networks/default, accessConfigs: [{ externalIp: "" }], forwardedIps: [] }]
    project: { attributes: {} }
  installedVersion: 3.9.43
  nodeConfig: { nodeName: master.example.com }
rows:
  - name: the node config says master.example.com, but the installer finds master
    builds: 3.10.55-1, 3.10.57-1
    expect:
      failure: undefined-variable
