title: An htpasswd provider with a file name is refused
description: >-
  The installer manages the htpasswd file unless it is told not to, and then moves it by itself. The sanity check took
  an unset openshift_master_manage_htpasswd for false, and so refused the providers of inventories written for 3.9.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1570539
sample: true
vars:
  openshift_deployment_type: origin
  openshift_master_identity_providers:
    - name: htpasswd
      kind: HTPasswdPasswordIdentityProvider
      login: true
      challenge: true
      filename: /etc/origin/master/htpasswd
machine: { hostname: master.example.com, ip: 192.168.10.10, installedVersion: 3.9.0 }
playbook: upgrade
only: facts
rows:
  - name: "the bug: the sanity checks refuse it"
    builds: 3.10.0-0.51.0 - 3.10.27-2
    expect: { failure: htpasswd-file }

  - name: "since the fix: the upgrade goes ahead"
    builds: 3.10.28 - 3.10.183
    expect:
      findings: []
      facts: { openshift_image_tag: { matches: '^v3\.10' } }

  - name: 3.11 never got the fix
    builds: 3.11.1 - 3.11.1159
    machine: { installedVersion: 3.10.0 }
    expect: { failure: htpasswd-file }

  - name: saying that the file is managed got past it
    builds: 3.10.27-2
    vars: { openshift_master_manage_htpasswd: true }
    expect: { findings: [] }
