title: On 3.9, a second run gives builds another no_proxy than the first
description: >-
  With a proxy, the first run leaves the masters' addresses out of the no_proxy that builds get. The second, with the
  same inventory, puts them in.
vars: { openshift_deployment_type: origin, openshift_https_proxy: "https://proxy.example.com:3128" }
machine: { hostname: master.example.com, fqdn: master.example.com, ip: 10.0.0.5 }
rows:
  - name: "the bug: only the second run lists the master's address"
    builds: 3.9.54, 3.9.103
    steps:
      - expect:
          facts:
            master.admission_plugin_config.BuildDefaults.configuration.gitNoProxy: { not: { contains: 10.0.0.5 } }
      - expect:
          facts:
            master.admission_plugin_config.BuildDefaults.configuration.gitNoProxy: { contains: 10.0.0.5 }
