format: 1
title: "component-fails: recursive-default"
description: It is taken from a second variable, which the role in turn takes from it. The fuzzer found these cases on the model.
rows:
  - name: with logging on NFS, the default of openshift_logging_es_pvc_dynamic refers to itself
    builds: 3.11.137-1, 3.11.142-1, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
      openshift_enable_unsupported_configurations: true
      openshift_logging_install_logging: true
      openshift_logging_es_nodeselector:
        node-role.kubernetes.io/infra: "true"
      openshift_logging_storage_kind: nfs
      openshift_logging_storage_host: nfs.example.com
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 172.25.49.83
    expect:
      findings: [component-fails]
