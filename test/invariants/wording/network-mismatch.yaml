claim: All masters have the same service and pod networks.
findings:
  - cause: masters-differ
    file: hosts
    host: m2.example.com
    hosts:
      - m2.example.com
    id: network-mismatch
    line: 15
    message: its service network is 172.24.0.0/16, but that of m.example.com is 172.30.0.0/16
    remedy: Set openshift_portal_net once, for all hosts, and fix any master config that is there already.
    severity: error
    symptom: Services get addresses that the nodes do not route, or the controllers exit when that master leads them.
    variable: openshift_portal_net
    why: Each master's config is made from that host's own variables and stored facts.
severity: error
