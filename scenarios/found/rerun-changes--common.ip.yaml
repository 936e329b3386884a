format: 1
title: "rerun-changes: common.ip"
description: Nothing differs between the two runs but what the first has left on the hosts. A later build of the same line has no trouble with the very same case. It shows on 3.10.0-0.27.0 - 3.10.0-0.47.0. The fuzzer found this on the model.
rows:
  - name: a second run changes common.ip from "172.17.254.5" to "192.168.56.5"
    builds: 3.10.0-0.27.0, 3.10.0-0.34.0, 3.10.0-0.47.0
    vars:
      openshift_deployment_type: origin
      openshift_ip: 192.168.56.5
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 172.17.254.5
    steps:
      - expect:
          hosts:
            master.example.com:
              common.ip: 172.17.254.5
      - expect:
          hosts:
            master.example.com:
              common.ip: 192.168.56.5
  - name: a second run changes common.ip from "192.168.153.70" to "192.168.56.5"
    builds: 3.10.0-0.27.0, 3.10.0-0.31.0, 3.10.0-0.37.0
    vars:
      openshift_deployment_type: origin
      openshift_node_sdn_mtu: 1252
      openshift_ip: 192.168.56.5
    machine:
      hostname: 74master.example.com
      fqdn: 74master.example.com
      ip: 192.168.153.70
    steps:
      - expect:
          hosts:
            74master.example.com:
              common.ip: 192.168.153.70
      - expect:
          hosts:
            74master.example.com:
              common.ip: 192.168.56.5
