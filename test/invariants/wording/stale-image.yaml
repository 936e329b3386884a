claim: After the run, the control plane runs the version of the packages.
findings:
  - cause: cached-tag-not-pulled
    evidence:
      client: 3.11.43
      image: docker.io/openshift/origin-control-plane:v3.11
      server: 3.11.16
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: stale-image
    line: 8
    message: the packages are 3.11.43, but the control plane still runs 3.11.16
    remedy: Set openshift_image_tag=v3.11.43 and openshift_pkg_version=-3.11.43, or pull the image on each master first.
    severity: error
    symptom: "`oc version` shows an older server than the packages."
    variable: openshift_release
    why: The tag floats, so the pods name the same image as before. The host has an image of that name, and so neither this build nor the kubelet pulls it again.
severity: error
