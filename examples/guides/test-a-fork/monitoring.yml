- name: Tell our monitoring about each node
  hosts: nodes
  tasks:
    - name: Write the node's name and site
      copy:
        dest: /etc/monitoring/node
        content: "{{ openshift.common.hostname }} at {{ site_name }}"
