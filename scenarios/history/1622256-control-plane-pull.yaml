title: An upgrade restarts the control plane before its image is on the master
description: >-
  An install pulls the control plane's image ahead, but an upgrade only names the new image in the static pods. The
  kubelet then pulls it while the installer waits for the API, and on a slow link the wait runs out first.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1622256
playbook: upgrade-control-plane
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
  - name: "the bug: the pods name an image that is not pulled"
    builds: [3.10.1 - 3.10.43, 3.11.0-0.1.0 - 3.11.0-0.24.0]
    expect:
      facts:
        images.controlPlane: { contains: origin-control-plane }
        pulls: { not: { matches: origin-control-plane } }

  - name: "since the fix: 3.10 pulls it ahead"
    builds: 3.10.44 - 3.10.183
    expect:
      findings: []
      facts: { pulls: { hasItem: "docker.io/openshift/origin-control-plane:v3.10" } }

  - name: "since the fix: so does 3.11"
    builds: 3.11.0-0.25.0 - 3.11.1159
    expect:
      findings: []
      facts: { pulls: { matches: '/openshift/origin-control-plane:v3\.11"' } }
