format: 1
title: "node-name-mismatch: variable-names-pod"
description: The kubelet goes by `hostname`, but the installer goes by openshift_kubelet_name_override. The fuzzer found these cases on the model.
rows:
  - name: the installer looks for the node master.example.com, but it is called master (assuming that its node config has no nodeName)
    builds: 3.10.56-1, 3.10.151-1, 3.10.183-1, 3.11.30-1, 3.11.1159-1
    playbook: upgrade
    vars:
      openshift_deployment_type: origin
      openshift_kubelet_name_override: master.example.com
    machine:
      hostname: master
      fqdn: master
      ip: 192.168.241.5
      installedVersion: 3.10.80
    expect:
      findings: [node-name-mismatch]
  - name: the upgrade drains the node 10.12.94.1, but it is called ip-10-12-94-1.<region>.compute.internal
    builds: 3.9.14-1, 3.9.32-1, 3.9.103-1, 3.10.0-0.27.0, 3.10.53-1
    playbook: upgrade-control-plane
    vars:
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: aws
      openshift_clusterid: demo
      openshift_hostname: 10.12.94.1
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.12.94.1
      installedVersion: 3.9.0
      nodeConfig:
        nodeName: 10.12.94.1
    expect:
      findings: [node-name-mismatch]
  - name: the installer looks for the node master.example.com, but it is called master
    builds: 3.9.14-1, 3.9.88-1, 3.9.103-1, 3.11.0-0.12.0, 3.11.0-0.24.0
    vars:
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: openstack
      openshift_hostname: master.example.com
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.90.46.68
      platform: openstack
      metadata:
        availability_zone: nova
        name: master
        ec2_compat:
          hostname: master
          local-ipv4: 10.90.46.68
          public-hostname: master
          public-ipv4: 203.0.113.5
    expect:
      findings: [node-name-mismatch]
