format: 1
title: "no-pod-network: flannel-not-installed"
description: The installer still accepts the switch, and only tells etcd of the network. The fuzzer found these cases on the model.
rows:
  - name: openshift_use_flannel is on, but no play of this build puts flannel on the nodes
    builds: 3.10.0-0.36.0, 3.10.177-1, 3.10.183-1, 3.11.0-0.0.0, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
      openshift_use_flannel: true
      openshift_use_openshift_sdn: false
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.110.255.5
    expect:
      findings: [no-pod-network]
