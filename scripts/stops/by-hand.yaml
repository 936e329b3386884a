# The stops whose status cannot be derived. `about` is a word of the condition, where the name does not tell the task.
# A ruling of `modelled` counts only while the model has a check at that file and task.

- file: playbooks/init/evaluate_groups.yml
  task:
    - Evaluate groups - g_etcd_hosts or g_new_etcd_hosts required
    - Evaluate groups - g_master_hosts or g_new_master_hosts required
    - Evaluate groups - g_node_hosts or g_new_node_hosts required
    - Evaluate groups - g_lb_hosts required
    - Evaluate groups - g_nfs_hosts required
    - Evaluate groups - g_glusterfs_hosts required
  status: cannot fail
  why: The play's first task defines the variable.

- file: playbooks/openshift-node/scaleup.yml
  task: fail
  about: g_new_node_hosts
  status: modelled
  why: The groups `new_nodes` and `new_masters`
- file: playbooks/openshift-master/scaleup.yml
  task: fail
  about: g_new_master_hosts
  status: modelled
  why: The groups `new_masters` and `new_nodes`
- file: playbooks/openshift-master/scaleup.yml
  task: fail
  about: oo_nodes_to_config
  status: modelled
  why: Whether each new master is a new node
- file: playbooks/openshift-etcd/scaleup.yml
  task: fail
  about: g_new_etcd_hosts
  status: modelled
  why: The group `new_etcd`
- file: playbooks/openshift-etcd/scaleup.yml
  task: fail
  about: inventory_hostname
  status: cannot fail
  why: It runs on the control host, and not on the new members that it means.

- file: playbooks/openshift-etcd/private/upgrade_backup.yml
  task: fail
  about: etcd_backup_failed
  status: needs a live cluster
  why: A host that failed earlier
- file: playbooks/openshift-master/private/upgrade.yml
  task: fail
  about: master_update_failed
  status: needs a live cluster
  why: A host that failed earlier
- file: playbooks/openshift-master/private/upgrade.yml
  task: fail
  about: reconcile_failed
  status: needs a live cluster
  why: A host that failed earlier
- file: playbooks/common/openshift-cluster/upgrades/initialize_nodes_to_upgrade.yml
  task: Fail if temp_nodes_to_upgrade is empty with openshift_upgrade_nodes_label
  status: needs a live cluster
  why: The nodes that have the label
- file: playbooks/common/openshift-cluster/upgrades/pre/verify_upgrade_targets.yml
  task: Verify OpenShift RPMs are available for upgrade
  status: needs a live cluster
  why: What yum offers. A version that the inventory gives is checked earlier.

- file: roles/calico/tasks/certs.yml
  task: Calico Node | Error if no certs set.
  status: cannot fail
  why: It looks at the names of the variables, and not at their values.
- file: roles/calico_master/tasks/certs.yml
  task: Calico Node | Error if no certs set.
  status: cannot fail
  why: It looks at the names of the variables, and not at their values.

- file: roles/openshift_excluder/tasks/main.yml
  task:
    - Fail if invalid openshift_excluder_action provided
    - Fail if r_openshift_excluder_upgrade_target is not defined
  status: cannot fail
  why: The playbooks pass a fit value, which beats the inventory's.

- file: roles/openshift_logging_fluentd/tasks/main.yaml
  task: fail
  about: openshift_logging_fluentd_nodeselector
  status: cannot fail
  why: The role `openshift_logging` makes the same check first.
- file: roles/openshift_logging_fluentd/tasks/main.yaml
  task: fail
  about: openshift_logging_fluentd_ops_host
  status: cannot fail
  why: The calling role passes a fit value, which beats the inventory's.
- file: roles/openshift_logging_mux/tasks/main.yaml
  task: fail
  about: openshift_logging_mux_ops_host
  status: cannot fail
  why: The calling role passes a fit value, which beats the inventory's.

- file: roles/openshift_management/tasks/storage/nfs_server.yml
  task: [Failed External NFS server detection, Failed Local NFS server detection]
  status: cannot fail
  why: The tasks before it set the variable, or fail themselves.

- file: roles/openshift_metrics/tasks/pre_install.yaml
  task: Check that hawkular_metrics_hostname is set
  status: cannot fail
  why: The role has a default for it.

- file: roles/openshift_node/tasks/main.yml
  task: fail
  about: ansible_selinux
  status: modelled
  why: The machine's fact on SELinux

- file: roles/openshift_storage_glusterfs/tasks/glusterfs_deploy.yml
  task: assert
  about: glusterfs_nodes
  status: modelled
  why: The size of the GlusterFS group

- file: roles/rhel_subscribe/tasks/main.yml
  task: fail
  about: ansible_distribution
  status: cannot fail
  why: The role is applied only to the hosts that it wants.
