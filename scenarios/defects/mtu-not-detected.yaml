title: The SDN MTU is always 1450
description: The facts module was handed too few system facts to find an interface. Fixed on both lines.
vars: { openshift_deployment_type: origin }
machine: { hostname: master.example.com, ip: 10.0.0.5, mtu: 1400 }
sample: true
only: facts
rows:
  - name: too large for a small interface
    builds: [3.10.143 - 3.10.149, 3.11.110 - 3.11.122]
    expect: { findings: [mtu-too-large], facts: { node.sdn_mtu: "1450" } }
  - name: the builds on either side
    builds: [3.10.142, 3.10.150, 3.11.109, 3.11.123]
    expect: { findings: [], facts: { node.sdn_mtu: "1350" } }
  - name: since the fix, it follows the interface
    builds: [3.10.150 - 3.10.183, 3.11.123 - 3.11.1159]
    machines:
      master.example.com: {}
      node.example.com: { hostname: node.example.com, ip: 10.0.0.6, mtu: 9001 }
    expect:
      findings: []
      facts: { node.sdn_mtu: "1350" }
      hosts: { node.example.com: { node.sdn_mtu: "8951" } }
