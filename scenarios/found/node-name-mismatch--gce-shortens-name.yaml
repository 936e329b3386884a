format: 1
title: "node-name-mismatch: gce-shortens-name"
description: The kubelet goes by `hostname`, but with the gce provider the installer takes the first label of the instance's name. The claim knows this cause. It shows on 3.9.14-1 - 3.9.103-1, 3.10.0-0.27.0 - 3.10.183-1, 3.11.0-0.1.0 - 3.11.1159-1. Found with seed 11.
rows:
  - name: the installer waits for master-api-master1-5, but the pod is master-api-master.example.com, so the install times out
    builds: 3.10.0-0.27.0, 3.10.183-1, 3.11.0-0.1.0, 3.11.427-1, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: gce
      openshift_gcp_project: demo
      openshift_gcp_prefix: demo-
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.0.0.5
      platform: gce
      metadata:
        instance:
          hostname: master1-5.example.com
          zone: zones/us-east1-b
          networkInterfaces:
            - ip: 10.0.0.5
              network: networks/default
              accessConfigs:
                - externalIp: ""
              forwardedIps: [198.51.100.5]
            - ip: 10.0.1.5
              network: projects/1/networks/second
              accessConfigs: []
              forwardedIps: [198.51.100.5]
        project:
          attributes: {}
    steps:
      - {}
      - expect:
          findings: [node-name-mismatch]
  - name: the installer looks for the node master, but it is called master.example.com
    builds: 3.10.0-0.27.0, 3.10.0-0.37.0, 3.10.47-1, 3.11.0-0.1.0, 3.11.6-1
    playbook: upgrade
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.109.85.130
      platform: gce
      metadata:
        instance:
          hostname: master.example.com
          zone: zones/us-east1-b
          networkInterfaces:
            - ip: 10.109.85.130
              network: networks/default
              accessConfigs:
                - externalIp: ""
              forwardedIps: []
        project:
          attributes: {}
      installedVersion: 3.10.0
      localFacts:
        cloudprovider:
          kind: gce
    expect:
      findings: [node-name-mismatch]
  - name: the installer looks for the node master, but it is called master.example.com
    builds: 3.9.14-1, 3.9.103-1
    playbook: upgrade
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.109.85.130
      platform: gce
      metadata:
        instance:
          hostname: master.example.com
          zone: zones/us-east1-b
          networkInterfaces:
            - ip: 10.109.85.130
              network: networks/default
              accessConfigs:
                - externalIp: ""
              forwardedIps: []
        project:
          attributes: {}
      installedVersion: 3.10.0
      localFacts:
        cloudprovider:
          kind: gce
    expect:
      findings: [node-name-mismatch, version-skew]
