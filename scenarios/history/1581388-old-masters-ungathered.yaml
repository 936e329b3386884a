title: Adding a master stops on the old ones' facts
description: >-
  The scale-up gathered the facts of the new masters and of etcd. Where etcd has hosts of its own, the first master had
  none, and the first task to read them stopped.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1581388
sample: true
vars: { openshift_deployment_type: origin, openshift_master_cluster_hostname: api.example.com }
groups:
  masters: [master.example.com]
  etcd: [etcd.example.com]
  nodes: [master.example.com]
  new_masters: [new.example.com]
  new_nodes: [new.example.com]
machines:
  master.example.com:
    hostname: master.example.com
    ip: 192.168.10.10
    masterConfig:
      networkConfig:
        clusterNetworks: [{ cidr: 10.128.0.0/14, hostSubnetLength: 9 }]
        clusterNetworkCIDR: 10.128.0.0/14
        hostSubnetLength: 9
        serviceNetworkCIDR: 172.30.0.0/16
      oauthConfig: { identityProviders: [] }
  etcd.example.com: { hostname: etcd.example.com, ip: 192.168.10.11 }
  new.example.com: { hostname: new.example.com, ip: 192.168.10.12 }
playbook: scaleup-master
only: facts
rows:
  - name: "the bug: the first master's facts are undefined"
    builds: [3.9.14 - 3.9.29, 3.10.0-0.27.0 - 3.10.0-0.50.0]
    expect: { failure: undefined-variable }

  - name: "since the fix: both masters have their facts"
    builds: [3.9.30 - 3.9.103, 3.10.0-0.51.0 - 3.10.183, 3.11.0-0.0.0 - 3.11.0-0.14.0, 3.11.0-0.17.0 - 3.11.1159]
    expect:
      findings: []
      hosts:
        master.example.com: { common.ip: 192.168.10.10 }
        new.example.com: { master.api_url: "https://api.example.com:8443" }
