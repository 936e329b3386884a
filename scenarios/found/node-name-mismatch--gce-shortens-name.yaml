format: 1
title: "node-name-mismatch: gce-shortens-name"
description: The kubelet goes by `hostname`, but with the gce provider the installer takes the first label of the instance's name. The fuzzer found these cases on the model.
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
  - name: the installer looks for the node master, but it is called master.dc1.example.com
    builds: 3.11.123-1, 3.11.193-1, 3.11.1159-1
    groups:
      masters: [master.dc1.example.com]
      etcd: [master.dc1.example.com]
      nodes: [master.dc1.example.com]
    vars:
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: gce
      openshift_gcp_project: demo
      openshift_gcp_prefix: demo-
    machines:
      master.dc1.example.com:
        hostname: master.dc1.example.com
        fqdn: master.dc1.example.com
        ip: 10.80.161.5
        platform: gce
        metadata:
          instance:
            hostname: master.dc1.example.com
            zone: zones/us-east1-b
            networkInterfaces:
              - ip: 10.80.161.5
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
    steps:
      - build: 3.11.123-1
        playbook: install
      - playbook: upgrade
        expect:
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
