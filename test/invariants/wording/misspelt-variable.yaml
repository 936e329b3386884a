claim: No variable looks like a misspelling of one that the installer or Ansible reads.
findings:
  - cause: near-name
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: misspelt-variable
    line: 7
    message: nothing reads openshift_protal_net, but openshift_portal_net is read
    remedy: Did you mean openshift_portal_net?
    severity: warning
    symptom: The run goes on as if the line were not there.
    variable: openshift_protal_net
    why: Ansible takes any name for a variable, and no build of the installer reads this one.
  - cause: near-name
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: misspelt-variable
    line: 7
    message: nothing reads openshift_protal_net, but openshift_portal_net is read
    remedy: Remove it, if openshift_portal_net already says what you mean.
    severity: warning
    symptom: The run goes on as if the line were not there.
    variable: openshift_protal_net
    why: Ansible takes any name for a variable, and no build of the installer reads this one.
severity: warning
