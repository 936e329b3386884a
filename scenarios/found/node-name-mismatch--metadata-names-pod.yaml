format: 1
title: "node-name-mismatch: metadata-names-pod"
description: The kubelet goes by `hostname`, but the installer takes a name from the gce metadata, although no cloud provider is configured. The fuzzer found these cases on the model.
rows:
  - name: the installer approves the certificate requests of master-east-dc-lab2-net, but the kubelet asks as master.example.com
    builds: 3.10.0-0.27.0, 3.10.28-1, 3.10.47-1
    playbook: upgrade
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 172.24.42.5
      platform: gce
      metadata:
        instance:
          hostname: master-east-dc-lab2-net.example.com
          zone: zones/us-east1-b
          networkInterfaces:
            - ip: 172.24.42.5
              network: networks/default
              accessConfigs:
                - externalIp: 203.0.113.5
              forwardedIps: []
            - ip: 10.0.1.5
              network: projects/1/networks/second
              accessConfigs: []
              forwardedIps: [198.51.100.5]
        project:
          attributes: {}
      installedVersion: 3.9.0
    expect:
      findings: [node-name-mismatch]
  - name: the installer waits for master-api-10.0.0.33,10.0.1.5, but the pod is master-api-master.example.com, so the install times out
    builds: 3.10.42-1, 3.10.47-1, 3.11.0-0.12.0, 3.11.0-0.24.0
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.0.0.33
      platform: openstack
      metadata:
        availability_zone: nova
        name: master
        ec2_compat:
          hostname: master
          local-ipv4: 10.0.0.33,10.0.1.5
          public-hostname: master
          public-ipv4: 203.0.113.5
    expect:
      findings: [etcd-unreachable, node-name-mismatch]
  - name: the installer waits for master-api-master-006, but the pod is master-api-master.example.com, so the install times out
    builds: 3.10.54-1, 3.10.55-1, 3.10.57-1
    vars:
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: gce
      openshift_gcp_project: demo
      openshift_gcp_prefix: demo-
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 192.168.92.10
      platform: gce
      metadata:
        instance:
          hostname: master-006.app-int.example.com
          zone: zones/us-east1-b
          networkInterfaces:
            - ip: 192.168.92.10
              network: networks/default
              accessConfigs:
                - externalIp: ""
              forwardedIps: []
            - ip: 10.0.1.5
              network: projects/1/networks/second
              accessConfigs: []
              forwardedIps: [198.51.100.5]
        project:
          attributes: {}
    expect:
      findings: [node-name-mismatch]
