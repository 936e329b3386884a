title: An upgrade drains a node before its image is on it
description: >-
  The upgrade's early pulls left out the node's image. It was reported on Atomic Host, whose node service runs from that
  image. Other hosts lacked the pull too, and need the image for their sync and network pods.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1629558
playbook: upgrade
only: facts
vars: { openshift_deployment_type: origin }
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
  - name: "the bug: the node's image is not pulled"
    builds: [3.10.1 - 3.10.49, 3.11.0-0.1.0 - 3.11.8]
    expect:
      facts: { pulls: { not: { matches: origin-node } } }

  - name: "since the fix: 3.10 pulls it ahead"
    builds: 3.10.50 - 3.10.183
    expect:
      findings: []
      facts: { pulls: { hasItem: "docker.io/openshift/origin-node:v3.10" } }

  - name: "since the fix: so does 3.11"
    builds: 3.11.9 - 3.11.1159
    expect:
      findings: []
      facts: { pulls: { matches: '/openshift/origin-node:v3\.11"' } }
