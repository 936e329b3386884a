title: EC2 metadata overrides the machine's own name
description: The cloud is told from the hardware, and its metadata wins although no provider is configured.
link: https://github.com/openshift/openshift-ansible/issues/9647
vars: { openshift_deployment_type: origin }
machine:
  hostname: master1.example.com
  ip: 192.199.0.7
  platform: aws
  metadata:
    local-hostname: ip-192-199-0-7.ec2.internal
    local-ipv4: 192.199.0.7
    placement: { availability-zone: us-east-1a }
    network: { interfaces: { macs: {} } }
sample: true
only: facts
rows:
  - name: the installer waits for pods under the EC2 name
    builds: [3.11.0-0.16.0, 3.11.0-0.12.0 - 3.11.0-0.24.0, 3.10.42 - 3.10.44, 3.10.47]
    expect: { findings: [node-name-mismatch], facts: { awaitedPod: master-api-ip-192-199-0-7.ec2.internal } }
  - name: the fix reads metadata only with a provider
    builds: [3.11.7 - 3.11.1159, 3.10.48 - 3.10.183]
    expect: { findings: [], facts: { common.hostname: master1.example.com, provider: { absent: true } } }
