title: master.portal_net keeps its default
description: >-
  A fix removed a migration that was thought to copy it over common.portal_net. That migration never moved a value, and
  the two facts still differ afterwards.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1571992
vars: { openshift_deployment_type: origin, openshift_portal_net: 172.40.0.0/16 }
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
only: facts
rows:
  - name: the fix changes nothing
    builds: [3.10.0-0.37.0, 3.10.0-0.38.0]
    expect: { findings: [setting-ignored], facts: { common.portal_net: 172.30.0.0/16 } }
  - name: later the facts disagree, harmlessly
    builds: [3.10.50 - 3.10.183, 3.11.81 - 3.11.1159]
    expect: { findings: [], facts: { common.portal_net: 172.40.0.0/16, master.portal_net: 172.30.0.0/16 } }
