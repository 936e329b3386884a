title: The API has the router's port
description: >-
  The API was moved to port 443 on a master that is also the infra node, so the router never deploys.
link: https://github.com/openshift/openshift-ansible/issues/11652
vars: { openshift_deployment_type: origin, openshift_master_api_port: 443, openshift_master_console_port: 443 }
machines:
  master.example.com: { hostname: master.example.com, ip: 192.168.10.10 }
  infra.example.com: { hostname: infra.example.com, ip: 192.168.10.11 }
  node.example.com: { hostname: node.example.com, ip: 192.168.10.12 }
hostVars:
  infra.example.com: { openshift_node_group_name: node-config-infra }
  node.example.com: { openshift_node_group_name: node-config-compute }
builds: 3.11.115
rows:
  - name: the master is an infra node
    hostVars: { master.example.com: { openshift_node_group_name: node-config-master-infra } }
    expect: { findings: [port-clash] }
  - name: the router runs elsewhere
    hostVars: { master.example.com: { openshift_node_group_name: node-config-master } }
    expect: { findings: [] }
