title: An upgrade passes over a node that also runs etcd
description: >-
  To leave dedicated etcd hosts alone, the upgrade took out every etcd host that is no master. One that is listed under
  nodes too is then neither drained nor upgraded, and the run succeeds without a word.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1668317
playbook: upgrade
vars: { openshift_deployment_type: origin }
groups: { masters: [master.example.com], etcd: [node.example.com], nodes: [master.example.com, node.example.com] }
hostVars:
  master.example.com: { openshift_node_group_name: node-config-master-infra }
machine: { bootstrapped: true, installedVersion: 3.10.0 }
machines:
  master.example.com:
    hostname: master.example.com
    ip: 172.16.122.44
    masterConfig:
      oauthConfig: { identityProviders: [] }
      networkConfig:
        { serviceNetworkCIDR: 172.30.0.0/16, clusterNetworks: [{ cidr: 10.128.0.0/14, hostSubnetLength: 9 }] }
  node.example.com: { hostname: node.example.com, ip: 172.16.122.45 }
sample: true
rows:
  - name: "the bug: the node keeps its old version"
    # The builds that are left out stop on another bug, for want of GlusterFS's groups.
    builds: [3.10.13 - 3.10.27-1, 3.10.28 - 3.10.146, 3.11.0-0.5.0 - 3.11.0-0.10.0, 3.11.0-0.12.0 - 3.11.94]
    expect:
      findings: [version-skew]
      hosts:
        node.example.com: { pulls: [] }

  - name: "since the fix: it is upgraded like any other node"
    builds: [3.10.147 - 3.10.183, 3.11.95 - 3.11.1159]
    expect:
      findings: []
      hosts:
        node.example.com: { pulls: { matches: /openshift/origin-node }, cluster.name: node.example.com }
