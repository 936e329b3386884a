claim: A node's group names CRI-O just where the installer sets CRI-O up.
findings:
  - at: roles/openshift_web_console/tasks/start.yml
    cause: crio-not-installed
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: runtime-mismatch
    line: 14
    message: the config of the node group node-config-all-in-one-crio names CRI-O, which is not installed on the node
    remedy: Set openshift_use_crio=true for the host.
    severity: error
    stopsAt: web-console
    symptom: The task retries for minutes, and then reports that the console has failed to install.
    task: Verify that the console is running
    variable: openshift_node_group_name
    why: A node group only tells the kubelet which runtime to use. openshift_use_crio installs it.
  - cause: crio-unused
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: runtime-mismatch
    line: 13
    message: openshift_use_crio is on, but the node group node-config-all-in-one runs its pods on Docker
    remedy: Set openshift_node_group_name=node-config-all-in-one-crio.
    severity: warning
    symptom: The node reports Docker as its runtime, or fails to start if it has none.
    variable: openshift_node_group_name
    why: openshift_use_crio installs CRI-O. The node group's config says which runtime the kubelet uses.
  - at: roles/openshift_web_console/tasks/start.yml
    cause: crio-unused
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: runtime-mismatch
    line: 14
    message: openshift_use_crio is on, but the node group node-config-all-in-one runs its pods on Docker
    remedy: Set openshift_node_group_name=node-config-all-in-one-crio.
    severity: error
    stopsAt: web-console
    symptom: The node reports Docker as its runtime, or fails to start if it has none.
    task: Verify that the console is running
    variable: openshift_node_group_name
    why: openshift_use_crio installs CRI-O. The node group's config says which runtime the kubelet uses.
severity: error
