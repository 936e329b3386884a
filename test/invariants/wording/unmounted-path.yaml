claim: Every path in the master config lies in a folder that the API's pod mounts.
findings:
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: unreadable-file
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unmounted-path
    line: 7
    message: the template of the login page is /root/login.html, which the API's pod cannot see
    remedy: Give it a path below /etc/origin/master/, and put it there on each master.
    severity: error
    stopsAt: control-plane
    symptom: The control plane does not come up, and the API's log says that it cannot read /root/login.html.
    task: Wait for control plane pods to appear
    variable: openshift_master_oauth_template
    why: Of the master's folders, the pod has only /etc/origin/master/, /etc/origin/cloudprovider/, /var/lib/origin/, /etc/pki/.
  - cause: audit-log
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unmounted-path
    line: 7
    message: the audit log is /var/log/audit.log, which the API's pod cannot see
    remedy: Give it a path below /var/log/origin/.
    severity: warning
    symptom: The audit log is not on the master. It is written inside the container, and lost with it.
    variable: openshift_master_audit_config
    why: Of the master's folders, the pod has only /etc/origin/master/, /etc/origin/cloudprovider/, /var/lib/origin/, /etc/pki/, /var/log/origin/.
severity: error
