claim: With a proxy, `no_proxy` covers the cluster's own names and addresses.
findings:
  - cause: not-listed
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: no-proxy-gap
    line: 7
    message: no_proxy misses n1.example.com, n2.example.com, n3.example.com and 2 more, so that traffic goes through the proxy
    remedy: Add them, or their domain, to openshift_no_proxy.
    severity: warning
    symptom: Calls inside the cluster go to the proxy, and time out or are forbidden there.
    variable: openshift_http_proxy
  - cause: not-listed
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: no-proxy-gap
    line: 9
    message: no_proxy misses n.example.com, 10.0.0.5, so that traffic goes through the proxy
    remedy: Add them, or their domain, to openshift_no_proxy.
    severity: warning
    symptom: Calls inside the cluster go to the proxy, and time out or are forbidden there.
    variable: openshift_no_proxy
    why: "OpenShift's services know no * in the list: .example.com covers a domain."
severity: warning
