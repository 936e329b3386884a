format: 1
title: "mtu-too-large: not-detected"
description: The installer does not find the host's interface, and so does not use its MTU. The claim knows this cause. It shows on 3.9.80-1 - 3.9.83-1, 3.10.143-1 - 3.10.149-1, 3.11.116-1 - 3.11.1159-1. Found with seed 11.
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
  - name: the SDN MTU is 1450, but an interface of MTU 1460 leaves room for 1410
    builds: 3.9.80-1, 3.9.83-1, 3.10.143-1, 3.10.149-1
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.37.12.10
      mtu: 1460
    expect:
      findings: [mtu-too-large]
