title: With the gce provider, a second run shortens a qualified hostname
description: >-
  Once the provider is stored, the installer names the node by the first label of the instance's name. Later builds fix
  the name before that on a first run, but not on a second. The kubelet's name is from Kubernetes' source.
  Alive in the last build.
vars:
  openshift_deployment_type: origin
  openshift_cloudprovider_kind: gce
  openshift_gcp_project: demo
  openshift_gcp_prefix: demo-
machine:
  hostname: master.example.com
  ip: 10.0.0.5
  platform: gce
  metadata:
    project: { attributes: {} }
    instance:
      hostname: master.example.com
      zone: zones/us-east1-b
      networkInterfaces:
        [{ ip: 10.0.0.5, network: networks/default, accessConfigs: [{ externalIp: "" }], forwardedIps: [] }]
sample: true
only: facts
rows:
  - name: on a second run
    builds: 3.10.0-0.56.0 - 3.11.1159
    machine:
      localFacts: { cloudprovider: { kind: gce }, common: { cloudprovider: gce } }
    expect: { findings: [node-name-mismatch] }
  - name: on the first run too, while the name is not fixed at the start
    builds: [3.10.0-0.56.0 - 3.10.53, 3.11.0-0.0.0 - 3.11.22]
    expect: { findings: [node-name-mismatch] }
  - name: a first run passes and its second fails
    builds: [3.10.58 - 3.10.183, 3.11.23 - 3.11.1159]
    steps:
      - expect: { findings: [], facts: { awaitedPod: master-api-master.example.com } }
      - expect: { findings: [node-name-mismatch], facts: { awaitedPod: master-api-master } }
  - name: a second run waits for the pod that the first one did
    builds: [3.10.58 - 3.10.183, 3.11.23 - 3.11.1159]
    knownBug: true
    steps:
      - expect: { facts: { awaitedPod: master-api-master.example.com } }
      - expect: { facts: { awaitedPod: master-api-master.example.com } }
