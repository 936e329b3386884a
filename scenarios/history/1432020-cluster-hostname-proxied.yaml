title: The masters call the cluster hostname through the proxy
description: >-
  The facts module put every host's name into no_proxy, but not the cluster hostname, by which the masters call the API.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1432020
sample: true
vars:
  openshift_deployment_type: origin
  openshift_https_proxy: http://proxy.example.com:3128
  openshift_master_cluster_hostname: api.example.com
machine: { hostname: master.example.com, ip: 192.168.10.10 }
only: facts
rows:
  - name: "the bug: no_proxy lacks the name"
    builds: [3.10.0-0.51.0 - 3.10.1, 3.11.0-0.0.0 - 3.11.0-0.1.0]
    expect:
      findings: [no-proxy-gap]
      facts: { common.no_proxy: ".cluster.local,.svc,169.254.169.254,172.30.0.1,192.168.10.10,master.example.com" }

  - name: "since the fix: no_proxy has the name"
    builds: [3.10.2 - 3.10.183, 3.11.0-0.5.0 - 3.11.1159]
    expect: &listed
      findings: []
      facts: { common.no_proxy: { hasItem: api.example.com } }

  - name: listing it by hand always worked
    builds: 3.10.1
    vars: { openshift_no_proxy: api.example.com }
    expect: *listed
