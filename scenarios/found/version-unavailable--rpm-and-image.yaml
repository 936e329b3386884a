format: 1
title: "version-unavailable: roles/openshift_version/tasks/masters_and_nodes.yml: Fail if rpm version and docker image version are different"
description: The fuzzer found these cases on the model.
rows:
  - name: the version is 3.9.33, but the repository offers 3.9.29
    builds: 3.9.14-1, 3.9.33-1, 3.9.103-1
    groups:
      masters: [newnewmaster.lab.example.com]
      etcd: [newnewmaster.lab.example.com]
      nodes: [newnewmaster.lab.example.com, node.lab.example.com]
    vars:
      openshift_deployment_type: origin
    machines:
      newnewmaster.lab.example.com:
        hostname: newnewmaster.lab.example.com
        fqdn: newnewmaster.lab.example.com
        ip: 10.0.0.7
      node.lab.example.com:
        hostname: node.lab.example.com
        fqdn: node.lab.example.com
        ip: 10.0.0.8
    hostVars:
      newnewmaster.lab.example.com:
        containerized: true
    registry:
      openshift: 3.9.29
    steps:
      - {}
      - expect:
          failure: version-unavailable
