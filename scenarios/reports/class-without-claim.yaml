title: Cassandra is given a storage class, but keeps its data in an empty directory
link: https://github.com/openshift/openshift-ansible/issues/9432
vars:
  openshift_deployment_type: origin
  openshift_metrics_install_metrics: true
  openshift_metrics_cassandra_pvc_storage_class_name: fast
machine: { hostname: master.example.com, ip: 192.0.2.10 }
builds: 3.10.27
rows:
  - name: the storage type is left at its default
    expect: { findings: [idle-setting] }
  - name: a type that makes a claim is the cure
    vars: { openshift_metrics_cassandra_storage_type: pv }
    expect: { findings: [] }
