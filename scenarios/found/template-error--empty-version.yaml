format: 1
title: "template-error: openshift_image_tag in playbooks/openshift-master/private/upgrade.yml"
description: In containers, these builds turn an origin version of the form x.y into an empty one. The fuzzer found this case on the model.
rows:
  - name: the masters' upgrade cannot compare the empty version
    builds: 3.9.14-1, 3.9.16-1
    playbook: upgrade
    groups:
      masters: [master.example.com]
      etcd: [master.example.com]
      nodes: [master.example.com, node.example.com]
    vars:
      openshift_deployment_type: origin
      openshift_image_tag: v3.9
      openshift_pkg_version: -3.9.49
      containerized: "true"
      openshift_release: v3.9
    machines:
      master.example.com:
        hostname: master.example.com
        fqdn: master.example.com
        ip: 10.29.203.5
        installedVersion: 3.9.0
      node.example.com:
        hostname: node.example.com
        fqdn: node.example.com
        ip: 10.29.203.7
        installedVersion: 3.9.0
    expect:
      failure: template-error
