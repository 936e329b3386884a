title: The install waits for a pod that cannot exist
description: >-
  On a master without etcd, the list of pods to wait for had Ansible's omit in the place of etcd. That drops nothing
  from a list, so the installer waited for a pod named after the placeholder.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1586008
sample: true
vars: { openshift_deployment_type: origin, openshift_hosted_manage_router: false, openshift_hosted_manage_registry: false }
groups:
  masters: [master.example.com]
  etcd: [etcd.example.com]
  nodes: [master.example.com]
machines:
  master.example.com: { hostname: master.example.com, ip: 192.168.10.10 }
  etcd.example.com: { hostname: etcd.example.com, ip: 192.168.10.11 }
rows:
  - name: "the bug: the wait for the control plane times out"
    builds: 3.10.0-0.56.0 - 3.10.0-0.60.0
    expect: { findings: [static-pod-missing] }

  - name: "since the fix: it waits for the master's own pods"
    builds: 3.10.0-0.61.0 - 3.11.1159
    expect:
      findings: []
      facts: { awaitedPod: master-api-master.example.com }
