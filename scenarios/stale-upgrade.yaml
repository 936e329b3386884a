title: An upgrade leaves the control plane on the old version
description: >-
  With only a release set, the packages float to the newest and the pods name the floating tag that they named before.
  The host has an image of that name, so nothing pulls the new one. Only the pod image is new, as the kubelet names it by
  its own version.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1662036
playbook: upgrade
vars:
  openshift_deployment_type: openshift-enterprise
  oreg_auth_user: demo
  oreg_auth_password: demo
  oreg_password: demo # Its name on 3.11.0-0.5.0 alone.
  openshift_release: "3.10"
  openshift_master_default_subdomain: apps.example.com
registry: { openshift: 3.10.83 }
machine:
  hostname: master.example.com
  fqdn: master.example.com
  ip: 172.16.122.44
  bootstrapped: true
  installedVersion: 3.10.72
  masterConfig:
    oauthConfig: { identityProviders: [] }
    networkConfig:
      { serviceNetworkCIDR: 172.30.0.0/16, clusterNetworks: [{ cidr: 10.128.0.0/14, hostSubnetLength: 9 }] }
  nodeConfig: {}
  images:
    registry.access.redhat.com/openshift3/ose-control-plane:v3.10: 3.10.72
    registry.access.redhat.com/openshift3/ose-node:v3.10: 3.10.72
    registry.access.redhat.com/openshift3/ose-pod:v3.10: 3.10.72
    registry.access.redhat.com/openshift3/ose-pod:v3.10.72: 3.10.72
sample: true
rows:
  - name: the client is 3.10.83 and the server 3.10.72
    builds: 3.10.83
    expect:
      findings: [stale-image]
      facts:
        vars.openshift_image_tag: v3.10
        vars.openshift_pkg_version: -3.10*
        cluster.packages: 3.10.83
        cluster.controlPlane.version: 3.10.72

  - name: the installer pulls none of OpenShift's images, and the new kubelet its own pod image
    builds: 3.10.83
    expect:
      findings: [stale-image]
      facts:
        pulls: ["registry.access.redhat.com/rhel7/etcd:3.2.22"]
        written.configMaps.imageFormat: registry.access.redhat.com/openshift3/ose-${component}:${version}
        cluster.pod.name: registry.access.redhat.com/openshift3/ose-pod:v3.10.83
        cluster.pod.cached: false
        cluster.controlPlane.cached: true

  - name: every affected 3.10 build
    builds: 3.10.0-0.27.0 - 3.10.111
    expect: { findings: [stale-image] }

  - name: the 3.10 fix pulls regardless
    builds: 3.10.112
    expect:
      findings: []
      facts:
        pulls: { contains: "registry.access.redhat.com/openshift3/ose-control-plane:v3.10" }
        cluster.controlPlane.version: 3.10.83

  - name: every affected 3.11 build
    builds: 3.11.0-0.1.0 - 3.11.80
    <<: &eleven
      vars: { openshift_release: "3.11" }
      registry: { openshift: 3.11.98 }
      machine:
        installedVersion: 3.11.16
        images:
          registry.access.redhat.com/openshift3/ose-control-plane:v3.11: 3.11.16
          registry.redhat.io/openshift3/ose-control-plane:v3.11: 3.11.16
    expect: { findings: [stale-image] }

  - name: the 3.11 fix pulls regardless
    builds: 3.11.81
    <<: *eleven
    expect: { findings: [] }

  - name: an exact tag is not in the cache, and so is pulled
    builds: 3.10.83
    vars: { openshift_image_tag: v3.10.83, openshift_pkg_version: -3.10.83 }
    expect:
      findings: []
      facts: { cluster.packages: 3.10.83, cluster.controlPlane.version: 3.10.83 }

  - name: pulling the floating tag by hand works too
    builds: 3.10.83
    machine:
      images: { "registry.access.redhat.com/openshift3/ose-control-plane:v3.10": 3.10.83 }
    expect: { findings: [] }

  - name: an exact release does nothing on 3.10, as the upgrade overwrites it
    builds: 3.10.83
    vars: { openshift_release: 3.10.83 }
    expect: { findings: [stale-image] }

  - name: an exact release works once a first pass has made the tag from it
    builds: 3.11.2 - 3.11.80
    <<: *eleven
    vars: { openshift_release: 3.11.98 }
    expect:
      findings: []
      facts: { vars.openshift_image_tag: v3.11.98 }

  - name: since the 3.10 fix, every image is pulled, though each host has one of that name
    builds: 3.10.112 - 3.10.183
    machines:
      master.example.com:
        images: &held10
          registry.access.redhat.com/openshift3/ose-control-plane:v3.10: 3.10.72
          registry.access.redhat.com/openshift3/ose-node:v3.10: 3.10.72
          registry.access.redhat.com/openshift3/ose-pod:v3.10: 3.10.72
      node.example.com:
        { hostname: node.example.com, fqdn: node.example.com, ip: 172.16.122.45, images: *held10 }
    expect:
      findings: []
      facts: { cluster.controlPlane.version: 3.10.83, cluster.controlPlane.cached: false }
      hosts:
        nodes:
          cluster.packages: 3.10.83
          pulls: { matches: 'ose-node:v3\.10".*ose-pod:v3\.10"' }

  - name: since the 3.11 fix, every image is pulled, though each host has one of that name
    builds: 3.11.81 - 3.11.1159
    <<: *eleven
    machines:
      master.example.com:
        images: &held11
          registry.redhat.io/openshift3/ose-control-plane:v3.11: 3.11.16
          registry.redhat.io/openshift3/ose-node:v3.11: 3.11.16
          registry.redhat.io/openshift3/ose-pod:v3.11: 3.11.16
      node.example.com:
        { hostname: node.example.com, fqdn: node.example.com, ip: 172.16.122.45, images: *held11 }
    expect:
      findings: []
      facts: { cluster.controlPlane.version: 3.11.98, cluster.controlPlane.cached: false }
      hosts:
        nodes:
          cluster.packages: 3.11.98
          pulls: { matches: 'ose-node:v3\.11".*ose-pod:v3\.11"' }

  - name: since the fix, an upgrade pulls again all that the install pulled
    builds: [3.10.112 - 3.10.183, 3.11.81 - 3.11.1159]
    only: facts
    unset: [openshift_release]
    matrix:
      vars: { openshift_deployment_type: [origin, openshift-enterprise], openshift_use_crio: [false, true] }
    vars: { openshift_protect_installed_version: false }
    steps:
      - { playbook: install }
      - { playbook: upgrade }
    expect:
      facts:
        cluster.controlPlane.cached: false
        cluster.etcd.cached: false
        pulls: { matches: "-node:.*-pod:" }

  - name: since the fix, every master pulls
    builds: [3.10.112 - 3.10.183, 3.11.81 - 3.11.1159]
    only: facts
    groups:
      masters: &masters [master.example.com, master2.example.com]
      etcd: *masters
      nodes: *masters
    machines:
      master2.example.com: { hostname: master2.example.com, fqdn: master2.example.com, ip: 172.16.122.46 }
    unset: [openshift_release]
    vars: { openshift_protect_installed_version: false, openshift_master_cluster_hostname: api.example.com }
    steps:
      - { playbook: install }
      - { playbook: upgrade }
    expect:
      hosts: { masters: { cluster.controlPlane.cached: false, cluster.etcd.cached: false } }
