title: A master that is added alone becomes a compute node
description: >-
  The one node of a cluster gets the compute role, so that applications have somewhere to run. The task counted only the
  hosts that the run configures, and so took a scale-up by one master for such a cluster.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1709004
vars:
  openshift_deployment_type: origin
  openshift_master_cluster_method: native
  openshift_master_cluster_hostname: api.example.com
groups:
  masters: &master [master.example.com]
  etcd: *master
  nodes: *master
  new_masters: &new [new.example.com]
  new_nodes: *new
playbook: scaleup-master
registry: { openshift: 3.9.43 }
machines:
  master.example.com:
    hostname: master.example.com
    ip: 10.0.0.5
    installedVersion: 3.9.43
    localFacts: { master: { ha: false } }
    masterConfig:
      oauthConfig: { identityProviders: [] }
      networkConfig:
        { serviceNetworkCIDR: 172.30.0.0/16, clusterNetworkCIDR: 10.128.0.0/14, hostSubnetLength: 9 }
  new.example.com: { hostname: new.example.com, ip: 10.0.0.6 }
sample: true
rows:
  - name: "the bug: applications may run on the new master"
    builds: 3.9.23 - 3.9.81
    expect: { hosts: { new.example.com: { written.node.roles: [compute, master] } } }

  - name: "since the fix: it is a master and no more"
    builds: 3.9.82 - 3.9.103
    expect: { findings: [], hosts: { new.example.com: { written.node.roles: [master] } } }
