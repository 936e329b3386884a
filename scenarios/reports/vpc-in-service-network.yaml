title: The VPC lies in the default service network
description: >-
  The master exits when its SDN starts, so the import of the image streams fails. The build's playbooks are not
  modelled, and the invariant needs no model.
link: https://github.com/openshift/openshift-ansible/issues/979
groups: { masters: [master.example.com], etcd: [master.example.com], nodes: [master.example.com, node1.example.com] }
machines:
  master.example.com: { hostname: master.example.com, ip: 172.30.1.29 }
  node1.example.com: { hostname: node1.example.com, ip: 172.30.1.30 }
vars: { deployment_type: origin }
builds: [3.0.16, 3.2.65, 3.7.129]
only: facts
rows:
  - name: the hosts' addresses are those of services
    expect: { findings: [network-overlap] }
  - name: another service network avoids it
    vars: { openshift_master_portal_net: 172.24.0.0/16 }
    expect: { findings: [] }
  - name: the variable's later name does nothing yet
    builds: [3.0.16, 3.0.81]
    vars: { openshift_portal_net: 172.24.0.0/16 }
    expect: { findings: [network-overlap] }
  - name: later builds take that name too
    builds: [3.0.82, 3.7.129]
    vars: { openshift_portal_net: 172.24.0.0/16 }
    expect: { findings: [] }
