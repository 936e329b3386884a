format: 1
title: "node-name-mismatch: config-names-node"
description: The kubelet goes by the nodeName in its config, which the installer does not ask for. The claim knows this cause. It shows on 3.9.14-1 - 3.9.103-1, 3.10.0-0.27.0 - 3.10.54-1. Found with seed 11.
rows:
  - name: the upgrade drains the node master.example.com, but it is called master.vm-net.k8s.vm9.example.com
    builds: 3.9.14-1, 3.9.16-1, 3.9.103-1, 3.10.0-0.27.0, 3.10.54-1
    playbook: upgrade-control-plane
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.0.0.5
      installedVersion: 3.9.0
      nodeConfig:
        nodeName: master.vm-net.k8s.vm9.example.com
    expect:
      findings: [node-name-mismatch]
  - name: the installer looks for the node 10.0.0.83, but it is called master1.example.com
    builds: 3.9.14-1, 3.9.103-1, 3.10.0-0.27.0, 3.10.0-0.48.0, 3.10.47-1
    playbook: upgrade
    vars:
      openshift_deployment_type: origin
      openshift_master_default_subdomain: apps.example.com
    machine:
      hostname: master1.example.com
      fqdn: master1.example.com
      ip: 10.0.0.83
      platform: openstack
      metadata:
        availability_zone: nova
        name: master1
        ec2_compat:
          hostname: master1
          local-ipv4: 10.0.0.83
          public-hostname: master1
          public-ipv4: 203.0.113.5
      installedVersion: 3.9.14
      nodeConfig:
        nodeName: master1.example.com
    expect:
      findings: [node-name-mismatch]
