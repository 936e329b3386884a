title: A misspelt oreg_url leaves the mirror unused
link: https://github.com/openshift/openshift-docs/issues/12442
vars: { openshift_deployment_type: origin }
machine: { hostname: master.example.com, ip: 192.0.2.10 }
builds: 3.11.16
rows:
  - name: two letters are swapped
    vars: { orge_url: "registry.example.com/openshift/origin-${component}:${version}" }
    expect:
      findings: [misspelt-variable]
      facts: { images.controlPlane: { matches: "^docker\\.io/" } }
  - name: the right name is the cure
    vars: { oreg_url: "registry.example.com/openshift/origin-${component}:${version}" }
    expect:
      findings: []
      facts: { images.controlPlane: { matches: "^registry\\.example\\.com/" } }
