format: 1
title: "rerun-changes: common.portal_net"
description: >-
  A master with a service network of its own gets the first master's in a second run. With a cluster hostname, that shows
  on the last builds too. The fuzzer found this case on the model.
groups:
  masters: [master.example.com, second.example.com]
  etcd: [second.example.com]
  nodes: [master.example.com, second.example.com]
vars:
  openshift_deployment_type: origin
  openshift_master_cluster_hostname: api.example.com
machines:
  master.example.com: { hostname: master.example.com, fqdn: master.example.com, ip: 192.168.1.5 }
  second.example.com: { hostname: second.example.com, fqdn: second.example.com, ip: 192.168.1.9 }
hostVars:
  second.example.com: { openshift_portal_net: 172.25.0.0/16 }
rows:
  - name: a second run changes common.portal_net from "172.25.0.0/16" to "172.30.0.0/16"
    builds: 3.11.155-1, 3.11.1159-1
    steps:
      - expect:
          hosts:
            second.example.com: { common.portal_net: 172.25.0.0/16 }
      - expect:
          hosts:
            second.example.com: { common.portal_net: 172.30.0.0/16 }
