format: 1
title: "rerun-changes: written.etcd.name"
description: Nothing differs between the two runs but what the first has left on the hosts. A later build of the same line has no trouble with the very same case. It shows on 3.10.45-1 - 3.10.46-1. The fuzzer found this on the model.
vars:
  openshift_deployment_type: origin
  openshift_cloudprovider_kind: aws
  openshift_clusterid: demo
machine:
  hostname: master1.example.com
  fqdn: master1.example.com
  ip: 10.0.0.5
  platform: aws
  metadata:
    local-hostname: ip-10-0-0-5.example.com
    local-ipv4: 10.0.0.5
    placement:
      availability-zone: us-east-1a
    network:
      interfaces:
        macs:
          "02:00:00:00:00:01":
            device-number: "0"
            local-ipv4s: 10.0.0.5
  bootstrapped: true
rows:
  - name: a second run changes written.etcd.name from "master1.example.com" to "ip-10-0-0-5.example.com"
    builds: 3.10.45-1, 3.10.46-1
    steps:
      - expect:
          hosts:
            master1.example.com:
              written.etcd.name: master1.example.com
      - expect:
          hosts:
            master1.example.com:
              written.etcd.name: ip-10-0-0-5.example.com
