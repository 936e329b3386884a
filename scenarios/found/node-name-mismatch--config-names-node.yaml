format: 1
title: "node-name-mismatch: config-names-node"
description: The kubelet goes by the nodeName in its config, which the installer does not read. The fuzzer found these cases on the model.
rows:
  - name: the installer looks for the node master, but it is called master.example.com
    builds: 3.10.0-0.27.0, 3.10.9-1, 3.10.54-1, 3.11.0-0.1.0, 3.11.1159-1
    playbook: upgrade-control-plane
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: master
      fqdn: master.example.com
      ip: 10.116.4.5
      installedVersion: 3.10.43
      bootstrapped: true
      nodeConfig:
        nodeName: master.example.com
    expect:
      findings: [node-name-mismatch]
  - name: the upgrade drains the node master.example.com, but it is called master.vm-net.k8s.vm9.example.com
    builds: 3.9.14-1, 3.9.16-1, 3.9.103-1, 3.10.0-0.27.0, 3.10.54-1
    playbook: upgrade-control-plane
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.0.0.5
      installedVersion: 3.9.0
      nodeConfig:
        nodeName: master.vm-net.k8s.vm9.example.com
    expect:
      findings: [node-name-mismatch]
  - name: the installer looks for the node master.example.com, but it is called master.internal.example.com
    builds: 3.9.14-1, 3.9.39-1, 3.9.103-1
    vars:
      openshift_deployment_type: origin
      openshift_node_kubelet_args:
        hostname-override: [master.internal.example.com]
        node-ip: [192.168.56.5]
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 172.22.49.127
    expect:
      findings: [node-name-mismatch]
