format: 1
title: "node-name-mismatch: fqdn-names-pod"
description: The kubelet goes by `hostname`. The installer goes by `hostname -f` until it has stored that the node is bootstrapped, which this build does only later. The claim knows this cause. It shows on 3.10.0-0.27.0 - 3.10.57-1, 3.11.0-0.12.0 - 3.11.0-0.24.0. Found with seed 11.
rows:
  - name: the installer approves the certificate requests of 10.99.160.5, but the kubelet asks as localhost.localdomain
    builds: 3.10.0-0.27.0, 3.10.29-1, 3.10.57-1
    playbook: upgrade
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: localhost.localdomain
      fqdn: localhost
      ip: 10.99.160.5
      installedVersion: 3.9.14
    expect:
      findings: [node-name-mismatch]
  - name: the installer waits for master-api-86master.example.com, but the pod is master-api-86master, so the install times out
    builds: 3.10.42-1, 3.10.57-1, 3.11.0-0.12.0, 3.11.0-0.24.0
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: 86master
      fqdn: 86master.example.com
      ip: 172.17.25.5
    expect:
      findings: [node-name-mismatch]
