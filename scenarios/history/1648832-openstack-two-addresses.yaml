title: An OpenStack instance with two addresses is named after both
description: >-
  The facts module trusts the metadata's host name only if it resolves to the metadata's address. With two ports that
  address is a list with a comma, which no name resolves to, and the list itself then becomes the host's name.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1648832
vars:
  openshift_deployment_type: origin
  openshift_node_group_name: node-config-all-in-one
  openshift_cloudprovider_kind: openstack
  openshift_cloudprovider_openstack_auth_url: https://keystone.example.com:5000/v3
  openshift_cloudprovider_openstack_username: demo
  openshift_cloudprovider_openstack_password: demo
  openshift_cloudprovider_openstack_tenant_name: demo
machine:
  hostname: master.example.com
  ip: 172.16.122.44
  platform: openstack
  dns: { master.example.com: 172.16.122.44 }
  metadata:
    name: master.example.com
    availability_zone: nova
    ec2_compat:
      hostname: master.example.com
      public-hostname: master.example.com
      local-ipv4: 172.16.122.44,192.168.10.44
      public-ipv4: 203.0.113.44
sample: true
rows:
  - name: "the bug: the masters call etcd by the list of its addresses"
    builds: [3.10.58 - 3.10.86, 3.11.7 - 3.11.58]
    expect:
      findings: [etcd-unreachable]
      facts: { common.hostname: "172.16.122.44,192.168.10.44" }

  - name: "the bug: 3.9 and the first builds of 3.10 take that list for the host's name too"
    builds: [3.9.14 - 3.9.57, 3.10.0-0.27.0 - 3.10.57]
    only: facts
    unset: [openshift_node_group_name]
    expect:
      facts: { common.hostname: "172.16.122.44,192.168.10.44", common.ip: 172.16.122.44 }

  - name: "since the fix: the name need only resolve to the first"
    builds: [3.9.58 - 3.9.103, 3.10.87 - 3.10.183, 3.11.59 - 3.11.1159]
    only: facts
    expect:
      findings: []
      facts: { common.hostname: master.example.com, master.api_url: "https://master.example.com:8443" }
