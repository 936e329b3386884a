claim: The labels and edits of each node group in use have the names and types that the kubelet takes.
findings:
  - alsoAt:
      - master-node
    at: roles/openshift_node_group/tasks/sync.yml
    cause: wrong-type
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-node-group
    line: 7
    message: the node group node-config-all-in-one gives kubeletArguments.max-pods a value of the wrong type
    remedy: Give kubeletArguments.max-pods a list of texts in quotes, such as ['50'].
    severity: error
    stopsAt: master-sync
    symptom: The task retries for half an hour. A second run ends with "Node start failed".
    task: Wait for sync DS to set annotations on master nodes
    variable: openshift_node_groups
    why: The installer does not check it. The node's sync pod cannot apply the group's config, and tries for ever.
  - alsoAt:
      - master-node
    at: roles/openshift_web_console/tasks/start.yml
    cause: unknown-flag
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-node-group
    line: 7
    message: the node group node-config-all-in-one gives the kubelet the flag max-pod, which it does not have
    remedy: Correct that edit, or remove it. Did you mean max-pods?
    severity: error
    stopsAt: web-console
    symptom: The task retries for minutes, and then reports that the console has failed to install.
    task: Verify that the console is running
    variable: openshift_node_groups
    why: The installer does not check it. The kubelet exits once it is restarted with the group's config.
  - cause: flag-value
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-node-group
    line: 7
    message: the node group node-config-compute gives the kubelet's image-gc-high-threshold a value that it cannot parse
    remedy: Give it a whole number with no unit.
    severity: error
    symptom: The node service cannot start with the group's config, and the node becomes NotReady.
    variable: openshift_node_groups
    why: The installer does not check it. The kubelet exits once it is restarted with the group's config.
  - cause: unknown-key
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-node-group
    line: 7
    message: the node group node-config-all-in-one edits max-pods, which a node config does not have
    remedy: Correct that edit, or remove it. Did you mean kubeletArguments.max-pods?
    severity: warning
    symptom: The nodes lack that setting.
    variable: openshift_node_groups
    why: The installer does not check it, and it has no effect.
  - at: roles/openshift_node_group/tasks/create_config.yml
    cause: malformed-edit
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-node-group
    line: 7
    message: the node group node-config-all-in-one has an edit that is not a dictionary with key and value
    remedy: "Write each as in {'key': 'kubeletArguments.max-pods', 'value': ['40']}."
    severity: error
    stopsAt: node-groups
    symptom: The module that edits them crashes.
    task: specialize the generated configs for {{ l_openshift_node_group_name }}
    variable: openshift_node_groups
    why: The installer hands the edits to its module as they are.
  - alsoAt:
      - master-node
    at: roles/openshift_node_group/tasks/sync.yml
    cause: malformed-label
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-node-group
    line: 7
    message: the node group node-config-all-in-one has the label "region:infra", which is not well formed
    remedy: Write each label as 'key=value', with only letters, digits, '-', '_' and '.' in a value of up to 63.
    severity: error
    stopsAt: master-sync
    symptom: The task retries for half an hour. A second run ends with "Node start failed".
    task: Wait for sync DS to set annotations on master nodes
    variable: openshift_node_groups
    why: The installer does not check it. The node's sync pod cannot apply the group's config, and tries for ever.
  - cause: labels-in-edits
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-node-group
    line: 7
    message: the node group node-config-all-in-one sets node-labels by an edit, which the group's own labels replace
    remedy: Move them to the group's labels.
    severity: warning
    symptom: The nodes lack that setting.
    variable: openshift_node_groups
    why: The installer does not check it, and it has no effect.
severity: error
