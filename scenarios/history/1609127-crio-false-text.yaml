title: With openshift_use_crio=false, an upgrade stops a CRI-O that is not there
description: >-
  An INI inventory reads false in lower case as text. The install passed that through the bool filter and set up no CRI-O.
  The upgrade did not, so it stops the node's service and then fails to find CRI-O's.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1609127
playbook: upgrade-control-plane
vars:
  openshift_deployment_type: origin
  openshift_master_default_subdomain: apps.example.com
  openshift_use_crio: "false"
groups: { masters: &all [master.example.com], etcd: *all, nodes: *all, glusterfs: [], glusterfs_registry: [] }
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
  - name: "the bug: the text counts as true"
    builds: [3.10.0-0.67.0 - 3.10.27-1, 3.11.0-0.1.0 - 3.11.0-0.10.0]
    expect: { findings: [runtime-mismatch] }

  - name: "since the fix: CRI-O is left alone"
    builds: [3.10.27-2 - 3.10.183, 3.11.0-0.11.0 - 3.11.1159]
    expect:
      findings: []
      facts: { images.controlPlane: { contains: origin-control-plane } }

  - name: before that, an upgrade knew nothing of CRI-O
    builds: 3.10.0-0.66.0
    expect: { findings: [] }

  - name: a true boolean was never affected
    builds: 3.10.14
    vars: { openshift_use_crio: false }
    expect: { findings: [] }
