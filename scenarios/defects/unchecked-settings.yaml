title: Settings that no check looks at, and that break a whole run
description: The fuzzer found and shrank each of these. A row that names the last builds is alive in them.
vars: { openshift_deployment_type: origin }
rows:
  - name: the API is bound to the loopback address
    builds: [3.10.0-0.29.0, 3.10.183, 3.11.1159]
    groups:
      masters: [master.example.com]
      etcd: [master.example.com]
      nodes: [master.example.com, node.example.com]
    vars: { openshift_master_bind_addr: 127.0.0.1 }
    machines:
      master.example.com: { hostname: master.example.com, ip: 10.0.0.5 }
      node.example.com: { hostname: node.example.com, ip: 10.0.0.6 }
    expect: { findings: [api-unreachable] }
  - name: OpenStack's two addresses become etcd's name
    builds: 3.10.0-0.56.0
    machine:
      hostname: master.example.com
      ip: 10.0.0.5
      platform: openstack
      metadata:
        availability_zone: nova
        name: master
        ec2_compat:
          hostname: master
          local-ipv4: 10.0.0.5,10.0.1.5
          public-hostname: master
          public-ipv4: 203.0.113.5
    expect: { findings: [etcd-unreachable] }
  - name: etcd's port is set for its own host alone
    builds: [3.10.47, 3.10.183, 3.11.1159]
    groups: { masters: [master.example.com], etcd: [etcd.example.com], nodes: [master.example.com] }
    machines:
      master.example.com: { hostname: master.example.com, ip: 10.0.0.5 }
      etcd.example.com: { hostname: etcd.example.com, ip: 10.0.0.6 }
    hostVars: { etcd.example.com: { etcd_client_port: 4002 } }
    expect: { findings: [etcd-unreachable] }
  - name: allowed registries that the API cannot read
    builds: 3.11.0-0.29.0
    vars:
      openshift_master_image_policy_allowed_registries_for_import: [docker.io, "*.example.com"]
      openshift_master_image_policy_config: { maxImagesBulkImportedPerRepository: 3 }
    machine: { hostname: master.example.com, ip: 10.0.0.5 }
    expect: { findings: [invalid-master-config] }
  - name: a blank oreg_url
    builds: [3.10.104, 3.10.183, 3.11.1159]
    groups:
      masters: [master.example.com]
      etcd: [node.example.com]
      nodes: [master.example.com, node.example.com]
    vars: { oreg_url: null }
    machines:
      master.example.com: { hostname: master.example.com, ip: 10.0.0.5 }
      node.example.com: { hostname: node.example.com, ip: 10.0.0.6 }
    expect: { findings: [malformed-image] }
  - name: an image with a tag gets a second one
    builds: 3.9.20
    vars:
      containerized: true
      osn_image: mirror.example.com/okd/osn_image:custom
    machine: { hostname: master.example.com, ip: 10.0.0.5 }
    expect: { findings: [etcd-open, malformed-image] }
  - name: a mirror's path keeps the registry console's name from being filled in
    builds: [3.11.44, 3.10.183, 3.11.1159]
    vars:
      oreg_url: mirror.example.com/team/okd/origin-${component}:${version}
    machine: { hostname: master.example.com, ip: 10.0.0.5 }
    expect: { findings: [malformed-image] }
  - name: a mirror's path leaves every image's name whole
    builds: [3.10.183, 3.11.1159]
    knownBug: true
    vars:
      oreg_url: mirror.example.com/team/okd/origin-${component}:${version}
    machine: { hostname: master.example.com, ip: 10.0.0.5 }
    expect: { findings: { not: malformed-image } }
  - name: an install while new_nodes has hosts
    builds: [3.10.88, 3.10.183, 3.11.1159]
    groups:
      masters: [master.example.com]
      etcd: [master.example.com]
      nodes: [master.example.com]
      new_nodes: [node.example.com]
    machines:
      master.example.com: { hostname: master.example.com, ip: 10.0.0.5 }
      node.example.com: { hostname: node.example.com, ip: 10.0.0.6 }
    expect: { findings: [master-node-mismatch] }
  - name: an API URL whose name is in no certificate
    builds: [3.10.43, 3.10.183, 3.11.1159]
    vars:
      openshift_master_api_url: https://api-url.example.com
    machine: { hostname: master.example.com, ip: 10.0.0.5 }
    expect: { findings: [name-not-certified] }
  - name: a second master with its own service network
    builds: 3.9.26
    groups:
      masters: [master2.example.com, master3.example.com]
      etcd: [master2.example.com, master3.example.com]
      nodes: [master2.example.com, master3.example.com]
    machines:
      master2.example.com: { hostname: master2.example.com, ip: 10.0.0.6 }
      master3.example.com: { hostname: master3.example.com, ip: 10.0.0.7 }
    hostVars: { master3.example.com: { openshift_portal_net: 172.22.0.0/16 } }
    expect: { findings: [missing-node-role, network-mismatch] }
  - name: both names of one network setting
    builds: [3.11.25, 3.10.183, 3.11.1159]
    vars:
      osm_host_subnet_length: 10
      openshift_host_subnet_length: 8
    machine: { hostname: master.example.com, ip: 10.0.0.5 }
    expect: { findings: [setting-ignored] }
  - name: a package version of two numbers without a star
    builds: 3.9.34
    groups: { masters: [master.example.com], etcd: [master.example.com], nodes: [node.example.com] }
    vars: { openshift_pkg_version: -3.9 }
    machines:
      master.example.com:
        hostname: master.example.com
        ip: 10.0.0.5
        installedVersion: 3.9.14
      node.example.com: { hostname: node.example.com, ip: 10.0.0.6 }
    registry: { openshift: 3.9.14 }
    expect: { findings: [missing-node-role, unavailable-version] }
  - name: an image tag without its v
    builds: 3.10.0-0.57.0
    vars: { openshift_image_tag: 3.10.14 }
    machine: { hostname: master.example.com, ip: 10.0.0.5 }
    expect: { findings: [unavailable-version] }
  - name: an installer that takes the hosts back a line
    builds: 3.11.0-0.0.0
    vars: { openshift_protect_installed_version: false }
    machine: { hostname: master.example.com, ip: 10.0.0.5, installedVersion: 3.11.14 }
    expect: { findings: [version-skew] }
