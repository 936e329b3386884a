title: openshift_hostname is refused, and the message blames another variable
link: https://github.com/openshift/openshift-ansible/issues/11260
vars: { openshift_deployment_type: origin, openshift_release: 3.11.0, openshift_hostname: 192.168.99.50 }
machine: { hostname: master.example.com, ip: 192.168.99.50 }
sample: true
only: facts
rows:
  - name: the list of removed variables is enforced
    builds: [3.11.74 - 3.11.1159, 3.10.106 - 3.10.183]
    expect: { failure: removed-variable }
  - name: the build before lists it but never matches it
    builds: 3.11.73
    expect: { findings: [setting-ignored] }
  - name: deleting it is the cure
    builds: 3.11.82
    unset: [openshift_hostname]
    expect: { findings: [] }
