title: An unquoted 3.10 asks for the images of 3.1
description: Ansible reads it as a number, and drops the zero.
link: https://github.com/openshift/openshift-ansible/issues/9753
vars: { openshift_deployment_type: origin }
machine: { hostname: master.example.com, fqdn: master.example.com, ip: 192.0.2.10 }
builds: [3.10.35, 3.10.183]
rows:
  - name: without quotes
    vars: { openshift_release: 3.10 }
    expect: { failure: unsupported-release, findings: [release-misread] }
  - name: in quotes
    vars: { openshift_release: "3.10" }
    expect: { findings: [] }
