format: 1
title: "pkg-version-release: openshift_release in roles/openshift_version/tasks/first_master.yml"
description: The first run had no trouble with the very same inventory. It shows on 3.11.421-1 - 3.11.1159-1. The fuzzer found this on the model.
vars:
  openshift_deployment_type: origin
  openshift_release: 3.11.365
  openshift_image_tag: v3.11.365
machine:
  hostname: master.net2.example.com
  fqdn: master.net2.example.com
  ip: 10.111.179.200
rows:
  - name: openshift_pkg_version=-3.11* (made from the installed 3.11.365) does not contain the release, 3.11.365
    builds: 3.11.421-1, 3.11.520-1, 3.11.1159-1
    steps:
      - playbook: install
      - playbook: install
        expect:
          failure: pkg-version-release
