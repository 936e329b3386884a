title: The pod network covers Docker's bridge
description: >-
  The master refuses to create the cluster network, so no node starts. The report is from 3.4.
link: https://github.com/openshift/openshift-docs/issues/4209
vars: { openshift_deployment_type: origin }
machine:
  hostname: master.example.com
  ip: 192.168.10.10
  interfaces: [{ name: docker0, ip: 172.17.0.1, prefix: 16 }]
builds: 3.11.100
rows:
  - name: the bridge lies inside it
    vars: { osm_cluster_network_cidr: 172.16.0.0/14 }
    expect: { findings: [network-overlap] }
  - name: the default network misses it
    expect: { findings: [] }
