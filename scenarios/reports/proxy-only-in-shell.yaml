title: A proxy that is set in the shell does not reach the cluster
description: The installer reads proxies from the inventory alone.
link: https://github.com/openshift/openshift-ansible/issues/11123
vars: { openshift_deployment_type: origin }
env: { http_proxy: "http://proxy.example.com:3128" }
machine: { hostname: master.example.com, ip: 10.0.0.5 }
builds: [3.11.82 - 3.11.1159, 3.10.150 - 3.10.183]
sample: true
only: facts
rows:
  - name: there are no proxy facts
    expect: { facts: { common.http_proxy: { absent: true }, common.no_proxy: { absent: true } } }
  - name: the inventory can pass the shell's on
    vars: { openshift_http_proxy: "{{ lookup('env', 'http_proxy') }}" }
    expect: { findings: [], facts: { common.http_proxy: "http://proxy.example.com:3128" } }
