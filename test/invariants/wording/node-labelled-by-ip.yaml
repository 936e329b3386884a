claim: A node's hostname label and external ID hold a name, not an IP address.
findings:
  - cause: node-ip-overrides-name
    evidence:
      externalID: 10.0.0.5
      kubernetes.io/hostname: 10.0.0.5
      nodeIP: 10.0.0.5
      nodeName: m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-labelled-by-ip
    line: 8
    message: the node m.example.com is labelled 10.0.0.5
    remedy: Use a build that writes nodeIP only if asked, or delete it from the node config and register the node again.
    severity: error
    symptom: "`oc get nodes` shows an address where a name should be."
    why: This build always writes nodeIP to the node config, and the node then takes that address for its hostname.
  - cause: node-ip-overrides-name
    evidence:
      externalID: its IP address
      kubernetes.io/hostname: its IP address
      nodeIP: its IP address
      nodeName: m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-labelled-by-ip
    line: 7
    message: the node m.example.com is labelled its IP address
    remedy: Remove openshift_set_node_ip.
    severity: error
    symptom: "`oc get nodes` shows an address where a name should be."
    variable: openshift_set_node_ip
    why: openshift_set_node_ip makes the installer write nodeIP to the node config, and the node then takes that address for its hostname.
  - cause: unexplained
    evidence:
      externalID: 10.0.0.5
      kubernetes.io/hostname: 10.0.0.5
      nodeIP: 10.0.0.5
      nodeName: m.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: node-labelled-by-ip
    line: 8
    message: the node m.example.com is labelled 10.0.0.5
    remedy: Follow the value with `factsim explain`, and look at what this installer does differently.
    severity: error
    symptom: "`oc get nodes` shows an address where a name should be."
    why: No mechanism that factsim knows accounts for it.
severity: error
