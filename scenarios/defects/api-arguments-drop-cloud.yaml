title: osm_api_server_args drops the API server's cloud provider
description: The inventory's arguments replace the provider's instead of joining them. Alive in the last build.
vars:
  openshift_deployment_type: origin
  openshift_cloudprovider_kind: openstack
  osm_api_server_args: { max-requests-inflight: ["400"] }
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
only: facts
rows:
  - name: only the inventory's arguments are left
    builds: 3.11.154-1 - 3.11.1159
    expect: { facts: { master.api_server_args.cloud-provider: { absent: true } } }
  - name: the builds before have both, as has 3.10 to its end
    builds: [3.11.81 - 3.11.153-2, 3.10.58 - 3.10.183]
    expect:
      {
        facts:
          { master.api_server_args: { contains: { cloud-provider: [openstack], max-requests-inflight: ["400"] } } },
      }
  - name: the API server keeps its cloud provider
    builds: 3.11.154-1 - 3.11.1159
    knownBug: true
    expect: { facts: { master.api_server_args.cloud-provider: [openstack] } }
