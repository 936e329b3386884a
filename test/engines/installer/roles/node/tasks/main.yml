- command: mktemp
  register: asked
- name: Stop if the cluster says so
  fail:
  when: asked.rc != 0
- block:
    - fail:
  rescue:
    - package:
        name: tiny-node-1*,tiny-tools
- template:
    src: node.conf.j2
    dest: /etc/tiny/node.conf
- copy:
    content: "port: 1\n"
    dest: /etc/tiny/ports.yaml
- yedit:
    src: /etc/tiny/ports.yaml
    key: port
    value: 2
- copy:
    content: "{{ note | default('') }}"
    dest: /etc/tiny/note
- file:
    path: /etc/origin/node/node-config.yaml
    state: absent
- command: touch {{ marker }}
  delegate_to: localhost
  when: marker is defined
- oc_csr_approve:
    node_list: ["{{ approved | default(l_kubelet_node_name) }}"]
- copy:
    content: ""
    dest: /etc/tiny/note
    force: no
- lineinfile:
    path: /etc/sysconfig/tiny
    line: NAME={{ l_kubelet_node_name }}
- command: rm -f /etc/ansible/facts.d/*.fact
  when: forgets is defined
- oc_obj:
    kind: pod
    name: master-etcd-{{ awaited }}
  when: awaited is defined
- copy:
    src: "{{ copied }}"
    dest: /etc/tiny/copied
  when: copied is defined
