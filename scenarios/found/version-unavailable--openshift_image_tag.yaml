format: 1
title: "version-unavailable: openshift_image_tag in roles/openshift_version/tasks/masters_and_nodes.yml"
description: The first run had no trouble with the very same inventory. It shows on 3.9.14-1 - 3.9.103-1. The fuzzer found this on the model.
rows:
  - name: the version is 3.9.38, but the repository offers 3.9.56
    builds: 3.9.14-1, 3.9.38-1, 3.9.103-1
    groups:
      masters: [master3.qe-ocp.ocp.app.example.com]
      etcd: [master3.qe-ocp.ocp.app.example.com]
      nodes: [master3.qe-ocp.ocp.app.example.com, infra.qe-ocp.ocp.app.example.com]
    vars:
      openshift_deployment_type: openshift-enterprise
      openshift_image_tag: v3.9
    machines:
      master3.qe-ocp.ocp.app.example.com:
        hostname: master3.qe-ocp.ocp.app.example.com
        fqdn: master3.qe-ocp.ocp.app.example.com
        ip: 10.31.231.129
      infra.qe-ocp.ocp.app.example.com:
        hostname: infra.qe-ocp.ocp.app.example.com
        fqdn: infra.qe-ocp.ocp.app.example.com
        ip: 10.31.231.130
    hostVars:
      master3.qe-ocp.ocp.app.example.com:
        containerized: "yes"
    registry:
      openshift: 3.9.56
    steps:
      - {}
      - expect:
          failure: version-unavailable
  - name: the version is 3.9.14, but the repository offers 3.9.32
    builds: 3.9.14-1, 3.9.34-1
    groups:
      masters: [master1.dev.example.com]
      etcd: [master1.dev.example.com]
      nodes: [master1.dev.example.com]
    vars:
      openshift_deployment_type: origin
      containerized: true
    machines:
      master1.dev.example.com:
        hostname: master1.dev.example.com
        fqdn: master1.dev.example.com
        ip: 172.18.66.149
    steps:
      - playbook: install
      - playbook: scaleup-master
        hostChanges:
          master11.dev.example.com:
            groups: [new_masters, new_nodes]
            like: master1.dev.example.com
        vars:
          openshift_image_tag: v3.9.32
        registry:
          openshift: 3.9.32
        machines:
          master11.dev.example.com:
            hostname: master11.dev.example.com
            fqdn: master11.dev.example.com
            ip: 172.18.66.153
        expect:
          failure: version-unavailable
