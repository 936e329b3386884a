title: The audit policy is not on the master
description: >-
  The documented setting for advanced audit names a policy file, which the installer could not copy before 3.11.116.
link: https://github.com/openshift/openshift-docs/issues/14688
vars:
  openshift_deployment_type: origin
  openshift_master_audit_config:
    enabled: true
    auditFilePath: /var/lib/origin/audit.log
    policyFile: /etc/origin/master/policy.yaml
    logFormat: json
machine: { hostname: master.example.com, ip: 192.168.10.10 }
rows:
  - name: nothing writes the file
    builds: [3.11.112, 3.11.153]
    expect: { findings: [missing-config-file] }
  - name: a later build copies it when told to
    builds: 3.11.116
    vars: { openshift_master_audit_policyfile: "{{ inventory_dir }}/policy.yaml" }
    files: { policy.yaml: "kind: Policy" }
    expect: { findings: [] }
