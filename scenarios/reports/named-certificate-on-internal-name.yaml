title: A named certificate is shown for the cluster's internal name
description: >-
  Clients inside the cluster trust only its own CA. The report is on 3.7, and 3.11 has the same mechanism.
link: https://github.com/openshift/openshift-ansible/issues/6803
builds: 3.11.100
vars:
  openshift_deployment_type: origin
  openshift_master_cluster_public_hostname: console.example.com
  openshift_master_named_certificates:
    - { certfile: "{{ inventory_dir }}/site.crt", keyfile: "{{ inventory_dir }}/site.key", names: [console.example.com] }
groups:
  masters: [master.example.com]
  etcd: [master.example.com]
  nodes: [master.example.com, node1.example.com]
hostVars:
  master.example.com: { openshift_node_group_name: node-config-master-infra }
machines:
  master.example.com: { hostname: master.example.com, ip: 192.168.10.10 }
  node1.example.com: { hostname: node1.example.com, ip: 192.168.10.11 }
files: { site.crt: example, site.key: example }
rows:
  - name: one name serves inside and outside
    vars: { openshift_master_cluster_hostname: console.example.com }
    expect: { findings: [internal-name-shadowed] }
  - name: the internal name is another
    vars: { openshift_master_cluster_hostname: api.example.com }
    expect: { findings: [] }
