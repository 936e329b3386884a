title: Two OpenStack addresses become the hostname
description: A metadata name that does not resolve gives way to local-ipv4, which was not split at its commas.
link: https://github.com/openshift/openshift-ansible/pull/10670
vars: { openshift_deployment_type: origin, openshift_cloudprovider_kind: openstack }
machine:
  hostname: master
  ip: 10.0.1.1
  platform: openstack
  metadata:
    availability_zone: nova
    name: master
    ec2_compat: { hostname: master, local-ipv4: "10.0.1.1,10.0.2.2", public-hostname: master, public-ipv4: "" }
sample: true
only: facts
rows:
  - name: the hostname holds both
    builds: [3.11.58, 3.10.86]
    expect: { facts: { common.hostname: "10.0.1.1,10.0.2.2" } }
  - name: the first fix crashes on a host with no public address
    builds: [3.11.59 - 3.11.69, 3.10.87 - 3.10.103]
    expect: { failure: facts-module-crash }
  - name: the second takes the first address
    builds: [3.11.70 - 3.11.1159, 3.10.104 - 3.10.183]
    expect: { findings: [], facts: { common.hostname: 10.0.1.1 } }
