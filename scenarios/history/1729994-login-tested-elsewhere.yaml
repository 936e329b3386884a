title: The login to a mirror is tested with an image that it lacks
description: >-
  The installer tests a login by asking the registry for an image. It took only the host from oreg_url, and asked for
  a fixed path under openshift3, which a mirror with paths of its own does not have.
link: https://bugzilla.redhat.com/show_bug.cgi?id=1729994
vars:
  openshift_deployment_type: openshift-enterprise
  oreg_url: mirror.example.com/ocp/ose-${component}:${version}
  oreg_auth_user: demo
  oreg_auth_password: demo
playbook: prerequisites
machine: { hostname: master.example.com, ip: 10.0.0.5 }
sample: true
rows:
  - name: "the bug: the mirror is asked for Red Hat's path"
    builds: 3.11.2 - 3.11.153-2
    expect:
      findings: [image-off-mirror]
      facts: { written.logins.tests: { matches: '^\["mirror\.example\.com/openshift3/ose[^,]*$' } }

  - name: "since the fix: it is asked for the pod's image of oreg_url"
    builds: 3.11.154-1 - 3.11.1159
    expect: { findings: [], facts: { written.logins.tests: ["mirror.example.com/ocp/ose-pod:v3.11"] } }

  - name: the test can be switched off
    builds: 3.11.146
    vars: { oreg_test_login: false }
    expect: { findings: [], facts: { written.logins.tests: { absent: true } } }
