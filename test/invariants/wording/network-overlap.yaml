claim: The service and pod networks and the hosts' subnets are well formed and disjoint, and each node can get a pod subnet.
findings:
  - at: playbooks/openshift-node/private/join.yml
    cause: not-a-network
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: network-overlap
    line: 7
    message: the pod network 10.128.0.0 is not an IPv4 network
    remedy: Give osm_cluster_network_cidr an address and a prefix length, and nothing else.
    severity: error
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes for which it has found no request.
    task: Approve node certificates when bootstrapping
    variable: osm_cluster_network_cidr
    why: The installer does not check it, and writes it to the master config.
  - at: playbooks/openshift-node/private/join.yml
    cause: services-overlap-pods
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: network-overlap
    line: 7
    message: the service network 10.130.0.0/16 overlaps the pod network 10.128.0.0/14
    remedy: Choose another openshift_portal_net or osm_cluster_network_cidr.
    severity: error
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes for which it has found no request.
    task: Approve node certificates when bootstrapping
    variable: openshift_portal_net
    why: The installer does not check it, and traffic to the shared addresses goes astray.
  - at: playbooks/openshift-node/private/join.yml
    cause: host-inside-cluster-network
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: network-overlap
    line: 8
    message: the host's address 172.30.0.9 lies in the service network 172.30.0.0/16
    remedy: Set openshift_portal_net to a range that no host uses.
    severity: error
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes for which it has found no request.
    task: Approve node certificates when bootstrapping
    variable: openshift_portal_net
    why: The SDN does not start if a master's own subnet is in the way, and the controllers exit.
  - at: playbooks/openshift-node/private/join.yml
    cause: subnet-length
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: network-overlap
    line: 7
    message: the host subnet length is 9, but the pod network 10.128.0.0/24 allows only 2 to 8, so the SDN does not start
    remedy: Set osm_host_subnet_length within that, or widen osm_cluster_network_cidr.
    severity: error
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes for which it has found no request.
    task: Approve node certificates when bootstrapping
    variable: osm_cluster_network_cidr
    why: Each node gets a subnet with osm_host_subnet_length bits of the pod network. The installer does not check that they fit.
  - cause: too-few-subnets
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: network-overlap
    line: 7
    message: the pod network 10.128.0.0/23 has one subnet of 9 bits, for 2 nodes
    remedy: Widen osm_cluster_network_cidr, or lower osm_host_subnet_length.
    severity: warning
    symptom: Some nodes or addresses cannot be reached from the pods.
    variable: osm_cluster_network_cidr
    why: Each node gets a subnet with osm_host_subnet_length bits of the pod network. The installer does not check that they fit.
  - cause: too-few-subnets
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: network-overlap
    line: 7
    message: the pod network 10.128.0.0/14 has 2 subnets of 17 bits, for 3 nodes
    remedy: Widen osm_cluster_network_cidr, or lower osm_host_subnet_length.
    severity: warning
    symptom: Some nodes or addresses cannot be reached from the pods.
    variable: osm_host_subnet_length
    why: Each node gets a subnet with osm_host_subnet_length bits of the pod network. The installer does not check that they fit.
  - at: playbooks/openshift-node/private/join.yml
    cause: covers-local-subnet
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: network-overlap
    line: 8
    message: the pod network 10.128.0.0/14 overlaps 10.0.0.0/8 on eth1
    remedy: Choose another osm_cluster_network_cidr.
    severity: error
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes for which it has found no request.
    task: Approve node certificates when bootstrapping
    variable: osm_cluster_network_cidr
    why: The SDN does not start if a master's own subnet is in the way, and the controllers exit.
  - at: playbooks/openshift-node/private/join.yml
    cause: covers-docker-bridge
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: network-overlap
    line: 7
    message: the pod network 172.16.0.0/14 overlaps Docker's bridge (assuming that the bridge has its usual 172.17.0.0/16)
    remedy: Choose another osm_cluster_network_cidr, or move the bridge with --bip in openshift_docker_options.
    severity: warning
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes for which it has found no request.
    task: Approve node certificates when bootstrapping
    variable: osm_cluster_network_cidr
    why: The SDN does not start if a master's own subnet is in the way, and the controllers exit.
  - cause: covers-local-subnet
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: network-overlap
    line: 13
    message: the service network 172.30.0.0/16 overlaps 172.30.4.0/24 on eth1
    remedy: Choose another openshift_portal_net.
    severity: error
    symptom: Some nodes or addresses cannot be reached from the pods.
    variable: openshift_portal_net
    why: The installer does not check it, and traffic to the shared addresses goes astray.
  - cause: covers-server
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: network-overlap
    line: 9
    message: the proxy 10.129.0.8 lies in the pod network 10.128.0.0/14
    remedy: Choose another osm_cluster_network_cidr.
    severity: error
    symptom: The nodes lose the proxy as soon as they have joined, so pulls fail from then on.
    variable: osm_cluster_network_cidr
    why: Once the SDN runs, the node routes that whole network into the cluster.
severity: error
