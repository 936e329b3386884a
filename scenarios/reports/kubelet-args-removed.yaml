title: An inventory with openshift_node_kubelet_args is refused from one build to the next
link: https://github.com/openshift/openshift-ansible/issues/11069
vars:
  openshift_deployment_type: origin
  openshift_node_kubelet_args: { max-pods: ["40"] }
machine: { hostname: master.example.com, ip: 192.0.2.10 }
rows:
  - name: the check for removed variables has been mended
    builds: [3.11.74, 3.11.1159]
    expect: { failure: removed-variable }
  - name: the build before lets the variable through, and does nothing with it
    builds: 3.11.73
    expect: { findings: [dead-variable] }
  - name: deleting it is the cure
    builds: 3.11.74
    unset: [openshift_node_kubelet_args]
    expect: { findings: [] }
