format: 1
title: "release-misread: read-as-float"
description: Without quotes Ansible takes it for a floating-point number, and drops the zero. The fuzzer found these cases on the model.
rows:
  - name: openshift_release=3.10 is read as 3.1
    builds: 3.9.14-1, 3.9.103-1, 3.10.0-0.27.0, 3.10.0-0.58.0, 3.10.183-1, 3.11.0-0.0.0, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
      openshift_release: 3.10
    playbook: prerequisites
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.93.151.5
    expect:
      findings: [release-misread]
  - name: openshift_release=3.10 is read as 3.1
    builds: 3.10.0-0.27.0, 3.10.0-0.28.0, 3.10.183-1, 3.11.0-0.0.0, 3.11.1159-1
    playbook: scaleup-node
    groups:
      masters: [master.k8s.example.com]
      etcd: [master.k8s.example.com]
      nodes: [master.k8s.example.com]
      new_nodes: [new.k8s.example.com]
    vars:
      openshift_deployment_type: origin
      openshift_release: 3.10
    machines:
      master.k8s.example.com:
        hostname: master.k8s.example.com
        fqdn: master.k8s.example.com
        ip: 10.0.0.52
      new.k8s.example.com:
        hostname: new.k8s.example.com
        fqdn: new.k8s.example.com
        ip: 10.0.0.53
    expect:
      findings: [release-misread]
