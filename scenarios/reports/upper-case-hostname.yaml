title: Capitals in a master's hostname
description: >-
  No control plane container started, as the kubelet found its static pods invalid. The report does not name a cloud
  provider. By Kubernetes' source, only vsphere and openstack leave capitals in a node's name.
link: https://github.com/openshift/openshift-ansible/issues/10879
vars: { openshift_deployment_type: origin }
machine: { hostname: Master1.example.com, fqdn: Master1.example.com, ip: 10.0.0.5 }
builds: [3.11.43 - 3.11.1159, 3.10.150 - 3.10.183]
sample: true
rows:
  - name: with the vsphere provider the node keeps the capital
    vars:
      openshift_cloudprovider_kind: vsphere
      openshift_cloudprovider_vsphere_username: demo
      openshift_cloudprovider_vsphere_password: demo
      openshift_cloudprovider_vsphere_host: vcenter.example.com
      openshift_cloudprovider_vsphere_datacenter: demo
      openshift_cloudprovider_vsphere_datastore: demo
    expect:
      findings: [upper-case-hostname]
      facts: { cluster.name: Master1.example.com, node.nodename: master1.example.com }
  - name: without a provider only raw_hostname does
    expect:
      findings: []
      facts: { common.raw_hostname: Master1.example.com, cluster.name: master1.example.com }
