format: 1
title: "rerun-changes: common.portal_net"
description: Nothing differs between the two runs but what the first has left on the hosts. The first run had no trouble with the very same inventory. It shows on 3.10.0-0.27.0 - 3.10.183-1, 3.11.0-0.1.0 - 3.11.154-2. Found with seed 211.
rows:
  - name: a second run changes common.portal_net from "172.25.0.0/16" to "172.30.0.0/16"
    builds: 3.10.183-1, 3.11.0-0.1.0, 3.11.0-0.17.0, 3.11.154-2
    groups:
      masters: [master.example.com, second.example.com]
      etcd: [second.example.com]
      nodes: [master.example.com, second.example.com]
    vars:
      openshift_deployment_type: origin
    machines:
      master.example.com:
        hostname: master.example.com
        fqdn: master.example.com
        ip: 10.0.2.15
      second.example.com:
        hostname: second.example.com
        fqdn: second.example.com
        ip: 10.0.2.15
    hostVars:
      second.example.com:
        openshift_portal_net: 172.25.0.0/16
    steps:
      - expect:
          hosts:
            second.example.com:
              common.portal_net: 172.25.0.0/16
      - expect:
          hosts:
            second.example.com:
              common.portal_net: 172.30.0.0/16
  - name: a second run changes common.portal_net from "172.25.0.0/16" to "172.30.0.0/16"
    builds: 3.10.0-0.27.0
    groups:
      masters: [master.example.com, second.example.com]
      etcd: [second.example.com]
      nodes: [master.example.com, second.example.com]
    vars:
      openshift_deployment_type: origin
    machines:
      master.example.com:
        hostname: master.example.com
        fqdn: master.example.com
        ip: 10.0.2.15
      second.example.com:
        hostname: second.example.com
        fqdn: second.example.com
        ip: 10.0.2.15
    hostVars:
      second.example.com:
        openshift_portal_net: 172.25.0.0/16
    steps:
      - expect:
          hosts:
            second.example.com:
              common.portal_net: 172.30.0.0/16
      - expect:
          hosts:
            second.example.com:
              common.portal_net: 172.25.0.0/16
  - name: a second run changes common.portal_net from "172.30.0.0/16" to "100.91.0.0/16"
    builds: 3.10.0-0.27.0, 3.10.0-0.31.0, 3.10.0-0.37.0
    vars:
      openshift_deployment_type: origin
      openshift_portal_net: 100.91.0.0/16
    machine:
      hostname: paas-master1.lab10.example.com
      fqdn: paas-master1.lab10.example.com
      ip: 10.0.0.5
    steps:
      - expect:
          hosts:
            paas-master1.lab10.example.com:
              common.portal_net: 172.30.0.0/16
      - expect:
          hosts:
            paas-master1.lab10.example.com:
              common.portal_net: 100.91.0.0/16
