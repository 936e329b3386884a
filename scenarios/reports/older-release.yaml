title: The inventory names an older release than the installer's
description: >-
  The example inventory of 3.10 did. Upstream issue 10966 reports the same gap with a 4.0 installer, which is not modelled.
link: https://github.com/openshift/openshift-ansible/issues/9480
vars: { openshift_deployment_type: origin }
machine: { hostname: master.example.com, ip: 10.0.0.5 }
builds: 3.10.29 - 3.10.183
sample: true
only: facts
rows:
  - name: the installer takes it at its word
    vars: { openshift_release: "3.9" }
    expect:
      { findings: [version-skew], facts: { images.controlPlane: "docker.io/openshift/origin-control-plane:v3.9" } }
  - name: without the variable it takes its own
    expect: { findings: [], facts: { vars.openshift_image_tag: v3.10 } }
