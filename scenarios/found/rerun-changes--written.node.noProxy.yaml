format: 1
title: "rerun-changes: written.node.noProxy"
description: Nothing differs between the two runs but what the first has left on the hosts. The first run had no trouble with the very same inventory. It shows on 3.10.0-0.48.0 - 3.10.183-1, 3.11.0-0.1.0 - 3.11.1159-1. Found with seed 211.
rows:
  - name: a second run changes written.node.noProxy from ".cluster.local,.svc,169.254.169.254,172.30.0.1,master-1.dc.example.com,172.30.0.0/16,10.128.0.0/14" to ".cluster.local,.svc,10.0.0.100,169.254.169.254,172.30.0.1,master-1.dc.example.com,172.30.0.0/16,10.128.0.0/14"
    builds: 3.10.183-1, 3.11.142-1, 3.11.1159-1
    vars:
      openshift_deployment_type: origin
      openshift_http_proxy: http://proxy.example.com:3128
      openshift_generate_no_proxy_hosts: false
      openshift_builddefaults_no_proxy:
        - .dc.example.com
        - master-1.dc.example.com
        - .dc.example.com
        - .dc.example.com
    machine:
      hostname: master-1.dc.example.com
      fqdn: master-1.dc.example.com
      ip: 10.0.0.100
    steps:
      - expect:
          hosts:
            master-1.dc.example.com:
              written.node.noProxy: .cluster.local,.svc,169.254.169.254,172.30.0.1,master-1.dc.example.com,172.30.0.0/16,10.128.0.0/14
      - expect:
          hosts:
            master-1.dc.example.com:
              written.node.noProxy: .cluster.local,.svc,10.0.0.100,169.254.169.254,172.30.0.1,master-1.dc.example.com,172.30.0.0/16,10.128.0.0/14
  - name: a second run changes written.node.noProxy from ".cluster.local,.svc,169.254.169.254,172.30.0.1,master-1.dc.example.com,172.30.0.0/16,10.128.0.0/14" to ".cluster.local,.svc,10.0.0.100,169.254.169.254,172.30.0.1,master-1.dc.example.com,172.30.0.0/16,10.128.0.0/14"
    builds: 3.10.0-0.48.0, 3.11.0-0.1.0
    vars:
      openshift_deployment_type: origin
      openshift_http_proxy: http://proxy.example.com:3128
      openshift_generate_no_proxy_hosts: false
      openshift_builddefaults_no_proxy:
        - .dc.example.com
        - master-1.dc.example.com
        - .dc.example.com
        - .dc.example.com
    machine:
      hostname: master-1.dc.example.com
      fqdn: master-1.dc.example.com
      ip: 10.0.0.100
    steps:
      - expect:
          hosts:
            master-1.dc.example.com:
              written.node.noProxy: .cluster.local,.svc,169.254.169.254,172.30.0.1,master-1.dc.example.com,172.30.0.0/16,10.128.0.0/14
      - expect:
          hosts:
            master-1.dc.example.com:
              written.node.noProxy: null
  - name: a second run changes written.node.noProxy from ".cluster.local,.svc,169.254.169.254,172.30.0.1,192.168.167.30,etcd.example.com,master3,172.30.0.0/16,10.128.0.0/14" to ".cluster.local,.svc,169.254.169.254,172.30.0.1,192.168.167.30,192.168.167.40,etcd.example.com,master3,172.30.0.0/16,...
    builds: 3.10.15-1, 3.10.57-1, 3.11.22-1
    groups:
      masters: [master3.example.com]
      etcd: [etcd.example.com]
      nodes: [master3.example.com]
    vars:
      openshift_builddefaults_no_proxy: [172.25.206.5, 172.25.206.6, new-11.eu-os.example.com]
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: gce
      openshift_gcp_project: demo
      openshift_gcp_prefix: demo-
      openshift_http_proxy: http://proxy.example.com:3128
    machines:
      master3.example.com:
        hostname: master3.example.com
        fqdn: master3.example.com
        ip: 192.168.167.30
        platform: gce
        metadata:
          instance:
            hostname: master3.example.com
            zone: zones/us-east1-b
            networkInterfaces:
              - ip: 192.168.167.30
                network: networks/default
                accessConfigs:
                  - externalIp: 203.0.113.7
                forwardedIps: []
          project:
            attributes: {}
      etcd.example.com:
        hostname: etcd.example.com
        fqdn: etcd.example.com
        ip: 192.168.167.40
    steps:
      - expect:
          hosts:
            master3.example.com:
              written.node.noProxy: .cluster.local,.svc,169.254.169.254,172.30.0.1,192.168.167.30,etcd.example.com,master3,172.30.0.0/16,10.128.0.0/14
      - expect:
          hosts:
            master3.example.com:
              written.node.noProxy: .cluster.local,.svc,169.254.169.254,172.30.0.1,192.168.167.30,192.168.167.40,etcd.example.com,master3,172.30.0.0/16,10.128.0.0/14
  - name: a second run changes written.node.noProxy from ".cluster.local,.svc,169.254.169.254,172.30.0.1,192.168.167.30,etcd.example.com,master3,172.30.0.0/16,10.128.0.0/14" to ".cluster.local,.svc,169.254.169.254,172.30.0.1,192.168.167.30,192.168.167.40,etcd.example.com,master3,172.30.0.0/16,...
    builds: 3.10.0-0.56.0, 3.11.0-0.1.0
    groups:
      masters: [master3.example.com]
      etcd: [etcd.example.com]
      nodes: [master3.example.com]
    vars:
      openshift_builddefaults_no_proxy: [172.25.206.5, 172.25.206.6, new-11.eu-os.example.com]
      openshift_deployment_type: origin
      openshift_cloudprovider_kind: gce
      openshift_gcp_project: demo
      openshift_gcp_prefix: demo-
      openshift_http_proxy: http://proxy.example.com:3128
    machines:
      master3.example.com:
        hostname: master3.example.com
        fqdn: master3.example.com
        ip: 192.168.167.30
        platform: gce
        metadata:
          instance:
            hostname: master3.example.com
            zone: zones/us-east1-b
            networkInterfaces:
              - ip: 192.168.167.30
                network: networks/default
                accessConfigs:
                  - externalIp: 203.0.113.7
                forwardedIps: []
          project:
            attributes: {}
      etcd.example.com:
        hostname: etcd.example.com
        fqdn: etcd.example.com
        ip: 192.168.167.40
    steps:
      - expect:
          hosts:
            master3.example.com:
              written.node.noProxy: .cluster.local,.svc,169.254.169.254,172.30.0.1,192.168.167.30,etcd.example.com,master3,172.30.0.0/16,10.128.0.0/14
      - expect:
          hosts:
            master3.example.com:
              written.node.noProxy: null
  - name: a second run changes written.node.noProxy from ".cluster.local,.svc,169.254.169.254,172.30.0.1,192.168.31.43,master-02.example.com,172.30.0.0/16,10.128.0.0/14" to null
    builds: 3.10.0-0.51.0, 3.10.9-1, 3.11.0-0.1.0
    vars:
      openshift_deployment_type: origin
      openshift_http_proxy: http://corp%5Creader:de%40mo@proxy.example.com:8080
    machine:
      hostname: master-02.example.com
      fqdn: master-02.example.com
      ip: 192.168.31.43
    steps:
      - expect:
          hosts:
            master-02.example.com:
              written.node.noProxy: .cluster.local,.svc,169.254.169.254,172.30.0.1,192.168.31.43,master-02.example.com,172.30.0.0/16,10.128.0.0/14
      - expect:
          hosts:
            master-02.example.com:
              written.node.noProxy: null
  - name: a second run changes written.node.noProxy from ".cluster.local,.svc,10.0.0.136,169.254.169.254,172.30.0.1,master.example.com,172.30.0.0/16,10.128.0.0/14" to null
    builds: 3.10.0-0.51.0, 3.10.0-0.65.0, 3.10.9-1
    vars:
      openshift_deployment_type: origin
      openshift_http_proxy: https://proxy.example.com:3128
    machine:
      hostname: master.example.com
      fqdn: master.example.com
      ip: 10.0.0.136
    steps:
      - playbook: install
        expect:
          hosts:
            master.example.com:
              written.node.noProxy: .cluster.local,.svc,10.0.0.136,169.254.169.254,172.30.0.1,master.example.com,172.30.0.0/16,10.128.0.0/14
      - playbook: install
        expect:
          hosts:
            master.example.com:
              written.node.noProxy: null
