claim: If the inventory names a mirror, the images of OpenShift, etcd and GlusterFS come from that mirror.
findings:
  - alsoAt:
      - control-plane
    at: playbooks/openshift-checks/private/install.yml
    cause: sub-path-lost
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: image-off-mirror
    line: 10
    message: the image of etcd, "mirror.example.com/rhel7/etcd:3.2.22", is not under the mirror mirror.example.com/proxy
    remedy: Unless the hosts can pull it as it is, copy it to the mirror and set osm_etcd_image=mirror.example.com/proxy/rhel7/etcd:3.2.22.
    severity: warning
    stopsAt: health-checks
    symptom: A health check says that packages or images are not available.
    task: Run health checks (install) - EL
    variable: oreg_url
    why: This build takes only the host from oreg_url, and drops the path after it.
  - cause: mirror-only-searched
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: image-off-mirror
    line: 7
    message: mirror.example.com:5000 is an added registry, but the cluster's own images still come from docker.io
    remedy: If it is a mirror of those, set oreg_url=mirror.example.com:5000/openshift/origin-${component}:${version}.
    severity: warning
    symptom: On hosts that reach only the mirror, the health check misses the image, or the run waits in vain for its pods.
    variable: openshift_docker_additional_registries
    why: Docker searches the added registries only for names that have none, and the installer gives each of its images one.
  - cause: mirror-not-taken
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: image-off-mirror
    line: 7
    message: the image of etcd, "quay.io/coreos/etcd:v3.2.22", is not under the mirror mirror:5000
    remedy: Unless the hosts can pull it as it is, copy it to the mirror and set osm_etcd_image=mirror:5000/coreos/etcd:v3.2.22.
    severity: warning
    symptom: On hosts that reach only the mirror, the health check misses the image, or the run waits in vain for its pods.
    variable: oreg_url
    why: This build takes a registry from oreg_url only if it has a dot, and a namespace follows it.
  - cause: login-tested-elsewhere
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: image-off-mirror
    line: 10
    message: the login to mirror.example.com is tested with mirror.example.com/openshift3/ose-pod:v3.11, which is none of the images of oreg_url
    remedy: Unless the mirror has that image too, set oreg_test_login=false.
    severity: warning
    symptom: The task that creates the credentials for oreg_url fails, as skopeo finds no such image.
    variable: oreg_url
    why: This build cannot make that name from an oreg_url of this form.
severity: warning
