format: 1
title: "static-pod-missing: never-written"
description: Ansible's omit drops a module's argument, but in a loop's list it stays as a placeholder. The fuzzer found these cases on the model.
rows:
  - name: the installer waits until a static pod named after omit is ready, but it writes no such pod
    builds: 3.10.0-0.56.0, 3.10.0-0.58.0, 3.10.0-0.60.0
    groups:
      masters: [master.int.k8s.example.com]
      etcd: [master.int.k8s.example.com]
      nodes: [master.int.k8s.example.com]
    vars:
      openshift_deployment_type: origin
    machines:
      master.int.k8s.example.com:
        hostname: master.int.k8s.example.com
        fqdn: master.int.k8s.example.com
        ip: 192.168.4.1
    steps:
      - playbook: install
      - playbook: scaleup-master
        hostChanges:
          master2.int.k8s.example.com:
            groups: [new_masters, new_nodes]
            like: master.int.k8s.example.com
        machines:
          master2.int.k8s.example.com:
            hostname: master2.int.k8s.example.com
            fqdn: master2.int.k8s.example.com
            ip: 192.168.4.2
        expect:
          findings: [static-pod-missing]
