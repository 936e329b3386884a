title: The cluster hostname goes through the proxy
description: >-
  no_proxy had every host's name, but not the name by which they all call the API.
link: https://github.com/openshift/openshift-ansible/pull/8809
vars:
  openshift_deployment_type: origin
  openshift_http_proxy: http://proxy.example.com:3128
  openshift_https_proxy: http://proxy.example.com:3128
  openshift_master_cluster_hostname: api.example.com
machine: { hostname: master.example.com, ip: 192.168.10.10 }
rows:
  - name: the list lacks the name
    builds: 3.10.1
    expect: { findings: [no-proxy-gap] }
  - name: the next build adds it
    builds: 3.10.2
    expect: { findings: [], facts: { written.master.noProxy: { hasItem: api.example.com } } }
