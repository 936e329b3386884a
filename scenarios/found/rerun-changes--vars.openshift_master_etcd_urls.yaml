format: 1
title: "rerun-changes: vars.openshift_master_etcd_urls"
description: Nothing differs between the two runs but what the first has left on the hosts. A later build of the same line has no trouble with the very same case. It shows on 3.10.45-1 - 3.10.46-1. The fuzzer found this on the model.
vars:
  openshift_deployment_type: origin
  openshift_cloudprovider_kind: gce
  openshift_gcp_project: demo
  openshift_gcp_prefix: demo-
machine:
  hostname: master.example.com
  fqdn: master.example.com
  ip: 172.28.114.165
  platform: gce
  metadata:
    instance:
      hostname: master.example.com
      zone: zones/us-east1-b
      networkInterfaces:
        - ip: 172.28.114.165
          network: networks/default
          accessConfigs:
            - externalIp: ""
          forwardedIps: [198.51.100.5]
    project:
      attributes: {}
rows:
  - name: a second run changes vars.openshift_master_etcd_urls from ["https://master.example.com:2379"] to ["https://master:2379"]
    builds: 3.10.45-1, 3.10.46-1
    steps:
      - expect:
          hosts:
            master.example.com:
              vars.openshift_master_etcd_urls: [https://master.example.com:2379]
      - expect:
          hosts:
            master.example.com:
              vars.openshift_master_etcd_urls: [https://master:2379]
