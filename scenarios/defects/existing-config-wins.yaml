title: Changed networks are overridden without a word
description: On a second run the existing master config wins over the inventory. Alive in the last build.
vars: { openshift_deployment_type: origin, openshift_portal_net: 172.24.0.0/14 }
machine:
  hostname: master.example.com
  ip: 10.0.0.5
  bootstrapped: true
  masterConfig:
    oauthConfig: { identityProviders: [] }
    networkConfig:
      { serviceNetworkCIDR: 172.30.0.0/16, clusterNetworks: [{ cidr: 10.128.0.0/14, hostSubnetLength: 9 }] }
sample: true
only: facts
rows:
  - name: the old service network stays
    builds: 3.10.0-0.38.0 - 3.11.1159
    expect: { findings: [setting-ignored] }
  - name: the build before takes the new one
    builds: 3.10.0-0.37.0
    expect: { findings: [], facts: { masterConfig.serviceNetworkCIDR: 172.24.0.0/14 } }
