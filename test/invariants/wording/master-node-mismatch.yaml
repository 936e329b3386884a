claim: Every master is a node, and the masters and no other nodes have the master label.
findings:
  - alsoAt:
      - master-node
    at: roles/openshift_node_group/tasks/bootstrap_config.yml
    cause: not-in-nodes
    file: hosts
    host: m2.example.com
    hosts:
      - m2.example.com
    id: master-node-mismatch
    line: 15
    message: a master is not in the nodes group, so it gets no kubelet to run the control plane
    remedy: Add it to [nodes], with openshift_node_group_name set to a group that has the master label.
    severity: error
    stopsAt: master-sysconfig
    symptom: The task says that the node service's file in /etc/sysconfig does not exist.
    task: Update the sysconfig to group "{{ openshift_node_group_name }}"
    why: The API server and the controllers are static pods, and only the hosts of [nodes] get the node packages.
  - at: roles/openshift_node_group/tasks/bootstrap_config.yml
    cause: new-nodes-only
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: master-node-mismatch
    line: 8
    message: "[new_nodes] has hosts, so the install sets up only those as nodes, and not this master"
    remedy: Move its hosts to [nodes] for the install.
    severity: error
    stopsAt: master-sysconfig
    symptom: The task says that the node service's file in /etc/sysconfig does not exist.
    task: Update the sysconfig to group "{{ openshift_node_group_name }}"
    why: That group is for a scale-up. While it has hosts, it takes the place of [nodes].
  - cause: master-without-label
    file: hosts
    host: m2.example.com
    hosts:
      - m2.example.com
    id: master-node-mismatch
    line: 17
    message: a master's node group lacks node-role.kubernetes.io/master=true
    remedy: Set its openshift_node_group_name to a group that has the label.
    severity: warning
    symptom: Pods that are meant for the masters run on other hosts, or on too few.
    variable: openshift_node_group_name
    why: The consoles and the service catalogue find the masters by that label.
  - at: roles/openshift_service_catalog/tasks/start.yml
    cause: label-without-master
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: master-node-mismatch
    line: 14
    message: a node that is no master has node-role.kubernetes.io/master=true
    remedy: Set its openshift_node_group_name to a group without that label.
    severity: error
    stopsAt: service-catalog
    symptom: The catalogue's API server never becomes healthy, and the run reports that it has failed to install.
    task: Wait for API Server rollout success
    variable: openshift_node_group_name
    why: Pods that are meant for masters run there too. The service catalogue's API server needs a master's files.
severity: error
