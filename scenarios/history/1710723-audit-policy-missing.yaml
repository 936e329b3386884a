title: There is no way to supply the audit policy
description: >-
  The audit config may name a policy file on the masters, without which the API does not start. No task put one there.
  The fix copies the file that openshift_master_audit_policyfile names. 3.10 was never fixed.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1710723
vars:
  openshift_deployment_type: origin
  openshift_master_audit_config:
    { enabled: true, auditFilePath: /var/lib/origin/audit.log, policyFile: /etc/origin/master/audit-policy.yaml }
  openshift_master_audit_policyfile: "{{ inventory_dir }}/audit-policy.yaml"
files: { audit-policy.yaml: "kind: Policy" }
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
rows:
  - name: "the bug: the master config names a file that nothing writes"
    builds: [3.10.34 - 3.10.183, 3.11.1 - 3.11.115]
    expect: { findings: [missing-config-file], facts: { master.audit_policyfile: { absent: true } } }

  - name: "since the fix: the file is copied"
    builds: 3.11.116 - 3.11.1159
    expect: { findings: [], facts: { master.audit_policyfile: { matches: '/audit-policy\.yaml$' } } }

  - name: "since the fix: the copy stops the run if there is no such file"
    builds: 3.11.116 - 3.11.1159
    vars: { openshift_master_audit_policyfile: "{{ inventory_dir }}/other.yaml" }
    expect: { failure: missing-file }
