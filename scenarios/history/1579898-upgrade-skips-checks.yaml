title: An upgrade runs no sanity checks
description: >-
  An install refuses an inventory that this release cannot honour, such as one with an htpasswd file outside the
  masters' folder. An upgrade went ahead with it.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1579898
sample: true
vars:
  openshift_deployment_type: origin
  openshift_master_manage_htpasswd: false
  openshift_master_identity_providers:
    - { name: htpasswd, kind: HTPasswdPasswordIdentityProvider, login: true, challenge: true, filename: /etc/users }
machine: { hostname: master.example.com, ip: 192.168.10.10, installedVersion: 3.9.0 }
playbook: upgrade
only: facts
rows:
  - name: "the bug: the upgrade goes ahead"
    builds: 3.10.0-0.29.0 - 3.10.0-0.50.0
    expect: { findings: [] }

  - name: "since the fix: it is refused"
    builds: 3.10.0-0.51.0 - 3.10.183
    expect: { failure: htpasswd-file }

  - name: an install refused it all along
    builds: 3.10.0-0.29.0 - 3.10.0-0.50.0
    playbook: install
    machine: { installedVersion: 3.10.0 }
    expect: { failure: htpasswd-file }
