format: 1
title: "rerun-changes: node.sdn_mtu"
description: Nothing differs between the two runs but what the first has left on the hosts. A later build of the same line has no trouble with the very same case. It shows on 3.10.0-0.38.0 - 3.10.0-0.47.0. The fuzzer found this on the model.
vars:
  openshift_deployment_type: origin
  openshift_ip: 192.168.56.5
machine:
  hostname: master-net6-qe-int.example.com
  fqdn: master-net6-qe-int.example.com
  ip: 10.60.67.15
  interfaces:
    - name: br-ex
      ip: 192.168.56.5
      prefix: 24
      mtu: 9000
rows:
  - name: a second run changes node.sdn_mtu from "1450" to "8950"
    builds: 3.10.0-0.38.0, 3.10.0-0.43.0, 3.10.0-0.47.0
    steps:
      - playbook: install
        expect:
          hosts:
            master-net6-qe-int.example.com:
              node.sdn_mtu: "1450"
      - playbook: install
        expect:
          hosts:
            master-net6-qe-int.example.com:
              node.sdn_mtu: "8950"
