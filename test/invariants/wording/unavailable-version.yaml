claim: Each image tag and package version is one that was published, and is of the cluster's line.
findings:
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: no-version
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unavailable-version
    line: 7
    message: the image of the pods, "docker.io/openshift/origin-pod", is whatever is newest, and not the release's
    remedy: End oreg_url in :${version}.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    variable: oreg_url
    why: oreg_url has no ${version}. Origin's newest images are those of OpenShift 4.
  - alsoAt:
      - control-plane
    at: playbooks/openshift-checks/private/install.yml
    cause: tag-without-v
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unavailable-version
    line: 7
    message: the image of the pods, "docker.io/openshift/origin-pod:3.11.0", has a tag without its v
    remedy: Set openshift_image_tag="v3.11".
    severity: error
    stopsAt: health-checks
    symptom: A health check says that packages or images are not available.
    task: Run health checks (install) - EL
    variable: openshift_image_tag
    why: The published tags start with a v, and the installer's check does not ask for it.
  - at: roles/openshift_console/tasks/start.yml
    cause: image-of-other-line
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unavailable-version
    line: 7
    message: the image of the cluster console, "docker.io/openshift/origin-console:v3.10", is of 3.10, but the cluster is to be 3.11
    remedy: End openshift_console_image_name in :v3.11.
    severity: error
    stopsAt: console
    symptom: The task retries for minutes, and then reports that the console has failed to install.
    task: Waiting for console rollout to complete
    variable: openshift_console_image_name
    why: It was first released with 3.11.
  - alsoAt:
      - control-plane
    at: playbooks/openshift-checks/private/install.yml
    cause: origin-has-one-version
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unavailable-version
    line: 7
    message: the image of the pods, "docker.io/openshift/origin-pod:v3.11.43", has a tag that was never published (assuming that your registry and repositories have only the official releases)
    remedy: Set openshift_release="3.11".
    severity: warning
    stopsAt: health-checks
    symptom: A health check says that packages or images are not available.
    task: Run health checks (install) - EL
    variable: openshift_release
    why: Origin published only x.y.0 of this line. The higher numbers are those of the installer and of the enterprise product.
  - at: roles/openshift_excluder/tasks/install.yml
    cause: origin-has-one-version
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unavailable-version
    line: 7
    message: no package has the version -3.11.43 (assuming that your registry and repositories have only the official releases)
    remedy: Set openshift_pkg_version="-3.11*".
    severity: warning
    stopsAt: excluder
    symptom: yum finds no package of that name.
    task: Install docker excluder - yum
    variable: openshift_pkg_version
    why: Origin published only x.y.0 of this line. The higher numbers are those of the installer and of the enterprise product.
  - alsoAt:
      - control-plane
    at: playbooks/openshift-checks/private/install.yml
    cause: enterprise-has-no-zero
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unavailable-version
    line: 10
    message: the image of the pods, "registry.redhat.io/openshift3/ose-pod:v3.11.0", has a tag that was never published (assuming that your registry and repositories have only the official releases)
    remedy: Set openshift_image_tag="v3.11".
    severity: warning
    stopsAt: health-checks
    symptom: A health check says that packages or images are not available.
    task: Run health checks (install) - EL
    variable: openshift_image_tag
    why: The enterprise product's first release of a line has a higher number. x.y.0 is origin's.
  - at: roles/openshift_node/tasks/install.yml
    cause: package-without-star
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unavailable-version
    line: 7
    message: no package has the version -3.11
    remedy: Set openshift_pkg_version="-3.11*".
    severity: error
    stopsAt: packages
    symptom: yum finds no package of that name.
    task: Install node, clients, and conntrack packages
    variable: openshift_pkg_version
    why: yum takes a version whole, unless it ends in a star.
severity: error
