title: No cluster can be installed on vSphere
description: >-
  A provider's tasks are included by the name that the inventory gives. Those of vSphere imported further ones, which
  Ansible cannot do below such an include.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1586366
sample: true
vars:
  openshift_deployment_type: origin
  openshift_cloudprovider_kind: vsphere
  openshift_cloudprovider_vsphere_username: installer
  openshift_cloudprovider_vsphere_password: example
  openshift_cloudprovider_vsphere_host: vcenter.example.com
  openshift_cloudprovider_vsphere_datacenter: main
  openshift_cloudprovider_vsphere_datastore: shared
  openshift_cloudprovider_vsphere_folder: openshift
machine: { hostname: master.example.com, ip: 192.168.10.10, platform: vsphere }
rows:
  - name: "the bug: the provider's tasks do not load"
    builds: 3.10.0-0.57.0 - 3.10.0-0.61.0
    expect: { failure: provider-settings }

  - name: "since the fix: they load, and for two builds need a list of the masters"
    builds: 3.10.0-0.63.0 - 3.10.0-0.64.0
    vars: { openshift_master_hosts: [master.example.com] }
    expect: &installed
      findings: []
      facts: { cloudprovider.kind: vsphere, written.master.apiUrl: "https://master.example.com:8443" }

  - name: "since the fix: the install gets to its end"
    builds: 3.10.0-0.65.0 - 3.11.1159
    expect: *installed

  - name: without that list, those two builds stop a task later
    builds: 3.10.0-0.63.0 - 3.10.0-0.64.0
    expect: { failure: undefined-variable }
