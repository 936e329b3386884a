title: Nodes cannot be upgraded by label
description: >-
  The nodes that have the label are matched with the inventory's hosts by their kubelets' names. The fix for bug 1921353
  moved the gathering of those names to after that match.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1933090
vars: { openshift_deployment_type: origin, openshift_upgrade_nodes_label: zone=east }
playbook: upgrade-nodes
machine: { installedVersion: 3.11.43, bootstrapped: true }
machines:
  master.example.com: { hostname: master.example.com, ip: 10.0.0.5 }
  node.example.com: { hostname: node.example.com, ip: 10.0.0.6 }
sample: true
rows:
  - name: "the bug: the nodes' names are undefined"
    builds: 3.11.386 - 3.11.399
    expect: { failure: undefined-variable }

  - name: "since the fix: the upgrade goes on"
    builds: 3.11.400 - 3.11.1159
    expect: { findings: [], hosts: { node.example.com: { vars.l_kubelet_node_name: node.example.com } } }
