title: GlusterFS images of one version are refused if their builds differ
description: >-
  The enterprise images of GlusterFS, heketi and the block provisioner must have one version. The check compared their
  whole tags, though the number after the dash counts each image's own builds. 3.10 took the fix, but never compared them.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1740598
vars:
  openshift_deployment_type: openshift-enterprise
  oreg_auth_user: demo
  oreg_auth_password: demo
  openshift_storage_glusterfs_image: registry.redhat.io/rhgs3/rhgs-server-rhel7:v3.11.4-14
  openshift_storage_glusterfs_heketi_image: registry.redhat.io/rhgs3/rhgs-volmanager-rhel7:v3.11.4-12
  openshift_storage_glusterfs_block_image: registry.redhat.io/rhgs3/rhgs-gluster-block-prov-rhel7:v3.11.4-9
  glusterfs_devices: [/dev/sdb]
groups:
  masters: &master [master.example.com]
  etcd: *master
  nodes: &nodes [master.example.com, node1.example.com, node2.example.com]
  glusterfs: *nodes
machines:
  master.example.com: { hostname: master.example.com, ip: 10.0.0.5 }
  node1.example.com: { hostname: node1.example.com, ip: 10.0.0.6 }
  node2.example.com: { hostname: node2.example.com, ip: 10.0.0.7 }
sample: true
rows:
  - name: "the bug: the install is refused"
    builds: 3.11.135 - 3.11.136
    expect: { failure: storage }

  - name: "since the fix: it goes on to its end"
    builds: 3.11.137 - 3.11.1159
    expect: { findings: [], hosts: { nodes: { written.node.apiUrl: "https://master.example.com:8443" } } }
