claim: If the installer makes the masters bypass the proxy for the API, the nodes bypass it too.
findings:
  - cause: not-listed
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
      - n.example.com
    id: nodes-call-proxy
    line: 7
    message: no_proxy misses api.example.com, so that traffic goes through the proxy
    remedy: Add them, or their domain, to openshift_no_proxy.
    severity: warning
    symptom: The nodes call the API through the proxy, and join only if that can reach it.
    variable: openshift_http_proxy
    why: The installer adds that name to the list of the control plane only.
severity: warning
