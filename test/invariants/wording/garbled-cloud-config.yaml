claim: The credentials that the cloud provider reads from its config are the same as in the inventory.
findings:
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: unescaped
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: garbled-cloud-config
    line: 11
    message: openshift_cloudprovider_openstack_password has a sign that openstack.conf takes for a comment, a quote or an escape
    remedy: Make double quotes around it part of the value, and put a backslash before each backslash or quote in it.
    severity: error
    stopsAt: master-node
    symptom: The run ends with "Node start failed", as the kubelet cannot read that file or log in to the cloud.
    task: Start and enable self-hosting node
    variable: openshift_cloudprovider_openstack_password
    why: The installer writes it there as it is.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: unescaped
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: garbled-cloud-config
    line: 8
    message: openshift_cloudprovider_vsphere_username has a sign that vsphere.conf takes for a comment, a quote or an escape
    remedy: Put a backslash before each backslash or quote in it.
    severity: error
    stopsAt: master-node
    symptom: The run ends with "Node start failed", as the kubelet cannot read that file or log in to the cloud.
    task: Start and enable self-hosting node
    variable: openshift_cloudprovider_vsphere_username
    why: The installer writes it there as it is.
severity: error
