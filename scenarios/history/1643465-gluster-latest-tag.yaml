title: GlusterFS is deployed from images of no fixed version
description: >-
  By default the enterprise GlusterFS images have the tag latest, so a pod that restarts may come back as a newer release
  than its peers. The fix refuses such images. It first took all after the last colon for the tag, so that a registry's
  port passed for one, and a second fix mended that.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1643465
vars:
  openshift_deployment_type: openshift-enterprise
  oreg_auth_user: demo
  oreg_auth_password: demo
  openshift_node_group_name: node-config-all-in-one
  openshift_storage_glusterfs_is_native: false
  openshift_storage_glusterfs_heketi_is_native: true
  openshift_storage_glusterfs_heketi_executor: ssh
  openshift_storage_glusterfs_block_deploy: false
  glusterfs_devices: [/dev/sdb]
groups: { masters: &all [master.example.com], etcd: *all, nodes: *all, glusterfs: *all }
machine: { hostname: master.example.com, ip: 172.16.122.44 }
sample: true
rows:
  - name: "the bug: heketi's latest image is accepted"
    builds: [3.10.1 - 3.10.110, 3.11.1 - 3.11.80]
    expect: { findings: [] }

  - name: "since the fix: it is refused"
    builds: [3.10.111 - 3.10.183, 3.11.81 - 3.11.1159]
    expect: { failure: storage }
