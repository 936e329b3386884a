format: 1
title: "malformed-image: pattern-not-matched"
description: For this image and deployment type the installer replaces openshift/origin-${component}, which oreg_url does not have. The fuzzer found these cases on the model.
rows:
  - name: the image of the registry console, "registry.example.com:443/k8s-openshift_origin-${component}:v3.11", still holds a placeholder
    builds: 3.10.48-1, 3.10.183-1, 3.11.0-0.29.0, 3.11.491-1, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
      oreg_url: registry.example.com:443/k8s-openshift_origin-${component}:${version}
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.0.0.86
    expect:
      findings: [malformed-image]
  - name: the image of the registry console, "mirror.example.com/paas-dev/origin-${component}:latest", still holds a placeholder
    builds: 3.10.36-1, 3.10.47-1, 3.11.0-0.18.0, 3.11.0-0.28.0
    vars:
      openshift_deployment_type: origin
      oreg_url: mirror.example.com/paas-dev/origin-${component}:${version}
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.0.0.185
    expect:
      findings: [malformed-image]
