claim: A component that asks for a dynamically provisioned volume has a provisioner.
findings:
  - cause: no-provisioner
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unbound-claim
    line: 8
    message: Cassandra asks for a volume, but the cluster has no cloud provider and no GlusterFS to make one
    remedy: Add a provisioner or a volume for it, or remove openshift_metrics_cassandra_storage_type.
    severity: warning
    symptom: Its pod stays Pending, since its claim is not bound.
    variable: openshift_metrics_cassandra_storage_type
severity: warning
