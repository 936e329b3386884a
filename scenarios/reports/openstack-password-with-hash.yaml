title: A hash sign cuts the OpenStack password short
description: The password is written to openstack.conf without quotes, and there a hash sign starts a comment.
link: https://github.com/openshift/openshift-docs/pull/9758
vars:
  openshift_deployment_type: origin
  openshift_cloudprovider_kind: openstack
  openshift_cloudprovider_openstack_auth_url: https://cloud.example.com:5000/v3
  openshift_cloudprovider_openstack_username: demo
  openshift_cloudprovider_openstack_tenant_name: demo
machine: { hostname: master.example.com, ip: 192.168.10.10 }
builds: 3.11.100
rows:
  - name: the provider gets only its start
    vars: { openshift_cloudprovider_openstack_password: "made#up" }
    expect: { findings: [garbled-cloud-config] }
  - name: quotes inside the value keep it whole
    vars: { openshift_cloudprovider_openstack_password: '"made#up"' }
    expect: { findings: [] }
