title: Two node exporters want port 9100
description: >-
  The Prometheus role and the monitoring operator each put a node exporter on every host.
link: https://github.com/openshift/openshift-ansible/pull/9706
vars:
  openshift_deployment_type: origin
  openshift_hosted_prometheus_deploy: true
  openshift_monitoring_deploy: true
machine: { hostname: master.example.com, ip: 192.168.10.10 }
builds: 3.11.0-0.19.0
rows:
  - name: both are installed
    expect: { findings: [port-clash] }
  - name: the older one is switched off
    vars: { openshift_prometheus_node_exporter_install: false }
    expect: { findings: [] }
