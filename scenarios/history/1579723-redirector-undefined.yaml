title: The broker's dashboard redirector stops the install
description: >-
  With the redirector on, the config of the Ansible broker read a variable that nothing defines. The one with a default
  has _route at its end.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1579723
sample: true
vars: { openshift_deployment_type: origin, ansible_service_broker_enable_dashboard_redirector: true }
machine: { hostname: master.example.com, ip: 192.168.10.10 }
rows:
  - name: "the bug: the config map has an undefined variable"
    builds: 3.10.0-0.29.0 - 3.10.0-0.47.0
    expect: { failure: undefined-variable }

  - name: "since the fix: the install gets to its end"
    builds: 3.10.0-0.48.0 - 3.11.1159
    expect: &installed
      findings: []
      facts: { written.master.apiUrl: "https://master.example.com:8443" }

  - name: setting that variable got past it
    builds: 3.10.0-0.47.0
    vars: { ansible_service_broker_dashboard_redirector: redirector.example.com }
    expect: *installed
