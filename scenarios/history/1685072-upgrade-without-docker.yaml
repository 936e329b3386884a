title: An upgrade stops and starts Docker on a node that has only CRI-O
description: >-
  From 3.11.33 no package of a node needs Docker, so with openshift_use_crio_only it is really absent. The upgrade still
  stopped its service on the masters, and started it on every node.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1685072
playbook: upgrade-control-plane
vars:
  openshift_deployment_type: origin
  openshift_node_group_name: node-config-all-in-one-crio
  openshift_use_crio: true
  openshift_use_crio_only: true
machine:
  hostname: master.example.com
  ip: 172.16.122.44
  bootstrapped: true
  installedVersion: 3.11.0
  masterConfig:
    oauthConfig: { identityProviders: [] }
    networkConfig:
      { serviceNetworkCIDR: 172.30.0.0/16, clusterNetworks: [{ cidr: 10.128.0.0/14, hostSubnetLength: 9 }] }
sample: true
rows:
  - name: "the bug: Docker's service is asked for"
    builds: 3.11.33 - 3.11.93
    expect: { findings: [runtime-mismatch] }

  - name: "since the fix: Docker is left alone"
    builds: 3.11.94
    expect: &upgraded
      findings: { not: [runtime-mismatch] }
      facts: { images.controlPlane: { contains: origin-control-plane } }

  - name: "since the fix: and so to the last build"
    builds: 3.11.95 - 3.11.1159
    expect: *upgraded

  - name: CRI-O beside Docker was never affected
    builds: 3.11.43
    unset: [openshift_use_crio_only]
    expect: { findings: [] }
