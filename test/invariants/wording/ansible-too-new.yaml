claim: The version of Ansible returns module results in the form that the installer's waiting tasks expect.
findings:
  - at: roles/openshift_control_plane/tasks/main.yml
    cause: results-renamed
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: ansible-too-new
    line: 8
    message: this build's waits never end under Ansible 2.8
    remedy: Run it under Ansible 2.6, or use a build that is made for a later one.
    severity: error
    stopsAt: control-plane
    symptom: A wait retries until its time is up, although what it waits for is there.
    task: Wait for control plane pods to appear
    why: They read a module's answer under the key results, which Ansible renames from 2.8 on.
severity: error
