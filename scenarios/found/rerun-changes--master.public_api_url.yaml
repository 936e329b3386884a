format: 1
title: "rerun-changes: master.public_api_url"
description: Nothing differs between the two runs but what the first has left on the hosts. A later build of the same line has no trouble with the very same case. It shows on 3.10.0-0.38.0 - 3.10.0-0.47.0. The fuzzer found this on the model.
groups:
  masters: [172.26.47.50]
  etcd: [172.26.47.50]
  nodes: [172.26.47.50]
vars:
  openshift_deployment_type: origin
machines:
  172.26.47.50:
    hostname: master.example.com
    fqdn: master.example.com
    ip: 172.26.47.50
rows:
  - name: a second run changes master.public_api_url from "https://master.example.com:8443" to "https://172.26.47.50:8443"
    builds: 3.10.0-0.38.0, 3.10.0-0.40.0, 3.10.0-0.47.0
    steps:
      - playbook: install
        hostVars:
          172.26.47.50:
            openshift_public_hostname: 172.26.47.50
        expect:
          hosts:
            172.26.47.50:
              master.public_api_url: https://master.example.com:8443
      - playbook: install
        hostVars:
          172.26.47.50:
            openshift_public_hostname: 172.26.47.50
        expect:
          hosts:
            172.26.47.50:
              master.public_api_url: https://172.26.47.50:8443
