format: 1
title: "rerun-changes: master.api_url"
description: Nothing differs between the two runs but what the first has left on the hosts. A later build of the same line has no trouble with the very same case. It shows on 3.10.0-0.38.0 - 3.10.0-0.47.0. The fuzzer found this on the model.
vars:
  openshift_deployment_type: origin
  openshift_hostname: master.example.com
machine:
  hostname: master.example.com
  fqdn: master.example.com
  ip: 192.168.228.196
  platform: gce
  metadata:
    instance:
      hostname: master.example.com
      zone: zones/us-east1-b
      networkInterfaces:
        - ip: 192.168.228.196
          network: networks/default
          accessConfigs:
            - externalIp: 203.0.113.5
          forwardedIps: [10.0.1.5]
        - ip: 10.0.1.5
          network: projects/1/networks/second
          accessConfigs: []
          forwardedIps: [198.51.100.5]
    project:
      attributes: {}
rows:
  - name: a second run changes master.api_url from "https://master:8443" to "https://master.example.com:8443"
    builds: 3.10.0-0.38.0, 3.10.0-0.40.0, 3.10.0-0.47.0
    steps:
      - expect:
          hosts:
            master.example.com:
              master.api_url: https://master:8443
      - expect:
          hosts:
            master.example.com:
              master.api_url: https://master.example.com:8443
