claim: A value means to the installer what it seems to say.
findings:
  - cause: comment-in-value
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: value-misread
    line: 7
    message: the comment on this line is part of the value of openshift_enable_olm
    remedy: "Put the comment on a line of its own. If the # belongs to the value, put the value in quotes."
    severity: warning
    symptom: The run goes on with another value than was meant.
    variable: openshift_enable_olm
    why: "In a section of variables, plain text runs to the end of its line. So even `true # yes` is not true."
  - cause: text-is-true
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: value-misread
    line: 7
    message: openshift_use_external_openvswitch=false is text, which counts as true, so the run deploys no Open vSwitch pods
    remedy: Remove it, or write False with a capital F and no quotes.
    severity: warning
    symptom: The run goes on with another value than was meant.
    variable: openshift_use_external_openvswitch
    why: This build tests the variable without the bool filter.
severity: warning
