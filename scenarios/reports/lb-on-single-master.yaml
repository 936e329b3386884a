title: The load balancer is on the master
description: >-
  haproxy starts first and takes the API's port, so the API cannot start. The report is from 3.2.
link: https://github.com/openshift/openshift-ansible/issues/2180
vars: { openshift_deployment_type: origin }
builds: [3.11.100, 3.10.183]
rows:
  - name: both want port 8443
    groups: { masters: [master.example.com], etcd: [master.example.com], nodes: [master.example.com], lb: [master.example.com] }
    expect: { findings: [port-clash] }
  - name: a single master needs no load balancer
    groups: { masters: [master.example.com], etcd: [master.example.com], nodes: [master.example.com] }
    expect: { findings: [] }
