title: A node group that no host names gets no config map
description: >-
  The fix for bug 1725834 made config maps only for the groups that the inventory's nodes name. A group that was defined
  for later, or for nodes that a cloud starts by itself, was passed over.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1845676
vars:
  openshift_deployment_type: origin
  openshift_node_groups:
    - { name: node-config-master, labels: [node-role.kubernetes.io/master=true] }
    - { name: node-config-infra, labels: [node-role.kubernetes.io/infra=true] }
    - { name: node-config-spare, labels: [node-role.kubernetes.io/compute=true] }
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
rows:
  - name: "the bug: only the master's group is made"
    builds: 3.11.155 - 3.11.232
    expect: { facts: { written.configMaps.nodeGroups: [node-config-master] } }

  - name: "since the fix: all are"
    builds: 3.11.233 - 3.11.1159
    expect: { findings: [], facts: { written.configMaps.nodeGroups: [node-config-infra, node-config-master, node-config-spare] } }
