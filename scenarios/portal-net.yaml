title: openshift_portal_net is ignored
description: >-
  The service network is stored in the fact file once, at the start. Node preparation then deletes that file, and the
  master config gets the default.
link: https://github.com/openshift/openshift-ansible/pull/8394
vars:
  openshift_deployment_type: origin
  openshift_portal_net: 172.24.0.0/14
  osm_cluster_network_cidr: 172.20.0.0/14
  os_sdn_network_plugin_name: redhat/openshift-ovs-networkpolicy
machine: { hostname: master.example.com, fqdn: master.example.com, ip: 172.16.122.44 }
sample: true
rows:
  - name: the service network falls back to the default
    builds: [3.10.0-0.27.0, 3.10.0-0.47.0]
    expect:
      findings: [setting-ignored]
      facts:
        masterConfig.serviceNetworkCIDR: 172.30.0.0/16
        masterConfig.clusterNetworkCIDR: 172.20.0.0/14
        written.master.externalNetworks: [0.0.0.0/0]
        written.master.networkPluginName: redhat/openshift-ovs-networkpolicy
        common.kube_svc_ip: 172.30.0.1
        localFacts.common.portal_net: { absent: true }

  - name: on every affected build the pod network and its plugin are honoured all the same
    builds: 3.10.0-0.27.0 - 3.10.0-0.47.0
    expect:
      findings: [setting-ignored]
      facts:
        masterConfig.serviceNetworkCIDR: 172.30.0.0/16
        masterConfig.clusterNetworkCIDR: 172.20.0.0/14
        written.master.networkPluginName: redhat/openshift-ovs-networkpolicy

  - name: the fix, the build that it was verified on, and the start of 3.11
    builds: [3.10.0-0.48.0, 3.10.0-0.50.0, 3.11.0-0.0.0]
    expect:
      findings: []
      facts:
        masterConfig.serviceNetworkCIDR: 172.24.0.0/14
        common.kube_svc_ip: 172.24.0.1
        written.master.networkPluginName: redhat/openshift-ovs-networkpolicy

  - name: whatever else was stored by then is lost too
    builds: 3.10.0-0.47.0
    vars: { openshift_public_hostname: console.example.com, openshift_http_proxy: "http://proxy.example.com:3128" }
    expect:
      facts: { common.public_hostname: master.example.com, common.http_proxy: { absent: true } }

  - name: a second run keeps the file and mends it
    builds: 3.10.0-0.27.0 - 3.10.0-0.37.0
    steps:
      - expect: { findings: [setting-ignored] }
      - expect: { findings: [], facts: { masterConfig.serviceNetworkCIDR: 172.24.0.0/14 } }

  - name: later the existing master config wins a second run, unless an extra var is used
    builds: 3.10.0-0.38.0 - 3.10.0-0.47.0
    steps:
      - expect: { findings: [setting-ignored] }
      - expect: { findings: [setting-ignored] }
      - extraVars: { openshift_portal_net: 172.24.0.0/14 }
        expect: { findings: [], facts: { masterConfig.serviceNetworkCIDR: 172.24.0.0/14 } }

  - name: since the fix, the service network reaches the master config and every host
    builds: 3.10.0-0.48.0 - 3.11.1159
    machines:
      master.example.com: {}
      node.example.com: { hostname: node.example.com, fqdn: node.example.com, ip: 172.16.122.45 }
    expect: &kept
      findings: []
      facts:
        masterConfig.serviceNetworkCIDR: 172.24.0.0/14
        masterConfig.servicesSubnet: 172.24.0.0/14
        masterConfig.clusterNetworkCIDR: 172.20.0.0/14
        common.all_hostnames: { hasItem: 172.24.0.1 }
      hosts:
        nodes:
          common.portal_net: 172.24.0.0/14
          common.kube_svc_ip: 172.24.0.1
          localFacts.common.portal_net: 172.24.0.0/14

  - name: since the fix, every master has it
    builds: &later [3.10.58 - 3.10.183, 3.11.81 - 3.11.1159]
    only: facts
    groups:
      masters: &masters [master.example.com, master2.example.com]
      etcd: *masters
      nodes: *masters
    machines:
      master2.example.com: { hostname: master2.example.com, fqdn: master2.example.com, ip: 172.16.122.46 }
    vars: { openshift_master_cluster_hostname: api.example.com }
    expect:
      findings: []
      hosts:
        masters: { masterConfig.serviceNetworkCIDR: 172.24.0.0/14, masterConfig.servicesSubnet: 172.24.0.0/14 }

  - name: since the fix, whatever else was stored stays too
    builds: *later
    only: facts
    vars: { openshift_public_hostname: console.example.com, openshift_http_proxy: "http://proxy.example.com:3128" }
    expect:
      facts:
        common.public_hostname: console.example.com
        common.http_proxy: http://proxy.example.com:3128
        common.no_proxy: { hasItem: 172.24.0.1 }

  - name: since the fix, a second run and an upgrade keep it
    builds: *later
    only: facts
    steps:
      - name: the install
      - expect: *kept
      - playbook: upgrade
        expect: { findings: [], facts: { common.portal_net: 172.24.0.0/14, common.kube_svc_ip: 172.24.0.1 } }

  - name: since the fix, the variable's older name works too
    builds: *later
    only: facts
    unset: [openshift_portal_net]
    vars: { openshift_master_portal_net: 172.24.0.0/14 }
    expect: { findings: [], facts: { masterConfig.serviceNetworkCIDR: 172.24.0.0/14 } }
