claim: A variable that works only together with another variable is not set without it.
findings:
  - cause: companion-missing
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: idle-setting
    line: 8
    message: "openshift_metrics_cassandra_pvc_storage_class_name has no effect: Cassandra's storage type is emptydir, for which no claim is made"
    remedy: Set openshift_metrics_cassandra_storage_type=pv.
    severity: warning
    symptom: The run goes on as if the line were not there.
    variable: openshift_metrics_cassandra_pvc_storage_class_name
    why: The installer does not check that the two agree.
severity: warning
