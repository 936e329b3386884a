title: Hosts lie inside the default pod network
description: >-
  Nodes did not join. The reporter blamed an AWS cluster tag, which is outside the model, but the hosts' addresses also
  lie in 10.128.0.0/14. The report does not say whether the pod network had been moved.
link: https://github.com/openshift/openshift-ansible/issues/11933
vars: { openshift_deployment_type: origin }
machine: { hostname: ip-10-131-15-10.example.com, ip: 10.131.15.10 }
builds: [3.11.146 - 3.11.1159, 3.10.150 - 3.10.183]
sample: true
rows:
  - name: the installer does not notice
    expect: { findings: [network-overlap] }
  - name: another pod network avoids it
    vars: { osm_cluster_network_cidr: 10.132.0.0/14 }
    expect: { findings: [] }
