format: 1
title: "rerun-changes: awaitedPod"
description: Nothing differs between the two runs but what the first has left on the hosts. The first run had no trouble with the very same inventory. It shows on 3.10.42-1 - 3.10.53-1, 3.11.0-0.12.0 - 3.11.0-0.24.0. The fuzzer found this on the model.
vars:
  openshift_deployment_type: origin
  openshift_hostname: master.alt.example.com
machine:
  hostname: master.public.example.com
  fqdn: master.public.example.com
  ip: 192.168.249.10
rows:
  - name: a second run changes awaitedPod from "master-api-master.alt.example.com" to "master-api-master.public.example.com"
    builds: 3.10.42-1, 3.10.53-1, 3.11.0-0.12.0, 3.11.0-0.24.0
    steps:
      - expect:
          hosts:
            master.public.example.com:
              awaitedPod: master-api-master.alt.example.com
      - expect:
          hosts:
            master.public.example.com:
              awaitedPod: master-api-master.public.example.com
