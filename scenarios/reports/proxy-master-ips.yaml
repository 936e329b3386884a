title: The masters' addresses go through the proxy
description: >-
  The liveness probes call each master by its address, which no_proxy lacked.
link: https://github.com/openshift/openshift-ansible/pull/8498
vars:
  openshift_deployment_type: origin
  openshift_http_proxy: http://proxy.example.com:3128
  openshift_https_proxy: http://proxy.example.com:3128
machine: { hostname: master.example.com, ip: 192.168.10.10 }
rows:
  - name: the list lacks the address
    builds: 3.10.0-0.50.0
    expect: { findings: [no-proxy-gap] }
  - name: the next build adds it
    builds: 3.10.0-0.51.0
    expect: { findings: [], facts: { written.node.noProxy: { hasItem: 192.168.10.10 } } }
