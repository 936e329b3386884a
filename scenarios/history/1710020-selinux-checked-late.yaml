title: The prerequisites pass on a host without SELinux
description: >-
  Only the node role looked at SELinux, and only to see that it was not off. So the prerequisites passed on any host,
  and an enterprise cluster was installed on one that does not enforce.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1710020
vars: { openshift_deployment_type: openshift-enterprise, oreg_auth_user: demo, oreg_auth_password: demo }
playbook: prerequisites
machine:
  hostname: master.example.com
  ip: 10.0.0.5
  facts: { ansible_selinux: { status: disabled } }
sample: true
rows:
  - name: "the bug: the prerequisites pass, and the install stops at the node role"
    builds: [3.11.1 - 3.11.101, 3.11.104 - 3.11.119]
    steps:
      - expect: { findings: [] }
      - { playbook: install, expect: { failure: host-settings } }

  - name: "since the fix: the prerequisites stop"
    builds: 3.11.120 - 3.11.1159
    vars: { openshift_use_crio: false } # The first builds with the check need it: see bug 1724718.
    expect: { failure: host-settings }
