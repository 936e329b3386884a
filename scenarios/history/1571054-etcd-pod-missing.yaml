title: An upgrade gives etcd no static pod
description: >-
  An install of 3.10 runs a master's etcd as a static pod, but the upgrade from 3.9 never wrote that pod.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1571054
sample: true
vars: { openshift_deployment_type: origin }
machine: { hostname: master.example.com, ip: 192.168.10.10, installedVersion: 3.9.0 }
playbook: upgrade
only: facts
rows:
  - name: "the bug: only the control plane gets pods"
    builds: 3.10.0-0.27.0 - 3.10.0-0.32.0
    expect:
      facts: { images.controlPlane: { absent: false }, images.etcd: { absent: true } }

  - name: "since the fix: etcd gets one too"
    builds: 3.10.0-0.33.0 - 3.10.183
    expect:
      facts: { images.etcd: { contains: "quay.io/coreos/etcd:v3.2." } }
