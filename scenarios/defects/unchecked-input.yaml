title: Input that cannot work passes every check
description: No build looks at these. Alive in the last build.
vars: { openshift_deployment_type: origin }
machines:
  master.example.com: { hostname: master.example.com, ip: 10.0.0.5 }
  node.example.com: { hostname: node.example.com, ip: 10.0.0.6 }
builds: [3.10.0-0.48.0, 3.10.150 - 3.10.183, 3.11.0-0.0.0, 3.11.154 - 3.11.1159]
sample: true
rows:
  - name: a service network that overlaps the pod network
    vars: { openshift_portal_net: 10.130.0.0/16 }
    expect: { findings: [network-overlap] }
  - name: a pod network with a comment after it
    vars: { osm_cluster_network_cidr: "10.132.0.0/14 # ours" }
    expect: { findings: [network-overlap], facts: { masterConfig.clusterNetworkCIDR: { contains: "# ours" } } }
  - name: an SDN MTU above the interface's
    vars: { openshift_node_sdn_mtu: 8951 }
    expect: { findings: [mtu-too-large] }
  - name: a pod network smaller than one node's subnet
    vars: { osm_cluster_network_cidr: 10.128.0.0/24 }
    expect: { findings: [network-overlap] }
  - name: a pod network with fewer subnets than nodes
    vars: { osm_cluster_network_cidr: 10.128.0.0/23 }
    expect: { findings: [network-overlap] }
  - name: a proxy with a mistyped scheme
    vars: { openshift_http_proxy: "http:/proxy.example.com:3128" }
    expect: { findings: [malformed-proxy] }
  - name: a node that calls itself localhost
    machines:
      node.example.com: { hostname: localhost.localdomain, fqdn: localhost }
    expect:
      findings: [invalid-node-name]
      hosts:
        node.example.com: { common.hostname: 10.0.0.6, node.nodename: localhost.localdomain }
  - name: a node with the master's name
    machines:
      node.example.com: { hostname: master.example.com }
    expect: { findings: [invalid-node-name] }
  - name: a node with an underscore in its name
    machines:
      node.example.com: { hostname: node_1.example.com }
    expect: { findings: [invalid-node-name] }
  - name: a node whose name is too long for its label
    machines:
      node.example.com: { hostname: a-node-with-a-name-that-is-one-character-too-long-01.example.com }
    expect: { findings: [invalid-node-name] }
