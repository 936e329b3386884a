claim: What the inventory sets for networks, names, addresses and proxies reaches the cluster.
findings:
  - cause: fact-file-deleted
    evidence:
      openshift_portal_net: 172.24.0.0/16
      serviceNetworkCIDR: 172.30.0.0/16
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: setting-ignored
    line: 7
    message: "openshift_portal_net=172.24.0.0/16 is ignored: serviceNetworkCIDR is 172.30.0.0/16"
    remedy: Use a build that keeps the fact file; `factsim bisect` finds the first.
    severity: error
    symptom: The cluster comes up with another value than the inventory gives.
    variable: openshift_portal_net
    why: The value is stored in the fact file at the start. Node preparation deletes that file, nothing passes the value again, and the default comes back.
  - cause: fact-file-deleted
    evidence:
      common.http_proxy: unset
      openshift_http_proxy: http://proxy.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: setting-ignored
    line: 7
    message: "openshift_http_proxy=http://proxy.example.com is ignored: common.http_proxy is unset"
    remedy: Use a build that keeps the fact file; `factsim bisect` finds the first.
    severity: error
    symptom: The cluster comes up with another value than the inventory gives.
    variable: openshift_http_proxy
    why: The value is stored in the fact file at the start. Node preparation deletes that file, nothing passes the value again, and the default comes back.
  - cause: existing-config-wins
    evidence:
      clusterNetworkCIDR: 10.128.0.0/14
      osm_cluster_network_cidr: 10.64.0.0/14
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: setting-ignored
    line: 7
    message: "osm_cluster_network_cidr=10.64.0.0/14 is ignored: clusterNetworkCIDR is 10.128.0.0/14"
    remedy: "A cluster's networks cannot be changed this way: make the inventory agree, or reinstall on clean hosts."
    severity: error
    symptom: The cluster comes up with another value than the inventory gives.
    variable: osm_cluster_network_cidr
    why: The existing master config wins over the inventory, without a word.
  - cause: exported-to-systemd
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: setting-ignored
    line: 8
    message: openshift_https_proxy does not reach CRI-O, so it pulls its images without the proxy
    remedy: Take export off those lines once the prerequisites have run, and restart CRI-O.
    severity: warning
    symptom: The cluster comes up with another value than the inventory gives.
    variable: openshift_https_proxy
    why: Each line of /etc/sysconfig/crio-network starts with export, and systemd passes over such lines.
  - cause: newer-name-wins
    evidence:
      clusterNetworkCIDR: 10.96.0.0/14
      osm_cluster_network_cidr: 10.64.0.0/14
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: setting-ignored
    line: 7
    message: "osm_cluster_network_cidr=10.64.0.0/14 is ignored: clusterNetworkCIDR is 10.96.0.0/14"
    remedy: Keep one of the two.
    severity: error
    symptom: The cluster comes up with another value than the inventory gives.
    variable: osm_cluster_network_cidr
    why: It is only the default of openshift_cluster_network_cidr, which is set.
  - cause: first-master-wins
    evidence:
      openshift_portal_net: 172.25.0.0/16
      serviceNetworkCIDR: 172.24.0.0/16
    file: hosts
    host: m2.example.com
    hosts:
      - m2.example.com
    id: setting-ignored
    line: 16
    message: "openshift_portal_net=172.25.0.0/16 is ignored: serviceNetworkCIDR is 172.24.0.0/16"
    remedy: Set it once, for the whole cluster.
    severity: error
    symptom: The cluster comes up with another value than the inventory gives.
    variable: openshift_portal_net
    why: The first master's service network is copied to every host.
  - cause: openshift-hostname-unread
    evidence:
      common.hostname: m.example.com
      openshift_hostname: alias.example.com
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: setting-ignored
    line: 7
    message: "openshift_hostname=alias.example.com is ignored: common.hostname is m.example.com"
    remedy: Set the machine's own hostname instead.
    severity: error
    symptom: The cluster comes up with another value than the inventory gives.
    variable: openshift_hostname
    why: This build never reads openshift_hostname.
  - cause: openshift-ip-unread
    evidence:
      common.ip: 10.0.0.5
      openshift_ip: 10.0.0.9
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: setting-ignored
    line: 7
    message: "openshift_ip=10.0.0.9 is ignored: common.ip is 10.0.0.5"
    remedy: Set etcd_ip=10.0.0.9 for the host, or put the default route on the interface that has that address.
    severity: error
    symptom: The cluster comes up with another value than the inventory gives.
    variable: openshift_ip
    why: This build never reads openshift_ip.
  - cause: unexplained
    evidence:
      openshift_portal_net: 172.24.0.0/16
      serviceNetworkCIDR: 172.30.0.0/16
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: setting-ignored
    line: 7
    message: "openshift_portal_net=172.24.0.0/16 is ignored: serviceNetworkCIDR is 172.30.0.0/16"
    remedy: Follow the value with `factsim explain`, and look at what this installer does differently.
    severity: error
    symptom: The cluster comes up with another value than the inventory gives.
    variable: openshift_portal_net
    why: No mechanism that factsim knows accounts for it.
severity: error
