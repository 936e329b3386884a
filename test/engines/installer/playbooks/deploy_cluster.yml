- import_playbook: init/cluster_facts.yml

- hosts: nodes
  roles: [node]
