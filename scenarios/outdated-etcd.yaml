title: etcd stays at 3.2.22
description: The etcd tag is a constant of the installer. No release variable reaches it, and the registry is never asked.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1766107
vars:
  openshift_deployment_type: openshift-enterprise
  oreg_auth_user: demo
  oreg_auth_password: demo
  oreg_password: demo # Its name on 3.11.0-0.5.0 alone.
registry: { etcd: 3.2.26 }
machine: { hostname: master.example.com, fqdn: master.example.com, ip: 172.16.122.44 }
sample: true
rows:
  - name: an install gets 3.2.22 though 3.2.26 is on offer
    builds: 3.11.146
    expect:
      findings: [outdated-etcd]
      facts: { images.etcd: "registry.redhat.io/rhel7/etcd:3.2.22" }

  - name: an upgrade keeps it
    steps:
      - { build: 3.11.135 }
      - { build: 3.11.146, playbook: upgrade }
    expect:
      findings: [outdated-etcd]
      facts: { images.etcd: "registry.redhat.io/rhel7/etcd:3.2.22" }

  - name: every build with that pin; 3.10 was never fixed
    builds: [3.10.10 - 3.10.183, 3.11.0-0.5.0 - 3.11.161]
    expect:
      findings: [outdated-etcd]
      facts: { cluster.etcd.version: 3.2.22 }

  - name: the builds before have an older pin still
    builds: [3.10.9, 3.11.0-0.1.0]
    expect:
      findings: [outdated-etcd]
      facts: { cluster.etcd.version: 3.2.15 }

  - name: the fix moves the pin
    builds: 3.11.162
    expect:
      findings: []
      facts: { cluster.etcd.version: 3.2.26 }

  - name: and so it comes back with the next etcd
    builds: 3.11.162 - 3.11.219
    registry: { etcd: 3.2.28 }
    expect: { findings: [outdated-etcd] }

  - name: osm_etcd_image works round it
    builds: 3.11.146
    vars: { osm_etcd_image: "registry.redhat.io/rhel7/etcd:3.2.26" }
    expect: { findings: [] }

  - name: etcd_image works round it
    builds: 3.11.146
    vars: { etcd_image: "registry.redhat.io/rhel7/etcd:3.2.26" }
    expect: { findings: [] }

  - name: r_etcd_upgrade_version moves the tag alone
    builds: 3.11.146
    vars: { r_etcd_upgrade_version: 3.2.26 }
    expect:
      findings: []
      facts: { images.etcd: "registry.redhat.io/rhel7/etcd:3.2.26" }

  - name: a workaround that is left in place holds etcd back in its turn
    builds: 3.11.220
    vars: { r_etcd_upgrade_version: 3.2.26 }
    registry: { etcd: 3.2.28 }
    expect: { findings: [outdated-etcd] }

  - name: since the fix, an install and an upgrade get 3.2.26 or later
    builds: 3.11.162 - 3.11.219
    <<: &current
      only: facts
      matrix:
        vars: { openshift_deployment_type: [openshift-enterprise, origin] }
      steps:
        - expect: &newest { findings: [], facts: { cluster.etcd.version: { matches: '^3\.2\.' } } }
        - { playbook: upgrade, expect: *newest }

  - name: to the end of 3.10, they get 3.2.22 or later
    builds: 3.10.10 - 3.10.183
    registry: { etcd: 3.2.22 }
    <<: *current

  - name: since the next move of the pin, they get 3.2.28 or later
    builds: 3.11.220 - 3.11.452
    registry: { etcd: 3.2.28 }
    <<: *current

  - name: since the last move of the pin, they get 3.2.32
    builds: 3.11.453 - 3.11.1159
    registry: { etcd: 3.2.32 }
    <<: *current

  - name: since the last move of the pin, so does a whole upgrade from 3.2.22, with a registry of one's own
    builds: 3.11.453 - 3.11.1159
    registry: { etcd: 3.2.32 }
    vars: { oreg_url: "registry.example.com/openshift3/ose-${component}:${version}" }
    steps:
      - { build: 3.11.146 }
      - { playbook: upgrade, expect: *newest }

  - name: up to the last builds, osm_etcd_image still sets the image of an install and of an upgrade
    builds: [3.10.112 - 3.10.183, 3.11.146 - 3.11.1159]
    only: facts
    vars: { osm_etcd_image: "registry.example.com/rhel7/etcd:3.2.40" }
    steps:
      - expect: &named { findings: [], facts: { images.etcd: "registry.example.com/rhel7/etcd:3.2.40" } }
      - { playbook: upgrade, expect: *named }
