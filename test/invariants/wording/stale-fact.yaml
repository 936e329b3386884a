claim: No stored fact stays in force once the inventory has stopped setting it.
findings:
  - cause: never-erased
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: stale-fact
    line: 8
    message: an earlier run stored cloudprovider.kind=aws; the inventory does not set it, but it is still in force
    remedy: Remove it from /etc/ansible/facts.d/openshift.fact.
    severity: warning
    symptom: The cluster keeps a value that the inventory no longer gives.
    why: A stored fact goes only when a call passes a blank for it, and no call of this run does.
  - cause: never-erased
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: stale-fact
    line: 9
    message: an earlier run stored master.controller_args.a; the inventory does not set it, but it is still in force
    remedy: Remove it from /etc/ansible/facts.d/openshift.fact.
    severity: warning
    symptom: The cluster keeps a value that the inventory no longer gives.
    why: A stored fact goes only when a call passes a blank for it, and no call of this run does.
severity: warning
