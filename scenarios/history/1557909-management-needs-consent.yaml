title: CloudForms is refused as a beta
description: >-
  The management role went on asking enterprise users to accept its beta status after it was supported.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1557909
sample: true
vars: { openshift_deployment_type: openshift-enterprise, openshift_management_install_management: true, openshift_management_storage_class: preconfigured }
machine: { hostname: master.example.com, ip: 192.168.10.10 }
rows:
  - name: "the bug: the install stops at the notice"
    builds: 3.9.14
    expect: { failure: component-settings }

  - name: "since the fix: the install gets to its end"
    builds: 3.9.15 - 3.9.103
    expect: &installed
      findings: []
      facts: { written.master.apiUrl: "https://master.example.com:8443" }

  - name: accepting the notice got past it
    builds: 3.9.14
    vars: { openshift_management_install_beta: true }
    expect: *installed
