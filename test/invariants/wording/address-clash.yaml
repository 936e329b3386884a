claim: No two machines are reached at the same address, and no machine is listed as two nodes.
findings:
  - cause: two-machines
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: address-clash
    line: 13
    message: it has the address 10.0.0.5, which m.example.com has too (assuming that they have no further interfaces)
    remedy: Give each machine an address of its own.
    severity: warning
    symptom: Connections arrive at either machine, or at the caller itself.
  - cause: one-machine
    file: hosts
    host: b.example.com
    hosts:
      - b.example.com
    id: address-clash
    line: 15
    message: it is the same machine as the node a.example.com, since Ansible logs in to the same address
    remedy: Fix its ansible_host, or list the machine once, in a node group that has all of its roles.
    severity: warning
    symptom: The cluster has one node for the two, with the labels of only one.
severity: error
