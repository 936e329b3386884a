claim: The masters, the nodes and the load balancer reach the API at an address and a port on which it listens.
findings:
  - at: playbooks/openshift-node/private/join.yml
    cause: no-record
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: api-unreachable
    line: 13
    message: the hosts call the API at m.example.com:8443, but the name does not resolve there
    remedy: Have m.example.com resolve to an address of m.example.com on every host, by DNS or /etc/hosts.
    severity: error
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes for which it has found no request.
    task: Approve node certificates when bootstrapping
    why: The installer writes the name into the kubeconfigs, and never checks where it leads.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: no-record
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
      - n.example.com
    id: api-unreachable
    line: 7
    message: the hosts call the API at api.example.com:8443, but the name does not resolve there
    remedy: Have api.example.com resolve to a master or a load balancer on every host, by DNS or /etc/hosts.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    variable: openshift_master_cluster_hostname
    why: The installer writes the name into the kubeconfigs, and never checks where it leads.
  - at: playbooks/openshift-node/private/join.yml
    cause: loopback
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: api-unreachable
    line: 7
    message: the hosts call the API at localhost:8443, but the name resolves there to 127.0.0.1, the caller's own loopback address
    remedy: Have openshift_master_cluster_hostname name a master or a load balancer.
    severity: error
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes for which it has found no request.
    task: Approve node certificates when bootstrapping
    variable: openshift_master_cluster_hostname
    why: The installer writes the name into the kubeconfigs, and never checks where it leads.
  - at: playbooks/openshift-node/private/join.yml
    cause: other-host
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: api-unreachable
    line: 13
    message: the hosts call the API at m.example.com:8443, but the name resolves there to 10.0.0.6, the address of n.example.com
    remedy: Have m.example.com resolve to an address of m.example.com on every host, by DNS or /etc/hosts.
    severity: error
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes for which it has found no request.
    task: Approve node certificates when bootstrapping
    why: The installer writes the name into the kubeconfigs, and never checks where it leads.
  - at: playbooks/openshift-node/private/join.yml
    cause: stray-address
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: api-unreachable
    line: 13
    message: the hosts call the API at m.example.com:8443, but the name resolves there to 10.0.0.99, an address that m.example.com does not have
    remedy: Have m.example.com resolve to an address of m.example.com on every host, by DNS or /etc/hosts.
    severity: error
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes for which it has found no request.
    task: Approve node certificates when bootstrapping
    why: The installer writes the name into the kubeconfigs, and never checks where it leads.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: no-listener
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
      - n.example.com
    id: api-unreachable
    line: 7
    message: the hosts call the API at api.example.com:8443, but that leads to n.example.com, which is neither a master nor a load balancer
    remedy: Have api.example.com resolve to a master or a load balancer.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    variable: openshift_master_cluster_hostname
    why: The installer sets up a load balancer only on the hosts of the group lb.
  - at: playbooks/openshift-node/private/join.yml
    cause: other-interface
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: api-unreachable
    line: 7
    message: the hosts call the API at m.example.com:8443, but m.example.com listens on 127.0.0.1:8443
    remedy: Remove openshift_master_bind_addr.
    severity: error
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes for which it has found no request.
    task: Approve node certificates when bootstrapping
    variable: openshift_master_bind_addr
    why: openshift_master_bind_addr keeps the API to one address.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: other-port
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: api-unreachable
    line: 9
    message: the hosts call the API at lb.example.com:8443, but lb.example.com listens on :9000, *:443
    remedy: Set openshift_master_api_port once, for all hosts, and use that port in any URL or frontend that the inventory gives.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: Each host takes the port from its own variables, and a URL that is given whole does not follow them.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: shared-address
    file: hosts
    host: lb.example.com
    hosts:
      - lb.example.com
    id: api-unreachable
    line: 15
    message: the load balancer calls the API at 10.0.0.5:8443, but that is an address that the caller has too
    remedy: Put the default route of each host on the interface by which the others reach it.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: The load balancer calls each master at the address of that master's default route.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: foreign-address
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: api-unreachable
    line: 7
    message: the API is told to listen on 10.0.0.99, which no interface of its host has
    remedy: Remove openshift_master_bind_addr.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    variable: openshift_master_bind_addr
    why: The installer writes the address to each master as it is given.
severity: error
