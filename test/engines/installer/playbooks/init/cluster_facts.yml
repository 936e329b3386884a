- hosts: nodes
  roles: [openshift_facts]
  tasks:
    - name: Refuse a forbidden colour
      fail:
        msg: "{{ colour }} is forbidden"
      when: colour | default('') == 'red'
    - openshift_facts:
        label: "{{ label | default('none') }}"
    - set_fact:
        l_kubelet_node_name: "{{ openshift.common.hostname }}"
    - stat:
        follow: true
      when: pathless is defined
