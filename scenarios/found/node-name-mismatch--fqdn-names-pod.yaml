format: 1
title: "node-name-mismatch: fqdn-names-pod"
description: The kubelet goes by `hostname`. The installer goes by `hostname -f` until it has stored that the node is bootstrapped, which this build does only later. The fuzzer found these cases on the model.
rows:
  - name: the installer looks for the node node-prod-qe-dev2-paas-a.example.com, but it is called node-prod-qe-dev2-paas-a
    builds: 3.10.0-0.27.0, 3.10.0-0.37.0, 3.10.57-1, 3.11.0-0.1.0, 3.11.0-0.24.0
    playbook: upgrade
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: node-prod-qe-dev2-paas-a
      fqdn: node-prod-qe-dev2-paas-a.example.com
      ip: 192.168.139.39
      installedVersion: 3.10.0
    expect:
      findings: [node-name-mismatch]
