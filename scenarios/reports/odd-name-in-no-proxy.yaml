title: A mistyped hostname lands in NO_PROXY
description: The installer lists whatever each host calls itself. With no etcd group, it lists no etcd either.
link: https://github.com/openshift/openshift-ansible/issues/9852
groups: { masters: [master.example.com], nodes: [master.example.com] }
vars: { openshift_deployment_type: origin, openshift_release: v3.10, openshift_http_proxy: "http://10.210.195.1:8080" }
machine: { hostname: 10.0.0.5master, ip: 10.0.0.5 }
sample: true
only: facts
rows:
  - name: the name goes in unchecked
    builds: [3.10.47 - 3.10.183, 3.11.81 - 3.11.1159]
    expect:
      facts:
        common.no_proxy: ".cluster.local,.svc,10.0.0.5,10.0.0.5master,169.254.169.254,172.30.0.1"
        vars.openshift_master_etcd_urls: []
