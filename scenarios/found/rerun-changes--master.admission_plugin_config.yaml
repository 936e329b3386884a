format: 1
title: "rerun-changes: master.admission_plugin_config"
description: Nothing differs between the two runs but what the first has left on the hosts. The first run had no trouble with the very same inventory. It shows on 3.9.54-1 - 3.9.103-1. Found with seed 11.
vars:
  openshift_deployment_type: origin
  openshift_https_proxy: https://proxy.example.com:3128
machine:
  hostname: master.example.com
  fqdn: master.example.com
  ip: 192.168.88.111
rows:
  - name: a second run changes master.admission_plugin_config.BuildDefaults.configuration.gitNoProxy from ".cluster.local,.svc,172.30.0.1,master.example.com" to ".cluster.local,.svc,172.30.0.1,192.168.88.111,master.example.com"
    builds: 3.9.54-1, 3.9.59-1, 3.9.103-1
    steps:
      - expect:
          hosts:
            master.example.com:
              master.admission_plugin_config.BuildDefaults.configuration.gitNoProxy: .cluster.local,.svc,172.30.0.1,master.example.com
      - expect:
          hosts:
            master.example.com:
              master.admission_plugin_config.BuildDefaults.configuration.gitNoProxy: .cluster.local,.svc,172.30.0.1,192.168.88.111,master.example.com
