claim: An etcd that is told to check the certificates of its clients does so.
findings:
  - cause: quotes-kept
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: etcd-open
    line: 7
    message: etcd in Docker asks its clients for no certificate, since its config has that switch in quotes
    remedy: Use a later build, or take the quotes off both _CLIENT_CERT_AUTH lines in /etc/etcd/etcd.conf.
    severity: error
    symptom: Whoever reaches etcd's port can read and change all of the cluster's data, with no certificate.
    variable: containerized
    why: systemd takes the quotes off a value, but Docker passes them on.
severity: error
