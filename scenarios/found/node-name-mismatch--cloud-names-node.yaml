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
  - name: the installer looks for the node master.example.com, but it is called ip-192-168-221-5.<region>.compute.internal
    builds: 3.10.0-0.27.0, 3.10.178-1, 3.10.183-1, 3.11.0-0.1.0, 3.11.1159-1
    playbook: upgrade
    vars:
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: aws
      openshift_clusterid: demo
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 192.168.221.5
      installedVersion: 3.10.41
    expect:
      findings: [node-name-mismatch]
  - name: the installer looks for the node master.example.com, but it is called ip-192-168-221-5.<region>.compute.internal
    builds: 3.9.14-1, 3.9.103-1
    playbook: upgrade
    vars:
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: aws
      openshift_clusterid: demo
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 192.168.221.5
      installedVersion: 3.10.41
    expect:
      findings: [node-name-mismatch, version-skew]
