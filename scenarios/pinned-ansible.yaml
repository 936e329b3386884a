title: One inventory gives other values as the pinned Ansible changes
description: >-
  Each build pins a version of Ansible, whose rules evaluate the inventory's templates.
  The rows follow upstream's requirements.txt and the recordings of how each version reads an inventory.
machine: { hostname: master.example.com, ip: 192.0.2.10 }
vars: { openshift_deployment_type: origin }
only: facts
rows:
  - name: Ansible 2.6 flattens only the first list
    builds: [3.10.142, 3.11.90]
    vars: &flattened
      openshift_master_cluster_public_hostname: "lb{{ [[1], [2, 3]] | flatten(1) | length }}.example.com"
    expect: { facts: { master.public_api_url: "https://lb2.example.com:8443" } }

  - name: Ansible 2.7 flattens them all
    builds: [3.10.143, 3.11.91]
    vars: *flattened
    expect: { facts: { master.public_api_url: "https://lb3.example.com:8443" } }

  - name: Ansible 2.7 has no default for a key of an undefined name
    builds: 3.11.118
    vars: &defaulted
      openshift_master_cluster_public_hostname: "{{ site.lb | default('lb.example.com') }}"
    expect: { failure: undefined-variable }

  - name: Ansible 2.8 has
    builds: 3.11.119
    vars: *defaulted
    expect: { facts: { master.public_api_url: "https://lb.example.com:8443" } }

  - name: Ansible 2.8 takes a test as a filter
    builds: 3.11.154-2
    vars: &tested
      openshift_master_cluster_public_hostname: "{{ 'lb' if inventory_hostname | match('master') else 'x' }}.example.com"
    expect: { facts: { master.public_api_url: "https://lb.example.com:8443" } }

  - name: Ansible 2.9 does not
    builds: 3.11.155
    vars: *tested
    expect: { failure: template-error }
