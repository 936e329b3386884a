format: 1
title: "upper-case-hostname: capitals"
description: With this cloud provider the kubelet takes `hostname` as it is. The installer lower-cases it, and never checks it. The fuzzer found these cases on the model.
rows:
  - name: the node name MASTER.example.com has capitals, so the node cannot register
    builds: 3.9.14-1, 3.9.37-1, 3.9.103-1, 3.10.0-0.27.0, 3.10.183-1, 3.11.0-0.0.0, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: vsphere
      openshift_cloudprovider_vsphere_username: demo
      openshift_cloudprovider_vsphere_password: demo
      openshift_cloudprovider_vsphere_host: demo
      openshift_cloudprovider_vsphere_datacenter: demo
      openshift_cloudprovider_vsphere_datastore: demo
    machine:
      hostname: MASTER.example.com
      fqdn: MASTER.example.com
      ip: 10.37.248.10
    expect:
      findings: [upper-case-hostname]
