claim: etcd runs the newest patch version that the registry offers, if `registry.etcd` gives that version.
findings:
  - cause: pinned-by-installer
    evidence:
      etcd image: quay.io/coreos/etcd:v3.2.22
      newest on offer: 3.2.26
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: outdated-etcd
    line: 8
    message: etcd runs 3.2.22, but the registry has 3.2.26
    remedy: Set osm_etcd_image=quay.io/coreos/etcd:v3.2.26.
    severity: error
    symptom: The etcd pod runs an older release than the registry offers.
    why: The version is a constant of the installer. No release or tag variable reaches it, and the registry is never asked.
  - cause: pinned-by-inventory
    evidence:
      etcd image: registry.example.com:5000/etcd:3.2.15
      newest on offer: 3.2.26
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: outdated-etcd
    line: 7
    message: etcd runs 3.2.15, but the registry has 3.2.26
    remedy: Set osm_etcd_image=registry.example.com:5000/etcd:3.2.26.
    severity: error
    symptom: The etcd pod runs an older release than the registry offers.
    variable: osm_etcd_image
    why: osm_etcd_image pins it.
  - cause: unexplained
    evidence:
      etcd image: quay.io/coreos/etcd:v3.2.22
      newest on offer: 3.2.26
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: outdated-etcd
    line: 8
    message: etcd runs 3.2.22, but the registry has 3.2.26
    remedy: Follow the value with `factsim explain`, and look at what this installer does differently.
    severity: error
    symptom: The etcd pod runs an older release than the registry offers.
    why: No mechanism that factsim knows accounts for it.
severity: error
