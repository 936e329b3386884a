title: The MTU of the interface is not detected
description: >-
  The run ends well, but pods get an MTU of 1450 on hosts whose own interface has no more than that.
link: https://github.com/openshift/openshift-ansible/issues/11664
vars: { openshift_deployment_type: origin }
machine: { hostname: master.example.com, ip: 192.168.10.10, mtu: 1450 }
builds: 3.11.117
rows:
  - name: the fallback leaves no room for VXLAN
    expect: { findings: [mtu-too-large] }
  - name: the inventory gives the MTU
    vars: { openshift_node_sdn_mtu: 1400 }
    expect: { findings: [] }
