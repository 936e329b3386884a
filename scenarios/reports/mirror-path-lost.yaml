title: etcd's image loses the mirror's sub-path
description: Only the host of oreg_url reaches it.
link: https://github.com/openshift/openshift-ansible/issues/10152
vars:
  openshift_deployment_type: openshift-enterprise
  oreg_url: "mirror.example.com/proxy/openshift3/ose-${component}:${version}"
machine: { hostname: master.example.com, fqdn: master.example.com, ip: 192.0.2.10 }
rows:
  - name: the host alone is taken
    builds: [3.10.47, 3.10.50, 3.11.34]
    expect: { findings: [image-off-mirror], facts: { images.etcd: "mirror.example.com/rhel7/etcd:3.2.22" } }
  - name: the fix keeps the path
    builds: [3.10.51, 3.11.35]
    expect: { findings: [], facts: { images.etcd: "mirror.example.com/proxy/rhel7/etcd:3.2.22" } }
