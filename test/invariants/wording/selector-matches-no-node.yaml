claim: Each node selector that the inventory gives a component is well formed, and matches a schedulable node.
findings:
  - cause: no-such-label
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: selector-matches-no-node
    line: 7
    message: no schedulable node has region=infra, so the router cannot run
    remedy: Add region=infra to the labels of a group in openshift_node_groups that a schedulable node uses, or set openshift_hosted_router_selector to labels that one has.
    severity: error
    symptom: The pods stay Pending, and their events say that no node matches the node selector.
    variable: openshift_hosted_router_selector
    why: A node has only the labels of its node group.
  - cause: labels-ignored
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: selector-matches-no-node
    line: 7
    message: no schedulable node has region=infra, so the router cannot run
    remedy: Add region=infra to the labels of a group in openshift_node_groups that a schedulable node uses, or set openshift_hosted_router_selector to labels that one has.
    severity: error
    symptom: The pods stay Pending, and their events say that no node matches the node selector.
    variable: openshift_hosted_router_selector
    why: This build no longer applies openshift_node_labels.
  - cause: labels-in-edits
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: selector-matches-no-node
    line: 7
    message: no schedulable node has region=infra, so the router cannot run
    remedy: Add region=infra to the labels of a group in openshift_node_groups that a schedulable node uses, or set openshift_hosted_router_selector to labels that one has.
    severity: error
    symptom: The pods stay Pending, and their events say that no node matches the node selector.
    variable: openshift_hosted_router_selector
    why: A group's own labels replace those that an edit sets.
  - at: roles/openshift_console/tasks/start.yml
    cause: boolean-value
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: selector-matches-no-node
    line: 7
    message: no schedulable node has node-role.kubernetes.io/infra=True, so the cluster console cannot run
    remedy: Write the value in openshift_console_nodeselector as 'true', in lower case and in quotes.
    severity: error
    stopsAt: console
    symptom: The task retries for minutes, and then reports that the console has failed to install.
    task: Waiting for console rollout to complete
    variable: openshift_console_nodeselector
    why: A bare true is printed as True, and labels are compared as text.
  - at: roles/openshift_web_console/tasks/install.yml
    cause: malformed
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: selector-matches-no-node
    line: 7
    message: openshift_web_console_nodeselector does not give the web console its selector as a dictionary
    remedy: "Write the selector as in {'node-role.kubernetes.io/infra': 'true'}, with no quotes around it."
    severity: error
    stopsAt: web-console
    symptom: The task fails, since oc cannot read the selector.
    task: Apply the web console template file
    variable: openshift_web_console_nodeselector
    why: Some selectors are text and others are dictionaries, and the installer hands each on as it is.
  - cause: project-selector
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: selector-matches-no-node
    line: 7
    message: no schedulable node has node-role.kubernetes.io/infra=true together with node-role.kubernetes.io/compute=true, so the router and the registry cannot run
    remedy: Make openshift_additional_projects agree with openshift_hosted_router_selector, or make it empty.
    severity: error
    symptom: The pods stay Pending, and their events say that no node matches the node selector.
    variable: openshift_additional_projects
    why: The cluster adds the project's selector to each pod's own, and no node matches both.
severity: error
