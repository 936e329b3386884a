title: An upgrade stops on an older master config
description: >-
  A cluster that began before 3.7 has clusterNetworkCIDR in its master config, and no list of clusterNetworks. The task
  that reads the existing networks evaluated both layouts, and so stopped on the missing one.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1576592
sample: true
vars: { openshift_deployment_type: origin }
machine:
  hostname: master.example.com
  ip: 192.168.10.10
  installedVersion: 3.9.0
  masterConfig:
    networkConfig: { clusterNetworkCIDR: 10.1.0.0/16, hostSubnetLength: 8, serviceNetworkCIDR: 172.24.0.0/16 }
    oauthConfig: { identityProviders: [] }
playbook: upgrade
only: facts
rows:
  - name: "the bug: the missing list is an undefined variable"
    builds: 3.10.0-0.38.0 - 3.10.0-0.39.0
    expect: { failure: undefined-variable }

  - name: "since the fix: the upgrade keeps the cluster's networks"
    builds: 3.10.0-0.40.0 - 3.10.183
    expect:
      findings: []
      facts: { common.portal_net: 172.24.0.0/16 }
