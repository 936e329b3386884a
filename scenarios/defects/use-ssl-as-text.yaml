title: An INI inventory's openshift_master_api_use_ssl=false is taken for true
description: >-
  In an INI inventory, false with a small f is text. The facts module tests the value as it is, and text counts as true,
  so the API's URLs keep https.
only: facts
vars: { openshift_deployment_type: origin }
machine: { hostname: master.example.com, fqdn: master.example.com, ip: 10.0.0.5 }
builds: 3.9.x, 3.10.x, 3.11.x
sample: true
rows:
  - name: "the bug: as text, it changes nothing"
    vars: { openshift_master_api_use_ssl: "false" }
    expect:
      facts: { master.api_url: "https://master.example.com:8443" }
  - name: as text, it should mean what it says
    knownBug: true
    vars: { openshift_master_api_use_ssl: "false" }
    expect:
      facts: { master.api_url: "http://master.example.com:8443" }
  - name: as a boolean, it gives http
    vars: { openshift_master_api_use_ssl: false }
    expect:
      facts: { master.api_url: "http://master.example.com:8443" }
