claim: The masters can reach each node by its hostname, and the other nodes can reach it at its node address.
findings:
  - at: playbooks/openshift-node/private/join.yml
    cause: no-record
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: kubelet-unreachable
    line: 13
    message: the API on m.example.com calls the kubelet at n.example.com:10250, but the name does not resolve there
    remedy: Have n.example.com resolve to the address by which the masters reach n.example.com on every host, by DNS or /etc/hosts.
    severity: error
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes that are not ready or have no request.
    task: Approve node certificates when bootstrapping
    why: The API calls each kubelet by its hostname, for logs, `oc exec` and health checks.
  - cause: no-record
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: kubelet-unreachable
    line: 13
    message: the API on m.example.com calls the kubelet at n.example.com:10250, but the name does not resolve there
    remedy: Have n.example.com resolve to the address by which the masters reach n.example.com on every host, by DNS or /etc/hosts.
    severity: error
    symptom: "`oc logs` and `oc exec` fail for the pods of that node, and so do builds."
    why: The API calls each kubelet by its hostname, for logs, `oc exec` and health checks.
  - at: playbooks/openshift-node/private/join.yml
    cause: loopback
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: kubelet-unreachable
    line: 13
    message: the API on m.example.com calls the kubelet at n.example.com:10250, but the name resolves there to 127.0.0.1, the caller's own loopback address
    remedy: Take n.example.com off the loopback line of /etc/hosts, and have it resolve to the address by which the masters reach n.example.com.
    severity: error
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes that are not ready or have no request.
    task: Approve node certificates when bootstrapping
    why: The API calls each kubelet by its hostname, for logs, `oc exec` and health checks.
  - at: playbooks/openshift-node/private/join.yml
    cause: other-host
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: kubelet-unreachable
    line: 13
    message: the API on m.example.com calls the kubelet at n.example.com:10250, but the name resolves there to 10.0.0.5, the address of m.example.com
    remedy: Have n.example.com resolve to the address by which the masters reach n.example.com on every host, by DNS or /etc/hosts.
    severity: error
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes that are not ready or have no request.
    task: Approve node certificates when bootstrapping
    why: The API calls each kubelet by its hostname, for logs, `oc exec` and health checks.
  - at: playbooks/openshift-node/private/join.yml
    cause: stray-address
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: kubelet-unreachable
    line: 13
    message: the API on m.example.com calls the kubelet at n.example.com:10250, but the name resolves there to 10.0.0.99, an address that n.example.com does not have
    remedy: Have n.example.com resolve to the address by which the masters reach n.example.com on every host, by DNS or /etc/hosts.
    severity: error
    stopsAt: approval
    symptom: The task retries for minutes, and then names the nodes that are not ready or have no request.
    task: Approve node certificates when bootstrapping
    why: The API calls each kubelet by its hostname, for logs, `oc exec` and health checks.
  - cause: shared-node-address
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: kubelet-unreachable
    line: 14
    message: the kubelet takes 10.0.2.15 for its address, which other nodes have too
    remedy: Have n.example.com resolve, on that host too, to the address by which the others reach it.
    severity: error
    symptom: Pods on different nodes cannot reach each other.
    why: A kubelet takes the local address that its name resolves to, or else that of the default route. The SDN sends the pods' traffic there.
severity: error
