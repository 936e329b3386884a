format: 1
title: "rerun-changes: common.public_hostname"
description: Nothing differs between the two runs but what the first has left on the hosts. The first run had no trouble with the very same inventory. It shows on 3.0.7-1 - 3.0.16-1. Found with seed 211.
vars:
  openshift_deployment_type: origin
machine:
  hostname: int-int-master.east7.example.com
  fqdn: int-int-master.east7.example.com
  ip: 10.28.207.5
  localFacts:
    common:
      public_hostname: gone.east7.example.com
rows:
  - name: a second run changes common.public_hostname from "gone.east7.example.com" to "int-int-master.east7.example.com"
    builds: 3.0.7-1, 3.0.16-1
    steps:
      - expect:
          hosts:
            int-int-master.east7.example.com:
              common.public_hostname: gone.east7.example.com
      - expect:
          hosts:
            int-int-master.east7.example.com:
              common.public_hostname: int-int-master.east7.example.com
