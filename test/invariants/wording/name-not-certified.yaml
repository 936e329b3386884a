claim: The certificates of etcd and the API contain every name by which clients connect to them.
findings:
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: etcd-name
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: name-not-certified
    line: 7
    message: the masters call etcd as m.example.com, but its certificate is for etcd.example.com
    remedy: Set etcd_hostname to m.example.com.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and the logs say that a certificate is valid for other names.
    task: Wait for control plane pods to appear
    variable: etcd_hostname
    why: etcd_hostname names the member and its certificate, while the masters go by the host's own name.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: api-name
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: name-not-certified
    line: 7
    message: the hosts call the API as api.example.com, which is not in the master's certificate
    remedy: Set openshift_master_cluster_hostname to api.example.com.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and the logs say that a certificate is valid for other names.
    task: Wait for control plane pods to appear
    variable: openshift_master_api_url
    why: The certificate has the host's names and the cluster hostnames, but not the name in openshift_master_api_url.
  - cause: public-name
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: name-not-certified
    line: 7
    message: the API's public name www.example.com is in none of its certificates
    remedy: Set openshift_master_cluster_public_hostname to www.example.com.
    severity: warning
    symptom: A client distrusts the certificate that it is shown.
    variable: openshift_master_public_api_url
    why: The certificate has the host's names and the cluster hostnames, but not the name in the public URL.
  - cause: public-name-left-out
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: name-not-certified
    line: 7
    message: no named certificate is for the API's public name m.example.com, so the cluster's own is shown
    remedy: Set openshift_master_cluster_public_hostname to a name of the certificate, and list that under names.
    severity: warning
    symptom: A client distrusts the certificate that it is shown.
    variable: openshift_master_named_certificates
    why: A named certificate is shown only for the names that are listed for it.
severity: error
