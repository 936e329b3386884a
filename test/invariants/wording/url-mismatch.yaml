claim: The public URLs of the API and the console have the same scheme, host and port, because one server answers both.
findings:
  - cause: console-set-apart
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: url-mismatch
    line: 7
    message: the API is at https://m.example.com:443, but the console at https://m.example.com:8443/console
    remedy: Give the console's variable the same value as the API's.
    severity: warning
    symptom: Logging in to the console leads to a page that does not load.
    variable: openshift_master_api_port
    why: The console's port, SSL switch and URL have variables of their own, which do not follow the API's.
severity: warning
