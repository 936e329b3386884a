title: A later master's service network is overridden without a word
description: The first master's value is copied to every host. Alive in the last build.
groups:
  masters: &masters [m1.example.com, m2.example.com]
  etcd: *masters
  nodes: *masters
vars: { openshift_deployment_type: origin, openshift_master_cluster_hostname: api.example.com }
hostVars:
  m1.example.com: { openshift_portal_net: 172.24.0.0/16 }
  m2.example.com: { openshift_portal_net: 172.25.0.0/16 }
machines:
  m1.example.com: { hostname: m1.example.com, ip: 10.0.0.1 }
  m2.example.com: { hostname: m2.example.com, ip: 10.0.0.2 }
sample: true
only: facts
rows:
  - name: both serve the first's, from the first build that keeps its facts to the last
    builds: [3.10.0-0.48.0, 3.10.58 - 3.10.183, 3.11.0-0.0.0, 3.11.81 - 3.11.1159]
    expect:
      findings: [setting-ignored]
      hosts:
        masters: { masterConfig.serviceNetworkCIDR: 172.24.0.0/16 }
