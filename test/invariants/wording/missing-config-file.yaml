claim: Every file that the master config names is written.
findings:
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: provider-ca
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: missing-config-file
    line: 7
    message: the master config names /etc/origin/master/corp_ldap_ca.crt as the CA of the provider corp, but nothing writes that file
    remedy: Set openshift_master_ldap_ca_file to the CA's certificate on the control host, even if that is a public CA.
    severity: error
    stopsAt: control-plane
    symptom: The control plane does not come up, and the API's log says that it cannot read /etc/origin/master/corp_ldap_ca.crt.
    task: Wait for control plane pods to appear
    variable: openshift_master_identity_providers
    why: The installer names this file whatever the provider says, and writes it only if it is given a certificate.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: provider-ca
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: missing-config-file
    line: 7
    message: the master config names /etc/origin/master/corp.crt as the CA of the provider corp, but nothing writes that file
    remedy: Set openshift_master_ldap_ca_file to a copy on the control host, and name the file /etc/origin/master/corp.crt.
    severity: error
    stopsAt: control-plane
    symptom: The control plane does not come up, and the API's log says that it cannot read /etc/origin/master/corp.crt.
    task: Wait for control plane pods to appear
    variable: openshift_master_identity_providers
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: audit-policy
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: missing-config-file
    line: 7
    message: the master config names /etc/origin/master/policy.yaml as the audit policy, but nothing writes that file
    remedy: Set openshift_master_audit_policyfile to a copy on the control host, and name the file /etc/origin/master/policy.yaml.
    severity: error
    stopsAt: control-plane
    symptom: The control plane does not come up, and the API's log says that it cannot read /etc/origin/master/policy.yaml.
    task: Wait for control plane pods to appear
    variable: openshift_master_audit_config
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: audit-policy
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: missing-config-file
    line: 7
    message: the master config names /etc/origin/master/policy.yaml as the audit policy, but nothing writes that file
    remedy: Give the policy itself under policyConfiguration, in place of policyFile.
    severity: error
    stopsAt: control-plane
    symptom: The control plane does not come up, and the API's log says that it cannot read /etc/origin/master/policy.yaml.
    task: Wait for control plane pods to appear
    variable: openshift_master_audit_config
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: left-to-user
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: missing-config-file
    line: 7
    message: the master config names /etc/origin/master/login.html as the template of the login page, but nothing writes that file (assuming that nobody has put it there by hand)
    remedy: Put it on each master before the install.
    severity: warning
    stopsAt: control-plane
    symptom: The control plane does not come up, and the API's log says that it cannot read /etc/origin/master/login.html.
    task: Wait for control plane pods to appear
    variable: openshift_master_oauth_template
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: path-for-content
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: missing-config-file
    line: 8
    message: openshift_master_ldap_ca is a file's name, so that name is written in place of a certificate
    remedy: Give the name to openshift_master_ldap_ca_file, and drop openshift_master_ldap_ca.
    severity: error
    stopsAt: control-plane
    symptom: The control plane does not come up, and the API's log says that the CA file holds no certificate.
    task: Wait for control plane pods to appear
    variable: openshift_master_ldap_ca
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: cloud-config
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: missing-config-file
    line: 7
    message: the configs name /etc/origin/cloudprovider/openstack.conf, but nothing writes that file
    remedy: Set openshift_cloudprovider_openstack_auth_url, and openshift_cloudprovider_openstack_password, and openshift_cloudprovider_openstack_tenant_id or openshift_cloudprovider_openstack_tenant_name.
    severity: error
    stopsAt: master-node
    symptom: The run ends with "Node start failed".
    task: Start and enable self-hosting node
    variable: openshift_cloudprovider_kind
    why: The installer skips the file in silence unless it has all of the credentials.
severity: error
