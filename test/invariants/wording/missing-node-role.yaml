claim: Each component that is switched on finds a schedulable node by its default selector.
findings:
  - alsoAt:
      - monitoring
    at: roles/openshift_control_plane/tasks/ensure_nodes_matching_selector.yml
    cause: no-infra-node
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: missing-node-role
    line: 8
    message: no schedulable node has node-role.kubernetes.io/infra=true, so the router, the registry, cluster monitoring and the Ansible service broker cannot run
    remedy: Set openshift_node_group_name=node-config-infra for a node that is no master, or node-config-all-in-one for a master that is to run everything.
    severity: error
    stopsAt: node-selection
    symptom: The task says that no schedulable node matches the selector.
    task: Ensure that Cluster Monitoring Operator has nodes to run on
    why: No node is in a group with the infra role.
  - alsoAt:
      - console
      - service-catalog
      - template-broker
    at: roles/openshift_web_console/tasks/start.yml
    cause: no-master-node
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: missing-node-role
    line: 8
    message: no schedulable node has node-role.kubernetes.io/master=true, so the registry console, the web console, the cluster console, the service catalogue and the template service broker cannot run
    remedy: Set openshift_node_group_name=node-config-master for each master, or node-config-all-in-one for a master that is to run everything.
    severity: error
    stopsAt: web-console
    symptom: The task retries for minutes, and then reports that the console has failed to install.
    task: Verify that the console is running
    why: No node is in a group with the master role.
  - alsoAt:
      - monitoring
    at: roles/openshift_control_plane/tasks/ensure_nodes_matching_selector.yml
    cause: unschedulable
    file: hosts
    host: i.example.com
    hosts:
      - i.example.com
    id: missing-node-role
    line: 16
    message: no schedulable node has node-role.kubernetes.io/infra=true, so the router, the registry, cluster monitoring and the Ansible service broker cannot run
    remedy: Set openshift_schedulable=true for i.example.com.
    severity: error
    stopsAt: node-selection
    symptom: The task says that no schedulable node matches the selector.
    task: Ensure that Cluster Monitoring Operator has nodes to run on
    variable: openshift_schedulable
    why: Each node that matches has openshift_schedulable off.
  - cause: no-such-label
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: missing-node-role
    line: 9
    message: no schedulable node has type=infra, so the descheduler cannot run
    remedy: Add type=infra to the labels of a group in openshift_node_groups that a schedulable node uses, or set openshift_descheduler_cronjob_node_selector to labels that one has.
    severity: warning
    symptom: The pods stay Pending, and their events say that no node matches the node selector.
    why: A node has only the labels of its node group.
severity: error
