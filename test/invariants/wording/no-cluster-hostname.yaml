claim: A cluster with several masters has a cluster hostname, so that the nodes do not depend on one master.
findings:
  - cause: each-its-own-name
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: no-cluster-hostname
    line: 8
    message: there are 2 masters, but openshift_master_cluster_hostname is not set
    remedy: Set openshift_master_cluster_hostname to the load balancer's name.
    severity: warning
    symptom: The cluster comes up, but its nodes depend on one master.
    variable: openshift_master_cluster_hostname
    why: Each master then gives its own name as the API's, and the nodes are given the first master's.
severity: warning
