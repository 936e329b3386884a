format: 1
title: "rerun-changes: builddefaults.config"
description: Nothing differs between the two runs but what the first has left on the hosts. The first run had no trouble with the very same inventory. It shows on 3.9.54-1 - 3.9.103-1, 3.10.0-0.48.0 - 3.10.183-1, 3.11.0-0.1.0 - 3.11.1159-1. The fuzzer found this on the model.
vars:
  openshift_deployment_type: origin
  openshift_https_proxy: http://corp%5Creader:de%40mo@proxy.example.com:8080
  openshift_generate_no_proxy_hosts: false
machine:
  hostname: master.example.com
  fqdn: master.example.com
  ip: 10.19.125.108
  localFacts:
    builddefaults: {}
rows:
  - name: a second run changes builddefaults.config.BuildDefaults.configuration.gitNoProxy from ".cluster.local,.svc,169.254.169.254,172.30.0.1,master.example.com" to ".cluster.local,.svc,10.19.125.108,169.254.169.254,172.30.0.1,master.example.com"
    builds: 3.10.0-0.48.0, 3.10.164-1, 3.10.183-1, 3.11.0-0.1.0, 3.11.1159-1
    steps:
      - expect:
          hosts:
            master.example.com:
              builddefaults.config.BuildDefaults.configuration.gitNoProxy: .cluster.local,.svc,169.254.169.254,172.30.0.1,master.example.com
      - expect:
          hosts:
            master.example.com:
              builddefaults.config.BuildDefaults.configuration.gitNoProxy: .cluster.local,.svc,10.19.125.108,169.254.169.254,172.30.0.1,master.example.com
  - name: a second run changes builddefaults.config.BuildDefaults.configuration.gitNoProxy from ".cluster.local,.svc,169.254.169.254,172.30.0.1,master.example.com" to ".cluster.local,.svc,10.19.125.108,169.254.169.254,172.30.0.1,master.example.com"
    builds: 3.9.54-1, 3.9.103-1
    steps:
      - expect:
          hosts:
            master.example.com:
              builddefaults.config.BuildDefaults.configuration.gitNoProxy: .cluster.local,.svc,172.30.0.1,master.example.com
      - expect:
          hosts:
            master.example.com:
              builddefaults.config.BuildDefaults.configuration.gitNoProxy: .cluster.local,.svc,10.19.125.108,172.30.0.1,master.example.com
