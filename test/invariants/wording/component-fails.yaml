claim: The load balancer, GlusterFS and logging have what their later tasks need.
findings:
  - at: roles/openshift_loadbalancer/tasks/main.yml
    cause: container-config
    file: hosts
    host: lb.example.com
    hosts:
      - lb.example.com
    id: component-fails
    line: 7
    message: with containerized, haproxy is told to open a socket in a folder that only its container had
    remedy: Remove containerized.
    severity: error
    stopsAt: load-balancer
    symptom: The haproxy service fails to start.
    task: Enable and start haproxy
    variable: containerized
    why: This build installs haproxy from its RPM, and still writes the config for the container.
  - at: roles/openshift_storage_glusterfs/tasks/heketi_load.yml
    cause: no-devices
    file: hosts
    host: g1.example.com
    hosts:
      - g1.example.com
      - g2.example.com
      - g3.example.com
    id: component-fails
    line: 14
    message: the host is to store GlusterFS's data, but has no glusterfs_devices
    remedy: Give the host glusterfs_devices='["/dev/sdb"]', with its own empty disks.
    severity: error
    stopsAt: glusterfs
    symptom: The task says that glusterfs_devices is undefined.
    task: Generate topology file
    variable: glusterfs_devices
  - at: roles/openshift_storage_glusterfs/tasks/heketi_load.yml
    cause: devices-as-text
    file: hosts
    host: g1.example.com
    hosts:
      - g1.example.com
      - g2.example.com
      - g3.example.com
    id: component-fails
    line: 14
    message: glusterfs_devices is text and no list, so each of its letters is taken for a device
    remedy: Give the host glusterfs_devices='["/dev/sdb"]', with its own empty disks.
    severity: error
    stopsAt: glusterfs
    symptom: heketi cannot add the devices.
    task: Load heketi topology
    variable: glusterfs_devices
  - at: roles/openshift_storage_glusterfs/tasks/gluster_s3_deploy.yml
    cause: s3-without-loop
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: component-fails
    line: 7
    message: this build cannot deploy GlusterFS's S3 service
    remedy: Use a later build, or set openshift_storage_glusterfs_s3_deploy=False.
    severity: error
    stopsAt: glusterfs
    symptom: The task says that 'item' is undefined.
    task: Copy gluster-s3 PVCs template file
    variable: openshift_storage_glusterfs_s3_account
    why: Its tasks name the item of a loop, and have no loop.
  - at: roles/openshift_logging_elasticsearch/tasks/main.yaml
    cause: recursive-default
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: component-fails
    line: 9
    message: with logging on NFS, the default of openshift_logging_es_pvc_dynamic refers to itself
    remedy: Set openshift_logging_es_pvc_dynamic=False.
    severity: error
    stopsAt: logging
    symptom: The task says that it has found a recursive loop in a template.
    task: Creating ES storage template - static
    variable: openshift_logging_storage_kind
    why: It is taken from a second variable, which the role in turn takes from it.
severity: error
