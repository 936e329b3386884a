claim: The default selector of projects matches a schedulable node, so that users' pods can run.
findings:
  - cause: no-compute-node
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: no-node-for-applications
    line: 8
    message: no schedulable node has node-role.kubernetes.io/compute=true, so users' pods cannot run
    remedy: Set openshift_node_group_name=node-config-compute for a node that is no master, or node-config-all-in-one for a master that is to run everything.
    severity: warning
    symptom: The pods stay Pending, and their events say that no node matches the node selector.
    why: No node is in a group with the compute role.
  - cause: no-such-label
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: no-node-for-applications
    line: 7
    message: no schedulable node has region=primary, so users' pods cannot run
    remedy: Add region=primary to the labels of a group in openshift_node_groups that a schedulable node uses, or set osm_default_node_selector to labels that one has.
    severity: warning
    symptom: The pods stay Pending, and their events say that no node matches the node selector.
    variable: osm_default_node_selector
    why: A node has only the labels of its node group.
severity: warning
