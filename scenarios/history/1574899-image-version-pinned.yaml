title: The image format has the version of the install
description: >-
  A node fills its own version into the format of image names, and so follows an upgrade. The installer filled it in
  beforehand, which would have kept the first version's images for good.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1574899
sample: true
vars: { openshift_deployment_type: origin, openshift_image_tag: v3.10.0 }
machine: { hostname: master.example.com, ip: 192.168.10.10 }
rows:
  - name: "the bug: the format ends in the tag"
    builds: 3.10.0-0.27.0 - 3.10.0-0.39.0
    expect:
      facts: { written.configMaps.imageFormat: { matches: ':v3\.10\.0$' } }

  - name: "since the fix: it keeps the placeholder"
    builds: 3.10.0-0.40.0 - 3.10.183
    expect:
      findings: []
      facts: { written.configMaps.imageFormat: "docker.io/openshift/origin-${component}:${version}" }
