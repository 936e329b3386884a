claim: The MTU of the OpenShift SDN fits within the MTU of the host's interface.
findings:
  - cause: set-too-large
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: mtu-too-large
    line: 7
    message: the SDN MTU is 1500, but an interface of MTU 1500 leaves room for 1450
    remedy: Set openshift_node_sdn_mtu=1450.
    severity: error
    symptom: Small requests between pods succeed, and large ones hang, such as TLS handshakes and pushes to the registry.
    variable: openshift_node_sdn_mtu
    why: VXLAN adds 50 bytes to each packet.
  - cause: not-detected
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: mtu-too-large
    line: 9
    message: the SDN MTU is 1450, but an interface of MTU 1400 leaves room for 1350 (assuming that the interface's MTU is 1400)
    remedy: Set openshift_node_sdn_mtu=1350.
    severity: warning
    symptom: Small requests between pods succeed, and large ones hang, such as TLS handshakes and pushes to the registry.
    variable: openshift_node_sdn_mtu
    why: The installer does not find the host's interface, and so does not use its MTU.
  - cause: from-first-master
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: mtu-too-large
    line: 13
    message: the SDN MTU is 8951, but an interface of MTU 1500 leaves room for 1450
    remedy: Set openshift_node_sdn_mtu=1450 for all hosts.
    severity: error
    symptom: Small requests between pods succeed, and large ones hang, such as TLS handshakes and pushes to the registry.
    variable: openshift_node_sdn_mtu
    why: Every node group's config has the first master's SDN MTU, whatever the MTU of the node is.
  - cause: edited-too-large
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: mtu-too-large
    line: 7
    message: the SDN MTU is 8951, but an interface of MTU 1500 leaves room for 1450
    remedy: Make the node group's edit of networkConfig.mtu 1450 or less.
    severity: error
    symptom: Small requests between pods succeed, and large ones hang, such as TLS handshakes and pushes to the registry.
    variable: openshift_node_groups
    why: VXLAN adds 50 bytes to each packet.
  - cause: unexplained
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: mtu-too-large
    line: 8
    message: the SDN MTU is 1450, but an interface of MTU 1400 leaves room for 1350
    remedy: Set openshift_node_sdn_mtu=1350.
    severity: error
    symptom: Small requests between pods succeed, and large ones hang, such as TLS handshakes and pushes to the registry.
    variable: openshift_node_sdn_mtu
    why: No mechanism that factsim knows accounts for it.
severity: error
