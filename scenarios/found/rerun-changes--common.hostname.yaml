format: 1
title: "rerun-changes: common.hostname"
description: Nothing differs between the two runs but what the first has left on the hosts. A later build of the same line has no trouble with the very same case. It shows on 3.0.7-1 - 3.0.16-1, 3.10.0-0.27.0 - 3.10.0-0.37.0. Found with seed 211.
rows:
  - name: a second run changes common.hostname from "master1.example.com" to "a.nodes.example.com"
    builds: 3.10.0-0.27.0, 3.10.0-0.37.0
    vars:
      openshift_deployment_type: origin
      openshift_hostname: a.nodes.example.com
    machine:
      hostname: master1.example.com
      fqdn: master1.example.com
      ip: 10.0.0.5
    steps:
      - expect:
          hosts:
            master1.example.com:
              common.hostname: master1.example.com
      - expect:
          hosts:
            master1.example.com:
              common.hostname: a.nodes.example.com
  - name: a second run changes common.hostname from "old.paas.example.com" to "master.paas.example.com"
    builds: 3.0.7-1, 3.0.16-1
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: master.paas.example.com
      fqdn: master.paas.example.com
      ip: 10.0.2.15
      localFacts:
        common:
          hostname: old.paas.example.com
    steps:
      - expect:
          hosts:
            master.paas.example.com:
              common.hostname: old.paas.example.com
      - expect:
          hosts:
            master.paas.example.com:
              common.hostname: master.paas.example.com
