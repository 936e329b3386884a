claim: This build installs the chosen network plugin on the nodes.
findings:
  - at: roles/openshift_web_console/tasks/start.yml
    cause: flannel-not-installed
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: no-pod-network
    line: 7
    message: openshift_use_flannel is on, but no play of this build puts flannel on the nodes
    remedy: Remove openshift_use_flannel and openshift_use_openshift_sdn, or choose another plugin, such as Calico.
    severity: error
    stopsAt: web-console
    symptom: The nodes stay NotReady, and the kubelet says that its CNI config is uninitialized.
    task: Verify that the console is running
    variable: openshift_use_flannel
    why: The installer still accepts the switch, and only tells etcd of the network.
severity: error
