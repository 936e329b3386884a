claim: The sanity checks would pass if `skip_sanity_checks` did not skip them.
findings:
  - cause: hidden-refusal
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: skipped-check
    line: 8
    message: "skip_sanity_checks hides a refusal (network-plugins): several network plugins are on: openshift_use_flannel, openshift_use_openshift_sdn"
    remedy: Remove openshift_use_flannel, since late builds no longer install flannel. On one that does, set openshift_use_openshift_sdn=false instead.
    severity: warning
    symptom: The run goes on with a setting that the installer does not support.
    variable: openshift_use_flannel
    why: Skipping the checks does not fix what they would find.
severity: warning
