title: An EC2 name under a custom domain becomes the hostname
description: The prerequisites, which are not modelled, then fail to resolve that name to the host.
link: https://github.com/openshift/openshift-ansible/issues/9665
vars: { openshift_deployment_type: origin }
machine:
  hostname: mas01
  fqdn: mas01.example.com
  ip: 10.8.2.190
  platform: aws
  metadata:
    local-hostname: ip-10-8-2-190.example.com
    local-ipv4: 10.8.2.190
    placement: { availability-zone: us-east-1a }
    network: { interfaces: { macs: {} } }
sample: true
only: facts
rows:
  - name: the detected name is the metadata's
    builds: 3.10.29
    expect: { facts: { common.hostname: ip-10-8-2-190.example.com, node.nodename: mas01 } }
  - name: the fix leaves the machine its own
    builds: [3.10.48 - 3.10.183, 3.11.7 - 3.11.1159]
    expect: { facts: { common.hostname: mas01.example.com } }
