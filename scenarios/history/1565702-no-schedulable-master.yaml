title: Nothing checks that a master is schedulable
description: >-
  From 3.9 the web console runs in pods on the masters, but older inventories mark every master unschedulable. The run
  went ahead, and those pods had nowhere to go. It is now refused at the start.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1565702
sample: true
vars: { openshift_deployment_type: origin }
groups:
  masters: [master.example.com]
  etcd: [master.example.com]
  nodes: [master.example.com, node.example.com]
machines:
  master.example.com: { hostname: master.example.com, ip: 192.168.10.10 }
  node.example.com: { hostname: node.example.com, ip: 192.168.10.11 }
hostVars:
  master.example.com: { openshift_schedulable: false }
  node.example.com: { openshift_node_labels: { region: infra } }
rows:
  - name: "the bug: the run goes ahead, and the console cannot start"
    builds: 3.9.14 - 3.9.29
    expect: { findings: [missing-node-role] }

  - name: "since the fix: it is refused"
    builds: 3.9.30 - 3.9.103
    only: facts
    expect: { failure: unschedulable-master }
