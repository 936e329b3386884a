title: Cluster monitoring stops an install that names no network plugin
description: >-
  The monitoring role compares os_sdn_network_plugin_name with the multitenant plugin's name. Every other role had a
  default of its own for that variable, and this one had none, so an inventory that leaves the plugin alone cannot add monitoring.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1594298
vars:
  openshift_deployment_type: origin
  openshift_node_group_name: node-config-all-in-one
  openshift_monitoring_deploy: true
machine: { hostname: master.example.com, ip: 172.16.122.44 }
sample: true
rows:
  - name: "the bug: the plugin's name is undefined"
    builds: [3.10.1 - 3.10.7, 3.11.0-0.0.0 - 3.11.0-0.1.0]
    expect: { failure: undefined-variable }

  - name: "since the fix: monitoring is installed beside the default plugin"
    # The builds that are left out have no default for the operator's selector.
    builds: [3.10.8 - 3.10.27-2, 3.10.35 - 3.10.183, 3.11.0-0.5.0 - 3.11.1159]
    expect:
      findings: []
      facts: { written.master.networkPluginName: redhat/openshift-ovs-subnet }

  - name: naming the default plugin gets round it
    builds: 3.10.1
    vars: { os_sdn_network_plugin_name: redhat/openshift-ovs-subnet }
    expect: { findings: [] }
