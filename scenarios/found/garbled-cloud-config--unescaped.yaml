format: 1
title: "garbled-cloud-config: unescaped"
description: The installer writes it there as it is. The fuzzer found these cases on the model.
rows:
  - name: openshift_cloudprovider_openstack_password has a sign that openstack.conf takes for a comment, a quote or an escape
    builds: 3.9.14-1, 3.9.103-1, 3.10.0-0.27.0, 3.10.183-1, 3.11.0-0.0.0, 3.11.440-1, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: openstack
      openshift_cloudprovider_openstack_password: a#b
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.0.0.5
    expect:
      findings: [garbled-cloud-config, missing-config-file]
