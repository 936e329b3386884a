title: The masters' addresses go through the proxy
description: >-
  A master's kubelet probes the API by its address. no_proxy had only names, so the probe went to the proxy, and the
  kubelet kept restarting the API.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1581619
sample: true
vars: { openshift_deployment_type: origin, openshift_http_proxy: "http://proxy.example.com:3128" }
machine: { hostname: master.example.com, ip: 192.168.10.10 }
rows:
  - name: "the bug: the kubelet's list lacks the address"
    builds: 3.10.0-0.48.0 - 3.10.0-0.50.0
    expect: { findings: [no-proxy-gap] }

  - name: "since the fix: it has the address"
    builds: 3.10.0-0.51.0 - 3.11.1159
    expect:
      findings: []
      facts: { written.node.noProxy: { hasItem: 192.168.10.10 } }
