title: Our fork tells the monitoring about each node
inventory: hosts
builds: 3.11.x
rows:
  - name: a node without a site is at the main one
    expect:
      facts: { written.files./etc/monitoring/node: master.example.com at main }
  - name: the inventory can name another site
    vars: { site_name: north }
    expect:
      facts: { written.files./etc/monitoring/node: master.example.com at north }
