title: The subnet length has a space before it
description: >-
  A default put a space before the length of the nodes' subnets. The value is then text, and no number, wherever it is
  passed on.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1584285
sample: true
vars: { openshift_deployment_type: origin }
machine: { hostname: master.example.com, ip: 192.168.10.10 }
only: facts
rows:
  - name: "the bug: the space reaches the master config"
    builds: 3.10.0-0.38.0 - 3.10.0-0.54.0
    expect:
      facts: { masterConfig.hostSubnetLength: " 9" }

  - name: "since the fix: the length stands alone"
    builds: 3.10.0-0.56.0 - 3.11.1159
    expect:
      findings: []
      facts: { masterConfig.hostSubnetLength: "9" }
