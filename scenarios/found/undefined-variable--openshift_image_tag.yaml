format: 1
title: "undefined-variable: openshift_image_tag in playbooks/init/version.yml"
description: Nothing in the case was drawn to be wrong. It shows on 3.10.0-0.27.0 - 3.10.183-1, 3.11.0-0.0.0 - 3.11.1159-1. The fuzzer found this on the model.
playbook: scaleup-etcd
groups:
  masters: [lab-master2.dc5.example.com]
  etcd: [lab-etcd.dc5.example.com]
  nodes: [lab-master2.dc5.example.com]
  new_etcd: [lab-new2.dc5.example.com]
vars:
  openshift_deployment_type: origin
  openshift_version: 3.10.51
machines:
  lab-master2.dc5.example.com:
    hostname: lab-master2.dc5.example.com
    fqdn: lab-master2.dc5.example.com
    ip: 10.0.0.20
    installedVersion: 3.10.51
    masterConfig:
      networkConfig:
        serviceNetworkCIDR: 172.30.0.0/16
        clusterNetworkCIDR: 10.128.0.0/14
        hostSubnetLength: 9
      oauthConfig:
        identityProviders: []
      imagePolicyConfig:
        internalRegistryHostname: docker-registry.default.svc:5000
    localFacts:
      common:
        portal_net: 172.30.0.0/16
      master:
        ha: true
      node:
        bootstrapped: true
  lab-etcd.dc5.example.com:
    hostname: lab-etcd.dc5.example.com
    fqdn: lab-etcd.dc5.example.com
    ip: 10.0.0.30
  lab-new2.dc5.example.com:
    hostname: lab-new2.dc5.example.com
    fqdn: lab-new2.dc5.example.com
    ip: 10.0.0.80
rows:
  - name: openshift_image_tag is not set
    builds: 3.10.0-0.27.0, 3.10.51-1, 3.10.183-1, 3.11.0-0.0.0, 3.11.1159-1
    expect:
      failure: undefined-variable
