format: 1
title: "rerun-changes: common.examples_content_version"
description: Nothing differs between the two runs but what the first has left on the hosts. The fuzzer found these cases on the model.
rows:
  - name: a second run changes common.examples_content_version from "v3.8" to "v3.9"
    builds: 3.9.14-1, 3.9.103-1
    playbook: upgrade
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.4.227.1
      installedVersion: 3.8.0
    steps:
      - expect:
          hosts:
            master.example.com:
              common.examples_content_version: v3.8
      - expect:
          hosts:
            master.example.com:
              common.examples_content_version: v3.9
  - name: a second run changes common.examples_content_version from "v3.7" to "v3.9"
    builds: 3.9.14-1, 3.9.33-1, 3.9.53-1
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.12.183.86
    steps:
      - expect:
          hosts:
            master.example.com:
              common.examples_content_version: v3.7
      - expect:
          hosts:
            master.example.com:
              common.examples_content_version: v3.9
