claim: "The hosts may pull each image: its registry is not blocked, and they log in to registry.redhat.io."
findings:
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: blocked-registry
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unreachable-image
    line: 7
    message: the image of the pods, "docker.io/openshift/origin-pod:v3.11", is on a registry that the hosts block
    remedy: Take docker.io out of openshift_docker_blocked_registries, or set oreg_url to a name on your mirror.
    severity: error
    stopsAt: control-plane
    symptom: The task retries for minutes, and then reports that the control plane has not come up.
    task: Wait for control plane pods to appear
    variable: openshift_docker_blocked_registries
    why: Docker pulls nothing from what openshift_docker_blocked_registries names, and the installer does not compare the two.
  - alsoAt:
      - control-plane
    at: playbooks/openshift-checks/private/install.yml
    cause: no-login
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unreachable-image
    line: 10
    message: the image of the pods, "registry.redhat.io/openshift3/ose-pod:v3.10", needs a login that the hosts are not given
    remedy: Set oreg_auth_user and oreg_auth_password.
    severity: error
    stopsAt: health-checks
    symptom: A health check says that packages or images are not available.
    task: Run health checks (install) - EL
    variable: oreg_auth_user
    why: The installer logs in only where oreg_auth_user is set.
  - alsoAt:
      - control-plane
    at: playbooks/openshift-checks/private/install.yml
    cause: no-login
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unreachable-image
    line: 12
    message: the image of etcd, "registry.redhat.io/rhel7/etcd:3.2.22", needs a login that the hosts are not given
    remedy: Set osm_etcd_image to a name on the registry of oreg_url.
    severity: error
    stopsAt: health-checks
    symptom: A health check says that packages or images are not available.
    task: Run health checks (install) - EL
    variable: osm_etcd_image
    why: oreg_auth_user is for the registry of oreg_url alone.
severity: error
