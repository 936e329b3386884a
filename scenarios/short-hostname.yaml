title: Short hostname without a cloud provider
description: >-
  The kubelet names its pods after `hostname`. Until a node is stored as bootstrapped, the installer goes by
  `hostname -f` instead, and some builds store that only after they have waited for the pods.
link:
  - https://bugzilla.redhat.com/show_bug.cgi?id=1638525 # For 3.10.
  - https://bugzilla.redhat.com/show_bug.cgi?id=1614904 # For 3.11.
vars:
  openshift_deployment_type: origin
machine: { hostname: master, fqdn: master.int.example.com, ip: 172.16.122.44 }
sample: true
rows:
  - name: waits for a pod that never exists
    builds: 3.10.50
    machine: { platform: openstack }
    expect:
      findings: [node-name-mismatch]
      facts:
        common.hostname: master.int.example.com
        common.raw_hostname: master
        awaitedPod: master-api-master.int.example.com
        cluster.name: master

  - name: a qualified hostname avoids it
    builds: [3.10.42 - 3.10.57, 3.11.0-0.12.0 - 3.11.0-0.24.0]
    machine: { platform: openstack, hostname: master.int.example.com }
    expect:
      findings: []
      facts: { awaitedPod: master-api-master.int.example.com }

  - name: the OpenStack provider avoids it, as the metadata has the short name
    builds: 3.10.50
    vars: { openshift_cloudprovider_kind: openstack }
    machine: &instance
      platform: openstack
      dns: { master: 172.16.122.44 }
      metadata:
        availability_zone: nova
        name: master
        ec2_compat: { hostname: master, local-ipv4: 172.16.122.44, public-hostname: master, public-ipv4: 10.8.254.58 }
    expect:
      findings: []
      facts: { common.hostname: master, common.public_ip: 10.8.254.58, awaitedPod: master-api-master }

  - name: the same install passes on 3.11.15
    builds: 3.11.15
    machine: *instance
    expect:
      findings: []
      facts: { common.hostname: master.int.example.com, awaitedPod: master-api-master }

  - name: every affected build, on plain hardware
    builds: [3.10.42 - 3.10.57, 3.11.0-0.12.0 - 3.11.0-0.24.0]
    expect: { findings: [node-name-mismatch] }

  - name: the builds on either side
    builds: [3.10.41, 3.10.58, 3.11.0-0.11.0, 3.11.0-0.25.0]
    expect:
      findings: []
      facts: { awaitedPod: master-api-master }

  - name: metadata hides it on builds that read it with no provider
    builds: [3.10.42 - 3.10.44, 3.10.47]
    machine: *instance
    expect: { findings: [] }

  - name: a second run passes, as the host is bootstrapped by then
    builds: [3.10.42 - 3.10.57, 3.11.0-0.12.0 - 3.11.0-0.24.0]
    steps:
      - expect: { findings: [node-name-mismatch] }
      - expect: { findings: [] }

  - name: openshift_hostname works round it, at the price of short names in URLs
    builds: 3.10.42 - 3.10.53
    vars: { openshift_hostname: master }
    expect:
      findings: []
      facts: { master.api_url: "https://master:8443" }

  - name: the name override works round it
    builds: 3.10.56 - 3.10.57
    vars: { openshift_kubelet_name_override: master }
    expect: { findings: [] }

  - name: two builds read neither variable
    builds: 3.10.54 - 3.10.55
    vars: { openshift_hostname: master, openshift_kubelet_name_override: master }
    expect: { findings: [node-name-mismatch, setting-ignored] }

  - name: since the fix, the master and a node go by their short names
    builds: [3.10.58 - 3.10.183, 3.11.0-0.25.0 - 3.11.1159]
    machines: &pair
      master.int.example.com: {}
      node.int.example.com: { hostname: node, fqdn: node.int.example.com, ip: 172.16.122.45 }
    expect:
      findings: []
      facts: { awaitedPod: master-api-master, node.nodename: master, cluster.name: master }
      hosts:
        node.int.example.com: { common.raw_hostname: node, node.nodename: node, cluster.name: node }

  - name: since the fix, neither capitals, a public name nor OpenStack's metadata mislead it
    builds: &later [3.10.58 - 3.10.183, 3.11.81 - 3.11.1159]
    only: facts
    vars: { openshift_public_hostname: console.example.com }
    machine: { <<: *instance, hostname: Master }
    expect:
      findings: []
      facts: { awaitedPod: master-api-master, node.nodename: master, cluster.name: master }

  - name: since the fix, a cloud provider that goes by `hostname` changes nothing
    builds: *later
    only: facts
    vars: { openshift_cloudprovider_kind: openstack }
    machine:
      <<: *instance
      dns: { master.novalocal: 172.16.122.44 }
      metadata:
        availability_zone: nova
        name: master
        ec2_compat:
          { hostname: master.novalocal, local-ipv4: 172.16.122.44, public-hostname: master, public-ipv4: 10.8.254.58 }
    expect:
      findings: []
      facts: { awaitedPod: master-api-master, cluster.name: master }

  - name: since the fix, a qualified hostname is not cut short
    builds: *later
    only: facts
    machine: { hostname: master.int.example.com }
    expect:
      findings: []
      facts: { awaitedPod: master-api-master.int.example.com }

  - name: since the fix, a second run and an upgrade find the nodes under their short names
    builds: *later
    only: facts
    machines: *pair
    steps:
      - expect: { findings: [] }
      - expect: { findings: [], facts: { awaitedPod: master-api-master } }
      - playbook: upgrade
        expect: { findings: [], hosts: { node.int.example.com: { node.nodename: node, cluster.name: node } } }
