claim: The masters and the other members reach each etcd host at an address on which it listens.
findings:
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: other-interface
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: etcd-unreachable
    line: 7
    message: the API on m.example.com calls etcd at m.example.com:2379, but the name resolves there to 192.168.56.5, while m.example.com listens on 10.0.2.15:2379
    remedy: Set etcd_ip=192.168.56.5 for m.example.com.
    severity: error
    stopsAt: control-plane
    symptom: The API exits again and again, since it cannot reach etcd, and `oc` finds its port closed.
    task: Wait for control plane pods to appear
    variable: openshift_ip
    why: The masters call etcd by the name of its host, while etcd listens on one address alone. This build never reads openshift_ip, and takes that of the default route.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: other-interface
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: etcd-unreachable
    line: 8
    message: the API on m.example.com calls etcd at m.example.com:2379, but the name resolves there to 192.168.56.5, while m.example.com listens on 10.0.2.15:2379
    remedy: Set openshift_ip=192.168.56.5 for m.example.com.
    severity: error
    stopsAt: control-plane
    symptom: The API exits again and again, since it cannot reach etcd, and `oc` finds its port closed.
    task: Wait for control plane pods to appear
    why: The masters call etcd by the name of its host, while etcd listens on one address alone.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: loopback
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: etcd-unreachable
    line: 8
    message: the API on m.example.com calls etcd at m.example.com:2379, but the name resolves there to 127.0.1.1, the caller's own loopback address
    remedy: Take m.example.com off the loopback line of /etc/hosts, and have it resolve to the address on which etcd listens on m.example.com.
    severity: error
    stopsAt: control-plane
    symptom: The API exits again and again, since it cannot reach etcd, and `oc` finds its port closed.
    task: Wait for control plane pods to appear
    why: The masters call etcd by the name of its host, while etcd listens on one address alone.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: no-record
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: etcd-unreachable
    line: 8
    message: the API on m.example.com calls etcd at m.example.com:2379, but the name does not resolve there
    remedy: Have m.example.com resolve to the address on which etcd listens on m.example.com on every host, by DNS or /etc/hosts.
    severity: error
    stopsAt: control-plane
    symptom: The API exits again and again, since it cannot reach etcd, and `oc` finds its port closed.
    task: Wait for control plane pods to appear
    why: The masters call etcd by the name of its host, while etcd listens on one address alone.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: other-host
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: etcd-unreachable
    line: 8
    message: the API on m.example.com calls etcd at m.example.com:2379, but the name resolves there to 10.0.0.6, the address of n.example.com
    remedy: Have m.example.com resolve to the address on which etcd listens on m.example.com on every host, by DNS or /etc/hosts.
    severity: error
    stopsAt: control-plane
    symptom: The API exits again and again, since it cannot reach etcd, and `oc` finds its port closed.
    task: Wait for control plane pods to appear
    why: The masters call etcd by the name of its host, while etcd listens on one address alone.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: stray-address
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: etcd-unreachable
    line: 8
    message: the API on m.example.com calls etcd at m.example.com:2379, but the name resolves there to 10.0.0.99, an address that m.example.com does not have
    remedy: Have m.example.com resolve to the address on which etcd listens on m.example.com on every host, by DNS or /etc/hosts.
    severity: error
    stopsAt: control-plane
    symptom: The API exits again and again, since it cannot reach etcd, and `oc` finds its port closed.
    task: Wait for control plane pods to appear
    why: The masters call etcd by the name of its host, while etcd listens on one address alone.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: stray-address
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: etcd-unreachable
    line: 8
    message: the API on m.example.com calls etcd at m.example.com:2379, but the name resolves there to 203.0.113.5, an address that m.example.com does not have (assuming that no router forwards 203.0.113.5 to m.example.com)
    remedy: Have m.example.com resolve to the address on which etcd listens on m.example.com on every host, by DNS or /etc/hosts.
    severity: warning
    stopsAt: control-plane
    symptom: The API exits again and again, since it cannot reach etcd, and `oc` finds its port closed.
    task: Wait for control plane pods to appear
    why: The masters call etcd by the name of its host, while etcd listens on one address alone.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: shared-address
    file: hosts
    host: m2.example.com
    hosts:
      - m2.example.com
    id: etcd-unreachable
    line: 12
    message: the API on m.example.com calls etcd at m2.example.com:2379, but the name resolves there to 10.0.0.5, an address that the caller has too
    remedy: Give etcd_ip on m2.example.com the address by which the masters reach it, and have its name resolve to that.
    severity: error
    stopsAt: control-plane
    symptom: The API exits again and again, since it cannot reach etcd, and `oc` finds its port closed.
    task: Wait for control plane pods to appear
    why: The masters call etcd by the name of its host, while etcd listens on one address alone.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: other-port
    file: hosts
    host: m2.example.com
    hosts:
      - m2.example.com
    id: etcd-unreachable
    line: 12
    message: the API on m.example.com calls etcd at m2.example.com:2379, but m2.example.com listens on 10.0.0.7:4001
    remedy: Set etcd_client_port once, for all hosts.
    severity: error
    stopsAt: control-plane
    symptom: The API exits again and again, since it cannot reach etcd, and `oc` finds its port closed.
    task: Wait for control plane pods to appear
    variable: etcd_client_port
    why: The masters take etcd's port from their own variables, and etcd from those of its host.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: peer-address
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: etcd-unreachable
    line: 8
    message: the other members call etcd at 10.0.0.5:2380, but that is an address that the caller has too
    remedy: Give etcd_ip on each etcd host the address by which the others reach it.
    severity: error
    stopsAt: control-plane
    symptom: The log of etcd shows that the members do not form a cluster.
    task: Wait for control plane pods to appear
    why: The members call each other by address, which is that of the host's default route unless a variable gives another.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: foreign-address
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: etcd-unreachable
    line: 7
    message: etcd is told to listen on 203.0.113.5, which no interface of its host has
    remedy: Give etcd_ip an address of the host's own, such as 10.0.0.5.
    severity: error
    stopsAt: control-plane
    symptom: The log of etcd says that it cannot assign the requested address.
    task: Wait for control plane pods to appear
    variable: etcd_ip
    why: A floating or translated address leads to the host, but nothing there can listen on it.
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: not-a-name
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: etcd-unreachable
    line: 9
    message: the masters call etcd as 10.0.0.5,10.0.1.5, which is neither a name nor an address
    remedy: Give the instance one port, or use a build that takes the first address; `factsim bisect` finds it.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    why: The cloud's metadata lists an address for each port of the instance, and this build takes the whole list.
severity: error
