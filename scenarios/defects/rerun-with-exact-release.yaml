title: A second run with an x.y.z release is refused
description: The installed version is cut to x.y, and the tag made from it lacks the release. Alive in the last build.
vars: { openshift_deployment_type: origin, openshift_release: 3.11.14 }
machine: { hostname: master.example.com, ip: 10.0.0.5, installedVersion: 3.11.14 }
sample: true
only: facts
rows:
  - name: the tag does not contain the release
    builds: 3.11.421 - 3.11.1159
    expect: { failure: image-tag-release }
  - name: earlier builds keep the exact version
    builds: 3.11.14 - 3.11.420
    expect: { findings: [], facts: { vars.openshift_image_tag: v3.11.14 } }
  - name: so does 3.10, to its end
    builds: 3.10.14 - 3.10.183
    vars: { openshift_release: 3.10.14 }
    machine: { installedVersion: 3.10.14 }
    expect: { findings: [], facts: { vars.openshift_image_tag: v3.10.14 } }
  - name: the inventory that installed the cluster is accepted again
    builds: 3.11.421 - 3.11.1159
    knownBug: true
    expect: { failure: { not: image-tag-release } }
