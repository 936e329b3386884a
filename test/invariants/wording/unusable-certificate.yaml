claim: Custom certificate files reach the masters intact, and overwrite no other files.
findings:
  - cause: same-file-name
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unusable-certificate
    line: 7
    message: /certs/site.crt is overwritten on the masters by another file of that name
    remedy: Give each file a name of its own.
    severity: warning
    symptom: Browsers get another name's certificate.
    variable: openshift_master_named_certificates
    why: The files of all named certificates are copied to one folder.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: same-file-name
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unusable-certificate
    line: 7
    message: /certs/site.crt is overwritten on the masters by another file of that name
    remedy: Give each file a name of its own.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    variable: openshift_master_named_certificates
    why: The files of all named certificates are copied to one folder.
  - cause: signer-not-bundled
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unusable-certificate
    line: 8
    message: the signer of the certificate for console.example.com is not in the CA bundle that pods get
    remedy: Unless a public CA has signed it, give its entry in openshift_master_named_certificates a cafile.
    severity: warning
    symptom: Logging in to the cluster console, Grafana or Kibana fails, as the signer is unknown.
    variable: openshift_master_named_certificates
    why: The consoles call that name when a user logs in. They trust a private CA only through the bundle.
  - at: roles/openshift_hosted/tasks/router.yml
    cause: incomplete
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unusable-certificate
    line: 7
    message: a router's certificate has no cafile
    remedy: Give all of certfile, keyfile, cafile.
    severity: error
    stopsAt: router
    symptom: The task says that the three files go together.
    task: Create OpenShift router
    variable: openshift_hosted_router_certificate
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: chain-as-ca
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unusable-certificate
    line: 7
    message: the certfile of openshift_master_ca_certificate holds 2 certificates
    remedy: Keep only the certificate that belongs to the key.
    severity: error
    stopsAt: control-plane
    symptom: The controllers keep restarting, and log that they cannot parse the CA certificate.
    task: Wait for control plane pods to appear
    variable: openshift_master_ca_certificate
    why: It becomes ca.crt, with which the controllers sign the nodes' requests. They take a file with one alone.
  - at: roles/openshift_named_certificates/tasks/main.yml
    cause: bundle-not-made
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unusable-certificate
    line: 7
    message: this build adds a named certificate's cafile to the CA bundle before it has made that bundle
    remedy: Use a later build, or install without the cafile first.
    severity: error
    stopsAt: master-certificates
    symptom: The task says that ca-bundle.crt is not found.
    task: Copy the ca-bundle.crt to temp directory
    variable: openshift_master_named_certificates
  - at: roles/openshift_hosted/tasks/secure.yml
    cause: replaces-cluster-file
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unusable-certificate
    line: 7
    message: the router's /certs/ca.crt overwrites the cluster's own /etc/origin/master/ca.crt
    remedy: Rename it, as to router-ca.crt.
    severity: error
    stopsAt: hosted
    symptom: The task says that the CA's key does not match its certificate.
    task: Generate self-signed docker-registry certificates
    variable: openshift_hosted_router_certificate
    why: A router's files are copied to the first master's folder under their own names.
severity: error
