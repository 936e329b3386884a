format: 1
title: "image-tag-release: openshift_release in roles/openshift_version/tasks/first_master.yml"
description: The first run had no trouble with the very same inventory. It shows on 3.10.0-0.27.0 - 3.10.183-1, 3.11.0-0.0.0 - 3.11.1159-1. Found with seed 201.
vars:
  openshift_deployment_type: origin
  openshift_release: "3.9"
machine:
  hostname: east7-master.east.dc.prod.example.com
  fqdn: east7-master.east.dc.prod.example.com
  ip: 192.168.34.195
rows:
  - name: openshift_image_tag=v3.11 (made from the installed 3.11.1159) does not contain the release, 3.9
    builds: 3.10.0-0.27.0, 3.10.183-1, 3.11.0-0.0.0, 3.11.1159-1
    steps:
      - {}
      - expect:
          failure: image-tag-release
