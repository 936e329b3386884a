claim: A node's group selects CRI-O if and only if CRI-O is set up on the node, and an upgrade restarts only runtimes that the node has.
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
  - at: roles/openshift_node/tasks/upgrade/stop_services.yml
    cause: restarts-absent-crio
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: runtime-mismatch
    line: 7
    message: the upgrade stops and starts CRI-O, which is not installed as openshift_use_crio is off
    remedy: Remove openshift_use_crio, or write False with a capital F and no quotes.
    severity: error
    stopsAt: node-service
    symptom: The task cannot find that service, and the node stays stopped.
    task: Stop crio
    variable: openshift_use_crio
    why: The install reads that switch through the bool filter. This upgrade does not, and takes any text for true.
  - at: roles/openshift_node/tasks/upgrade/stop_services.yml
    cause: restarts-absent-docker
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: runtime-mismatch
    line: 8
    message: the upgrade starts Docker, which is not installed as openshift_use_crio_only is on (assuming that no other package, such as cockpit-docker, has brought Docker along)
    remedy: Use a build that leaves Docker alone; `factsim bisect` finds the first.
    severity: warning
    stopsAt: node-service
    symptom: The task cannot find that service, and the node stays stopped.
    task: stop docker to kill static pods
    variable: openshift_use_crio_only
    why: This upgrade does not look at openshift_use_crio_only when it restarts a node's services.
severity: error
