title: An upgrade of the nodes does not know its release
description: It gathers the masters' facts before it sets the release.
link: https://github.com/openshift/openshift-ansible/pull/12307
vars: { openshift_deployment_type: openshift-enterprise, oreg_auth_user: reader, oreg_auth_password: made-up }
machine: { hostname: master.example.com, ip: 192.0.2.10, installedVersion: 3.11.318, bootstrapped: true }
playbook: upgrade-nodes
rows:
  - name: the facts come first
    builds: 3.11.380
    expect: { failure: unsupported-release }
  - name: the fix sets the release first
    builds: 3.11.386
    expect: { findings: [] }
