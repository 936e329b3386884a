claim: The host of a component's route is a host name in lower case, not a URL.
findings:
  - cause: not-a-host-name
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: invalid-route-host
    line: 8
    message: openshift_metrics_hawkular_hostname is https://metrics.example.com/hawkular, which is no host name in lower case
    remedy: Give the name alone, with no scheme, port or path.
    severity: error
    symptom: The cluster rejects the route, so the component cannot be reached, and the task that makes it may fail.
    variable: openshift_metrics_hawkular_hostname
severity: error
