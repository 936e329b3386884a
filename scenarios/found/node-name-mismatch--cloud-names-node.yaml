format: 1
title: "node-name-mismatch: cloud-names-node"
description: The kubelet goes by the instance's private DNS name, which the installer does not ask for. The fuzzer found these cases on the model.
rows:
  - name: the installer waits for master-api-master.example.com, but the pod is master-api-ip-10-0-0-159.ec2.internal, so the install times out
    builds: 3.9.14-1, 3.9.103-1, 3.10.0-0.27.0, 3.10.183-1, 3.11.0-0.0.0, 3.11.432-1, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: aws
      openshift_clusterid: demo
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.0.0.159
      platform: aws
      metadata:
        local-hostname: ip-10-0-0-159.example.com
        local-ipv4: 10.0.0.159
        placement:
          availability-zone: us-east-1a
        network:
          interfaces:
            macs:
              "02:00:00:00:00:01":
                device-number: "0"
                local-ipv4s: 10.0.0.159
                subnet-id: subnet-1
                vpc-id: vpc-1
    expect:
      findings: [node-name-mismatch]
  - name: the installer approves the certificate requests of 10.0.0.1, but the kubelet asks as master-006
    builds: 3.10.0-0.27.0, 3.10.0-0.33.0, 3.10.57-1
    playbook: upgrade
    vars:
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: openstack
    machine:
      hostname: MASTER-006
      fqdn: master-006.example.com
      ip: 10.0.0.1
      platform: openstack
      metadata:
        availability_zone: nova
        name: master-006
        ec2_compat:
          hostname: master-006
          local-ipv4: 10.0.0.1
          public-hostname: master-006
          public-ipv4: ""
      installedVersion: 3.9.89
    expect:
      findings: [node-name-mismatch]
