title: A scale-up does not make the config map of a new node group
description: >-
  An install made a config map for every node group, used or not, and a scale-up made none. So a new node in a group that
  the inventory had gained since had no config to join with. The fix makes just those in use, in both playbooks. 3.10 was
  never fixed.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1725834
vars:
  openshift_deployment_type: origin
  openshift_node_groups:
    - { name: node-config-master, labels: [node-role.kubernetes.io/master=true] }
    - { name: node-config-infra, labels: [node-role.kubernetes.io/infra=true] }
    - { name: node-config-edge, labels: [node-role.kubernetes.io/compute=true, zone=edge] }
hostVars:
  new.example.com: { openshift_node_group_name: node-config-edge }
playbook: scaleup-node
groups:
  masters: &master [master.example.com]
  etcd: *master
  nodes: *master
  new_nodes: [new.example.com]
machines:
  master.example.com: { hostname: master.example.com, ip: 10.0.0.5 }
  new.example.com: { hostname: new.example.com, ip: 10.0.0.6 }
sample: true
rows:
  - name: "the bug: the new node asks for a config map that the run does not make"
    builds: [3.10.1 - 3.10.183, 3.11.1 - 3.11.154-2]
    expect:
      facts: { written.configMaps.nodeGroups: { absent: true } }
      hosts: { new.example.com: { written.node.group: node-config-edge } }

  - name: "since the fix: the run makes it first"
    builds: 3.11.155 - 3.11.1159
    expect: { findings: [], facts: { written.configMaps.nodeGroups: { hasItem: node-config-edge } } }
