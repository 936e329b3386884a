title: A node on Azure cannot be given the name of its virtual machine
description: >-
  Azure's provider finds a node by the name of its virtual machine, which may differ from its hostname. The one variable
  that names a kubelet was refused for new hosts. The fix accepts it on Azure, and writes it to the node's first config.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1656983
vars:
  openshift_deployment_type: origin
  openshift_node_group_name: node-config-all-in-one
  openshift_cloudprovider_kind: azure
  openshift_cloudprovider_azure_client_id: demo
  openshift_cloudprovider_azure_client_secret: demo
  openshift_cloudprovider_azure_tenant_id: demo
  openshift_cloudprovider_azure_subscription_id: demo
  openshift_cloudprovider_azure_resource_group: demo
  openshift_cloudprovider_azure_location: westeurope
  openshift_kubelet_name_override: master
machine: { hostname: master.example.com, ip: 172.16.122.44, platform: azure, dns: { master: 172.16.122.44 } }
sample: true
rows:
  - name: "the bug: the prerequisites refuse the name"
    builds: [3.10.58 - 3.10.141, 3.11.30 - 3.11.109]
    playbook: prerequisites
    expect: { failure: name-override }

  - name: "since the fix: they accept it, and the kubelet goes by it"
    builds: [3.10.142 - 3.10.183, 3.11.110 - 3.11.1159]
    steps:
      - playbook: prerequisites
      - playbook: install
    expect:
      findings: []
      facts: { cluster.name: master, awaitedPod: master-api-master }
