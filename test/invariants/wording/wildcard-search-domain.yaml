claim: No wildcard DNS record matches the names that pods look up under their search domains.
findings:
  - at: roles/openshift_service_catalog/tasks/start.yml
    cause: captures-etcd
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: wildcard-search-domain
    line: 8
    message: in a pod m.example.com resolves through *.example.com to 10.0.0.6, so the service catalogue does not reach etcd
    remedy: Move the wildcard record to a subdomain, such as *.apps.example.com, or take example.com out of the hosts' search list.
    severity: error
    stopsAt: service-catalog
    symptom: The catalogue's API server never becomes healthy, and the run reports that it has failed to install.
    task: Wait for API Server rollout success
    why: Pods get their node's search domains, and try any name with fewer than five dots under each before they try it as it is.
  - cause: captures-outside-names
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
      - n.example.com
    id: wildcard-search-domain
    line: 8
    message: in a pod outside names, and those that end in cluster.local, resolve through *.example.com to 10.0.0.5
    remedy: Move the wildcard record to a subdomain, such as *.apps.example.com, or take example.com out of the hosts' search list.
    severity: warning
    symptom: Builds and other pods reach the wrong host, and report a certificate that is for another name.
    why: Pods get their node's search domains, and try any name with fewer than five dots under each before they try it as it is.
  - cause: routes-in-search-domain
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: wildcard-search-domain
    line: 7
    message: the routes' domain example.com is a search domain, so in a pod its wildcard record answers for outside names (assuming that the hosts search their own domain)
    remedy: Give the routes a domain of their own, such as apps.example.com, and move the wildcard record there.
    severity: warning
    symptom: Builds and other pods reach the wrong host, and report a certificate that is for another name.
    variable: openshift_master_default_subdomain
    why: Pods get their node's search domains, and try any name with fewer than five dots under each before they try it as it is.
severity: error
