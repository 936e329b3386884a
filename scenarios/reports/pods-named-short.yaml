title: Three masters wait for pods under their FQDNs
description: The report gives no build. Its symptom is that of the short hostname bug, here on every master.
link: https://github.com/openshift/origin/issues/21285
groups:
  masters: &masters [m1.example.com, m2.example.com, m3.example.com]
  etcd: *masters
  nodes: *masters
vars: { openshift_deployment_type: origin }
machines:
  m1.example.com: { hostname: m1, fqdn: m1.example.com, ip: 10.0.0.1 }
  m2.example.com: { hostname: m2, fqdn: m2.example.com, ip: 10.0.0.2 }
  m3.example.com: { hostname: m3, fqdn: m3.example.com, ip: 10.0.0.3 }
sample: true
only: facts
rows:
  - name: no master's pod is found
    builds: 3.10.57
    expect:
      findings: [node-name-mismatch]
      hosts:
        masters: { awaitedPod: { matches: '^master-api-m\d\.example\.com$' }, cluster.name: { matches: '^m\d$' } }
  - name: the fix waits for the short names
    builds: 3.10.58
    expect: { findings: [], facts: { awaitedPod: master-api-m1 } }
  - name: since the fix, every master's pod is found
    builds: [3.10.58 - 3.10.183, 3.11.0-0.25.0 - 3.11.1159]
    vars: { openshift_master_cluster_hostname: api.example.com }
    expect: { findings: [], hosts: { masters: { awaitedPod: { matches: '^master-api-m\d$' } } } }
