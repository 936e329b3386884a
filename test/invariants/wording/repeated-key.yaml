claim: No file gives one group, host or mapping the same key twice, with different values.
findings:
  - cause: last-one-wins
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: repeated-key
    line: 8
    message: debug_level is set on line 7 and again on line 8, to different values
    remedy: Remove the one that you do not mean.
    severity: warning
    symptom: The run goes on as if the earlier line were not there.
    variable: debug_level
    why: Ansible keeps the later value.
severity: warning
