claim: "The release is the number that was typed: 3.10 is not 3.1."
findings:
  - at: playbooks/openshift-checks/private/install.yml
    cause: read-as-float
    evidence:
      image tag: v3.1
      packages: -3.1*
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: release-misread
    line: 7
    message: openshift_release=3.10 is read as 3.1
    remedy: Write it as "3.10", in quotes; on an INI host line, as "'3.10'".
    severity: error
    stopsAt: health-checks
    symptom: A health check says that packages or images are not available.
    task: Run health checks (install) - EL
    variable: openshift_release
    why: Without quotes Ansible takes it for a floating-point number, and drops the zero.
severity: error
