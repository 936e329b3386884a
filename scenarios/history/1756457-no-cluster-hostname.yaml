title: Several masters are installed without a common name
description: >-
  Without openshift_master_cluster_hostname each master gives its own name as the API's, and every node joins through
  the first. The load balancer is never used. 3.10 was never fixed.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1756457
vars: { openshift_deployment_type: origin }
groups:
  masters: &masters [master1.example.com, master2.example.com]
  etcd: [master1.example.com]
  nodes: *masters
machines:
  master1.example.com: { hostname: master1.example.com, ip: 10.0.0.5 }
  master2.example.com: { hostname: master2.example.com, ip: 10.0.0.6 }
sample: true
rows:
  - name: "the bug: each master has its own URL, and the nodes get the first"
    builds: [3.10.1 - 3.10.183, 3.11.1 - 3.11.154-2]
    expect:
      findings: [no-cluster-hostname]
      hosts:
        master2.example.com:
          written.master.apiUrl: https://master2.example.com:8443
          written.node.apiUrl: https://master1.example.com:8443

  - name: "since the fix: the inventory is refused"
    builds: 3.11.155 - 3.11.1159
    only: facts
    expect: { failure: cluster-hostname }

  - name: with the name, all masters have one URL
    builds: 3.11.155 - 3.11.1159
    only: facts
    vars: { openshift_master_cluster_hostname: api.example.com }
    expect: { findings: [], hosts: { masters: { master.api_url: "https://api.example.com:8443" } } }
