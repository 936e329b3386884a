claim: Each entry that the installer writes to the htpasswd file is a hash that OpenShift can check.
findings:
  - cause: plain-text
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unhashed-password
    line: 8
    message: openshift_master_htpasswd_users gives one user a password that is not hashed
    remedy: Use the hash that `htpasswd -nB USER` prints.
    severity: warning
    symptom: The cluster comes up, but those users cannot log in.
    variable: openshift_master_htpasswd_users
    why: The installer writes each entry as it is, and OpenShift accepts only MD5, bcrypt and SHA-1 as htpasswd makes them.
  - cause: other-hash
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unhashed-password
    line: 8
    message: openshift_master_htpasswd_users gives one user a hash that OpenShift cannot check
    remedy: Use the hash that `htpasswd -nB USER` prints.
    severity: warning
    symptom: The cluster comes up, but those users cannot log in.
    variable: openshift_master_htpasswd_users
    why: The installer writes each entry as it is, and OpenShift accepts only MD5, bcrypt and SHA-1 as htpasswd makes them.
severity: warning
