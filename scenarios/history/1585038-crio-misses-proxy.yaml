title: CRI-O does not get the proxy
description: >-
  CRI-O's proxy settings were written for the shell of its system container, each after export. The unit of its package
  reads the same file, and systemd passes over such lines.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1585038
sample: true
vars:
  openshift_deployment_type: origin
  openshift_use_crio: true
  openshift_https_proxy: http://proxy.example.com:3128
machine: { hostname: master.example.com, ip: 192.168.10.10 }
playbook: prerequisites
rows:
  - name: "the bug: the lines start with export"
    builds: 3.10.0-0.51.0 - 3.10.0-0.58.0
    expect: &exported
      findings: [setting-ignored]
      facts: { written.crio.isExported: true }

  - name: "since the fix: they are plain assignments"
    builds: 3.10.0-0.59.0 - 3.11.1159
    expect:
      facts: { written.crio.isExported: false, written.crio.noProxy: { hasItem: .svc } }

  - name: 3.9 never got the fix
    builds: 3.9.41 - 3.9.103
    expect: *exported

  - name: the system container's shell could read them
    builds: 3.9.14 - 3.9.40
    expect:
      findings: []
      facts: { written.crio.isExported: true, written.crio.isPackage: false }
