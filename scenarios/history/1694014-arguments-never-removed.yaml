title: An API server argument cannot be taken away
description: >-
  The facts module merges a mapping with the one that is stored, key by key. An API server argument or an audit setting
  that is dropped from the inventory therefore comes back from the fact file. 3.10 was never fixed.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1694014
vars: { openshift_deployment_type: origin }
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
only: facts
steps:
  - name: install
    vars:
      osm_api_server_args: { max-requests-inflight: ["400"], event-ttl: [30m] }
      openshift_master_audit_config: { enabled: true, maximumRetainedFiles: 5 }
  - name: install again with fewer settings
    vars:
      osm_api_server_args: { max-requests-inflight: ["400"] }
      openshift_master_audit_config: { enabled: true }
rows:
  - name: "the bug: the dropped settings are still in force"
    builds: [3.10.34 - 3.10.183, 3.11.1 - 3.11.153-2]
    expect:
      findings: [stale-fact]
      facts: { master.api_server_args.event-ttl: [30m], master.audit_config.maximumRetainedFiles: 5 }

  - name: "since the fix: the inventory's mappings replace the stored ones"
    builds: 3.11.154-1 - 3.11.1159
    expect:
      findings: []
      facts:
        master.api_server_args: { max-requests-inflight: ["400"] }
        master.audit_config: { enabled: true }
