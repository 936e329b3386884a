format: 1
title: "rerun-changes: node.nodename"
description: Nothing differs between the two runs but what the first has left on the hosts. The first run had no trouble with the very same inventory. It shows on 3.10.0-0.27.0 - 3.10.57-1, 3.11.0-0.12.0 - 3.11.0-0.24.0. Found with seed 211.
rows:
  - name: a second run changes node.nodename from "master.prod-int.example.com" to "master"
    builds: 3.10.0-0.27.0, 3.10.0-0.69.0, 3.10.57-1
    playbook: upgrade
    vars:
      openshift_deployment_type: origin
    machine:
      hostname: MASTER
      fqdn: master.prod-int.example.com
      ip: 10.112.26.5
      installedVersion: 3.9.0
    steps:
      - expect:
          hosts:
            master.prod-int.example.com:
              node.nodename: master.prod-int.example.com
      - expect:
          hosts:
            master.prod-int.example.com:
              node.nodename: master
  - name: a second run changes node.nodename from "192.168.66.200" to "node.example.com"
    builds: 3.10.0-0.27.0, 3.10.0-0.36.0, 3.10.47-1
    groups:
      masters: [newmaster.example.com]
      etcd: [newmaster.example.com]
      nodes: [newmaster.example.com, node.example.com]
    vars:
      openshift_deployment_type: origin
    machines:
      newmaster.example.com:
        hostname: newmaster.example.com
        fqdn: newmaster.example.com
        ip: 192.168.66.199
      node.example.com:
        hostname: node.example.com
        fqdn: node.example.com
        ip: 192.168.66.200
        platform: openstack
        metadata:
          availability_zone: nova
          name: node
          ec2_compat:
            hostname: node
            local-ipv4: 192.168.66.200
            public-hostname: node
            public-ipv4: ""
    steps:
      - build: 3.9.40-1
        playbook: install
      - playbook: upgrade-control-plane
      - playbook: upgrade-nodes
        expect:
          hosts:
            node.example.com:
              node.nodename: 192.168.66.200
      - playbook: upgrade-nodes
        expect:
          hosts:
            node.example.com:
              node.nodename: node.example.com
  - name: a second run changes node.nodename from "10.0.0.5" to "master"
    builds: 3.10.42-1, 3.10.46-1, 3.10.57-1, 3.11.0-0.12.0, 3.11.0-0.24.0
    groups:
      masters: [master]
      etcd: [master]
      nodes: [master]
      new_nodes: [later]
    vars:
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: openstack
    machines:
      master:
        hostname: master
        fqdn: master
        ip: 10.0.0.5
        platform: openstack
        metadata:
          availability_zone: nova
          name: master
          ec2_compat:
            hostname: master
            local-ipv4: 10.0.0.5
            public-hostname: master
            public-ipv4: 203.0.113.5
      later:
        hostname: later
        fqdn: later
        ip: 10.0.0.6
    steps:
      - expect:
          hosts:
            master:
              node.nodename: 10.0.0.5
      - expect:
          hosts:
            master:
              node.nodename: master
