title: The SDN's VXLAN port cannot be set
description: >-
  Where the network below keeps port 4789 for itself, as VMware NSX does, the SDN needs another. The master config has a
  key for that, which the installer had no variable to write.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1614176
vars:
  openshift_deployment_type: origin
  openshift_node_group_name: node-config-all-in-one
  openshift_sdn_vxlan_port: 4889
machine: { hostname: master.example.com, ip: 172.16.122.44 }
sample: true
rows:
  - name: "the bug: the master config has no port"
    builds: 3.11.1 - 3.11.67
    expect:
      findings: [dead-variable]
      facts: { written.master.vxlanPort: null }

  - name: "since the fix: it has the inventory's"
    builds: 3.11.68 - 3.11.1159
    expect:
      findings: []
      facts: { written.master.vxlanPort: 4889 }
