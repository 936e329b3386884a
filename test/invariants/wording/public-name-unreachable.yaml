claim: On the masters, the API's public name and the routes' names resolve to a host that serves them.
findings:
  - cause: short-public-name
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: public-name-unreachable
    line: 8
    message: browsers are sent to m, which resolves only with the right search domain
    remedy: Set openshift_master_cluster_public_hostname=m.example.com.
    severity: warning
    symptom: A browser does not find the console or an application.
    why: The public name is by default what the master calls itself, and not its name in the inventory.
  - cause: api-without-record
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: public-name-unreachable
    line: 7
    message: the API's public name api.example.com does not resolve
    remedy: Have api.example.com resolve to a master or a load balancer.
    severity: warning
    symptom: A browser does not find the console or an application.
    variable: openshift_master_cluster_public_hostname
    why: The installer neither makes nor checks DNS records. Browsers and the pods that log users in are sent to that name.
  - cause: api-elsewhere
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: public-name-unreachable
    line: 7
    message: the API's public name api.example.com leads to n.example.com, which does not serve it
    remedy: Have api.example.com resolve to a master or a load balancer.
    severity: warning
    symptom: A browser does not find the console or an application.
    variable: openshift_master_cluster_public_hostname
    why: The installer neither makes nor checks DNS records. Browsers and the pods that log users in are sent to that name.
  - cause: routes-without-record
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: public-name-unreachable
    line: 7
    message: the routes under apps.example.com do not resolve
    remedy: Have *.apps.example.com resolve to a node that runs a router, or to a load balancer that passes ports 80 and 443 on to those.
    severity: warning
    symptom: A browser does not find the console or an application.
    variable: openshift_master_default_subdomain
    why: The installer neither makes nor checks DNS records. The cluster console and each application have a route of their own.
  - cause: routes-elsewhere
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: public-name-unreachable
    line: 7
    message: the routes under apps.example.com lead to m.example.com, where no router runs
    remedy: Have *.apps.example.com resolve to a node that runs a router, or to a load balancer that passes ports 80 and 443 on to those.
    severity: warning
    symptom: A browser does not find the console or an application.
    variable: openshift_master_default_subdomain
    why: The installer neither makes nor checks DNS records. The cluster console and each application have a route of their own.
severity: warning
