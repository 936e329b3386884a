title: Nodes are labelled with their IP address
description: >-
  The installer writes nodeIP to every node config, and a 3.1 node takes that for its hostname.
  No recordings exist for these builds; the rows follow upstream's source and the report.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1284614
machines:
  node1.example.com: { hostname: node1.example.com, ip: 10.35.19.229 }
  node2.example.com: { hostname: node2.example.com, ip: 10.35.19.230 }
vars: { openshift_deployment_type: origin }
sample: true
only: facts
rows:
  - name: the label and the external ID hold the address
    builds: 3.0.8 - 3.0.15
    expect:
      findings: [node-labelled-by-ip]
      hosts:
        node1.example.com: { cluster.labels.kubernetes.io/hostname: 10.35.19.229, cluster.externalID: 10.35.19.229 }
        node2.example.com: { cluster.labels.kubernetes.io/hostname: 10.35.19.230, cluster.externalID: 10.35.19.230 }

  - name: the builds on either side write no nodeIP
    builds: [3.0.7, 3.0.16]
    expect:
      findings: []
      facts: { nodeConfig.nodeIP: { absent: true }, cluster.externalID: node1.example.com }

  - name: no setting helps on the affected builds
    builds: 3.0.8 - 3.0.15
    vars: { openshift_set_node_ip: false, openshift_hostname: "{{ inventory_hostname }}" }
    expect: { findings: [node-labelled-by-ip] }

  - name: asking the fixed build for nodeIP brings it back
    builds: 3.0.16
    vars: { openshift_set_node_ip: true }
    expect: { findings: [node-labelled-by-ip] }

  - name: the example inventory's misspelling does nothing
    builds: 3.0.16
    vars: { openshift_node_set_node_ip: true }
    expect: { findings: [] }

  - name: later nodes keep their name
    builds: [3.10.0-0.27.0, 3.11.0-0.0.0]
    vars: { openshift_set_node_ip: true }
    expect:
      findings: []
      facts: { cluster.externalID: node1.example.com }

  - name: up to the last builds, nodes are labelled with their names
    builds: [3.10.58 - 3.10.183, 3.11.81 - 3.11.1159]
    expect:
      findings: []
      hosts:
        node1.example.com: { cluster.labels.kubernetes.io/hostname: node1.example.com }
        node2.example.com: { cluster.labels.kubernetes.io/hostname: node2.example.com }
