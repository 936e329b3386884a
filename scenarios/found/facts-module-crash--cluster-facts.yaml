format: 1
title: "facts-module-crash: playbooks/init/cluster_facts.yml: Gather Cluster facts"
description: The fuzzer found these cases on the model.
rows:
  - name: "openshift_facts crashes: the provider is gce, but no GCE metadata was read to name the node"
    builds: 3.9.14-1, 3.9.103-1, 3.10.0-0.27.0, 3.10.159-1, 3.10.183-1, 3.11.0-0.0.0, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 172.26.114.1
      localFacts:
        node: {}
        cloudprovider:
          kind: gce
    expect:
      failure: facts-module-crash
  - name: "openshift_facts crashes: the cloud's metadata has no value under public-ipv4"
    builds: 3.10.87-1, 3.10.100-1, 3.10.103-1
    groups:
      masters: [10.0.0.5]
      etcd: [10.0.0.5]
      nodes: [10.0.0.5]
    vars:
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: openstack
    machines:
      10.0.0.5:
        hostname: master1.east-dev.example.com
        fqdn: master1.east-dev.example.com
        ip: 10.0.0.5
        platform: openstack
        metadata:
          availability_zone: nova
          name: master1
          ec2_compat:
            hostname: master1
            local-ipv4: 10.0.0.5
            public-hostname: master1
            public-ipv4: ""
    steps:
      - build: 3.10.0-0.27.0
        playbook: install
      - playbook: upgrade
        expect:
          failure: facts-module-crash
