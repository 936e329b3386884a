claim: Each static pod that the installer writes or waits for can run.
findings:
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: no-kubelet
    file: hosts
    host: etcd.example.com
    hosts:
      - etcd.example.com
    id: static-pod-missing
    line: 10
    message: etcd is set up as a static pod on a host that is no node, so nothing starts it
    remedy: Put etcd on the masters, or use a later build; `factsim bisect` finds the first.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Verify that the control plane is running
    why: Only a kubelet runs static pods, and a host that has etcd alone gets none.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: never-written
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: static-pod-missing
    line: 8
    message: the installer waits until a static pod named after omit is ready, but it writes no such pod
    remedy: Put etcd on the masters, or use a later build; `factsim bisect` finds the first.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: Ansible's omit drops a module's argument, but in a loop's list it stays as a placeholder.
severity: error
