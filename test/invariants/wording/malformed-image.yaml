claim: Each image has a distinct name that Docker accepts, with no placeholder left in it.
findings:
  - alsoAt:
      - control-plane
    at: playbooks/openshift-checks/private/install.yml
    cause: bad-tag
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: malformed-image
    line: 7
    message: the image of the pods, "docker.io/openshift/origin-pod:v3.11*", has a tag that Docker does not accept
    remedy: Write openshift_image_tag as v3.11, with nothing after it.
    severity: error
    stopsAt: health-checks
    symptom: A health check says that packages or images are not available.
    task: Run health checks (install) - EL
    variable: openshift_image_tag
    why: The installer checks only how the tag starts.
  - alsoAt:
      - control-plane
    at: playbooks/openshift-checks/private/install.yml
    cause: scheme
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: malformed-image
    line: 7
    message: the image of the pods, "https://mirror.example.com/openshift/origin-pod:v3.11", starts with a scheme
    remedy: Write oreg_url as REGISTRY/openshift/origin-${component}:${version}.
    severity: error
    stopsAt: health-checks
    symptom: A health check says that packages or images are not available.
    task: Run health checks (install) - EL
    variable: oreg_url
    why: An image name is not a URL. Docker chooses the protocol by itself.
  - at: roles/openshift_cluster_monitoring_operator/tasks/install.yaml
    cause: tagged-repository
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: malformed-image
    line: 11
    message: the image of cluster monitoring, "registry.redhat.io/openshift3/ose-prometheus-operator:v3.11", gets a second tag
    remedy: Use a later build, which takes the first tag off.
    severity: warning
    stopsAt: monitoring
    symptom: The task retries for a quarter of an hour.
    task: Wait for the ServiceMonitor CRD to be created
    why: The monitoring operator adds a tag to each repository that it is given.
  - cause: tagged-repository
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: malformed-image
    line: 7
    message: the image of cluster monitoring, "grafana/grafana:5.2.1", gets a second tag
    remedy: Take the tag off openshift_cluster_monitoring_operator_grafana_image.
    severity: error
    symptom: Its pods stay in InvalidImageName or ImagePullBackOff.
    variable: openshift_cluster_monitoring_operator_grafana_image
    why: The monitoring operator adds a tag to each repository that it is given.
  - at: playbooks/openshift-checks/private/install.yml
    cause: pattern-not-matched
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: malformed-image
    line: 7
    message: the image of the registry console, "mirror.example.com/okd/origin-${component}:latest", still holds a placeholder
    remedy: Write oreg_url as REGISTRY/openshift/origin-${component}:${version}, or set openshift_cockpit_deployer_image to the image's full name.
    severity: error
    stopsAt: health-checks
    symptom: A health check says that packages or images are not available.
    task: Run health checks (install) - EL
    variable: oreg_url
    why: For this image and deployment type the installer replaces openshift/origin-${component}, which oreg_url does not have.
  - alsoAt:
      - control-plane
    at: playbooks/openshift-checks/private/install.yml
    cause: placeholder
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: malformed-image
    line: 7
    message: the image of the pods, "mirror.example.com/openshift/origin-$component:$version", still holds a placeholder
    remedy: Write oreg_url as REGISTRY/openshift/origin-${component}:${version}.
    severity: error
    stopsAt: health-checks
    symptom: A health check says that packages or images are not available.
    task: Run health checks (install) - EL
    variable: oreg_url
    why: The installer replaces ${component} and ${version}, and only when they are written just so.
  - alsoAt:
      - control-plane
    at: playbooks/openshift-checks/private/install.yml
    cause: no-component
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: malformed-image
    line: 7
    message: the image of the pods, "mirror.example.com/openshift/origin-:", is that of every other component too
    remedy: Write oreg_url as REGISTRY/openshift/origin-${component}:${version}.
    severity: error
    stopsAt: health-checks
    symptom: A health check says that packages or images are not available.
    task: Run health checks (install) - EL
    variable: oreg_url
    why: oreg_url has no ${component}. A shell removes that from a text that it expands.
  - at: roles/openshift_web_console/tasks/start.yml
    cause: not-a-name
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: malformed-image
    line: 7
    message: the image of the web console, "mirror.example.com/OKD/console:v3.11", has a path that Docker does not accept
    remedy: Write openshift_web_console_image as REGISTRY/NAMESPACE/NAME:TAG.
    severity: error
    stopsAt: web-console
    symptom: The task retries for minutes, and then reports that the console has failed to install.
    task: Verify that the console is running
    variable: openshift_web_console_image
    why: Each part of a path has small letters and digits, with dots, dashes or underscores only between them.
  - at: playbooks/openshift-checks/private/install.yml
    cause: version-for-name
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: malformed-image
    line: 7
    message: the image of the registry console, "v3.11", is only a version
    remedy: Write openshift_cockpit_deployer_image as REGISTRY/NAMESPACE/NAME:TAG.
    severity: error
    stopsAt: health-checks
    symptom: A health check says that packages or images are not available.
    task: Run health checks (install) - EL
    variable: openshift_cockpit_deployer_image
    why: openshift_cockpit_deployer_image replaces the whole name, and not just its tag.
  - alsoAt:
      - control-plane
    at: playbooks/openshift-checks/private/install.yml
    cause: other-registry
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: malformed-image
    line: 7
    message: the image of the pods, "registry.access.redhat.com/openshift/origin-pod:v3.11", is an origin name, which registry.access.redhat.com does not have
    remedy: Remove oreg_url, or name an image that the registry has.
    severity: error
    stopsAt: health-checks
    symptom: A health check says that packages or images are not available.
    task: Run health checks (install) - EL
    variable: oreg_url
    why: Such images are published only on docker.io/openshift.
severity: error
