format: 1
title: "rerun-changes: master.admission_plugin_config"
description: Nothing differs between the two runs but what the first has left on the hosts. The fuzzer found these cases on the model.
rows:
  - name: a second run changes master.admission_plugin_config.BuildDefaults.configuration.gitNoProxy from ".cluster.local,.example.com,.svc,10.103.163.0/24,127.0.0.1,169.254.169.254,172.30.0.1,master.example.com" to ".cluster.local,.example.com,.svc,10.103.163.0/24,10.103.163.5,127.0.0.1,169.254.169.254,172.30.0.1,master.example.com"
    builds: 3.10.43-1, 3.10.183-1, 3.11.0-0.1.0, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
      openshift_no_proxy: 127.0.0.1,10.103.163.0/24,.example.com,.example.com
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.103.163.5
    steps:
      - expect:
          hosts:
            master.example.com:
              master.admission_plugin_config.BuildDefaults.configuration.gitNoProxy: .cluster.local,.example.com,.svc,10.103.163.0/24,127.0.0.1,169.254.169.254,172.30.0.1,master.example.com
      - expect:
          hosts:
            master.example.com:
              master.admission_plugin_config.BuildDefaults.configuration.gitNoProxy: .cluster.local,.example.com,.svc,10.103.163.0/24,10.103.163.5,127.0.0.1,169.254.169.254,172.30.0.1,master.example.com
  - name: a second run changes master.admission_plugin_config.BuildDefaults.configuration.gitNoProxy from ".cluster.local,.example.com,.svc,10.103.163.0/24,127.0.0.1,169.254.169.254,172.30.0.1,master.example.com" to ".cluster.local,.example.com,.svc,10.103.163.0/24,10.103.163.5,127.0.0.1,169.254.169.254,172.30.0.1,master.example.com"
    builds: 3.9.54-1, 3.9.103-1
    vars:
      openshift_deployment_type: origin
      openshift_no_proxy: 127.0.0.1,10.103.163.0/24,.example.com,.example.com
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.103.163.5
    steps:
      - expect:
          hosts:
            master.example.com:
              master.admission_plugin_config.BuildDefaults.configuration.gitNoProxy: .cluster.local,.example.com,.svc,10.103.163.0/24,127.0.0.1,172.30.0.1,master.example.com
      - expect:
          hosts:
            master.example.com:
              master.admission_plugin_config.BuildDefaults.configuration.gitNoProxy: .cluster.local,.example.com,.svc,10.103.163.0/24,10.103.163.5,127.0.0.1,172.30.0.1,master.example.com
  - name: a second run changes master.admission_plugin_config.BuildDefaults.configuration.gitNoProxy from ".cluster.local,.example.com,.svc,10.103.163.0/24,127.0.0.1,169.254.169.254,172.30.0.1,master.example.com" to ".cluster.local,.example.com,.svc,10.103.163.0/24,10.103.163.5,127.0.0.1,169.254.169.254,172.30.0.1,master.example.com"
    builds: 3.10.0-0.40.0
    vars:
      openshift_deployment_type: origin
      openshift_no_proxy: 127.0.0.1,10.103.163.0/24,.example.com,.example.com
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.103.163.5
    steps:
      - expect:
          hosts:
            master.example.com:
              master.admission_plugin_config.BuildDefaults.configuration.env: []
      - expect:
          hosts:
            master.example.com:
              master.admission_plugin_config.BuildDefaults.configuration.env:
                - name: NO_PROXY
                  value: .cluster.local,.example.com,.svc,10.103.163.0/24,10.103.163.5,127.0.0.1,169.254.169.254,172.30.0.1,master.example.com
                - name: no_proxy
                  value: .cluster.local,.example.com,.svc,10.103.163.0/24,10.103.163.5,127.0.0.1,169.254.169.254,172.30.0.1,master.example.com
  - name: a second run changes master.admission_plugin_config.BuildDefaults.configuration.env from [] to [{"name":"NO_PROXY","value":".cluster.local,.svc,10.0.0.5,169.254.169.254,172.30.0.1,localhost,master.example.com"},{...
    builds: 3.10.0-0.27.0, 3.10.0-0.36.0, 3.10.0-0.47.0
    vars:
      openshift_deployment_type: origin
      openshift_no_proxy: [10.0.0.5, 169.254.169.254, localhost, localhost]
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.0.0.5
    steps:
      - playbook: install
        vars:
          openshift_release: v3.10
          openshift_image_tag: v3.10.0-alpha.0
          openshift_pkg_version: -3.10.0
        expect:
          hosts:
            master.example.com:
              master.admission_plugin_config.BuildDefaults.configuration.env: []
      - playbook: install
        vars:
          openshift_release: v3.10
          openshift_image_tag: v3.10.0-alpha.0
          openshift_pkg_version: -3.10.0
        expect:
          hosts:
            master.example.com:
              master.admission_plugin_config.BuildDefaults.configuration.env:
                - name: NO_PROXY
                  value: .cluster.local,.svc,10.0.0.5,169.254.169.254,172.30.0.1,localhost,master.example.com
                - name: no_proxy
                  value: .cluster.local,.svc,10.0.0.5,169.254.169.254,172.30.0.1,localhost,master.example.com
