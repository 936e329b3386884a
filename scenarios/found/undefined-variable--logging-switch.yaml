format: 1
title: "undefined-variable: openshift_logging_install_logging in playbooks/openshift-logging/private/config.yml"
description: The fuzzer found these cases on the model.
rows:
  - name: this build cannot install logging on a cluster with nodes that are no masters
    builds: 3.11.110-1
    groups:
      masters: [master3.example.com]
      etcd: [master3.example.com]
      nodes: [master3.example.com, node.example.com]
    vars:
      openshift_deployment_type: origin
      openshift_logging_install_logging: true
    machines:
      master3.example.com:
        hostname: master3.example.com
        fqdn: master3.example.com
        ip: 10.0.0.30
      node.example.com:
        hostname: node.example.com
        fqdn: node.example.com
        ip: 10.0.0.40
    expect:
      failure: undefined-variable
