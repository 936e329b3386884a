title: The audit log is written inside the API's container
description: >-
  The API's pod mounts only a few of the master's folders, and /var/log is not among them.
link: https://github.com/openshift/openshift-docs/pull/14386
vars: { openshift_deployment_type: origin }
machine: { hostname: master.example.com, ip: 192.168.10.10 }
builds: 3.11.98
rows:
  - name: the path is not mounted
    vars: { openshift_master_audit_config: { enabled: true, auditFilePath: /var/log/audit.log } }
    expect: { findings: [unmounted-path] }
  - name: a path below /var/log/origin is
    vars: { openshift_master_audit_config: { enabled: true, auditFilePath: /var/log/origin/audit.log } }
    expect: { findings: [] }
