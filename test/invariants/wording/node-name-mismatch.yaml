claim: The name by which the installer waits for, approves and drains a node is the name that the kubelet uses.
findings:
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: fqdn-names-pod
    evidence:
      awaited pod: master-api-m.example.com
      hostname: m
      hostname -f: m.example.com
      pod that exists: master-api-m
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the installer waits for master-api-m.example.com, but the pod is master-api-m, so the install times out
    remedy: Make `hostname` print m.example.com (hostnamectl set-hostname), or use a build that waits for the kubelet's own name.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: The kubelet goes by `hostname`. The installer goes by `hostname -f` until it has stored that the node is bootstrapped, which this build does only later.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: fqdn-names-pod
    evidence:
      awaited pod: master-api-m.example.com
      hostname: m
      hostname -f: m.example.com
      pod that exists: master-api-m
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the installer waits for master-api-m.example.com, but the pod is master-api-m, so the install times out (assuming that `hostname -f` prints m.example.com)
    remedy: Make `hostname` print m.example.com (hostnamectl set-hostname), or use a build that waits for the kubelet's own name.
    severity: warning
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: The kubelet goes by `hostname`. The installer goes by `hostname -f` until it has stored that the node is bootstrapped, which this build does only later.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: metadata-names-pod
    evidence:
      awaited pod: master-api-vm.example.com
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the installer waits for master-api-vm.example.com, but the pod is master-api-m.example.com, so the install times out
    remedy: Make `hostname` print vm.example.com (hostnamectl set-hostname), or use a build that waits for the kubelet's own name.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: The kubelet goes by `hostname`, but the installer takes a name from the openstack metadata, although no cloud provider is configured.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: metadata-names-pod
    evidence:
      awaited pod: master-api-vm.example.com
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 14
    message: the installer waits for master-api-vm.example.com, but the pod is master-api-m.example.com, so the install times out
    remedy: Make `hostname` print vm.example.com (hostnamectl set-hostname), or use a build that waits for the kubelet's own name.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: The kubelet goes by `hostname`, but the installer takes a name from the openstack metadata.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: gce-shortens-name
    evidence:
      awaited pod: master-api-m
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 9
    message: the installer waits for master-api-m, but the pod is master-api-m.example.com, so the install times out
    remedy: Make `hostname` print m (hostnamectl set-hostname).
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: The kubelet goes by `hostname`, but with the gce provider the installer takes the first label of the instance's name.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: variable-names-pod
    evidence:
      awaited pod: master-api-alias.example.com
      hostname: m.example.com
      hostname -f: (fails)
      pod that exists: master-api-m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 7
    message: the installer waits for master-api-alias.example.com, but the pod is master-api-m.example.com, so the install times out
    remedy: Remove openshift_kubelet_name_override.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    variable: openshift_kubelet_name_override
    why: The kubelet goes by `hostname`, but the installer goes by openshift_kubelet_name_override.
  - at: playbooks/openshift-node/private/join.yml
    cause: variable-names-pod
    evidence:
      hostname: n.example.com
      hostname -f: n.example.com
      installer's name: alias.example.com
      kubelet's name: n.example.com
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: node-name-mismatch
    line: 13
    message: the installer approves the certificate requests of alias.example.com, but the kubelet asks as n.example.com (assuming that the host calls itself by its inventory name)
    remedy: Remove openshift_kubelet_name_override.
    severity: warning
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes for which it has found no request.
    task: Approve node certificates when bootstrapping
    variable: openshift_kubelet_name_override
    why: The kubelet goes by `hostname`, but the installer goes by openshift_kubelet_name_override.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: variable-names-pod
    evidence:
      awaited pod: master-api-alias.example.com
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 7
    message: the installer waits for master-api-alias.example.com, but the pod is master-api-m.example.com, so the install times out (assuming that its node config has no nodeName)
    remedy: Remove openshift_kubelet_name_override.
    severity: warning
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    variable: openshift_kubelet_name_override
    why: The kubelet goes by `hostname`, but the installer goes by openshift_kubelet_name_override.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: variable-names-pod
    evidence:
      awaited pod: master-api-alias.example.com
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-vm
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the installer waits for master-api-alias.example.com, but the pod is master-api-vm, so the install times out
    remedy: Remove openshift_kubelet_name_override, and make `hostname` print vm.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    variable: openshift_kubelet_name_override
    why: The kubelet goes by the instance's name, but the installer goes by openshift_kubelet_name_override.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: stored-name
    evidence:
      awaited pod: master-api-old
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the installer waits for master-api-old, but the pod is master-api-m.example.com, so the install times out
    remedy: Remove that name from /etc/ansible/facts.d/openshift.fact.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: The kubelet goes by `hostname`, but the installer goes by what an earlier run stored.
  - at: playbooks/common/openshift-cluster/upgrades/upgrade_nodes.yml
    cause: config-names-node
    evidence:
      hostname: n.example.com
      hostname -f: n.example.com
      installer's name: n.example.com
      kubelet's name: alias.example.com
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: node-name-mismatch
    line: 13
    message: the upgrade drains the node n.example.com, but it is called alias.example.com
    remedy: Set openshift_kubelet_name_override=alias.example.com for the host.
    severity: error
    stopsAt: drain
    symptom: The cluster says that there is no such node.
    task: Mark node unschedulable
    why: The kubelet goes by the nodeName in its config, which the installer does not read.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: cloud-names-node
    evidence:
      awaited pod: master-api-a.example.com
      hostname: a.example.com
      hostname -f: a.example.com
      pod that exists: master-api-ip-10-0-0-5.<region>.compute.internal
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 10
    message: the installer waits for master-api-a.example.com, but the pod is master-api-ip-10-0-0-5.<region>.compute.internal, so the install times out (assuming that the host calls itself by a.example.com)
    remedy: Make `hostname` and `hostname -f` print ip-10-0-0-5.<region>.compute.internal.
    severity: warning
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: The kubelet goes by the instance's private DNS name, which the installer does not ask for.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: cloud-names-node
    evidence:
      awaited pod: master-api-m.example.com
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-vm
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 9
    message: the installer waits for master-api-m.example.com, but the pod is master-api-vm, so the install times out
    remedy: Make `hostname` and `hostname -f` print vm.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: The kubelet goes by the instance's name, which the installer does not ask for.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: cloud-names-node
    evidence:
      awaited pod: master-api-vm.example.com
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-vm
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 9
    message: the installer waits for master-api-vm.example.com, but the pod is master-api-vm, so the install times out
    remedy: Use a build that goes by `hostname`, and make that print vm; `factsim bisect` finds the first.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: The kubelet goes by the instance's name, but the installer takes the hostname in the metadata, which may have another domain.
  - cause: override-file-renames-node
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the node joins as m.example.com, but its kubelet then restarts as alias.example.com
    remedy: Delete that file, or put m.example.com in it.
    severity: warning
    symptom: The node shows twice in `oc get nodes`, and its old entry stays NotReady.
    why: The sync daemon set replaces the node's config by its group's, with the nodeName in /etc/sysconfig/KUBELET_HOSTNAME_OVERRIDE.
  - at: playbooks/openshift-node/private/join.yml
    cause: sync-drops-name
    evidence:
      hostname: m
      hostname -f: m.example.com
      installer's name: m.example.com
      kubelet's name: m
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the installer approves the certificate requests of m.example.com, but the kubelet asks as m
    remedy: Make `hostname` print m.example.com (hostnamectl set-hostname).
    severity: error
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes for which it has found no request.
    task: Approve node certificates when bootstrapping
    why: The sync daemon set replaces the node's config by its group's, which has no nodeName.
  - at: playbooks/openshift-node/private/join.yml
    cause: sync-drops-name
    evidence:
      hostname: m
      hostname -f: m.example.com
      installer's name: m.example.com
      kubelet's name: m
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 12
    message: the installer approves the certificate requests of m.example.com, but the kubelet asks as m
    remedy: Make `hostname` print m.example.com (hostnamectl set-hostname), or put that name in /etc/sysconfig/KUBELET_HOSTNAME_OVERRIDE.
    severity: error
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes for which it has found no request.
    task: Approve node certificates when bootstrapping
    why: The sync daemon set replaces the node's config by its group's, which has no nodeName.
  - at: roles/openshift_manage_node/tasks/main.yml
    cause: unexplained
    evidence:
      hostname: m.example.com
      hostname -f: m.example.com
      installer's name: other
      kubelet's name: m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the installer looks for the node other, but it is called m.example.com
    remedy: Follow the value with `factsim explain`, and look at what this installer does differently.
    severity: error
    stopsAt: registration
    symptom: The task retries for minutes, and does not find the node.
    task: Wait for Node Registration
    why: No mechanism that factsim knows accounts for it.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: unexplained
    evidence:
      awaited pod: master-api-other
      hostname: m.example.com
      hostname -f: m.example.com
      pod that exists: master-api-m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-name-mismatch
    line: 8
    message: the installer waits for master-api-other, but the pod is master-api-m.example.com, so the install times out
    remedy: Follow the value with `factsim explain`, and look at what this installer does differently.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: No mechanism that factsim knows accounts for it.
severity: error
