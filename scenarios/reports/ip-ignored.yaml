title: openshift_ip is silently ignored
description: >-
  3.11 stopped passing the variable to the facts, so etcd listens on the default interface. Upstream issue 11637 reports the
  same from a checkout between 3.11.115 and 3.11.116.
link: https://github.com/openshift/openshift-ansible/issues/11740
vars: { openshift_deployment_type: origin, openshift_ip: 192.168.56.31 }
machine: { hostname: master.example.com, ip: 10.0.3.15 }
sample: true
only: facts
rows:
  - name: the master takes the NAT address
    builds: [3.11.125, 3.11.116 - 3.11.1159]
    expect: { findings: [setting-ignored], facts: { masterConfig.masterIP: 10.0.3.15 } }
  - name: the build before, and 3.10 to its end, honour it
    builds: [3.11.115, 3.10.58 - 3.10.183]
    expect: { findings: [], facts: { masterConfig.masterIP: 192.168.56.31 } }
  - name: an address that an older build stored can be neither changed nor cleared
    steps:
      - { build: 3.11.115 }
      - { build: 3.11.125, unset: [openshift_ip] }
    expect: { findings: [stale-fact], facts: { common.ip: 192.168.56.31 } }
  - name: the master takes the address that the inventory gives it
    builds: 3.11.116 - 3.11.1159
    knownBug: true
    expect: { facts: { masterConfig.masterIP: 192.168.56.31 } }
