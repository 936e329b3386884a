format: 1
title: "rerun-changes: written.configMaps.imageFormat"
description: Nothing differs between the two runs but what the first has left on the hosts. A later build of the same line has no trouble with the very same case. It shows on 3.10.0-0.27.0 - 3.10.0-0.39.0. The fuzzer found this on the model.
vars:
  openshift_deployment_type: origin
machine:
  hostname: master.paas.example.com
  fqdn: master.paas.example.com
  ip: 172.17.241.47
rows:
  - name: a second run changes written.configMaps.imageFormat from "docker.io/openshift/origin-${component}:v3.10" to "docker.io/openshift/origin-${component}:v3.10.0"
    builds: 3.10.0-0.27.0, 3.10.0-0.37.0, 3.10.0-0.39.0
    steps:
      - expect:
          hosts:
            master.paas.example.com:
              written.configMaps.imageFormat: docker.io/openshift/origin-${component}:v3.10
      - expect:
          hosts:
            master.paas.example.com:
              written.configMaps.imageFormat: docker.io/openshift/origin-${component}:v3.10.0
