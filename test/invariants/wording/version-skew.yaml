claim: The release matches the installer and the cluster, the image tag and the packages match the release, and an upgrade skips no node.
findings:
  - cause: node-passed-over
    file: hosts
    host: n.example.com
    hosts:
      - n.example.com
    id: version-skew
    line: 13
    message: the upgrade passes over this node, which keeps its old version
    remedy: Use a build that upgrades such nodes; `factsim bisect` finds the first.
    severity: warning
    symptom: The upgrade succeeds, and `oc get nodes` still shows the old version for it.
    why: This build takes every etcd host that is no master for a host without a node.
  - cause: downgrade
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: version-skew
    line: 8
    message: the hosts have 3.11.146, but the run goes back to 3.10
    remedy: Use a 3.11 build of the installer, or a later one.
    severity: error
    symptom: "`oc version` shows other versions than were asked for, or than the installer is made for."
  - at: playbooks/openshift-checks/private/install.yml
    cause: other-line
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: version-skew
    line: 7
    message: this installer is made for 3.10, but is to install 3.9
    remedy: Set openshift_release="3.10", or use a 3.9 build of the installer.
    severity: error
    stopsAt: health-checks
    symptom: A health check says that packages or images are not available.
    task: Run health checks (install) - EL
    variable: openshift_release
    why: It takes the version at its word, but writes the configs and deploys the components of its own line.
  - cause: ahead-of-masters
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: version-skew
    line: 7
    message: the new hosts get 3.11, but the masters have 3.10.0
    remedy: Upgrade the cluster first, or add the hosts as 3.10 with a build of that line.
    severity: error
    symptom: "`oc version` shows other versions than were asked for, or than the installer is made for."
    variable: openshift_version
    why: A node may not be of a later line than its control plane.
  - cause: release-is-substring
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: version-skew
    line: 7
    message: the release is 3.11.1, but the image tag is 3.11.14; the installer compares them as text
    remedy: Set both to one version.
    severity: warning
    symptom: "`oc version` shows other versions than were asked for, or than the installer is made for."
    variable: openshift_release
  - cause: clients-pull-newest
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: version-skew
    line: 7
    message: the masters' packages go to 3.11.146, past the -3.11.135 that is asked for
    remedy: Use a build that upgrades the packages together; `factsim bisect` finds the first.
    severity: warning
    symptom: "`oc version` shows other versions than were asked for, or than the installer is made for."
    variable: openshift_pkg_version
  - cause: images-unlike-packages
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: version-skew
    line: 7
    message: the control plane runs 3.11.98, but the packages are 3.11.146
    remedy: Set openshift_image_tag and openshift_pkg_version to one version.
    severity: warning
    symptom: "`oc version` shows other versions than were asked for, or than the installer is made for."
    variable: openshift_image_tag
severity: error
