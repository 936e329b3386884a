claim: No two services or pods on one machine need the same port.
findings:
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: load-balancer
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: port-clash
    line: 8
    message: haproxy and the API both want port 8443
    remedy: Give [lb] a host of its own. A single master needs none.
    severity: error
    stopsAt: control-plane
    symptom: The log of the API says that the address is already in use.
    task: Wait for control plane pods to appear
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: two-services
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: port-clash
    line: 7
    message: the API and the controllers both want port 8444
    remedy: Set openshift_master_api_port and openshift_master_console_port to a free port.
    severity: error
    stopsAt: control-plane
    symptom: The log of the controllers says that the address is already in use.
    task: Wait for control plane pods to appear
    variable: openshift_master_api_port
  - cause: two-services
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: port-clash
    line: 7
    message: dnsmasq and the master's DNS both want port 53
    remedy: Set openshift_master_dns_port to a free port.
    severity: warning
    symptom: The log says that the address is already in use, and the rest goes on without that service.
    variable: openshift_master_dns_port
  - cause: router
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: port-clash
    line: 7
    message: the API has port 443 on a node where the router runs
    remedy: Change openshift_master_api_port and openshift_master_console_port, or keep the router to other nodes, as by making those the infra nodes.
    severity: error
    symptom: The router's pod cannot bind its port and never becomes ready, so no route answers.
    variable: openshift_master_api_port
    why: A router is on its node's network, and the scheduler does not know which ports the node's own services have.
  - cause: two-routers
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: port-clash
    line: 7
    message: the router and the router shard both want port 80, for 2 pods on one node
    remedy: Give each router its own nodes, or its own ports and stats_port.
    severity: error
    symptom: A router's pod stays pending, as no node has its ports free.
    variable: openshift_hosted_routers
  - cause: two-exporters
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: port-clash
    line: 7
    message: the node exporters of Prometheus and of cluster monitoring both want port 9100
    remedy: Set openshift_prometheus_node_exporter_install=false.
    severity: warning
    symptom: The pods of one of them never start, so the nodes' metrics are missing there.
    variable: openshift_hosted_prometheus_deploy
severity: error
