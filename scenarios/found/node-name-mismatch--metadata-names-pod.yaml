format: 1
title: "node-name-mismatch: metadata-names-pod"
description: The kubelet goes by `hostname`, but the installer takes a name from the openstack metadata, although no cloud provider is configured. The claim knows this cause. It shows on 3.10.42-1 - 3.10.47-1, 3.10.56-1, 3.11.0-0.12.0 - 3.11.0-0.24.0. Found with seed 11.
rows:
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
  - name: the installer waits for master-api-master, but the pod is master-api-master.example.com, so the install times out
    builds: 3.10.56-1
    vars:
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: gce
      openshift_gcp_project: demo
      openshift_gcp_prefix: demo-
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 192.168.70.17
      platform: gce
      metadata:
        instance:
          hostname: master.east1.eu.example.com
          zone: zones/us-east1-b
          networkInterfaces:
            - ip: 192.168.70.17
              network: networks/default
              accessConfigs:
                - externalIp: 203.0.113.5
              forwardedIps: []
        project:
          attributes: {}
    expect:
      findings: [node-name-mismatch]
