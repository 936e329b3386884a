format: 1
title: "mtu-too-large: not-detected"
description: The installer does not find the host's interface, and so does not use its MTU. The invariant knows this cause. It shows on 3.9.80-1 - 3.9.103-1, 3.10.143-1 - 3.10.183-1, 3.11.110-1 - 3.11.1159-1. Found with seed 201.
rows:
  - name: the SDN MTU is 1450, but an interface of MTU 1400 leaves room for 1350
    builds: 3.11.110-1, 3.11.228-1, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
      openshift_ip: 192.168.58.5
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 192.168.2.77
      interfaces:
        - name: ens224
          ip: 192.168.58.5
          prefix: 24
          mtu: 1400
    steps:
      - build: 3.10.0-0.67.0
        playbook: install
      - playbook: upgrade
        expect:
          findings: [mtu-too-large]
  - name: the SDN MTU is 1450, but an interface of MTU 1400 leaves room for 1350
    builds: 3.9.80-1, 3.9.103-1, 3.10.143-1, 3.10.183-1
    vars:
      openshift_deployment_type: origin
      openshift_ip: 192.168.54.5
    machine:
      hostname: master-001.example.com
      fqdn: master-001.example.com
      ip: 10.0.0.5
      interfaces:
        - name: bond0
          ip: 192.168.54.5
          prefix: 24
          mtu: 1400
    expect:
      findings: [mtu-too-large]
  - name: the SDN MTU is 1450, but an interface of MTU 1400 leaves room for 1350
    builds: 3.9.80-1, 3.9.83-1, 3.10.143-1, 3.10.149-1, 3.11.110-1, 3.11.113-1, 3.11.122-1
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: master1.example.com
      fqdn: master1.example.com
      ip: 172.25.61.10
      mtu: 1400
    expect:
      findings: [mtu-too-large]
