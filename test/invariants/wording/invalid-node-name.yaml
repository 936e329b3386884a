claim: Node names are valid, fit the hostname label, are unique, and are not `localhost` in a cluster of several.
findings:
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: label-too-long
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-node-name
    line: 9
    message: the hostname aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa is over 63 characters, too long for the node's label
    remedy: Give the machine a DNS name of its own, of at most 63 characters (hostnamectl set-hostname).
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: The installer never checks the name under which the kubelet registers.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: not-a-dns-name
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-node-name
    line: 8
    message: the node name m_1 is not a valid DNS name
    remedy: Give the machine a DNS name of its own, of at most 63 characters (hostnamectl set-hostname).
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: The installer never checks the name under which the kubelet registers.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: not-a-dns-name
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-node-name
    line: 9
    message: the node name my master is not a valid DNS name
    remedy: Give the instance a DNS name of its own.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: The installer never checks the name under which the kubelet registers.
  - at: playbooks/openshift-node/private/join.yml
    cause: localhost
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: invalid-node-name
    line: 13
    message: the node name localhost means another machine on every host
    remedy: Give the machine a DNS name of its own, of at most 63 characters (hostnamectl set-hostname).
    severity: error
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes for which it has found no request.
    task: Approve node certificates when bootstrapping
    why: The installer never checks the name under which the kubelet registers.
  - alsoAt:
      - control-plane
    cause: duplicate
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: invalid-node-name
    line: 13
    message: the node name m.example.com is also that of m.example.com
    remedy: Give the machine a DNS name of its own, of at most 63 characters (hostnamectl set-hostname).
    severity: error
    symptom: A node is missing from `oc get nodes`.
    why: The installer never checks the name under which the kubelet registers.
severity: error
