title: An upgrade stops unless the inventory has both GlusterFS groups
description: >-
  After each node, the upgrade asks whether that host is in glusterfs or in glusterfs_registry. It does not ask first
  whether those groups exist, so a cluster without GlusterFS stops with its first master half upgraded.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1612012
playbook: upgrade-control-plane
vars: { openshift_deployment_type: origin, openshift_node_group_name: node-config-all-in-one }
groups: { masters: &all [master.example.com], etcd: *all, nodes: *all }
machine:
  hostname: master.example.com
  ip: 172.16.122.44
  bootstrapped: true
  installedVersion: 3.10.0
  masterConfig:
    oauthConfig: { identityProviders: [] }
    networkConfig:
      { serviceNetworkCIDR: 172.30.0.0/16, clusterNetworks: [{ cidr: 10.128.0.0/14, hostSubnetLength: 9 }] }
sample: true
rows:
  - name: "the bug: the group glusterfs is undefined"
    builds: [3.10.27-2, 3.11.0-0.11.0]
    expect: { failure: missing-group }

  - name: "since the fix: a cluster without GlusterFS is upgraded"
    builds: [3.10.28 - 3.10.183, 3.11.0-0.12.0 - 3.11.1159]
    expect:
      findings: []
      facts: { images.controlPlane: { contains: origin-control-plane } }
