title: The tiny installer
machine: { hostname: master.example.com, ip: 10.0.0.5 }
builds: 3.11.146
rows:
  - name: writes its files
    expect:
      facts:
        written.files./etc/tiny/ports.yaml: "port: 2\n"
        written.files./etc/tiny/node.conf: { contains: name=master.example.com }
  - name: refuses red
    only: facts
    vars: { colour: red }
    expect: { failure: task-failed }
  - name: is for another build
    builds: 3.10.183
    expect: { failure: storage }
