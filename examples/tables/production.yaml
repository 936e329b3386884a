title: Production
inventory: ../hosts
machines:
  master.example.com: { hostname: master.example.com, ip: 192.168.56.31 }
builds: 3.11.98 - 3.11.146
rows:
  - name: installs cleanly
    expect:
      findings: []
      facts:
        masterConfig.serviceNetworkCIDR: 172.24.0.0/14
        images.controlPlane: { matches: ':v3\.11$' }
        common.http_proxy: { absent: true }
      hosts:
        nodes: { pulls: { contains: "registry.redhat.io/openshift3/ose-node:v3.11" } }

  - name: the masters go round a proxy
    matrix:
      vars: { openshift_https_proxy: ["http://proxy.example.com:3128", "https://proxy.example.com"] }
      machine: { mtu: [1500, 9001] }
    expect:
      facts: { common.no_proxy: { hasItem: master.example.com } }

  - name: an upgrade keeps the service network
    steps:
      - { build: 3.11.43 }
      - { playbook: upgrade }
    expect:
      findings: []
      facts: { common.portal_net: 172.24.0.0/14 }
