title: With the aws or openstack provider, a renamed host waits for pods that never exist
description: >-
  The kubelet takes the cloud's name for the instance, and the installer takes `hostname`. The installer's name is
  recorded; the kubelet's is from Kubernetes' source. Alive in the last build.
vars: { openshift_deployment_type: origin, openshift_cloudprovider_kind: aws, openshift_clusterid: demo }
machine:
  hostname: master.example.com
  ip: 10.0.0.5
  platform: aws
  metadata: &ec2
    local-hostname: ip-10-0-0-5.ec2.internal
    local-ipv4: 10.0.0.5
    placement: { availability-zone: us-east-1a }
    network: { interfaces: { macs: {} } }
sample: true
only: facts
rows:
  - name: on aws
    builds: [3.10.0-0.56.0 - 3.10.41, 3.10.58 - 3.11.0-0.11.0, 3.11.0-0.25.0 - 3.11.1159]
    expect: { findings: [node-name-mismatch], facts: { cluster.name: ip-10-0-0-5.ec2.internal } }
  - name: builds that wait for no pod, or for the metadata's name, fail later as the node joins
    builds: [3.10.0-0.27.0 - 3.10.0-0.54.0, 3.10.42 - 3.10.53, 3.11.0-0.12.0 - 3.11.0-0.24.0]
    expect: { findings: [node-name-mismatch] }
  - name: four builds hide it, as they settle on the metadata's name at the start
    builds: 3.10.54 - 3.10.57
    expect: { findings: [] }
  - name: on OpenStack
    builds: &later [3.10.104 - 3.10.183, 3.11.70 - 3.11.1159]
    vars: { openshift_cloudprovider_kind: openstack }
    machine:
      platform: openstack
      metadata:
        availability_zone: nova
        name: master
        ec2_compat: { hostname: master, local-ipv4: 10.0.0.5, public-hostname: master, public-ipv4: "" }
    expect:
      { findings: [node-name-mismatch], facts: { awaitedPod: master-api-master.example.com, cluster.name: master } }
  - name: keeping the private DNS name avoids it, whatever domain the VPC hands out
    builds: *later
    machine:
      hostname: ip-10-0-0-5.ec2.internal
      metadata: { <<: *ec2, local-hostname: ip-10-0-0-5.example.com }
    expect: { findings: [] }
  - name: keeping the name from such a VPC does not
    builds: *later
    machine:
      hostname: ip-10-0-0-5.example.com
      metadata: { <<: *ec2, local-hostname: ip-10-0-0-5.example.com }
    expect: { findings: [node-name-mismatch] }
  - name: the installer waits for the pod under the cloud's name for the instance
    builds: *later
    knownBug: true
    expect: { facts: { awaitedPod: master-api-ip-10-0-0-5.ec2.internal } }
