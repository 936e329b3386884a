format: 1
title: "invalid-master-config: not-yaml"
description: The template puts it in as it is. The fuzzer found these cases on the model.
rows:
  - name: openshift_master_bind_addr leaves the master config unreadable as YAML
    builds: 3.9.14-1, 3.9.103-1, 3.10.0-0.27.0, 3.10.0-0.57.0, 3.10.183-1, 3.11.0-0.0.0, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
      openshift_master_bind_addr: "[::]"
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.88.212.5
    expect:
      findings: [invalid-master-config]
