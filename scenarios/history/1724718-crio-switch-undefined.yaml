title: The check of SELinux trips over an undefined variable
description: >-
  The check spares hosts with CRI-O, but its play lacked the role that gives openshift_use_crio a default. So a host that
  does not enforce stopped the run with an error that said nothing of SELinux.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1724718
vars: { openshift_deployment_type: openshift-enterprise, oreg_auth_user: demo, oreg_auth_password: demo }
playbook: prerequisites
machine:
  hostname: master.example.com
  ip: 10.0.0.5
  facts: { ansible_selinux: { status: enabled, mode: permissive, type: targeted } }
sample: true
rows:
  - name: "the bug: openshift_use_crio is undefined"
    builds: 3.11.120 - 3.11.123
    expect: { failure: undefined-variable }

  - name: "since the fix: the host is refused for its SELinux"
    builds: 3.11.124 - 3.11.1159
    expect: { failure: host-settings }
