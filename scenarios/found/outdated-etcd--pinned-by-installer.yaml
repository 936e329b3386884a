format: 1
title: "outdated-etcd: pinned-by-installer"
description: The version is a constant of the installer. No release or tag variable reaches it, and the registry is never asked. The fuzzer found these cases on the model.
rows:
  - name: etcd runs 3.2.22, but the registry has 3.2.32
    builds: 3.10.0-0.27.0, 3.10.145-1, 3.10.183-1, 3.11.0-0.0.0, 3.11.452-1
    vars:
      openshift_deployment_type: origin
    registry:
      etcd: 3.2.32
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 192.168.149.2
    expect:
      findings: [outdated-etcd]
