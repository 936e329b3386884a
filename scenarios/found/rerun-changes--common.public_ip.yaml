format: 1
title: "rerun-changes: common.public_ip"
description: Nothing differs between the two runs but what the first has left on the hosts. A later build of the same line has no trouble with the very same case. It shows on 3.10.0-0.27.0 - 3.10.0-0.47.0. The fuzzer found this on the model.
vars:
  openshift_deployment_type: origin
  openshift_public_ip: 198.51.100.5
machine:
  hostname: master.public.example.com
  fqdn: master.public.example.com
  ip: 10.69.30.10
rows:
  - name: a second run changes common.public_ip from "10.69.30.10" to "198.51.100.5"
    builds: 3.10.0-0.27.0, 3.10.0-0.38.0, 3.10.0-0.47.0
    steps:
      - playbook: install
        expect:
          hosts:
            master.public.example.com:
              common.public_ip: 10.69.30.10
      - playbook: install
        expect:
          hosts:
            master.public.example.com:
              common.public_ip: 198.51.100.5
