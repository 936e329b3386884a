claim: A node's name is in lower case. Only the vsphere and openstack providers leave capitals in it.
findings:
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: capitals
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: upper-case-hostname
    line: 14
    message: the node name M.example.com has capitals, so the node cannot register and its static pods are invalid
    remedy: Change `hostname` to m.example.com.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: With this cloud provider the kubelet takes `hostname` as it is. The installer lower-cases it, and never checks it.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: capitals
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: upper-case-hostname
    line: 9
    message: the node name M.example.com has capitals, so the node cannot register and its static pods are invalid
    remedy: Change the instance's name to m.example.com.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: With this cloud provider the kubelet takes the instance's name as it is. The installer lower-cases it, and never checks it.
severity: error
