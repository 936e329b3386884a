# Collects what `factsim check --machines` can use. It changes nothing on any host.
#
#   ansible-playbook -i hosts --become gather.yml
#   factsim check -i hosts --machines gathered/ --build 3.11.146
#
# It writes a file for each host into gathered/, beside itself. Pass -e factsim_out=FOLDER for another place.
# Of the configs and the fact file, only what is listed under factsim_wanted and the paths of files leave a host.
- name: Gather the machines for factsim
  hosts: "{{ factsim_groups | intersect(groups | list) or 'all' }}"
  gather_facts: false
  strategy: linear
  any_errors_fatal: false
  check_mode: false

  tasks:
    - name: Make the folder for the results
      file:
        path: "{{ factsim_out }}"
        state: directory
      run_once: true
      delegate_to: localhost
      become: false
      changed_when: false
      # The inventory's own settings are meant for its hosts.
      vars: &control_host
        ansible_become: false
        ansible_connection: local
        ansible_python_interpreter: "{{ ansible_playbook_python }}"

    # This stays if the host drops out, and so no result of an earlier run passes for a new one.
    - name: Note that each host is yet to answer
      copy:
        dest: "{{ factsim_file }}"
        content: "{{ {'factsim_gather': 1, 'host': inventory_hostname} | to_nice_json }}\n"
      delegate_to: localhost
      become: false
      changed_when: false
      vars: *control_host

    # Not the environment, the kernel's command line or the local facts, which hold secrets, nor facter or ohai, which ask
    # a cloud's metadata service. With the filter, a fact cache does not take these facts for complete.
    - name: Gather Ansible's facts
      setup:
        filter: ansible_*
        gather_subset: "!all,!min,!facter,!ohai,date_time,distribution,dns,hardware,network,pkg_mgr,platform,python,\
          selinux,service_mgr,user,virtual"
      register: factsim_setup

    - name: Read the names that the inventory gives
      set_fact:
        factsim_given:
          own: "{{ openshift_hostname | default('') }} {{ openshift_public_hostname | default('') }}
            {{ openshift_kubelet_name_override | default('') }}"
          cluster: "{{ openshift_master_cluster_hostname | default('') }}
            {{ openshift_master_cluster_public_hostname | default('') }}"
          subdomain: "{{ openshift_master_default_subdomain | default('') }}"
      ignore_errors: true

    - name: Read the names, the configs, the version and the images
      shell: "{{ factsim_python }}"
      args:
        chdir: /
        stdin: "{{ factsim_script }}\nanswer(collect, '{{ arguments | to_json | b64encode }}')"
      vars:
        arguments:
          # Goes before the path of each file that is read.
          root: "{{ factsim_root | default('') }}"
          wanted: "{{ factsim_wanted }}"
          names: "{{ [inventory_hostname] + factsim_given.own.split() }}"
      register: factsim_found
      changed_when: false

    - name: Say what could not be read
      debug:
        msg: "Not read: {{ (factsim_found.stdout | from_json).unread | join(', ') }}"
      when: (factsim_found.stdout | from_json).unread | length > 0

    - name: List the cluster's names
      set_fact:
        "factsim_names_{{ item.key }}": >-
          {% for group in item.value %}{% for host in groups.get(group, []) %}
          {% set found = hostvars[host].factsim_found | default({}) %}
          {{ (found.stdout | from_json).names | join(' ') if found.rc | default(1) == 0 else host }}
          {% endfor %}{% endfor %}
      with_dict:
        servers: [masters, etcd, lb, new_masters, new_etcd]
        nodes: [nodes, new_nodes]
      run_once: true

    # Only masters call every node, so in a big cluster the other hosts look up just the servers and themselves.
    - name: Look the names up
      shell: "{{ factsim_python }}"
      args:
        chdir: /
        stdin: "{{ factsim_script }}\nanswer(resolve, '{{ arguments | to_json | b64encode }}')"
      vars:
        asks_for_all: "{{ ansible_play_hosts_all | length <= 30 or 'masters' in group_names or 'new_masters' in group_names }}"
        arguments:
          names: "{{ factsim_given.cluster.split() + (factsim_found.stdout | from_json).names
            + factsim_names_servers.split() + (factsim_names_nodes.split() if asks_for_all | bool else []) }}"
          subdomain: "{{ factsim_given.subdomain }}"
          search: "{{ factsim_setup.ansible_facts.ansible_dns.search | default([]) }}"
      register: factsim_dns
      changed_when: false

    - name: Save the results
      copy:
        dest: "{{ factsim_file }}"
        content: "{{ {'factsim_gather': 1, 'host': inventory_hostname, 'facts': factsim_setup.ansible_facts,
          'found': factsim_found.stdout | from_json, 'dns': factsim_dns.stdout | from_json} | to_nice_json }}\n"
      delegate_to: localhost
      become: false
      changed_when: false
      vars: *control_host

  vars:
    factsim_out: "{{ playbook_dir }}/gathered"
    factsim_file: "{{ factsim_out }}/{{ inventory_hostname | replace('/', '_') }}.json"
    factsim_groups: [OSEv3, masters, nodes, etcd, lb, nfs, new_masters, new_nodes, new_etcd]
    factsim_given: { own: "", cluster: "", subdomain: "" }
    # The first Python that can read YAML, which the installer puts on each host, or else Ansible's own.
    factsim_python: >-
      own={{ factsim_setup.ansible_facts.ansible_python.executable | quote }};
      for python in "$own" /usr/bin/python {{ ansible_playbook_python | quote }}; do
      "$python" -B -c 'import yaml' 2>/dev/null && exec "$python" -B -; done;
      exec "$own" -B -
