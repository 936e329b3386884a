title: etcd's image is not taken from a Satellite registry
description: >-
  etcd's image gets the registry of oreg_url only if a namespace follows that. Satellite joins the organisation, the
  product and the image into one name, so hosts that reach nothing else are sent to the public registry.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1689796
vars:
  openshift_deployment_type: origin
  openshift_node_group_name: node-config-all-in-one
  openshift_cockpit_deployer_image: satellite.example.com:5000/acme-okd-cockpit:latest
  oreg_url: satellite.example.com:5000/acme-okd-origin-${component}:${version}
machine: { hostname: master.example.com, ip: 172.16.122.44 }
sample: true
rows:
  - name: "the bug: etcd comes from the public registry"
    builds: 3.11.35 - 3.11.99
    expect:
      findings: [image-off-mirror]
      facts: { images.etcd: { matches: '^quay\.io/coreos/etcd:' } }

  - name: "since the fix: it comes from the Satellite"
    builds: 3.11.100 - 3.11.1159
    expect:
      findings: []
      facts: { images.etcd: { matches: '^satellite\.example\.com:5000/coreos/etcd:' } }
