claim: No named certificate covers an internal name of the API, unless the cluster trusts its CA.
findings:
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: listed
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: internal-name-shadowed
    line: 7
    message: the API shows a named certificate for its internal name m.example.com
    remedy: Set openshift_master_cluster_public_hostname to another name and list only that under names, or give the certificate's CA under cafile.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and `oc` says that the certificate is signed by an unknown authority.
    task: Wait for control plane pods to appear
    variable: openshift_master_named_certificates
    why: The kubelets, the controllers and the installer's own `oc` call that name, and trust only the cluster's CA.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: listed
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: internal-name-shadowed
    line: 9
    message: the API shows a named certificate for its internal name api.example.com
    remedy: Give openshift_master_cluster_hostname a name of its own, which the certificate does not list, or give the certificate's CA under cafile.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and `oc` says that the certificate is signed by an unknown authority.
    task: Wait for control plane pods to appear
    variable: openshift_master_named_certificates
    why: The kubelets, the controllers and the installer's own `oc` call that name, and trust only the cluster's CA.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: wildcard
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: internal-name-shadowed
    line: 8
    message: the API shows a named certificate for its internal name m.example.com, which *.example.com covers
    remedy: List under names only the public name, which must differ from m.example.com, or give the certificate's CA under cafile.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and `oc` says that the certificate is signed by an unknown authority.
    task: Wait for control plane pods to appear
    variable: openshift_master_named_certificates
    why: The kubelets, the controllers and the installer's own `oc` call that name, and trust only the cluster's CA.
severity: error
