claim: The other nodes can reach each master at the address that it advertises for the `kubernetes` service.
findings:
  - cause: service-endpoint
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: shared-master-address
    line: 9
    message: the kubernetes service leads to 10.0.2.15, which other nodes have too
    remedy: Put the default route of each host on the interface by which the others reach it.
    severity: warning
    symptom: Pods on the other nodes, such as deployers, find the connection to the `kubernetes` service refused.
    why: Its endpoint is the master's masterIP, which is the address of the default route unless the build is told another.
severity: warning
