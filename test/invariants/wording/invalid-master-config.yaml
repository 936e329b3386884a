claim: The master config and master.env can be read, and the API accepts what they say.
findings:
  - at: roles/openshift_control_plane/tasks/static.yml
    cause: not-yaml
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-master-config
    line: 7
    message: osm_project_request_message leaves the master config unreadable as YAML
    remedy: Write it without quotes, backslashes and other signs that mean something in YAML.
    severity: error
    stopsAt: master-config
    symptom: The task cannot load master-config.yaml as YAML.
    task: Enable bootstrapping in the master config
    variable: osm_project_request_message
    why: The template puts it in as it is.
  - at: roles/openshift_control_plane/tasks/static.yml
    cause: unexplained
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-master-config
    line: 9
    message: the master config is not valid YAML
    remedy: Follow the value with `factsim explain`, and look at what this installer does differently.
    severity: error
    stopsAt: master-config
    symptom: The task cannot load master-config.yaml as YAML.
    task: Enable bootstrapping in the master config
    why: No mechanism that factsim knows accounts for it.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: identity-provider
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-master-config
    line: 7
    message: the provider corp has only one of bindDN and bindPassword, so the API does not start
    remedy: Give both, or neither for an anonymous search.
    severity: error
    stopsAt: control-plane
    symptom: The control plane does not come up, and the API's log says that it cannot load or accept its config.
    task: Wait for control plane pods to appear
    variable: openshift_master_identity_providers
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: htpasswd-without-file
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-master-config
    line: 7
    message: the installer writes an htpasswd provider without the key file, so the API does not start
    remedy: Use a later build.
    severity: error
    stopsAt: control-plane
    symptom: The control plane does not come up, and the API's log says that it cannot load or accept its config.
    task: Verify that the control plane is running
    variable: openshift_master_identity_providers
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: audit
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-master-config
    line: 7
    message: openshift_master_audit_config has a value for enabled that is not True or False, so the API does not start
    remedy: Write enabled as True or False, without quotes.
    severity: error
    stopsAt: control-plane
    symptom: The control plane does not come up, and the API's log says that it cannot load or accept its config.
    task: Wait for control plane pods to appear
    variable: openshift_master_audit_config
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: options
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-master-config
    line: 7
    message: osm_api_server_args has a value for max-requests-inflight that is not a list of texts, so the API does not start
    remedy: Write max-requests-inflight as a list of texts, in quotes.
    severity: error
    stopsAt: control-plane
    symptom: The control plane does not come up, and the API's log says that it cannot load or accept its config.
    task: Wait for control plane pods to appear
    variable: osm_api_server_args
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: admission
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-master-config
    line: 7
    message: openshift_master_admission_plugin_config has a plugin PodPreset without exactly one of configuration and location, so the API does not start
    remedy: 'Write it as {"PodPreset": {"configuration": {"apiVersion": "v1", "kind": KIND, ...}}}.'
    severity: error
    stopsAt: control-plane
    symptom: The control plane does not come up, and the API's log says that it cannot load or accept its config.
    task: Wait for control plane pods to appear
    variable: openshift_master_admission_plugin_config
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: image-policy
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-master-config
    line: 7
    message: openshift_master_image_policy_config has a value for disableScheduledImport that is not True or False, so the API does not start
    remedy: Write disableScheduledImport as True or False, without quotes.
    severity: error
    stopsAt: control-plane
    symptom: The control plane does not come up, and the API's log says that it cannot load or accept its config.
    task: Wait for control plane pods to appear
    variable: openshift_master_image_policy_config
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: value
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-master-config
    line: 7
    message: openshift_master_default_subdomain does not have the form of its field, so the API does not start
    remedy: Write it as a domain in lower case, such as apps.example.com.
    severity: error
    stopsAt: control-plane
    symptom: The control plane does not come up, and the API's log says that it cannot load or accept its config.
    task: Wait for control plane pods to appear
    variable: openshift_master_default_subdomain
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: outside-network
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-master-config
    line: 7
    message: openshift_master_ingress_ip_network_cidr has a network that overlaps the cluster's 172.30.0.0/16, so the API does not start
    remedy: Choose a range outside it.
    severity: error
    stopsAt: control-plane
    symptom: The control plane does not come up, and the API's log says that it cannot load or accept its config.
    task: Wait for control plane pods to appear
    variable: openshift_master_ingress_ip_network_cidr
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: certificate-name
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-master-config
    line: 7
    message: openshift_master_named_certificates has the name "Console.example.com", so the API does not start
    remedy: List host names in lower case under names, with no scheme or port.
    severity: error
    stopsAt: control-plane
    symptom: The control plane does not come up, and the API's log says that it cannot load or accept its config.
    task: Wait for control plane pods to appear
    variable: openshift_master_named_certificates
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: shell-syntax
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-master-config
    line: 7
    message: openshift_no_proxy has a space or another sign on which the shell that starts the API fails
    remedy: Put nothing but commas between the entries.
    severity: error
    stopsAt: control-plane
    symptom: The control plane does not come up, and the API's log has only a shell's complaint about master.env.
    task: Wait for control plane pods to appear
    variable: openshift_no_proxy
    why: The installer writes it to master.env without quotes.
severity: error
