format: 1
title: "node-name-mismatch: stored-name"
description: The kubelet goes by `hostname`, but the installer goes by what an earlier run stored. The fuzzer found these cases on the model.
rows:
  - name: the installer waits for master-api-old, but the pod is master-api-master.example.com, so the install times out
    builds: 3.10.0-0.48.0, 3.10.28-1, 3.10.53-1, 3.10.58-1, 3.10.183-1, 3.11.0-0.0.0, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 172.23.251.10
      localFacts:
        common:
          raw_hostname: Old
    expect:
      findings: [node-name-mismatch]
