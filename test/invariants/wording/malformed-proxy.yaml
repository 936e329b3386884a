claim: Each proxy URL is well formed.
findings:
  - at: playbooks/openshift-checks/private/install.yml
    cause: not-a-url
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: malformed-proxy
    line: 7
    message: openshift_https_proxy does not parse as a URL
    remedy: Write it as http://HOST:PORT, with any special character in a password percent-encoded.
    severity: error
    stopsAt: health-checks
    symptom: A health check says that packages or images are not available.
    task: Run health checks (install) - EL
    variable: openshift_https_proxy
    why: The installer hands it on to the container runtime and the services unchecked.
  - cause: no-scheme
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: malformed-proxy
    line: 7
    message: openshift_http_proxy has no scheme
    remedy: Put http:// before it.
    severity: warning
    symptom: Pulls and builds cannot reach the outside.
    variable: openshift_http_proxy
    why: OpenShift's own services take it for http://, but builds inherit it too, and not every tool in them does.
  - cause: backslash
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: malformed-proxy
    line: 7
    message: openshift_http_proxy has a backslash
    remedy: Write the backslash as %5C.
    severity: warning
    symptom: The proxy refuses the login, so pulls and builds fail.
    variable: openshift_http_proxy
    why: It is written to files that a shell or systemd reads, and those drop a backslash.
  - cause: two-schemes
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: malformed-proxy
    line: 8
    message: openshift_https_proxy calls with TLS the very port that openshift_http_proxy calls without
    remedy: Write openshift_https_proxy with http:// too.
    severity: warning
    symptom: Pulls fail with a TLS error at the connection to the proxy.
    variable: openshift_https_proxy
    why: The scheme says how the proxy itself is spoken to, and not which traffic it carries. Few ports take both.
severity: error
