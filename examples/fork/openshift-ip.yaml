title: Our fork honours openshift_ip
builds: 3.11.x
vars: { openshift_deployment_type: origin, openshift_ip: 192.168.56.31 }
machine: { hostname: master.example.com, ip: 10.0.3.15 }
rows:
  - name: the master and etcd use that address
    expect:
      findings: []
      facts:
        common.ip: 192.168.56.31
        written.etcd.listenClientUrls: https://192.168.56.31:2379
        written.files./etc/origin/master/master-config.yaml: { contains: "masterIP: 192.168.56.31" }
