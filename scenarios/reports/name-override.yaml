title: openshift_kubelet_name_override does not name a new node
description: >-
  It is meant for nodes that already have the name. The prerequisites refuse it on new hosts, except on Azure; these
  rows show what they guard against.
link: https://github.com/openshift/openshift-ansible/pull/10466
vars: { openshift_deployment_type: origin, openshift_kubelet_name_override: alias.example.com }
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
rows:
  - name: the installer waits under a name that the kubelet never hears of
    builds: [3.11.30 - 3.11.1159, 3.10.56 - 3.10.183]
    only: facts
    expect: { findings: [node-name-mismatch] }
  - name: the prerequisites refuse it
    builds: [3.10.183, 3.11.1159]
    playbook: prerequisites
    expect: { failure: name-override }
  - name: the first builds that know the variable do not read it
    builds: [3.10.54 - 3.10.55, 3.11.23 - 3.11.29]
    only: facts
    expect: { facts: { common.hostname: master.example.com }, findings: [setting-ignored] }
  - name: on a plain node, the installer approves requests that no kubelet makes
    builds: [3.10.56 - 3.10.183, 3.11.30 - 3.11.1159]
    only: facts
    unset: [openshift_kubelet_name_override]
    machines: { master.example.com: {}, node.example.com: { hostname: node.example.com, ip: 10.0.0.6 } }
    hostVars: { node.example.com: { openshift_kubelet_name_override: alias.example.com } }
    expect: { findings: [node-name-mismatch], hosts: { node.example.com: { cluster.name: node.example.com } } }
  - name: on Azure it comes to reach the bootstrap config, until the sync daemon set replaces that
    builds: [3.10.142 - 3.10.183, 3.11.110 - 3.11.1159]
    only: facts
    vars: &azure
      openshift_cloudprovider_kind: azure
      openshift_cloudprovider_azure_client_id: demo
      openshift_cloudprovider_azure_client_secret: demo
      openshift_cloudprovider_azure_tenant_id: demo
      openshift_cloudprovider_azure_subscription_id: demo
      openshift_cloudprovider_azure_resource_group: demo
      openshift_cloudprovider_azure_location: demo
    expect: { findings: [node-name-mismatch], facts: { cluster.name: alias.example.com } }
  - name: but not on the builds before
    builds: [3.10.141, 3.11.109]
    only: facts
    vars: *azure
    expect: { findings: [node-name-mismatch], facts: { cluster.name: master.example.com } }
