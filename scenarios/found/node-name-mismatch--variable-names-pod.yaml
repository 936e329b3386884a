format: 1
title: "node-name-mismatch: variable-names-pod"
description: The kubelet goes by `hostname`, but the installer goes by openshift_kubelet_name_override. The claim knows this cause. It shows on 3.9.14-1 - 3.9.103-1, 3.10.56-1 - 3.10.183-1, 3.11.0-0.12.0 - 3.11.0-0.24.0, 3.11.30-1 - 3.11.1159-1. Found with seed 11.
rows:
  - name: the installer waits for master-api-dc-app-master.example.com, but the pod is master-api-master.example.com, so the install times out
    builds: 3.10.56-1, 3.10.71-1, 3.10.183-1, 3.11.30-1, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
      openshift_kubelet_name_override: dc-app-master.example.com
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.0.0.5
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
