title: A master's loopback context names a user that its kubeconfig lacks
description: >-
  The kubeconfig by which a master calls its own API is made with a user that is named after that master. The facts named
  the user after the cluster instead, so a context that is written from them has no credentials.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1675133
only: facts
vars: { openshift_deployment_type: origin, openshift_master_cluster_hostname: api.example.com }
machine: { hostname: master.example.com, ip: 172.16.122.44 }
sample: true
rows:
  - name: "the bug: the user is named after the cluster"
    builds: [3.9.14 - 3.9.71, 3.10.1 - 3.10.123, 3.11.1 - 3.11.92]
    expect:
      facts:
        master.loopback_cluster_name: master-example-com:8443
        master.loopback_user: system:openshift-master/api-example-com:8443

  - name: "since the fix: it is named after the master, as the cluster entry is"
    builds: [3.9.72 - 3.9.103, 3.10.124 - 3.10.183, 3.11.93 - 3.11.1159]
    expect:
      findings: []
      facts:
        master.loopback_cluster_name: master-example-com:8443
        master.loopback_user: system:openshift-master/master-example-com:8443
        master.api_url: https://api.example.com:8443
