format: 1
title: "node-name-mismatch: variable-names-pod"
description: The kubelet goes by `hostname`, but the installer goes by openshift_kubelet_name_override. The claim knows this cause. It shows on 3.9.14-1 - 3.9.103-1, 3.10.0-0.27.0 - 3.10.53-1, 3.10.56-1 - 3.10.183-1, 3.11.0-0.12.0 - 3.11.0-0.24.0, 3.11.30-1 - 3.11.1159-1. Found with seed 1.
rows:
  - name: the installer waits for master-api-master-1.example.com, but the pod is master-api-master.example.com, so the install times out
    builds: 3.10.56-1, 3.10.183-1, 3.11.30-1, 3.11.70-1, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
      openshift_kubelet_name_override: master-1.example.com
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 172.21.94.30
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
  - name: the installer approves the certificate requests of int-master.example.com, but the kubelet asks as int-master
    builds: 3.10.0-0.27.0, 3.10.16-1, 3.10.53-1
    playbook: upgrade
    vars:
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: openstack
      openshift_hostname: int-master.example.com
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.0.0.1
      platform: openstack
      metadata:
        availability_zone: nova
        name: int-master
        ec2_compat:
          hostname: int-master
          local-ipv4: 10.0.0.1
          public-hostname: int-master
          public-ipv4: ""
      installedVersion: 3.9.89
    expect:
      findings: [node-name-mismatch]
  - name: the installer waits for master-api-new, but the pod is master-api-master.example.com, so the install times out
    builds: 3.10.42-1, 3.10.53-1, 3.11.0-0.12.0, 3.11.0-0.24.0
    vars:
      openshift_deployment_type: origin
      openshift_hostname: new
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 192.168.49.154
    expect:
      findings: [node-name-mismatch]
