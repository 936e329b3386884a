format: 1
title: "rerun-changes: vars.l_kubelet_node_name"
description: Nothing differs between the two runs but what the first has left on the hosts. The fuzzer found these cases on the model.
rows:
  - name: a second run changes vars.l_kubelet_node_name from "master.example.com" to "int-master"
    builds: 3.10.54-1, 3.10.55-1, 3.10.183-1, 3.11.23-1, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: gce
      openshift_gcp_project: demo
      openshift_gcp_prefix: demo-
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.75.184.5
      platform: gce
      metadata:
        instance:
          hostname: int-master.dev7.example.com
          zone: zones/us-east1-b
          networkInterfaces:
            - ip: 10.75.184.5
              network: networks/default
              accessConfigs:
                - externalIp: ""
              forwardedIps: []
          serviceAccounts:
            default: {}
        project:
          attributes:
            sshKeys: a key
      bootstrapped: true
    steps:
      - expect:
          hosts:
            master.example.com:
              vars.l_kubelet_node_name: master.example.com
      - expect:
          hosts:
            master.example.com:
              vars.l_kubelet_node_name: int-master
