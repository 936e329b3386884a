claim: Every variable that is named like an installer variable is read by the installer or by another variable.
findings:
  - cause: never-read
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: unknown-variable
    line: 7
    message: no build reads openshift_site_owner
    remedy: Remove it. If a playbook or a patch of your own reads it, waive this finding.
    severity: warning
    symptom: The run goes on as if the line were not there.
    variable: openshift_site_owner
    why: It is named like the installer's variables, but neither upstream's source nor a template in the inventory uses it.
severity: warning
