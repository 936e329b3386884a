claim: A variable is set for the hosts on which it is read.
findings:
  - cause: not-on-masters
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: unseen-variable
    line: 13
    message: openshift_master_default_subdomain is set for n.example.com, but for no master
    remedy: Set it for all hosts, as under [OSEv3:vars].
    severity: warning
    symptom: The run goes on there as if the variable were not set.
    variable: openshift_master_default_subdomain
    why: The installer configures this for the whole cluster, from a master's variables.
  - cause: outside-the-group
    file: hosts
    host: lb.example.com
    hosts:
      - lb.example.com
    id: unseen-variable
    line: 14
    message: the host is not in OSEv3, and so has none of that group's variables
    remedy: List its group under [OSEv3:children].
    severity: warning
    symptom: The run goes on there as if the variable were not set.
    why: None of its groups is a child of OSEv3.
  - cause: read-as-host
    file: hosts
    host: debug_level=4
    hosts:
      - debug_level=4
    id: unseen-variable
    line: 13
    message: this line stands in a section of hosts, so Ansible takes it for a host and sets no variable
    remedy: Move the line under [OSEv3:vars].
    severity: warning
    symptom: Ansible cannot reach a host of that name.
    why: A section runs up to the next header.
severity: warning
