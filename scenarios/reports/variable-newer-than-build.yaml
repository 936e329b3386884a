title: Prometheus gets no storage class from a build that has no variable for it
link: https://github.com/openshift/openshift-ansible/issues/10386
vars:
  openshift_deployment_type: origin
  openshift_cluster_monitoring_operator_prometheus_storage_enabled: true
  openshift_cluster_monitoring_operator_prometheus_storage_class_name: fast
machine: { hostname: master.example.com, ip: 192.0.2.10 }
rows:
  - name: the variable has not been added yet
    builds: 3.11.16
    expect: { findings: [dead-variable] }
  - name: a later build is the cure
    builds: 3.11.146
    expect: { findings: [] }
