format: 1
title: "mtu-too-large: not-detected"
description: The installer does not find the host's interface, and so does not use its MTU. The fuzzer found these cases on the model.
rows:
  - name: the SDN MTU is 1450, but an interface of MTU 1450 leaves room for 1400 (assuming that the interface's MTU is 1450)
    builds: 3.11.116-1, 3.11.218-1, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 192.168.248.108
      mtu: 1450
      localFacts:
        common:
          ip: 10.7.7.7
    expect:
      findings: [mtu-too-large]
  - name: the SDN MTU is 1450, but an interface of MTU 1400 leaves room for 1350
    builds: 3.9.80-1, 3.9.103-1, 3.10.143-1, 3.10.183-1, 3.11.110-1, 3.11.115-1
    vars:
      openshift_deployment_type: origin
      openshift_ip: 192.168.59.5
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.17.119.10
      interfaces:
        - name: bond0
          ip: 192.168.59.5
          prefix: 24
          mtu: 1400
    expect:
      findings: [mtu-too-large]
