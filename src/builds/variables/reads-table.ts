/**
 * Which tasks are the first to read each variable, in the order of a run. A task is listed only if it is bound to
 * evaluate the variable, itself or through role defaults, whatever the cluster answers.
 *
 *     FOLDER|the roles whose defaults are in play|those that join them from Ansible 2.7 on
 *      FILE|TASK
 *       PLAYBOOKS|BUILDS|HOSTS|CONDITION|NAMES
 *
 * - PLAYBOOKS has a letter for each: see `LETTERS` in reads.ts. BUILDS are spans, as spans.ts reads them.
 * - HOSTS are alternatives, and blank for all. `a&!b` is those of a that are not in b, `a.0` is the first of a, and
 *   `[a]` is the inventory's group of that name, not the hosts that the playbook configures.
 *   `bootstrapped` and `installed` are the machines that are.
 * - Every word of the CONDITION must hold, and its groups are named alike: see installer/reading/condition.ts.
 * - `~name` is read in a way that overlooks an undefined variable, but no other error. `=name` is set by now.
 */
export const READS_TABLE: string = `
playbooks||
 prerequisites.yml|Fail when openshift_kubelet_name_override is defined
  PN|3.10.56..3.10.183 3.11.30..|nodes||openshift_kubelet_name_override
  PN|3.10.142..3.10.183 3.11.110..|nodes|set:openshift_kubelet_name_override|openshift_cloudprovider_kind
  M|3.10.56..3.10.183 3.11.30..|masters nodes||openshift_kubelet_name_override
  M|3.10.142..3.10.183 3.11.110..|masters nodes|set:openshift_kubelet_name_override|openshift_cloudprovider_kind
  E|3.10.56..3.10.183 3.11.30..|[new_etcd]&!everyMaster&!nodes||openshift_kubelet_name_override
  E|3.10.142..3.10.183 3.11.110..|[new_etcd]&!everyMaster&!nodes|set:openshift_kubelet_name_override|openshift_cloudprovider_kind
roles/openshift_sanitize_inventory|openshift_facts openshift_sanitize_inventory|
  PINMEUCW|..|||=openshift_deployment_subtype =openshift_logging_elasticsearch_ops_pvc_dynamic =openshift_logging_elasticsearch_ops_pvc_prefix =openshift_logging_elasticsearch_ops_pvc_size =openshift_logging_elasticsearch_pvc_dynamic =openshift_logging_elasticsearch_pvc_prefix =openshift_logging_elasticsearch_pvc_size
  UC|3.11.2..|||=openshift_protect_installed_version
 tasks/main.yml|include_tasks
  PIW|..|||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
  UC|3.11.2..|||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
  N|..|etcd lb masters nodes||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
  M|..3.10.0-0.50.0|etcd lb masters nodes||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
 tasks/unsupported.yml|Ensure that openshift_use_dnsmasq is true
  PIW|..3.11.0-0.19.0||!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
  N|..3.11.0-0.19.0|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
  M|..3.10.0-0.50.0|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
  M|3.10.0-0.51.0..3.11.0-0.19.0|etcd everyMaster lb nodes|!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
  E|..3.11.0-0.19.0|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
  UC|..3.10.1 3.11.0-0.1.0..3.11.0-0.19.0|etcd lb masters|!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
 tasks/unsupported.yml|Ensure that openshift_node_dnsmasq_install_network_manager_hook is true
  PIW|..3.11.0-0.19.0||!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
  N|..3.11.0-0.19.0|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
  M|..3.10.0-0.50.0|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
  M|3.10.0-0.51.0..3.11.0-0.19.0|etcd everyMaster lb nodes|!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
  E|..3.11.0-0.19.0|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
  UC|..3.10.1 3.11.0-0.1.0..3.11.0-0.19.0|etcd lb masters|!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
 tasks/unsupported.yml|Ensure that dynamic provisioning is set if using dynamic storage
  PIW|..||!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  UC|3.11.2..||!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  PIW|..||!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  UC|3.11.2..||!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  PIW|..||!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
  UC|3.11.2..||!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
  N|..|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  M|..3.10.0-0.50.0|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  N|..|etcd lb masters nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  M|..3.10.0-0.50.0|etcd lb masters nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  N|..|etcd lb masters nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
  M|..3.10.0-0.50.0|etcd lb masters nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes|!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters|!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
 tasks/unsupported.yml|Ensure the hosted registry's GlusterFS storage is configured correctly
  PIW|..||!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  UC|3.11.2..||!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  PIW|..||!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
  UC|3.11.2..||!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
  N|..|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  M|..3.10.0-0.50.0|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  N|..|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
  M|..3.10.0-0.50.0|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes|!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes|!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters|!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters|!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
 tasks/unsupported.yml|Check for deprecated prometheus/grafana install
  PIUCW|3.11.24..||!on:openshift_enable_unsupported_configurations|openshift_hosted_grafana_deploy openshift_hosted_prometheus_deploy
  N|3.11.24..|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations|openshift_hosted_grafana_deploy openshift_hosted_prometheus_deploy
  M|3.11.24..|etcd everyMaster lb nodes|!on:openshift_enable_unsupported_configurations|openshift_hosted_grafana_deploy openshift_hosted_prometheus_deploy
  E|3.11.24..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|!on:openshift_enable_unsupported_configurations|openshift_hosted_grafana_deploy openshift_hosted_prometheus_deploy
 tasks/main.yml|Ensure clusterid is set along with the cloudprovider
  PIW|..|||openshift_clusterid
  UC|3.11.2..|||openshift_clusterid
  PIW|..||!set:openshift_clusterid|openshift_cloudprovider_kind
  UC|3.11.2..||!set:openshift_clusterid|openshift_cloudprovider_kind
  N|..|etcd lb masters nodes||openshift_clusterid
  M|..3.10.0-0.50.0|etcd lb masters nodes||openshift_clusterid
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes||openshift_clusterid
  N|..|etcd lb masters nodes|!set:openshift_clusterid|openshift_cloudprovider_kind
  M|..3.10.0-0.50.0|etcd lb masters nodes|!set:openshift_clusterid|openshift_cloudprovider_kind
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes|!set:openshift_clusterid|openshift_cloudprovider_kind
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes||openshift_clusterid
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes|!set:openshift_clusterid|openshift_cloudprovider_kind
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_clusterid
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|!set:openshift_clusterid|openshift_cloudprovider_kind
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters||openshift_clusterid
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters|!set:openshift_clusterid|openshift_cloudprovider_kind
 tasks/main.yml|Ensure ansible_service_broker_remove and ansible_service_broker_install are mutually exclusive
  PIW|..|||ansible_service_broker_remove
  UC|3.11.2..|||ansible_service_broker_remove
  PIW|..||on:ansible_service_broker_remove|ansible_service_broker_install
  UC|3.11.2..||on:ansible_service_broker_remove|ansible_service_broker_install
  N|..|etcd lb masters nodes||ansible_service_broker_remove
  M|..3.10.0-0.50.0|etcd lb masters nodes||ansible_service_broker_remove
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes||ansible_service_broker_remove
  N|..|etcd lb masters nodes|on:ansible_service_broker_remove|ansible_service_broker_install
  M|..3.10.0-0.50.0|etcd lb masters nodes|on:ansible_service_broker_remove|ansible_service_broker_install
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes|on:ansible_service_broker_remove|ansible_service_broker_install
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes||ansible_service_broker_remove
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes|on:ansible_service_broker_remove|ansible_service_broker_install
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||ansible_service_broker_remove
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|on:ansible_service_broker_remove|ansible_service_broker_install
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters||ansible_service_broker_remove
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters|on:ansible_service_broker_remove|ansible_service_broker_install
 tasks/main.yml|Ensure template_service_broker_remove and template_service_broker_install are mutually exclusive
  PIW|..|||template_service_broker_remove
  UC|3.11.2..|||template_service_broker_remove
  PIW|..||on:template_service_broker_remove|template_service_broker_install
  UC|3.11.2..||on:template_service_broker_remove|template_service_broker_install
  N|..|etcd lb masters nodes||template_service_broker_remove
  M|..3.10.0-0.50.0|etcd lb masters nodes||template_service_broker_remove
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes||template_service_broker_remove
  N|..|etcd lb masters nodes|on:template_service_broker_remove|template_service_broker_install
  M|..3.10.0-0.50.0|etcd lb masters nodes|on:template_service_broker_remove|template_service_broker_install
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes|on:template_service_broker_remove|template_service_broker_install
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes||template_service_broker_remove
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes|on:template_service_broker_remove|template_service_broker_install
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||template_service_broker_remove
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|on:template_service_broker_remove|template_service_broker_install
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters||template_service_broker_remove
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters|on:template_service_broker_remove|template_service_broker_install
 tasks/main.yml|Ensure that all requires vsphere configuration variables are set
  PIW|..||openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
  UC|3.11.2..||openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
  N|..|etcd lb masters nodes|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
  M|..3.10.0-0.50.0|etcd lb masters nodes|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
 tasks/main.yml|ensure provider configuration variables are defined
  PIW|..||openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_client_id openshift_cloudprovider_azure_client_secret openshift_cloudprovider_azure_location openshift_cloudprovider_azure_resource_group openshift_cloudprovider_azure_subscription_id openshift_cloudprovider_azure_tenant_id
  UC|3.11.2..||openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_client_id openshift_cloudprovider_azure_client_secret openshift_cloudprovider_azure_location openshift_cloudprovider_azure_resource_group openshift_cloudprovider_azure_subscription_id openshift_cloudprovider_azure_tenant_id
  PIW|3.10.30..3.10.41 3.11.0-0.15.0..3.11.0-0.24.0||openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_availability_set_name openshift_cloudprovider_azure_cloud openshift_cloudprovider_azure_security_group_name openshift_cloudprovider_azure_vnet_name
  N|..|etcd lb masters nodes|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_client_id openshift_cloudprovider_azure_client_secret openshift_cloudprovider_azure_location openshift_cloudprovider_azure_resource_group openshift_cloudprovider_azure_subscription_id openshift_cloudprovider_azure_tenant_id
  M|..3.10.0-0.50.0|etcd lb masters nodes|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_client_id openshift_cloudprovider_azure_client_secret openshift_cloudprovider_azure_location openshift_cloudprovider_azure_resource_group openshift_cloudprovider_azure_subscription_id openshift_cloudprovider_azure_tenant_id
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_client_id openshift_cloudprovider_azure_client_secret openshift_cloudprovider_azure_location openshift_cloudprovider_azure_resource_group openshift_cloudprovider_azure_subscription_id openshift_cloudprovider_azure_tenant_id
  N|3.10.30..3.10.41 3.11.0-0.15.0..3.11.0-0.24.0|etcd lb masters nodes|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_availability_set_name openshift_cloudprovider_azure_cloud openshift_cloudprovider_azure_security_group_name openshift_cloudprovider_azure_vnet_name
  UC|3.10.30..3.10.41|etcd lb masters nodes|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_availability_set_name openshift_cloudprovider_azure_cloud openshift_cloudprovider_azure_security_group_name openshift_cloudprovider_azure_vnet_name
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_client_id openshift_cloudprovider_azure_client_secret openshift_cloudprovider_azure_location openshift_cloudprovider_azure_resource_group openshift_cloudprovider_azure_subscription_id openshift_cloudprovider_azure_tenant_id
  M|3.10.30..3.10.41 3.11.0-0.15.0..3.11.0-0.24.0|etcd everyMaster lb nodes|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_availability_set_name openshift_cloudprovider_azure_cloud openshift_cloudprovider_azure_security_group_name openshift_cloudprovider_azure_vnet_name
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_client_id openshift_cloudprovider_azure_client_secret openshift_cloudprovider_azure_location openshift_cloudprovider_azure_resource_group openshift_cloudprovider_azure_subscription_id openshift_cloudprovider_azure_tenant_id
  E|3.10.30..3.10.41 3.11.0-0.15.0..3.11.0-0.24.0|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_availability_set_name openshift_cloudprovider_azure_cloud openshift_cloudprovider_azure_security_group_name openshift_cloudprovider_azure_vnet_name
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_client_id openshift_cloudprovider_azure_client_secret openshift_cloudprovider_azure_location openshift_cloudprovider_azure_resource_group openshift_cloudprovider_azure_subscription_id openshift_cloudprovider_azure_tenant_id
  UC|3.11.0-0.15.0..3.11.0-0.24.0|etcd lb masters|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_availability_set_name openshift_cloudprovider_azure_cloud openshift_cloudprovider_azure_security_group_name openshift_cloudprovider_azure_vnet_name
 tasks/main.yml|Ensure removed web console extension variables are not set
  PIW|..|||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
  UC|3.11.2..|||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
  N|..|etcd lb masters nodes||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
  M|..3.10.0-0.50.0|etcd lb masters nodes||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
 tasks/main.yml|Ensure that web console port matches API server port
  PIW|..|||openshift_master_console_port
  UC|3.11.2..|||openshift_master_console_port
  PIW|..||set:openshift_master_console_port|openshift_master_api_port
  UC|3.11.2..||set:openshift_master_console_port|openshift_master_api_port
  N|..|etcd lb masters nodes||openshift_master_console_port
  M|..3.10.0-0.50.0|etcd lb masters nodes||openshift_master_console_port
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes||openshift_master_console_port
  N|..|etcd lb masters nodes|set:openshift_master_console_port|openshift_master_api_port
  M|..3.10.0-0.50.0|etcd lb masters nodes|set:openshift_master_console_port|openshift_master_api_port
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes|set:openshift_master_console_port|openshift_master_api_port
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes||openshift_master_console_port
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes|set:openshift_master_console_port|openshift_master_api_port
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_master_console_port
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|set:openshift_master_console_port|openshift_master_api_port
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters||openshift_master_console_port
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters|set:openshift_master_console_port|openshift_master_api_port
 tasks/main.yml|Ensure openshift_master_cluster_hostname is set when deploying multiple masters
  PIUCW|3.11.155..||many:masters|openshift_master_cluster_hostname
  N|3.11.155..|etcd lb masters nodes|many:masters|openshift_master_cluster_hostname
  M|3.11.155..|etcd everyMaster lb nodes|many:masters|openshift_master_cluster_hostname
  E|3.11.155..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|many:masters|openshift_master_cluster_hostname
 tasks/__deprecations_logging.yml|set_fact
  PIW|..|||openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
  UC|3.11.2..|||openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
  N|..|etcd lb masters nodes||openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
  M|..3.10.0-0.50.0|etcd lb masters nodes||openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes||openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes||openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters||openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
 tasks/main.yml|Standardize on latest variable names
  PIW|..|||deployment_subtype openshift_deployment_subtype
  UC|3.11.2..|||deployment_subtype openshift_deployment_subtype
  N|..|etcd lb masters nodes||deployment_subtype openshift_deployment_subtype
  M|..3.10.0-0.50.0|etcd lb masters nodes||deployment_subtype openshift_deployment_subtype
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes||deployment_subtype openshift_deployment_subtype
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes||deployment_subtype openshift_deployment_subtype
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||deployment_subtype openshift_deployment_subtype
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters||deployment_subtype openshift_deployment_subtype
 tasks/main.yml|Normalize openshift_release
  PIW|..|||openshift_release
  UC|3.11.2..|||openshift_release
  N|..|etcd lb masters nodes||openshift_release
  M|..3.10.0-0.50.0|etcd lb masters nodes||openshift_release
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes||openshift_release
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes||openshift_release
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_release
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters||openshift_release
playbooks/init|openshift_facts|openshift_sanitize_inventory
  PINMUCW|3.10.0-0.29.0..|||=openshift_master_existing_idproviders
  PINMUCW|..|||=openshift_master_config_node_selector
  PINMUCW|..3.11.36|||=openshift_is_containerized
  E|..3.10.0-0.47.0|||=openshift_is_containerized
  PINMEUCW|..3.11.0-0.24.0|||=openshift_is_bootstrapped
 basic_facts.yml|Initialize openshift.node.sdn_mtu
  PIUCW|3.11.400..3.11.420|||openshift_node_sdn_mtu
  N|3.11.400..3.11.420|etcd lb masters nodes||openshift_node_sdn_mtu
  M|3.11.400..3.11.420|etcd everyMaster lb nodes||openshift_node_sdn_mtu
  E|3.11.400..3.11.420|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_node_sdn_mtu
 basic_facts.yml|set_fact l_kubelet_node_name
  PIUCW|3.11.400..3.11.420|||openshift_kubelet_name_override
  N|3.11.400..3.11.420|etcd lb masters nodes||openshift_kubelet_name_override
  M|3.11.400..3.11.420|etcd everyMaster lb nodes||openshift_kubelet_name_override
  E|3.11.400..3.11.420|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_kubelet_name_override
 basic_facts.yml|set openshift_deployment_type if unset
  PIW|..|||openshift_deployment_type
  UC|3.11.2..|||openshift_deployment_type
  N|..|etcd lb masters nodes||openshift_deployment_type
  M|..3.10.0-0.50.0|etcd lb masters nodes||openshift_deployment_type
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes||openshift_deployment_type
  M|3.10.0-0.51.0..|etcd everyMaster lb nodes||openshift_deployment_type
  E|..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_deployment_type
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters||openshift_deployment_type
 basic_facts.yml|initialize_facts set fact openshift_is_bootstrapped
  PIW|..3.11.0-0.24.0|||openshift_is_bootstrapped
  N|..3.11.0-0.24.0|etcd lb masters nodes||openshift_is_bootstrapped
  M|..3.10.0-0.50.0|etcd lb masters nodes||openshift_is_bootstrapped
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes||openshift_is_bootstrapped
  M|3.10.0-0.51.0..3.11.0-0.24.0|etcd everyMaster lb nodes||openshift_is_bootstrapped
  E|..3.11.0-0.24.0|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_is_bootstrapped
  UC|..3.10.1 3.11.0-0.1.0..3.11.0-0.24.0|etcd lb masters||openshift_is_bootstrapped
 basic_facts.yml|initialize_facts set fact openshift_is_atomic and openshift_is_containerized
  PIW|..3.11.36|||containerized
  UC|3.11.2..3.11.36|||containerized
  N|..3.11.36|etcd lb masters nodes||containerized
  M|..3.10.0-0.50.0|etcd lb masters nodes||containerized
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes||containerized
  M|3.10.0-0.51.0..3.11.36|etcd everyMaster lb nodes||containerized
  E|..3.11.36|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||containerized
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters||containerized
 basic_facts.yml|Set use_crio to True if cri-o rpm is requested
  PIW|..3.10.0-0.47.0|||openshift_crio_use_rpm
  NM|..3.10.0-0.47.0|etcd lb masters nodes||openshift_crio_use_rpm
  E|..3.10.0-0.47.0|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_crio_use_rpm
  UC|..3.10.0-0.47.0|etcd lb masters||openshift_crio_use_rpm
 basic_facts.yml|set_fact
  PINMUCW|..|firstMaster||osm_default_node_selector
  PINMUCW|..|firstMaster|set:osm_default_node_selector|openshift_master_config_node_selector
  PINMUCW|..|firstMaster|!config:projectConfig.defaultNodeSelector|openshift_master_config_node_selector
playbooks/init||
  PNME|..3.10.0-0.57.0|||=openshift_web_console_install
  UC|..3.11.1|||=openshift_web_console_install
  W|..|||=openshift_web_console_install
  E|3.10.0-0.48.0..3.10.0-0.57.0|||=openshift_is_containerized
  E|3.10.0-0.29.0..3.10.0-0.57.0|||=openshift_master_existing_idproviders
  E|..3.10.0-0.57.0|||=openshift_master_config_node_selector
 basic_facts.yml|set_fact
  PINUCW|..|masters||osm_disabled_features
  M|..3.10.0-0.50.0|masters||osm_disabled_features
  M|3.10.0-0.51.0..|etcd&masters everyMaster&masters lb&masters masters&nodes||osm_disabled_features
  M|3.10.0-0.51.0..|masters|set:openshift_deployment_subtype|osm_disabled_features
 base_packages.yml|Install ntp package
  P|3.10.0-0.30.0..3.10.0-0.57.0|||openshift_clock_enabled
  W|3.10.0-0.30.0..|||openshift_clock_enabled
  N|3.10.0-0.30.0..3.10.0-0.57.0|nodes||openshift_clock_enabled
  M|3.10.0-0.30.0..3.10.0-0.57.0|masters nodes||openshift_clock_enabled
  E|3.10.0-0.30.0..3.10.0-0.57.0|[new_etcd]&!everyMaster&!nodes||openshift_clock_enabled
  UC|3.10.0-0.30.0..3.11.1|etcd lb masters||openshift_clock_enabled
 base_packages.yml|Ensure various deps for running system containers are installed
  PW|..3.10.0-0.39.0|||openshift_use_etcd_system_container openshift_use_master_system_container openshift_use_node_system_container openshift_use_system_containers
  N|..3.10.0-0.39.0|nodes||openshift_use_etcd_system_container openshift_use_master_system_container openshift_use_node_system_container openshift_use_system_containers
  M|..3.10.0-0.39.0|masters nodes||openshift_use_etcd_system_container openshift_use_master_system_container openshift_use_node_system_container openshift_use_system_containers
  E|..3.10.0-0.39.0|[new_etcd]&!everyMaster&!nodes||openshift_use_etcd_system_container openshift_use_master_system_container openshift_use_node_system_container openshift_use_system_containers
  UC|..3.10.0-0.39.0|etcd lb masters||openshift_use_etcd_system_container openshift_use_master_system_container openshift_use_node_system_container openshift_use_system_containers
playbooks/init|openshift_facts|
  UC|3.11.2..3.11.317 3.11.421..|||=openshift_web_console_install
  UCW|3.11.218..3.11.317 3.11.421..|||=openshift_master_etcd_hosts_group
  UCW|..3.11.317 3.11.421..|||=openshift_master_etcd_hosts =openshift_master_etcd_port
 cluster_facts.yml|Gather Cluster facts
  E|3.10.0-0.38.0..3.10.0-0.57.0|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  E|..3.10.0-0.57.0|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_generate_no_proxy_hosts openshift_hostname openshift_http_proxy openshift_https_proxy openshift_ip openshift_no_proxy openshift_public_hostname openshift_public_ip
  E|..3.10.0-0.37.0|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_master_portal_net openshift_portal_net
  UC|3.11.2..3.11.317 3.11.421..||!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  W|3.10.0-0.38.0..3.11.385 3.11.421..||!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  UC|3.11.2..3.11.317 3.11.421..|||openshift_generate_no_proxy_hosts openshift_http_proxy openshift_https_proxy openshift_no_proxy openshift_public_hostname openshift_public_ip
  W|..3.11.385 3.11.421..|||openshift_generate_no_proxy_hosts openshift_http_proxy openshift_https_proxy openshift_no_proxy openshift_public_hostname openshift_public_ip
  UC|3.11.23..3.11.317 3.11.421..|||openshift_kubelet_name_override
  W|3.10.54..3.11.0-0.0.0 3.11.23..3.11.385 3.11.421..|||openshift_kubelet_name_override
  UC|3.11.2..3.11.115|||openshift_ip
  W|..3.11.115|||openshift_ip
  UC|3.11.2..3.11.22|||openshift_hostname
  W|..3.10.53 3.11.0-0.1.0..3.11.22|||openshift_hostname
  UC|3.10.0-0.38.0..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters|!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters||openshift_generate_no_proxy_hosts openshift_hostname openshift_http_proxy openshift_https_proxy openshift_ip openshift_no_proxy openshift_public_hostname openshift_public_ip
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes|!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes||openshift_generate_no_proxy_hosts openshift_http_proxy openshift_https_proxy openshift_ip openshift_no_proxy openshift_public_hostname openshift_public_ip
  UC|3.10.54..3.11.0-0.0.0|etcd lb masters nodes||openshift_kubelet_name_override
  UC|3.10.2..3.10.53|etcd lb masters nodes||openshift_hostname
  UC|..3.10.0-0.37.0|etcd lb masters||openshift_master_portal_net openshift_portal_net
  W|..3.10.0-0.37.0|||openshift_master_portal_net openshift_portal_net
 cluster_facts.yml|Initialize openshift.node.sdn_mtu
  E|..3.10.0-0.57.0|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_node_sdn_mtu
  UC|3.11.2..3.11.317 3.11.421..|||openshift_node_sdn_mtu
  W|..3.11.317 3.11.421..|||openshift_node_sdn_mtu
  UC|..3.10.1 3.11.0-0.1.0..3.11.1|etcd lb masters||openshift_node_sdn_mtu
  UC|3.10.2..3.11.0-0.0.0|etcd lb masters nodes||openshift_node_sdn_mtu
 cluster_facts.yml|set_fact
  UCW|..3.11.317 3.11.421..|masters||etcd_client_port openshift_master_etcd_use_ssl
roles/openshift_version|openshift_facts openshift_version|
  UC|3.11.318..3.11.420|||=openshift_web_console_install
 tasks/first_master.yml|Use openshift_current_version fact as version to configure if already installed
  UC|3.11.2..|firstMaster||openshift_current_version
 tasks/first_master.yml|Set openshift_version to openshift_release if undefined
  UC|3.11.2..|firstMaster||openshift_version
 tasks/first_master.yml|debug
  UC|3.11.2..|firstMaster||openshift_image_tag openshift_pkg_version
playbooks/init||
  E|..3.10.0-0.57.0|||=openshift_examples_content_version =openshift_master_etcd_hosts =openshift_master_etcd_port
 version.yml|set openshift_version booleans (masters and nodes)
  E|..3.10.0-0.57.0|etcd&!everyMaster&!firstMaster&!nodes masters&!everyMaster&!firstMaster&!nodes||openshift_current_version
roles/rhel_subscribe|rhel_subscribe|openshift_facts openshift_repos openshift_version
  PNME|3.10.0-0.58.0..|||=openshift_web_console_install
  I|3.10.0-0.58.0..3.10.0-0.63.0|||=openshift_web_console_install
  E|3.10.0-0.58.0..|||=openshift_master_config_node_selector =openshift_master_existing_idproviders
  E|3.10.0-0.58.0..3.11.36|||=openshift_is_containerized
 tasks/main.yml|fail
  P|3.10.0-0.58.0..|||openshift_deployment_type
  I|3.10.0-0.58.0..3.10.0-0.63.0|||openshift_deployment_type
  P|3.10.0-0.58.0..||!openshift_deployment_type=origin|rhsub_user
  I|3.10.0-0.58.0..3.10.0-0.63.0||!openshift_deployment_type=origin|rhsub_user
  P|3.10.0-0.58.0..3.10.50 3.11.0-0.0.0..3.11.0-0.25.0||!openshift_deployment_type=origin set:rhsub_user|rhsub_pass
  I|3.10.0-0.58.0..3.10.0-0.63.0||!openshift_deployment_type=origin set:rhsub_user|rhsub_pass
  P|3.10.51..3.10.183 3.11.0-0.26.0..||!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass
  N|3.10.0-0.58.0..|nodes||openshift_deployment_type
  N|3.10.51..3.10.183 3.11.0-0.26.0..|nodes|!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass
  N|3.10.0-0.58.0..|nodes|!openshift_deployment_type=origin|rhsub_user
  N|3.10.0-0.58.0..3.10.50 3.11.0-0.0.0..3.11.0-0.25.0|nodes|!openshift_deployment_type=origin set:rhsub_user|rhsub_pass
  M|3.10.0-0.58.0..|masters nodes||openshift_deployment_type
  M|3.10.51..3.10.183 3.11.0-0.26.0..|masters nodes|!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass
  M|3.10.0-0.58.0..|masters nodes|!openshift_deployment_type=origin|rhsub_user
  M|3.10.0-0.58.0..3.10.50 3.11.0-0.0.0..3.11.0-0.25.0|masters nodes|!openshift_deployment_type=origin set:rhsub_user|rhsub_pass
  E|..|[new_etcd]&!everyMaster&!nodes||openshift_deployment_type
  E|3.10.51..3.10.183 3.11.0-0.26.0..|[new_etcd]&!everyMaster&!nodes|!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass
  E|..|[new_etcd]&!everyMaster&!nodes|!openshift_deployment_type=origin|rhsub_user
  E|..3.10.50 3.11.0-0.0.0..3.11.0-0.25.0|[new_etcd]&!everyMaster&!nodes|!openshift_deployment_type=origin set:rhsub_user|rhsub_pass
 tasks/satellite.yml|Satellite preparation
  P|3.10.0-0.58.0..||!openshift_deployment_type=origin set:rhsub_pass set:rhsub_user|rhsub_server
  I|3.10.0-0.58.0..3.10.0-0.63.0||!openshift_deployment_type=origin set:rhsub_pass set:rhsub_user|rhsub_server
  N|3.10.0-0.58.0..|nodes|!openshift_deployment_type=origin set:rhsub_pass set:rhsub_user|rhsub_server
  M|3.10.0-0.58.0..|masters nodes|!openshift_deployment_type=origin set:rhsub_pass set:rhsub_user|rhsub_server
  E|..|[new_etcd]&!everyMaster&!nodes|!openshift_deployment_type=origin set:rhsub_pass set:rhsub_user|rhsub_server
roles/openshift_repos|openshift_repos|rhel_subscribe
 tasks/main.yaml|Create any additional repos that are defined
  P|3.10.0-0.58.0..3.11.54|||~openshift_additional_repos
  P|3.11.0-0.6.0..3.11.54|||openshift_additional_repos
  N|3.10.0-0.58.0..3.11.54|nodes||~openshift_additional_repos
  N|3.11.0-0.6.0..3.11.54|nodes||openshift_additional_repos
  M|3.10.0-0.58.0..3.11.54|masters nodes||~openshift_additional_repos
  M|3.11.0-0.6.0..3.11.54|masters nodes||openshift_additional_repos
  E|..3.11.54|[new_etcd]||~openshift_additional_repos
  E|3.11.0-0.6.0..3.11.54|[new_etcd]&!everyMaster&!nodes||openshift_additional_repos
 tasks/main.yaml|include_tasks
  P|3.11.0-0.26.0..3.11.54||!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass
  P|3.11.0-0.6.0..3.11.54||!openshift_deployment_type=origin|rhsub_user
  P|3.11.0-0.6.0..3.11.54||openshift_deployment_type=origin|openshift_enable_origin_repo
  P|3.11.0-0.6.0..3.11.0-0.25.0||!openshift_deployment_type=origin set:rhsub_user|rhsub_pass
  N|3.11.0-0.26.0..3.11.54|nodes|!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass
  N|3.11.0-0.6.0..3.11.54|nodes|!openshift_deployment_type=origin|rhsub_user
  N|3.11.0-0.6.0..3.11.54|nodes|openshift_deployment_type=origin|openshift_enable_origin_repo
  N|3.11.0-0.6.0..3.11.0-0.25.0|nodes|!openshift_deployment_type=origin set:rhsub_user|rhsub_pass
  M|3.11.0-0.26.0..3.11.54|masters nodes|!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass
  M|3.11.0-0.6.0..3.11.54|masters nodes|!openshift_deployment_type=origin|rhsub_user
  M|3.11.0-0.6.0..3.11.54|masters nodes|openshift_deployment_type=origin|openshift_enable_origin_repo
  M|3.11.0-0.6.0..3.11.0-0.25.0|masters nodes|!openshift_deployment_type=origin set:rhsub_user|rhsub_pass
  E|3.11.0-0.26.0..3.11.54|[new_etcd]&!everyMaster&!nodes|!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass
  E|3.11.0-0.6.0..3.11.54|[new_etcd]&!everyMaster&!nodes|!openshift_deployment_type=origin|rhsub_user
  E|3.11.0-0.6.0..3.11.54|[new_etcd]&!everyMaster&!nodes|openshift_deployment_type=origin|openshift_enable_origin_repo
  E|3.11.0-0.6.0..3.11.0-0.25.0|[new_etcd]&!everyMaster&!nodes|!openshift_deployment_type=origin set:rhsub_user|rhsub_pass
roles/openshift_repos|openshift_facts openshift_repos openshift_version|rhel_subscribe
 tasks/main.yaml|Create any additional repos that are defined
  P|3.11.55..|||openshift_additional_repos ~openshift_additional_repos
  N|3.11.55..|nodes||openshift_additional_repos ~openshift_additional_repos
  M|3.11.55..|masters nodes||openshift_additional_repos ~openshift_additional_repos
  E|3.11.55..|[new_etcd]||~openshift_additional_repos
  E|3.11.55..|[new_etcd]&!everyMaster&!nodes||openshift_additional_repos
 tasks/main.yaml|include_tasks
  P|3.11.55..||!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass rhsub_user
  N|3.11.55..|nodes|!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass rhsub_user
  M|3.11.55..|masters nodes|!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass rhsub_user
  E|3.11.55..|[new_etcd]&!everyMaster&!nodes|!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass rhsub_user
 tasks/centos_repos.yml|Configure origin gpg keys
  P|3.11.55..||openshift_deployment_type=origin|openshift_enable_origin_repo
  N|3.11.55..|nodes|openshift_deployment_type=origin|openshift_enable_origin_repo
  M|3.11.55..|masters nodes|openshift_deployment_type=origin|openshift_enable_origin_repo
  E|3.11.55..|[new_etcd]&!everyMaster&!nodes|openshift_deployment_type=origin|openshift_enable_origin_repo
 tasks/centos_repos.yml|Configure correct origin release repository
  P|3.11.73..||!off:openshift_enable_origin_repo openshift_deployment_type=origin|openshift_repos_enable_testing
  N|3.11.73..|nodes|!off:openshift_enable_origin_repo openshift_deployment_type=origin|openshift_repos_enable_testing
  M|3.11.73..|masters nodes|!off:openshift_enable_origin_repo openshift_deployment_type=origin|openshift_repos_enable_testing
  E|3.11.73..|[new_etcd]&!everyMaster&!nodes|!off:openshift_enable_origin_repo openshift_deployment_type=origin|openshift_repos_enable_testing
 tasks/centos_repos.yml|Enable the EPEL repo for installing Ansible
  P|3.11.218..||openshift_deployment_type=origin|openshift_epel_rpm_url
  N|3.11.218..|nodes|openshift_deployment_type=origin|openshift_epel_rpm_url
  M|3.11.218..|masters nodes|openshift_deployment_type=origin|openshift_epel_rpm_url
  E|3.11.218..|[new_etcd]&!everyMaster&!nodes|openshift_deployment_type=origin|openshift_epel_rpm_url
playbooks/init||
 base_packages.yml|Install ntp package
  P|3.10.0-0.58.0..|||openshift_clock_enabled
  N|3.10.0-0.58.0..|nodes||openshift_clock_enabled
  M|3.10.0-0.58.0..|masters nodes||openshift_clock_enabled
  E|3.10.0-0.58.0..|[new_etcd]&!everyMaster&!nodes||openshift_clock_enabled
roles/openshift_repos|openshift_repos|rhel_subscribe
 tasks/main.yaml|Create any additional repos that are defined
  I|3.10.0-0.58.0..3.10.0-0.63.0|||~openshift_additional_repos
playbooks/init|openshift_facts|
  I|..3.10.0-0.57.0 3.10.0-0.64.0..3.11.317 3.11.421..|||=openshift_web_console_install
  PINM|3.11.218..3.11.317 3.11.421..|||=openshift_master_etcd_hosts_group
  PINM|..3.11.317 3.11.421..|||=openshift_master_etcd_hosts =openshift_master_etcd_port
 sanity_checks.yml|Run variable sanity checks
  UC|3.11.2..3.11.317 3.11.421..|firstMaster||skip_sanity_checks
 sanity_checks.yml|Validate openshift_node_groups and openshift_node_group_name
  UC|3.11.2..3.11.317 3.11.421..|firstMaster|!full:skip_sanity_checks|openshift_node_groups
  UC|3.11.2..3.11.317 3.11.421..|firstMaster|!full:skip_sanity_checks !set:openshift_node_groups|openshift_crio_docker_gc_node_selector openshift_crio_var_sock openshift_node_group_edits_crio
 sanity_checks.yml|Validate openshift_master_ca_certificate when defined
  UC|3.11.144..3.11.317 3.11.421..|firstMaster|!full:skip_sanity_checks|openshift_master_ca_certificate
 cluster_facts.yml|Gather Cluster facts
  PI|3.10.0-0.38.0..3.11.317 3.11.421..||!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  UC|3.11.318..3.11.420||!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  PI|..3.11.317 3.11.421..|||openshift_generate_no_proxy_hosts openshift_http_proxy openshift_https_proxy openshift_no_proxy openshift_public_hostname openshift_public_ip
  UC|3.11.318..3.11.420|||openshift_generate_no_proxy_hosts openshift_http_proxy openshift_https_proxy openshift_no_proxy openshift_public_hostname openshift_public_ip
  PI|3.10.54..3.10.183 3.11.23..3.11.317 3.11.421..|||openshift_kubelet_name_override
  UC|3.11.318..3.11.399|||openshift_kubelet_name_override
  PI|..3.11.115|||openshift_ip
  PI|..3.10.53 3.11.0-0.0.0..3.11.22|||openshift_hostname
  PI|..3.10.0-0.37.0|||openshift_master_portal_net openshift_portal_net
  N|3.10.0-0.38.0..3.11.317 3.11.421..|etcd lb masters nodes|!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  M|3.10.0-0.38.0..3.10.0-0.50.0|etcd lb masters nodes|!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  N|..3.11.317 3.11.421..|etcd lb masters nodes||openshift_generate_no_proxy_hosts openshift_http_proxy openshift_https_proxy openshift_no_proxy openshift_public_hostname openshift_public_ip
  M|..3.10.0-0.50.0|etcd lb masters nodes||openshift_generate_no_proxy_hosts openshift_hostname openshift_http_proxy openshift_https_proxy openshift_ip openshift_no_proxy openshift_public_hostname openshift_public_ip
  N|3.10.54..3.10.183 3.11.23..3.11.317 3.11.421..|etcd lb masters nodes||openshift_kubelet_name_override
  N|..3.11.115|etcd lb masters nodes||openshift_ip
  N|..3.10.53 3.11.0-0.0.0..3.11.22|etcd lb masters nodes||openshift_hostname
  NM|..3.10.0-0.37.0|etcd lb masters nodes||openshift_master_portal_net openshift_portal_net
  M|3.10.0-0.51.0..3.11.317 3.11.421..|etcd everyMaster lb nodes|!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  M|3.10.0-0.51.0..3.11.317 3.11.421..|etcd everyMaster lb nodes||openshift_generate_no_proxy_hosts openshift_http_proxy openshift_https_proxy openshift_no_proxy openshift_public_hostname openshift_public_ip
  M|3.10.54..3.10.183 3.11.23..3.11.317 3.11.421..|etcd everyMaster lb nodes||openshift_kubelet_name_override
  M|3.10.0-0.51.0..3.11.115|etcd everyMaster lb nodes||openshift_ip
  M|3.10.0-0.51.0..3.10.53 3.11.0-0.0.0..3.11.22|etcd everyMaster lb nodes||openshift_hostname
  E|3.10.0-0.58.0..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes|!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  E|3.10.0-0.58.0..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_generate_no_proxy_hosts openshift_http_proxy openshift_https_proxy openshift_no_proxy openshift_public_hostname openshift_public_ip
  E|3.10.54..3.10.183 3.11.23..3.11.399 3.11.421..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_kubelet_name_override
  E|3.10.0-0.58.0..3.11.115|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_ip
  E|3.10.0-0.58.0..3.10.53 3.11.0-0.0.0..3.11.22|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_hostname
 cluster_facts.yml|Initialize openshift.node.sdn_mtu
  PI|..3.11.317 3.11.421..|||openshift_node_sdn_mtu
  N|..3.11.317 3.11.421..|etcd lb masters nodes||openshift_node_sdn_mtu
  M|..3.10.0-0.50.0|etcd lb masters nodes||openshift_node_sdn_mtu
  M|3.10.0-0.51.0..3.11.317 3.11.421..|etcd everyMaster lb nodes||openshift_node_sdn_mtu
  E|3.10.0-0.58.0..3.11.399 3.11.421..|[new_etcd]&!everyMaster&!nodes etcd&!everyMaster&!nodes lb&!everyMaster&!nodes masters&!everyMaster&!nodes||openshift_node_sdn_mtu
 cluster_facts.yml|set_fact
  PINM|..3.11.317 3.11.421..|masters||etcd_client_port openshift_master_etcd_use_ssl
roles/openshift_master_facts|openshift_facts openshift_master_facts|
 tasks/main.yml|Set master facts
  UC|3.11.318..3.11.420|masters||openshift_master_admission_plugin_config openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_audit_config openshift_master_audit_policyfile openshift_master_bind_addr openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_console_path openshift_master_console_port openshift_master_console_url openshift_master_console_use_ssl openshift_master_github_ca openshift_master_github_ca_file openshift_master_image_policy_allowed_registries_for_import openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_logout_url openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_public_api_url openshift_master_public_console_url openshift_master_session_max_seconds openshift_master_session_name openshift_registry_selector oreg_url osm_api_server_args osm_controller_args
  W|3.11.318..3.11.385|masters||openshift_master_admission_plugin_config openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_audit_config openshift_master_audit_policyfile openshift_master_bind_addr openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_console_path openshift_master_console_port openshift_master_console_url openshift_master_console_use_ssl openshift_master_github_ca openshift_master_github_ca_file openshift_master_image_policy_allowed_registries_for_import openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_logout_url openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_public_api_url openshift_master_public_console_url openshift_master_session_max_seconds openshift_master_session_name openshift_registry_selector oreg_url osm_api_server_args osm_controller_args
playbooks/init|openshift_facts|
  UC|3.11.318..3.11.420|||=openshift_master_etcd_hosts =openshift_master_etcd_hosts_group =openshift_master_etcd_port =openshift_master_scheduler_default_predicates =openshift_master_scheduler_default_priorities
  W|3.11.318..3.11.385|||=openshift_master_etcd_hosts =openshift_master_etcd_hosts_group =openshift_master_etcd_port =openshift_master_scheduler_default_predicates =openshift_master_scheduler_default_priorities
 cluster_facts.yml|Initialize openshift.node.sdn_mtu
  UC|3.11.318..3.11.399|||openshift_node_sdn_mtu
  W|3.11.318..3.11.385|||openshift_node_sdn_mtu
 cluster_facts.yml|set_fact
  UC|3.11.318..3.11.420|masters||etcd_client_port openshift_master_etcd_use_ssl
  W|3.11.318..3.11.385|masters||etcd_client_port openshift_master_etcd_use_ssl
 sanity_checks.yml|Run variable sanity checks
  UC|3.11.318..3.11.420|firstMaster||skip_sanity_checks
 sanity_checks.yml|Validate openshift_node_groups and openshift_node_group_name
  UC|3.11.318..3.11.420|firstMaster|!full:skip_sanity_checks|openshift_node_groups
  UC|3.11.318..3.11.420|firstMaster|!full:skip_sanity_checks !set:openshift_node_groups|openshift_crio_docker_gc_node_selector openshift_crio_var_sock openshift_node_group_edits_crio
 sanity_checks.yml|Validate openshift_master_ca_certificate when defined
  UC|3.11.318..3.11.420|firstMaster|!full:skip_sanity_checks|openshift_master_ca_certificate
playbooks/init||
  E|3.10.0-0.58.0..3.11.0-0.25.0|||=openshift_examples_content_version =openshift_master_etcd_hosts =openshift_master_etcd_port
 validate_aci_params.yml|Verify Aci deployment file variable is defined
  UC|3.11.103..|firstMaster||openshift_use_aci
  UC|3.11.103..|firstMaster|on:openshift_use_aci|aci_deployment_yaml_file
 validate_cert_params.yml|Fail if the cafile is not configured when using openshift_master_named_certificates
  UC|3.11.319..|firstMaster||openshift_master_named_certificates
 version.yml|set openshift_version booleans (masters and nodes)
  E|3.10.0-0.58.0..3.11.0-0.25.0|etcd&!everyMaster&!firstMaster&!nodes masters&!everyMaster&!firstMaster&!nodes||openshift_current_version
roles/openshift_node|openshift_facts openshift_node|
 tasks/registry_auth.yml|Check for credentials file for registry auth
  UC|3.11.2..|nodes||oreg_auth_user
  UC|3.11.154-2..|nodes|set:oreg_auth_user|docker_auth_credentials_path
  UC|3.11.2..|nodes|set:oreg_auth_user|openshift_data_dir openshift_node_data_dir
  UC|3.11.2..3.11.154|nodes|set:oreg_auth_user|oreg_auth_credentials_path
 tasks/registry_auth.yml|Create credentials for registry auth
  UC|3.11.142..|firstMaster|set:oreg_auth_user|openshift_image_tag
  UC|3.11.2..|nodes|set:oreg_auth_user|oreg_auth_password oreg_test_login oreg_url
  UC|3.11.154..3.11.154|nodes|set:oreg_auth_user|oreg_image
  UC|3.11.2..3.11.154|nodes|set:oreg_auth_user|oreg_host
 tasks/registry_auth.yml|Create credentials for any additional registries
  UC|3.11.2..|nodes||openshift_additional_registry_credentials ~openshift_additional_registry_credentials
  UC|3.11.142..|firstMaster|full:openshift_additional_registry_credentials|openshift_image_tag
  UC|3.11.154-2..|nodes|full:openshift_additional_registry_credentials|docker_auth_credentials_path
  UC|3.11.2..|nodes|full:openshift_additional_registry_credentials|openshift_data_dir openshift_node_data_dir
  UC|3.11.154..3.11.154|nodes|full:openshift_additional_registry_credentials|oreg_image oreg_url
  UC|3.11.2..3.11.154|nodes|full:openshift_additional_registry_credentials|oreg_auth_credentials_path
roles/os_firewall|os_firewall|
  E|3.11.218..|||=openshift_master_etcd_hosts_group
  E|3.11.0-0.26.0..|||=openshift_master_etcd_hosts =openshift_master_etcd_port
 tasks/firewalld.yml|Fail - Firewalld is not supported on Atomic Host
  E|..|[new_etcd]&!everyMaster&!nodes||os_firewall_enabled
  E|..|[new_etcd]&!everyMaster&!nodes|!off:os_firewall_enabled|os_firewall_use_firewalld
roles/openshift_sanitize_inventory|openshift_facts openshift_sanitize_inventory|
 tasks/main.yml|include_tasks
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
 tasks/unsupported.yml|Ensure that openshift_use_dnsmasq is true
  E|..3.11.0-0.19.0|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
 tasks/unsupported.yml|Ensure that openshift_node_dnsmasq_install_network_manager_hook is true
  E|..3.11.0-0.19.0|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
 tasks/unsupported.yml|Ensure that dynamic provisioning is set if using dynamic storage
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
 tasks/unsupported.yml|Ensure the hosted registry's GlusterFS storage is configured correctly
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
 tasks/unsupported.yml|Check for deprecated prometheus/grafana install
  E|3.11.24..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!on:openshift_enable_unsupported_configurations|openshift_hosted_grafana_deploy openshift_hosted_prometheus_deploy
 tasks/main.yml|Ensure clusterid is set along with the cloudprovider
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_clusterid
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!set:openshift_clusterid|openshift_cloudprovider_kind
 tasks/main.yml|Ensure ansible_service_broker_remove and ansible_service_broker_install are mutually exclusive
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||ansible_service_broker_remove
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|on:ansible_service_broker_remove|ansible_service_broker_install
 tasks/main.yml|Ensure template_service_broker_remove and template_service_broker_install are mutually exclusive
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||template_service_broker_remove
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|on:template_service_broker_remove|template_service_broker_install
 tasks/main.yml|Ensure that all requires vsphere configuration variables are set
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
 tasks/main.yml|ensure provider configuration variables are defined
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_client_id openshift_cloudprovider_azure_client_secret openshift_cloudprovider_azure_location openshift_cloudprovider_azure_resource_group openshift_cloudprovider_azure_subscription_id openshift_cloudprovider_azure_tenant_id
  E|3.10.30..3.10.41 3.11.0-0.15.0..3.11.0-0.24.0|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_availability_set_name openshift_cloudprovider_azure_cloud openshift_cloudprovider_azure_security_group_name openshift_cloudprovider_azure_vnet_name
 tasks/main.yml|Ensure removed web console extension variables are not set
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
 tasks/main.yml|Ensure that web console port matches API server port
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_master_console_port
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|set:openshift_master_console_port|openshift_master_api_port
 tasks/main.yml|Ensure openshift_master_cluster_hostname is set when deploying multiple masters
  E|3.11.155..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|many:masters|openshift_master_cluster_hostname
 tasks/__deprecations_logging.yml|set_fact
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
 tasks/main.yml|Standardize on latest variable names
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||deployment_subtype openshift_deployment_subtype
 tasks/main.yml|Normalize openshift_release
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_release
playbooks/init|openshift_facts|openshift_sanitize_inventory
 basic_facts.yml|Initialize openshift.node.sdn_mtu
  E|3.11.400..3.11.420|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_node_sdn_mtu
 basic_facts.yml|set_fact l_kubelet_node_name
  E|3.11.400..3.11.420|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_kubelet_name_override
 basic_facts.yml|set openshift_deployment_type if unset
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_deployment_type
 basic_facts.yml|initialize_facts set fact openshift_is_bootstrapped
  E|..3.11.0-0.24.0|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_is_bootstrapped
 basic_facts.yml|initialize_facts set fact openshift_is_atomic and openshift_is_containerized
  E|..3.11.36|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||containerized
 basic_facts.yml|Set use_crio to True if cri-o rpm is requested
  E|..3.10.0-0.47.0|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_crio_use_rpm
 basic_facts.yml|set_fact
  E|..|firstMaster&nodes||osm_default_node_selector
  E|..|firstMaster&nodes|set:osm_default_node_selector|openshift_master_config_node_selector
  E|..|firstMaster&nodes|!config:projectConfig.defaultNodeSelector|openshift_master_config_node_selector
playbooks/init||
 base_packages.yml|Install ntp package
  UC|3.11.2..|etcd lb masters||openshift_clock_enabled
 basic_facts.yml|set_fact
  E|..3.11.420|everyMaster&masters&nodes||osm_disabled_features
playbooks/common/openshift-cluster/upgrades||openshift_certificate_expiry
  UCW|3.11.218..|||=openshift_certificate_expiry_warning_days
  UCW|..3.10.0-0.64.0|||=openshift_currently_installed_version =openshift_master_installed_version =openshift_upgrade_min =openshift_upgrade_target =os_firewall_use_firewalld
  UC|..3.10.0-0.64.0|||=openshift_protect_installed_version
 initialize_nodes_to_upgrade.yml|Retrieve list of openshift nodes matching upgrade label
  UCW|..3.10.0-0.64.0|firstMaster||openshift_upgrade_nodes_label
 init.yml|Upgrade - Override default openshift_certificate_expiry_warning_days
  UC|3.11.218..|etcd masters||openshift_certificate_expiry_warning_days
  W|3.11.218..|nodes||openshift_certificate_expiry_warning_days
 init.yml|Upgrade - Override default openshift_certificate_expiry_fail_on_warn
  UC|3.11.218..|etcd masters||openshift_certificate_expiry_fail_on_warn
  W|3.11.218..|nodes||openshift_certificate_expiry_fail_on_warn
roles/openshift_certificate_expiry|openshift_certificate_expiry|
  UCW|3.11.218..|||=openshift_certificate_expiry_fail_on_warn
 tasks/main.yml|Check cert expirys on host
  UC|3.11.0-0.10.0..|etcd masters||openshift_certificate_expiry_config_base openshift_certificate_expiry_show_all
  UC|3.11.0-0.10.0..3.11.175|etcd masters||openshift_certificate_expiry_warning_days
  W|3.11.0-0.10.0..|nodes||openshift_certificate_expiry_config_base openshift_certificate_expiry_show_all
  W|3.11.0-0.10.0..3.11.175|nodes||openshift_certificate_expiry_warning_days
 tasks/main.yml|Generate expiration report HTML
  UC|3.11.0-0.10.0..|etcd&firstMaster firstMaster||openshift_certificate_expiry_generate_html_report
  W|3.11.0-0.10.0..|nodes&nodes.0||openshift_certificate_expiry_generate_html_report
 tasks/main.yml|Generate results JSON file
  UC|3.11.0-0.10.0..|etcd&firstMaster firstMaster||openshift_certificate_expiry_save_json_results
  UC|3.11.0-0.10.0..3.11.217|etcd&firstMaster firstMaster||openshift_certificate_expiry_fail_on_warn
  W|3.11.0-0.10.0..|nodes&nodes.0||openshift_certificate_expiry_save_json_results
  W|3.11.0-0.10.0..3.11.217|nodes&nodes.0||openshift_certificate_expiry_fail_on_warn
 tasks/main.yml|Fail when certs are near or already expired
  UC|3.11.0-0.10.0..3.11.217|etcd masters||openshift_certificate_expiry_fail_on_warn
  W|3.11.0-0.10.0..3.11.217|nodes||openshift_certificate_expiry_fail_on_warn
roles/openshift_node_group|openshift_facts openshift_node_group|
 tasks/check_for_configs.yml|include_tasks
  UCW|3.10.0-0.65.0..3.11.0-0.29.0 3.11.1..3.11.1|firstMaster||openshift_node_groups ~openshift_node_groups
  UCW|3.10.50..3.11.0-0.0.0 3.11.0-0.28.0..3.11.0-0.29.0 3.11.1..3.11.1|firstMaster|!set:openshift_node_groups|openshift_crio_docker_gc_node_selector openshift_crio_var_sock openshift_node_group_edits_crio ~openshift_crio_docker_gc_node_selector ~openshift_crio_var_sock ~openshift_node_group_edits_crio
playbooks/common/openshift-cluster/upgrades||
  UC|3.10.0-0.65.0..3.11.397|||=openshift_upgrade_min =openshift_upgrade_target =os_firewall_use_firewalld
  W|3.10.0-0.65.0..|||=openshift_upgrade_min =openshift_upgrade_target =os_firewall_use_firewalld
  UCW|3.10.0-0.65.0..3.11.317|||=openshift_currently_installed_version =openshift_master_installed_version
  UC|3.10.0-0.65.0..3.11.1|||=openshift_protect_installed_version
 initialize_nodes_to_upgrade.yml|Retrieve list of openshift nodes matching upgrade label
  UC|3.10.0-0.65.0..3.11.397|firstMaster||openshift_upgrade_nodes_label
  W|3.10.0-0.65.0..|firstMaster||openshift_upgrade_nodes_label
roles/openshift_repos|openshift_repos|
 tasks/main.yaml|Create any additional repos that are defined
  UC|..3.11.54|etcd lb masters||~openshift_additional_repos
  UC|3.11.0-0.6.0..3.11.54|etcd lb masters||openshift_additional_repos
  W|..3.11.54|nodes||~openshift_additional_repos
  W|3.11.0-0.6.0..3.11.54|nodes||openshift_additional_repos
 tasks/main.yaml|include_tasks
  UC|3.11.0-0.6.0..3.11.54|etcd lb masters||openshift_deployment_type
  UC|3.11.0-0.26.0..3.11.54|etcd lb masters|!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass
  UC|3.11.0-0.6.0..3.11.54|etcd lb masters|!openshift_deployment_type=origin|rhsub_user
  UC|3.11.0-0.6.0..3.11.54|etcd lb masters|openshift_deployment_type=origin|openshift_enable_origin_repo
  UC|3.11.0-0.6.0..3.11.0-0.25.0|etcd lb masters|!openshift_deployment_type=origin set:rhsub_user|rhsub_pass
  W|3.11.0-0.6.0..3.11.54|nodes||openshift_deployment_type
  W|3.11.0-0.26.0..3.11.54|nodes|!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass
  W|3.11.0-0.6.0..3.11.54|nodes|!openshift_deployment_type=origin|rhsub_user
  W|3.11.0-0.6.0..3.11.54|nodes|openshift_deployment_type=origin|openshift_enable_origin_repo
  W|3.11.0-0.6.0..3.11.0-0.25.0|nodes|!openshift_deployment_type=origin set:rhsub_user|rhsub_pass
roles/openshift_repos|openshift_facts openshift_repos openshift_version|
  UC|3.11.398..|||=openshift_upgrade_min =openshift_upgrade_target =os_firewall_use_firewalld
 tasks/main.yaml|Create any additional repos that are defined
  UC|3.11.55..|etcd lb masters||openshift_additional_repos ~openshift_additional_repos
  W|3.11.398..|nodes|!set:openshift_upgrade_nodes_label|openshift_additional_repos ~openshift_additional_repos
  W|3.11.55..3.11.397|nodes||openshift_additional_repos ~openshift_additional_repos
 tasks/main.yaml|include_tasks
  UC|3.11.55..|etcd lb masters|!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass rhsub_user
  W|3.11.398..|nodes|!openshift_deployment_type=origin !set:openshift_upgrade_nodes_label|rhsub_ak rhsub_orgid rhsub_pass rhsub_user
  W|3.11.55..3.11.397|nodes|!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass rhsub_user
 tasks/centos_repos.yml|Configure origin gpg keys
  UC|3.11.55..|etcd lb masters|openshift_deployment_type=origin|openshift_enable_origin_repo
  W|3.11.398..|nodes|!set:openshift_upgrade_nodes_label openshift_deployment_type=origin|openshift_enable_origin_repo
  W|3.11.55..3.11.397|nodes|openshift_deployment_type=origin|openshift_enable_origin_repo
 tasks/centos_repos.yml|Configure correct origin release repository
  UC|3.11.73..|etcd lb masters|!off:openshift_enable_origin_repo openshift_deployment_type=origin|openshift_repos_enable_testing
  W|3.11.398..|nodes|!off:openshift_enable_origin_repo !set:openshift_upgrade_nodes_label openshift_deployment_type=origin|openshift_repos_enable_testing
  W|3.11.73..3.11.397|nodes|!off:openshift_enable_origin_repo openshift_deployment_type=origin|openshift_repos_enable_testing
 tasks/centos_repos.yml|Enable the EPEL repo for installing Ansible
  UC|3.11.218..|etcd lb masters|openshift_deployment_type=origin|openshift_epel_rpm_url
  W|3.11.398..|nodes|!set:openshift_upgrade_nodes_label openshift_deployment_type=origin|openshift_epel_rpm_url
  W|3.11.218..3.11.397|nodes|openshift_deployment_type=origin|openshift_epel_rpm_url
playbooks/common/openshift-cluster/upgrades/pre||
 config.yml|set_fact
  UC|..|masters||openshift_http_proxy openshift_https_proxy
  UC|..|masters|set:openshift_http_proxy|openshift_generate_no_proxy_hosts
  UC|..|masters|set:openshift_https_proxy|openshift_generate_no_proxy_hosts
  W|..|||openshift_http_proxy openshift_https_proxy
  W|..||set:openshift_http_proxy|openshift_generate_no_proxy_hosts
  W|..||set:openshift_https_proxy|openshift_generate_no_proxy_hosts
roles/openshift_excluder|openshift_excluder openshift_facts|
  U|3.11.0-0.6.0..3.11.1|||=openshift_no_proxy_internal_hostnames
  CW|3.11.0-0.6.0..|||=openshift_no_proxy_internal_hostnames
 tasks/main.yml|Debug r_openshift_excluder_enable_docker_excluder
  U|3.11.0-0.6.0..3.11.1|masters||~enable_docker_excluder ~enable_excluders ~openshift_enable_docker_excluder ~openshift_enable_excluders
  C|3.11.0-0.6.0..|masters||~enable_docker_excluder ~enable_excluders ~openshift_enable_docker_excluder ~openshift_enable_excluders
  W|3.11.398..|nodes&!masters|!set:openshift_upgrade_nodes_label|~enable_docker_excluder ~enable_excluders ~openshift_enable_docker_excluder ~openshift_enable_excluders
  W|3.11.0-0.6.0..3.11.397|nodes&!masters||~enable_docker_excluder ~enable_excluders ~openshift_enable_docker_excluder ~openshift_enable_excluders
 tasks/main.yml|Debug r_openshift_excluder_enable_openshift_excluder
  U|3.11.0-0.6.0..3.11.1|masters||~openshift_enable_openshift_excluder
  C|3.11.0-0.6.0..|masters||~openshift_enable_openshift_excluder
  W|3.11.398..|nodes&!masters|!set:openshift_upgrade_nodes_label|~openshift_enable_openshift_excluder
  W|3.11.0-0.6.0..3.11.397|nodes&!masters||~openshift_enable_openshift_excluder
 tasks/verify_excluder.yml|Get available excluder version
  U|3.11.0-0.6.0..3.11.1|masters||enable_docker_excluder enable_excluders openshift_enable_docker_excluder openshift_enable_excluders openshift_enable_openshift_excluder
  C|3.11.0-0.6.0..|masters||enable_docker_excluder enable_excluders openshift_enable_docker_excluder openshift_enable_excluders openshift_enable_openshift_excluder
  W|3.11.398..|nodes&!masters|!set:openshift_upgrade_nodes_label|enable_docker_excluder enable_excluders openshift_enable_docker_excluder openshift_enable_excluders openshift_enable_openshift_excluder
  W|3.11.0-0.6.0..3.11.397|nodes&!masters||enable_docker_excluder enable_excluders openshift_enable_docker_excluder openshift_enable_excluders openshift_enable_openshift_excluder
 tasks/install.yml|Install docker excluder - yum
  UC|3.11.0-0.6.0..3.11.1|masters|!off:openshift_enable_excluders !set:openshift_enable_docker_excluder|openshift_pkg_version
  UC|3.11.0-0.6.0..3.11.1|masters|!set:openshift_enable_docker_excluder !set:openshift_enable_excluders|openshift_pkg_version
  C|3.11.2..|firstMaster|!off:openshift_enable_excluders !set:openshift_enable_docker_excluder|openshift_pkg_version
  W|3.11.398..|nodes&!masters|!off:openshift_enable_excluders !set:openshift_enable_docker_excluder !set:openshift_upgrade_nodes_label|openshift_pkg_version
  W|3.11.398..|nodes&!masters|!set:openshift_enable_docker_excluder !set:openshift_enable_excluders !set:openshift_upgrade_nodes_label|openshift_pkg_version
  W|3.11.0-0.6.0..3.11.397|nodes&!masters|!off:openshift_enable_excluders !set:openshift_enable_docker_excluder|openshift_pkg_version
  W|3.11.0-0.6.0..3.11.397|nodes&!masters|!set:openshift_enable_docker_excluder !set:openshift_enable_excluders|openshift_pkg_version
playbooks/init|openshift_facts|
 cluster_facts.yml|Gather Cluster facts
  E|..3.10.0-0.57.0 3.10.0-0.64.0..3.11.0-0.25.0|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_generate_no_proxy_hosts openshift_http_proxy openshift_https_proxy openshift_ip openshift_no_proxy openshift_portal_net openshift_public_hostname openshift_public_ip
  E|3.10.0-0.38.0..3.10.0-0.57.0 3.10.0-0.64.0..3.11.0-0.25.0|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  E|..3.10.0-0.57.0 3.10.0-0.64.0..3.10.53 3.11.0-0.0.0..3.11.0-0.25.0|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_hostname
  E|3.10.54..3.10.183|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_kubelet_name_override
  E|..3.10.0-0.37.0|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_master_portal_net
 cluster_facts.yml|Initialize openshift.node.sdn_mtu
  E|..3.10.0-0.57.0 3.10.0-0.64.0..3.11.0-0.25.0|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_node_sdn_mtu
 cluster_facts.yml|set_fact
  E|..3.10.0-0.57.0 3.10.0-0.64.0..3.11.0-0.25.0|everyMaster&masters&nodes||etcd_client_port openshift_master_etcd_use_ssl
roles/openshift_version|openshift_facts openshift_version|
  I|3.11.318..3.11.420|||=openshift_web_console_install
  UCW|..3.11.0-0.5.0|||=openshift_no_proxy_internal_hostnames
 tasks/first_master.yml|Use openshift_current_version fact as version to configure if already installed
  PINMW|..|firstMaster||openshift_current_version
  UC|..3.11.1|firstMaster||openshift_current_version
  E|..3.10.0-0.57.0 3.10.0-0.64.0..3.11.0-0.25.0 3.11.318..3.11.420|firstMaster&nodes||openshift_current_version
 tasks/first_master.yml|Set openshift_version to openshift_release if undefined
  PINMW|..|firstMaster||openshift_version
  UC|..3.11.1|firstMaster||openshift_version
  E|..3.10.0-0.57.0 3.10.0-0.64.0..3.11.0-0.25.0 3.11.318..3.11.420|firstMaster&nodes||openshift_version
 tasks/first_master.yml|debug
  PINMW|..|firstMaster||openshift_image_tag openshift_pkg_version
  UC|..3.11.0-0.5.0|firstMaster||openshift_pkg_version
  UC|..3.11.1|firstMaster||openshift_image_tag
  E|..3.10.0-0.57.0 3.10.0-0.64.0..3.11.0-0.25.0 3.11.318..3.11.420|firstMaster&nodes||openshift_image_tag openshift_pkg_version
playbooks/init||
  PINMUCW|..3.11.0-0.25.0|||=openshift_examples_content_version
 basic_facts.yml|set_fact
  E|3.11.421..|everyMaster&masters&nodes||osm_disabled_features
 version.yml|set openshift_version booleans (first master)
  PINMUCW|..3.11.0-0.25.0|firstMaster||openshift_current_version
  E|..3.10.0-0.57.0 3.10.0-0.64.0..3.11.0-0.25.0|firstMaster&nodes||openshift_current_version
 version.yml|set openshift_version booleans (masters and nodes)
  PINMW|..3.11.0-0.25.0|etcd&!firstMaster masters&!firstMaster nodes&!firstMaster||openshift_current_version
  UC|..3.11.0-0.25.0|etcd&!firstMaster masters&!firstMaster||openshift_current_version
 sanity_checks.yml|Run variable sanity checks
  PINM|..3.10.0-0.64.0|firstMaster||skip_sanity_checks
  E|..3.10.0-0.57.0 3.10.0-0.64.0..3.10.0-0.64.0|firstMaster&nodes||skip_sanity_checks
 validate_hostnames.yml|Query DNS for IP address of {{ openshift.common.hostname }}
  PNM|..3.10.0-0.64.0|nodes||skip_validate_hostnames
 validate_hostnames.yml|Validate openshift_ip exists on node when defined
  PNM|..3.10.0-0.64.0|nodes|!full:skip_validate_hostnames|openshift_ip
playbooks/common/openshift-cluster/upgrades/pre|openshift_facts|openshift_storage_glusterfs
 verify_cluster.yml|fail
  UCW|3.10.82..3.11.0-0.0.0|firstMaster||openshift_image_tag openshift_pkg_version
roles/rhel_subscribe|rhel_subscribe|openshift_repos
 tasks/main.yml|fail
  P|..3.10.0-0.57.0|||openshift_deployment_type
  P|..3.10.0-0.57.0||!openshift_deployment_type=origin|rhsub_user
  P|..3.10.0-0.57.0||!openshift_deployment_type=origin set:rhsub_user|rhsub_pass
  N|..3.10.0-0.57.0|nodes||openshift_deployment_type
  N|..3.10.0-0.57.0|nodes|!openshift_deployment_type=origin|rhsub_user
  N|..3.10.0-0.57.0|nodes|!openshift_deployment_type=origin set:rhsub_user|rhsub_pass
  M|..3.10.0-0.57.0|masters nodes||openshift_deployment_type
  M|..3.10.0-0.57.0|masters nodes|!openshift_deployment_type=origin|rhsub_user
  M|..3.10.0-0.57.0|masters nodes|!openshift_deployment_type=origin set:rhsub_user|rhsub_pass
  E|3.10.0-0.58.0..3.10.0-0.63.0|everyMaster&nodes||openshift_deployment_type
  E|3.10.0-0.58.0..3.10.0-0.63.0|everyMaster&nodes|!openshift_deployment_type=origin|rhsub_user
  E|3.10.0-0.58.0..3.10.0-0.63.0|everyMaster&nodes|!openshift_deployment_type=origin set:rhsub_user|rhsub_pass
 tasks/satellite.yml|Satellite preparation
  P|..3.10.0-0.57.0||!openshift_deployment_type=origin set:rhsub_pass set:rhsub_user|rhsub_server
  N|..3.10.0-0.57.0|nodes|!openshift_deployment_type=origin set:rhsub_pass set:rhsub_user|rhsub_server
  M|..3.10.0-0.57.0|masters nodes|!openshift_deployment_type=origin set:rhsub_pass set:rhsub_user|rhsub_server
  E|3.10.0-0.58.0..3.10.0-0.63.0|everyMaster&nodes|!openshift_deployment_type=origin set:rhsub_pass set:rhsub_user|rhsub_server
roles/openshift_repos|openshift_repos|rhel_subscribe
 tasks/main.yaml|Create any additional repos that are defined
  P|..3.10.0-0.57.0|||~openshift_additional_repos
  E|3.10.0-0.58.0..3.10.0-0.63.0|||~openshift_additional_repos
  N|..3.10.0-0.57.0|nodes||~openshift_additional_repos
  M|..3.10.0-0.57.0|masters nodes||~openshift_additional_repos
roles/openshift_clock|openshift_clock openshift_cloud_provider openshift_facts openshift_node tuned|
  I|..3.10.0-0.29.0|||=openshift_no_proxy_internal_hostnames =openshift_node_first_master_ip =openshift_node_master_api_url
 tasks/main.yaml|Install ntp package
  I|..3.10.0-0.29.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_clock_enabled
playbooks/init|openshift_facts|
 cluster_facts.yml|Gather Cluster facts
  E|3.10.0-0.58.0..3.10.0-0.63.0 3.11.0-0.26.0..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_generate_no_proxy_hosts openshift_http_proxy openshift_https_proxy openshift_no_proxy openshift_portal_net openshift_public_hostname openshift_public_ip
  E|3.10.0-0.58.0..3.10.0-0.63.0 3.11.0-0.26.0..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  E|3.11.23..3.11.399 3.11.421..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_kubelet_name_override
  E|3.10.0-0.58.0..3.10.0-0.63.0 3.11.0-0.26.0..3.11.115|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_ip
  E|3.10.0-0.58.0..3.10.0-0.63.0 3.11.0-0.26.0..3.11.22|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_hostname
 cluster_facts.yml|Initialize openshift.node.sdn_mtu
  E|3.10.0-0.58.0..3.10.0-0.63.0 3.11.0-0.26.0..3.11.317 3.11.421..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_node_sdn_mtu
 cluster_facts.yml|set_fact
  E|3.10.0-0.58.0..3.10.0-0.63.0 3.11.0-0.26.0..3.11.317 3.11.421..|everyMaster&masters&nodes||etcd_client_port openshift_master_etcd_use_ssl
 cluster_facts.yml|Gather Common Cluster facts
  PI|3.11.318..3.11.420||!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  W|3.11.386..3.11.420||!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  PI|3.11.318..3.11.420|||openshift_generate_no_proxy_hosts openshift_http_proxy openshift_https_proxy openshift_no_proxy openshift_public_hostname openshift_public_ip
  W|3.11.386..3.11.420|||openshift_generate_no_proxy_hosts openshift_no_proxy openshift_public_hostname openshift_public_ip
  PI|3.11.318..3.11.399|||openshift_kubelet_name_override
  W|3.11.386..3.11.399|||openshift_kubelet_name_override
  N|3.11.318..3.11.420|etcd lb masters nodes|!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  N|3.11.318..3.11.420|etcd lb masters nodes||openshift_generate_no_proxy_hosts openshift_http_proxy openshift_https_proxy openshift_no_proxy openshift_public_hostname openshift_public_ip
  N|3.11.318..3.11.399|etcd lb masters nodes||openshift_kubelet_name_override
  M|3.11.318..3.11.420|etcd everyMaster lb nodes|!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  M|3.11.318..3.11.420|etcd everyMaster lb nodes||openshift_generate_no_proxy_hosts openshift_http_proxy openshift_https_proxy openshift_no_proxy openshift_public_hostname openshift_public_ip
  M|3.11.318..3.11.399|etcd everyMaster lb nodes||openshift_kubelet_name_override
 sanity_checks.yml|Run variable sanity checks
  PINM|3.10.0-0.65.0..3.11.317 3.11.421..|firstMaster||skip_sanity_checks
  E|3.10.0-0.65.0..3.11.0-0.25.0|firstMaster&nodes||skip_sanity_checks
 sanity_checks.yml|Validate openshift_node_groups and openshift_node_group_name
  PINM|3.10.0-0.65.0..3.11.317 3.11.421..|firstMaster|!full:skip_sanity_checks|openshift_node_groups
  PINM|3.10.50..3.10.183 3.11.0-0.28.0..3.11.317 3.11.421..|firstMaster|!full:skip_sanity_checks !set:openshift_node_groups|openshift_crio_docker_gc_node_selector openshift_crio_var_sock openshift_node_group_edits_crio
  E|3.10.0-0.65.0..3.11.0-0.25.0|firstMaster&nodes|!full:skip_sanity_checks|openshift_node_groups
  E|3.10.50..3.10.183|firstMaster&nodes|!full:skip_sanity_checks !set:openshift_node_groups|openshift_crio_docker_gc_node_selector openshift_crio_var_sock openshift_node_group_edits_crio
 sanity_checks.yml|Validate openshift_master_ca_certificate when defined
  PINM|3.10.69..3.10.183 3.11.144..3.11.317 3.11.421..|firstMaster|!full:skip_sanity_checks|openshift_master_ca_certificate
  E|3.10.69..3.10.183|firstMaster&nodes|!full:skip_sanity_checks|openshift_master_ca_certificate
 sanity_checks.yml|Verify NetworkManager is active
  PINM|3.11.124..3.11.317 3.11.421..|nodes||skip_sanity_checks
roles/openshift_version|openshift_facts openshift_version|
 tasks/first_master.yml|Use openshift_current_version fact as version to configure if already installed
  E|3.10.0-0.58.0..3.10.0-0.63.0 3.11.0-0.26.0..3.11.317 3.11.421..|firstMaster&nodes||openshift_current_version
 tasks/first_master.yml|Set openshift_version to openshift_release if undefined
  E|3.10.0-0.58.0..3.10.0-0.63.0 3.11.0-0.26.0..3.11.317 3.11.421..|firstMaster&nodes||openshift_version
 tasks/first_master.yml|debug
  E|3.10.0-0.58.0..3.10.0-0.63.0 3.11.0-0.26.0..3.11.317 3.11.421..|firstMaster&nodes||openshift_image_tag openshift_pkg_version
roles/openshift_master_facts|openshift_facts openshift_master_facts|
 tasks/main.yml|Set master facts
  PI|3.11.318..3.11.420|masters||openshift_master_admission_plugin_config openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_audit_config openshift_master_audit_policyfile openshift_master_bind_addr openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_console_path openshift_master_console_port openshift_master_console_url openshift_master_console_use_ssl openshift_master_github_ca openshift_master_github_ca_file openshift_master_image_policy_allowed_registries_for_import openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_logout_url openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_public_api_url openshift_master_public_console_url openshift_master_session_max_seconds openshift_master_session_name openshift_registry_selector oreg_url osm_api_server_args osm_controller_args
  W|3.11.386..3.11.420|masters||openshift_master_admission_plugin_config openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_audit_config openshift_master_audit_policyfile openshift_master_bind_addr openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_console_path openshift_master_console_port openshift_master_console_url openshift_master_console_use_ssl openshift_master_github_ca openshift_master_github_ca_file openshift_master_image_policy_allowed_registries_for_import openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_logout_url openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_public_api_url openshift_master_public_console_url openshift_master_session_max_seconds openshift_master_session_name openshift_registry_selector oreg_url osm_api_server_args osm_controller_args
  N|3.11.318..3.11.420|etcd&everyMaster everyMaster&lb everyMaster&masters everyMaster&nodes||openshift_master_admission_plugin_config openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_audit_config openshift_master_audit_policyfile openshift_master_bind_addr openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_console_path openshift_master_console_port openshift_master_console_url openshift_master_console_use_ssl openshift_master_github_ca openshift_master_github_ca_file openshift_master_image_policy_allowed_registries_for_import openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_logout_url openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_public_api_url openshift_master_public_console_url openshift_master_session_max_seconds openshift_master_session_name openshift_registry_selector oreg_url osm_api_server_args osm_controller_args osm_disabled_features
  M|3.11.318..3.11.420|everyMaster||openshift_master_admission_plugin_config openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_audit_config openshift_master_audit_policyfile openshift_master_bind_addr openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_console_path openshift_master_console_port openshift_master_console_url openshift_master_console_use_ssl openshift_master_github_ca openshift_master_github_ca_file openshift_master_image_policy_allowed_registries_for_import openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_logout_url openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_public_api_url openshift_master_public_console_url openshift_master_session_max_seconds openshift_master_session_name openshift_registry_selector oreg_url osm_api_server_args osm_controller_args osm_disabled_features
  E|3.11.318..3.11.420|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_master_admission_plugin_config openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_audit_config openshift_master_audit_policyfile openshift_master_bind_addr openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_console_path openshift_master_console_port openshift_master_console_url openshift_master_console_use_ssl openshift_master_github_ca openshift_master_github_ca_file openshift_master_image_policy_allowed_registries_for_import openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_logout_url openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_public_api_url openshift_master_public_console_url openshift_master_session_max_seconds openshift_master_session_name openshift_registry_selector oreg_url osm_api_server_args osm_controller_args osm_disabled_features
playbooks/init|openshift_facts|
  PINME|3.11.318..3.11.420|||=openshift_master_scheduler_default_predicates =openshift_master_scheduler_default_priorities
  W|3.11.386..3.11.420|||=openshift_master_etcd_hosts =openshift_master_etcd_hosts_group =openshift_master_etcd_port =openshift_master_scheduler_default_predicates =openshift_master_scheduler_default_priorities
  PINM|3.11.318..3.11.420|||=openshift_master_etcd_hosts =openshift_master_etcd_hosts_group =openshift_master_etcd_port
 cluster_facts.yml|Initialize openshift.node.sdn_mtu
  PI|3.11.318..3.11.399|||openshift_node_sdn_mtu
  W|3.11.386..3.11.399|||openshift_node_sdn_mtu
  N|3.11.318..3.11.399|etcd lb masters nodes||openshift_node_sdn_mtu
  M|3.11.318..3.11.399|etcd everyMaster lb nodes||openshift_node_sdn_mtu
  E|3.11.318..3.11.399|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_node_sdn_mtu
 cluster_facts.yml|set_fact
  PINM|3.11.318..3.11.420|masters||etcd_client_port openshift_master_etcd_use_ssl
  W|3.11.386..3.11.420|masters||etcd_client_port openshift_master_etcd_use_ssl
  E|3.11.318..3.11.420|everyMaster&masters&nodes||etcd_client_port openshift_master_etcd_use_ssl
 sanity_checks.yml|Run variable sanity checks
  PINM|3.11.318..3.11.420|firstMaster||skip_sanity_checks
  E|3.11.0-0.26.0..|firstMaster&nodes||skip_sanity_checks
 sanity_checks.yml|Validate openshift_node_groups and openshift_node_group_name
  PINM|3.11.318..3.11.420|firstMaster|!full:skip_sanity_checks|openshift_node_groups
  PINM|3.11.318..3.11.420|firstMaster|!full:skip_sanity_checks !set:openshift_node_groups|openshift_crio_docker_gc_node_selector openshift_crio_var_sock openshift_node_group_edits_crio
  E|3.11.0-0.26.0..|firstMaster&nodes|!full:skip_sanity_checks|openshift_node_groups
  E|3.11.0-0.28.0..|firstMaster&nodes|!full:skip_sanity_checks !set:openshift_node_groups|openshift_crio_docker_gc_node_selector openshift_crio_var_sock openshift_node_group_edits_crio
 sanity_checks.yml|Validate openshift_master_ca_certificate when defined
  PINM|3.11.318..3.11.420|firstMaster|!full:skip_sanity_checks|openshift_master_ca_certificate
  E|3.11.144..|firstMaster&nodes|!full:skip_sanity_checks|openshift_master_ca_certificate
 sanity_checks.yml|Verify NetworkManager is active
  PINM|3.11.318..3.11.420|nodes||skip_sanity_checks
playbooks/init||
 version.yml|set openshift_version booleans (first master)
  E|3.10.0-0.58.0..3.10.0-0.63.0|firstMaster&nodes||openshift_current_version
 sanity_checks.yml|Run variable sanity checks
  E|3.10.0-0.58.0..3.10.0-0.63.0|firstMaster&nodes||skip_sanity_checks
 sanity_checks.yml|fail
  PN|3.11.120..3.11.123|nodes||skip_sanity_checks
  IM|3.11.0-0.25.0..3.11.123|nodes||skip_sanity_checks
 validate_aci_params.yml|Verify Aci deployment file variable is defined
  PINM|3.10.136..3.10.183 3.11.103..|firstMaster||openshift_use_aci
  PINM|3.10.136..3.10.183 3.11.103..|firstMaster|on:openshift_use_aci|aci_deployment_yaml_file
  E|3.10.136..3.10.183 3.11.103..|firstMaster&nodes||openshift_use_aci
  E|3.10.136..3.10.183 3.11.103..|firstMaster&nodes|on:openshift_use_aci|aci_deployment_yaml_file
 validate_cert_params.yml|Fail if the cafile is not configured when using openshift_master_named_certificates
  PINM|3.11.319..|firstMaster||openshift_master_named_certificates
  E|3.11.319..|firstMaster&nodes||openshift_master_named_certificates
 validate_hostnames.yml|Query DNS for IP address of {{ openshift.common.hostname }}
  PNM|3.10.0-0.65.0..|nodes||skip_validate_hostnames
 validate_hostnames.yml|Validate openshift_kubelet_name_override when defined
  PNM|3.10.54..3.10.55 3.11.23..3.11.29|nodes|!full:skip_validate_hostnames|openshift_kubelet_name_override
 validate_hostnames.yml|Validate openshift_ip exists on node when defined
  PNM|3.10.0-0.65.0..3.10.146 3.11.0-0.0.0..3.11.115|nodes|!full:skip_validate_hostnames|openshift_ip
roles/os_firewall|os_firewall|
 tasks/firewalld.yml|Fail - Firewalld is not supported on Atomic Host
  P|..|etcd lb masters nfs nodes||os_firewall_enabled
  P|..|etcd lb masters nfs nodes|!off:os_firewall_enabled|os_firewall_use_firewalld
  N|..|nodes||os_firewall_enabled
  N|..|nodes|!off:os_firewall_enabled|os_firewall_use_firewalld
  M|..|masters nodes||os_firewall_enabled
  M|..|masters nodes|!off:os_firewall_enabled|os_firewall_use_firewalld
playbooks/container-runtime/private||
 build_container_groups.yml|group_by
  NM|..3.10.0-0.39.0|!etcd&!lb&!masters&!nodes||openshift_is_containerized
roles/container_runtime|container_runtime openshift_facts|
 tasks/docker_storage_setup_overlay.yml|Setup the docker-storage for overlay
  PN|..|nodes||container_runtime_docker_storage_type
  PN|..|nodes|container_runtime_docker_storage_type=overlay2|container_runtime_docker_storage_setup_device docker_storage_extra_options docker_storage_setup_options
  PN|..|nodes|!set:docker_storage_extra_options container_runtime_docker_storage_type=overlay2|docker_default_storage_path docker_storage_path docker_storage_size
  PN|..|nodes|!set:docker_storage_setup_options container_runtime_docker_storage_type=overlay2|docker_default_storage_path docker_storage_path
  M|..|masters nodes||container_runtime_docker_storage_type
  M|..|masters nodes|container_runtime_docker_storage_type=overlay2|container_runtime_docker_storage_setup_device docker_storage_extra_options docker_storage_setup_options
  M|..|masters nodes|!set:docker_storage_extra_options container_runtime_docker_storage_type=overlay2|docker_default_storage_path docker_storage_path docker_storage_size
  M|..|masters nodes|!set:docker_storage_setup_options container_runtime_docker_storage_type=overlay2|docker_default_storage_path docker_storage_path
 tasks/extra_storage_setup.yml|Create file system on extra volume device
  PN|3.10.0-0.66.0..|nodes||container_runtime_extra_storage ~container_runtime_extra_storage
  M|3.10.0-0.66.0..|masters nodes||container_runtime_extra_storage ~container_runtime_extra_storage
roles/openshift_excluder|container_runtime openshift_excluder openshift_facts|
  U|3.11.2..|||=openshift_no_proxy_internal_hostnames
 tasks/main.yml|Debug r_openshift_excluder_enable_docker_excluder
  I|3.11.0-0.12.0..|nodes||~enable_docker_excluder ~enable_excluders ~openshift_enable_docker_excluder ~openshift_enable_excluders
  I|3.11.0-0.6.0..3.11.0-0.11.0|nodes&!bootstrapped||~enable_docker_excluder ~enable_excluders ~openshift_enable_docker_excluder ~openshift_enable_excluders
  U|3.11.2..|masters||~enable_docker_excluder ~enable_excluders ~openshift_enable_docker_excluder ~openshift_enable_excluders
 tasks/main.yml|Debug r_openshift_excluder_enable_openshift_excluder
  I|3.11.0-0.12.0..|nodes||~openshift_enable_openshift_excluder
  I|3.11.0-0.6.0..3.11.0-0.11.0|nodes&!bootstrapped||~openshift_enable_openshift_excluder
  U|3.11.2..|masters||~openshift_enable_openshift_excluder
 tasks/verify_excluder.yml|Get available excluder version
  U|3.11.2..|masters||enable_docker_excluder enable_excluders openshift_enable_docker_excluder openshift_enable_excluders openshift_enable_openshift_excluder
 tasks/unexclude.yml|disable docker excluder
  PN|..|nodes||enable_docker_excluder enable_excluders openshift_enable_docker_excluder openshift_enable_excluders
  I|3.11.0-0.12.0..|nodes||enable_docker_excluder enable_excluders openshift_enable_docker_excluder openshift_enable_excluders
  I|3.11.0-0.6.0..3.11.0-0.11.0|nodes&!bootstrapped||enable_docker_excluder enable_excluders openshift_enable_docker_excluder openshift_enable_excluders
 tasks/unexclude.yml|disable openshift excluder
  I|3.11.0-0.12.0..|nodes||openshift_enable_openshift_excluder
  I|3.11.0-0.6.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_enable_openshift_excluder
 tasks/install.yml|Install docker excluder - yum
  P|..|firstMaster|!off:openshift_enable_excluders !set:openshift_enable_docker_excluder|openshift_pkg_version
  I|3.11.0-0.12.0..|firstMaster|!off:openshift_enable_excluders !set:openshift_enable_docker_excluder|openshift_pkg_version
  U|3.11.2..|firstMaster|!off:openshift_enable_excluders !set:openshift_enable_docker_excluder|openshift_pkg_version
  I|3.11.0-0.6.0..3.11.0-0.11.0|firstMaster&!bootstrapped|!off:openshift_enable_excluders !set:openshift_enable_docker_excluder|openshift_pkg_version
  M|..|masters nodes||enable_docker_excluder enable_excluders openshift_enable_docker_excluder openshift_enable_excluders
playbooks/common/openshift-cluster/upgrades/pre||openshift_facts openshift_storage_glusterfs
 verify_cluster.yml|fail
  UCW|..3.10.81 3.11.0-0.1.0..|firstMaster||openshift_image_tag
  UC|..3.10.81 3.11.0-0.1.0..3.11.0-0.5.0|firstMaster||openshift_pkg_version
  W|..3.10.81 3.11.0-0.1.0..|firstMaster||openshift_pkg_version
roles/openshift_storage_glusterfs|openshift_facts openshift_storage_glusterfs|
 tasks/check_cluster_health.yml|Check for cluster health of glusterfs
  UCW|3.10.27-2..3.10.29 3.11.0-0.11.0..3.11.0-0.14.0|firstMaster|!off:openshift_storage_glusterfs_is_native any:[glusterfs]|openshift_glusterfs_cluster_health_check_retries
  UCW|3.10.27-2..3.10.27-2 3.11.0-0.11.0..3.11.0-0.11.0|firstMaster||openshift_storage_glusterfs_is_native
 tasks/check_cluster_health.yml|Check for cluster health of glusterfs (registry)
  UCW|3.10.27-2..3.10.29 3.11.0-0.11.0..3.11.0-0.14.0|firstMaster|!off:openshift_storage_glusterfs_is_native any:[glusterfs_registry]|openshift_glusterfs_cluster_health_check_retries
  UCW|3.10.27-2..3.10.27-2 3.11.0-0.11.0..3.11.0-0.11.0|firstMaster||openshift_storage_glusterfs_registry_is_native
 tasks/glusterfs_config_facts.yml|set_fact
  UCW|3.10.28..3.11.0-0.0.0 3.11.0-0.12.0..|firstMaster|any:[glusterfs]|openshift_storage_glusterfs_is_native
  UCW|3.10.28..3.11.0-0.0.0 3.11.0-0.12.0..|firstMaster|any:[glusterfs_registry]|openshift_storage_glusterfs_is_native
  UCW|3.10.30..3.11.0-0.0.0 3.11.0-0.15.0..|firstMaster|!off:openshift_storage_glusterfs_is_native any:[glusterfs]|openshift_storage_glusterfs_block_deploy openshift_storage_glusterfs_block_host_vol_create openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_host_vol_size openshift_storage_glusterfs_block_image openshift_storage_glusterfs_block_storageclass openshift_storage_glusterfs_health_timeout openshift_storage_glusterfs_heketi_admin_key openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_fstab openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_is_native openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_user_key openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_nodeselector openshift_storage_glusterfs_restart openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_deploy openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_storageclass openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  UCW|3.11.171..|firstMaster|!off:openshift_storage_glusterfs_is_native any:[glusterfs]|openshift_storage_glusterfs_heketi_lvm_wrapper
  UCW|3.10.27-2..3.11.0-0.0.0 3.11.0-0.11.0..|firstMaster|!off:openshift_storage_glusterfs_is_native any:[glusterfs]|openshift_storage_glusterfs_name openshift_storage_glusterfs_namespace
  UCW|3.11.136..|firstMaster|!off:openshift_storage_glusterfs_is_native any:[glusterfs]|openshift_storage_glusterfs_check_brick_size_health
  UCW|3.11.166..3.11.170|firstMaster|!off:openshift_storage_glusterfs_is_native any:[glusterfs]|openshift_storage_glusterfs_heketi_lvmwrapper
 tasks/glusterfs_registry_facts.yml|set_fact
  UCW|3.10.28..3.11.0-0.0.0 3.11.0-0.12.0..|firstMaster|any:[glusterfs]|openshift_storage_glusterfs_registry_is_native
  UCW|3.10.28..3.11.0-0.0.0 3.11.0-0.12.0..|firstMaster|any:[glusterfs_registry]|openshift_storage_glusterfs_registry_is_native
  UCW|3.10.30..3.11.0-0.0.0 3.11.0-0.15.0..|firstMaster|!off:openshift_storage_glusterfs_is_native any:[glusterfs_registry]|openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_image openshift_storage_glusterfs_health_timeout openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_registry_block_deploy openshift_storage_glusterfs_registry_block_host_vol_create openshift_storage_glusterfs_registry_block_host_vol_max openshift_storage_glusterfs_registry_block_host_vol_size openshift_storage_glusterfs_registry_block_image openshift_storage_glusterfs_registry_block_storageclass openshift_storage_glusterfs_registry_health_timeout openshift_storage_glusterfs_registry_heketi_admin_key openshift_storage_glusterfs_registry_heketi_cli openshift_storage_glusterfs_registry_heketi_deploy_is_missing openshift_storage_glusterfs_registry_heketi_executor openshift_storage_glusterfs_registry_heketi_fstab openshift_storage_glusterfs_registry_heketi_image openshift_storage_glusterfs_registry_heketi_is_missing openshift_storage_glusterfs_registry_heketi_is_native openshift_storage_glusterfs_registry_heketi_port openshift_storage_glusterfs_registry_heketi_ssh_keyfile openshift_storage_glusterfs_registry_heketi_ssh_port openshift_storage_glusterfs_registry_heketi_ssh_sudo openshift_storage_glusterfs_registry_heketi_ssh_user openshift_storage_glusterfs_registry_heketi_topology_load openshift_storage_glusterfs_registry_heketi_url openshift_storage_glusterfs_registry_heketi_user_key openshift_storage_glusterfs_registry_heketi_wipe openshift_storage_glusterfs_registry_image openshift_storage_glusterfs_registry_nodeselector openshift_storage_glusterfs_registry_restart openshift_storage_glusterfs_registry_s3_account openshift_storage_glusterfs_registry_s3_deploy openshift_storage_glusterfs_registry_s3_image openshift_storage_glusterfs_registry_s3_meta_pvc openshift_storage_glusterfs_registry_s3_meta_pvc_size openshift_storage_glusterfs_registry_s3_password openshift_storage_glusterfs_registry_s3_pvc openshift_storage_glusterfs_registry_s3_pvc_size openshift_storage_glusterfs_registry_s3_user openshift_storage_glusterfs_registry_storageclass openshift_storage_glusterfs_registry_timeout openshift_storage_glusterfs_registry_use_default_selector openshift_storage_glusterfs_registry_wipe openshift_storage_glusterfs_restart openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  UCW|3.11.171..|firstMaster|!off:openshift_storage_glusterfs_is_native any:[glusterfs_registry]|openshift_storage_glusterfs_registry_heketi_lvm_wrapper
  UCW|3.10.27-2..3.11.0-0.0.0 3.11.0-0.11.0..|firstMaster|!off:openshift_storage_glusterfs_is_native any:[glusterfs_registry]|openshift_storage_glusterfs_registry_name openshift_storage_glusterfs_registry_namespace
  UCW|3.11.136..|firstMaster|!off:openshift_storage_glusterfs_is_native any:[glusterfs_registry]|openshift_storage_glusterfs_check_brick_size_health openshift_storage_glusterfs_registry_check_brick_size_health
  UCW|3.11.166..3.11.170|firstMaster|!off:openshift_storage_glusterfs_is_native any:[glusterfs_registry]|openshift_storage_glusterfs_registry_heketi_lvmwrapper
playbooks/common/openshift-cluster/upgrades/pre|openshift_facts|
 verify_cluster.yml|openshift_facts
  UCW|3.10.138..3.11.0-0.0.0 3.11.106..|masters||openshift_master_api_port openshift_master_api_use_ssl openshift_master_console_path openshift_master_console_use_ssl openshift_master_controllers_port
  UCW|3.10.138..3.11.0-0.0.0 3.11.106..3.11.317 3.11.421..|masters||openshift_master_console_port
playbooks/common/openshift-cluster/upgrades/pre||
 config.yml|fail
  W|3.11.0-0.26.0..|masters||openshift_current_version
playbooks/openshift-master/private|openshift_facts|
 validate_restart.yml|fail
  UC|..|masters||openshift_rolling_restart_mode
playbooks/common/openshift-cluster/upgrades/pre|openshift_facts|container_runtime
 verify_upgrade_targets.yml|Fail when OpenShift is not installed
  UC|3.11.0-0.26.0..|masters||openshift_current_version
  W|3.11.398..|nodes|!set:openshift_upgrade_nodes_label|openshift_current_version
  W|3.11.0-0.26.0..3.11.397|nodes||openshift_current_version
roles/container_runtime|container_runtime openshift_facts|openshift_excluder
 tasks/install.yml|Install docker container runtime
  PN|..|nodes||openshift_use_crio_only
  M|..|masters nodes||openshift_use_crio_only
 tasks/common/udev_workaround.yml|Getting current systemd-udevd exec command
  PN|..|nodes|!on:openshift_use_crio_only|docker_udev_workaround
  PN|..|nodes|on:openshift_use_crio|docker_udev_workaround
  PN|..3.10.0-0.39.0|nodes||openshift_docker_use_system_container
  M|..|masters nodes|!on:openshift_use_crio_only|docker_udev_workaround
  M|..|masters nodes|on:openshift_use_crio|docker_udev_workaround
  M|..3.10.0-0.39.0|masters nodes||openshift_docker_use_system_container
 tasks/common/pre.yml|Add enterprise registry, if necessary
  PN|..|nodes|!on:openshift_use_crio_only !openshift_deployment_type=origin|openshift_docker_ent_reg
  PN|..3.11.101 3.11.112..|nodes|!on:openshift_use_crio_only !openshift_deployment_type=origin !openshift_docker_ent_reg=|openshift_docker_additional_registries
  PN|..|nodes|!openshift_deployment_type=origin on:openshift_use_crio|openshift_docker_ent_reg
  PN|3.11.102..3.11.111|nodes|!on:openshift_use_crio_only !openshift_deployment_type=origin !openshift_docker_ent_reg=|oreg_url
  PN|3.11.102..3.11.111|nodes|!openshift_deployment_type=origin !openshift_docker_ent_reg= on:openshift_use_crio|oreg_url
  M|..|masters nodes|!on:openshift_use_crio_only !openshift_deployment_type=origin|openshift_docker_ent_reg
  M|..3.11.101 3.11.112..|masters nodes|!on:openshift_use_crio_only !openshift_deployment_type=origin !openshift_docker_ent_reg=|openshift_docker_additional_registries
  M|..|masters nodes|!openshift_deployment_type=origin on:openshift_use_crio|openshift_docker_ent_reg
  M|3.11.102..3.11.111|masters nodes|!on:openshift_use_crio_only !openshift_deployment_type=origin !openshift_docker_ent_reg=|oreg_url
  M|3.11.102..3.11.111|masters nodes|!openshift_deployment_type=origin !openshift_docker_ent_reg= on:openshift_use_crio|oreg_url
 tasks/systemcontainer_crio.yml|debug
  PN|..3.10.0-0.39.0|nodes|on:openshift_use_crio|~openshift_crio_image_tag ~openshift_crio_systemcontainer_image_override
  M|..3.10.0-0.39.0|masters nodes|on:openshift_use_crio|~openshift_crio_image_tag ~openshift_crio_systemcontainer_image_override
 tasks/systemcontainer_crio.yml|Pre-pull CRI-O System Container image
  PN|..3.10.0-0.39.0|nodes|on:openshift_use_crio|openshift_crio_image_tag openshift_crio_systemcontainer_image_override
  M|..3.10.0-0.39.0|masters nodes|on:openshift_use_crio|openshift_crio_image_tag openshift_crio_systemcontainer_image_override
 tasks/systemcontainer_crio.yml|Install CRI-O System Container
  PN|..3.10.0-0.39.0|nodes|on:openshift_use_crio|container_runtime_crio_additional_mounts
  M|..3.10.0-0.39.0|masters nodes|on:openshift_use_crio|container_runtime_crio_additional_mounts
 tasks/package_crio.yml|Create the CRI-O configuration
  PN|3.10.42..3.10.183 3.11.0-0.12.0..|nodes|on:openshift_use_crio|openshift_crio_pause_image
  PN|3.10.0-0.40.0..3.11.101 3.11.112..|nodes|on:openshift_use_crio|oreg_url
  P|..|firstMaster|on:openshift_use_crio|openshift_image_tag
  PN|3.11.445..|nodes|on:openshift_use_crio|openshift_use_kuryr
  PN|3.10.0-0.40.0..3.10.0-0.50.0|nodes|on:openshift_use_crio|oreg_url_master
  M|3.10.42..3.10.183 3.11.0-0.12.0..|masters nodes|on:openshift_use_crio|openshift_crio_pause_image
  M|3.10.0-0.40.0..3.11.101 3.11.112..|masters nodes|on:openshift_use_crio|oreg_url
  M|3.11.445..|masters nodes|on:openshift_use_crio|openshift_use_kuryr
  M|3.10.0-0.40.0..3.10.0-0.50.0|masters nodes|on:openshift_use_crio|oreg_url_master
 tasks/package_crio.yml|Update crictl.yaml runtime-endpoint
  PN|3.10.137..3.10.183 3.11.0-0.26.0..|nodes|on:openshift_use_crio|openshift_crio_var_sock
  M|3.10.137..3.10.183 3.11.0-0.26.0..|masters nodes|on:openshift_use_crio|openshift_crio_var_sock
 tasks/crio_firewall.yml|Add iptables allow rules
  PN|..|nodes|on:openshift_use_crio|os_firewall_enabled
  M|..|masters nodes|on:openshift_use_crio|os_firewall_enabled
 tasks/systemcontainer_crio.yml|Configure oci umount for CRI-O
  PN|..3.10.0-0.39.0|nodes||~container_runtime_oci_umounts
  PN|..3.10.0-0.39.0|nodes|on:openshift_use_crio|container_runtime_oci_umounts
  M|..3.10.0-0.39.0|masters nodes||~container_runtime_oci_umounts
  M|..3.10.0-0.39.0|masters nodes|on:openshift_use_crio|container_runtime_oci_umounts
 tasks/package_crio.yml|Configure the CNI network
  PN|..|nodes|on:openshift_use_crio|openshift_use_openshift_sdn
  M|..|masters nodes|on:openshift_use_crio|openshift_use_openshift_sdn
 tasks/package_crio.yml|Place registries.conf in /etc/containers/registries.conf
  PN|3.11.102..3.11.111|nodes|on:openshift_use_crio on:openshift_use_crio_only|openshift_docker_additional_registries
  PN|3.11.102..3.11.111|nodes|on:openshift_use_crio openshift_deployment_type=origin|openshift_docker_additional_registries
  M|3.11.102..3.11.111|masters nodes|on:openshift_use_crio on:openshift_use_crio_only|openshift_docker_additional_registries
  M|3.11.102..3.11.111|masters nodes|on:openshift_use_crio openshift_deployment_type=origin|openshift_docker_additional_registries
 tasks/docker_sanity.yml|Error out if requested Docker is too old
  PN|..|nodes|!on:openshift_use_crio_only|docker_version
  M|..|masters nodes|!on:openshift_use_crio_only|docker_version
 tasks/package_docker.yml|Ensure docker.service.d directory exists
  PN|..|nodes|!on:openshift_use_crio_only|os_firewall_use_firewalld
  M|..|masters nodes|!on:openshift_use_crio_only|os_firewall_use_firewalld
 tasks/package_docker.yml|Set registry params
  PN|3.11.102..3.11.111|nodes|openshift_docker_ent_reg=|~openshift_docker_additional_registries
  PN|3.11.102..3.11.111|nodes|on:openshift_use_crio_only|~openshift_docker_additional_registries
  PN|3.11.102..3.11.111|nodes|openshift_deployment_type=origin|~openshift_docker_additional_registries
  PN|..3.11.111|nodes||~openshift_docker_blocked_registries ~openshift_docker_insecure_registries
  M|3.11.102..3.11.111|masters nodes|openshift_docker_ent_reg=|~openshift_docker_additional_registries
  M|3.11.102..3.11.111|masters nodes|on:openshift_use_crio_only|~openshift_docker_additional_registries
  M|3.11.102..3.11.111|masters nodes|openshift_deployment_type=origin|~openshift_docker_additional_registries
  M|..3.11.111|masters nodes||~openshift_docker_blocked_registries ~openshift_docker_insecure_registries
 tasks/package_docker.yml|Place additional/blocked/insecure registries in /etc/containers/registries.conf
  PN|..3.11.111|nodes|!on:openshift_use_crio_only|openshift_docker_use_etc_containers
  M|..3.11.111|masters nodes|!on:openshift_use_crio_only|openshift_docker_use_etc_containers
 tasks/update_registries.yml|Update registries.conf
  PN|..|nodes|!on:openshift_use_crio_only|openshift_docker_blocked_registries openshift_docker_insecure_registries
  PN|..|nodes|!on:openshift_use_crio_only openshift_docker_ent_reg=|openshift_docker_additional_registries
  PN|..|nodes|!on:openshift_use_crio_only openshift_deployment_type=origin|openshift_docker_additional_registries
  PN|3.10.147..3.10.183 3.11.42..|nodes|on:openshift_use_crio|openshift_docker_blocked_registries
  PN|..|nodes|on:openshift_use_crio|openshift_docker_insecure_registries
  M|..|masters nodes|!on:openshift_use_crio_only|openshift_docker_blocked_registries openshift_docker_insecure_registries
  M|..|masters nodes|!on:openshift_use_crio_only openshift_docker_ent_reg=|openshift_docker_additional_registries
  M|..|masters nodes|!on:openshift_use_crio_only openshift_deployment_type=origin|openshift_docker_additional_registries
  M|3.10.147..3.10.183 3.11.42..|masters nodes|on:openshift_use_crio|openshift_docker_blocked_registries
  M|..|masters nodes|on:openshift_use_crio|openshift_docker_insecure_registries
 tasks/package_docker.yml|Set Proxy Settings
  PN|3.11.307..|nodes|!on:openshift_use_crio_only|~docker_http_proxy ~docker_https_proxy ~docker_no_proxy
  PN|..3.11.306|nodes||~docker_http_proxy ~docker_https_proxy ~docker_no_proxy
  M|3.11.307..|masters nodes|!on:openshift_use_crio_only|~docker_http_proxy ~docker_https_proxy ~docker_no_proxy
  M|..3.11.306|masters nodes||~docker_http_proxy ~docker_https_proxy ~docker_no_proxy
 tasks/package_docker.yml|Check for docker_storage_path/overlay2
  PN|3.10.0-0.48.0..|nodes|!on:openshift_use_crio_only|docker_storage_path
  PN|..|nodes|!on:openshift_use_crio_only|docker_default_storage_path
  M|3.10.0-0.48.0..|masters nodes|!on:openshift_use_crio_only|docker_storage_path
  M|..|masters nodes|!on:openshift_use_crio_only|docker_default_storage_path
 tasks/registry_auth.yml|Check for credentials file for registry auth
  PN|..3.11.154|nodes|!on:openshift_use_crio_only set:oreg_auth_user|docker_cli_auth_config_path
  PN|..3.11.154|nodes|on:openshift_use_crio set:oreg_auth_user|docker_cli_auth_config_path
  M|..3.11.154|masters nodes|!on:openshift_use_crio_only set:oreg_auth_user|docker_cli_auth_config_path
  M|..3.11.154|masters nodes|on:openshift_use_crio set:oreg_auth_user|docker_cli_auth_config_path
  UC|..3.11.154|masters|set:oreg_auth_user|docker_cli_auth_config_path
  W|..3.11.154|nodes|set:oreg_auth_user|docker_cli_auth_config_path
 tasks/registry_auth.yml|Create credentials for docker cli registry auth
  PN|..3.11.0-0.5.0|nodes|!on:openshift_use_crio_only|openshift_docker_alternative_creds
  PN|..3.11.0-0.5.0|nodes|!on:openshift_use_crio_only set:oreg_auth_user|oreg_auth_credentials_replace
  M|..3.11.0-0.5.0|masters nodes|!on:openshift_use_crio_only|openshift_docker_alternative_creds
  M|..3.11.0-0.5.0|masters nodes|!on:openshift_use_crio_only set:oreg_auth_user|oreg_auth_credentials_replace
  UC|..3.11.0-0.5.0|masters|set:oreg_auth_user|openshift_docker_alternative_creds oreg_auth_credentials_replace
  W|..3.11.0-0.5.0|nodes|set:oreg_auth_user|openshift_docker_alternative_creds oreg_auth_credentials_replace
 tasks/registry_auth.yml|Create credentials for docker cli registry auth (alternative)
  PN|..3.11.0-0.5.0|nodes|on:openshift_use_crio on:openshift_use_crio_only set:oreg_auth_user|oreg_auth_credentials_replace
  M|..3.11.0-0.5.0|masters nodes|on:openshift_use_crio on:openshift_use_crio_only set:oreg_auth_user|oreg_auth_credentials_replace
 tasks/registry_auth.yml|Create credentials for oreg_url
  PN|..|nodes|!on:openshift_use_crio_only|oreg_auth_user
  P|3.11.142..|firstMaster|!on:openshift_use_crio_only set:oreg_auth_user|openshift_image_tag
  PN|3.11.0-0.6.0..|nodes|!on:openshift_use_crio_only set:oreg_auth_user|oreg_auth_password oreg_test_login oreg_url
  PN|3.11.154-2..|nodes|!on:openshift_use_crio_only set:oreg_auth_user|docker_auth_credentials_path
  PN|..|nodes|on:openshift_use_crio|oreg_auth_user
  PN|3.11.0-0.6.0..|nodes|on:openshift_use_crio set:oreg_auth_user|oreg_auth_password oreg_test_login
  PN|3.11.154-2..|nodes|on:openshift_use_crio set:oreg_auth_user|docker_auth_credentials_path
  PN|3.11.154..3.11.154|nodes|!on:openshift_use_crio_only set:oreg_auth_user|oreg_image
  PN|3.11.0-0.6.0..3.11.154|nodes|!on:openshift_use_crio_only set:oreg_auth_user|oreg_host
  PN|3.11.154..3.11.154|nodes|on:openshift_use_crio set:oreg_auth_user|oreg_image
  PN|3.11.0-0.6.0..3.11.154|nodes|on:openshift_use_crio set:oreg_auth_user|oreg_host
  M|..|masters nodes|!on:openshift_use_crio_only|oreg_auth_user
  M|3.11.0-0.6.0..|masters nodes|!on:openshift_use_crio_only set:oreg_auth_user|oreg_auth_password oreg_test_login oreg_url
  M|3.11.154-2..|masters nodes|!on:openshift_use_crio_only set:oreg_auth_user|docker_auth_credentials_path
  M|..|masters nodes|on:openshift_use_crio|oreg_auth_user
  M|3.11.0-0.6.0..|masters nodes|on:openshift_use_crio set:oreg_auth_user|oreg_auth_password oreg_test_login
  M|3.11.154-2..|masters nodes|on:openshift_use_crio set:oreg_auth_user|docker_auth_credentials_path
  M|3.11.154..3.11.154|masters nodes|!on:openshift_use_crio_only set:oreg_auth_user|oreg_image
  M|3.11.0-0.6.0..3.11.154|masters nodes|!on:openshift_use_crio_only set:oreg_auth_user|oreg_host
  M|3.11.154..3.11.154|masters nodes|on:openshift_use_crio set:oreg_auth_user|oreg_image
  M|3.11.0-0.6.0..3.11.154|masters nodes|on:openshift_use_crio set:oreg_auth_user|oreg_host
  UC|..|masters||oreg_auth_user
  UC|3.11.0-0.6.0..3.11.317 3.11.421..|masters|set:oreg_auth_user|oreg_url
  UC|3.11.0-0.6.0..|masters|set:oreg_auth_user|oreg_auth_password oreg_test_login
  UC|3.11.154-2..|masters|set:oreg_auth_user|docker_auth_credentials_path
  UC|3.11.154..3.11.154|masters|set:oreg_auth_user|oreg_image
  UC|3.11.0-0.6.0..3.11.154|masters|set:oreg_auth_user|oreg_host
  W|3.11.398..|nodes|!set:openshift_upgrade_nodes_label|oreg_auth_user
  W|3.11.398..|nodes|!set:openshift_upgrade_nodes_label set:oreg_auth_user|docker_auth_credentials_path oreg_auth_password oreg_test_login oreg_url
  W|..3.11.397|nodes||oreg_auth_user
  W|3.11.0-0.6.0..3.11.397|nodes|set:oreg_auth_user|oreg_auth_password oreg_test_login oreg_url
  W|3.11.154-2..3.11.397|nodes|set:oreg_auth_user|docker_auth_credentials_path
  W|3.11.154..3.11.154|nodes|set:oreg_auth_user|oreg_image
  W|3.11.0-0.6.0..3.11.154|nodes|set:oreg_auth_user|oreg_host
 tasks/registry_auth.yml|Create for any additional registries
  PN|3.11.307..|nodes|!on:openshift_use_crio_only|~openshift_additional_registry_credentials
  PN|3.11.1..|nodes|!on:openshift_use_crio_only|openshift_additional_registry_credentials
  P|3.11.142..|firstMaster|!on:openshift_use_crio_only full:openshift_additional_registry_credentials|openshift_image_tag
  PN|3.11.154-2..|nodes|!on:openshift_use_crio_only full:openshift_additional_registry_credentials|docker_auth_credentials_path
  PN|3.11.1..|nodes|on:openshift_use_crio|openshift_additional_registry_credentials
  PN|3.11.154-2..|nodes|full:openshift_additional_registry_credentials on:openshift_use_crio|docker_auth_credentials_path
  PN|3.11.1..3.11.306|nodes||~openshift_additional_registry_credentials
  W|3.11.1..3.11.397|nodes||~openshift_additional_registry_credentials
  PN|3.11.154..3.11.154|nodes|!on:openshift_use_crio_only full:openshift_additional_registry_credentials|oreg_image oreg_url
  PN|3.11.1..3.11.154|nodes|!on:openshift_use_crio_only full:openshift_additional_registry_credentials|docker_cli_auth_config_path
  PN|3.11.154..3.11.154|nodes|full:openshift_additional_registry_credentials on:openshift_use_crio|oreg_image
  PN|3.11.1..3.11.154|nodes|full:openshift_additional_registry_credentials on:openshift_use_crio|docker_cli_auth_config_path
  M|3.11.307..|masters nodes|!on:openshift_use_crio_only|~openshift_additional_registry_credentials
  M|3.11.1..|masters nodes|!on:openshift_use_crio_only|openshift_additional_registry_credentials
  M|3.11.154-2..|masters nodes|!on:openshift_use_crio_only full:openshift_additional_registry_credentials|docker_auth_credentials_path
  M|3.11.1..|masters nodes|on:openshift_use_crio|openshift_additional_registry_credentials
  M|3.11.154-2..|masters nodes|full:openshift_additional_registry_credentials on:openshift_use_crio|docker_auth_credentials_path
  M|3.11.1..3.11.306|masters nodes||~openshift_additional_registry_credentials
  M|3.11.154..3.11.154|masters nodes|!on:openshift_use_crio_only full:openshift_additional_registry_credentials|oreg_image oreg_url
  M|3.11.1..3.11.154|masters nodes|!on:openshift_use_crio_only full:openshift_additional_registry_credentials|docker_cli_auth_config_path
  M|3.11.154..3.11.154|masters nodes|full:openshift_additional_registry_credentials on:openshift_use_crio|oreg_image
  M|3.11.1..3.11.154|masters nodes|full:openshift_additional_registry_credentials on:openshift_use_crio|docker_cli_auth_config_path
  UC|3.11.1..|masters||~openshift_additional_registry_credentials
  UC|3.11.1..|masters|set:oreg_auth_user|openshift_additional_registry_credentials
  W|3.11.398..|nodes|!set:openshift_upgrade_nodes_label|~openshift_additional_registry_credentials
  W|3.11.398..|nodes|!set:openshift_upgrade_nodes_label set:oreg_auth_user|openshift_additional_registry_credentials
  W|3.11.1..3.11.397|nodes|set:oreg_auth_user|openshift_additional_registry_credentials
 tasks/docker_upgrade_check.yml|set_fact
  UC|3.11.37..|etcd masters||docker_upgrade
  W|3.11.398..|nodes|!set:openshift_upgrade_nodes_label|docker_upgrade
  W|3.11.37..3.11.397|nodes||docker_upgrade
 tasks/docker_upgrade_check.yml|Required docker version not available (non-atomic)
  UC|3.11.37..|etcd masters|!off:docker_upgrade|docker_version
  W|3.11.398..|nodes|!off:docker_upgrade !set:openshift_upgrade_nodes_label|docker_version
  W|3.11.37..3.11.397|nodes|!off:docker_upgrade|docker_version
 tasks/common/post.yml|stat the docker data dir
  PN|..|nodes|on:openshift_use_crio|docker_default_storage_path
  M|..|masters nodes|on:openshift_use_crio|docker_default_storage_path
 tasks/common/setup_docker_symlink.yml|stop the current running docker
  PN|..|nodes|!on:openshift_use_crio_only|openshift_use_crio
  M|..|masters nodes|!on:openshift_use_crio_only|openshift_use_crio
 tasks/install.yml|Install crio container runtime
  PN|..|nodes||openshift_use_crio
  M|..|masters nodes||openshift_use_crio
playbooks/common/openshift-cluster/upgrades/pre|openshift_facts|container_runtime
 verify_upgrade_targets.yml|Verify containers are available for upgrade
  UC|3.10.80..3.11.0-0.0.0 3.11.0-0.26.0..3.11.36|masters|on:containerized|openshift_use_crio
  UC|..3.11.36|masters|on:containerized|openshift_cli_image
  UC|3.10.0-0.51.0..3.11.36|masters|on:containerized|oreg_url system_images_registry
  UC|..3.10.0-0.50.0|masters|on:containerized|osm_image
  W|3.10.80..3.11.0-0.0.0 3.11.0-0.26.0..3.11.36|nodes|on:containerized|openshift_use_crio
  W|..3.11.36|nodes|on:containerized|openshift_cli_image
  W|3.10.0-0.51.0..3.11.36|nodes|on:containerized|oreg_url system_images_registry
  W|..3.10.0-0.50.0|nodes|on:containerized|osm_image
roles/container_runtime|container_runtime openshift_facts|
 tasks/docker_upgrade_check.yml|set_fact
  UC|..3.11.36|etcd masters||docker_upgrade
  W|..3.11.36|nodes||docker_upgrade
 tasks/docker_upgrade_check.yml|Required docker version not available (non-atomic)
  UC|..3.11.36|etcd masters|!off:docker_upgrade|docker_version
  W|..3.11.36|nodes|!off:docker_upgrade|docker_version
playbooks/init|openshift_facts|
 sanity_checks.yml|Validate openshift_node_groups and openshift_node_group_name
  UCW|3.10.0-0.65.0..|firstMaster||openshift_node_groups
  UCW|3.10.50..3.11.0-0.0.0 3.11.0-0.28.0..|firstMaster|!set:openshift_node_groups|openshift_crio_docker_gc_node_selector openshift_crio_var_sock openshift_node_group_edits_crio
 sanity_checks.yml|Validate openshift_master_ca_certificate when defined
  UCW|3.10.69..3.11.0-0.0.0 3.11.144..|firstMaster||openshift_master_ca_certificate
playbooks/common/openshift-cluster/upgrades/v3_10||
 upgrade_control_plane.yml|Confirm Reconcile Security Context Constraints will not change current SCCs
  UC|3.10.29..3.11.0-0.0.0|firstMaster||openshift_reconcile_sccs_reject_change
playbooks/common/openshift-cluster/upgrades/v3_11||
 upgrade_control_plane_part2.yml|Confirm Reconcile Security Context Constraints will not change current SCCs
  UC|3.11.0-0.15.0..3.11.0-0.16.0 3.11.0-0.20.0..|firstMaster||openshift_reconcile_sccs_reject_change
roles/openshift_manage_node|openshift_facts openshift_manage_node|
 tasks/config.yml|Set node schedulability
  UC|..3.11.0-0.24.0|masters||openshift_schedulable
 tasks/config.yml|Label nodes
  UC|..3.10.0-0.64.0|masters||openshift_manage_node_is_master openshift_master_node_labels openshift_node_labels
 tasks/set_default_node_role.yml|Retrieve nodes that are marked with the infra selector or the legacy infra selector
  UC|..3.10.1 3.11.0-0.1.0..3.11.0-0.1.0|firstMaster||openshift_hosted_infra_selector
roles/openshift_control_plane|openshift_control_plane openshift_facts|
 tasks/bootstrap.yml|create service account kubeconfig with csr rights
  UC|..3.11.0-0.24.0|masters||openshift_master_csr_namespace openshift_master_csr_sa
 tasks/static_shim.yml|Copy static master scripts
  UC|3.10.0-0.67.0..3.11.0-0.24.0|masters||openshift_use_crio ~openshift_use_crio
roles/metrics_server|metrics_server openshift_facts openshift_logging_defaults|
 tasks/main.yaml|Create temp directory for doing work in on target
  UC|3.11.0-0.5.0..|firstMaster||openshift_metrics_server_install
  UC|3.11.154..|firstMaster||openshift_metrics_install_metrics
  UC|3.11.0-0.5.0..3.11.153-2|firstMaster|!set:openshift_metrics_server_install|openshift_metrics_install_metrics
 tasks/install_metrics_server.yaml|Ensure metrics-server namespace is present
  UC|3.11.154..|firstMaster|on:openshift_metrics_server_install|openshift_metrics_server_project
  UC|3.11.0-0.5.0..|firstMaster|!set:openshift_metrics_server_install on:openshift_metrics_install_metrics|openshift_metrics_server_project
  UC|3.11.0-0.5.0..3.11.153-2|firstMaster|!off:openshift_metrics_server_install on:openshift_metrics_server_install|openshift_metrics_server_project
roles/openshift_node_group|openshift_facts openshift_node_group openshift_sdn|openshift_bootstrap_autoapprover
 tasks/main.yml|Build node config maps
  UC|..3.10.0-0.64.0|firstMaster||openshift_node_groups ~openshift_node_groups
 tasks/create_config.yml|fetch node configmap
  UC|..3.10.0-0.64.0|firstMaster|!set:openshift_node_groups|openshift_node_group_namespace
  UC|..3.10.0-0.64.0|firstMaster|full:openshift_node_groups|openshift_node_group_namespace
 tasks/create_config.yml|specialize the volume config for {{ l_openshift_node_group_name }}
  UC|3.10.0-0.65.0..3.11.0-0.24.0|firstMaster|!set:openshift_node_groups|openshift_node_local_quota_per_fsgroup
  UC|3.10.0-0.65.0..3.11.0-0.24.0|firstMaster|full:openshift_node_groups|openshift_node_local_quota_per_fsgroup
roles/openshift_bootstrap_autoapprover|openshift_bootstrap_autoapprover openshift_facts openshift_sdn|openshift_node_group
 tasks/main.yml|Make temp directory for templates
  UC|..3.11.0-0.24.0|firstMaster||openshift_master_bootstrap_auto_approve
roles/openshift_sdn|openshift_facts openshift_sdn|openshift_bootstrap_autoapprover openshift_node_group
 tasks/main.yml|Ensure project exists
  UC|..3.11.65 3.11.76..|firstMaster||openshift_use_openshift_sdn
 tasks/main.yml|Copy templates to temp directory
  UC|..3.11.65 3.11.76..|firstMaster|!off:openshift_use_openshift_sdn|openshift_use_external_openvswitch
roles/kuryr|kuryr openshift_facts|
 tasks/master.yaml|Ensure project exists
  UC|3.11.381..|firstMaster||openshift_use_kuryr
 tasks/master.yaml|Create kuryrnet CRD manifest
  UC|3.11.381..|firstMaster|on:openshift_use_kuryr|openshift_kuryr_subnet_driver
 tasks/master.yaml|Create kuryrnetpolicy CRD manifest
  UC|3.11.381..|firstMaster|on:openshift_use_kuryr|openshift_kuryr_sg_driver
roles/openshift_control_plane|openshift_control_plane openshift_facts|
 tasks/update_master_count.yml|Update master count
  M|3.10.1..3.10.183 3.11.0-0.1.0..|everyMaster&!masters||openshift_master_count
roles/openshift_clock|openshift_clock openshift_cloud_provider openshift_facts openshift_node tuned|
  N|..3.10.0-0.29.0|||=openshift_no_proxy_internal_hostnames =openshift_node_first_master_ip =openshift_node_master_api_url
 tasks/main.yaml|Install ntp package
  N|..3.10.0-0.29.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_clock_enabled
playbooks/openshift-master/private|openshift_facts|openshift_node_group
 scaleup.yml|Update master count
  M|..3.10.0-0.69.0 3.11.0-0.0.0..3.11.0-0.0.0|everyMaster&!masters||openshift_master_count
 openshift_node_group.yml|Validate openshift_node_groups and openshift_node_group_name
  NM|3.11.155..|firstMaster||openshift_node_groups
  NM|3.11.155..|firstMaster|!set:openshift_node_groups|openshift_crio_docker_gc_node_selector openshift_crio_var_sock openshift_node_group_edits_crio
roles/openshift_node_group|openshift_facts openshift_node_group|
 tasks/create_config.yml|specialize the volume config for {{ l_openshift_node_group_name }}
  NM|3.11.233..|firstMaster|!set:openshift_node_groups|openshift_node_local_quota_per_fsgroup
  NM|3.11.233..|firstMaster|full:openshift_node_groups|openshift_node_local_quota_per_fsgroup
roles/openshift_excluder|openshift_excluder openshift_facts|
 tasks/main.yml|Debug r_openshift_excluder_enable_openshift_excluder
  NM|3.11.0-0.12.0..|nodes||~openshift_enable_openshift_excluder
  NM|3.11.0-0.6.0..3.11.0-0.11.0|nodes&!bootstrapped||~openshift_enable_openshift_excluder
 tasks/unexclude.yml|disable docker excluder
  NM|3.11.0-0.12.0..3.11.306|nodes||enable_docker_excluder enable_excluders openshift_enable_docker_excluder openshift_enable_excluders
  NM|3.11.0-0.6.0..3.11.0-0.11.0|nodes&!bootstrapped||enable_docker_excluder enable_excluders openshift_enable_docker_excluder openshift_enable_excluders
 tasks/unexclude.yml|disable openshift excluder
  NM|3.11.0-0.12.0..|nodes||openshift_enable_openshift_excluder
  NM|3.11.0-0.6.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_enable_openshift_excluder
roles/openshift_cloud_provider|openshift_clock openshift_cloud_provider openshift_facts openshift_node tuned|openshift_storage_glusterfs
  IN|3.10.0-0.30.0..|||=openshift_no_proxy_internal_hostnames =openshift_node_first_master_ip =openshift_node_master_api_url
  M|3.10.0-0.36.0..|||=openshift_no_proxy_internal_hostnames =openshift_node_first_master_ip =openshift_node_master_api_url
 tasks/gce.yml|check variables are passed
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|openshift_cloudprovider_kind=gce|openshift_gcp_prefix openshift_gcp_project ~openshift_gcp_prefix ~openshift_gcp_project
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped|openshift_cloudprovider_kind=gce|openshift_gcp_prefix openshift_gcp_project ~openshift_gcp_prefix ~openshift_gcp_project
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap openshift_cloudprovider_kind=gce|openshift_gcp_prefix openshift_gcp_project ~openshift_gcp_prefix ~openshift_gcp_project
 tasks/gce.yml|Configure GCE cloud provider
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|openshift_cloudprovider_kind=gce|openshift_gcp_multizone openshift_gcp_network_name ~openshift_gcp_multizone ~openshift_gcp_network_name
  INM|3.10.80..3.10.183 3.11.45..|nodes|openshift_cloudprovider_kind=gce|openshift_gcp_network_project ~openshift_gcp_network_project
  INM|3.11.75..|nodes|openshift_cloudprovider_kind=gce|openshift_gcp_subnetwork_name ~openshift_gcp_subnetwork_name
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped|openshift_cloudprovider_kind=gce|openshift_gcp_multizone openshift_gcp_network_name ~openshift_gcp_multizone ~openshift_gcp_network_name
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap openshift_cloudprovider_kind=gce|openshift_gcp_multizone openshift_gcp_network_name ~openshift_gcp_multizone ~openshift_gcp_network_name
 tasks/openstack.yml|Create cloud config
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped|openshift_cloudprovider_kind=openstack|openshift_cloudprovider_openstack_auth_url openshift_cloudprovider_openstack_password openshift_cloudprovider_openstack_tenant_id openshift_cloudprovider_openstack_tenant_name openshift_cloudprovider_openstack_username
  INM|3.10.0-0.36.0..3.10.27 3.11.0-0.0.0..3.11.0-0.10.0|nodes&!bootstrapped|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
  INM|3.10.0-0.36.0..3.10.27 3.11.0-0.0.0..3.11.0-0.10.0|nodes&!bootstrapped|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap openshift_cloudprovider_kind=openstack|openshift_cloudprovider_openstack_auth_url openshift_cloudprovider_openstack_password openshift_cloudprovider_openstack_tenant_id openshift_cloudprovider_openstack_tenant_name openshift_cloudprovider_openstack_username
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
 tasks/openstack.yml|Copy cloud CA certificate
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|openshift_cloudprovider_kind=openstack|openshift_cloudprovider_openstack_ca_file
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_ca_file|openshift_openstack_ca_file_path
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_openstack_ca_file_path
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_openstack_ca_file_path
  INM|3.10.28..3.10.52|nodes&!bootstrapped|openshift_cloudprovider_kind=openstack|openshift_cloudprovider_openstack_ca_file
  INM|3.10.28..3.10.52|nodes&!bootstrapped|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_ca_file|openshift_openstack_ca_file_path
  INM|3.10.28..3.10.52|nodes&!bootstrapped|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_openstack_ca_file_path
  INM|3.10.28..3.10.52|nodes&!bootstrapped|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_openstack_ca_file_path
 tasks/openstack.yml|Create cloud config from template
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|openshift_cloudprovider_kind=openstack|openshift_cloudprovider_openstack_auth_url openshift_cloudprovider_openstack_conf_file openshift_cloudprovider_openstack_password openshift_cloudprovider_openstack_tenant_id openshift_cloudprovider_openstack_tenant_name openshift_cloudprovider_openstack_username
  INM|3.11.55..|nodes|!set:openshift_cloudprovider_openstack_conf_file openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_lb_floating_network_id openshift_cloudprovider_openstack_use_octavia
  INM|3.11.55..|nodes|!set:openshift_cloudprovider_openstack_conf_file openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_lb_floating_network_id openshift_cloudprovider_openstack_use_octavia
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|!set:openshift_cloudprovider_openstack_conf_file openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|!set:openshift_cloudprovider_openstack_conf_file openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
  INM|3.10.53..3.10.183 3.11.2..|nodes|!set:openshift_cloudprovider_openstack_conf_file openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_ignore_volume_az
  INM|3.10.53..3.10.183 3.11.2..|nodes|!set:openshift_cloudprovider_openstack_conf_file openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_ignore_volume_az
  INM|3.10.27-2..3.10.52 3.11.0-0.11.0..3.11.0-0.11.0|nodes&!bootstrapped|openshift_cloudprovider_kind=openstack|openshift_cloudprovider_openstack_conf_file
  INM|3.10.27-2..3.10.52 3.11.0-0.11.0..3.11.0-0.11.0|nodes&!bootstrapped|!set:openshift_cloudprovider_openstack_conf_file openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
  INM|3.10.27-2..3.10.52 3.11.0-0.11.0..3.11.0-0.11.0|nodes&!bootstrapped|!set:openshift_cloudprovider_openstack_conf_file openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
  INM|3.10.48..3.10.52|nodes&!bootstrapped|!set:openshift_cloudprovider_openstack_conf_file openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_ignore_volume_az
  INM|3.10.48..3.10.52|nodes&!bootstrapped|!set:openshift_cloudprovider_openstack_conf_file openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_ignore_volume_az
 tasks/vsphere.yml|Create cloud config
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_username
  INM|3.11.66..|nodes|openshift_cloudprovider_kind=vsphere set:openshift_cloudprovider_vsphere_datacenter set:openshift_cloudprovider_vsphere_datastore set:openshift_cloudprovider_vsphere_host set:openshift_cloudprovider_vsphere_password set:openshift_cloudprovider_vsphere_username|openshift_cloudprovider_vsphere_network
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|openshift_cloudprovider_kind=vsphere set:openshift_cloudprovider_vsphere_datacenter set:openshift_cloudprovider_vsphere_datastore set:openshift_cloudprovider_vsphere_host set:openshift_cloudprovider_vsphere_password set:openshift_cloudprovider_vsphere_username|openshift_cloudprovider_vsphere_folder
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_username
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped|openshift_cloudprovider_kind=vsphere set:openshift_cloudprovider_vsphere_datacenter set:openshift_cloudprovider_vsphere_datastore set:openshift_cloudprovider_vsphere_host set:openshift_cloudprovider_vsphere_password set:openshift_cloudprovider_vsphere_username|openshift_cloudprovider_vsphere_folder
  INM|3.10.0-0.36.0..3.10.0-0.56.0|nodes&!bootstrapped|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap openshift_cloudprovider_kind=vsphere set:openshift_cloudprovider_vsphere_datacenter set:openshift_cloudprovider_vsphere_datastore set:openshift_cloudprovider_vsphere_host set:openshift_cloudprovider_vsphere_password set:openshift_cloudprovider_vsphere_username|openshift_cloudprovider_vsphere_folder
 tasks/vsphere-svc.yml|Check to see if the vsphere cluster role already exists
  INM|3.10.0-0.57.0..3.10.0-0.64.0|nodes&!bootstrapped|openshift_cloudprovider_kind=vsphere|openshift_master_hosts
 tasks/azure.yml|create cloud config
  INM|3.10.53..3.10.183 3.11.0-0.15.0..|nodes|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_availability_set_name openshift_cloudprovider_azure_cloud openshift_cloudprovider_azure_security_group_name openshift_cloudprovider_azure_vnet_name
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_client_id openshift_cloudprovider_azure_client_secret openshift_cloudprovider_azure_location openshift_cloudprovider_azure_resource_group openshift_cloudprovider_azure_subscription_id openshift_cloudprovider_azure_tenant_id
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_client_id openshift_cloudprovider_azure_client_secret openshift_cloudprovider_azure_location openshift_cloudprovider_azure_resource_group openshift_cloudprovider_azure_subscription_id openshift_cloudprovider_azure_tenant_id
  INM|3.10.30..3.10.52|nodes&!bootstrapped|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_availability_set_name openshift_cloudprovider_azure_cloud openshift_cloudprovider_azure_security_group_name openshift_cloudprovider_azure_vnet_name
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_client_id openshift_cloudprovider_azure_client_secret openshift_cloudprovider_azure_location openshift_cloudprovider_azure_resource_group openshift_cloudprovider_azure_subscription_id openshift_cloudprovider_azure_tenant_id
roles/openshift_node|openshift_clock openshift_cloud_provider openshift_facts openshift_node tuned|openshift_storage_glusterfs
 tasks/dnsmasq/network-manager.yml|Add network manager configuration
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||~openshift_node_dnsmasq_disable_network_manager_dns
  INM|3.10.27-2..3.10.52 3.11.0-0.11.0..3.11.0-0.11.0|nodes&!bootstrapped||~openshift_node_dnsmasq_disable_network_manager_dns
  UC|3.10.27-2..3.11.0-0.0.0 3.11.0-0.11.0..3.11.0-0.24.0|masters||~openshift_node_dnsmasq_disable_network_manager_dns
 tasks/dnsmasq.yml|Install dnsmasq configuration
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||openshift_node_dnsmasq_except_interfaces openshift_node_dnsmasq_neg_ttl openshift_node_dnsmasq_no_negcache
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_node_dnsmasq_except_interfaces openshift_node_dnsmasq_neg_ttl openshift_node_dnsmasq_no_negcache
  IN|3.10.0-0.33.0..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_node_dnsmasq_neg_ttl openshift_node_dnsmasq_no_negcache
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_node_dnsmasq_except_interfaces
  UC|3.10.0-0.33.0..3.11.0-0.24.0|masters||openshift_node_dnsmasq_neg_ttl openshift_node_dnsmasq_no_negcache
  UC|..3.11.0-0.24.0|masters||openshift_node_dnsmasq_except_interfaces
 tasks/dnsmasq.yml|Deploy additional dnsmasq.conf
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||openshift_node_dnsmasq_additional_config_file
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_node_dnsmasq_additional_config_file
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_node_dnsmasq_additional_config_file
  UC|..3.11.0-0.24.0|masters||openshift_node_dnsmasq_additional_config_file
 tasks/upgrade/restart.yml|Wait for master API to come back online
  UC|..3.10.137 3.11.0-0.1.0..3.11.0-0.24.0|masters||openshift_master_api_port
 tasks/firewall.yml|Add iptables allow rules
  INM|3.11.68..|nodes||~openshift_sdn_vxlan_port
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||os_firewall_enabled ~openshift_node_open_ports ~openshift_node_port_range ~openshift_use_calico
  INM|3.10.106..3.10.183 3.11.74..|nodes||~openshift_router_stats_port_enable
  INM|3.11.68..|nodes|!off:os_firewall_enabled !on:os_firewall_use_firewalld|openshift_sdn_vxlan_port
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|!off:os_firewall_enabled !on:os_firewall_use_firewalld|openshift_node_open_ports openshift_node_port_range openshift_use_calico
  INM|3.10.106..3.10.183 3.11.74..|nodes|!off:os_firewall_enabled !on:os_firewall_use_firewalld|openshift_router_stats_port_enable
  I|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||os_firewall_use_firewalld
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||os_firewall_enabled ~openshift_node_open_ports ~openshift_node_port_range ~openshift_use_calico
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped|!off:os_firewall_enabled !on:os_firewall_use_firewalld|openshift_node_open_ports openshift_node_port_range openshift_use_calico
  I|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||os_firewall_use_firewalld
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|os_firewall_enabled ~openshift_node_open_ports ~openshift_node_port_range ~openshift_use_calico
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap !off:os_firewall_enabled !on:os_firewall_use_firewalld|openshift_node_open_ports openshift_node_port_range openshift_use_calico
  I|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|os_firewall_use_firewalld
 tasks/firewall.yml|Add firewalld allow rules
  INM|3.11.68..|nodes|!off:os_firewall_enabled on:os_firewall_use_firewalld|openshift_sdn_vxlan_port
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|!off:os_firewall_enabled on:os_firewall_use_firewalld|openshift_node_open_ports openshift_node_port_range openshift_use_calico
  INM|3.10.106..3.10.183 3.11.74..|nodes|!off:os_firewall_enabled on:os_firewall_use_firewalld|openshift_router_stats_port_enable
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped|!off:os_firewall_enabled on:os_firewall_use_firewalld|openshift_node_open_ports openshift_node_port_range openshift_use_calico
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap !off:os_firewall_enabled on:os_firewall_use_firewalld|openshift_node_open_ports openshift_node_port_range openshift_use_calico
 tasks/main.yml|Restart cri-o
  I|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||openshift_use_crio
  I|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_use_crio
  I|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_use_crio
 tasks/prepull.yml|Check that pod image is present
  INM|3.10.53..3.10.183 3.11.9..3.11.154|nodes||osn_pod_image
  I|3.10.53..3.10.183 3.11.9..3.11.154|nodes|!set:osn_pod_image|oreg_url
  NM|3.10.53..3.10.183 3.11.9..3.11.101 3.11.112..3.11.154|nodes|!set:osn_pod_image|oreg_url
  INM|3.10.50..3.10.52|nodes&!bootstrapped||osn_pod_image
  INM|3.10.50..3.10.52|nodes&!bootstrapped|!set:osn_pod_image|oreg_url
  W|3.10.50..3.11.0-0.0.0 3.11.2..3.11.154|nodes&!masters|!set:openshift_upgrade_nodes_label|osn_pod_image
  W|3.10.50..3.11.0-0.0.0 3.11.2..3.11.154|nodes&!masters|!set:openshift_upgrade_nodes_label !set:osn_pod_image|oreg_url
 tasks/prepull.yml|Pre-pull node image
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||osn_image
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|!set:osn_image|oreg_url
  I|3.10.53..3.10.183 3.11.0-0.12.0..|firstMaster|!set:osn_image|openshift_image_tag
  W|3.10.0-0.59.0..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_use_crio
  W|3.10.50..3.11.0-0.0.0 3.11.9..|nodes&!masters|!set:openshift_upgrade_nodes_label|osn_image
  W|3.10.50..3.11.0-0.0.0 3.11.9..|nodes&!masters|!set:openshift_upgrade_nodes_label !set:osn_image|oreg_url
 tasks/prepull.yml|pre-pull pod image
  INM|3.11.154-2..3.11.317 3.11.421..|nodes||oreg_url
  W|3.11.154-2..|nodes&!masters|!set:openshift_upgrade_nodes_label|oreg_url
 tasks/journald.yml|Update journald setup
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||~journald_vars_to_replace
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||~journald_vars_to_replace
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|~journald_vars_to_replace
  UC|..3.11.0-0.24.0|masters||~journald_vars_to_replace
 tasks/main.yml|Disable swap
  INM|3.10.53..3.10.69 3.11.0-0.12.0..3.11.39|nodes||openshift_disable_swap
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_disable_swap
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_disable_swap
 tasks/install.yml|Install node, clients, and conntrack packages
  I|3.10.0-0.40.0..3.10.52 3.11.0-0.0.0..3.11.0-0.5.0|firstMaster&!bootstrapped||openshift_pkg_version
  I|3.10.53..3.10.183|firstMaster||openshift_pkg_version
  I|3.10.0-0.36.0..3.10.0-0.39.0|firstMaster&!bootstrapped|!on:containerized|openshift_pkg_version
  I|..3.10.0-0.35.0|firstMaster&!bootstrapped|!off:openshift_node_bootstrap !on:containerized|openshift_pkg_version
 tasks/registry_auth.yml|Check for credentials file for registry auth
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||oreg_auth_user
  INM|3.11.154-2..|nodes|set:oreg_auth_user|docker_auth_credentials_path
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|set:oreg_auth_user|openshift_data_dir openshift_node_data_dir
  INM|3.10.53..3.10.183 3.11.0-0.12.0..3.11.154|nodes|set:oreg_auth_user|oreg_auth_credentials_path
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||oreg_auth_user
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped|set:oreg_auth_user|openshift_data_dir openshift_node_data_dir oreg_auth_credentials_path
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|oreg_auth_user
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap set:oreg_auth_user|openshift_data_dir openshift_node_data_dir oreg_auth_credentials_path
  UC|..3.11.0-0.24.0|masters||oreg_auth_user
  UC|..3.11.0-0.24.0|masters|set:oreg_auth_user|openshift_data_dir openshift_node_data_dir oreg_auth_credentials_path
  W|..|nodes&!masters|!set:openshift_upgrade_nodes_label|oreg_auth_user
  W|3.11.154-2..|nodes&!masters|!set:openshift_upgrade_nodes_label set:oreg_auth_user|docker_auth_credentials_path
  W|..|nodes&!masters|!set:openshift_upgrade_nodes_label set:oreg_auth_user|openshift_data_dir openshift_node_data_dir
  W|..3.11.154|nodes&!masters|!set:openshift_upgrade_nodes_label set:oreg_auth_user|oreg_auth_credentials_path
 tasks/registry_auth.yml|Create credentials for registry auth
  INM|3.11.0-0.12.0..|nodes|set:oreg_auth_user|oreg_auth_password oreg_test_login
  INM|3.11.154..3.11.154|nodes|set:oreg_auth_user|oreg_image
  INM|3.11.0-0.12.0..3.11.154|nodes|set:oreg_auth_user|oreg_host
  I|3.11.0-0.12.0..3.11.8|nodes|set:oreg_auth_user|oreg_url
  NM|3.11.0-0.12.0..3.11.0-0.19.0|nodes|set:oreg_auth_user|oreg_url
  INM|3.11.0-0.6.0..3.11.0-0.11.0|nodes&!bootstrapped|set:oreg_auth_user|oreg_auth_password oreg_host oreg_test_login oreg_url
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.5.0|nodes&!bootstrapped||openshift_docker_alternative_creds openshift_use_crio_only
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.5.0|nodes&!bootstrapped|!on:openshift_use_crio_only set:oreg_auth_user|oreg_auth_credentials_replace
  INM|3.10.53..3.10.183|nodes||openshift_docker_alternative_creds openshift_use_crio_only
  INM|3.10.53..3.10.183|nodes|!on:openshift_use_crio_only set:oreg_auth_user|oreg_auth_credentials_replace
  INM|3.10.0-0.36.0..3.10.0-0.39.0|nodes&!bootstrapped||openshift_docker_use_system_container
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_docker_alternative_creds openshift_docker_use_system_container openshift_use_crio_only
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap !on:openshift_use_crio_only set:oreg_auth_user|oreg_auth_credentials_replace
  UC|3.11.0-0.6.0..3.11.0-0.24.0|masters|set:oreg_auth_user|oreg_auth_password oreg_host oreg_test_login oreg_url
  UC|..3.11.0-0.5.0|masters||openshift_docker_alternative_creds openshift_use_crio_only
  UC|..3.11.0-0.5.0|masters|!on:openshift_use_crio_only set:oreg_auth_user|oreg_auth_credentials_replace
  UC|..3.10.0-0.39.0|masters||openshift_docker_use_system_container
  W|3.11.0-0.6.0..|nodes&!masters|!set:openshift_upgrade_nodes_label set:oreg_auth_user|oreg_auth_password oreg_test_login oreg_url
  W|3.11.154..3.11.154|nodes&!masters|!set:openshift_upgrade_nodes_label set:oreg_auth_user|oreg_image
  W|3.11.0-0.6.0..3.11.154|nodes&!masters|!set:openshift_upgrade_nodes_label set:oreg_auth_user|oreg_host
  W|..3.11.0-0.5.0|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_docker_alternative_creds openshift_use_crio_only
  W|..3.11.0-0.5.0|nodes&!masters|!on:openshift_use_crio_only !set:openshift_upgrade_nodes_label set:oreg_auth_user|oreg_auth_credentials_replace
  W|..3.10.0-0.39.0|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_docker_use_system_container
 tasks/upgrade_pre.yml|Stage cri-o updates
  UC|3.10.0-0.39.0..3.11.0-0.24.0|masters||openshift_use_crio
 tasks/upgrade/config_changes.yml|Update oreg value
  UC|..3.11.0-0.1.0|masters||oreg_url_node
  UC|..3.10.49 3.11.0-0.1.0..3.11.0-0.1.0|masters||oreg_url
 tasks/upgrade/config_changes.yml|Update the docker-registry CA symlink
  UC|..3.11.0-0.24.0|masters||openshift_node_config_dir
 tasks/upgrade/bootstrap_changes.yml|Check for existing node-config.yaml
  UC|..3.10.0-0.35.0|masters||openshift_node_bootstrap
 tasks/upgrade/bootstrap_changes.yml|Set up node-config.yml if dynamic configuration is off
  UC|..3.10.0-0.35.0|masters|!off:openshift_node_bootstrap|openshift_node_group_name
 tasks/upgrade/bootstrap_changes.yml|Update the sysconfig to group "{{ openshift_node_group_name }}"
  UC|3.10.0-0.36.0..3.11.0-0.1.0|masters||openshift_node_group_name
 tasks/upgrade/config_changes.yml|Reset selinux context
  UC|..3.11.0-0.24.0|masters||openshift_data_dir openshift_node_data_dir
 tasks/registry_auth.yml|Create credentials for registry auth (alternative)
  I|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.5.0|nodes&!bootstrapped|on:openshift_use_crio_only set:oreg_auth_user|oreg_auth_credentials_replace
  I|3.10.53..3.10.183|nodes|on:openshift_use_crio_only set:oreg_auth_user|oreg_auth_credentials_replace
  I|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap on:openshift_use_crio_only set:oreg_auth_user|oreg_auth_credentials_replace
 tasks/prepull_check.yml|Check status of node image pre-pull
  UC|3.10.50..3.11.0-0.0.0|masters||osn_image
  UC|3.10.50..3.11.0-0.0.0|masters|!set:osn_image|oreg_url
 tasks/prepull_check.yml|Check status of node pod image pre-pull
  UC|3.10.50..3.11.0-0.0.0|masters||osn_pod_image
  UC|3.10.50..3.11.0-0.0.0|masters|!set:osn_pod_image|oreg_url
 tasks/upgrade/stop_services.yml|Stop openvswitch service
  UC|3.10.48..3.11.0-0.0.0|masters||openshift_use_nsx
 tasks/upgrade.yml|Ensure crictl.yaml runtime-endpoint is updated
  UC|3.10.137..3.11.0-0.0.0|masters|on:openshift_use_crio|openshift_crio_var_sock
 tasks/config.yml|Check that node image is present
  INM|3.10.0-0.51.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||osn_image
  I|3.10.0-0.51.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|firstMaster&!bootstrapped|!set:osn_image|openshift_image_tag
  INM|3.10.0-0.51.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped|!set:osn_image|oreg_url
 tasks/registry_auth.yml|Create credentials for any additional registries
  I|3.11.1..|nodes||~openshift_additional_registry_credentials
  INM|3.11.1..|nodes||openshift_additional_registry_credentials
  INM|3.11.154-2..|nodes|full:openshift_additional_registry_credentials|docker_auth_credentials_path
  INM|3.11.1..|nodes|full:openshift_additional_registry_credentials|openshift_data_dir openshift_node_data_dir
  INM|3.11.154..3.11.154|nodes|full:openshift_additional_registry_credentials|oreg_image
  INM|3.11.1..3.11.154|nodes|full:openshift_additional_registry_credentials|oreg_auth_credentials_path
  W|3.11.1..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_additional_registry_credentials
  W|3.11.154-2..|nodes&!masters|!set:openshift_upgrade_nodes_label full:openshift_additional_registry_credentials|docker_auth_credentials_path
  W|3.11.1..|nodes&!masters|!set:openshift_upgrade_nodes_label full:openshift_additional_registry_credentials|openshift_data_dir openshift_node_data_dir
  W|3.11.154..3.11.154|nodes&!masters|!set:openshift_upgrade_nodes_label full:openshift_additional_registry_credentials|oreg_image oreg_url
  W|3.11.1..3.11.154|nodes&!masters|!set:openshift_upgrade_nodes_label full:openshift_additional_registry_credentials|oreg_auth_credentials_path
 tasks/systemd_units.yml|Install Node service file
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||openshift_docker_service_name
  INM|3.10.0-0.39.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_docker_service_name
  I|3.10.0-0.36.0..3.10.0-0.38.0|nodes&!bootstrapped||openshift_use_node_system_container openshift_use_system_containers
  INM|3.10.0-0.36.0..3.10.0-0.38.0|nodes&!bootstrapped|!on:containerized !set:openshift_use_node_system_container|openshift_docker_service_name
  INM|3.10.0-0.36.0..3.10.0-0.38.0|nodes&!bootstrapped|!on:openshift_use_node_system_container set:openshift_use_node_system_container|openshift_docker_service_name
  I|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_use_node_system_container openshift_use_system_containers
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap !on:containerized !set:openshift_use_node_system_container|openshift_docker_service_name
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap !on:openshift_use_node_system_container set:openshift_use_node_system_container|openshift_docker_service_name
  UC|..3.11.0-0.24.0|masters||openshift_docker_service_name
  UC|..3.10.0-0.38.0|masters|!on:containerized !set:openshift_use_node_system_container|openshift_docker_service_name openshift_use_crio
  UC|..3.10.0-0.38.0|masters|!on:openshift_use_node_system_container set:openshift_use_node_system_container|openshift_docker_service_name openshift_use_crio
 tasks/node_system_container.yml|Pre-pull node system container image
  INM|3.10.0-0.36.0..3.10.0-0.38.0|nodes&!bootstrapped|on:openshift_use_node_system_container|osn_image system_images_registry
  INM|3.10.0-0.36.0..3.10.0-0.38.0|nodes&!bootstrapped|!set:openshift_use_node_system_container on:containerized|osn_image system_images_registry
  I|3.10.0-0.36.0..3.10.0-0.38.0|firstMaster&!bootstrapped|!set:osn_image on:openshift_use_node_system_container|openshift_image_tag
  I|3.10.0-0.36.0..3.10.0-0.38.0|firstMaster&!bootstrapped|!set:openshift_use_node_system_container !set:osn_image on:containerized|openshift_image_tag
  INM|3.10.0-0.36.0..3.10.0-0.38.0|nodes&!bootstrapped|!set:osn_image on:openshift_use_node_system_container|oreg_url
  INM|3.10.0-0.36.0..3.10.0-0.38.0|nodes&!bootstrapped|!set:openshift_use_node_system_container !set:osn_image on:containerized|oreg_url
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap on:openshift_use_node_system_container|osn_image system_images_registry
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap !set:openshift_use_node_system_container on:containerized|osn_image system_images_registry
  I|3.10.0-0.34.0..3.10.0-0.35.0|firstMaster&!bootstrapped|!off:openshift_node_bootstrap !set:osn_image on:openshift_use_node_system_container|openshift_image_tag
  I|3.10.0-0.34.0..3.10.0-0.35.0|firstMaster&!bootstrapped|!off:openshift_node_bootstrap !set:openshift_use_node_system_container !set:osn_image on:containerized|openshift_image_tag
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap !set:osn_image on:openshift_use_node_system_container|oreg_url
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap !set:openshift_use_node_system_container !set:osn_image on:containerized|oreg_url
  UC|3.10.0-0.34.0..3.10.0-0.38.0|masters|on:openshift_use_node_system_container|osn_image system_images_registry
  UC|3.10.0-0.34.0..3.10.0-0.38.0|masters|!set:openshift_use_node_system_container on:containerized|osn_image system_images_registry
 tasks/node_system_container.yml|Install or Update node system container
  INM|3.10.0-0.36.0..3.10.0-0.38.0|nodes&!bootstrapped|!on:containerized on:openshift_use_node_system_container|openshift_data_dir openshift_docker_service_name openshift_node_data_dir openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l oreg_auth_credentials_path
  INM|3.10.0-0.36.0..3.10.0-0.38.0|nodes&!bootstrapped|!set:oreg_auth_user on:openshift_use_node_system_container|openshift_data_dir openshift_node_data_dir openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l oreg_auth_credentials_path
  INM|3.10.0-0.36.0..3.10.0-0.38.0|nodes&!bootstrapped|!set:openshift_use_node_system_container !set:oreg_auth_user on:containerized|openshift_data_dir openshift_docker_service_name openshift_node_data_dir openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l oreg_auth_credentials_path
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap !on:containerized on:openshift_use_node_system_container|openshift_data_dir openshift_docker_service_name openshift_node_data_dir openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l oreg_auth_credentials_path
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap !set:oreg_auth_user on:openshift_use_node_system_container|openshift_data_dir openshift_node_data_dir openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l oreg_auth_credentials_path
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap !set:openshift_use_node_system_container !set:oreg_auth_user on:containerized|openshift_data_dir openshift_docker_service_name openshift_node_data_dir openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l oreg_auth_credentials_path
  UC|3.10.0-0.34.0..3.10.0-0.38.0|masters|!on:containerized on:openshift_use_node_system_container|openshift_docker_service_name openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l oreg_auth_credentials_path
  UC|3.10.0-0.34.0..3.10.0-0.38.0|masters|!set:oreg_auth_user on:openshift_use_node_system_container|openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l oreg_auth_credentials_path
  UC|3.10.0-0.34.0..3.10.0-0.38.0|masters|!set:openshift_use_node_system_container !set:oreg_auth_user on:containerized|openshift_docker_service_name openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l oreg_auth_credentials_path
 tasks/config/configure-node-settings.yml|Configure Node settings
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||openshift_node_debug_level openshift_node_start_options ~openshift_node_debug_level ~openshift_node_start_options
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|!set:openshift_node_debug_level|debug_level ~debug_level
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_node_debug_level openshift_node_start_options ~openshift_node_debug_level ~openshift_node_start_options
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped|!set:openshift_node_debug_level|debug_level ~debug_level
  I|3.10.0-0.36.0..3.10.0-0.50.0|firstMaster&!bootstrapped||openshift_image_tag
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_node_debug_level openshift_node_start_options ~openshift_node_debug_level ~openshift_node_start_options
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap !set:openshift_node_debug_level|debug_level ~debug_level
  I|..3.10.0-0.35.0|firstMaster&!bootstrapped|!off:openshift_node_bootstrap|openshift_image_tag
  UC|..3.11.0-0.24.0|masters||openshift_node_debug_level openshift_node_start_options ~openshift_node_debug_level ~openshift_node_start_options
  UC|..3.11.0-0.24.0|masters|!set:openshift_node_debug_level|debug_level ~debug_level
 tasks/configure-proxy-settings.yml|openshift_facts
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||openshift_master_cluster_hostname
  INM|3.10.9..3.10.52 3.11.0-0.5.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_master_cluster_hostname
  UC|3.10.9..3.11.0-0.0.0 3.11.0-0.5.0..3.11.0-0.24.0|masters||openshift_master_cluster_hostname
 tasks/configure-proxy-settings.yml|Configure Proxy Settings
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||~openshift_cluster_network_cidr
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|!set:openshift_cluster_network_cidr|~osm_cluster_network_cidr
  INM|3.10.0-0.38.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||~openshift_cluster_network_cidr
  INM|3.10.0-0.38.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped|!set:openshift_cluster_network_cidr|~osm_cluster_network_cidr
  UC|3.10.0-0.38.0..3.11.0-0.24.0|masters||~openshift_cluster_network_cidr
  UC|3.10.0-0.38.0..3.11.0-0.24.0|masters|!set:openshift_cluster_network_cidr|~osm_cluster_network_cidr
 tasks/config.yml|file
  INM|3.10.53..3.10.183 3.11.0-0.12.0..3.11.0-0.24.0|nodes||openshift_config_base openshift_node_labels
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_config_base openshift_node_labels
  INM|3.10.0-0.36.0..3.10.2 3.11.0-0.0.0..3.11.0-0.1.0|nodes&!bootstrapped||openshift_node_kubelet_args
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_config_base openshift_node_kubelet_args openshift_node_labels
 tasks/config.yml|Create the Node config
  INM|3.10.0-0.48.0..3.10.52 3.11.0-0.0.0..3.11.0-0.1.0|nodes&!bootstrapped||openshift_use_calico osm_cluster_network_cidr
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.1.0|nodes&!bootstrapped||openshift_data_dir openshift_image_config_latest openshift_node_cipher_suites openshift_node_data_dir openshift_node_image_config_latest openshift_node_iptables_sync_period openshift_node_local_quota_per_fsgroup openshift_node_min_tls_version openshift_node_proxy_mode openshift_node_sdn_network_plugin_name openshift_set_node_ip openshift_use_contiv openshift_use_kuryr openshift_use_nuage openshift_use_openshift_sdn oreg_url_node os_sdn_network_plugin_name
  INM|3.10.0-0.38.0..3.10.52 3.11.0-0.0.0..3.11.0-0.1.0|nodes&!bootstrapped||openshift_node_use_persistentlocalvolumes openshift_persistentlocalstorage_enabled
  INM|3.10.0-0.36.0..3.10.49 3.11.0-0.0.0..3.11.0-0.1.0|nodes&!bootstrapped|!set:oreg_url_node|oreg_url
  INM|3.10.53..3.10.183|nodes||openshift_data_dir openshift_image_config_latest openshift_node_cipher_suites openshift_node_data_dir openshift_node_image_config_latest openshift_node_iptables_sync_period openshift_node_local_quota_per_fsgroup openshift_node_min_tls_version openshift_node_proxy_mode openshift_node_sdn_network_plugin_name openshift_node_use_persistentlocalvolumes openshift_persistentlocalstorage_enabled openshift_use_calico openshift_use_contiv openshift_use_kuryr openshift_use_nuage openshift_use_openshift_sdn oreg_url_node os_sdn_network_plugin_name osm_cluster_network_cidr
  INM|3.10.53..3.10.146|nodes||openshift_set_node_ip
  INM|3.10.0-0.36.0..3.10.0-0.63.0|nodes&!bootstrapped||openshift_dns_ip
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_data_dir openshift_dns_ip openshift_image_config_latest openshift_node_cipher_suites openshift_node_data_dir openshift_node_image_config_latest openshift_node_iptables_sync_period openshift_node_local_quota_per_fsgroup openshift_node_min_tls_version openshift_node_proxy_mode openshift_node_sdn_network_plugin_name openshift_set_node_ip openshift_use_contiv openshift_use_kuryr openshift_use_nuage openshift_use_openshift_sdn oreg_url_node os_sdn_network_plugin_name
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap !set:oreg_url_node|oreg_url
 tasks/config.yml|Configure Node Environment Variables
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||openshift_node_env_vars ~openshift_node_env_vars
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_node_env_vars ~openshift_node_env_vars
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_node_env_vars ~openshift_node_env_vars
 tasks/aws.yml|Configure AWS Cloud Provider Settings
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||openshift_node_use_instance_profiles ~openshift_cloudprovider_aws_access_key ~openshift_cloudprovider_aws_secret_key
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|!full:openshift_node_use_instance_profiles openshift_cloudprovider_kind=aws|openshift_cloudprovider_aws_access_key
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|!full:openshift_node_use_instance_profiles openshift_cloudprovider_kind=aws set:openshift_cloudprovider_aws_access_key|openshift_cloudprovider_aws_secret_key
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_node_use_instance_profiles ~openshift_cloudprovider_aws_access_key ~openshift_cloudprovider_aws_secret_key
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped|!full:openshift_node_use_instance_profiles openshift_cloudprovider_kind=aws|openshift_cloudprovider_aws_access_key
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped|!full:openshift_node_use_instance_profiles openshift_cloudprovider_kind=aws set:openshift_cloudprovider_aws_access_key|openshift_cloudprovider_aws_secret_key
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_node_use_instance_profiles ~openshift_cloudprovider_aws_access_key ~openshift_cloudprovider_aws_secret_key
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!full:openshift_node_use_instance_profiles !off:openshift_node_bootstrap openshift_cloudprovider_kind=aws|openshift_cloudprovider_aws_access_key
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!full:openshift_node_use_instance_profiles !off:openshift_node_bootstrap openshift_cloudprovider_kind=aws set:openshift_cloudprovider_aws_access_key|openshift_cloudprovider_aws_secret_key
 tasks/storage_plugins/glusterfs.yml|Install GlusterFS storage plugin dependencies
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||osn_storage_plugin_deps
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|osn_storage_plugin_deps
 tasks/aws.yml|Copy aws_ca_bundle
  INM|3.11.92..|nodes|!full:openshift_node_use_instance_profiles|openshift_cloudprovider_aws_ca_bundle
 tasks/glusterfs.yml|Install GlusterFS storage plugin dependencies
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||osn_storage_plugin_deps
  INM|3.11.147..|nodes|!set:osn_storage_plugin_deps|openshift_storage_glusterfs_fuse_version
roles/openshift_storage_glusterfs|openshift_facts openshift_storage_glusterfs|openshift_node
 tasks/check_cluster_health.yml|Check for cluster health of glusterfs
  UC|3.10.27-2..3.10.29 3.11.0-0.11.0..3.11.0-0.14.0|[glusterfs]&masters|!off:openshift_storage_glusterfs_is_native|openshift_glusterfs_cluster_health_check_retries
  UC|3.10.27-2..3.10.29 3.11.0-0.11.0..3.11.0-0.14.0|[glusterfs_registry]&masters|!off:openshift_storage_glusterfs_is_native any:[glusterfs]|openshift_glusterfs_cluster_health_check_retries
 tasks/check_cluster_health.yml|Check for cluster health of glusterfs (registry)
  UC|3.10.27-2..3.10.29 3.11.0-0.11.0..3.11.0-0.14.0|[glusterfs_registry]&masters|!off:openshift_storage_glusterfs_is_native|openshift_glusterfs_cluster_health_check_retries
 tasks/glusterfs_config_facts.yml|set_fact
  UC|3.10.27-2..3.11.0-0.0.0 3.11.0-0.11.0..3.11.0-0.24.0|[glusterfs]&masters [glusterfs_registry]&masters||openshift_storage_glusterfs_is_native
  UC|3.10.30..3.11.0-0.0.0 3.11.0-0.15.0..3.11.0-0.24.0|[glusterfs]&masters|!off:openshift_storage_glusterfs_is_native|openshift_storage_glusterfs_block_deploy openshift_storage_glusterfs_block_host_vol_create openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_host_vol_size openshift_storage_glusterfs_block_image openshift_storage_glusterfs_block_storageclass openshift_storage_glusterfs_health_timeout openshift_storage_glusterfs_heketi_admin_key openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_fstab openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_is_native openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_user_key openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_nodeselector openshift_storage_glusterfs_restart openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_deploy openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_storageclass openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  UC|3.10.30..3.11.0-0.0.0 3.11.0-0.15.0..3.11.0-0.24.0|[glusterfs_registry]&masters|!off:openshift_storage_glusterfs_is_native any:[glusterfs]|openshift_storage_glusterfs_block_deploy openshift_storage_glusterfs_block_host_vol_create openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_host_vol_size openshift_storage_glusterfs_block_image openshift_storage_glusterfs_block_storageclass openshift_storage_glusterfs_health_timeout openshift_storage_glusterfs_heketi_admin_key openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_fstab openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_is_native openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_user_key openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_nodeselector openshift_storage_glusterfs_restart openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_deploy openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_storageclass openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  UC|3.10.27-2..3.11.0-0.0.0 3.11.0-0.11.0..3.11.0-0.24.0|[glusterfs]&masters|!off:openshift_storage_glusterfs_is_native|openshift_storage_glusterfs_name openshift_storage_glusterfs_namespace
  UC|3.10.27-2..3.11.0-0.0.0 3.11.0-0.11.0..3.11.0-0.24.0|[glusterfs_registry]&masters|!off:openshift_storage_glusterfs_is_native any:[glusterfs]|openshift_storage_glusterfs_name openshift_storage_glusterfs_namespace
 tasks/glusterfs_registry_facts.yml|set_fact
  UC|3.10.27-2..3.11.0-0.0.0 3.11.0-0.11.0..3.11.0-0.24.0|[glusterfs]&masters [glusterfs_registry]&masters||openshift_storage_glusterfs_registry_is_native
  UC|3.10.30..3.11.0-0.0.0 3.11.0-0.15.0..3.11.0-0.24.0|[glusterfs_registry]&masters|!off:openshift_storage_glusterfs_is_native|openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_image openshift_storage_glusterfs_health_timeout openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_registry_block_deploy openshift_storage_glusterfs_registry_block_host_vol_create openshift_storage_glusterfs_registry_block_host_vol_max openshift_storage_glusterfs_registry_block_host_vol_size openshift_storage_glusterfs_registry_block_image openshift_storage_glusterfs_registry_block_storageclass openshift_storage_glusterfs_registry_health_timeout openshift_storage_glusterfs_registry_heketi_admin_key openshift_storage_glusterfs_registry_heketi_cli openshift_storage_glusterfs_registry_heketi_deploy_is_missing openshift_storage_glusterfs_registry_heketi_executor openshift_storage_glusterfs_registry_heketi_fstab openshift_storage_glusterfs_registry_heketi_image openshift_storage_glusterfs_registry_heketi_is_missing openshift_storage_glusterfs_registry_heketi_is_native openshift_storage_glusterfs_registry_heketi_port openshift_storage_glusterfs_registry_heketi_ssh_keyfile openshift_storage_glusterfs_registry_heketi_ssh_port openshift_storage_glusterfs_registry_heketi_ssh_sudo openshift_storage_glusterfs_registry_heketi_ssh_user openshift_storage_glusterfs_registry_heketi_topology_load openshift_storage_glusterfs_registry_heketi_url openshift_storage_glusterfs_registry_heketi_user_key openshift_storage_glusterfs_registry_heketi_wipe openshift_storage_glusterfs_registry_image openshift_storage_glusterfs_registry_nodeselector openshift_storage_glusterfs_registry_restart openshift_storage_glusterfs_registry_s3_account openshift_storage_glusterfs_registry_s3_deploy openshift_storage_glusterfs_registry_s3_image openshift_storage_glusterfs_registry_s3_meta_pvc openshift_storage_glusterfs_registry_s3_meta_pvc_size openshift_storage_glusterfs_registry_s3_password openshift_storage_glusterfs_registry_s3_pvc openshift_storage_glusterfs_registry_s3_pvc_size openshift_storage_glusterfs_registry_s3_user openshift_storage_glusterfs_registry_storageclass openshift_storage_glusterfs_registry_timeout openshift_storage_glusterfs_registry_use_default_selector openshift_storage_glusterfs_registry_wipe openshift_storage_glusterfs_restart openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  UC|3.10.30..3.11.0-0.0.0 3.11.0-0.15.0..3.11.0-0.24.0|[glusterfs]&masters|!off:openshift_storage_glusterfs_is_native any:[glusterfs_registry]|openshift_storage_glusterfs_registry_block_deploy openshift_storage_glusterfs_registry_block_host_vol_create openshift_storage_glusterfs_registry_block_host_vol_max openshift_storage_glusterfs_registry_block_host_vol_size openshift_storage_glusterfs_registry_block_image openshift_storage_glusterfs_registry_block_storageclass openshift_storage_glusterfs_registry_health_timeout openshift_storage_glusterfs_registry_heketi_admin_key openshift_storage_glusterfs_registry_heketi_cli openshift_storage_glusterfs_registry_heketi_deploy_is_missing openshift_storage_glusterfs_registry_heketi_executor openshift_storage_glusterfs_registry_heketi_fstab openshift_storage_glusterfs_registry_heketi_image openshift_storage_glusterfs_registry_heketi_is_missing openshift_storage_glusterfs_registry_heketi_is_native openshift_storage_glusterfs_registry_heketi_port openshift_storage_glusterfs_registry_heketi_ssh_keyfile openshift_storage_glusterfs_registry_heketi_ssh_port openshift_storage_glusterfs_registry_heketi_ssh_sudo openshift_storage_glusterfs_registry_heketi_ssh_user openshift_storage_glusterfs_registry_heketi_topology_load openshift_storage_glusterfs_registry_heketi_url openshift_storage_glusterfs_registry_heketi_user_key openshift_storage_glusterfs_registry_heketi_wipe openshift_storage_glusterfs_registry_image openshift_storage_glusterfs_registry_nodeselector openshift_storage_glusterfs_registry_restart openshift_storage_glusterfs_registry_s3_account openshift_storage_glusterfs_registry_s3_deploy openshift_storage_glusterfs_registry_s3_image openshift_storage_glusterfs_registry_s3_meta_pvc openshift_storage_glusterfs_registry_s3_meta_pvc_size openshift_storage_glusterfs_registry_s3_password openshift_storage_glusterfs_registry_s3_pvc openshift_storage_glusterfs_registry_s3_pvc_size openshift_storage_glusterfs_registry_s3_user openshift_storage_glusterfs_registry_storageclass openshift_storage_glusterfs_registry_timeout openshift_storage_glusterfs_registry_use_default_selector openshift_storage_glusterfs_registry_wipe
  UC|3.10.27-2..3.11.0-0.0.0 3.11.0-0.11.0..3.11.0-0.24.0|[glusterfs_registry]&masters|!off:openshift_storage_glusterfs_is_native|openshift_storage_glusterfs_registry_name openshift_storage_glusterfs_registry_namespace
  UC|3.10.27-2..3.11.0-0.0.0 3.11.0-0.11.0..3.11.0-0.24.0|[glusterfs]&masters|!off:openshift_storage_glusterfs_is_native any:[glusterfs_registry]|openshift_storage_glusterfs_registry_name openshift_storage_glusterfs_registry_namespace
roles/nickhammond.logrotate|openshift_clock openshift_cloud_provider openshift_facts openshift_node tuned|openshift_storage_glusterfs
  IN|..|||=openshift_tuned_guest_profile
  M|3.10.0-0.36.0..|||=openshift_tuned_guest_profile
 tasks/main.yml|nickhammond.logrotate | Setup logrotate.d scripts
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||logrotate_scripts ~logrotate_scripts
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||logrotate_scripts ~logrotate_scripts
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|logrotate_scripts ~logrotate_scripts
roles/openshift_node|openshift_facts openshift_node|openshift_node_group
 tasks/install_rpms.yml|install needed rpm(s)
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||openshift_node_image_prep_packages
  INM|3.11.0-0.12.0..3.11.0-0.25.0|nodes||~openshift_node_image_prep_packages
  INM|3.10.0-0.36.0..3.10.41 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||~openshift_node_image_prep_packages
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_node_image_prep_packages
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_node_image_prep_packages ~openshift_node_image_prep_packages
 tasks/bootstrap.yml|update the sysconfig to have necessary variables
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||openshift_node_config_dir ~openshift_node_config_dir
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_node_config_dir ~openshift_node_config_dir
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_node_config_dir ~openshift_node_config_dir
 tasks/aws.yml|Configure AWS Cloud Provider Settings
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|!full:openshift_node_use_instance_profiles openshift_cloudprovider_kind=aws|openshift_cloudprovider_aws_access_key
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes|!full:openshift_node_use_instance_profiles openshift_cloudprovider_kind=aws set:openshift_cloudprovider_aws_access_key|openshift_cloudprovider_aws_secret_key
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||openshift_node_use_instance_profiles
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped|!full:openshift_node_use_instance_profiles openshift_cloudprovider_kind=aws|openshift_cloudprovider_aws_access_key
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped|!full:openshift_node_use_instance_profiles openshift_cloudprovider_kind=aws set:openshift_cloudprovider_aws_access_key|openshift_cloudprovider_aws_secret_key
  INM|3.10.0-0.36.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_node_use_instance_profiles
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!full:openshift_node_use_instance_profiles !off:openshift_node_bootstrap openshift_cloudprovider_kind=aws|openshift_cloudprovider_aws_access_key
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!full:openshift_node_use_instance_profiles !off:openshift_node_bootstrap openshift_cloudprovider_kind=aws set:openshift_cloudprovider_aws_access_key|openshift_cloudprovider_aws_secret_key
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_node_use_instance_profiles
 tasks/aws.yml|Copy aws_ca_bundle
  INM|3.11.92..|nodes|!full:openshift_node_use_instance_profiles|openshift_cloudprovider_aws_ca_bundle
roles/openshift_node_group|openshift_node_group|openshift_facts openshift_node
 tasks/bootstrap.yml|create node config template
  INM|3.10.0-0.36.0..3.10.0-0.50.0|nodes&!bootstrapped||openshift_data_dir openshift_imageconfig_format openshift_node_group_cloud_provider openshift_node_group_labels openshift_node_group_network_plugin openshift_node_group_node_data_dir oreg_url os_sdn_network_plugin_name
  I|3.10.0-0.36.0..3.10.0-0.50.0|nodes&!bootstrapped||openshift_deployment_type openshift_use_crio
  INM|3.10.0-0.38.0..3.10.0-0.50.0|nodes&!bootstrapped||openshift_node_group_use_persistentlocalvolumes openshift_persistentlocalstorage_enabled
  IN|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_data_dir openshift_imageconfig_format openshift_node_group_cloud_provider openshift_node_group_labels openshift_node_group_network_plugin openshift_node_group_node_data_dir oreg_url os_sdn_network_plugin_name
  I|..3.10.0-0.35.0|nodes&!bootstrapped|!off:openshift_node_bootstrap|openshift_deployment_type openshift_use_crio
roles/openshift_clock|openshift_clock|etcd openshift_facts
 tasks/main.yaml|Install ntp package
  I|..3.10.0-0.29.0|etcd.0||openshift_clock_enabled
roles/openshift_node_group|openshift_facts openshift_node_group|openshift_node
 tasks/bootstrap.yml|create node config template
  INM|3.10.142..3.10.183 3.11.110..|nodes||openshift_node_group_configmap
  INM|3.10.53..3.10.183 3.11.23..|nodes||openshift_cluster_network_cidr
  INM|3.10.53..3.10.183 3.11.23..|nodes|!set:openshift_cluster_network_cidr|osm_cluster_network_cidr
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||openshift_data_dir openshift_node_group_cloud_provider openshift_node_group_network_plugin openshift_node_group_node_data_dir openshift_node_group_use_persistentlocalvolumes openshift_node_iptables_sync_period openshift_persistentlocalstorage_enabled os_sdn_network_plugin_name
  INM|3.10.53..3.10.183 3.11.0-0.12.0..3.11.154|nodes||openshift_imageconfig_format
  INM|3.11.0-0.26.0..3.11.44|nodes||openshift_crio_var_sock
  INM|3.11.0-0.12.0..3.11.8|nodes||oreg_url
  I|3.10.0-0.51.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_use_crio
  INM|3.10.0-0.51.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_data_dir openshift_imageconfig_format openshift_node_group_cloud_provider openshift_node_group_network_plugin openshift_node_group_node_data_dir openshift_node_group_use_persistentlocalvolumes openshift_persistentlocalstorage_enabled os_sdn_network_plugin_name
  INM|3.11.0-0.5.0..3.11.0-0.11.0|nodes&!bootstrapped||oreg_url
  INM|3.10.1..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_node_iptables_sync_period
  INM|3.10.51..3.10.52|nodes&!bootstrapped||openshift_cluster_network_cidr
  INM|3.10.51..3.10.52|nodes&!bootstrapped|!set:openshift_cluster_network_cidr|osm_cluster_network_cidr
  INM|3.10.0-0.51.0..3.10.0-0.51.0|nodes&!bootstrapped||openshift_node_group_labels
 tasks/bootstrap.yml|Update bootstrap-node-config.yaml to use crio
  I|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||openshift_use_crio
  INM|3.10.80..3.10.183 3.11.45..|nodes|on:openshift_use_crio|openshift_node_group_edits_crio
  I|3.10.80..3.10.183 3.11.45..|nodes|on:openshift_use_crio|openshift_crio_var_sock
  NM|3.10.80..3.10.136|nodes|on:openshift_use_crio|openshift_crio_var_sock
 tasks/bootstrap_config.yml|Update the sysconfig to group "{{ openshift_node_group_name }}"
  INM|3.10.53..3.10.183 3.11.0-0.12.0..|nodes||openshift_node_group_name
  INM|3.10.0-0.65.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_node_group_name
roles/openshift_node|openshift_facts openshift_node openshift_node_group|
 tasks/configure-proxy-settings.yml|openshift_facts
  INM|3.10.53..3.10.183 3.11.0-0.12.0..3.11.317 3.11.421..|nodes||openshift_master_cluster_hostname
  INM|3.10.10..3.10.52 3.11.0-0.5.0..3.11.0-0.11.0|nodes&!bootstrapped||openshift_master_cluster_hostname
roles/etcd|etcd openshift_clock openshift_facts os_firewall|
  IEUC|..|||=etcd_server_certs_missing
  IEUC|3.11.75..|||=etcd_file_owner
  I|3.10.0-0.30.0..|||=etcd_client_certs_missing =etcd_hostname =etcd_ip
  UC|..|||=etcd_backup_tag =etcd_certificates_redeploy =etcd_client_certs_missing =etcd_upgrade_version
  E|..|||=etcd_hostname =etcd_ip
  UC|3.10.0-0.33.0..|||=etcd_hostname =etcd_ip
  IMUC|..3.10.0-0.27.0|||=etcd_cert_config_dir =etcd_cert_prefix =etcd_cert_subdir
  E|3.10.51..3.10.183|||=etcd_service_status_changed
  UC|3.11.307..|||=etcd_ca_certs_missing
  UC|..3.11.217|||=openshift_certificate_expiry_show_all
  UC|..3.11.0-0.1.0|||=etcd_container_version
 tasks/runtime.yml|Set runtime to host
  UC|3.10.0-0.40.0..3.11.0-0.1.0|etcd||openshift_use_etcd_system_container openshift_use_system_containers
 tasks/backup.yml|include_tasks
  UC|..|etcd||openshift_etcd_backup
 tasks/backup/vars.yml|set_fact
  UC|..|etcd|!off:openshift_etcd_backup|etcd_data_dir
 tasks/set_etcdctlv2.yml|Set fact etcdctlv2
  E|3.10.53..3.10.183|etcd.0||etcd_client_port etcd_peer etcd_peer_ca_file etcd_peer_cert_file etcd_peer_key_file etcd_peer_url_scheme openshift_use_etcd_system_container openshift_use_system_containers
  E|3.10.53..3.10.183|etcd.0&![new_etcd]&!etcd&!lb&!masters etcd.0&everyMaster&!nodes etcd.0&nodes&!everyMaster||openshift_is_containerized
  E|3.10.77..3.10.183|etcd.0||etcd_cert_prefix
 tasks/ca.yml|include_tasks
  I|..|etcd.0||etcd_ca_setup
 tasks/certificates/deploy_ca.yml|Install openssl
  I|..|etcd.0||etcd_ca_host etcd_is_atomic
  I|..3.10.0-0.29.0|etcd&etcd.0||etcd_ca_host etcd_is_atomic
  E|..|[new_etcd]&[new_etcd].0||etcd_is_atomic
 tasks/certificates/deploy_ca.yml|file
  I|..|etcd.0||etcd_ca_crl_dir etcd_ca_dir etcd_ca_new_certs_dir etcd_conf_dir ~etcd_ca_crl_dir ~etcd_ca_dir ~etcd_ca_new_certs_dir ~etcd_conf_dir
  UC|3.11.307..|etcd.0||~etcd_ca_dir ~etcd_conf_dir
  E|3.10.53..3.10.183|etcd.0||etcd_conf_dir
  I|..3.10.0-0.29.0|etcd&etcd.0||etcd_ca_crl_dir etcd_ca_dir etcd_ca_new_certs_dir etcd_conf_dir
  E|..|[new_etcd]&[new_etcd].0||etcd_ca_crl_dir etcd_ca_dir etcd_ca_new_certs_dir ~etcd_ca_crl_dir ~etcd_ca_dir ~etcd_ca_new_certs_dir
  E|3.10.53..3.10.183|[new_etcd]&[new_etcd].0||etcd_conf_dir ~etcd_conf_dir
 tasks/certificates/deploy_ca.yml|template
  I|..|etcd.0||etcd_ca_cert etcd_ca_crl_number etcd_ca_db etcd_ca_default_days etcd_ca_exts_client etcd_ca_exts_peer etcd_ca_exts_self etcd_ca_exts_server etcd_ca_key etcd_ca_name etcd_ca_serial etcd_req_ext
  I|..3.10.0-0.29.0|etcd&etcd.0||etcd_ca_cert etcd_ca_crl_number etcd_ca_db etcd_ca_default_days etcd_ca_exts_client etcd_ca_exts_peer etcd_ca_exts_self etcd_ca_exts_server etcd_ca_key etcd_ca_name etcd_ca_serial etcd_req_ext
  E|..|[new_etcd]&[new_etcd].0||etcd_ca_cert etcd_ca_crl_number etcd_ca_db etcd_ca_default_days etcd_ca_exts_client etcd_ca_exts_peer etcd_ca_exts_self etcd_ca_exts_server etcd_ca_key etcd_ca_name etcd_ca_serial etcd_req_ext
 tasks/certificates/deploy_ca.yml|assemble
  I|..|etcd.0||etcd_openssl_conf
  I|..3.10.0-0.29.0|etcd&etcd.0||etcd_openssl_conf
  E|..|[new_etcd]&[new_etcd].0||etcd_openssl_conf
 tasks/server_certificates.yml|include_tasks
  I|..|etcd||etcd_ca_setup
  E|..|[new_etcd]||etcd_ca_setup
 tasks/certificates/fetch_server_certificates_from_ca.yml|Install etcd
  I|..|etcd||etcd_is_atomic
  E|..|[new_etcd]||etcd_is_atomic
  E|..3.11.0-0.24.0|[new_etcd]&everyMaster&!nodes [new_etcd]&nodes&!everyMaster||openshift_is_bootstrapped
 tasks/certificates/fetch_server_certificates_from_ca.yml|Check status of etcd certificates
  I|..|etcd||etcd_cert_prefix ~etcd_ca_file ~etcd_cert_file ~etcd_cert_prefix ~etcd_conf_dir ~etcd_peer_cert_file
  I|3.10.0-0.30.0..3.10.0-0.31.0 3.10.77..3.10.183 3.11.44..|etcd||etcd_ca_file etcd_cert_file
  I|3.10.77..3.10.183 3.11.44..|etcd||etcd_conf_dir
  UC|..|etcd||etcd_conf_dir etcd_peer_cert_file
  UC|3.10.77..3.11.0-0.0.0 3.11.44..|etcd||etcd_cert_prefix
  I|3.10.0-0.30.0..3.10.0-0.31.0 3.10.77..3.10.183 3.11.23..|etcd||etcd_peer_cert_file
  I|..3.11.74|etcd||etcd_certificates_redeploy
  I|..3.10.76 3.11.0-0.0.0..3.11.43|etcd||etcd_cert_config_dir
  E|..|[new_etcd]||~etcd_ca_file ~etcd_cert_file
  E|3.10.77..3.10.183 3.11.44..|[new_etcd]||etcd_ca_file etcd_cert_file
  E|..3.11.74|[new_etcd]||etcd_certificates_redeploy
  E|..3.11.43|[new_etcd]||etcd_cert_prefix ~etcd_cert_prefix
  E|..3.10.76 3.11.0-0.0.0..3.11.43|[new_etcd]||etcd_cert_config_dir
  E|3.10.53..3.10.183|[new_etcd]||~etcd_conf_dir ~etcd_peer_cert_file
 tasks/certificates/fetch_server_certificates_from_ca.yml|Ensure certificate directory exists
  I|..|etcd||~etcd_cert_config_dir
  E|..|[new_etcd]||~etcd_cert_config_dir
 tasks/certificates/fetch_server_certificates_from_ca.yml|Ensure ca directory exists
  I|..|etcd||~etcd_ca_dir
  E|..|[new_etcd]||~etcd_ca_dir
 tasks/certificates/fetch_server_certificates_from_ca.yml|Validate permissions on certificate files
  I|..|etcd||etcd_url_scheme ~etcd_key_file
  I|..|etcd|!etcd_url_scheme<>https|etcd_key_file
  I|..3.10.76 3.11.0-0.0.0..3.11.43|etcd|!etcd_url_scheme<>https|etcd_ca_file etcd_cert_file etcd_conf_dir
  E|..|[new_etcd]||etcd_url_scheme ~etcd_key_file
  E|..|[new_etcd]|!etcd_url_scheme<>https|etcd_key_file
  E|..3.10.76 3.11.0-0.0.0..3.11.43|[new_etcd]|!etcd_url_scheme<>https|etcd_ca_file etcd_cert_file
  E|3.10.53..3.10.76|[new_etcd]|!etcd_url_scheme<>https|etcd_conf_dir
 tasks/certificates/fetch_server_certificates_from_ca.yml|Validate permissions on peer certificate files
  I|..|etcd||etcd_peer_url_scheme ~etcd_peer_ca_file ~etcd_peer_key_file
  I|..|etcd|!etcd_peer_url_scheme<>https|etcd_peer_ca_file etcd_peer_key_file
  I|..3.10.76 3.11.0-0.0.0..3.11.43|etcd|!etcd_peer_url_scheme<>https|etcd_peer_cert_file
  E|3.10.53..3.10.183|[new_etcd]||~etcd_peer_ca_file ~etcd_peer_key_file
  E|3.10.53..3.10.183|[new_etcd]|!etcd_peer_url_scheme<>https|etcd_peer_ca_file etcd_peer_key_file
  E|3.10.53..3.10.76|[new_etcd]|!etcd_peer_url_scheme<>https|etcd_peer_cert_file
 tasks/certificates/fetch_client_certificates_from_ca.yml|Ensure CA certificate exists on etcd_ca_host
  I|..|firstMaster||etcd_ca_cert etcd_ca_dir etcd_ca_host etcd_conf_dir
  M|..|masters.0||etcd_ca_cert etcd_ca_dir etcd_ca_host etcd_conf_dir
 tasks/certificates/fetch_client_certificates_from_ca.yml|Check status of external etcd certificatees
  IM|..|masters||etcd_certificates_redeploy
 tasks/set_facts.yml|set etcd host and ip facts
  I|3.10.0-0.30.0..3.10.0-0.31.0 3.11.23..|etcd||etcd_peer_ca_file etcd_peer_key_file
  UC|..3.10.35 3.10.39..3.11.0-0.22.0 3.11.0-0.25.0..|etcd||etcd_peer_ca_file
  I|3.11.23..|etcd||etcd_client_port etcd_peer
  UC|..|etcd||etcd_peer_key_file
  I|3.10.0-0.30.0..3.10.0-0.31.0 3.10.16..3.10.183 3.11.0-0.5.0..|etcd||etcd_hostname etcd_ip
  E|3.10.48..3.10.52 3.11.2..3.11.22|etcd||etcd_hostname etcd_ip
  I|3.10.0-0.32.0..3.10.15 3.11.0-0.0.0..3.11.0-0.1.0|etcd&masters||etcd_hostname etcd_ip
  UC|3.10.0-0.33.0..|etcd&masters||etcd_hostname etcd_ip
  I|3.10.0-0.32.0..3.10.15 3.11.0-0.0.0..3.11.0-0.1.0|etcd&!masters||etcd_hostname etcd_ip
  E|3.11.23..|[new_etcd] etcd||etcd_client_port etcd_conf_dir etcd_hostname etcd_ip etcd_peer etcd_peer_ca_file etcd_peer_cert_file etcd_peer_key_file etcd_peer_url_scheme
  E|3.11.44..|[new_etcd] etcd||etcd_cert_prefix
  E|3.10.48..3.10.52 3.11.2..3.11.22|[new_etcd]&!etcd||etcd_hostname etcd_ip
  E|..3.10.47 3.10.53..3.11.1|[new_etcd]||etcd_hostname etcd_ip
 tasks/add_new_member.yml|Add new etcd members to cluster
  E|..|[new_etcd]||etcd_ca_host etcd_peer_port
  E|..3.10.52 3.10.77..3.11.22|[new_etcd]||etcd_conf_dir etcd_peer_cert_file
  E|..3.10.52 3.11.0-0.0.0..3.11.22|[new_etcd]||etcd_client_port etcd_peer_ca_file etcd_peer_key_file
  E|..3.11.22|[new_etcd]||etcd_peer_url_scheme
  E|..3.10.52 3.11.0-0.0.0..3.11.0-0.1.0|[new_etcd]||openshift_use_etcd_system_container openshift_use_system_containers
  E|..3.10.52 3.11.0-0.0.0..3.11.0-0.1.0|[new_etcd]&everyMaster&!nodes [new_etcd]&nodes&!everyMaster||openshift_is_containerized
 tasks/static.yml|Check that etcd image is present
  I|3.10.0-0.56.0..3.11.85|etcd&masters|!set:etcd_image !set:osm_etcd_image|oreg_url
  UC|3.10.0-0.56.0..3.10.49 3.11.0-0.1.0..3.11.85|etcd&masters|!set:etcd_image !set:osm_etcd_image|oreg_url
 tasks/drop_etcdctl.yml|Configure etcd profile.d aliases
  I|3.10.0-0.32.0..3.11.22|etcd&masters||etcd_peer_ca_file etcd_peer_key_file
  UC|3.10.36..3.10.38 3.11.0-0.23.0..3.11.0-0.24.0|etcd&masters||etcd_peer_ca_file
  I|3.10.0-0.32.0..3.11.22|etcd&!masters||etcd_peer_ca_file etcd_peer_key_file
  I|3.10.0-0.32.0..3.10.76 3.11.0-0.0.0..3.11.22|etcd&!masters||etcd_peer_cert_file
 tasks/version_detect.yml|Record RPM based etcd version
  UC|..|etcd||openshift_etcd_upgrade
 tasks/upgrade_image.yml|include_tasks
  UC|3.10.0-0.33.0..3.11.0-0.1.0|etcd&!masters|!on:containerized|etcd_container_version
  UC|..3.10.0-0.32.0|etcd|!on:containerized|etcd_container_version
 tasks/upgrade_static.yml|Mask old etcd services
  UC|3.10.0-0.33.0..3.10.0-0.33.0|etcd&masters||etcd_service
 tasks/static.yml|Warn if osm_etcd_image is redefined
  IUC|3.10.0-0.54.0..|etcd&masters||etcd_image
  IUC|3.10.0-0.54.0..|etcd&masters|!set:etcd_image|osm_etcd_image
  I|3.11.86..3.11.317 3.11.421..|etcd&masters||oreg_url
  UC|3.11.86..|etcd&masters||oreg_url
 tasks/static.yml|Pre-pull etcd image
  I|3.10.80..3.10.183 3.11.0-0.26.0..|etcd&masters||openshift_use_crio
  UC|3.11.0-0.26.0..|etcd&masters||openshift_use_crio
 tasks/firewall.yml|Add iptables allow rules
  I|3.10.0-0.30.0..|etcd||~etcd_peer_port
  UC|3.10.0-0.33.0..|etcd||~etcd_client_port ~etcd_peer_port
  I|3.10.0-0.32.0..|etcd&masters|!off:os_firewall_enabled !on:os_firewall_use_firewalld|etcd_peer_port
  I|3.10.0-0.32.0..|etcd&masters||os_firewall_enabled os_firewall_use_firewalld
  UC|3.10.0-0.33.0..|etcd&masters||os_firewall_enabled
  I|3.10.0-0.32.0..|etcd&!masters|!off:os_firewall_enabled !on:os_firewall_use_firewalld|etcd_peer_port
  I|3.10.0-0.32.0..|etcd&!masters||os_firewall_enabled os_firewall_use_firewalld
  I|3.10.0-0.30.0..3.11.22|etcd||~etcd_client_port
  I|3.10.0-0.32.0..3.11.22|etcd&!masters|!off:os_firewall_enabled !on:os_firewall_use_firewalld|etcd_client_port
  I|3.10.0-0.30.0..3.10.0-0.31.0|etcd|!off:os_firewall_enabled !on:os_firewall_use_firewalld|etcd_client_port etcd_peer_port
  I|3.10.0-0.30.0..3.10.0-0.31.0|etcd||os_firewall_enabled os_firewall_use_firewalld
  E|3.10.53..3.10.183|[new_etcd]||~etcd_client_port
 tasks/verify_cluster_health.yml|Verify cluster is healthy
  E|3.10.53..3.10.183|[new_etcd]&!etcd.0||etcd_client_port etcd_peer etcd_peer_ca_file etcd_peer_key_file openshift_use_etcd_system_container openshift_use_system_containers
  E|3.10.53..3.10.183|[new_etcd]&everyMaster&!etcd.0&!nodes [new_etcd]&nodes&!etcd.0&!everyMaster||openshift_is_containerized
  E|3.10.53..3.10.76|[new_etcd]&!etcd.0||etcd_peer_cert_file
  E|3.10.51..3.10.52|[new_etcd]||etcd_peer
  UC|3.10.51..3.11.0-0.0.0 3.11.23..|etcd&masters||etcd_peer
  UC|3.10.0-0.33.0..|etcd&masters||etcd_peer_url_scheme
 tasks/firewall.yml|Add firewalld allow rules
  I|3.10.0-0.32.0..|etcd&masters|!off:os_firewall_enabled on:os_firewall_use_firewalld|etcd_peer_port
  I|3.10.0-0.32.0..|etcd&!masters|!off:os_firewall_enabled on:os_firewall_use_firewalld|etcd_peer_port
  I|3.10.0-0.32.0..3.11.22|etcd&!masters|!off:os_firewall_enabled on:os_firewall_use_firewalld|etcd_client_port
  I|3.10.0-0.30.0..3.10.0-0.31.0|etcd|!off:os_firewall_enabled on:os_firewall_use_firewalld|etcd_peer_port
 tasks/rpm.yml|include_tasks
  I|3.10.0-0.32.0..3.10.35 3.11.0-0.0.0..3.11.0-0.22.0|etcd&!masters||openshift_etcd_etcdctl_profile
 tasks/rpm.yml|Create configuration directory
  I|3.10.0-0.32.0..|etcd&!masters||etcd_is_thirdparty
 tasks/rpm.yml|Copy service file for etcd instance
  I|3.10.0-0.32.0..|etcd&!masters|on:etcd_is_thirdparty|etcd_service
 tasks/rpm.yml|Create third party etcd service.d directory exists
  I|3.10.0-0.32.0..|etcd&!masters|on:etcd_is_thirdparty|etcd_systemd_dir
 tasks/rpm.yml|Configure third part etcd service unit file
  I|3.10.0-0.32.0..|etcd&!masters|on:etcd_is_thirdparty|etcd_conf_file etcd_data_dir
 tasks/rpm.yml|Write etcd global config file
  I|3.10.0-0.32.0..|etcd&!masters||etcd_advertise_client_urls etcd_conf_file etcd_data_dir etcd_debug etcd_initial_advertise_peer_urls etcd_initial_cluster etcd_initial_cluster_state etcd_initial_cluster_token etcd_key_file etcd_listen_client_urls etcd_listen_peer_urls etcd_log_package_levels etcd_quota_backend_bytes
  I|3.10.0-0.32.0..|etcd&!masters|!set:etcd_listen_peer_urls|etcd_peer_port
  I|3.10.0-0.32.0..|etcd&!masters|!set:etcd_initial_advertise_peer_urls|etcd_peer_port
  I|3.10.44..3.10.183 3.11.0-0.27.0..|etcd&!masters||etcd_cipher_suites
  I|3.10.0-0.32.0..3.10.76 3.11.0-0.0.0..3.11.43|etcd&!masters||etcd_ca_file etcd_cert_file
  I|3.10.0-0.32.0..3.11.22|etcd&!masters|!set:etcd_listen_client_urls|etcd_client_port
 tasks/rpm.yml|Enable etcd
  I|3.10.0-0.32.0..|etcd&!masters||etcd_service
 tasks/static.yml|Ensure etcd datadir exists
  I|3.10.0-0.32.0..|etcd&masters||etcd_data_dir
  UC|3.10.0-0.33.0..|etcd&masters||etcd_data_dir
  I|3.10.0-0.30.0..3.10.0-0.31.0|etcd||etcd_data_dir
 tasks/static.yml|Validate permissions on the static pods dir
  IUC|3.10.0-0.48.0..|etcd&masters||etcd_static_pod_location openshift_control_plane_static_pod_location
 tasks/static.yml|Write etcd global config file
  I|3.10.0-0.32.0..|etcd&masters||etcd_advertise_client_urls etcd_conf_file etcd_debug etcd_initial_advertise_peer_urls etcd_initial_cluster etcd_initial_cluster_state etcd_initial_cluster_token etcd_is_thirdparty etcd_key_file etcd_listen_client_urls etcd_listen_peer_urls etcd_log_package_levels etcd_quota_backend_bytes
  UC|3.10.0-0.33.0..|etcd&masters||etcd_advertise_client_urls etcd_ca_file etcd_cert_file etcd_conf_file etcd_debug etcd_initial_advertise_peer_urls etcd_initial_cluster etcd_initial_cluster_state etcd_initial_cluster_token etcd_is_thirdparty etcd_key_file etcd_listen_client_urls etcd_listen_peer_urls etcd_log_package_levels etcd_quota_backend_bytes etcd_url_scheme
  I|3.10.0-0.32.0..|etcd&masters|!set:etcd_listen_peer_urls|etcd_peer_port
  I|3.10.0-0.32.0..|etcd&masters|!set:etcd_initial_advertise_peer_urls|etcd_peer_port
  UC|3.10.0-0.33.0..|etcd&masters|!set:etcd_listen_peer_urls|etcd_peer_port
  I|3.10.44..3.10.183 3.11.0-0.27.0..|etcd&masters||etcd_cipher_suites
  UC|3.10.44..3.11.0-0.0.0 3.11.0-0.27.0..|etcd&masters||etcd_cipher_suites
  I|3.10.0-0.32.0..3.10.76 3.11.0-0.0.0..3.11.43|etcd&masters||etcd_ca_file etcd_cert_file
  I|3.10.0-0.32.0..3.10.76 3.11.0-0.0.0..3.11.22|etcd&masters||etcd_peer_cert_file
  I|3.10.0-0.30.0..3.10.0-0.31.0|etcd||etcd_advertise_client_urls etcd_conf_file etcd_debug etcd_initial_advertise_peer_urls etcd_initial_cluster etcd_initial_cluster_state etcd_initial_cluster_token etcd_is_thirdparty etcd_key_file etcd_listen_client_urls etcd_listen_peer_urls etcd_log_package_levels etcd_quota_backend_bytes
  I|3.10.0-0.30.0..3.10.0-0.31.0|etcd|!set:etcd_listen_peer_urls|etcd_peer_port
  I|3.10.0-0.30.0..3.10.0-0.31.0|etcd|!set:etcd_initial_advertise_peer_urls|etcd_peer_port
  UC|3.10.0-0.33.0..|etcd&masters|!set:etcd_initial_advertise_peer_urls|etcd_peer_port
playbooks/openshift-master/private||
 upgrade.yml|Confirm Reconcile Security Context Constraints will not change current SCCs
  UC|3.10.0-0.48.0..3.10.28 3.11.0-0.1.0..3.11.0-0.14.0 3.11.0-0.17.0..3.11.0-0.19.0|firstMaster||openshift_reconcile_sccs_reject_change
roles/nickhammond.logrotate|etcd openshift_facts os_firewall|
  E|..3.10.0-0.28.0|||=etcd_ca_setup =etcd_certificates_etcd_hosts =etcd_initial_cluster =etcd_initial_cluster_state =etcd_peers
 tasks/main.yml|nickhammond.logrotate | Setup logrotate.d scripts
  E|..3.10.0-0.28.0|[new_etcd]||~logrotate_scripts
roles/nickhammond.logrotate||etcd openshift_facts os_firewall
 tasks/main.yml|nickhammond.logrotate | Setup logrotate.d scripts
  E|3.10.0-0.29.0..3.10.27 3.11.0-0.0.0..3.11.0-0.1.0|[new_etcd]||~logrotate_scripts
playbooks/openshift-etcd/private||etcd openshift_control_plane openshift_facts os_firewall
  E|3.11.23..|||=etcd_service_status_changed
 scaleup.yml|Verify cluster is stable
  E|3.10.0-0.29.0..3.10.50 3.11.0-0.0.0..3.11.22|[new_etcd]||etcd_ca_host etcd_peer_ca_file etcd_peer_cert_file etcd_peer_key_file etcd_peer_url_scheme
 scaleup.yml|set_fact
  E|3.10.0-0.32.0..|masters||etcd_client_port openshift_master_etcd_use_ssl
playbooks/openshift-etcd/private|openshift_facts openshift_master_facts|openshift_control_plane
 scaleup.yml|set_fact
  E|..3.10.0-0.31.0|masters||etcd_client_port openshift_master_etcd_use_ssl
roles/openshift_clock|etcd openshift_clock openshift_facts|
  I|..3.10.0-0.28.0|||=etcd_client_certs_missing
 tasks/main.yaml|Install ntp package
  I|..3.10.0-0.28.0|etcd||openshift_clock_enabled
roles/openshift_clock|openshift_clock|etcd openshift_facts
  I|3.10.0-0.29.0..3.10.0-0.29.0|||=etcd_client_certs_missing
 tasks/main.yaml|Install ntp package
  I|3.10.0-0.29.0..3.10.0-0.29.0|etcd||openshift_clock_enabled
roles/etcd|etcd openshift_clock openshift_facts|
  I|..3.10.0-0.29.0|||=etcd_hostname =etcd_ip
  I|..3.10.0-0.28.0|||=etcd_certificates_etcd_hosts =etcd_peers
 tasks/set_facts.yml|set etcd host and ip facts
  I|..3.10.0-0.29.0|etcd||etcd_hostname etcd_ip
 tasks/firewall.yml|Add iptables allow rules
  I|..3.10.0-0.29.0|etcd||os_firewall_enabled os_firewall_use_firewalld ~etcd_client_port ~etcd_peer_port
  I|..3.10.0-0.29.0|etcd|!off:os_firewall_enabled !on:os_firewall_use_firewalld|etcd_client_port etcd_peer_port
 tasks/firewall.yml|Add firewalld allow rules
  I|..3.10.0-0.29.0|etcd|!off:os_firewall_enabled on:os_firewall_use_firewalld|etcd_peer_port
 tasks/static.yml|Ensure etcd datadir exists
  I|..3.10.0-0.29.0|etcd||etcd_data_dir
 tasks/static.yml|Write etcd global config file
  I|..3.10.0-0.29.0|etcd||etcd_advertise_client_urls etcd_ca_file etcd_cert_file etcd_conf_file etcd_debug etcd_initial_advertise_peer_urls etcd_initial_cluster etcd_initial_cluster_state etcd_initial_cluster_token etcd_is_thirdparty etcd_key_file etcd_listen_client_urls etcd_listen_peer_urls etcd_log_package_levels etcd_peer_ca_file etcd_peer_cert_file etcd_peer_key_file etcd_quota_backend_bytes
  I|..3.10.0-0.29.0|etcd|!set:etcd_listen_peer_urls|etcd_peer_port
  I|..3.10.0-0.29.0|etcd|!set:etcd_initial_advertise_peer_urls|etcd_peer_port
roles/nickhammond.logrotate|etcd openshift_clock openshift_facts|
 tasks/main.yml|nickhammond.logrotate | Setup logrotate.d scripts
  I|..3.10.0-0.28.0|etcd||logrotate_scripts ~logrotate_scripts
roles/nickhammond.logrotate||etcd openshift_clock openshift_facts
  I|3.10.0-0.32.0..3.10.27 3.11.0-0.0.0..3.11.0-0.1.0|||=etcd_service_status_changed
 tasks/main.yml|nickhammond.logrotate | Setup logrotate.d scripts
  I|3.10.0-0.29.0..3.10.27 3.11.0-0.0.0..3.11.0-0.1.0|etcd||logrotate_scripts ~logrotate_scripts
roles/openshift_storage_nfs|openshift_facts openshift_storage_nfs|
  I|3.10.27-2..3.10.183 3.11.0-0.5.0..|||=etcd_service_status_changed
 tasks/firewall.yml|Add iptables allow rules
  I|..|nfs||os_firewall_enabled os_firewall_use_firewalld
 tasks/main.yml|Ensure exports directory exists
  I|..|nfs||openshift_hosted_registry_storage_nfs_directory
 tasks/main.yml|Ensure export directories exist
  I|..|nfs||openshift_hosted_etcd_storage_nfs_directory openshift_hosted_etcd_storage_volume_name openshift_hosted_registry_storage_volume_name openshift_logging_storage_nfs_directory openshift_logging_storage_volume_name openshift_loggingops_storage_nfs_directory openshift_loggingops_storage_volume_name openshift_metrics_storage_nfs_directory openshift_metrics_storage_volume_name ~openshift_hosted_etcd_storage_nfs_directory ~openshift_hosted_etcd_storage_volume_name ~openshift_hosted_registry_storage_volume_name ~openshift_logging_storage_nfs_directory ~openshift_logging_storage_volume_name ~openshift_loggingops_storage_nfs_directory ~openshift_loggingops_storage_volume_name ~openshift_metrics_storage_nfs_directory ~openshift_metrics_storage_volume_name
 tasks/main.yml|Configure exports
  I|..|nfs||openshift_hosted_etcd_storage_nfs_options openshift_hosted_registry_storage_nfs_options openshift_logging_storage_nfs_options openshift_loggingops_storage_nfs_options openshift_metrics_storage_nfs_options
roles/openshift_loadbalancer|openshift_facts openshift_loadbalancer tuned|
  I|..3.10.0-0.39.0|||=openshift_loadbalancer_backends =openshift_loadbalancer_frontends
 tasks/firewall.yml|Add iptables allow rules
  I|..|lb||~nuage_mon_rest_server_port ~openshift_master_api_port ~openshift_use_nuage
  I|..|lb|!off:os_firewall_enabled !on:os_firewall_use_firewalld|nuage_mon_rest_server_port openshift_master_api_port openshift_use_nuage
  I|..3.10.0-0.31.0|lb||os_firewall_enabled os_firewall_use_firewalld
 tasks/firewall.yml|Add firewalld allow rules
  I|..3.11.317 3.11.421..|lb|!off:os_firewall_enabled on:os_firewall_use_firewalld|openshift_master_api_port
  I|3.11.0-0.5.0..|lb|!off:os_firewall_enabled on:os_firewall_use_firewalld|openshift_use_nuage
  I|..|lb|!off:os_firewall_enabled on:os_firewall_use_firewalld|nuage_mon_rest_server_port
 tasks/main.yml|Pull haproxy image
  I|..3.10.0-0.39.0|lb|on:containerized|openshift_router_image
 tasks/main.yml|Create the systemd unit files
  I|..3.10.0-0.39.0|lb|on:containerized|nuage_mon_rest_server_port openshift_docker_service_name openshift_docker_use_system_container openshift_loadbalancer_additional_frontends openshift_loadbalancer_limit_nofile openshift_master_api_port
 tasks/main.yml|Configure the nofile limits for haproxy
  I|3.10.0-0.40.0..|lb||openshift_loadbalancer_limit_nofile
  I|..3.10.0-0.39.0|lb|!on:containerized|openshift_loadbalancer_limit_nofile
 tasks/main.yml|Configure haproxy
  I|..|lb||openshift_loadbalancer_default_maxconn openshift_loadbalancer_global_maxconn
  I|3.10.0-0.40.0..|lb||openshift_loadbalancer_backends openshift_loadbalancer_frontends
  I|3.11.0-0.5.0..3.11.0-0.11.0 3.11.0-0.14.0..|lb|!set:openshift_loadbalancer_backends|openshift_use_nuage
  I|3.10.0-0.40.0..3.11.0-0.11.0 3.11.0-0.14.0..|lb|!set:openshift_loadbalancer_backends|openshift_loadbalancer_additional_backends
  I|3.10.0-0.40.0..3.11.0-0.11.0 3.11.0-0.14.0..3.11.317 3.11.421..|lb|!set:openshift_loadbalancer_backends|openshift_master_api_port
  I|3.11.61..|lb|!set:openshift_loadbalancer_backends|nuage_openshift_monitor_rest_server_port
  I|3.11.61..|lb|!set:openshift_loadbalancer_frontends|nuage_openshift_monitor_rest_server_port
  I|3.10.0-0.40.0..3.11.0-0.11.0 3.11.0-0.14.0..|lb|!set:openshift_loadbalancer_frontends|openshift_loadbalancer_additional_frontends
  I|3.10.0-0.40.0..3.11.0-0.11.0 3.11.0-0.14.0..3.11.60|lb|!set:openshift_loadbalancer_backends|nuage_mon_rest_server_port
  I|..3.10.0-0.39.0|lb||nuage_mon_rest_server_port openshift_loadbalancer_additional_backends openshift_loadbalancer_additional_frontends openshift_master_api_port
roles/openshift_excluder|openshift_excluder openshift_facts|
  M|3.11.0-0.22.0..|||=etcd_client_certs_missing
 tasks/main.yml|Debug r_openshift_excluder_enable_docker_excluder
  I|3.11.0-0.22.0..|masters||~enable_docker_excluder ~enable_excluders ~openshift_enable_docker_excluder ~openshift_enable_excluders
 tasks/main.yml|Debug r_openshift_excluder_enable_openshift_excluder
  IM|3.11.0-0.22.0..|masters||~openshift_enable_openshift_excluder
 tasks/unexclude.yml|disable docker excluder
  I|3.11.0-0.22.0..|masters||enable_docker_excluder enable_excluders openshift_enable_docker_excluder openshift_enable_excluders
 tasks/unexclude.yml|disable openshift excluder
  IM|3.11.0-0.22.0..|masters||openshift_enable_openshift_excluder
playbooks/openshift-master/private|openshift_facts|openshift_control_plane openshift_excluder
 upgrade.yml|Upgrade all storage
  UC|..|firstMaster||openshift_upgrade_pre_storage_migration_enabled
 config.yml|openshift_facts
  IM|3.11.0-0.22.0..|masters||openshift_master_api_url openshift_master_api_use_ssl openshift_master_cluster_public_hostname openshift_master_console_path openshift_master_console_url openshift_master_console_use_ssl openshift_master_controllers_port openshift_master_public_api_url openshift_master_public_console_url
  I|3.11.0-0.22.0..3.11.317 3.11.421..|masters||openshift_master_api_port
  M|3.11.0-0.22.0..|masters||openshift_master_api_port
  IM|3.11.0-0.22.0..3.11.317 3.11.421..|masters||openshift_master_cluster_hostname openshift_master_console_port
roles/openshift_master_facts|openshift_ca openshift_cli openshift_facts openshift_master_certificates openshift_master_facts openshift_named_certificates|openshift_control_plane
  IMUC|3.11.0-0.16.0..3.11.153-2|||=openshift_hosted_metrics_deploy_url
  M|..3.11.0-0.21.0|||=etcd_client_certs_missing
 tasks/main.yml|Verify required variables are set
  IMUC|..3.11.153-2|masters||openshift_master_default_subdomain
  E|..3.10.0-0.31.0|masters||openshift_hosted_metrics_deploy openshift_master_default_subdomain
  IMUC|..3.11.0-0.11.0 3.11.0-0.14.0..3.11.153-2|masters|!set:openshift_master_default_subdomain|osm_default_subdomain
  E|..3.10.0-0.31.0|masters|!set:openshift_master_default_subdomain|osm_default_subdomain
  IMUC|3.11.0-0.16.0..3.11.153-2|masters||openshift_metrics_install_metrics
  IMUC|..3.11.0-0.15.0|masters||openshift_hosted_metrics_deploy
 tasks/main.yml|Set g_metrics_hostname
  IMUC|3.11.0-0.16.0..3.11.153-2|masters||openshift_metrics_hawkular_hostname
  IMUC|..3.11.0-0.15.0|masters||openshift_hosted_metrics_public_url
  E|..3.10.0-0.31.0|masters||openshift_hosted_metrics_public_url
 tasks/main.yml|Set master facts
  IUC|..3.11.317 3.11.421..|masters||openshift_master_admission_plugin_config openshift_master_bind_addr openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_logout_url openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_session_max_seconds openshift_master_session_name openshift_registry_selector osm_api_server_args osm_controller_args
  M|..3.11.317|masters||openshift_master_admission_plugin_config openshift_master_bind_addr openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_logout_url openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_session_max_seconds openshift_master_session_name openshift_registry_selector osm_api_server_args osm_controller_args
  E|..3.10.0-0.31.0|masters||openshift_master_admission_plugin_config openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_bind_addr openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_console_path openshift_master_console_port openshift_master_console_url openshift_master_console_use_ssl openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_logout_url openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_public_api_url openshift_master_public_console_url openshift_master_session_max_seconds openshift_master_session_name openshift_registry_selector oreg_url oreg_url_master osm_api_server_args osm_cluster_network_cidr osm_controller_args osm_disabled_features osm_host_subnet_length
  I|3.10.30..3.10.183 3.11.0-0.17.0..3.11.317 3.11.421..|masters||openshift_master_audit_config
  M|3.10.30..3.10.183 3.11.0-0.17.0..3.11.317|masters||openshift_master_audit_config
  UC|3.10.30..3.11.0-0.0.0 3.11.0-0.17.0..3.11.317 3.11.421..|masters||openshift_master_audit_config
  IUC|3.11.116..3.11.317 3.11.421..|masters||openshift_master_audit_policyfile
  M|3.11.116..3.11.317|masters||openshift_master_audit_policyfile
  IUC|3.11.0-0.5.0..3.11.317 3.11.421..|masters||openshift_master_image_policy_allowed_registries_for_import
  M|3.11.0-0.5.0..3.11.317|masters||openshift_master_image_policy_allowed_registries_for_import
  IUC|3.11.43..3.11.317 3.11.421..|masters||openshift_master_github_ca openshift_master_github_ca_file
  M|3.11.43..3.11.317|masters||openshift_master_github_ca openshift_master_github_ca_file
  I|..3.11.317 3.11.421..|masters||oreg_url
  M|..3.11.101 3.11.112..3.11.317|masters||oreg_url
  UC|..3.10.0-0.54.0 3.11.0-0.5.0..3.11.317 3.11.421..|masters||oreg_url
  IM|..3.11.0-0.21.0|masters||openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_console_path openshift_master_console_port openshift_master_console_url openshift_master_console_use_ssl openshift_master_public_api_url openshift_master_public_console_url
  UC|..3.11.317 3.11.421..|masters||openshift_master_api_url openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_console_url openshift_master_public_api_url openshift_master_public_console_url
  UC|..3.10.137 3.11.0-0.1.0..3.11.105|masters||openshift_master_api_port openshift_master_api_use_ssl openshift_master_console_path openshift_master_console_port openshift_master_console_use_ssl
  IMUC|..3.11.0-0.6.0|masters||oreg_url_master
  IMUC|..3.10.0-0.37.0|masters||osm_cluster_network_cidr osm_host_subnet_length
  M|3.11.421..|everyMaster||openshift_master_admission_plugin_config openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_audit_config openshift_master_audit_policyfile openshift_master_bind_addr openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_console_path openshift_master_console_url openshift_master_console_use_ssl openshift_master_github_ca openshift_master_github_ca_file openshift_master_image_policy_allowed_registries_for_import openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_logout_url openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_public_api_url openshift_master_public_console_url openshift_master_session_max_seconds openshift_master_session_name openshift_registry_selector oreg_url osm_api_server_args osm_controller_args osm_disabled_features
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_master_facts|
  UC|3.10.44..3.11.0-0.0.0 3.11.0-0.25.0..3.11.317 3.11.421..|||=openshift_master_scheduler_default_predicates =openshift_master_scheduler_default_priorities
 tasks/pre_pull.yml|Check that origin image is present
  UC|3.10.44..3.11.0-0.0.0 3.11.0-0.25.0..3.11.154|masters||osm_image
 tasks/pre_pull.yml|Pre-pull Origin image (docker)
  UC|3.11.0-0.26.0..|masters||openshift_use_crio
 tasks/pre_pull_poll.yml|Check status of control plane image pre-pull
  UC|3.10.112..3.11.0-0.0.0|masters||osn_image
 tasks/pre_pull_poll.yml|Check status of etcd image pre-pull
  UC|3.10.112..3.11.0-0.0.0 3.11.81..|masters&!etcd||etcd_prepull
  UC|3.10.44..3.10.111 3.11.0-0.25.0..3.11.80|masters&!etcd||etcd_image_exists
roles/openshift_named_certificates|openshift_ca openshift_cli openshift_facts openshift_master_certificates openshift_master_facts openshift_named_certificates|
  IM|..3.11.317 3.11.421..|||=openshift_master_scheduler_default_predicates =openshift_master_scheduler_default_priorities
 tasks/main.yml|set_fact
  I|..3.11.318|firstMaster||openshift_master_named_certificates
  M|..|masters.0||openshift_master_named_certificates
 tasks/main.yml|openshift_facts
  IM|..|masters||openshift_master_overwrite_named_certificates
 tasks/main.yml|Land named certificates
  IM|..|masters||openshift_master_named_certificates ~openshift_master_named_certificates
  IM|3.11.154..|masters|full:openshift_master_named_certificates|openshift_named_certificates_from_remote
roles/openshift_cli|openshift_ca openshift_cli openshift_facts openshift_master_certificates openshift_master_facts openshift_named_certificates|
 tasks/main.yml|Pull CLI Image
  I|..3.10.0-0.32.0|masters|on:containerized|openshift_use_master_system_container openshift_use_system_containers
  IM|..3.10.0-0.32.0|masters|!on:openshift_use_crio_only !on:openshift_use_master_system_container on:containerized|openshift_cli_image system_images_registry
  IM|..3.10.0-0.32.0|masters|!on:openshift_use_crio_only !set:openshift_use_master_system_container on:containerized|openshift_cli_image
  M|..3.10.0-0.32.0|masters|!on:openshift_use_crio_only !set:openshift_use_master_system_container on:containerized|system_images_registry
 tasks/main.yml|Pull CLI Image (docker)
  I|..3.10.0-0.39.0|masters|on:containerized|openshift_use_crio_only
  M|..3.10.0-0.35.0|masters|on:containerized|openshift_use_crio_only
  IM|3.10.0-0.33.0..3.10.0-0.39.0|masters|!on:openshift_use_crio_only on:containerized|openshift_cli_image system_images_registry
 tasks/main.yml|Pull CLI Image (atomic)
  I|3.10.0-0.39.0..3.10.0-0.39.0|masters|on:containerized on:openshift_use_crio_only|system_images_registry
  M|3.10.0-0.33.0..3.10.0-0.35.0 3.10.0-0.39.0..3.10.0-0.39.0|masters|on:containerized on:openshift_use_crio_only|system_images_registry
  IM|3.10.0-0.33.0..3.10.0-0.39.0|masters|on:containerized on:openshift_use_crio_only|openshift_cli_image
roles/openshift_ca|openshift_ca openshift_cli openshift_facts openshift_master_certificates openshift_master_facts openshift_named_certificates|
 tasks/main.yml|fail
  IM|..|masters||openshift_master_ca_certificate
 tasks/main.yml|Install the base package for admin tooling
  M|3.10.10..3.10.183 3.11.0-0.5.0..3.11.0-0.17.0 3.11.0-0.20.0..3.11.317|etcd&firstMaster&masters.0 firstMaster&lb&masters.0 firstMaster&masters.0 firstMaster&masters.0||openshift_pkg_version
  M|3.10.0-0.40.0..3.10.9 3.11.0-0.0.0..3.11.0-0.1.0|firstMaster&masters.0||openshift_pkg_version
  M|..3.10.0-0.39.0|firstMaster&masters.0|!on:containerized|openshift_pkg_version
 tasks/main.yml|Create openshift_ca_config_dir if it does not exist
  I|..|firstMaster||openshift_ca_config_dir
  M|..|masters.0||openshift_ca_config_dir
 tasks/main.yml|Retain original serviceaccount keys
  IM|..|masters||openshift_certificates_redeploy ~openshift_ca_config_dir
  IM|..|masters|on:openshift_certificates_redeploy|openshift_ca_config_dir
 tasks/main.yml|Deploy additional ca
  IM|3.10.0-0.33.0..|masters||openshift_additional_ca
 tasks/main.yml|Test local loopback context
  I|..|firstMaster||openshift_master_loopback_config
  M|..|masters.0||openshift_master_loopback_config
 tasks/main.yml|Generate the aggregator api-client config
  I|..|firstMaster||openshift_ca_cert openshift_master_cert_expire_days
  M|..|masters.0||openshift_ca_cert openshift_master_cert_expire_days
roles/openshift_excluder|openshift_excluder openshift_facts|
 tasks/main.yml|Debug r_openshift_excluder_enable_docker_excluder
  I|3.11.0-0.6.0..3.11.0-0.21.0|masters||~enable_docker_excluder ~enable_excluders ~openshift_enable_docker_excluder ~openshift_enable_excluders
 tasks/main.yml|Debug r_openshift_excluder_enable_openshift_excluder
  IM|3.11.0-0.6.0..3.11.0-0.21.0|masters||~openshift_enable_openshift_excluder
 tasks/unexclude.yml|disable docker excluder
  I|3.11.0-0.6.0..3.11.0-0.21.0|masters||enable_docker_excluder enable_excluders openshift_enable_docker_excluder openshift_enable_excluders
 tasks/unexclude.yml|disable openshift excluder
  IM|3.11.0-0.6.0..3.11.0-0.21.0|masters||openshift_enable_openshift_excluder
playbooks/openshift-master/private|openshift_facts|openshift_cloud_provider openshift_control_plane openshift_excluder
  UC|..3.10.43 3.11.0-0.1.0..3.11.0-0.24.0|||=openshift_master_scheduler_default_predicates =openshift_master_scheduler_default_priorities
 upgrade.yml|debug
  UC|..|masters||openshift_master_upgrade_pre_hook
 config.yml|openshift_facts
  IM|..3.11.0-0.21.0|masters||openshift_master_api_url openshift_master_api_use_ssl openshift_master_cluster_public_hostname openshift_master_console_path openshift_master_console_url openshift_master_console_use_ssl openshift_master_controllers_port openshift_master_public_api_url openshift_master_public_console_url
  IM|..3.10.8 3.11.0-0.0.0..3.11.0-0.1.0|masters||openshift_master_cluster_hostname
  M|..3.11.0-0.21.0|masters||openshift_master_api_port
roles/openshift_control_plane|openshift_control_plane openshift_facts|openshift_cloud_provider
  UC|..|||=openshift_upgrade_scheduler_predicates =openshift_upgrade_scheduler_priorities
 tasks/htpass_provider.yml|Install httpd-tools if needed
  UC|3.10.0-0.29.0..3.11.0-0.1.0|masters||openshift_master_identity_providers ~openshift_master_identity_providers
 tasks/htpass_provider.yml|Create the htpasswd file if needed
  UC|3.10.0-0.29.0..3.11.0-0.1.0|masters|!empty:openshift_master_identity_providers provider:HTPasswdPasswordIdentityProvider|openshift_master_manage_htpasswd
  UC|3.10.0-0.29.0..3.11.0-0.1.0|masters|!empty:openshift_master_identity_providers !off:openshift_master_manage_htpasswd provider:HTPasswdPasswordIdentityProvider|openshift_master_htpasswd_users
  UC|3.10.0-0.29.0..3.11.0-0.1.0|masters|!empty:openshift_master_identity_providers !off:openshift_master_manage_htpasswd !set:openshift_master_htpasswd_users provider:HTPasswdPasswordIdentityProvider|openshift_master_htpasswd_file
 tasks/migrate_idproviders.yml|modify master id providers
  UC|3.10.0-0.29.0..3.10.0-0.31.0|masters&!firstMaster||openshift_master_existing_idproviders
  UC|3.10.0-0.29.0..3.10.0-0.31.0|masters|set:osm_default_node_selector|openshift_master_existing_idproviders
 tasks/registry_auth.yml|Create credentials for registry auth (alternative)
  UC|3.11.0-0.25.0..3.11.1|masters||oreg_auth_user
  UC|3.11.0-0.25.0..3.11.1|masters|set:oreg_auth_user|oreg_auth_password oreg_host oreg_test_login
 tasks/static_shim.yml|Copy static master scripts
  UC|3.11.0-0.25.0..3.11.0-0.25.0|masters||openshift_use_crio ~openshift_use_crio
 tasks/registry_auth.yml|Create credentials for oreg_url
  UC|3.11.0-0.25.0..|masters|set:oreg_auth_user|openshift_data_dir
  UC|3.11.0-0.25.0..3.11.154|masters|set:oreg_auth_user|oreg_auth_credentials_path
 tasks/registry_auth.yml|Create credentials for any additional registries
  UC|3.11.1..|masters||openshift_additional_registry_credentials
  UC|3.11.154-2..|masters|full:openshift_additional_registry_credentials|docker_auth_credentials_path
  UC|3.11.1..|masters|full:openshift_additional_registry_credentials|openshift_data_dir
  UC|3.11.154..3.11.154|masters|full:openshift_additional_registry_credentials|oreg_image
  UC|3.11.1..3.11.154|masters|full:openshift_additional_registry_credentials|oreg_auth_credentials_path
 tasks/upgrade/upgrade_predicates.yml|openshift_master_scheduler_predicates is defined
  UC|..|masters||openshift_master_scheduler_predicates
 tasks/upgrade/upgrade_priorities.yml|openshift_master_scheduler_priorities is defined
  UC|..|masters||openshift_master_scheduler_priorities
 tasks/upgrade/upgrade_scheduler.yml|Update scheduler config
  UC|..|masters|openshift_master_scheduler_predicates<>None|openshift_upgrade_scheduler_predicates
 tasks/create_ca_files.yml|Create the request header ca file if needed
  UC|3.10.63..3.11.0-0.0.0|masters|!empty:openshift_master_identity_providers|openshift_master_request_header_ca
  UC|3.10.63..3.11.0-0.0.0|masters|!empty:openshift_master_identity_providers !set:openshift_master_request_header_ca|openshift_master_request_header_ca_file
 tasks/set_loopback_context.yml|Test local loopback context
  UC|..|masters||openshift_master_loopback_config
  UC|..3.10.0-0.29.0|masters||openshift_master_config_dir
 tasks/upgrade.yml|Create the master service env file if it does not exist
  UC|..3.10.27-2 3.11.0-0.1.0..3.11.0-0.1.0|masters||openshift_cloudprovider_aws_access_key openshift_cloudprovider_aws_secret_key openshift_master_debug_level
  UC|..3.10.27-2 3.11.0-0.1.0..3.11.0-0.1.0|masters|!set:openshift_master_debug_level|debug_level
  UC|3.10.0-0.38.0..3.10.27-2 3.11.0-0.1.0..3.11.0-0.1.0|masters||openshift_cluster_network_cidr
  UC|3.10.0-0.38.0..3.10.27-2 3.11.0-0.1.0..3.11.0-0.1.0|masters|!set:openshift_cluster_network_cidr|osm_cluster_network_cidr
 tasks/upgrade.yml|Update oreg value
  UC|3.11.0-0.12.0..3.11.154|masters||openshift_imageconfig_format
  UC|..3.11.0-0.6.0|masters||oreg_url_master
 tasks/upgrade.yml|Copy recyler pod to config directory
  UC|3.11.7..|masters||openshift_volume_recycler_image
 tasks/generate_session_secrets.yml|Determine if sessions secrets already in place
  IM|..3.10.0-0.29.0|firstMaster||openshift_master_config_dir openshift_master_session_secrets_file
playbooks/openshift-master/private|openshift_cli openshift_facts|openshift_cloud_provider openshift_control_plane
 upgrade.yml|debug
  UC|..|masters||openshift_master_upgrade_hook
  UC|..3.10.0-0.47.0|masters||openshift_master_upgrade_post_hook
 upgrade.yml|Migrate storage post policy reconciliation
  UC|..3.10.0-0.28.0 3.10.0-0.40.0..3.10.0-0.47.0|firstMaster||openshift_upgrade_post_storage_migration_enabled
roles/openshift_cli|openshift_cli openshift_facts|
 tasks/main.yml|Pull CLI Image
  UC|..3.10.0-0.32.0|masters|!on:openshift_use_crio_only !on:openshift_use_master_system_container on:containerized|system_images_registry
  UC|..3.10.0-0.32.0|masters|!on:openshift_use_crio_only !set:openshift_use_master_system_container on:containerized|system_images_registry
 tasks/main.yml|Pull CLI Image (docker)
  UC|..3.10.0-0.39.0|masters|on:containerized|openshift_use_crio_only
  UC|3.10.0-0.33.0..3.10.0-0.39.0|masters|!on:openshift_use_crio_only on:containerized|system_images_registry
 tasks/main.yml|Pull CLI Image (atomic)
  UC|3.10.0-0.33.0..3.10.0-0.33.0 3.10.0-0.39.0..3.10.0-0.39.0|masters|on:containerized on:openshift_use_crio_only|system_images_registry
roles/openshift_node_group|aci calico calico_master contrail_master nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts openshift_node_group tuned|contrail_common kuryr openshift_excluder openshift_node
 tasks/bootstrap.yml|create node config template
  IM|3.10.142..3.10.183 3.11.110..|masters||openshift_node_group_configmap
  IM|3.10.51..3.10.183 3.11.23..|masters||openshift_cluster_network_cidr
  IM|3.10.51..3.10.183 3.11.23..|masters|!set:openshift_cluster_network_cidr|osm_cluster_network_cidr
  IM|3.10.0-0.38.0..|masters||openshift_node_group_use_persistentlocalvolumes openshift_persistentlocalstorage_enabled
  IM|3.10.1..|masters||openshift_node_iptables_sync_period
  IM|..|masters||openshift_data_dir openshift_node_group_cloud_provider openshift_node_group_network_plugin openshift_node_group_node_data_dir os_sdn_network_plugin_name
  IM|..3.11.154|masters||openshift_imageconfig_format
  IM|3.11.0-0.26.0..3.11.44|masters||openshift_crio_var_sock
  IM|..3.10.0-0.51.0|masters||openshift_node_group_labels
  M|..3.10.0-0.35.0|masters||oreg_url
 tasks/bootstrap.yml|Update bootstrap-node-config.yaml to use crio
  I|..|masters||openshift_use_crio
  IM|3.10.80..3.10.183 3.11.45..|masters|on:openshift_use_crio|openshift_node_group_edits_crio
  I|3.10.80..3.10.183 3.11.45..|masters|on:openshift_use_crio|openshift_crio_var_sock
  M|3.10.80..3.10.136|masters|on:openshift_use_crio|openshift_crio_var_sock
 tasks/bootstrap_config.yml|Update the sysconfig to group "{{ openshift_node_group_name }}"
  IM|3.10.0-0.65.0..|masters||openshift_node_group_name
roles/openshift_node|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts openshift_node openshift_node_group tuned|kuryr openshift_excluder
 tasks/configure-proxy-settings.yml|Configure Proxy Settings
  IM|3.10.10..3.10.50 3.11.0-0.5.0..3.11.22|masters||~openshift_cluster_network_cidr
  IM|3.10.10..3.10.50 3.11.0-0.5.0..3.11.22|masters|!set:openshift_cluster_network_cidr|~osm_cluster_network_cidr
roles/openshift_master_facts|aci calico calico_master contrail_master nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|contrail_common kuryr openshift_excluder openshift_node openshift_node_group
 tasks/main.yml|Verify required variables are set
  IM|..3.11.153-2|masters||openshift_master_default_subdomain
  IM|..3.11.0-0.11.0 3.11.0-0.14.0..3.11.153-2|masters|!set:openshift_master_default_subdomain|osm_default_subdomain
  IM|3.11.0-0.16.0..3.11.153-2|masters||openshift_metrics_install_metrics
  IM|..3.11.0-0.15.0|masters||openshift_hosted_metrics_deploy
 tasks/main.yml|Set g_metrics_hostname
  IM|3.11.0-0.16.0..3.11.153-2|masters||openshift_metrics_hawkular_hostname
  IM|..3.11.0-0.15.0|masters||openshift_hosted_metrics_public_url
 tasks/main.yml|Set master facts
  IM|..3.11.317|masters||openshift_master_admission_plugin_config openshift_master_bind_addr openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_logout_url openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_session_max_seconds openshift_master_session_name openshift_registry_selector osm_api_server_args osm_controller_args
  IM|3.10.30..3.10.183 3.11.0-0.17.0..3.11.317|masters||openshift_master_audit_config
  IM|3.11.116..3.11.317|masters||openshift_master_audit_policyfile
  IM|3.11.0-0.5.0..3.11.317|masters||openshift_master_image_policy_allowed_registries_for_import
  IM|3.11.43..3.11.317|masters||openshift_master_github_ca openshift_master_github_ca_file
  IM|..3.11.0-0.6.0|masters||oreg_url_master
  IM|..3.10.0-0.37.0|masters||osm_cluster_network_cidr osm_host_subnet_length
roles/openshift_clock|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|kuryr openshift_node_group
 tasks/main.yaml|Install ntp package
  IM|..3.10.0-0.29.0|masters||openshift_clock_enabled
roles/openshift_cloud_provider|aci calico calico_master contrail_master nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|contrail_common kuryr openshift_excluder openshift_node openshift_node_group
 tasks/gce.yml|check variables are passed
  IM|..|masters|openshift_cloudprovider_kind=gce|openshift_gcp_prefix openshift_gcp_project ~openshift_gcp_prefix ~openshift_gcp_project
 tasks/gce.yml|Configure GCE cloud provider
  IM|..|masters|openshift_cloudprovider_kind=gce|openshift_gcp_multizone openshift_gcp_network_name ~openshift_gcp_multizone ~openshift_gcp_network_name
  IM|3.10.80..3.10.183 3.11.45..|masters|openshift_cloudprovider_kind=gce|openshift_gcp_network_project ~openshift_gcp_network_project
  IM|3.11.75..|masters|openshift_cloudprovider_kind=gce|openshift_gcp_subnetwork_name ~openshift_gcp_subnetwork_name
 tasks/openstack.yml|Create cloud config
  IM|..3.10.27 3.11.0-0.0.0..3.11.0-0.10.0|masters|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
  IM|..3.10.27 3.11.0-0.0.0..3.11.0-0.10.0|masters|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
 tasks/openstack.yml|Copy cloud CA certificate
  IM|3.10.28..3.10.183 3.11.0-0.12.0..|masters|openshift_cloudprovider_kind=openstack|openshift_cloudprovider_openstack_ca_file
  IM|3.10.28..3.10.183 3.11.0-0.12.0..|masters|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_ca_file|openshift_openstack_ca_file_path
  IM|3.10.28..3.10.183 3.11.0-0.12.0..|masters|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_openstack_ca_file_path
  IM|3.10.28..3.10.183 3.11.0-0.12.0..|masters|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_openstack_ca_file_path
 tasks/openstack.yml|Create cloud config from template
  IM|..|masters|openshift_cloudprovider_kind=openstack|openshift_cloudprovider_openstack_auth_url openshift_cloudprovider_openstack_password openshift_cloudprovider_openstack_tenant_id openshift_cloudprovider_openstack_tenant_name openshift_cloudprovider_openstack_username
  IM|3.10.27-2..3.10.183 3.11.0-0.11.0..|masters|openshift_cloudprovider_kind=openstack|openshift_cloudprovider_openstack_conf_file
  IM|3.11.55..|masters|!set:openshift_cloudprovider_openstack_conf_file openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_lb_floating_network_id openshift_cloudprovider_openstack_use_octavia
  IM|3.11.55..|masters|!set:openshift_cloudprovider_openstack_conf_file openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_lb_floating_network_id openshift_cloudprovider_openstack_use_octavia
  IM|3.10.27-2..3.10.183 3.11.0-0.11.0..|masters|!set:openshift_cloudprovider_openstack_conf_file openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
  IM|3.10.27-2..3.10.183 3.11.0-0.11.0..|masters|!set:openshift_cloudprovider_openstack_conf_file openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
  IM|3.10.48..3.10.183 3.11.2..|masters|!set:openshift_cloudprovider_openstack_conf_file openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_ignore_volume_az
  IM|3.10.48..3.10.183 3.11.2..|masters|!set:openshift_cloudprovider_openstack_conf_file openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_ignore_volume_az
 tasks/vsphere.yml|Create cloud config
  IM|3.11.66..|masters|openshift_cloudprovider_kind=vsphere set:openshift_cloudprovider_vsphere_datacenter set:openshift_cloudprovider_vsphere_datastore set:openshift_cloudprovider_vsphere_host set:openshift_cloudprovider_vsphere_password set:openshift_cloudprovider_vsphere_username|openshift_cloudprovider_vsphere_network
  IM|..|masters|openshift_cloudprovider_kind=vsphere set:openshift_cloudprovider_vsphere_datacenter set:openshift_cloudprovider_vsphere_datastore set:openshift_cloudprovider_vsphere_host set:openshift_cloudprovider_vsphere_password set:openshift_cloudprovider_vsphere_username|openshift_cloudprovider_vsphere_folder
  M|..3.10.0-0.35.0|masters|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
 tasks/vsphere-svc.yml|Check to see if the vsphere cluster role already exists
  IM|3.10.0-0.57.0..3.10.0-0.64.0|masters|openshift_cloudprovider_kind=vsphere|openshift_master_hosts
 tasks/azure.yml|create cloud config
  IM|3.10.42..3.10.183 3.11.0-0.25.0..|masters|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_availability_set_name openshift_cloudprovider_azure_cloud openshift_cloudprovider_azure_security_group_name openshift_cloudprovider_azure_vnet_name
  M|..3.10.0-0.35.0|masters|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_client_id openshift_cloudprovider_azure_client_secret openshift_cloudprovider_azure_location openshift_cloudprovider_azure_resource_group openshift_cloudprovider_azure_subscription_id openshift_cloudprovider_azure_tenant_id
roles/openshift_builddefaults|aci calico calico_master contrail_master nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|contrail_common kuryr openshift_excluder openshift_node openshift_node_group
 tasks/main.yml|Set builddefaults
  IM|..|masters||openshift_builddefaults_git_http_proxy openshift_builddefaults_git_https_proxy openshift_builddefaults_git_no_proxy openshift_builddefaults_http_proxy openshift_builddefaults_https_proxy openshift_builddefaults_no_proxy
 tasks/main.yml|Set builddefaults config structure
  IM|..|masters||openshift_builddefaults_annotations openshift_builddefaults_image_labels openshift_builddefaults_json openshift_builddefaults_nodeselectors openshift_builddefaults_resources_limits_cpu openshift_builddefaults_resources_limits_memory openshift_builddefaults_resources_requests_cpu openshift_builddefaults_resources_requests_memory
roles/openshift_buildoverrides|aci calico calico_master contrail_master nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|contrail_common kuryr openshift_excluder openshift_node openshift_node_group
 tasks/main.yml|Set buildoverrides config structure
  IM|..|masters||openshift_buildoverrides_annotations openshift_buildoverrides_force_pull openshift_buildoverrides_image_labels openshift_buildoverrides_json openshift_buildoverrides_nodeselectors openshift_buildoverrides_tolerations
roles/nickhammond.logrotate|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|kuryr openshift_excluder openshift_node openshift_node_group
 tasks/main.yml|nickhammond.logrotate | Setup logrotate.d scripts
  IM|..3.10.27 3.11.0-0.0.0..3.11.0-0.1.0|masters||logrotate_scripts
  M|..3.10.27 3.11.0-0.0.0..3.11.0-0.1.0|masters||~logrotate_scripts
roles/openshift_control_plane|aci calico calico_master contrail_master nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|contrail_common kuryr openshift_excluder openshift_node openshift_node_group
 tasks/main.yml|fail
  IM|..|masters||openshift_master_oauth_grant_method openshift_master_valid_grant_methods
 tasks/pre_pull.yml|Check that origin image is present
  IM|3.10.0-0.51.0..3.11.154|masters||osm_image
 tasks/firewall.yml|Add iptables allow rules
  IM|..|masters||~openshift_master_dns_port ~openshift_master_open_ports
  IM|..|masters|!off:os_firewall_enabled !on:os_firewall_use_firewalld|openshift_master_dns_port openshift_master_open_ports
  M|..3.10.0-0.35.0|masters||os_firewall_enabled
 tasks/firewall.yml|Add firewalld allow rules
  IM|..|masters|!off:os_firewall_enabled on:os_firewall_use_firewalld|openshift_master_dns_port openshift_master_open_ports
 tasks/main.yml|Create r_openshift_master_data_dir
  M|..3.10.0-0.35.0|masters||openshift_data_dir
 tasks/registry_auth.yml|Create credentials for oreg_url
  I|3.11.0-0.25.0..|masters||oreg_auth_user
  I|3.11.0-0.25.0..|masters|set:oreg_auth_user|oreg_auth_password oreg_test_login
  I|3.11.154-2..|masters|set:oreg_auth_user|docker_auth_credentials_path
  I|3.11.154..3.11.154|masters|set:oreg_auth_user|oreg_image
  I|3.11.0-0.25.0..3.11.154|masters|set:oreg_auth_user|oreg_host
  IM|3.11.0-0.25.0..3.11.154|masters|set:oreg_auth_user|oreg_auth_credentials_path
 tasks/registry_auth.yml|Create credentials for any additional registries
  I|3.11.1..|masters||openshift_additional_registry_credentials ~openshift_additional_registry_credentials
  I|3.11.154-2..|masters|full:openshift_additional_registry_credentials|docker_auth_credentials_path
  I|3.11.154..3.11.154|masters|full:openshift_additional_registry_credentials|oreg_image
  IM|3.11.1..3.11.154|masters|full:openshift_additional_registry_credentials|oreg_auth_credentials_path
 tasks/main.yml|Copy recycler pod to config directory
  IM|3.11.2..|masters||openshift_volume_recycler_image
 tasks/main.yml|Create the policy file if it does not already exist
  IM|..|masters||openshift_master_policy
 tasks/main.yml|Create the scheduler config
  IM|..|masters||openshift_master_scheduler_predicates openshift_master_scheduler_priorities
  IM|..|masters&!installed||openshift_master_scheduler_current_predicates openshift_master_scheduler_current_priorities
 tasks/main.yml|Generate encryption config
  IM|3.10.80..3.10.183 3.11.45..|masters||openshift_encryption_config
 tasks/htpass_provider.yml|Install httpd-tools if needed
  IM|..|masters||openshift_master_identity_providers ~openshift_master_identity_providers
 tasks/htpass_provider.yml|Create the htpasswd file if needed
  IM|..|masters|!empty:openshift_master_identity_providers provider:HTPasswdPasswordIdentityProvider|openshift_master_manage_htpasswd
  IM|..|masters|!empty:openshift_master_identity_providers !off:openshift_master_manage_htpasswd provider:HTPasswdPasswordIdentityProvider|openshift_master_htpasswd_users
  IM|..|masters|!empty:openshift_master_identity_providers !off:openshift_master_manage_htpasswd !set:openshift_master_htpasswd_users provider:HTPasswdPasswordIdentityProvider|openshift_master_htpasswd_file
 tasks/main.yml|Create AWS Custom CA if specified
  IM|3.11.92..|masters||openshift_cloudprovider_aws_ca_bundle
 tasks/main.yml|Create the request header ca file if needed
  IM|..|masters|!empty:openshift_master_identity_providers|openshift_master_request_header_ca
  IM|..|masters|!empty:openshift_master_identity_providers !set:openshift_master_request_header_ca|openshift_master_request_header_ca_file
 tasks/main.yml|Create session secrets file
  IM|..|masters&!firstMaster||openshift_master_session_auth_secrets
  IM|..3.10.0-0.29.0|masters||openshift_master_session_secrets_file
 tasks/main.yml|Create master config
  IM|3.10.0-0.38.0..|masters||openshift_host_subnet_length openshift_master_use_persistentlocalvolumes osm_host_subnet_length
  IM|..|masters||openshift_image_config_latest openshift_master_access_token_max_seconds openshift_master_auth_token_max_seconds openshift_master_cipher_suites openshift_master_count openshift_master_dns_port openshift_master_dynamic_provisioning_enabled openshift_master_embedded_dns openshift_master_embedded_kube openshift_master_external_ip_network_cidrs openshift_master_external_ratelimit_burst openshift_master_external_ratelimit_qps openshift_master_image_config_latest openshift_master_ingress_ip_network_cidr openshift_master_loopback_ratelimit_burst openshift_master_loopback_ratelimit_qps openshift_master_max_requests_inflight openshift_master_min_tls_version openshift_master_oauth_always_show_provider_selection openshift_master_oauth_template openshift_master_oauth_templates openshift_master_pod_eviction_timeout openshift_master_saconfig_limitsecretreferences openshift_master_scheduler_args openshift_node_ips openshift_node_port_range openshift_use_contiv openshift_use_kuryr openshift_use_nuage openshift_use_openshift_sdn osm_custom_cors_origins osm_mcs_allocator_range osm_mcs_labels_per_project osm_project_request_message osm_project_request_template osm_uid_allocator_range
  IM|3.11.68..|masters||openshift_sdn_vxlan_port
  IM|3.11.154..|masters||openshift_master_default_subdomain
  IM|3.10.0-0.38.0..3.10.50 3.11.0-0.0.0..3.11.22|masters||openshift_cluster_network_cidr
  IM|3.10.0-0.38.0..3.10.50 3.11.0-0.0.0..3.11.22|masters|!set:openshift_cluster_network_cidr|osm_cluster_network_cidr
  IM|..3.10.29 3.11.0-0.0.0..3.11.0-0.16.0|masters||openshift_master_audit_config
  M|..3.10.0-0.35.0|masters||os_sdn_network_plugin_name
 tasks/set_loopback_context.yml|Test local loopback context
  IM|..|masters||openshift_master_loopback_config
 tasks/main.yml|Create the master service env file
  IM|..|masters||openshift_cloudprovider_aws_access_key openshift_cloudprovider_aws_secret_key openshift_master_debug_level
  IM|..|masters|!set:openshift_master_debug_level|debug_level
 tasks/bootstrap.yml|create service account kubeconfig with csr rights
  IM|..3.10.0-0.32.0|masters||openshift_master_csr_namespace openshift_master_csr_sa
 tasks/static.yml|Enable bootstrapping in the master config
  IMUC|3.10.0-0.48.0..|masters||openshift_control_plane_apply_cluster_signing_config
 tasks/static.yml|ensure pod location exists
  IMUC|3.10.0-0.48.0..|masters||openshift_control_plane_static_pod_location
 tasks/pre_pull_poll.yml|Check status of control plane image pre-pull
  IM|3.10.112..3.10.183|masters&nodes||osn_image
 tasks/pre_pull_poll.yml|Check status of etcd image pre-pull
  I|3.10.112..3.10.183 3.11.81..|masters&!etcd||etcd_prepull
  I|3.10.0-0.54.0..3.10.111 3.11.0-0.0.0..3.11.80|masters&!etcd||etcd_image_exists
  M|3.10.112..3.10.183 3.11.81..|masters||etcd_prepull
  M|3.10.0-0.54.0..3.10.111 3.11.0-0.0.0..3.11.80|masters||etcd_image_exists
playbooks/openshift-master/private/tasks|openshift_facts|openshift_cloud_provider openshift_control_plane
 restart_hosts.yml|Wait for master API to come back online
  UC|3.11.0-0.25.0..3.11.105|masters|openshift_rolling_restart_mode=system|openshift_master_api_port
playbooks/openshift-master/private|openshift_cli openshift_facts|openshift_cloud_provider openshift_control_plane
 upgrade.yml|debug
  UC|3.10.0-0.48.0..|masters||openshift_master_upgrade_post_hook
 upgrade.yml|Migrate storage post policy reconciliation
  UC|3.10.0-0.29.0..3.10.0-0.39.0 3.10.0-0.48.0..|firstMaster||openshift_upgrade_post_storage_migration_enabled
roles/kube_proxy_and_dns|openshift_facts|
  UC|3.10.153..3.11.0-0.0.0|||=openshift_tuned_guest_profile
 tasks/main.yml|Ensure project exists
  UC|3.10.153..3.11.0-0.0.0|firstMaster||openshift_use_aci
roles/openshift_manage_node|openshift_facts openshift_manage_node|tuned
 tasks/config.yml|Set node schedulability
  UC|3.11.0-0.25.0..3.11.397|masters&nodes|!set:openshift_upgrade_nodes_label|openshift_schedulable
roles/nuage_master|aci calico calico_master contrail_master nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|contrail_common kuryr openshift_excluder openshift_node openshift_node_group
  M|..3.10.0-0.35.0|||=openshift_tuned_guest_profile
 tasks/firewall.yml|Add iptables allow rules
  IM|..|masters||~nuage_mon_rest_server_port
  IM|3.11.0-0.12.0..|masters|!set:nuage_mon_rest_server_port|~nuage_openshift_monitor_rest_server_port
  IM|..|masters|!off:os_firewall_enabled !on:os_firewall_use_firewalld on:openshift_use_nuage|nuage_mon_rest_server_port
  IM|3.11.0-0.12.0..|masters|!off:os_firewall_enabled !on:os_firewall_use_firewalld !set:nuage_mon_rest_server_port on:openshift_use_nuage|nuage_openshift_monitor_rest_server_port
 tasks/firewall.yml|Add firewalld allow rules
  I|3.11.0-0.12.0..3.11.60|masters|!off:os_firewall_enabled !set:nuage_mon_rest_server_port on:openshift_use_nuage on:os_firewall_use_firewalld|nuage_openshift_monitor_rest_server_port
  M|3.11.0-0.12.0..|masters|!off:os_firewall_enabled !set:nuage_mon_rest_server_port on:openshift_use_nuage on:os_firewall_use_firewalld|nuage_openshift_monitor_rest_server_port
  M|..|masters|!off:os_firewall_enabled on:openshift_use_nuage on:os_firewall_use_firewalld|nuage_mon_rest_server_port
 tasks/main.yaml|Set the Nuage VRS mount dir for daemon sets install
  IM|3.11.0-0.12.0..|masters|on:openshift_use_nuage|nuage_personality
 tasks/main.yaml|Install Nuage VSD user certificate
  IM|..|masters|on:openshift_use_nuage|vsd_user_cert_file
 tasks/main.yaml|Install Nuage VSD user key
  IM|..|masters|on:openshift_use_nuage|vsd_user_key_file
 tasks/main.yaml|Create Nuage master daemon set yaml file
  IM|..|masters|on:openshift_use_nuage|vsd_api_url vsd_user vsp_version
  I|3.11.0-0.12.0..3.11.60|masters|!set:nuage_mon_rest_server_port on:openshift_use_nuage|nuage_openshift_monitor_rest_server_port
  M|3.11.0-0.12.0..|masters|!set:nuage_mon_rest_server_port on:openshift_use_nuage|nuage_openshift_monitor_rest_server_port
  M|..|masters|on:openshift_use_nuage|nuage_mon_rest_server_port
 tasks/main.yaml|Create Nuage node daemon set yaml file
  IM|..|masters|on:openshift_use_nuage|vsc_active_ip vsc_standby_ip
  IM|3.11.0-0.12.0..|masters|on:openshift_use_nuage|vrs_bridge_mtu_config
roles/kube_proxy_and_dns|aci calico calico_master contrail_master nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|contrail_common kuryr openshift_excluder openshift_node openshift_node_group
 tasks/main.yml|Ensure project exists
  IM|3.10.42..3.10.47 3.10.102..3.10.183 3.11.0-0.26.0..3.11.22 3.11.45..|masters||openshift_use_calico
  I|3.10.48..3.10.101 3.11.23..3.11.44|firstMaster||openshift_use_calico
  M|3.10.48..3.10.101 3.11.23..3.11.44|masters.0||openshift_use_calico
roles/calico_master|aci calico_master nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|kuryr openshift_excluder openshift_node openshift_node_group
 tasks/main.yml|include_tasks
  IM|..3.10.41 3.10.48..3.10.101 3.11.0-0.0.0..3.11.0-0.25.0|masters||openshift_use_calico
 tasks/certs.yml|Calico Node | Set cert flag
  IM|..3.11.22|masters|on:openshift_use_calico|calico_etcd_ca_cert_file calico_etcd_cert_file calico_etcd_endpoints calico_etcd_key_file
 tasks/certs.yml|Calico Node | Set separate Calico etcd flag
  IM|3.10.48..3.10.183|masters|on:openshift_use_calico|calico_etcd_mount
roles/calico|aci calico contrail_master nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|contrail_common kuryr openshift_excluder openshift_node openshift_node_group
 tasks/main.yml|include_tasks
  IM|3.11.23..3.11.44|masters||openshift_use_calico
 tasks/certs.yml|Calico Node | Set cert flag
  IM|3.11.23..|masters|on:openshift_use_calico|calico_etcd_ca_cert_file calico_etcd_cert_file calico_etcd_endpoints calico_etcd_key_file
 tasks/certs.yml|Calico Node | Set separate Calico etcd flag
  IM|3.11.23..|masters|on:openshift_use_calico|calico_etcd_mount
roles/etcd|aci calico calico_master contrail_master etcd nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|contrail_common kuryr openshift_excluder openshift_node openshift_node_group
  M|3.10.48..3.10.183 3.11.23..|||=etcd_server_certs_missing
  M|3.11.75..|||=etcd_file_owner
 tasks/server_certificates.yml|include_tasks
  IM|3.10.48..3.10.183 3.11.23..|masters|on:openshift_use_calico set:calico_etcd_mount|etcd_ca_setup
 tasks/certificates/deploy_ca.yml|Install openssl
  I|3.10.48..3.10.183 3.11.23..|firstMaster|on:openshift_use_calico set:calico_etcd_mount|etcd_is_atomic
  M|3.10.48..3.10.183 3.11.23..|masters.0|on:openshift_use_calico set:calico_etcd_mount|etcd_is_atomic
 tasks/certificates/deploy_ca.yml|file
  I|3.10.48..3.10.183 3.11.23..|firstMaster|on:openshift_use_calico set:calico_etcd_mount|etcd_ca_crl_dir etcd_ca_new_certs_dir ~etcd_ca_crl_dir ~etcd_ca_new_certs_dir
  M|3.10.48..3.10.183 3.11.23..|masters.0|on:openshift_use_calico set:calico_etcd_mount|etcd_ca_crl_dir etcd_ca_new_certs_dir ~etcd_ca_crl_dir ~etcd_ca_new_certs_dir
 tasks/certificates/deploy_ca.yml|template
  I|3.10.48..3.10.183 3.11.23..|firstMaster|on:openshift_use_calico set:calico_etcd_mount|etcd_ca_crl_number etcd_ca_db etcd_ca_default_days etcd_ca_exts_client etcd_ca_exts_peer etcd_ca_exts_self etcd_ca_exts_server etcd_ca_key etcd_ca_name etcd_ca_serial etcd_req_ext
  M|3.10.48..3.10.183 3.11.23..|masters.0|on:openshift_use_calico set:calico_etcd_mount|etcd_ca_crl_number etcd_ca_db etcd_ca_default_days etcd_ca_exts_client etcd_ca_exts_peer etcd_ca_exts_self etcd_ca_exts_server etcd_ca_key etcd_ca_name etcd_ca_serial etcd_req_ext
 tasks/certificates/deploy_ca.yml|assemble
  I|3.10.48..3.10.183 3.11.23..|firstMaster|on:openshift_use_calico set:calico_etcd_mount|etcd_openssl_conf
  M|3.10.48..3.10.183 3.11.23..|masters.0|on:openshift_use_calico set:calico_etcd_mount|etcd_openssl_conf
 tasks/certificates/fetch_server_certificates_from_ca.yml|Install etcd
  IM|3.10.48..3.10.183 3.11.23..|masters|on:openshift_use_calico set:calico_etcd_mount|etcd_is_atomic
 tasks/certificates/fetch_server_certificates_from_ca.yml|Check status of etcd certificates
  I|3.10.77..3.10.183 3.11.44..|masters|on:openshift_use_calico set:calico_etcd_mount|~etcd_ca_file ~etcd_cert_file
  M|3.10.48..3.10.183 3.11.23..|masters|on:openshift_use_calico set:calico_etcd_mount|~etcd_ca_file ~etcd_cert_file ~etcd_peer_cert_file
  I|3.10.77..3.10.183 3.11.23..|masters|on:openshift_use_calico set:calico_etcd_mount|~etcd_peer_cert_file
  IM|3.10.77..3.10.183 3.11.44..|masters|on:openshift_use_calico set:calico_etcd_mount|etcd_ca_file etcd_cert_file etcd_peer_cert_file
 tasks/certificates/fetch_server_certificates_from_ca.yml|Ensure ca directory exists
  M|3.10.48..3.10.183 3.11.23..|masters|on:openshift_use_calico set:calico_etcd_mount|~etcd_ca_dir
  M|3.10.48..3.10.76 3.11.23..3.11.43|masters|on:openshift_use_calico set:calico_etcd_mount|~etcd_conf_dir
 tasks/certificates/fetch_server_certificates_from_ca.yml|Ensure certificate directory exists
  IM|3.10.77..3.10.83 3.11.44..3.11.51|masters|on:openshift_use_calico set:calico_etcd_mount|~etcd_cert_config_dir
 tasks/certificates/fetch_server_certificates_from_ca.yml|Validate permissions on certificate files
  IM|3.10.48..3.10.183 3.11.23..|masters|!etcd_url_scheme<>https on:openshift_use_calico set:calico_etcd_mount|etcd_key_file
  IM|3.10.48..3.10.183 3.11.23..|masters|on:openshift_use_calico set:calico_etcd_mount|etcd_url_scheme
  IM|3.10.48..3.10.76 3.11.23..3.11.43|masters|!etcd_url_scheme<>https on:openshift_use_calico set:calico_etcd_mount|etcd_ca_file etcd_cert_file etcd_conf_dir
  M|3.10.48..3.10.183 3.11.23..|masters|on:openshift_use_calico set:calico_etcd_mount|~etcd_key_file
 tasks/certificates/fetch_server_certificates_from_ca.yml|Validate permissions on peer certificate files
  I|3.11.23..|masters|on:openshift_use_calico set:calico_etcd_mount|~etcd_peer_ca_file ~etcd_peer_key_file
  M|3.10.48..3.10.183 3.11.23..|masters|on:openshift_use_calico set:calico_etcd_mount|~etcd_peer_ca_file ~etcd_peer_key_file
  IM|3.10.48..3.10.183 3.11.23..|masters|!etcd_peer_url_scheme<>https on:openshift_use_calico set:calico_etcd_mount|etcd_peer_ca_file etcd_peer_key_file
  IM|3.10.48..3.10.183 3.11.23..|masters|on:openshift_use_calico set:calico_etcd_mount|etcd_peer_url_scheme
  IM|3.10.48..3.10.76 3.11.23..3.11.43|masters|!etcd_peer_url_scheme<>https on:openshift_use_calico set:calico_etcd_mount|etcd_peer_cert_file
roles/kube_proxy_and_dns|aci calico calico_master contrail_master nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|contrail_common kuryr openshift_excluder openshift_node openshift_node_group
 tasks/main.yml|Ensure project exists
  I|3.10.100..3.10.183 3.11.68..|firstMaster||openshift_use_nsx
  M|3.10.100..3.10.183 3.11.68..|masters.0||openshift_use_nsx
roles/nsx|aci calico calico_master contrail_master nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|contrail_common kuryr openshift_excluder openshift_node openshift_node_group
 tasks/main.yml|NSX | Ensure nsx-system project exists
  IM|3.10.100..3.10.183 3.11.68..|masters||openshift_use_nsx
 tasks/main.yml|NSX | Write NSX templates to nsx-ujo directory
  I|3.10.136..3.10.183 3.11.81..|firstMaster|on:openshift_use_nsx|nsx_api_cert nsx_api_private_key nsx_bottom_fw_section nsx_k8s_api_ip nsx_no_snat_ip_block nsx_node_type nsx_openshift_cluster_name nsx_overlay_transport_zone nsx_ovs_uplink_port nsx_top_fw_section nsx_use_loadbalancer
  IM|3.10.100..3.10.135 3.11.68..3.11.80|masters|on:openshift_use_nsx|nsx_api_cert nsx_api_private_key nsx_bottom_fw_section nsx_k8s_api_ip nsx_no_snat_ip_block nsx_node_type nsx_openshift_cluster_name nsx_overlay_transport_zone nsx_ovs_uplink_port nsx_top_fw_section nsx_use_loadbalancer
 tasks/main.yml|NSX | Create LB secret from cert
  I|3.10.100..3.10.183 3.11.68..|firstMaster|on:openshift_use_nsx|nsx_lb_default_cert nsx_lb_default_key
  M|3.10.136..3.10.183 3.11.81..|firstMaster&masters.0|on:openshift_use_nsx|nsx_lb_default_cert nsx_lb_default_key
  M|3.10.100..3.10.135 3.11.68..3.11.80|masters.0|on:openshift_use_nsx|nsx_lb_default_cert nsx_lb_default_key
 tasks/main.yml|NSX | Create auth secret from cert
  M|3.10.136..3.10.183 3.11.81..|firstMaster&masters.0|on:openshift_use_nsx|nsx_api_cert
  M|3.10.136..3.10.183 3.11.81..|firstMaster&masters.0|on:openshift_use_nsx set:nsx_api_cert|nsx_api_private_key
roles/aci|aci calico calico_master contrail_master nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|contrail_common kuryr openshift_excluder openshift_node openshift_node_group
 tasks/firewall.yml|Add iptables allow rules
  IM|3.10.136..3.10.183 3.11.103..|masters||openshift_use_aci
 tasks/main.yml|Deploy aci
  M|3.10.136..3.10.183 3.11.103..|masters.0|on:openshift_use_aci|aci_deployment_yaml_file
 tasks/main.yml|Get aci policy tenant name
  IM|3.10.136..3.10.183 3.11.104..|masters|on:openshift_use_aci|aci_deployment_yaml_file
roles/contrail_master|aci calico contrail_master nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|contrail_common kuryr openshift_excluder openshift_node openshift_node_group
 tasks/main.yaml|fail
  IM|3.11.120..|masters||openshift_use_contrail
  IM|3.11.120..|masters|on:openshift_use_contrail|openshift_use_crio_only
roles/contrail_common|aci calico contrail_common contrail_master nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|kuryr openshift_excluder openshift_node openshift_node_group
 tasks/determine_contrail_masters.yaml|Set contrail_masters from infra nodes
  IM|3.11.120..|masters|on:openshift_use_contrail set:openshift_node_group_name|contrail_node_group
roles/contrail_master|aci calico contrail_master nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|contrail_common kuryr openshift_excluder openshift_node openshift_node_group
 tasks/main.yaml|Create contrail controller components and Daemonsets
  IM|3.11.120..|masters|on:openshift_use_contrail|nested_mode_contrail
 tasks/os_contrail_master.yaml|set_fact
  I|3.11.120..3.11.217|firstMaster|!any:lb !on:nested_mode_contrail !set:openshift_master_cluster_public_hostname on:openshift_use_contrail|api_vip
  M|3.11.120..3.11.217|masters.0|!any:lb !on:nested_mode_contrail !set:openshift_master_cluster_public_hostname on:openshift_use_contrail|api_vip
 tasks/os_contrail_master.yaml|Create the contrail template files
  I|3.11.120..3.11.217|firstMaster|!on:nested_mode_contrail on:openshift_use_contrail|aaa_mode auth_mode contrail_container_tag contrail_registry contrail_registry_password contrail_registry_username kubernetes_api_secure_port metadata_proxy_secret public_fip_pool vrouter_physical_interface zookeeper_port zookeeper_ports
  M|3.11.120..3.11.217|masters.0|!on:nested_mode_contrail on:openshift_use_contrail|aaa_mode auth_mode contrail_container_tag contrail_registry contrail_registry_password contrail_registry_username kubernetes_api_secure_port metadata_proxy_secret public_fip_pool vrouter_physical_interface zookeeper_port zookeeper_ports
 tasks/os_contrail_nested.yaml|Create the contrail nested template file
  I|3.11.120..3.11.217|firstMaster|on:nested_mode_contrail on:openshift_use_contrail|auth_mode cloud_orchestrator cluster_name contrail_container_tag contrail_registry contrail_registry_password contrail_registry_username ip_fabric_forwarding ip_fabric_snat kubernetes_api_secure_port log_level pod_subnets public_fip_pool rabbitmq_node_port service_subnets
  M|3.11.120..3.11.217|masters.0|on:nested_mode_contrail on:openshift_use_contrail|auth_mode cloud_orchestrator cluster_name contrail_container_tag contrail_registry contrail_registry_password contrail_registry_username ip_fabric_forwarding ip_fabric_snat kubernetes_api_secure_port log_level pod_subnets public_fip_pool rabbitmq_node_port service_subnets
roles/kuryr|aci calico calico_master contrail_master kuryr nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|contrail_common openshift_excluder openshift_node openshift_node_group
 tasks/master.yaml|Create kuryrnet CRD manifest
  IM|3.11.0-0.5.0..|masters|on:openshift_use_kuryr|openshift_kuryr_subnet_driver
 tasks/master.yaml|Create kuryrnetpolicy CRD manifest
  IM|3.11.86..|masters|on:openshift_use_kuryr|openshift_kuryr_sg_driver
roles/openshift_control_plane|aci calico calico_master contrail_master nsx nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_cloud_provider openshift_control_plane openshift_facts openshift_master_facts tuned|contrail_common kuryr openshift_excluder openshift_node openshift_node_group
 tasks/bootstrap.yml|create service account kubeconfig with csr rights
  IM|3.10.0-0.33.0..|masters||openshift_master_csr_namespace openshift_master_csr_sa
roles/openshift_node_group|openshift_node_group|openshift_bootstrap_autoapprover
 tasks/main.yml|Build node config maps
  IM|..3.10.0-0.50.0|firstMaster||openshift_node_groups ~openshift_node_groups
 tasks/create_config.yml|fetch node configmap
  IM|..3.10.0-0.50.0|firstMaster|!set:openshift_node_groups|openshift_node_group_namespace
  IM|..3.10.0-0.50.0|firstMaster|full:openshift_node_groups|openshift_node_group_namespace
roles/openshift_bootstrap_autoapprover|openshift_bootstrap_autoapprover|openshift_node_group
 tasks/main.yml|Make temp directory for templates
  IM|..3.10.0-0.50.0|firstMaster||openshift_master_bootstrap_auto_approve
roles/openshift_node_group|openshift_facts openshift_node_group|
 tasks/main.yml|Build node config maps
  I|3.10.0-0.51.0..3.11.154-2 3.11.233..|firstMaster||openshift_node_groups
  M|3.10.0-0.51.0..3.11.154-2|firstMaster||openshift_node_groups
  I|3.10.50..3.10.183 3.11.0-0.28.0..3.11.154-2 3.11.233..|firstMaster|!set:openshift_node_groups|openshift_crio_docker_gc_node_selector openshift_node_group_edits_crio
  M|3.10.50..3.10.183 3.11.0-0.28.0..3.11.154-2|firstMaster|!set:openshift_node_groups|openshift_crio_docker_gc_node_selector openshift_node_group_edits_crio
  I|3.10.50..3.10.183 3.11.45..3.11.154-2 3.11.233..|firstMaster|!set:openshift_node_groups|openshift_crio_var_sock
  M|3.10.50..3.10.183 3.11.45..3.11.154-2|firstMaster|!set:openshift_node_groups|openshift_crio_var_sock
  IM|3.10.0-0.51.0..3.10.0-0.64.0|firstMaster||~openshift_node_groups
 tasks/create_config.yml|fetch node configmap
  IM|3.10.0-0.51.0..3.10.0-0.64.0|firstMaster|!set:openshift_node_groups|openshift_node_group_namespace
  IM|3.10.0-0.51.0..3.10.0-0.64.0|firstMaster|full:openshift_node_groups|openshift_node_group_namespace
 tasks/create_config.yml|specialize the volume config for {{ l_openshift_node_group_name }}
  I|3.10.0-0.65.0..|firstMaster|!set:openshift_node_groups|openshift_node_local_quota_per_fsgroup
  M|3.10.0-0.65.0..3.11.154-2|firstMaster|!set:openshift_node_groups|openshift_node_local_quota_per_fsgroup
  I|3.11.0-0.5.0..|firstMaster|full:openshift_node_groups|openshift_node_local_quota_per_fsgroup
  M|3.11.0-0.5.0..3.11.154-2|firstMaster|full:openshift_node_groups|openshift_node_local_quota_per_fsgroup
roles/openshift_bootstrap_autoapprover|openshift_facts|openshift_node_group
 tasks/main.yml|Make temp directory for templates
  IM|3.10.0-0.51.0..|firstMaster||openshift_master_bootstrap_auto_approve
roles/openshift_manage_node|openshift_manage_node|
  INM|..|||=openshift_master_host
  INM|..3.11.0-0.11.0 3.11.0-0.14.0..|||=openshift_manage_node_is_master
  M|..3.10.0-0.35.0|||=openshift_node_master_api_url
 tasks/config.yml|Set node schedulability
  IM|..|masters||openshift_schedulable
  NM|3.10.0-0.36.0..|nodes||openshift_schedulable
  N|..3.10.0-0.35.0|nodes|!off:openshift_node_bootstrap|openshift_schedulable
 tasks/config.yml|Label nodes
  IM|..3.10.0-0.64.0|masters||openshift_master_node_labels openshift_node_labels
  NM|3.10.0-0.36.0..3.10.0-0.64.0|nodes||openshift_master_node_labels openshift_node_labels
  N|..3.10.0-0.35.0|nodes|!off:openshift_node_bootstrap|openshift_master_node_labels openshift_node_labels
 tasks/set_default_node_role.yml|Retrieve nodes that are marked with the infra selector or the legacy infra selector
  I|..3.10.1 3.11.0-0.0.0..3.11.0-0.1.0|firstMaster||openshift_hosted_infra_selector
  M|..3.10.1 3.11.0-0.0.0..3.11.0-0.1.0|masters.0||openshift_hosted_infra_selector
roles/openshift_loadbalancer|openshift_facts openshift_loadbalancer tuned|
  M|..3.10.0-0.35.0|||=openshift_loadbalancer_backends =openshift_loadbalancer_frontends
 tasks/firewall.yml|Add iptables allow rules
  M|..3.10.0-0.35.0|lb||os_firewall_enabled os_firewall_use_firewalld ~nuage_mon_rest_server_port ~openshift_master_api_port ~openshift_use_nuage
  M|..3.10.0-0.35.0|lb|!off:os_firewall_enabled !on:os_firewall_use_firewalld|nuage_mon_rest_server_port openshift_master_api_port openshift_use_nuage
 tasks/firewall.yml|Add firewalld allow rules
  M|..3.10.0-0.35.0|lb|!off:os_firewall_enabled on:os_firewall_use_firewalld|nuage_mon_rest_server_port
 tasks/main.yml|Pull haproxy image
  M|..3.10.0-0.35.0|lb|on:containerized|openshift_router_image
 tasks/main.yml|Create the systemd unit files
  M|..3.10.0-0.35.0|lb|on:containerized|nuage_mon_rest_server_port openshift_docker_service_name openshift_docker_use_system_container openshift_loadbalancer_additional_frontends openshift_loadbalancer_limit_nofile
 tasks/main.yml|Configure the nofile limits for haproxy
  M|..3.10.0-0.35.0|lb|!on:containerized|openshift_loadbalancer_limit_nofile
 tasks/main.yml|Configure haproxy
  M|..3.10.0-0.35.0|lb||openshift_loadbalancer_additional_backends openshift_loadbalancer_additional_frontends openshift_loadbalancer_default_maxconn openshift_loadbalancer_global_maxconn
roles/cockpit|cockpit flannel_register openshift_cluster_autoscaler openshift_examples openshift_facts openshift_manageiq openshift_project_request_template openshift_sdn|
  I|3.11.162..|||=etcd_urls
 tasks/firewall.yml|Add iptables allow rules
  I|3.11.162..|firstMaster|!openshift_deployment_type=origin|osm_use_cockpit
 tasks/main.yml|Install cockpit-ws
  I|3.11.162..|firstMaster|!openshift_deployment_type=origin !set:openshift_deployment_subtype !set:osm_use_cockpit|osm_cockpit_plugins
  I|3.11.162..|firstMaster|!openshift_deployment_subtype=registry !openshift_deployment_type=origin !set:osm_use_cockpit|osm_cockpit_plugins
roles/openshift_sdn|cockpit flannel_register openshift_cluster_autoscaler openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template openshift_sdn|
  I|..3.11.161|||=etcd_urls
 tasks/main.yml|Ensure project exists
  I|3.11.0-0.5.0..|firstMaster||openshift_use_openshift_sdn
 tasks/main.yml|Copy templates to temp directory
  I|..|firstMaster|!off:openshift_use_openshift_sdn|openshift_use_external_openvswitch
roles/openshift_project_request_template|cockpit flannel_register openshift_cluster_autoscaler openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template openshift_sdn|
 tasks/main.yml|Create temp file for template
  I|..|firstMaster||openshift_project_request_template_manage
 tasks/main.yml|Generate default project template
  I|..|firstMaster|on:openshift_project_request_template_manage|openshift_project_request_template_name
 tasks/main.yml|Apply template modifications
  I|..|firstMaster|on:openshift_project_request_template_manage|openshift_project_request_template_edits
roles/openshift_examples|cockpit flannel_register openshift_cluster_autoscaler openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template openshift_sdn|
  I|3.11.119..|||=openshift_examples_imagestreams =openshift_examples_modified_imagestreams
 tasks/main.yml|Create imagestream import secret
  I|3.11.0-0.5.0..3.11.0-0.24.0|firstMaster|!off:openshift_install_examples !openshift_deployment_type=origin !set:openshift_examples_load_rhel set:oreg_auth_password|oreg_auth_user
 tasks/main.yml|Modify registry paths if registry_url is not registry.access.redhat.com
  I|..3.11.154|firstMaster|!off:openshift_install_examples|openshift_examples_registryurl
  I|..3.11.103|firstMaster|!off:openshift_install_examples|openshift_examples_modify_imagestreams
 tasks/create_example_tar.yml|Create local temp dir for OpenShift examples copy
  I|..|firstMaster||openshift_install_examples
 tasks/stream_secrets.yml|Create imagestream import secret for oreg_url
  I|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_rhel
  I|3.11.0-0.5.0..|firstMaster|!off:openshift_install_examples !openshift_deployment_type=origin !set:openshift_examples_load_rhel|oreg_auth_password
  I|3.11.0-0.5.0..|firstMaster|!off:openshift_install_examples on:openshift_examples_load_rhel|oreg_auth_password
  I|3.11.0-0.5.0..3.11.154|firstMaster|!off:openshift_install_examples !openshift_deployment_type=origin !set:openshift_examples_load_rhel set:oreg_auth_password|openshift_examples_registryurl
  I|3.11.0-0.5.0..3.11.154|firstMaster|!off:openshift_install_examples on:openshift_examples_load_rhel set:oreg_auth_password|openshift_examples_registryurl
 tasks/stream_secrets.yml|Modify registry paths if registry_url is not registry.redhat.io
  I|3.11.104..|firstMaster|!off:openshift_install_examples !set:oreg_url|openshift_examples_modify_imagestreams
 tasks/x86_64_examples.yml|include_tasks
  I|3.11.119..|firstMaster||~openshift_examples_load_centos
  I|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_centos
  I|3.11.119..|firstMaster|!off:openshift_install_examples !openshift_deployment_type=origin !set:openshift_examples_load_rhel|openshift_hosted_manage_registry
  I|3.11.119..|firstMaster|!off:openshift_examples_load_rhel !off:openshift_install_examples set:openshift_examples_load_rhel|openshift_hosted_manage_registry
  I|3.11.119..|firstMaster|!off:openshift_install_examples !set:openshift_examples_load_centos openshift_deployment_type=origin|openshift_hosted_manage_registry
 tasks/x86_64_examples.yml|Get xPaaS ImageStream files
  I|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_xpaas
 tasks/x86_64_examples.yml|Import RHEL streams
  I|..|firstMaster|!off:openshift_install_examples !openshift_deployment_type=origin !set:openshift_examples_load_rhel|openshift_examples_import_command
  I|..|firstMaster|!off:openshift_install_examples on:openshift_examples_load_rhel|openshift_examples_import_command
 tasks/x86_64_examples.yml|Import Centos Image streams
  I|..|firstMaster|!off:openshift_install_examples on:openshift_examples_load_centos|openshift_examples_import_command
  I|..|firstMaster|!off:openshift_install_examples !set:openshift_examples_load_centos openshift_deployment_type=origin|openshift_examples_import_command
 tasks/x86_64_examples.yml|Import db templates
  I|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_db_templates
 tasks/x86_64_examples.yml|Import quickstart-templates
  I|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_quickstarts
roles/openshift_cluster_autoscaler|cockpit flannel_register openshift_cluster_autoscaler openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template openshift_sdn|
 tasks/main.yml|Set cluster autoscaler namespace
  I|3.11.0-0.6.0..|firstMaster||openshift_cluster_autoscaler_deploy
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_deploy|openshift_cluster_autoscaler_namespace
 tasks/main.yml|create the cluster-autoscaler serviceaccount
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_deploy|openshift_cluster_autoscaler_serviceaccount openshift_cluster_autoscaler_state
 tasks/main.yml|copy the cluster-autoscaler files
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_deploy|openshift_cluster_autoscaler_template_location
 tasks/main.yml|Ensure the cluster-autoscaler roles are {{ openshift_cluster_autoscaler_state }}
  I|3.11.0-0.6.0..|firstMaster||~openshift_cluster_autoscaler_name
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_deploy|openshift_cluster_autoscaler_delete_config openshift_cluster_autoscaler_name
 tasks/main.yml|include_tasks
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_deploy|openshift_cluster_autoscaler_cloud_provider
 tasks/aws.yml|Check that openshift_cluster_autoscaler_aws_key is set
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_deploy|openshift_cluster_autoscaler_aws_key
  I|3.11.0-0.6.0..|firstMaster|!set:openshift_cluster_autoscaler_aws_key on:openshift_cluster_autoscaler_deploy|openshift_cloudprovider_aws_access_key
 tasks/aws.yml|Check that openshift_cluster_autoscaler_aws_secret_key is set
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_deploy|openshift_cluster_autoscaler_aws_secret_key
  I|3.11.0-0.6.0..|firstMaster|!set:openshift_cluster_autoscaler_aws_secret_key on:openshift_cluster_autoscaler_deploy|openshift_cloudprovider_aws_secret_key
 tasks/aws.yml|laydown the aws-credentials
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_deploy|openshift_cluster_autoscaler_aws_creds_name
 tasks/aws.yml|create the aws creds secret
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_deploy|openshift_cluster_autoscaler_aws_secret_name
 tasks/main.yml|create the policies
  I|3.11.0-0.6.0..|firstMaster||~openshift_cluster_autoscaler_namespace
 tasks/main.yml|laydown the deployment file for cluster-autoscaler
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_deploy|openshift_cluster_autoscaler_aws_creds_path openshift_cluster_autoscaler_aws_env_vars openshift_cluster_autoscaler_env_vars openshift_cluster_autoscaler_image openshift_cluster_autoscaler_loglevel openshift_cluster_autoscaler_node_group_name openshift_cluster_autoscaler_node_groups openshift_cluster_autoscaler_node_selector openshift_cluster_autoscaler_region openshift_cluster_autoscaler_scale_down_delay openshift_cluster_autoscaler_scale_down_delay_after_add openshift_cluster_autoscaler_scale_down_delay_after_failure openshift_cluster_autoscaler_scale_down_unneeded_timeout openshift_cluster_autoscaler_skip_nodes_local_storage openshift_cluster_autoscaler_template_name openshift_clusterid
roles/openshift_hosted_templates|cockpit flannel_register openshift_cluster_autoscaler openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template openshift_sdn|
 tasks/main.yml|Modify registry paths if registry_url is not registry.access.redhat.com
  I|..3.10.35 3.11.0-0.0.0..3.11.0-0.14.0|firstMaster||openshift_examples_modify_imagestreams openshift_hosted_modify_imagestreams openshift_hosted_templates_registryurl
roles/openshift_manageiq|cockpit flannel_register openshift_cluster_autoscaler openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template openshift_sdn|
  I|..3.10.35 3.11.0-0.0.0..3.11.0-0.14.0|||=openshift_hosted_templates_kubeconfig
 tasks/main.yaml|Add Management Infrastructure project
  I|..|firstMaster||openshift_use_manageiq
roles/cockpit|cockpit flannel_register openshift_cluster_autoscaler openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template openshift_sdn|
 tasks/firewall.yml|Add iptables allow rules
  I|..3.11.161|firstMaster|!openshift_deployment_type=origin|osm_use_cockpit
 tasks/main.yml|Install cockpit-ws
  I|3.10.0-0.40.0..3.11.161|firstMaster|!openshift_deployment_type=origin !set:openshift_deployment_subtype !set:osm_use_cockpit|osm_cockpit_plugins
  I|3.10.0-0.40.0..3.11.161|firstMaster|!openshift_deployment_subtype=registry !openshift_deployment_type=origin !set:osm_use_cockpit|osm_cockpit_plugins
  I|..3.11.0-0.25.0|firstMaster||~osm_cockpit_plugins
  I|..3.10.0-0.39.0|firstMaster|!on:containerized !openshift_deployment_type=origin !set:openshift_deployment_subtype !set:osm_use_cockpit|osm_cockpit_plugins
  I|..3.10.0-0.39.0|firstMaster|!on:containerized !openshift_deployment_subtype=registry !openshift_deployment_type=origin !set:osm_use_cockpit|osm_cockpit_plugins
roles/flannel_register|cockpit flannel_register openshift_cluster_autoscaler openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template openshift_sdn|
 tasks/main.yml|Assures /etc/flannel dir exists
  I|..|firstMaster||openshift_use_flannel
 tasks/main.yml|Generate etcd configuration for etcd
  I|..|firstMaster|on:openshift_use_flannel|flannel_network flannel_subnet_len
  I|3.10.0-0.38.0..|firstMaster|on:openshift_use_flannel|openshift_host_subnet_length osm_host_subnet_length
  I|3.10.0-0.38.0..3.10.50 3.11.0-0.0.0..3.11.22|firstMaster|on:openshift_use_flannel|openshift_cluster_network_cidr
  I|3.10.0-0.38.0..3.10.0-0.47.0 3.11.0-0.5.0..3.11.22|firstMaster|!set:openshift_cluster_network_cidr on:openshift_use_flannel|osm_cluster_network_cidr
 tasks/main.yml|Insert flannel configuration into etcd
  I|..|firstMaster|on:openshift_use_flannel|etcd_hosts etcd_peer_ca_file etcd_peer_cert_file etcd_peer_key_file flannel_etcd_key
roles/openshift_manage_node|openshift_manage_node|
 tasks/config.yml|Set node schedulability
  I|3.10.0-0.36.0..|nodes||openshift_schedulable
  I|..3.10.0-0.35.0|nodes|!off:openshift_node_bootstrap|openshift_schedulable
 tasks/config.yml|Label nodes
  I|3.10.0-0.36.0..3.10.0-0.64.0|nodes||openshift_master_node_labels openshift_node_labels
  I|..3.10.0-0.35.0|nodes|!off:openshift_node_bootstrap|openshift_master_node_labels openshift_node_labels
roles/openshift_node_certificates|openshift_node_certificates|
 tasks/main.yml|Check status of node certificates
  INM|..3.10.0-0.32.0|nodes|off:openshift_node_bootstrap|openshift_certificates_redeploy
roles/openshift_clock|openshift_clock openshift_cloud_provider openshift_facts openshift_node tuned|
  M|..3.10.0-0.29.0|||=openshift_no_proxy_internal_hostnames =openshift_node_first_master_ip
 tasks/main.yaml|Install ntp package
  NM|..3.10.0-0.29.0|nodes|off:openshift_node_bootstrap|openshift_clock_enabled
roles/openshift_node_certificates|openshift_facts openshift_node_certificates|
 tasks/main.yml|Check status of node certificates
  INM|3.10.0-0.33.0..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_certificates_redeploy
roles/openshift_cloud_provider|openshift_clock openshift_cloud_provider openshift_facts openshift_node tuned|
  M|3.10.0-0.30.0..3.10.0-0.35.0|||=openshift_no_proxy_internal_hostnames =openshift_node_first_master_ip
 tasks/gce.yml|check variables are passed
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap openshift_cloudprovider_kind=gce|openshift_gcp_prefix openshift_gcp_project
  NM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap openshift_cloudprovider_kind=gce|~openshift_gcp_prefix ~openshift_gcp_project
 tasks/gce.yml|Configure GCE cloud provider
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap openshift_cloudprovider_kind=gce|openshift_gcp_multizone openshift_gcp_network_name
  NM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap openshift_cloudprovider_kind=gce|~openshift_gcp_multizone ~openshift_gcp_network_name
 tasks/openstack.yml|Create cloud config
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap openshift_cloudprovider_kind=openstack|openshift_cloudprovider_openstack_auth_url openshift_cloudprovider_openstack_password openshift_cloudprovider_openstack_tenant_id openshift_cloudprovider_openstack_tenant_name openshift_cloudprovider_openstack_username
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
 tasks/vsphere.yml|Create cloud config
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap openshift_cloudprovider_kind=vsphere set:openshift_cloudprovider_vsphere_datacenter set:openshift_cloudprovider_vsphere_datastore set:openshift_cloudprovider_vsphere_host set:openshift_cloudprovider_vsphere_password set:openshift_cloudprovider_vsphere_username|openshift_cloudprovider_vsphere_folder
roles/openshift_node|openshift_clock openshift_cloud_provider openshift_facts openshift_node tuned|container_runtime kuryr openshift_control_plane openshift_storage_glusterfs
  UC|3.11.103..3.11.397|||=openshift_tuned_guest_profile
 tasks/dnsmasq.yml|Install dnsmasq configuration
  INM|3.10.0-0.33.0..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_node_dnsmasq_neg_ttl openshift_node_dnsmasq_no_negcache
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_node_dnsmasq_except_interfaces
  UC|3.11.0-0.25.0..3.11.145|masters||openshift_node_dnsmasq_except_interfaces openshift_node_dnsmasq_neg_ttl openshift_node_dnsmasq_no_negcache
 tasks/dnsmasq.yml|Deploy additional dnsmasq.conf
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_node_dnsmasq_additional_config_file
  UC|3.11.0-0.25.0..3.11.145|masters||openshift_node_dnsmasq_additional_config_file
 tasks/firewall.yml|Add iptables allow rules
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|~openshift_node_open_ports ~openshift_node_port_range ~openshift_use_calico
  INM|..3.10.0-0.35.0|nodes|!off:os_firewall_enabled !on:os_firewall_use_firewalld off:openshift_node_bootstrap|openshift_node_open_ports openshift_node_port_range openshift_use_calico
  UC|3.11.84..3.11.145|masters||~openshift_node_open_ports ~openshift_node_port_range ~openshift_router_stats_port_enable ~openshift_sdn_vxlan_port ~openshift_use_calico
 tasks/firewall.yml|Add firewalld allow rules
  M|..3.10.0-0.35.0|nodes|!off:os_firewall_enabled off:openshift_node_bootstrap on:os_firewall_use_firewalld|openshift_node_open_ports
 tasks/journald.yml|Update journald setup
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|~journald_vars_to_replace
  UC|3.11.0-0.25.0..3.11.145|masters||~journald_vars_to_replace
 tasks/main.yml|Disable swap
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_disable_swap
 tasks/main.yml|Restart cri-o
  I|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_use_crio
 tasks/registry_auth.yml|Check for credentials file for registry auth
  IM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|oreg_auth_user
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap set:oreg_auth_user|openshift_node_data_dir oreg_auth_credentials_path
  NM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap set:oreg_auth_user|openshift_data_dir
  UC|3.11.0-0.25.0..|masters|set:oreg_auth_user|openshift_node_data_dir
  UC|3.11.0-0.25.0..3.11.1|masters|set:oreg_auth_user|openshift_data_dir oreg_auth_credentials_path
 tasks/upgrade_pre.yml|Stage cri-o updates
  UC|3.11.0-0.25.0..3.11.0-0.25.0|masters||openshift_use_crio
 tasks/registry_auth.yml|Create credentials for any additional registries
  UC|3.11.1..|masters|full:openshift_additional_registry_credentials|openshift_node_data_dir
  UC|3.11.1..3.11.1|masters||openshift_additional_registry_credentials
  UC|3.11.1..3.11.1|masters|full:openshift_additional_registry_credentials|openshift_data_dir oreg_auth_credentials_path
 tasks/prepull.yml|Pre-pull node image
  UC|3.11.9..|masters||osn_image
 tasks/prepull.yml|pre-pull pod image
  UC|3.11.2..3.11.154|masters||osn_pod_image
 tasks/upgrade/stop_services.yml|stop docker to kill static pods
  UC|3.11.94..3.11.380|masters||openshift_use_crio_only
 tasks/upgrade.yml|Ensure crictl.yaml runtime-endpoint is updated
  UC|3.11.0-0.26.0..3.11.145|masters|on:openshift_use_crio|openshift_crio_var_sock
 tasks/upgrade/config_changes.yml|Update the docker-registry CA symlink
  UC|3.11.0-0.25.0..3.11.145|masters||openshift_node_config_dir
 tasks/upgrade/config_changes.yml|Reset selinux context
  UC|3.11.0-0.25.0..3.11.145|masters||openshift_data_dir openshift_node_data_dir
 tasks/registry_auth.yml|Create credentials for registry auth
  IM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_docker_alternative_creds openshift_docker_use_system_container openshift_use_crio_only
  IM|..3.10.0-0.35.0|nodes|!on:openshift_use_crio_only off:openshift_node_bootstrap set:oreg_auth_user|oreg_auth_credentials_replace
 tasks/systemd_units.yml|Install Node service file
  I|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_use_node_system_container openshift_use_system_containers
  INM|..3.10.0-0.35.0|nodes|!on:containerized !set:openshift_use_node_system_container off:openshift_node_bootstrap|openshift_docker_service_name
  M|..3.10.0-0.35.0|nodes|!on:openshift_use_node_system_container off:openshift_node_bootstrap set:openshift_use_node_system_container|openshift_docker_service_name
  UC|3.11.0-0.25.0..3.11.145|masters||openshift_docker_service_name
 tasks/dnsmasq/network-manager.yml|Add network manager configuration
  UC|3.11.0-0.25.0..3.11.145|masters||~openshift_node_dnsmasq_disable_network_manager_dns
 tasks/node_system_container.yml|Pre-pull node system container image
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap on:openshift_use_node_system_container|osn_image system_images_registry
  INM|..3.10.0-0.35.0|nodes|!set:openshift_use_node_system_container off:openshift_node_bootstrap on:containerized|osn_image system_images_registry
  NM|..3.10.0-0.35.0|nodes|!set:osn_image off:openshift_node_bootstrap on:openshift_use_node_system_container|oreg_url
  NM|..3.10.0-0.35.0|nodes|!set:openshift_use_node_system_container !set:osn_image off:openshift_node_bootstrap on:containerized|oreg_url
 tasks/node_system_container.yml|Install or Update node system container
  INM|..3.10.0-0.35.0|nodes|!on:containerized off:openshift_node_bootstrap on:openshift_use_node_system_container|openshift_node_data_dir openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l oreg_auth_credentials_path
  INM|..3.10.0-0.35.0|nodes|!set:openshift_use_node_system_container !set:oreg_auth_user off:openshift_node_bootstrap on:containerized|openshift_node_data_dir openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l oreg_auth_credentials_path
  NM|..3.10.0-0.35.0|nodes|!set:openshift_use_node_system_container !set:oreg_auth_user off:openshift_node_bootstrap on:containerized|openshift_data_dir
  M|..3.10.0-0.35.0|nodes|!set:oreg_auth_user off:openshift_node_bootstrap on:openshift_use_node_system_container|openshift_node_data_dir openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l oreg_auth_credentials_path
  M|..3.10.0-0.35.0|nodes|!on:containerized off:openshift_node_bootstrap on:openshift_use_node_system_container|openshift_data_dir openshift_docker_service_name
 tasks/config/configure-node-settings.yml|Configure Node settings
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_node_debug_level openshift_node_start_options ~openshift_node_debug_level ~openshift_node_start_options
  INM|..3.10.0-0.35.0|nodes|!set:openshift_node_debug_level off:openshift_node_bootstrap|debug_level ~debug_level
  UC|3.11.0-0.25.0..3.11.145|masters||openshift_node_debug_level openshift_node_start_options ~openshift_node_debug_level ~openshift_node_start_options
  UC|3.11.0-0.25.0..3.11.145|masters|!set:openshift_node_debug_level|debug_level ~debug_level
 tasks/configure-proxy-settings.yml|openshift_facts
  UC|3.11.0-0.25.0..3.11.145|masters||openshift_master_cluster_hostname
 tasks/configure-proxy-settings.yml|Configure Proxy Settings
  UC|3.11.0-0.25.0..3.11.145|masters||~openshift_cluster_network_cidr
  UC|3.11.0-0.25.0..3.11.145|masters|!set:openshift_cluster_network_cidr|~osm_cluster_network_cidr
 tasks/upgrade/restart.yml|Wait for master API to come back online
  UC|3.11.0-0.25.0..3.11.105|masters||openshift_master_api_port
 tasks/config.yml|file
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_config_base openshift_node_kubelet_args
  M|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_node_labels
 tasks/config.yml|Create the Node config
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_dns_ip openshift_image_config_latest openshift_node_cipher_suites openshift_node_image_config_latest openshift_node_iptables_sync_period openshift_node_local_quota_per_fsgroup openshift_node_min_tls_version openshift_node_proxy_mode openshift_node_sdn_network_plugin_name openshift_set_node_ip openshift_use_contiv openshift_use_kuryr openshift_use_nuage openshift_use_openshift_sdn oreg_url_node os_sdn_network_plugin_name
  INM|..3.10.0-0.35.0|nodes|!set:oreg_url_node off:openshift_node_bootstrap|oreg_url
  IM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_data_dir
  M|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_node_data_dir
 tasks/config.yml|Configure Node Environment Variables
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_node_env_vars ~openshift_node_env_vars
 tasks/aws.yml|Configure AWS Cloud Provider Settings
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_node_use_instance_profiles ~openshift_cloudprovider_aws_access_key ~openshift_cloudprovider_aws_secret_key
  INM|..3.10.0-0.35.0|nodes|!full:openshift_node_use_instance_profiles off:openshift_node_bootstrap openshift_cloudprovider_kind=aws|openshift_cloudprovider_aws_access_key
  INM|..3.10.0-0.35.0|nodes|!full:openshift_node_use_instance_profiles off:openshift_node_bootstrap openshift_cloudprovider_kind=aws set:openshift_cloudprovider_aws_access_key|openshift_cloudprovider_aws_secret_key
 tasks/storage_plugins/glusterfs.yml|Install GlusterFS storage plugin dependencies
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|osn_storage_plugin_deps
roles/kuryr|kuryr openshift_facts openshift_node|container_runtime openshift_control_plane openshift_storage_glusterfs
 tasks/upgrade.yaml|Delete OpenShift Kuryr pods prior to upgrade
  UC|3.11.381..|masters||openshift_use_kuryr
roles/openshift_node|openshift_facts openshift_node|container_runtime kuryr openshift_control_plane openshift_storage_glusterfs
 tasks/upgrade/stop_services.yml|stop docker to kill static pods
  UC|3.11.381..|masters||openshift_use_crio_only
roles/container_runtime|container_runtime openshift_facts openshift_node|kuryr openshift_control_plane openshift_storage_glusterfs
 tasks/update_registries.yml|Update registries.conf
  UC|3.11.146..|masters||openshift_docker_additional_registries openshift_docker_blocked_registries openshift_docker_insecure_registries
roles/openshift_node|openshift_facts openshift_node|container_runtime kuryr openshift_control_plane openshift_storage_glusterfs
 tasks/upgrade.yml|Ensure crictl.yaml runtime-endpoint is updated
  UC|3.11.146..|masters|on:openshift_use_crio|openshift_crio_var_sock
 tasks/upgrade/config_changes.yml|Update symlink to the node client CA for the docker registry
  UC|3.11.146..|masters||openshift_node_config_dir
 tasks/upgrade/config_changes.yml|Reset selinux context
  UC|3.11.146..|masters||openshift_data_dir openshift_node_data_dir
 tasks/systemd_units.yml|Install Node service file
  UC|3.11.146..|masters||openshift_docker_service_name
 tasks/dnsmasq/network-manager.yml|Add network manager configuration
  UC|3.11.146..|masters||~openshift_node_dnsmasq_disable_network_manager_dns
 tasks/dnsmasq.yml|Install dnsmasq configuration
  UC|3.11.146..|masters||openshift_node_dnsmasq_except_interfaces openshift_node_dnsmasq_neg_ttl openshift_node_dnsmasq_no_negcache
 tasks/dnsmasq.yml|Deploy additional dnsmasq.conf
  UC|3.11.146..|masters||openshift_node_dnsmasq_additional_config_file
 tasks/config/configure-node-settings.yml|Configure Node settings
  UC|3.11.146..|masters||openshift_node_debug_level openshift_node_start_options ~openshift_node_debug_level ~openshift_node_start_options
  UC|3.11.146..|masters|!set:openshift_node_debug_level|debug_level ~debug_level
 tasks/configure-proxy-settings.yml|openshift_facts
  UC|3.11.146..|masters||openshift_master_cluster_hostname
 tasks/configure-proxy-settings.yml|Configure Proxy Settings
  UC|3.11.146..|masters||~openshift_cluster_network_cidr
  UC|3.11.146..|masters|!set:openshift_cluster_network_cidr|~osm_cluster_network_cidr
 tasks/firewall.yml|Add iptables allow rules
  UC|3.11.146..|masters||~openshift_node_open_ports ~openshift_node_port_range ~openshift_router_stats_port_enable ~openshift_sdn_vxlan_port ~openshift_use_calico
 tasks/journald.yml|Update journald setup
  UC|3.11.146..|masters||~journald_vars_to_replace
roles/nickhammond.logrotate|openshift_clock openshift_cloud_provider openshift_facts openshift_node tuned|
 tasks/main.yml|nickhammond.logrotate | Setup logrotate.d scripts
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|logrotate_scripts
  NM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|~logrotate_scripts
playbooks/openshift-node/private||
 additional_config.yml|group_by
  INM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_use_flannel
 join.yml|group_by
  INM|3.10.136..3.10.183 3.11.103..|nodes||openshift_use_aci
  N|3.10.48..3.10.52 3.11.23..|nodes||openshift_use_calico
roles/etcd|etcd openshift_facts|
  N|..3.10.0-0.27.0|||=etcd_cert_config_dir =etcd_cert_prefix =etcd_cert_subdir
 tasks/certificates/fetch_client_certificates_from_ca.yml|Check status of external etcd certificatees
  INM|..3.10.0-0.35.0|nodes|on:openshift_use_kuryr|etcd_certificates_redeploy
  INM|..3.10.0-0.35.0|nodes|on:openshift_use_calico|etcd_certificates_redeploy
  INM|..3.10.0-0.35.0|nodes|on:openshift_use_contiv|etcd_certificates_redeploy
  INM|..3.10.0-0.35.0|nodes|on:openshift_use_flannel|etcd_certificates_redeploy
roles/flannel|flannel openshift_facts|
  N|..3.10.0-0.35.0|||=etcd_client_certs_missing
  NM|..3.10.0-0.35.0|||=etcd_urls
 tasks/main.yml|Set flannel etcd options
  INM|..3.10.0-0.35.0|nodes|on:openshift_use_flannel|etcd_hosts flannel_etcd_key ~etcd_hosts ~flannel_etcd_key
 tasks/main.yml|Set flannel options
  INM|..3.10.0-0.35.0|nodes|on:openshift_use_flannel|flannel_interface
  I|..3.10.0-0.31.0|nodes|on:openshift_use_flannel|etcd_peer_ca_file etcd_peer_cert_file etcd_peer_key_file
  NM|..3.10.0-0.35.0|nodes|on:openshift_use_flannel|etcd_peer_ca_file etcd_peer_cert_file etcd_peer_key_file
roles/nuage_node|nuage_common nuage_node|
 tasks/firewall.yml|Add iptables allow rules
  INM|..3.10.0-0.35.0|nodes|on:openshift_use_nuage|~nuage_openshift_monitor_rest_server_port
  INM|..3.10.0-0.35.0|nodes|!off:os_firewall_enabled !on:os_firewall_use_firewalld on:openshift_use_nuage|nuage_openshift_monitor_rest_server_port
 tasks/firewall.yml|Add firewalld allow rules
  INM|..3.10.0-0.35.0|nodes|!off:os_firewall_enabled on:openshift_use_nuage on:os_firewall_use_firewalld|nuage_openshift_monitor_rest_server_port
roles/contiv_facts|contiv contiv_facts|
 tasks/main.yml|Determine if CoreOS
  NM|..3.10.0-0.35.0|masters||openshift_use_contiv
roles/contiv|contiv contiv_facts|
 tasks/netmaster.yml|Netmaster | Copy environment file for netmaster
  INM|..3.10.0-0.35.0|masters|on:openshift_use_contiv|contiv_netmaster_interface contiv_netplugin_interface
roles/openshift_manage_node|openshift_manage_node|
 tasks/config.yml|Set node schedulability
  NM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_schedulable
 tasks/config.yml|Label nodes
  NM|..3.10.0-0.35.0|nodes|off:openshift_node_bootstrap|openshift_master_node_labels
 tasks/set_default_node_role.yml|Retrieve nodes that are marked with the infra selector or the legacy infra selector
  INM|..3.10.0-0.35.0|nodes&nodes.0|off:openshift_node_bootstrap|openshift_hosted_infra_selector
roles/nuage_common|nuage_common nuage_node openshift_facts|
 tasks/main.yml|Set the Nuage plugin openshift directory fact to handle Atomic host install
  INM|3.11.61..|nodes||openshift_use_nuage
roles/nuage_node|nuage_common nuage_node openshift_facts|
 tasks/firewall.yml|Add iptables allow rules
  INM|3.11.61..|nodes||~nuage_openshift_monitor_rest_server_port
  INM|3.11.61..|nodes|!off:os_firewall_enabled !on:os_firewall_use_firewalld on:openshift_use_nuage|nuage_openshift_monitor_rest_server_port
 tasks/firewall.yml|Add firewalld allow rules
  N|3.11.61..|nodes|!off:os_firewall_enabled on:openshift_use_nuage on:os_firewall_use_firewalld|nuage_openshift_monitor_rest_server_port
roles/nsx_node|nsx_node openshift_facts|
 tasks/main.yml|NSX | Download CNI rpm
  INM|3.11.73..|nodes||openshift_use_nsx
  INM|3.11.73..|nodes|on:openshift_use_nsx|nsx_cni_url
  INM|3.10.100..3.10.183 3.11.68..3.11.72|||openshift_use_nsx
  INM|3.10.100..3.10.183 3.11.68..3.11.72||on:openshift_use_nsx|nsx_cni_url
 tasks/main.yml|NSX | Download NSX rpms
  INM|3.11.73..|nodes||~nsx_ovs_url
  INM|3.11.73..|nodes|set:nsx_ovs_url|~nsx_kmod_ovs_url
  INM|3.11.73..|nodes|!nsx_node_type=BAREMETAL on:openshift_use_nsx|nsx_kmod_ovs_url nsx_ovs_url
  INM|3.11.73..|nodes|on:openshift_use_nsx|nsx_node_type
  INM|3.10.100..3.10.183 3.11.68..3.11.72|||~nsx_ovs_url
  INM|3.10.100..3.10.183 3.11.68..3.11.72||set:nsx_ovs_url|~nsx_kmod_ovs_url
  INM|3.10.100..3.10.183 3.11.68..3.11.72||!nsx_node_type=BAREMETAL on:openshift_use_nsx|nsx_kmod_ovs_url nsx_ovs_url
  INM|3.10.100..3.10.183 3.11.68..3.11.72||on:openshift_use_nsx|nsx_node_type
 tasks/main.yml|NSX | Add the Uplink Port to OVS
  INM|3.11.73..|nodes|!nsx_node_type=BAREMETAL on:openshift_use_nsx|nsx_ovs_uplink_port
  INM|3.10.100..3.10.183 3.11.68..3.11.72||!nsx_node_type=BAREMETAL on:openshift_use_nsx|nsx_ovs_uplink_port
 tasks/main.yml|NSX | Iptables allow nodePort
  NM|3.10.100..3.10.183 3.11.68..3.11.72||on:openshift_use_nsx|os_firewall_use_firewalld
roles/aci|aci|openshift_facts
 tasks/main.yml|Get aci policy tenant name
  INM|3.10.136..3.10.183 3.11.104..|nodes|on:openshift_use_aci|aci_deployment_yaml_file
playbooks/openshift-node/private||
 contrail_sanitize.yml|open udp port 53
  INM|3.11.120..3.11.217|nodes||openshift_use_contrail
 contrail_sanitize.yml|Waiting for pods to come up
  NM|3.11.120..3.11.217|firstMaster||openshift_use_contrail
 contrail_sanitize.yml|Restart dnsmasq
  INM|3.11.120..3.11.217|nodes|on:openshift_use_contrail|nested_mode_contrail
roles/contrail_master|contrail_master|contrail_common openshift_facts
 tasks/main.yaml|fail
  INM|3.11.218..|firstMaster||openshift_use_contrail
  INM|3.11.218..|firstMaster|!any:[new_nodes] on:openshift_use_contrail|openshift_use_crio_only
roles/contrail_common|contrail_common contrail_master|openshift_facts
 tasks/determine_contrail_masters.yaml|Set contrail_masters from infra nodes
  INM|3.11.218..|firstMaster|!any:[new_nodes] on:openshift_use_contrail set:openshift_node_group_name|contrail_node_group
  INM|3.11.120..3.11.217|nodes|!on:nested_mode_contrail on:openshift_use_contrail set:openshift_node_group_name|contrail_node_group
playbooks/openshift-node/private||
 contrail_sanitize.yml|Check Pods script to Master Node
  N|3.11.120..3.11.154-2|firstMaster|on:openshift_use_contrail|nested_mode_contrail
  M|3.11.120..3.11.217|firstMaster|on:openshift_use_contrail|nested_mode_contrail
roles/openshift_storage_glusterfs|openshift_facts openshift_storage_glusterfs|container_runtime kuryr openshift_control_plane openshift_node
  INM|3.11.154..3.11.154-2|||=openshift_node_restart_docker_required =openshift_node_restart_drain
 tasks/firewall.yml|Add iptables allow rules
  I|3.10.30..3.10.183 3.11.0-0.12.0..3.11.153-2|[glusterfs] [glusterfs_registry]||openshift_storage_glusterfs_is_native openshift_storage_glusterfs_registry_is_native
  I|3.10.30..3.10.183 3.11.0-0.12.0..3.11.153-2|[glusterfs_registry]|any:[glusterfs]|openshift_storage_glusterfs_is_native
  I|..3.11.153-2|[glusterfs]|any:[glusterfs_registry]|openshift_storage_glusterfs_is_native
  I|..3.11.153-2|[glusterfs_registry]|any:[glusterfs]|openshift_storage_glusterfs_registry_is_native
  I|3.10.30..3.10.183 3.11.0-0.12.0..3.11.153-2|[glusterfs]|any:[glusterfs_registry]|openshift_storage_glusterfs_registry_is_native
  I|..3.10.29 3.11.0-0.0.0..3.11.0-0.11.0|[glusterfs]||openshift_storage_glusterfs_is_native
  I|..3.10.29 3.11.0-0.0.0..3.11.0-0.11.0|[glusterfs_registry]||openshift_storage_glusterfs_is_native openshift_storage_glusterfs_registry_is_native
 tasks/kernel_modules.yml|Ensure device mapper modules loaded
  I|..3.10.29 3.11.0-0.0.0..3.11.0-0.11.0|nodes|any:[glusterfs]|openshift_storage_glusterfs_is_native openshift_storage_glusterfs_registry_is_native
  I|..3.10.29 3.11.0-0.0.0..3.11.0-0.11.0|nodes|any:[glusterfs_registry]|openshift_storage_glusterfs_is_native openshift_storage_glusterfs_registry_is_native
 tasks/glusterfs_config_facts.yml|set_fact
  INM|3.11.154..3.11.154-2|nodes||openshift_storage_glusterfs_is_native
  INM|3.11.154..3.11.154-2|nodes|!off:openshift_storage_glusterfs_is_native any:[glusterfs]|openshift_storage_glusterfs_block_deploy openshift_storage_glusterfs_block_host_vol_create openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_host_vol_size openshift_storage_glusterfs_block_image openshift_storage_glusterfs_block_storageclass openshift_storage_glusterfs_check_brick_size_health openshift_storage_glusterfs_health_timeout openshift_storage_glusterfs_heketi_admin_key openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_fstab openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_is_native openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_user_key openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_name openshift_storage_glusterfs_namespace openshift_storage_glusterfs_nodeselector openshift_storage_glusterfs_restart openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_deploy openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_storageclass openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  I|..3.11.153-2|firstMaster|any:[glusterfs]|openshift_storage_glusterfs_block_deploy openshift_storage_glusterfs_block_host_vol_create openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_host_vol_size openshift_storage_glusterfs_block_image openshift_storage_glusterfs_block_storageclass openshift_storage_glusterfs_heketi_admin_key openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_fstab openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_is_native openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_user_key openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_is_native openshift_storage_glusterfs_name openshift_storage_glusterfs_namespace openshift_storage_glusterfs_nodeselector openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_deploy openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_storageclass openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  NM|3.10.30..3.10.183 3.11.0-0.12.0..3.11.153-2|firstMaster|any:[glusterfs]&nodes|openshift_storage_glusterfs_block_deploy openshift_storage_glusterfs_block_host_vol_create openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_host_vol_size openshift_storage_glusterfs_block_image openshift_storage_glusterfs_block_storageclass openshift_storage_glusterfs_heketi_admin_key openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_fstab openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_is_native openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_user_key openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_is_native openshift_storage_glusterfs_name openshift_storage_glusterfs_namespace openshift_storage_glusterfs_nodeselector openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_deploy openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_storageclass openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  I|3.10.30..3.10.183 3.11.0-0.15.0..3.11.153-2|firstMaster|any:[glusterfs]|openshift_storage_glusterfs_health_timeout openshift_storage_glusterfs_restart
  I|3.11.136..3.11.153-2|firstMaster|any:[glusterfs]|openshift_storage_glusterfs_check_brick_size_health
  I|..3.10.0-0.56.0|firstMaster|any:[glusterfs]|openshift_storage_glusterfs_block_version openshift_storage_glusterfs_heketi_version openshift_storage_glusterfs_s3_version openshift_storage_glusterfs_version
  UC|3.11.0-0.25.0..|[glusterfs]&masters [glusterfs_registry]&masters||openshift_storage_glusterfs_is_native
  UC|3.11.0-0.25.0..|[glusterfs]&masters|!off:openshift_storage_glusterfs_is_native|openshift_storage_glusterfs_block_deploy openshift_storage_glusterfs_block_host_vol_create openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_host_vol_size openshift_storage_glusterfs_block_image openshift_storage_glusterfs_block_storageclass openshift_storage_glusterfs_health_timeout openshift_storage_glusterfs_heketi_admin_key openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_fstab openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_is_native openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_user_key openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_name openshift_storage_glusterfs_namespace openshift_storage_glusterfs_nodeselector openshift_storage_glusterfs_restart openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_deploy openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_storageclass openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  UC|3.11.0-0.25.0..|[glusterfs_registry]&masters|!off:openshift_storage_glusterfs_is_native any:[glusterfs]|openshift_storage_glusterfs_block_deploy openshift_storage_glusterfs_block_host_vol_create openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_host_vol_size openshift_storage_glusterfs_block_image openshift_storage_glusterfs_block_storageclass openshift_storage_glusterfs_health_timeout openshift_storage_glusterfs_heketi_admin_key openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_fstab openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_is_native openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_user_key openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_name openshift_storage_glusterfs_namespace openshift_storage_glusterfs_nodeselector openshift_storage_glusterfs_restart openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_deploy openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_storageclass openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  UC|3.11.171..|[glusterfs]&masters|!off:openshift_storage_glusterfs_is_native|openshift_storage_glusterfs_heketi_lvm_wrapper
  UC|3.11.171..|[glusterfs_registry]&masters|!off:openshift_storage_glusterfs_is_native any:[glusterfs]|openshift_storage_glusterfs_heketi_lvm_wrapper
  UC|3.11.136..|[glusterfs]&masters|!off:openshift_storage_glusterfs_is_native|openshift_storage_glusterfs_check_brick_size_health
  UC|3.11.136..|[glusterfs_registry]&masters|!off:openshift_storage_glusterfs_is_native any:[glusterfs]|openshift_storage_glusterfs_check_brick_size_health
  UC|3.11.166..3.11.170|[glusterfs]&masters|!off:openshift_storage_glusterfs_is_native|openshift_storage_glusterfs_heketi_lvmwrapper
  UC|3.11.166..3.11.170|[glusterfs_registry]&masters|!off:openshift_storage_glusterfs_is_native any:[glusterfs]|openshift_storage_glusterfs_heketi_lvmwrapper
 tasks/glusterfs_registry_facts.yml|set_fact
  INM|3.11.154..3.11.154-2|nodes||openshift_storage_glusterfs_registry_is_native
  INM|3.11.154..3.11.154-2|nodes|!off:openshift_storage_glusterfs_is_native any:[glusterfs_registry]|openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_image openshift_storage_glusterfs_check_brick_size_health openshift_storage_glusterfs_health_timeout openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_registry_block_deploy openshift_storage_glusterfs_registry_block_host_vol_create openshift_storage_glusterfs_registry_block_host_vol_max openshift_storage_glusterfs_registry_block_host_vol_size openshift_storage_glusterfs_registry_block_image openshift_storage_glusterfs_registry_block_storageclass openshift_storage_glusterfs_registry_check_brick_size_health openshift_storage_glusterfs_registry_health_timeout openshift_storage_glusterfs_registry_heketi_admin_key openshift_storage_glusterfs_registry_heketi_cli openshift_storage_glusterfs_registry_heketi_deploy_is_missing openshift_storage_glusterfs_registry_heketi_executor openshift_storage_glusterfs_registry_heketi_fstab openshift_storage_glusterfs_registry_heketi_image openshift_storage_glusterfs_registry_heketi_is_missing openshift_storage_glusterfs_registry_heketi_is_native openshift_storage_glusterfs_registry_heketi_port openshift_storage_glusterfs_registry_heketi_ssh_keyfile openshift_storage_glusterfs_registry_heketi_ssh_port openshift_storage_glusterfs_registry_heketi_ssh_sudo openshift_storage_glusterfs_registry_heketi_ssh_user openshift_storage_glusterfs_registry_heketi_topology_load openshift_storage_glusterfs_registry_heketi_url openshift_storage_glusterfs_registry_heketi_user_key openshift_storage_glusterfs_registry_heketi_wipe openshift_storage_glusterfs_registry_image openshift_storage_glusterfs_registry_name openshift_storage_glusterfs_registry_namespace openshift_storage_glusterfs_registry_nodeselector openshift_storage_glusterfs_registry_restart openshift_storage_glusterfs_registry_s3_account openshift_storage_glusterfs_registry_s3_deploy openshift_storage_glusterfs_registry_s3_image openshift_storage_glusterfs_registry_s3_meta_pvc openshift_storage_glusterfs_registry_s3_meta_pvc_size openshift_storage_glusterfs_registry_s3_password openshift_storage_glusterfs_registry_s3_pvc openshift_storage_glusterfs_registry_s3_pvc_size openshift_storage_glusterfs_registry_s3_user openshift_storage_glusterfs_registry_storageclass openshift_storage_glusterfs_registry_timeout openshift_storage_glusterfs_registry_use_default_selector openshift_storage_glusterfs_registry_wipe openshift_storage_glusterfs_restart openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  I|3.11.154..3.11.154-2|nodes|!off:openshift_storage_glusterfs_is_native !set:openshift_storage_glusterfs_registry_block_deploy any:[glusterfs_registry]|openshift_storage_glusterfs_block_deploy
  I|3.11.154..3.11.154-2|nodes|!off:openshift_storage_glusterfs_is_native !set:openshift_storage_glusterfs_registry_s3_deploy any:[glusterfs_registry]|openshift_storage_glusterfs_s3_deploy
  I|3.11.154..3.11.154-2|nodes|!off:openshift_storage_glusterfs_is_native !set:openshift_storage_glusterfs_registry_namespace any:[glusterfs_registry]|openshift_hosted_registry_namespace openshift_storage_glusterfs_namespace
  I|3.11.154..3.11.154-2|nodes|!off:openshift_storage_glusterfs_is_native !set:openshift_storage_glusterfs_namespace !set:openshift_storage_glusterfs_registry_namespace any:[glusterfs_registry]|openshift_storage_glusterfs_heketi_is_native
  I|3.11.154..3.11.154-2|nodes|!off:openshift_storage_glusterfs_is_native !set:openshift_storage_glusterfs_registry_block_host_vol_size any:[glusterfs_registry]|openshift_storage_glusterfs_block_host_vol_size
  I|3.11.154..3.11.154-2|nodes|!off:openshift_storage_glusterfs_is_native !set:openshift_storage_glusterfs_registry_block_host_vol_create any:[glusterfs_registry]|openshift_storage_glusterfs_block_host_vol_create
  I|..3.11.153-2|firstMaster|any:[glusterfs]|openshift_hosted_registry_storage_glusterfs_swap openshift_hosted_registry_storage_kind
  I|..3.11.153-2|firstMaster|any:[glusterfs_registry]|openshift_hosted_registry_storage_glusterfs_swap openshift_hosted_registry_storage_kind openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_image openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_registry_block_deploy openshift_storage_glusterfs_registry_block_host_vol_create openshift_storage_glusterfs_registry_block_host_vol_max openshift_storage_glusterfs_registry_block_host_vol_size openshift_storage_glusterfs_registry_block_image openshift_storage_glusterfs_registry_block_storageclass openshift_storage_glusterfs_registry_heketi_admin_key openshift_storage_glusterfs_registry_heketi_cli openshift_storage_glusterfs_registry_heketi_deploy_is_missing openshift_storage_glusterfs_registry_heketi_executor openshift_storage_glusterfs_registry_heketi_fstab openshift_storage_glusterfs_registry_heketi_image openshift_storage_glusterfs_registry_heketi_is_missing openshift_storage_glusterfs_registry_heketi_is_native openshift_storage_glusterfs_registry_heketi_port openshift_storage_glusterfs_registry_heketi_ssh_keyfile openshift_storage_glusterfs_registry_heketi_ssh_port openshift_storage_glusterfs_registry_heketi_ssh_sudo openshift_storage_glusterfs_registry_heketi_ssh_user openshift_storage_glusterfs_registry_heketi_topology_load openshift_storage_glusterfs_registry_heketi_url openshift_storage_glusterfs_registry_heketi_user_key openshift_storage_glusterfs_registry_heketi_wipe openshift_storage_glusterfs_registry_image openshift_storage_glusterfs_registry_is_native openshift_storage_glusterfs_registry_name openshift_storage_glusterfs_registry_namespace openshift_storage_glusterfs_registry_nodeselector openshift_storage_glusterfs_registry_s3_account openshift_storage_glusterfs_registry_s3_deploy openshift_storage_glusterfs_registry_s3_image openshift_storage_glusterfs_registry_s3_meta_pvc openshift_storage_glusterfs_registry_s3_meta_pvc_size openshift_storage_glusterfs_registry_s3_password openshift_storage_glusterfs_registry_s3_pvc openshift_storage_glusterfs_registry_s3_pvc_size openshift_storage_glusterfs_registry_s3_user openshift_storage_glusterfs_registry_storageclass openshift_storage_glusterfs_registry_timeout openshift_storage_glusterfs_registry_use_default_selector openshift_storage_glusterfs_registry_wipe openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  NM|3.10.30..3.10.183 3.11.0-0.12.0..3.11.153-2|firstMaster|any:[glusterfs_registry]&nodes|openshift_hosted_registry_storage_glusterfs_swap openshift_hosted_registry_storage_kind openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_image openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_registry_block_deploy openshift_storage_glusterfs_registry_block_host_vol_create openshift_storage_glusterfs_registry_block_host_vol_max openshift_storage_glusterfs_registry_block_host_vol_size openshift_storage_glusterfs_registry_block_image openshift_storage_glusterfs_registry_block_storageclass openshift_storage_glusterfs_registry_heketi_admin_key openshift_storage_glusterfs_registry_heketi_cli openshift_storage_glusterfs_registry_heketi_deploy_is_missing openshift_storage_glusterfs_registry_heketi_executor openshift_storage_glusterfs_registry_heketi_fstab openshift_storage_glusterfs_registry_heketi_image openshift_storage_glusterfs_registry_heketi_is_missing openshift_storage_glusterfs_registry_heketi_is_native openshift_storage_glusterfs_registry_heketi_port openshift_storage_glusterfs_registry_heketi_ssh_keyfile openshift_storage_glusterfs_registry_heketi_ssh_port openshift_storage_glusterfs_registry_heketi_ssh_sudo openshift_storage_glusterfs_registry_heketi_ssh_user openshift_storage_glusterfs_registry_heketi_topology_load openshift_storage_glusterfs_registry_heketi_url openshift_storage_glusterfs_registry_heketi_user_key openshift_storage_glusterfs_registry_heketi_wipe openshift_storage_glusterfs_registry_image openshift_storage_glusterfs_registry_is_native openshift_storage_glusterfs_registry_name openshift_storage_glusterfs_registry_namespace openshift_storage_glusterfs_registry_nodeselector openshift_storage_glusterfs_registry_s3_account openshift_storage_glusterfs_registry_s3_deploy openshift_storage_glusterfs_registry_s3_image openshift_storage_glusterfs_registry_s3_meta_pvc openshift_storage_glusterfs_registry_s3_meta_pvc_size openshift_storage_glusterfs_registry_s3_password openshift_storage_glusterfs_registry_s3_pvc openshift_storage_glusterfs_registry_s3_pvc_size openshift_storage_glusterfs_registry_s3_user openshift_storage_glusterfs_registry_storageclass openshift_storage_glusterfs_registry_timeout openshift_storage_glusterfs_registry_use_default_selector openshift_storage_glusterfs_registry_wipe openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  I|..3.11.153-2|firstMaster|any:[glusterfs] openshift_hosted_registry_storage_kind=glusterfs|openshift_storage_glusterfs_registry_block_deploy openshift_storage_glusterfs_registry_block_host_vol_create openshift_storage_glusterfs_registry_block_host_vol_max openshift_storage_glusterfs_registry_block_host_vol_size openshift_storage_glusterfs_registry_block_image openshift_storage_glusterfs_registry_block_storageclass openshift_storage_glusterfs_registry_heketi_admin_key openshift_storage_glusterfs_registry_heketi_cli openshift_storage_glusterfs_registry_heketi_deploy_is_missing openshift_storage_glusterfs_registry_heketi_executor openshift_storage_glusterfs_registry_heketi_fstab openshift_storage_glusterfs_registry_heketi_image openshift_storage_glusterfs_registry_heketi_is_missing openshift_storage_glusterfs_registry_heketi_is_native openshift_storage_glusterfs_registry_heketi_port openshift_storage_glusterfs_registry_heketi_ssh_keyfile openshift_storage_glusterfs_registry_heketi_ssh_port openshift_storage_glusterfs_registry_heketi_ssh_sudo openshift_storage_glusterfs_registry_heketi_ssh_user openshift_storage_glusterfs_registry_heketi_topology_load openshift_storage_glusterfs_registry_heketi_url openshift_storage_glusterfs_registry_heketi_user_key openshift_storage_glusterfs_registry_heketi_wipe openshift_storage_glusterfs_registry_image openshift_storage_glusterfs_registry_is_native openshift_storage_glusterfs_registry_name openshift_storage_glusterfs_registry_namespace openshift_storage_glusterfs_registry_nodeselector openshift_storage_glusterfs_registry_s3_account openshift_storage_glusterfs_registry_s3_deploy openshift_storage_glusterfs_registry_s3_image openshift_storage_glusterfs_registry_s3_meta_pvc openshift_storage_glusterfs_registry_s3_meta_pvc_size openshift_storage_glusterfs_registry_s3_password openshift_storage_glusterfs_registry_s3_pvc openshift_storage_glusterfs_registry_s3_pvc_size openshift_storage_glusterfs_registry_s3_user openshift_storage_glusterfs_registry_storageclass openshift_storage_glusterfs_registry_timeout openshift_storage_glusterfs_registry_use_default_selector openshift_storage_glusterfs_registry_wipe
  I|..3.11.153-2|firstMaster|any:[glusterfs] full:openshift_hosted_registry_storage_glusterfs_swap|openshift_storage_glusterfs_registry_block_deploy openshift_storage_glusterfs_registry_block_host_vol_create openshift_storage_glusterfs_registry_block_host_vol_max openshift_storage_glusterfs_registry_block_host_vol_size openshift_storage_glusterfs_registry_block_image openshift_storage_glusterfs_registry_block_storageclass openshift_storage_glusterfs_registry_heketi_admin_key openshift_storage_glusterfs_registry_heketi_cli openshift_storage_glusterfs_registry_heketi_deploy_is_missing openshift_storage_glusterfs_registry_heketi_executor openshift_storage_glusterfs_registry_heketi_fstab openshift_storage_glusterfs_registry_heketi_image openshift_storage_glusterfs_registry_heketi_is_missing openshift_storage_glusterfs_registry_heketi_is_native openshift_storage_glusterfs_registry_heketi_port openshift_storage_glusterfs_registry_heketi_ssh_keyfile openshift_storage_glusterfs_registry_heketi_ssh_port openshift_storage_glusterfs_registry_heketi_ssh_sudo openshift_storage_glusterfs_registry_heketi_ssh_user openshift_storage_glusterfs_registry_heketi_topology_load openshift_storage_glusterfs_registry_heketi_url openshift_storage_glusterfs_registry_heketi_user_key openshift_storage_glusterfs_registry_heketi_wipe openshift_storage_glusterfs_registry_image openshift_storage_glusterfs_registry_is_native openshift_storage_glusterfs_registry_name openshift_storage_glusterfs_registry_namespace openshift_storage_glusterfs_registry_nodeselector openshift_storage_glusterfs_registry_s3_account openshift_storage_glusterfs_registry_s3_deploy openshift_storage_glusterfs_registry_s3_image openshift_storage_glusterfs_registry_s3_meta_pvc openshift_storage_glusterfs_registry_s3_meta_pvc_size openshift_storage_glusterfs_registry_s3_password openshift_storage_glusterfs_registry_s3_pvc openshift_storage_glusterfs_registry_s3_pvc_size openshift_storage_glusterfs_registry_s3_user openshift_storage_glusterfs_registry_storageclass openshift_storage_glusterfs_registry_timeout openshift_storage_glusterfs_registry_use_default_selector openshift_storage_glusterfs_registry_wipe
  I|..3.11.153-2|firstMaster|!set:openshift_storage_glusterfs_registry_block_deploy any:[glusterfs_registry]|openshift_storage_glusterfs_block_deploy
  I|3.10.30..3.10.183 3.11.0-0.15.0..3.11.153-2|firstMaster|any:[glusterfs_registry]|openshift_storage_glusterfs_health_timeout openshift_storage_glusterfs_registry_health_timeout openshift_storage_glusterfs_registry_restart openshift_storage_glusterfs_restart
  I|3.10.30..3.10.183 3.11.0-0.15.0..3.11.153-2|firstMaster|any:[glusterfs] openshift_hosted_registry_storage_kind=glusterfs|openshift_storage_glusterfs_registry_health_timeout openshift_storage_glusterfs_registry_restart
  I|3.10.30..3.10.183 3.11.0-0.15.0..3.11.153-2|firstMaster|any:[glusterfs] full:openshift_hosted_registry_storage_glusterfs_swap|openshift_storage_glusterfs_registry_health_timeout openshift_storage_glusterfs_registry_restart
  I|..3.11.153-2|firstMaster|!set:openshift_storage_glusterfs_registry_s3_deploy any:[glusterfs_registry]|openshift_storage_glusterfs_s3_deploy
  I|..3.11.153-2|firstMaster|!set:openshift_storage_glusterfs_registry_namespace any:[glusterfs_registry]|openshift_hosted_registry_namespace openshift_storage_glusterfs_namespace
  I|3.10.30..3.10.183 3.11.0-0.12.0..3.11.153-2|firstMaster|any:[glusterfs_registry]|openshift_storage_glusterfs_is_native
  I|..3.11.153-2|firstMaster|!set:openshift_storage_glusterfs_namespace !set:openshift_storage_glusterfs_registry_namespace any:[glusterfs_registry]|openshift_storage_glusterfs_heketi_is_native
  I|..3.11.153-2|firstMaster|!set:openshift_storage_glusterfs_registry_namespace any:[glusterfs] openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_namespace
  I|..3.11.153-2|firstMaster|!set:openshift_storage_glusterfs_registry_namespace any:[glusterfs] full:openshift_hosted_registry_storage_glusterfs_swap|openshift_hosted_registry_namespace
  I|..3.11.153-2|firstMaster|!set:openshift_storage_glusterfs_registry_block_host_vol_size any:[glusterfs_registry]|openshift_storage_glusterfs_block_host_vol_size
  I|..3.11.153-2|firstMaster|!set:openshift_storage_glusterfs_registry_block_host_vol_create any:[glusterfs_registry]|openshift_storage_glusterfs_block_host_vol_create
  I|3.11.136..3.11.153-2|firstMaster|any:[glusterfs_registry]|openshift_storage_glusterfs_check_brick_size_health openshift_storage_glusterfs_registry_check_brick_size_health
  I|3.11.136..3.11.153-2|firstMaster|any:[glusterfs] openshift_hosted_registry_storage_kind=glusterfs|openshift_storage_glusterfs_registry_check_brick_size_health
  I|3.11.136..3.11.153-2|firstMaster|any:[glusterfs] full:openshift_hosted_registry_storage_glusterfs_swap|openshift_storage_glusterfs_registry_check_brick_size_health
  I|..3.10.0-0.56.0|firstMaster|any:[glusterfs_registry]|openshift_storage_glusterfs_block_version openshift_storage_glusterfs_heketi_version openshift_storage_glusterfs_registry_block_version openshift_storage_glusterfs_registry_heketi_version openshift_storage_glusterfs_registry_s3_version openshift_storage_glusterfs_registry_version openshift_storage_glusterfs_s3_version openshift_storage_glusterfs_version
  I|..3.10.0-0.56.0|firstMaster|any:[glusterfs] openshift_hosted_registry_storage_kind=glusterfs|openshift_storage_glusterfs_registry_block_version openshift_storage_glusterfs_registry_heketi_version openshift_storage_glusterfs_registry_s3_version openshift_storage_glusterfs_registry_version
  I|..3.10.0-0.56.0|firstMaster|any:[glusterfs] full:openshift_hosted_registry_storage_glusterfs_swap|openshift_storage_glusterfs_registry_block_version openshift_storage_glusterfs_registry_heketi_version openshift_storage_glusterfs_registry_s3_version openshift_storage_glusterfs_registry_version
  UC|3.11.0-0.25.0..|[glusterfs]&masters [glusterfs_registry]&masters||openshift_storage_glusterfs_registry_is_native
  UC|3.11.0-0.25.0..|[glusterfs_registry]&masters|!off:openshift_storage_glusterfs_is_native|openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_image openshift_storage_glusterfs_health_timeout openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_registry_block_deploy openshift_storage_glusterfs_registry_block_host_vol_create openshift_storage_glusterfs_registry_block_host_vol_max openshift_storage_glusterfs_registry_block_host_vol_size openshift_storage_glusterfs_registry_block_image openshift_storage_glusterfs_registry_block_storageclass openshift_storage_glusterfs_registry_health_timeout openshift_storage_glusterfs_registry_heketi_admin_key openshift_storage_glusterfs_registry_heketi_cli openshift_storage_glusterfs_registry_heketi_deploy_is_missing openshift_storage_glusterfs_registry_heketi_executor openshift_storage_glusterfs_registry_heketi_fstab openshift_storage_glusterfs_registry_heketi_image openshift_storage_glusterfs_registry_heketi_is_missing openshift_storage_glusterfs_registry_heketi_is_native openshift_storage_glusterfs_registry_heketi_port openshift_storage_glusterfs_registry_heketi_ssh_keyfile openshift_storage_glusterfs_registry_heketi_ssh_port openshift_storage_glusterfs_registry_heketi_ssh_sudo openshift_storage_glusterfs_registry_heketi_ssh_user openshift_storage_glusterfs_registry_heketi_topology_load openshift_storage_glusterfs_registry_heketi_url openshift_storage_glusterfs_registry_heketi_user_key openshift_storage_glusterfs_registry_heketi_wipe openshift_storage_glusterfs_registry_image openshift_storage_glusterfs_registry_name openshift_storage_glusterfs_registry_namespace openshift_storage_glusterfs_registry_nodeselector openshift_storage_glusterfs_registry_restart openshift_storage_glusterfs_registry_s3_account openshift_storage_glusterfs_registry_s3_deploy openshift_storage_glusterfs_registry_s3_image openshift_storage_glusterfs_registry_s3_meta_pvc openshift_storage_glusterfs_registry_s3_meta_pvc_size openshift_storage_glusterfs_registry_s3_password openshift_storage_glusterfs_registry_s3_pvc openshift_storage_glusterfs_registry_s3_pvc_size openshift_storage_glusterfs_registry_s3_user openshift_storage_glusterfs_registry_storageclass openshift_storage_glusterfs_registry_timeout openshift_storage_glusterfs_registry_use_default_selector openshift_storage_glusterfs_registry_wipe openshift_storage_glusterfs_restart openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  UC|3.11.0-0.25.0..|[glusterfs]&masters|!off:openshift_storage_glusterfs_is_native any:[glusterfs_registry]|openshift_storage_glusterfs_registry_block_deploy openshift_storage_glusterfs_registry_block_host_vol_create openshift_storage_glusterfs_registry_block_host_vol_max openshift_storage_glusterfs_registry_block_host_vol_size openshift_storage_glusterfs_registry_block_image openshift_storage_glusterfs_registry_block_storageclass openshift_storage_glusterfs_registry_health_timeout openshift_storage_glusterfs_registry_heketi_admin_key openshift_storage_glusterfs_registry_heketi_cli openshift_storage_glusterfs_registry_heketi_deploy_is_missing openshift_storage_glusterfs_registry_heketi_executor openshift_storage_glusterfs_registry_heketi_fstab openshift_storage_glusterfs_registry_heketi_image openshift_storage_glusterfs_registry_heketi_is_missing openshift_storage_glusterfs_registry_heketi_is_native openshift_storage_glusterfs_registry_heketi_port openshift_storage_glusterfs_registry_heketi_ssh_keyfile openshift_storage_glusterfs_registry_heketi_ssh_port openshift_storage_glusterfs_registry_heketi_ssh_sudo openshift_storage_glusterfs_registry_heketi_ssh_user openshift_storage_glusterfs_registry_heketi_topology_load openshift_storage_glusterfs_registry_heketi_url openshift_storage_glusterfs_registry_heketi_user_key openshift_storage_glusterfs_registry_heketi_wipe openshift_storage_glusterfs_registry_image openshift_storage_glusterfs_registry_name openshift_storage_glusterfs_registry_namespace openshift_storage_glusterfs_registry_nodeselector openshift_storage_glusterfs_registry_restart openshift_storage_glusterfs_registry_s3_account openshift_storage_glusterfs_registry_s3_deploy openshift_storage_glusterfs_registry_s3_image openshift_storage_glusterfs_registry_s3_meta_pvc openshift_storage_glusterfs_registry_s3_meta_pvc_size openshift_storage_glusterfs_registry_s3_password openshift_storage_glusterfs_registry_s3_pvc openshift_storage_glusterfs_registry_s3_pvc_size openshift_storage_glusterfs_registry_s3_user openshift_storage_glusterfs_registry_storageclass openshift_storage_glusterfs_registry_timeout openshift_storage_glusterfs_registry_use_default_selector openshift_storage_glusterfs_registry_wipe
  UC|3.11.171..|[glusterfs_registry]&masters|!off:openshift_storage_glusterfs_is_native|openshift_storage_glusterfs_registry_heketi_lvm_wrapper
  UC|3.11.171..|[glusterfs]&masters|!off:openshift_storage_glusterfs_is_native any:[glusterfs_registry]|openshift_storage_glusterfs_registry_heketi_lvm_wrapper
  UC|3.11.136..|[glusterfs_registry]&masters|!off:openshift_storage_glusterfs_is_native|openshift_storage_glusterfs_check_brick_size_health openshift_storage_glusterfs_registry_check_brick_size_health
  UC|3.11.136..|[glusterfs]&masters|!off:openshift_storage_glusterfs_is_native any:[glusterfs_registry]|openshift_storage_glusterfs_registry_check_brick_size_health
  UC|3.11.166..3.11.170|[glusterfs_registry]&masters|!off:openshift_storage_glusterfs_is_native|openshift_storage_glusterfs_registry_heketi_lvmwrapper
  UC|3.11.166..3.11.170|[glusterfs]&masters|!off:openshift_storage_glusterfs_is_native any:[glusterfs_registry]|openshift_storage_glusterfs_registry_heketi_lvmwrapper
roles/openshift_web_console|openshift_facts openshift_web_console|
  UC|3.10.134..3.10.152|||=openshift_tuned_guest_profile
 tasks/main.yml|include_tasks
  UC|..|firstMaster|!set:openshift_deployment_subtype !set:osm_disabled_features|openshift_web_console_install
  UC|..|firstMaster|!openshift_deployment_subtype=registry !set:osm_disabled_features|openshift_web_console_install
 tasks/install.yml|set_fact
  UC|3.11.0-0.26.0..|firstMaster|!off:openshift_web_console_install !set:openshift_deployment_subtype !set:osm_disabled_features|openshift_console_install openshift_web_console_enable_context_selector
  UC|3.11.0-0.26.0..|firstMaster|!off:openshift_web_console_install !openshift_deployment_subtype=registry !set:osm_disabled_features|openshift_console_install openshift_web_console_enable_context_selector
  UC|3.11.0-0.26.0..|firstMaster|!off:openshift_console_install !off:openshift_web_console_install !set:openshift_deployment_subtype !set:osm_disabled_features|openshift_console_base_path openshift_console_hostname
  UC|3.11.0-0.26.0..|firstMaster|!off:openshift_console_install !off:openshift_web_console_install !openshift_deployment_subtype=registry !set:osm_disabled_features|openshift_console_base_path openshift_console_hostname
  UC|3.11.155..|firstMaster|!off:openshift_console_install !off:openshift_web_console_install !set:openshift_deployment_subtype !set:osm_disabled_features|openshift_master_default_subdomain
  UC|3.11.155..|firstMaster|!off:openshift_console_install !off:openshift_web_console_install !openshift_deployment_subtype=registry !set:osm_disabled_features|openshift_master_default_subdomain
roles/openshift_console|openshift_console openshift_facts|
 tasks/main.yml|include_tasks
  UC|3.11.0-0.5.0..3.11.0-0.25.0|firstMaster||openshift_console_install
 tasks/install.yml|set_fact
  UC|3.11.0-0.12.0..|firstMaster|!off:openshift_console_install|openshift_console_ca openshift_console_cert openshift_console_key
 tasks/install.yml|Apply the console template file
  UC|3.11.0-0.5.0..3.11.154-2|firstMaster|!off:openshift_console_install !set:openshift_console_hostname|openshift_master_default_subdomain
  UC|3.11.0-0.5.0..3.11.0-0.11.0 3.11.0-0.14.0..3.11.153-2|firstMaster|!off:openshift_console_install !set:openshift_console_hostname !set:openshift_master_default_subdomain|osm_default_subdomain
  UC|3.11.0-0.5.0..3.11.0-0.25.0|firstMaster|!off:openshift_console_install|openshift_console_hostname
roles/contrail_master|contrail_master|contrail_common openshift_facts
 tasks/main.yaml|Create contrail controller components and Daemonsets
  INM|3.11.218..|firstMaster|!any:[new_nodes] on:openshift_use_contrail|nested_mode_contrail
playbooks/openshift-node/private||
 contrail_sanitize.yml|Check Pods script to Master Node
  N|3.11.155..3.11.217|firstMaster|on:openshift_use_contrail|nested_mode_contrail
 contrail_sanitize.yml|Run wait_for_pod.sh in oo_first_master
  N|3.11.218..|firstMaster||openshift_use_contrail
 contrail_sanitize.yml|Restart dnsmasq
  INM|3.11.218..|nodes||openshift_use_contrail
  INM|3.11.218..|nodes|on:openshift_use_contrail|nested_mode_contrail
playbooks/openshift-node/private|openshift_facts|openshift_node
  M|3.11.318..3.11.346|||=openshift_node_restart_docker_required =openshift_node_restart_drain
 restart.yml|Check Gluster Health Before Restart
  M|3.11.318..3.11.346|nodes||openshift_storage_glusterfs_namespace
 restart.yml|Drain Node for Kubelet restart
  M|3.11.154..3.11.154-2 3.11.318..3.11.346|nodes||openshift_upgrade_nodes_drain_timeout
 restart.yml|Restart docker
  M|3.11.154..3.11.154-2 3.11.318..3.11.346|nodes||openshift_use_crio_only
roles/openshift_loadbalancer|openshift_facts openshift_loadbalancer tuned|
  M|3.10.0-0.36.0..3.10.0-0.39.0|||=openshift_loadbalancer_backends =openshift_loadbalancer_frontends
 tasks/firewall.yml|Add iptables allow rules
  M|3.10.0-0.36.0..|lb||os_firewall_enabled os_firewall_use_firewalld ~nuage_mon_rest_server_port ~openshift_master_api_port ~openshift_use_nuage
  M|3.10.0-0.36.0..|lb|!off:os_firewall_enabled !on:os_firewall_use_firewalld|nuage_mon_rest_server_port openshift_master_api_port openshift_use_nuage
 tasks/firewall.yml|Add firewalld allow rules
  M|3.10.0-0.36.0..|lb|!off:os_firewall_enabled on:os_firewall_use_firewalld|nuage_mon_rest_server_port
 tasks/main.yml|Pull haproxy image
  M|3.10.0-0.36.0..3.10.0-0.39.0|lb|on:containerized|openshift_router_image
 tasks/main.yml|Create the systemd unit files
  M|3.10.0-0.36.0..3.10.0-0.39.0|lb|on:containerized|nuage_mon_rest_server_port openshift_docker_service_name openshift_docker_use_system_container openshift_loadbalancer_additional_frontends openshift_loadbalancer_limit_nofile
 tasks/main.yml|Configure the nofile limits for haproxy
  M|3.10.0-0.40.0..|lb||openshift_loadbalancer_limit_nofile
  M|3.10.0-0.36.0..3.10.0-0.39.0|lb|!on:containerized|openshift_loadbalancer_limit_nofile
 tasks/main.yml|Configure haproxy
  M|3.10.0-0.36.0..|lb||openshift_loadbalancer_default_maxconn openshift_loadbalancer_global_maxconn
  M|3.10.0-0.40.0..|lb||openshift_loadbalancer_backends openshift_loadbalancer_frontends
  M|3.10.0-0.40.0..3.11.0-0.11.0 3.11.0-0.14.0..|lb|!set:openshift_loadbalancer_backends|openshift_loadbalancer_additional_backends
  M|3.11.61..|lb|!set:openshift_loadbalancer_backends|nuage_openshift_monitor_rest_server_port
  M|3.11.61..|lb|!set:openshift_loadbalancer_frontends|nuage_openshift_monitor_rest_server_port
  M|3.10.0-0.40.0..3.11.0-0.11.0 3.11.0-0.14.0..|lb|!set:openshift_loadbalancer_frontends|openshift_loadbalancer_additional_frontends
  M|3.10.0-0.40.0..3.11.0-0.11.0 3.11.0-0.14.0..3.11.60|lb|!set:openshift_loadbalancer_backends|nuage_mon_rest_server_port
  M|3.10.0-0.36.0..3.10.0-0.39.0|lb||openshift_loadbalancer_additional_backends openshift_loadbalancer_additional_frontends
playbooks/openshift-node/private|openshift_facts|openshift_node
  N|3.11.318..3.11.346|||=openshift_node_restart_docker_required =openshift_node_restart_drain
 restart.yml|Check Gluster Health Before Restart
  N|3.11.318..3.11.346|nodes||openshift_storage_glusterfs_namespace
 restart.yml|Drain Node for Kubelet restart
  N|3.11.154..3.11.154-2 3.11.318..3.11.346|nodes||openshift_upgrade_nodes_drain_timeout
 restart.yml|Restart docker
  N|3.11.154..3.11.154-2 3.11.318..3.11.346|nodes||openshift_use_crio_only
 restart.yml|Wait for master API to come back online
  N|3.11.154..3.11.154-2 3.11.318..3.11.346|masters&nodes||openshift_master_api_port
roles/openshift_sanitize_inventory|openshift_facts openshift_sanitize_inventory|
 tasks/main.yml|include_tasks
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
 tasks/unsupported.yml|Ensure that openshift_use_dnsmasq is true
  NM|3.10.30..3.10.183 3.11.0-0.12.0..3.11.0-0.19.0|[glusterfs] [glusterfs_registry]|!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
 tasks/unsupported.yml|Ensure that openshift_node_dnsmasq_install_network_manager_hook is true
  NM|3.10.30..3.10.183 3.11.0-0.12.0..3.11.0-0.19.0|[glusterfs] [glusterfs_registry]|!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
 tasks/unsupported.yml|Ensure that dynamic provisioning is set if using dynamic storage
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]|!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
 tasks/unsupported.yml|Ensure the hosted registry's GlusterFS storage is configured correctly
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]|!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]|!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
 tasks/unsupported.yml|Check for deprecated prometheus/grafana install
  NM|3.11.24..|[glusterfs] [glusterfs_registry]|!on:openshift_enable_unsupported_configurations|openshift_hosted_grafana_deploy openshift_hosted_prometheus_deploy
 tasks/main.yml|Ensure clusterid is set along with the cloudprovider
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]||openshift_clusterid
 tasks/main.yml|Ensure ansible_service_broker_remove and ansible_service_broker_install are mutually exclusive
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]||ansible_service_broker_remove
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]|on:ansible_service_broker_remove|ansible_service_broker_install
 tasks/main.yml|Ensure template_service_broker_remove and template_service_broker_install are mutually exclusive
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]||template_service_broker_remove
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]|on:template_service_broker_remove|template_service_broker_install
 tasks/main.yml|Ensure that all requires vsphere configuration variables are set
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
 tasks/main.yml|ensure provider configuration variables are defined
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_client_id openshift_cloudprovider_azure_client_secret openshift_cloudprovider_azure_location openshift_cloudprovider_azure_resource_group openshift_cloudprovider_azure_subscription_id openshift_cloudprovider_azure_tenant_id
  NM|3.10.30..3.10.41 3.11.0-0.15.0..3.11.0-0.24.0|[glusterfs] [glusterfs_registry]|openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_availability_set_name openshift_cloudprovider_azure_cloud openshift_cloudprovider_azure_security_group_name openshift_cloudprovider_azure_vnet_name
 tasks/main.yml|Ensure removed web console extension variables are not set
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
 tasks/main.yml|Ensure that web console port matches API server port
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]||openshift_master_console_port
  N|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]|set:openshift_master_console_port|openshift_master_api_port
  M|3.11.0-0.22.0..3.11.317|[glusterfs] [glusterfs_registry]|set:openshift_master_console_port|openshift_master_api_port
 tasks/main.yml|Ensure openshift_master_cluster_hostname is set when deploying multiple masters
  N|3.11.155..|[glusterfs] [glusterfs_registry]|many:masters|openshift_master_cluster_hostname
  M|3.11.318..3.11.420|[glusterfs] [glusterfs_registry]|many:masters|openshift_master_cluster_hostname
 tasks/__deprecations_logging.yml|set_fact
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]||openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
 tasks/main.yml|Standardize on latest variable names
  N|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs]&!etcd&!lb&!masters&!nodes [glusterfs_registry]&!etcd&!lb&!masters&!nodes||deployment_subtype openshift_deployment_subtype
  M|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs]&!etcd&!everyMaster&!lb&!nodes [glusterfs_registry]&!etcd&!everyMaster&!lb&!nodes||deployment_subtype openshift_deployment_subtype
 tasks/main.yml|Normalize openshift_release
  N|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs]&!etcd&!lb&!masters&!nodes [glusterfs_registry]&!etcd&!lb&!masters&!nodes||openshift_release
  M|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs]&!etcd&!everyMaster&!lb&!nodes [glusterfs_registry]&!etcd&!everyMaster&!lb&!nodes||openshift_release
playbooks/init|openshift_facts|openshift_sanitize_inventory
 basic_facts.yml|set openshift_deployment_type if unset
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]||openshift_deployment_type
 basic_facts.yml|initialize_facts set fact openshift_is_bootstrapped
  N|3.10.30..3.10.183 3.11.0-0.12.0..3.11.0-0.24.0|[glusterfs]&!etcd&!lb&!masters&!nodes [glusterfs_registry]&!etcd&!lb&!masters&!nodes||openshift_is_bootstrapped
  M|3.10.30..3.10.183 3.11.0-0.12.0..3.11.0-0.24.0|[glusterfs]&!etcd&!everyMaster&!lb&!nodes [glusterfs_registry]&!etcd&!everyMaster&!lb&!nodes||openshift_is_bootstrapped
 basic_facts.yml|initialize_facts set fact openshift_is_atomic and openshift_is_containerized
  NM|3.10.30..3.10.183 3.11.0-0.12.0..3.11.36|[glusterfs] [glusterfs_registry]||containerized
 cluster_facts.yml|Gather Cluster facts
  N|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs]&!etcd&!lb&!masters&!nodes [glusterfs_registry]&!etcd&!lb&!masters&!nodes||openshift_portal_net
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]|!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  NM|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]||openshift_generate_no_proxy_hosts openshift_http_proxy openshift_https_proxy openshift_no_proxy openshift_public_hostname openshift_public_ip
  NM|3.10.54..3.10.183 3.11.23..|[glusterfs] [glusterfs_registry]||openshift_kubelet_name_override
  NM|3.10.30..3.10.183 3.11.0-0.12.0..3.11.115|[glusterfs] [glusterfs_registry]||openshift_ip
  NM|3.10.30..3.10.53 3.11.0-0.12.0..3.11.22|[glusterfs] [glusterfs_registry]||openshift_hostname
  M|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs]&!etcd&!everyMaster&!lb&!nodes [glusterfs_registry]&!etcd&!everyMaster&!lb&!nodes||openshift_portal_net
 cluster_facts.yml|Initialize openshift.node.sdn_mtu
  N|3.10.30..3.10.183 3.11.0-0.12.0..3.11.317 3.11.400..|[glusterfs] [glusterfs_registry]||openshift_node_sdn_mtu
  M|3.10.30..3.10.183 3.11.0-0.12.0..|[glusterfs] [glusterfs_registry]||openshift_node_sdn_mtu
roles/openshift_master_facts|openshift_facts openshift_master_facts|
 tasks/main.yml|Set master facts
  N|3.11.318..3.11.420|[glusterfs]&everyMaster [glusterfs_registry]&everyMaster||openshift_master_admission_plugin_config openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_audit_config openshift_master_audit_policyfile openshift_master_bind_addr openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_console_path openshift_master_console_url openshift_master_console_use_ssl openshift_master_github_ca openshift_master_github_ca_file openshift_master_image_policy_allowed_registries_for_import openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_logout_url openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_public_api_url openshift_master_public_console_url openshift_master_session_max_seconds openshift_master_session_name openshift_registry_selector oreg_url osm_api_server_args osm_controller_args osm_disabled_features
playbooks/init|openshift_facts|
 cluster_facts.yml|Initialize openshift.node.sdn_mtu
  N|3.11.318..3.11.399|[glusterfs] [glusterfs_registry]||openshift_node_sdn_mtu
playbooks/openshift-node/private|openshift_facts|openshift_node
  I|3.11.318..3.11.346|||=openshift_node_restart_docker_required =openshift_node_restart_drain
 restart.yml|Check Gluster Health Before Restart
  I|3.11.318..3.11.346|nodes||openshift_storage_glusterfs_namespace
 restart.yml|Drain Node for Kubelet restart
  I|3.11.154..3.11.154-2 3.11.318..3.11.346|nodes||openshift_upgrade_nodes_drain_timeout
 restart.yml|Restart docker
  I|3.11.154..3.11.154-2 3.11.318..3.11.346|nodes||openshift_use_crio_only
roles/openshift_storage_glusterfs|openshift_facts openshift_storage_glusterfs|
 tasks/firewall.yml|Add iptables allow rules
  I|3.11.154..|[glusterfs] [glusterfs_registry]||openshift_storage_glusterfs_is_native openshift_storage_glusterfs_registry_is_native
  I|3.11.155..|[glusterfs_registry]|any:[glusterfs]|openshift_storage_glusterfs_is_native openshift_storage_glusterfs_registry_is_native
  I|3.11.155..|[glusterfs]|any:[glusterfs_registry]|openshift_storage_glusterfs_is_native openshift_storage_glusterfs_registry_is_native
  NM|3.10.30..3.10.183 3.11.0-0.12.0..3.11.153-2 3.11.155..|[glusterfs]&nodes [glusterfs_registry]&nodes||openshift_storage_glusterfs_is_native openshift_storage_glusterfs_registry_is_native
 tasks/glusterfs_config_facts.yml|set_fact
  I|3.11.154..|firstMaster|any:[glusterfs]|openshift_storage_glusterfs_block_deploy openshift_storage_glusterfs_block_host_vol_create openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_host_vol_size openshift_storage_glusterfs_block_image openshift_storage_glusterfs_block_storageclass openshift_storage_glusterfs_check_brick_size_health openshift_storage_glusterfs_health_timeout openshift_storage_glusterfs_heketi_admin_key openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_fstab openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_is_native openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_user_key openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_is_native openshift_storage_glusterfs_name openshift_storage_glusterfs_namespace openshift_storage_glusterfs_nodeselector openshift_storage_glusterfs_restart openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_deploy openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_storageclass openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  NM|3.11.154..|firstMaster|any:[glusterfs]&nodes|openshift_storage_glusterfs_block_deploy openshift_storage_glusterfs_block_host_vol_create openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_host_vol_size openshift_storage_glusterfs_block_image openshift_storage_glusterfs_block_storageclass openshift_storage_glusterfs_check_brick_size_health openshift_storage_glusterfs_health_timeout openshift_storage_glusterfs_heketi_admin_key openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_fstab openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_is_native openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_user_key openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_is_native openshift_storage_glusterfs_name openshift_storage_glusterfs_namespace openshift_storage_glusterfs_nodeselector openshift_storage_glusterfs_restart openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_deploy openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_storageclass openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  I|3.11.171..|firstMaster|any:[glusterfs]|openshift_storage_glusterfs_heketi_lvm_wrapper
  I|3.11.166..3.11.170|firstMaster|any:[glusterfs]|openshift_storage_glusterfs_heketi_lvmwrapper
 tasks/glusterfs_registry_facts.yml|set_fact
  I|3.11.154..|firstMaster|any:[glusterfs]|openshift_hosted_registry_storage_glusterfs_swap openshift_hosted_registry_storage_kind
  I|3.11.154..|firstMaster|any:[glusterfs_registry]|openshift_hosted_registry_storage_glusterfs_swap openshift_hosted_registry_storage_kind openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_image openshift_storage_glusterfs_check_brick_size_health openshift_storage_glusterfs_health_timeout openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_is_native openshift_storage_glusterfs_registry_block_deploy openshift_storage_glusterfs_registry_block_host_vol_create openshift_storage_glusterfs_registry_block_host_vol_max openshift_storage_glusterfs_registry_block_host_vol_size openshift_storage_glusterfs_registry_block_image openshift_storage_glusterfs_registry_block_storageclass openshift_storage_glusterfs_registry_check_brick_size_health openshift_storage_glusterfs_registry_health_timeout openshift_storage_glusterfs_registry_heketi_admin_key openshift_storage_glusterfs_registry_heketi_cli openshift_storage_glusterfs_registry_heketi_deploy_is_missing openshift_storage_glusterfs_registry_heketi_executor openshift_storage_glusterfs_registry_heketi_fstab openshift_storage_glusterfs_registry_heketi_image openshift_storage_glusterfs_registry_heketi_is_missing openshift_storage_glusterfs_registry_heketi_is_native openshift_storage_glusterfs_registry_heketi_port openshift_storage_glusterfs_registry_heketi_ssh_keyfile openshift_storage_glusterfs_registry_heketi_ssh_port openshift_storage_glusterfs_registry_heketi_ssh_sudo openshift_storage_glusterfs_registry_heketi_ssh_user openshift_storage_glusterfs_registry_heketi_topology_load openshift_storage_glusterfs_registry_heketi_url openshift_storage_glusterfs_registry_heketi_user_key openshift_storage_glusterfs_registry_heketi_wipe openshift_storage_glusterfs_registry_image openshift_storage_glusterfs_registry_is_native openshift_storage_glusterfs_registry_name openshift_storage_glusterfs_registry_namespace openshift_storage_glusterfs_registry_nodeselector openshift_storage_glusterfs_registry_restart openshift_storage_glusterfs_registry_s3_account openshift_storage_glusterfs_registry_s3_deploy openshift_storage_glusterfs_registry_s3_image openshift_storage_glusterfs_registry_s3_meta_pvc openshift_storage_glusterfs_registry_s3_meta_pvc_size openshift_storage_glusterfs_registry_s3_password openshift_storage_glusterfs_registry_s3_pvc openshift_storage_glusterfs_registry_s3_pvc_size openshift_storage_glusterfs_registry_s3_user openshift_storage_glusterfs_registry_storageclass openshift_storage_glusterfs_registry_timeout openshift_storage_glusterfs_registry_use_default_selector openshift_storage_glusterfs_registry_wipe openshift_storage_glusterfs_restart openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  NM|3.11.154..|firstMaster|any:[glusterfs_registry]&nodes|openshift_hosted_registry_storage_glusterfs_swap openshift_hosted_registry_storage_kind openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_image openshift_storage_glusterfs_check_brick_size_health openshift_storage_glusterfs_health_timeout openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_is_native openshift_storage_glusterfs_registry_block_deploy openshift_storage_glusterfs_registry_block_host_vol_create openshift_storage_glusterfs_registry_block_host_vol_max openshift_storage_glusterfs_registry_block_host_vol_size openshift_storage_glusterfs_registry_block_image openshift_storage_glusterfs_registry_block_storageclass openshift_storage_glusterfs_registry_check_brick_size_health openshift_storage_glusterfs_registry_health_timeout openshift_storage_glusterfs_registry_heketi_admin_key openshift_storage_glusterfs_registry_heketi_cli openshift_storage_glusterfs_registry_heketi_deploy_is_missing openshift_storage_glusterfs_registry_heketi_executor openshift_storage_glusterfs_registry_heketi_fstab openshift_storage_glusterfs_registry_heketi_image openshift_storage_glusterfs_registry_heketi_is_missing openshift_storage_glusterfs_registry_heketi_is_native openshift_storage_glusterfs_registry_heketi_port openshift_storage_glusterfs_registry_heketi_ssh_keyfile openshift_storage_glusterfs_registry_heketi_ssh_port openshift_storage_glusterfs_registry_heketi_ssh_sudo openshift_storage_glusterfs_registry_heketi_ssh_user openshift_storage_glusterfs_registry_heketi_topology_load openshift_storage_glusterfs_registry_heketi_url openshift_storage_glusterfs_registry_heketi_user_key openshift_storage_glusterfs_registry_heketi_wipe openshift_storage_glusterfs_registry_image openshift_storage_glusterfs_registry_is_native openshift_storage_glusterfs_registry_name openshift_storage_glusterfs_registry_namespace openshift_storage_glusterfs_registry_nodeselector openshift_storage_glusterfs_registry_restart openshift_storage_glusterfs_registry_s3_account openshift_storage_glusterfs_registry_s3_deploy openshift_storage_glusterfs_registry_s3_image openshift_storage_glusterfs_registry_s3_meta_pvc openshift_storage_glusterfs_registry_s3_meta_pvc_size openshift_storage_glusterfs_registry_s3_password openshift_storage_glusterfs_registry_s3_pvc openshift_storage_glusterfs_registry_s3_pvc_size openshift_storage_glusterfs_registry_s3_user openshift_storage_glusterfs_registry_storageclass openshift_storage_glusterfs_registry_timeout openshift_storage_glusterfs_registry_use_default_selector openshift_storage_glusterfs_registry_wipe openshift_storage_glusterfs_restart openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe
  I|3.11.154..|firstMaster|any:[glusterfs] openshift_hosted_registry_storage_kind=glusterfs|openshift_storage_glusterfs_registry_block_deploy openshift_storage_glusterfs_registry_block_host_vol_create openshift_storage_glusterfs_registry_block_host_vol_max openshift_storage_glusterfs_registry_block_host_vol_size openshift_storage_glusterfs_registry_block_image openshift_storage_glusterfs_registry_block_storageclass openshift_storage_glusterfs_registry_check_brick_size_health openshift_storage_glusterfs_registry_health_timeout openshift_storage_glusterfs_registry_heketi_admin_key openshift_storage_glusterfs_registry_heketi_cli openshift_storage_glusterfs_registry_heketi_deploy_is_missing openshift_storage_glusterfs_registry_heketi_executor openshift_storage_glusterfs_registry_heketi_fstab openshift_storage_glusterfs_registry_heketi_image openshift_storage_glusterfs_registry_heketi_is_missing openshift_storage_glusterfs_registry_heketi_is_native openshift_storage_glusterfs_registry_heketi_port openshift_storage_glusterfs_registry_heketi_ssh_keyfile openshift_storage_glusterfs_registry_heketi_ssh_port openshift_storage_glusterfs_registry_heketi_ssh_sudo openshift_storage_glusterfs_registry_heketi_ssh_user openshift_storage_glusterfs_registry_heketi_topology_load openshift_storage_glusterfs_registry_heketi_url openshift_storage_glusterfs_registry_heketi_user_key openshift_storage_glusterfs_registry_heketi_wipe openshift_storage_glusterfs_registry_image openshift_storage_glusterfs_registry_is_native openshift_storage_glusterfs_registry_name openshift_storage_glusterfs_registry_namespace openshift_storage_glusterfs_registry_nodeselector openshift_storage_glusterfs_registry_restart openshift_storage_glusterfs_registry_s3_account openshift_storage_glusterfs_registry_s3_deploy openshift_storage_glusterfs_registry_s3_image openshift_storage_glusterfs_registry_s3_meta_pvc openshift_storage_glusterfs_registry_s3_meta_pvc_size openshift_storage_glusterfs_registry_s3_password openshift_storage_glusterfs_registry_s3_pvc openshift_storage_glusterfs_registry_s3_pvc_size openshift_storage_glusterfs_registry_s3_user openshift_storage_glusterfs_registry_storageclass openshift_storage_glusterfs_registry_timeout openshift_storage_glusterfs_registry_use_default_selector openshift_storage_glusterfs_registry_wipe
  I|3.11.154..|firstMaster|any:[glusterfs] full:openshift_hosted_registry_storage_glusterfs_swap|openshift_storage_glusterfs_registry_block_deploy openshift_storage_glusterfs_registry_block_host_vol_create openshift_storage_glusterfs_registry_block_host_vol_max openshift_storage_glusterfs_registry_block_host_vol_size openshift_storage_glusterfs_registry_block_image openshift_storage_glusterfs_registry_block_storageclass openshift_storage_glusterfs_registry_check_brick_size_health openshift_storage_glusterfs_registry_health_timeout openshift_storage_glusterfs_registry_heketi_admin_key openshift_storage_glusterfs_registry_heketi_cli openshift_storage_glusterfs_registry_heketi_deploy_is_missing openshift_storage_glusterfs_registry_heketi_executor openshift_storage_glusterfs_registry_heketi_fstab openshift_storage_glusterfs_registry_heketi_image openshift_storage_glusterfs_registry_heketi_is_missing openshift_storage_glusterfs_registry_heketi_is_native openshift_storage_glusterfs_registry_heketi_port openshift_storage_glusterfs_registry_heketi_ssh_keyfile openshift_storage_glusterfs_registry_heketi_ssh_port openshift_storage_glusterfs_registry_heketi_ssh_sudo openshift_storage_glusterfs_registry_heketi_ssh_user openshift_storage_glusterfs_registry_heketi_topology_load openshift_storage_glusterfs_registry_heketi_url openshift_storage_glusterfs_registry_heketi_user_key openshift_storage_glusterfs_registry_heketi_wipe openshift_storage_glusterfs_registry_image openshift_storage_glusterfs_registry_is_native openshift_storage_glusterfs_registry_name openshift_storage_glusterfs_registry_namespace openshift_storage_glusterfs_registry_nodeselector openshift_storage_glusterfs_registry_restart openshift_storage_glusterfs_registry_s3_account openshift_storage_glusterfs_registry_s3_deploy openshift_storage_glusterfs_registry_s3_image openshift_storage_glusterfs_registry_s3_meta_pvc openshift_storage_glusterfs_registry_s3_meta_pvc_size openshift_storage_glusterfs_registry_s3_password openshift_storage_glusterfs_registry_s3_pvc openshift_storage_glusterfs_registry_s3_pvc_size openshift_storage_glusterfs_registry_s3_user openshift_storage_glusterfs_registry_storageclass openshift_storage_glusterfs_registry_timeout openshift_storage_glusterfs_registry_use_default_selector openshift_storage_glusterfs_registry_wipe
  I|3.11.154..|firstMaster|!set:openshift_storage_glusterfs_registry_block_deploy any:[glusterfs_registry]|openshift_storage_glusterfs_block_deploy
  I|3.11.171..|firstMaster|any:[glusterfs_registry]|openshift_storage_glusterfs_registry_heketi_lvm_wrapper
  I|3.11.171..|firstMaster|any:[glusterfs] openshift_hosted_registry_storage_kind=glusterfs|openshift_storage_glusterfs_registry_heketi_lvm_wrapper
  I|3.11.171..|firstMaster|any:[glusterfs] full:openshift_hosted_registry_storage_glusterfs_swap|openshift_storage_glusterfs_registry_heketi_lvm_wrapper
  I|3.11.154..|firstMaster|!set:openshift_storage_glusterfs_registry_s3_deploy any:[glusterfs_registry]|openshift_storage_glusterfs_s3_deploy
  I|3.11.154..|firstMaster|!set:openshift_storage_glusterfs_registry_namespace any:[glusterfs_registry]|openshift_hosted_registry_namespace openshift_storage_glusterfs_namespace
  I|3.11.154..|firstMaster|!set:openshift_storage_glusterfs_namespace !set:openshift_storage_glusterfs_registry_namespace any:[glusterfs_registry]|openshift_storage_glusterfs_heketi_is_native
  I|3.11.154..|firstMaster|!set:openshift_storage_glusterfs_registry_namespace any:[glusterfs] openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_namespace
  I|3.11.154..|firstMaster|!set:openshift_storage_glusterfs_registry_namespace any:[glusterfs] full:openshift_hosted_registry_storage_glusterfs_swap|openshift_hosted_registry_namespace
  I|3.11.154..|firstMaster|!set:openshift_storage_glusterfs_registry_block_host_vol_size any:[glusterfs_registry]|openshift_storage_glusterfs_block_host_vol_size
  I|3.11.154..|firstMaster|!set:openshift_storage_glusterfs_registry_block_host_vol_create any:[glusterfs_registry]|openshift_storage_glusterfs_block_host_vol_create
  I|3.11.166..3.11.170|firstMaster|any:[glusterfs_registry]|openshift_storage_glusterfs_registry_heketi_lvmwrapper
  I|3.11.166..3.11.170|firstMaster|any:[glusterfs] openshift_hosted_registry_storage_kind=glusterfs|openshift_storage_glusterfs_registry_heketi_lvmwrapper
  I|3.11.166..3.11.170|firstMaster|any:[glusterfs] full:openshift_hosted_registry_storage_glusterfs_swap|openshift_storage_glusterfs_registry_heketi_lvmwrapper
roles/openshift_default_storage_class|openshift_default_storage_class|
 tasks/main.yml|Ensure storageclass object
  I|3.10.0-0.48.0..|firstMaster|openshift_cloudprovider_kind=aws|openshift_storageclass_name openshift_storageclass_parameters openshift_storageclass_provisioner
  I|3.10.0-0.48.0..|firstMaster|openshift_cloudprovider_kind=gce|openshift_storageclass_name openshift_storageclass_parameters openshift_storageclass_provisioner
  I|3.10.0-0.48.0..|firstMaster|openshift_cloudprovider_kind=azure|openshift_storageclass_name openshift_storageclass_parameters openshift_storageclass_provisioner
  I|3.10.0-0.48.0..|firstMaster|openshift_cloudprovider_kind=vsphere|openshift_storageclass_name openshift_storageclass_parameters openshift_storageclass_provisioner
  I|3.10.0-0.48.0..|firstMaster|openshift_cloudprovider_kind=openstack|openshift_storageclass_name openshift_storageclass_parameters openshift_storageclass_provisioner
  I|3.10.0-0.48.0..|firstMaster|!set:openshift_storageclass_name openshift_cloudprovider_kind=aws|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|3.10.0-0.48.0..|firstMaster|!set:openshift_storageclass_name openshift_cloudprovider_kind=gce|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|3.10.0-0.48.0..|firstMaster|!set:openshift_storageclass_name openshift_cloudprovider_kind=azure|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|3.10.0-0.48.0..|firstMaster|!set:openshift_storageclass_name openshift_cloudprovider_kind=vsphere|openshift_storageclass_defaults
  I|3.10.0-0.48.0..|firstMaster|!set:openshift_storageclass_parameters openshift_cloudprovider_kind=vsphere|openshift_storageclass_defaults
  I|3.10.0-0.48.0..|firstMaster|!set:openshift_storageclass_name openshift_cloudprovider_kind=openstack|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|3.10.0-0.48.0..|firstMaster|!set:openshift_storageclass_parameters openshift_cloudprovider_kind=openstack|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|3.10.0-0.48.0..|firstMaster|!set:openshift_storageclass_parameters openshift_cloudprovider_kind=aws|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|3.10.0-0.48.0..|firstMaster|!set:openshift_storageclass_parameters openshift_cloudprovider_kind=gce|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|3.10.0-0.48.0..|firstMaster|!set:openshift_storageclass_parameters openshift_cloudprovider_kind=azure|openshift_storageclass_defaults
  I|3.10.0-0.57.0..|firstMaster|!set:openshift_storageclass_name openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datastore
  I|3.10.28..3.10.183 3.11.0-0.5.0..|firstMaster|openshift_cloudprovider_kind=aws|openshift_storageclass_mount_options openshift_storageclass_reclaim_policy
  I|3.10.28..3.10.183 3.11.0-0.5.0..|firstMaster|openshift_cloudprovider_kind=gce|openshift_storageclass_mount_options openshift_storageclass_reclaim_policy
  I|3.10.28..3.10.183 3.11.0-0.5.0..|firstMaster|openshift_cloudprovider_kind=azure|openshift_storageclass_mount_options openshift_storageclass_reclaim_policy
  I|3.10.28..3.10.183 3.11.0-0.5.0..|firstMaster|openshift_cloudprovider_kind=vsphere|openshift_storageclass_mount_options openshift_storageclass_reclaim_policy
  I|3.10.28..3.10.183 3.11.0-0.5.0..|firstMaster|openshift_cloudprovider_kind=openstack|openshift_storageclass_mount_options openshift_storageclass_reclaim_policy
roles/openshift_persistent_volumes|openshift_facts openshift_persistent_volumes|
 tasks/main.yml|set_fact
  I|..3.10.109 3.11.0-0.0.0..3.11.18|firstMaster||openshift_hosted_registry_storage_glusterfs_swap
  I|..3.10.109 3.11.0-0.0.0..3.11.18|firstMaster|full:openshift_hosted_registry_storage_glusterfs_swap|openshift_hosted_registry_storage_access_modes openshift_hosted_registry_storage_glusterfs_endpoints openshift_hosted_registry_storage_glusterfs_path openshift_hosted_registry_storage_glusterfs_readOnly openshift_hosted_registry_storage_volume_name openshift_hosted_registry_storage_volume_size
  I|3.10.0-0.68.0..3.10.109 3.11.0-0.0.0..3.11.18|firstMaster|!set:openshift_hosted_registry_storage_access_modes full:openshift_hosted_registry_storage_glusterfs_swap|openshift_hosted_registry_storage_kind
 tasks/pv.yml|Deploy PersistentVolume definitions
  I|..|firstMaster||openshift_persistent_volume_extras
 tasks/pvc.yml|Deploy PersistentVolumeClaim definitions
  I|..|firstMaster||openshift_persistent_volume_claims_extras
roles/openshift_persistentlocalstorage|openshift_persistentlocalstorage|
 tasks/main.yml|Create Namespace for Persistent Local Storage
  I|3.10.0-0.38.0..|firstMaster|on:openshift_persistentlocalstorage_enabled|openshift_persistentlocalstorage_project
 tasks/main.yml|Create Application Persistent Local Storage Provisioner
  I|3.10.0-0.38.0..|firstMaster|on:openshift_persistentlocalstorage_enabled|openshift_persistentlocalstorage_path persistentlocalstorage_provisionner_image
playbooks/openshift-hosted/private||
 create_persistent_volumes.yml|Create Persistent Local Storage Classes Directories
  I|3.10.0-0.38.0..|nodes||openshift_persistentlocalstorage_classes ~openshift_persistentlocalstorage_classes
  I|3.10.0-0.38.0..|nodes|full:openshift_persistentlocalstorage_classes on:openshift_persistentlocalstorage_enabled|openshift_persistentlocalstorage_path
  I|3.10.0-0.38.0..3.10.52 3.11.0-0.0.0..3.11.0-0.11.0|nodes|full:openshift_persistentlocalstorage_classes|openshift_persistentlocalstorage_enabled
roles/openshift_default_storage_class|openshift_default_storage_class|
 tasks/main.yml|Ensure storageclass object
  I|..3.10.0-0.47.0|firstMaster|openshift_cloudprovider_kind=aws|openshift_storageclass_name openshift_storageclass_parameters openshift_storageclass_provisioner
  I|..3.10.0-0.47.0|firstMaster|openshift_cloudprovider_kind=gce|openshift_storageclass_name openshift_storageclass_parameters openshift_storageclass_provisioner
  I|..3.10.0-0.47.0|firstMaster|openshift_cloudprovider_kind=azure|openshift_storageclass_name openshift_storageclass_parameters openshift_storageclass_provisioner
  I|..3.10.0-0.47.0|firstMaster|openshift_cloudprovider_kind=vsphere|openshift_storageclass_name openshift_storageclass_parameters openshift_storageclass_provisioner
  I|..3.10.0-0.47.0|firstMaster|openshift_cloudprovider_kind=openstack|openshift_storageclass_name openshift_storageclass_parameters openshift_storageclass_provisioner
  I|..3.10.0-0.47.0|firstMaster|!set:openshift_storageclass_name openshift_cloudprovider_kind=aws|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..3.10.0-0.47.0|firstMaster|!set:openshift_storageclass_name openshift_cloudprovider_kind=gce|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..3.10.0-0.47.0|firstMaster|!set:openshift_storageclass_name openshift_cloudprovider_kind=azure|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..3.10.0-0.47.0|firstMaster|!set:openshift_storageclass_name openshift_cloudprovider_kind=vsphere|openshift_storageclass_defaults
  I|..3.10.0-0.47.0|firstMaster|!set:openshift_storageclass_parameters openshift_cloudprovider_kind=vsphere|openshift_storageclass_defaults
  I|..3.10.0-0.47.0|firstMaster|!set:openshift_storageclass_name openshift_cloudprovider_kind=openstack|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..3.10.0-0.47.0|firstMaster|!set:openshift_storageclass_parameters openshift_cloudprovider_kind=openstack|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..3.10.0-0.47.0|firstMaster|!set:openshift_storageclass_parameters openshift_cloudprovider_kind=aws|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..3.10.0-0.47.0|firstMaster|!set:openshift_storageclass_parameters openshift_cloudprovider_kind=gce|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..3.10.0-0.47.0|firstMaster|!set:openshift_storageclass_parameters openshift_cloudprovider_kind=azure|openshift_storageclass_defaults
roles/openshift_hosted|openshift_facts openshift_hosted|openshift_docker_gc
  I|..|||=openshift_hosted_registry_edits =openshift_hosted_registry_env_vars =openshift_hosted_registry_force =openshift_hosted_registry_fsgroup =openshift_hosted_registry_storage_glusterfs_ips =openshift_hosted_registry_volumes =openshift_hosted_router_certificate
 tasks/upgrade_routers.yml|Update router image to current version
  UC|3.10.7..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|!set:openshift_hosted_routers|openshift_hosted_manage_router ~openshift_hosted_router_edits ~openshift_hosted_router_registryurl ~openshift_hosted_router_selector
  UC|3.10.7..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|!set:openshift_hosted_router_selector !set:openshift_hosted_routers|~openshift_hosted_infra_selector ~openshift_router_selector
  UC|3.10.7..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|!off:openshift_hosted_manage_router !set:openshift_hosted_routers|openshift_hosted_router_edits openshift_hosted_router_registryurl openshift_hosted_router_selector
  UC|3.10.7..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|!off:openshift_hosted_manage_router !set:openshift_hosted_router_selector !set:openshift_hosted_routers|openshift_hosted_infra_selector openshift_router_selector
  UC|3.10.7..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|full:openshift_hosted_routers|openshift_hosted_manage_router
  UC|3.10.7..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|!empty:openshift_hosted_routers !off:openshift_hosted_manage_router full:openshift_hosted_routers|openshift_hosted_router_registryurl
 tasks/create_projects.yml|Create default projects
  I|..|firstMaster||openshift_default_projects ~openshift_default_projects
 tasks/create_projects.yml|Create additional projects
  I|..|firstMaster||openshift_additional_projects ~openshift_additional_projects
 tasks/router.yml|Retrieve list of openshift nodes matching router selector
  I|..|firstMaster||openshift_hosted_manage_router
  UC|3.10.0-0.66.0..3.10.6 3.11.0-0.1.0..3.11.0-0.1.0|firstMaster||openshift_hosted_manage_router
  I|..|firstMaster|!off:openshift_hosted_manage_router|openshift_hosted_router_replicas
  I|..|firstMaster|!off:openshift_hosted_manage_router !openshift_hosted_router_replicas<>None|openshift_hosted_router_namespace openshift_hosted_router_selector
  I|..|firstMaster|!off:openshift_hosted_manage_router !openshift_hosted_router_replicas<>None !set:openshift_hosted_router_selector|openshift_hosted_infra_selector openshift_router_selector
 tasks/router.yml|Get the certificate contents for router
  I|..|firstMaster||~openshift_hosted_routers
  UC|3.10.7..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster||~openshift_hosted_routers
  IUC|3.11.0-0.5.0..|firstMaster|!set:openshift_hosted_routers|~openshift_hosted_router_extended_validation
  I|..|firstMaster|!set:openshift_hosted_routers|~openshift_hosted_router_certificate
  UC|3.10.7..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|!set:openshift_hosted_routers|~openshift_hosted_router_certificate
  I|..|firstMaster|!set:openshift_hosted_routers off:openshift_hosted_manage_router|~openshift_hosted_router_edits ~openshift_hosted_router_registryurl
  I|..|firstMaster|!off:openshift_hosted_manage_router|openshift_hosted_routers
  UC|3.10.7..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|!off:openshift_hosted_manage_router|openshift_hosted_routers
  IUC|3.11.0-0.5.0..|firstMaster|!off:openshift_hosted_manage_router !set:openshift_hosted_routers|openshift_hosted_router_extended_validation
  I|..|firstMaster|!off:openshift_hosted_manage_router !set:openshift_hosted_routers|openshift_hosted_router_certificate
  UC|3.10.7..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|!off:openshift_hosted_manage_router !set:openshift_hosted_routers|openshift_hosted_router_certificate
 tasks/router.yml|generate a default wildcard router certificate
  I|..|firstMaster|!off:openshift_hosted_manage_router full:openshift_hosted_routers|openshift_hosted_router_certificate openshift_hosted_router_create_certificate
 tasks/router.yml|set the openshift_hosted_router_certificate
  I|..|firstMaster|!off:openshift_hosted_manage_router|openshift_hosted_router_certificate openshift_hosted_router_create_certificate
 tasks/router.yml|Create OpenShift router
  I|..|firstMaster|!off:openshift_hosted_manage_router full:openshift_hosted_routers|openshift_hosted_router_edits
 tasks/firewall.yml|Add iptables allow rules
  I|..3.11.118|firstMaster||openshift_hosted_manage_registry
  UC|3.10.0-0.66.0..|firstMaster||openshift_hosted_manage_registry
 tasks/registry.yml|set openshift_hosted facts
  I|..|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_registry_storage_glusterfs_ips
 tasks/registry.yml|Update registry environment variables when pushing via dns
  I|..3.11.0-0.11.0 3.11.0-0.14.0..|firstMaster|!off:openshift_hosted_manage_registry|openshift_push_via_dns
  I|..3.11.0-0.11.0 3.11.0-0.14.0..|firstMaster|!off:openshift_hosted_manage_registry !off:openshift_push_via_dns|openshift_hosted_registry_env_vars
 tasks/registry.yml|Create the registry service account
  I|..|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_registry_namespace openshift_hosted_registry_serviceaccount
 tasks/registry.yml|create the default registry service
  I|..|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_registry_clusterip openshift_hosted_registry_name
 tasks/registry.yml|include_tasks
  I|..|firstMaster|!off:openshift_hosted_manage_registry|openshift_docker_hosted_registry_insecure openshift_hosted_registry_storage_kind
 tasks/storage/object_storage.yml|include_tasks
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object|openshift_hosted_registry_storage_provider
 tasks/storage/s3.yml|Assert that S3 variables are provided for registry_config template
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object openshift_hosted_registry_storage_provider=s3|openshift_hosted_registry_storage_s3_bucket
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object openshift_hosted_registry_storage_provider=s3 openshift_hosted_registry_storage_s3_bucket<>None|openshift_hosted_registry_storage_s3_region
 tasks/storage/s3.yml|If cloudfront is being used, assert that we have all the required variables
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object openshift_hosted_registry_storage_provider=s3|openshift_hosted_registry_storage_s3_cloudfront_baseurl
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object openshift_hosted_registry_storage_provider=s3 set:openshift_hosted_registry_storage_s3_cloudfront_baseurl|openshift_hosted_registry_storage_s3_cloudfront_privatekeyfile
 tasks/storage/s3.yml|Create registry secret for cloudfront
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object openshift_hosted_registry_storage_provider=s3 openshift_hosted_registry_storage_s3_cloudfront_baseurl<>None|openshift_hosted_registry_storage_s3_cloudfront_privatekeyfile
 tasks/storage/object_storage.yml|Ensure the registry secret exists
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object|openshift_hosted_registry_storage_gcs_keyfile
  I|..|firstMaster|!off:openshift_hosted_manage_registry !set:openshift_hosted_registry_storage_gcs_keyfile openshift_hosted_registry_storage_kind=object|openshift_hosted_registry_acceptschema2 openshift_hosted_registry_enforcequota openshift_hosted_registry_pullthrough openshift_hosted_registry_storage_azure_blob_accountkey openshift_hosted_registry_storage_azure_blob_accountname openshift_hosted_registry_storage_azure_blob_container openshift_hosted_registry_storage_azure_blob_realm openshift_hosted_registry_storage_gcs_bucket openshift_hosted_registry_storage_gcs_rootdirectory openshift_hosted_registry_storage_s3_accesskey openshift_hosted_registry_storage_s3_bucket openshift_hosted_registry_storage_s3_chunksize openshift_hosted_registry_storage_s3_cloudfront_baseurl openshift_hosted_registry_storage_s3_cloudfront_keypairid openshift_hosted_registry_storage_s3_encrypt openshift_hosted_registry_storage_s3_kmskeyid openshift_hosted_registry_storage_s3_region openshift_hosted_registry_storage_s3_regionendpoint openshift_hosted_registry_storage_s3_rootdirectory openshift_hosted_registry_storage_s3_secretkey openshift_hosted_registry_storage_swift_authurl openshift_hosted_registry_storage_swift_container openshift_hosted_registry_storage_swift_domain openshift_hosted_registry_storage_swift_domainid openshift_hosted_registry_storage_swift_password openshift_hosted_registry_storage_swift_region openshift_hosted_registry_storage_swift_tenant openshift_hosted_registry_storage_swift_tenantid openshift_hosted_registry_storage_swift_username
  I|3.11.0-0.26.0..|firstMaster|!off:openshift_hosted_manage_registry !set:openshift_hosted_registry_storage_gcs_keyfile openshift_hosted_registry_storage_kind=object|openshift_hosted_registry_log_level
  I|3.11.32..|firstMaster|!off:openshift_hosted_manage_registry !set:openshift_hosted_registry_storage_gcs_keyfile openshift_hosted_registry_storage_kind=object|openshift_hosted_registry_storage_swift_insecureskipverify
 tasks/storage/object_storage.yml|Ensure the registry secret exists for GCS
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object set:openshift_hosted_registry_storage_gcs_keyfile|openshift_hosted_registry_acceptschema2 openshift_hosted_registry_enforcequota openshift_hosted_registry_pullthrough openshift_hosted_registry_storage_azure_blob_accountkey openshift_hosted_registry_storage_azure_blob_accountname openshift_hosted_registry_storage_azure_blob_container openshift_hosted_registry_storage_azure_blob_realm openshift_hosted_registry_storage_gcs_bucket openshift_hosted_registry_storage_gcs_rootdirectory openshift_hosted_registry_storage_s3_accesskey openshift_hosted_registry_storage_s3_bucket openshift_hosted_registry_storage_s3_chunksize openshift_hosted_registry_storage_s3_cloudfront_baseurl openshift_hosted_registry_storage_s3_cloudfront_keypairid openshift_hosted_registry_storage_s3_encrypt openshift_hosted_registry_storage_s3_kmskeyid openshift_hosted_registry_storage_s3_region openshift_hosted_registry_storage_s3_regionendpoint openshift_hosted_registry_storage_s3_rootdirectory openshift_hosted_registry_storage_s3_secretkey openshift_hosted_registry_storage_swift_authurl openshift_hosted_registry_storage_swift_container openshift_hosted_registry_storage_swift_domain openshift_hosted_registry_storage_swift_domainid openshift_hosted_registry_storage_swift_password openshift_hosted_registry_storage_swift_region openshift_hosted_registry_storage_swift_tenant openshift_hosted_registry_storage_swift_tenantid openshift_hosted_registry_storage_swift_username
  I|3.11.0-0.26.0..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object set:openshift_hosted_registry_storage_gcs_keyfile|openshift_hosted_registry_log_level
  I|3.11.32..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object set:openshift_hosted_registry_storage_gcs_keyfile|openshift_hosted_registry_storage_swift_insecureskipverify
 tasks/storage/object_storage.yml|Update openshift_hosted registry facts for storage
  I|..|firstMaster|!off:openshift_hosted_manage_registry on:openshift_docker_hosted_registry_insecure openshift_hosted_registry_storage_kind=object|openshift_hosted_registry_force
 tasks/registry.yml|Update openshift_hosted facts for persistent volumes
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=nfs|openshift_hosted_registry_storage_volume_name
  I|3.10.0-0.48.0..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=vsphere|openshift_hosted_registry_storage_volume_name
  I|3.10.0-0.68.0..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=hostpath|openshift_hosted_registry_storage_volume_name
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_volume_name
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=openstack|openshift_hosted_registry_storage_volume_name
  I|..|firstMaster|!off:openshift_hosted_manage_registry on:openshift_docker_hosted_registry_insecure openshift_hosted_registry_storage_kind=nfs|openshift_hosted_registry_volumes
  I|3.10.0-0.48.0..|firstMaster|!off:openshift_hosted_manage_registry on:openshift_docker_hosted_registry_insecure openshift_hosted_registry_storage_kind=vsphere|openshift_hosted_registry_volumes
  I|3.10.0-0.68.0..|firstMaster|!off:openshift_hosted_manage_registry on:openshift_docker_hosted_registry_insecure openshift_hosted_registry_storage_kind=hostpath|openshift_hosted_registry_volumes
  I|..|firstMaster|!off:openshift_hosted_manage_registry on:openshift_docker_hosted_registry_insecure openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_volumes
  I|..|firstMaster|!off:openshift_hosted_manage_registry on:openshift_docker_hosted_registry_insecure openshift_hosted_registry_storage_kind=openstack|openshift_hosted_registry_volumes
 tasks/registry.yml|Create OpenShift registry
  I|..|firstMaster|!off:openshift_hosted_manage_registry !openshift_hosted_registry_storage_kind=object on:openshift_docker_hosted_registry_insecure|openshift_hosted_registry_edits openshift_hosted_registry_force openshift_hosted_registry_registryurl openshift_hosted_registry_replicas openshift_hosted_registry_selector
  I|3.10.2..3.10.183 3.11.0-0.5.0..|firstMaster|!off:openshift_hosted_manage_registry !openshift_hosted_registry_storage_kind=object !set:openshift_hosted_registry_selector on:openshift_docker_hosted_registry_insecure|openshift_hosted_infra_selector
  I|3.11.318..|firstMaster|!off:openshift_hosted_manage_registry !openshift_hosted_registry_storage_kind=object !set:openshift_hosted_registry_selector on:openshift_docker_hosted_registry_insecure|openshift_registry_selector
  I|..|firstMaster|!off:openshift_hosted_manage_registry !set:openshift_hosted_registry_storage_kind on:openshift_docker_hosted_registry_insecure|openshift_hosted_registry_volumes
 tasks/set_fact_workaround.yml|setup registry list
  I|..|firstMaster||openshift_hosted_registry_name openshift_hosted_registry_namespace
 tasks/wait_for_pod.yml|Ensure OpenShift pod correctly rolls out (best-effort today)
  I|..|firstMaster|!off:openshift_hosted_manage_router full:openshift_hosted_routers|openshift_hosted_router_registryurl openshift_hosted_router_wait
  I|..|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_registry_registryurl openshift_hosted_registry_wait
 tasks/registry_storage.yml|include_tasks
  I|..|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_registry_storage_glusterfs_swap
 tasks/storage/glusterfs.yml|Mount registry volume
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_path
  I|..|firstMaster|!off:openshift_hosted_manage_registry full:openshift_hosted_registry_storage_glusterfs_swap|openshift_hosted_registry_storage_glusterfs_path
 tasks/storage/glusterfs.yml|Copy current registry contents to new GlusterFS volume
  I|..|firstMaster|!off:openshift_hosted_manage_registry on:openshift_hosted_registry_storage_glusterfs_swap openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_swapcopy
  I|..|firstMaster|!off:openshift_hosted_manage_registry full:openshift_hosted_registry_storage_glusterfs_swap on:openshift_hosted_registry_storage_glusterfs_swap|openshift_hosted_registry_storage_glusterfs_swapcopy
 tasks/storage/glusterfs.yml|Swap new GlusterFS registry volume
  I|3.10.110..3.10.183 3.11.19..|firstMaster|!off:openshift_hosted_manage_registry full:openshift_hosted_registry_storage_glusterfs_swap on:openshift_hosted_registry_storage_glusterfs_swap|openshift_hosted_registry_storage_volume_name
 tasks/secure.yml|Include reencrypt route configuration
  I|..|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure|openshift_hosted_registry_routetermination
 tasks/secure/reencrypt.yml|Validate route termination configuration
  I|..|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure openshift_hosted_registry_routetermination=reencrypt|openshift_hosted_registry_routecertificates
 tasks/secure/reencrypt.yml|Configure self-signed certificate file paths
  I|..3.10.0-0.29.0|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure openshift_hosted_registry_routetermination=reencrypt|openshift_config_base openshift_master_config_dir
 tasks/secure/reencrypt.yml|Configure a reencrypt route for docker-registry
  I|..|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure openshift_hosted_registry_routetermination=reencrypt|openshift_hosted_registry_routehost
 tasks/secure/passthrough.yml|Configure self-signed certificate file paths
  I|..|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure !openshift_hosted_registry_routetermination<>passthrough|openshift_hosted_registry_routecertificates
  I|..3.10.0-0.29.0|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure !openshift_hosted_registry_routetermination<>passthrough !set:openshift_hosted_registry_routecertificates|openshift_config_base openshift_master_config_dir
 tasks/secure/passthrough.yml|Configure a passthrough route for docker-registry
  I|..|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure !openshift_hosted_registry_routetermination<>passthrough|openshift_hosted_registry_routehost
 tasks/secure.yml|Generate self-signed docker-registry certificates
  I|..|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure !openshift_hosted_registry_routetermination=reencrypt openshift_hosted_registry_routetermination<>passthrough|docker_registry_self_signed
  I|..|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure !openshift_hosted_registry_routetermination<>passthrough !set:openshift_hosted_registry_routecertificates|openshift_hosted_registry_cert_expire_days
  I|..|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure openshift_hosted_registry_routetermination<>passthrough openshift_hosted_registry_routetermination=reencrypt|openshift_hosted_registry_cert_expire_days
 tasks/secure.yml|Retrieve certificate files to generate certificate bundle
  I|..|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure !openshift_hosted_registry_routetermination=reencrypt openshift_hosted_registry_routetermination<>passthrough|docker_registry_cacert_path ~docker_registry_cacert_path ~docker_registry_cert_path
 tasks/secure.yml|Create the secret for the registry certificates
  I|..|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure !openshift_hosted_registry_routetermination=reencrypt openshift_hosted_registry_routetermination<>passthrough|docker_registry_cert_path docker_registry_key_path
roles/cockpit-ui|cockpit-ui openshift_facts|
 tasks/install.yml|Create local temp dir for registry-console template
  I|..|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_manage_registry_console
  I|..|firstMaster|!off:openshift_hosted_manage_registry !off:openshift_hosted_manage_registry_console|openshift_docker_hosted_registry_insecure
  I|..3.11.118|firstMaster||openshift_hosted_manage_registry
roles/openshift_docker_gc|openshift_docker_gc|
  I|..3.10.0-0.57.0|||=openshift_hosted_kubeconfig
 tasks/main.yml|Create docker-gc tempdir
  I|..3.10.0-0.57.0|firstMaster|on:openshift_use_crio|openshift_crio_enable_docker_gc
roles/openshift_docker_gc|openshift_docker_gc openshift_facts|openshift_hosted
  I|3.10.0-0.58.0..3.10.35 3.11.0-0.0.0..3.11.0-0.14.0|||=openshift_hosted_kubeconfig
 tasks/main.yml|Create docker-gc tempdir
  I|3.10.50..3.10.183 3.11.0-0.28.0..|firstMaster||openshift_crio_enable_docker_gc
  UC|3.10.50..3.11.0-0.0.0 3.11.0-0.28.0..|firstMaster||openshift_crio_enable_docker_gc
  I|3.10.0-0.58.0..3.10.49 3.11.0-0.0.0..3.11.0-0.27.0|firstMaster|on:openshift_use_crio|openshift_crio_enable_docker_gc
  UC|3.10.18..3.10.49 3.11.0-0.5.0..3.11.0-0.27.0|firstMaster|on:openshift_use_crio|openshift_crio_enable_docker_gc
roles/openshift_project_request_template|openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template|
 tasks/main.yml|Create temp file for template
  UC|..|firstMaster||openshift_project_request_template_manage
 tasks/main.yml|Generate default project template
  UC|..|firstMaster|on:openshift_project_request_template_manage|openshift_project_request_template_name
 tasks/main.yml|Apply template modifications
  UC|..|firstMaster|on:openshift_project_request_template_manage|openshift_project_request_template_edits
roles/openshift_examples|openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template|
  UC|3.11.119..|||=openshift_examples_imagestreams =openshift_examples_modified_imagestreams
 tasks/main.yml|Modify registry paths if registry_url is not registry.access.redhat.com
  UC|..3.11.154|firstMaster|!off:openshift_install_examples|openshift_examples_registryurl
  UC|..3.11.103|firstMaster|!off:openshift_install_examples|openshift_examples_modify_imagestreams
 tasks/create_example_tar.yml|Create local temp dir for OpenShift examples copy
  UC|..|firstMaster||openshift_install_examples
 tasks/stream_secrets.yml|Create imagestream import secret for oreg_url
  UC|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_rhel
  UC|3.11.0-0.5.0..|firstMaster|!off:openshift_install_examples !openshift_deployment_type=origin !set:openshift_examples_load_rhel|oreg_auth_password
  UC|3.11.0-0.5.0..|firstMaster|!off:openshift_install_examples on:openshift_examples_load_rhel|oreg_auth_password
  UC|3.11.0-0.5.0..3.11.154|firstMaster|!off:openshift_install_examples !openshift_deployment_type=origin !set:openshift_examples_load_rhel set:oreg_auth_password|openshift_examples_registryurl
  UC|3.11.0-0.5.0..3.11.154|firstMaster|!off:openshift_install_examples on:openshift_examples_load_rhel set:oreg_auth_password|openshift_examples_registryurl
 tasks/stream_secrets.yml|Modify registry paths if registry_url is not registry.redhat.io
  UC|3.11.104..|firstMaster|!off:openshift_install_examples !set:oreg_url|openshift_examples_modify_imagestreams
 tasks/x86_64_examples.yml|include_tasks
  UC|3.11.119..|firstMaster||~openshift_examples_load_centos
  UC|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_centos
  UC|3.11.119..|firstMaster|!off:openshift_install_examples !openshift_deployment_type=origin !set:openshift_examples_load_rhel|openshift_hosted_manage_registry
 tasks/x86_64_examples.yml|Get xPaaS ImageStream files
  UC|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_xpaas
 tasks/x86_64_examples.yml|Import RHEL streams
  UC|..|firstMaster|!off:openshift_install_examples !openshift_deployment_type=origin !set:openshift_examples_load_rhel|openshift_examples_import_command
  UC|..|firstMaster|!off:openshift_install_examples on:openshift_examples_load_rhel|openshift_examples_import_command
 tasks/x86_64_examples.yml|Import Centos Image streams
  UC|..|firstMaster|!off:openshift_install_examples on:openshift_examples_load_centos|openshift_examples_import_command
  UC|..|firstMaster|!off:openshift_install_examples !set:openshift_examples_load_centos openshift_deployment_type=origin|openshift_examples_import_command
 tasks/x86_64_examples.yml|Import db templates
  UC|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_db_templates
 tasks/x86_64_examples.yml|Import quickstart-templates
  UC|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_quickstarts
roles/openshift_hosted_templates|openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template|
 tasks/main.yml|Modify registry paths if registry_url is not registry.access.redhat.com
  UC|..3.10.35 3.11.0-0.1.0..3.11.0-0.14.0|firstMaster||openshift_examples_modify_imagestreams openshift_hosted_modify_imagestreams openshift_hosted_templates_registryurl
roles/openshift_hosted|openshift_facts openshift_hosted|
  UC|..|||=openshift_examples_import_command
  UC|..3.10.35 3.11.0-0.1.0..3.11.0-0.14.0|||=openshift_hosted_templates_import_command =openshift_hosted_templates_kubeconfig
 tasks/set_fact_workaround.yml|setup registry list
  UC|3.10.0-0.42.0..|firstMaster|!empty:openshift_hosted_manage_registry|openshift_hosted_registry_name openshift_hosted_registry_namespace
  UC|..3.10.0-0.65.0|firstMaster||openshift_hosted_manage_registry
  UC|..3.10.0-0.41.0|firstMaster||openshift_hosted_registry_name openshift_hosted_registry_namespace
 tasks/wait_for_pod.yml|Ensure OpenShift pod correctly rolls out (best-effort today)
  UC|3.10.0-0.42.0..|firstMaster|!empty:openshift_hosted_manage_registry !off:openshift_hosted_manage_router !set:openshift_hosted_routers|openshift_hosted_router_wait
  UC|3.10.0-0.42.0..|firstMaster|!empty:openshift_hosted_manage_registry !off:openshift_hosted_manage_router full:openshift_hosted_routers|openshift_hosted_router_wait
  UC|3.10.0-0.42.0..|firstMaster|!empty:openshift_hosted_manage_registry !off:openshift_hosted_manage_registry|openshift_hosted_registry_registryurl openshift_hosted_registry_wait
  UC|..3.10.6 3.11.0-0.1.0..3.11.0-0.1.0|firstMaster||~openshift_hosted_routers
  UC|..3.10.6 3.11.0-0.1.0..3.11.0-0.1.0|firstMaster|!set:openshift_hosted_routers|~openshift_hosted_router_certificate ~openshift_hosted_router_edits ~openshift_hosted_router_registryurl ~openshift_hosted_router_selector
  UC|..3.10.6 3.11.0-0.1.0..3.11.0-0.1.0|firstMaster|!set:openshift_hosted_router_selector !set:openshift_hosted_routers|~openshift_router_selector
  UC|3.10.0-0.42.0..3.10.6 3.11.0-0.1.0..3.11.0-0.1.0|firstMaster|!empty:openshift_hosted_manage_registry !off:openshift_hosted_manage_router !set:openshift_hosted_routers|openshift_hosted_router_registryurl
  UC|3.10.0-0.42.0..3.10.6 3.11.0-0.1.0..3.11.0-0.1.0|firstMaster|!empty:openshift_hosted_manage_registry !off:openshift_hosted_manage_router on:openshift_hosted_router_wait|openshift_hosted_routers
  UC|3.10.0-0.42.0..3.10.6 3.11.0-0.1.0..3.11.0-0.1.0|firstMaster|!empty:openshift_hosted_manage_registry !off:openshift_hosted_manage_router !set:openshift_hosted_routers on:openshift_hosted_router_wait|openshift_hosted_router_certificate openshift_hosted_router_edits openshift_hosted_router_selector
  UC|3.10.0-0.42.0..3.10.6 3.11.0-0.1.0..3.11.0-0.1.0|firstMaster|!empty:openshift_hosted_manage_registry !off:openshift_hosted_manage_router !set:openshift_hosted_router_selector !set:openshift_hosted_routers on:openshift_hosted_router_wait|openshift_hosted_infra_selector openshift_router_selector
  UC|3.10.0-0.42.0..3.10.6 3.11.0-0.1.0..3.11.0-0.1.0|firstMaster|!empty:openshift_hosted_manage_registry !off:openshift_hosted_manage_router full:openshift_hosted_routers|openshift_hosted_router_registryurl
  UC|3.10.2..3.10.6|firstMaster|!set:openshift_hosted_router_selector !set:openshift_hosted_routers|~openshift_hosted_infra_selector
  UC|3.10.0-0.42.0..3.10.0-0.65.0|firstMaster|!empty:openshift_hosted_manage_registry !set:openshift_hosted_routers|openshift_hosted_manage_router
  UC|3.10.0-0.42.0..3.10.0-0.65.0|firstMaster|!empty:openshift_hosted_manage_registry full:openshift_hosted_routers|openshift_hosted_manage_router
  UC|..3.10.0-0.41.0|firstMaster|!off:openshift_hosted_manage_router !set:openshift_hosted_routers|openshift_hosted_router_registryurl openshift_hosted_router_wait
  UC|..3.10.0-0.41.0|firstMaster|!off:openshift_hosted_manage_router on:openshift_hosted_router_wait|openshift_hosted_routers
  UC|..3.10.0-0.41.0|firstMaster|!off:openshift_hosted_manage_router !set:openshift_hosted_routers on:openshift_hosted_router_wait|openshift_hosted_router_certificate openshift_hosted_router_edits openshift_hosted_router_selector
  UC|..3.10.0-0.41.0|firstMaster|!off:openshift_hosted_manage_router !set:openshift_hosted_router_selector !set:openshift_hosted_routers on:openshift_hosted_router_wait|openshift_hosted_infra_selector openshift_router_selector
  UC|..3.10.0-0.41.0|firstMaster|!set:openshift_hosted_routers|openshift_hosted_manage_router
  UC|..3.10.0-0.41.0|firstMaster|full:openshift_hosted_routers|openshift_hosted_manage_router
  UC|..3.10.0-0.41.0|firstMaster|!off:openshift_hosted_manage_router full:openshift_hosted_routers|openshift_hosted_router_registryurl openshift_hosted_router_wait
  UC|..3.10.0-0.41.0|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_registry_registryurl openshift_hosted_registry_wait
  UC|..3.10.0-0.29.0|firstMaster|!off:openshift_hosted_manage_router !set:openshift_hosted_routers on:openshift_hosted_router_wait|openshift_config_base openshift_master_config_dir
  UC|..3.10.0-0.29.0|firstMaster|!off:openshift_hosted_manage_router full:openshift_hosted_routers on:openshift_hosted_router_wait|openshift_config_base
playbooks/openshift-hosted/private|openshift_facts|
 upgrade_poll_and_check_certs.yml|shell command to determine if the docker-registry.default.svc is found in the registry certificate
  UC|3.10.1..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|!empty:openshift_hosted_manage_registry !off:openshift_hosted_manage_registry|openshift_docker_hosted_registry_insecure
  UC|3.10.0-0.42.0..3.11.118|firstMaster||openshift_hosted_manage_registry
  UC|3.10.0-0.42.0..3.10.0-0.69.0 3.11.0-0.1.0..3.11.0-0.1.0|firstMaster|!empty:openshift_hosted_manage_registry|openshift_docker_hosted_registry_insecure
  UC|..3.10.0-0.41.0|firstMaster||openshift_docker_hosted_registry_insecure
roles/openshift_service_catalog|openshift_facts openshift_service_catalog|ansible_service_broker template_service_broker
  UC|..|||=openshift_hosted_rollout_certs_and_registry
  UC|..3.10.0-0.50.0|||=openshift_service_catalog_image_prefix =openshift_service_catalog_image_version
 tasks/install.yml|Create temp directory for doing work in
  UC|..|firstMaster||openshift_enable_service_catalog
 tasks/install.yml|Set service_catalog image facts
  UC|..3.10.0-0.50.0|firstMaster|!off:openshift_enable_service_catalog|openshift_service_catalog_image_prefix openshift_service_catalog_image_version
 tasks/install.yml|Waiting for netnamespace kube-service-catalog to be ready
  UC|..|firstMaster|!off:openshift_enable_service_catalog|os_sdn_network_plugin_name
roles/ansible_service_broker|ansible_service_broker|openshift_facts openshift_service_catalog template_service_broker
  UC|..3.10.0-0.65.0|||=etcd_ca_cert =etcd_client_cert =etcd_client_key
 tasks/facts.yml|set ansible_service_broker facts
  UC|..3.10.0-0.65.0|firstMaster||openshift_enable_service_catalog
  UC|..3.10.0-0.65.0|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_registry_name ansible_service_broker_registry_organization ansible_service_broker_registry_password ansible_service_broker_registry_tag ansible_service_broker_registry_type ansible_service_broker_registry_url ansible_service_broker_registry_user ansible_service_broker_registry_whitelist
  UC|..3.10.0-0.50.0|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_image_prefix ansible_service_broker_image_tag
 tasks/facts.yml|set ansible-service-broker image facts using set prefix and tag
  UC|..3.10.0-0.65.0|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_image
 tasks/generate_certs.yml|Create ansible-service-broker cert directory
  UC|..3.10.0-0.65.0|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_certs_dir
 tasks/install.yml|create route for dashboard-redirector service
  UC|3.10.0-0.29.0..3.10.0-0.65.0|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_enable_dashboard_redirector
 tasks/install.yml|Set Ansible Service Broker deployment config
  UC|..3.10.0-0.65.0|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_node_selector
  UC|..3.10.0-0.65.0|firstMaster|!off:openshift_enable_service_catalog !set:ansible_service_broker_node_selector|openshift_hosted_infra_selector
  UC|3.10.0-0.51.0..3.10.0-0.65.0|firstMaster|!off:openshift_enable_service_catalog|openshift_deployment_type
 tasks/install.yml|Create config map for ansible-service-broker
  UC|..3.10.0-0.65.0|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_auto_escalate ansible_service_broker_bootstrap_on_startup ansible_service_broker_dev_broker ansible_service_broker_image_pull_policy ansible_service_broker_keep_namespace ansible_service_broker_keep_namespace_on_error ansible_service_broker_launch_apb_on_bind ansible_service_broker_local_registry_whitelist ansible_service_broker_log_level ansible_service_broker_output_request ansible_service_broker_recovery ansible_service_broker_refresh_interval ansible_service_broker_sandbox_role
  UC|..3.10.0-0.65.0|firstMaster|!full:ansible_service_broker_registry_user !off:openshift_enable_service_catalog|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  UC|..3.10.0-0.65.0|firstMaster|!full:ansible_service_broker_registry_password !off:openshift_enable_service_catalog|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  UC|3.10.0-0.48.0..3.10.0-0.65.0|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_dashboard_redirector_route openshift_master_default_subdomain
  UC|3.10.0-0.29.0..3.10.0-0.47.0|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_dashboard_redirector
roles/template_service_broker|template_service_broker|ansible_service_broker openshift_facts openshift_service_catalog
 tasks/deploy.yml|slurp
  UC|..3.10.0-0.29.0|firstMaster|!off:openshift_enable_service_catalog|openshift_master_config_dir
roles/ansible_service_broker|ansible_service_broker openshift_facts|openshift_service_catalog template_service_broker
  UC|3.10.0-0.66.0..3.11.121|||=etcd_ca_cert =etcd_client_cert =etcd_client_key
 tasks/facts.yml|set ansible_service_broker facts
  UC|3.10.0-0.66.0..|firstMaster||openshift_enable_service_catalog
  UC|3.10.77..3.11.0-0.0.0 3.11.45..|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_install
  UC|3.10.77..3.11.0-0.0.0 3.11.45..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_registry_name ansible_service_broker_registry_organization ansible_service_broker_registry_password ansible_service_broker_registry_tag ansible_service_broker_registry_type ansible_service_broker_registry_url ansible_service_broker_registry_user ansible_service_broker_registry_whitelist
  UC|3.11.45..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_registry_blacklist
  UC|3.10.0-0.66.0..3.10.76 3.11.0-0.1.0..3.11.44|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_registry_name ansible_service_broker_registry_organization ansible_service_broker_registry_password ansible_service_broker_registry_tag ansible_service_broker_registry_type ansible_service_broker_registry_url ansible_service_broker_registry_user ansible_service_broker_registry_whitelist
  UC|3.11.0-0.20.0..3.11.44|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_registry_blacklist
 tasks/generate_certs.yml|Create ansible-service-broker cert directory
  UC|3.10.77..3.11.0-0.0.0 3.11.45..3.11.121|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_certs_dir
  UC|3.10.0-0.66.0..3.10.76 3.11.0-0.1.0..3.11.44|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_certs_dir
 tasks/install.yml|Create aggregate rule for user authorization
  UC|3.10.77..3.11.0-0.0.0 3.11.45..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_sandbox_role
 tasks/install.yml|create route for dashboard-redirector service
  UC|3.10.77..3.11.0-0.0.0 3.11.45..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_enable_dashboard_redirector
  UC|3.10.0-0.66.0..3.10.76 3.11.0-0.1.0..3.11.44|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_enable_dashboard_redirector
 tasks/install.yml|Set Ansible Service Broker deployment config
  UC|3.10.77..3.11.0-0.0.0 3.11.45..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_image ansible_service_broker_node_selector
  UC|3.10.77..3.11.0-0.0.0 3.11.45..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog !set:ansible_service_broker_node_selector|openshift_hosted_infra_selector
  UC|3.10.0-0.66.0..3.10.76 3.11.0-0.1.0..3.11.44|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_image ansible_service_broker_node_selector
  UC|3.10.0-0.66.0..3.10.76 3.11.0-0.1.0..3.11.44|firstMaster|!off:openshift_enable_service_catalog !set:ansible_service_broker_node_selector|openshift_hosted_infra_selector
 tasks/install.yml|Create config map for ansible-service-broker
  UC|3.11.45..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_full_broker_config_map ansible_service_broker_local_registry_namespaces
  UC|3.10.77..3.11.0-0.0.0 3.11.45..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_auto_escalate ansible_service_broker_bootstrap_on_startup ansible_service_broker_dashboard_redirector_route ansible_service_broker_dev_broker ansible_service_broker_image_pull_policy ansible_service_broker_keep_namespace ansible_service_broker_keep_namespace_on_error ansible_service_broker_launch_apb_on_bind ansible_service_broker_local_registry_whitelist ansible_service_broker_log_level ansible_service_broker_output_request ansible_service_broker_recovery ansible_service_broker_refresh_interval
  UC|3.10.163..3.11.0-0.0.0 3.11.137..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_secrets
  UC|3.10.77..3.11.0-0.0.0|firstMaster|!full:ansible_service_broker_registry_user !off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  UC|3.11.45..|firstMaster|!full:ansible_service_broker_registry_user !off:ansible_service_broker_install !off:openshift_enable_service_catalog !set:oreg_auth_user|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  UC|3.11.45..|firstMaster|!full:ansible_service_broker_registry_user !off:ansible_service_broker_install !off:openshift_enable_service_catalog openshift_deployment_type=origin|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  UC|3.10.77..3.11.0-0.0.0|firstMaster|!full:ansible_service_broker_registry_password !off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  UC|3.11.45..|firstMaster|!full:ansible_service_broker_registry_password !off:ansible_service_broker_install !off:openshift_enable_service_catalog !set:oreg_auth_user|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  UC|3.11.45..|firstMaster|!full:ansible_service_broker_registry_password !off:ansible_service_broker_install !off:openshift_enable_service_catalog openshift_deployment_type=origin|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  UC|3.10.77..3.11.0-0.0.0 3.11.154..3.11.154-2|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|openshift_master_default_subdomain
  UC|3.10.0-0.66.0..3.10.76 3.11.0-0.1.0..3.11.44|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_auto_escalate ansible_service_broker_bootstrap_on_startup ansible_service_broker_dashboard_redirector_route ansible_service_broker_dev_broker ansible_service_broker_image_pull_policy ansible_service_broker_keep_namespace ansible_service_broker_keep_namespace_on_error ansible_service_broker_launch_apb_on_bind ansible_service_broker_local_registry_whitelist ansible_service_broker_log_level ansible_service_broker_output_request ansible_service_broker_recovery ansible_service_broker_refresh_interval ansible_service_broker_sandbox_role
  UC|3.11.0-0.20.0..3.11.44|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_full_broker_config_map
  UC|3.11.0-0.14.0..3.11.44|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_local_registry_namespaces
  UC|3.10.0-0.66.0..3.10.76 3.11.0-0.1.0..3.11.0-0.5.0|firstMaster|!full:ansible_service_broker_registry_user !off:openshift_enable_service_catalog|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  UC|3.11.0-0.6.0..3.11.44|firstMaster|!full:ansible_service_broker_registry_user !off:openshift_enable_service_catalog !set:oreg_auth_user|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  UC|3.11.0-0.6.0..3.11.44|firstMaster|!full:ansible_service_broker_registry_user !off:openshift_enable_service_catalog openshift_deployment_type=origin|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  UC|3.10.0-0.66.0..3.10.76 3.11.0-0.1.0..3.11.0-0.5.0|firstMaster|!full:ansible_service_broker_registry_password !off:openshift_enable_service_catalog|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  UC|3.11.0-0.6.0..3.11.44|firstMaster|!full:ansible_service_broker_registry_password !off:openshift_enable_service_catalog !set:oreg_auth_user|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  UC|3.11.0-0.6.0..3.11.44|firstMaster|!full:ansible_service_broker_registry_password !off:openshift_enable_service_catalog openshift_deployment_type=origin|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  UC|3.10.0-0.66.0..3.10.76 3.11.0-0.1.0..3.11.0-0.1.0|firstMaster|!off:openshift_enable_service_catalog|openshift_master_default_subdomain
  UC|3.10.0-0.66.0..3.10.76 3.11.0-0.1.0..3.11.0-0.1.0|firstMaster|!off:openshift_enable_service_catalog !set:openshift_master_default_subdomain|osm_default_subdomain
  UC|3.10.77..3.11.0-0.0.0|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog !set:openshift_master_default_subdomain|osm_default_subdomain
roles/template_service_broker|openshift_facts template_service_broker|ansible_service_broker openshift_service_catalog
 tasks/upgrade.yml|include_tasks
  UC|3.10.77..3.11.0-0.0.0 3.11.45..|firstMaster|!off:openshift_enable_service_catalog|template_service_broker_install
playbooks/olm/private||
 config.yml|Set OLM install 'In Progress'
  UC|3.11.0-0.29.0..|firstMaster||openshift_enable_olm
roles/olm|olm|
 tasks/main.yaml|include_tasks
  UC|3.11.1..3.11.1|firstMaster|on:openshift_enable_olm|operator_lifecycle_manager_install
roles/olm|olm openshift_facts|
 tasks/main.yaml|include_tasks
  UC|3.11.0-0.33.0..3.11.0-0.35.0 3.11.2..|firstMaster|on:openshift_enable_olm|operator_lifecycle_manager_install
playbooks/openshift-monitoring/private||
 config.yml|Set Cluster Monitoring Operator 'In Progress'
  IUC|3.11.0-0.25.0..|firstMaster||openshift_cluster_monitoring_operator_install
  I|3.10.0-0.54.0..3.11.0-0.24.0|firstMaster||openshift_monitoring_deploy
  UC|3.10.0-0.48.0..3.11.0-0.24.0|firstMaster||openshift_monitoring_deploy
roles/openshift_cluster_monitoring_operator|openshift_cluster_monitoring_operator openshift_facts|openshift_control_plane
 tasks/main.yaml|include_tasks
  I|3.10.0-0.54.0..3.11.0-0.24.0|firstMaster|on:openshift_monitoring_deploy|openshift_cluster_monitoring_operator_install
  UC|3.10.0-0.48.0..3.11.0-0.24.0|firstMaster|on:openshift_monitoring_deploy|openshift_cluster_monitoring_operator_install
 tasks/install.yaml|Waiting for netnamespace openshift-monitoring to be ready
  UC|3.10.1..3.10.27-2 3.11.0-0.1.0..3.11.0-0.11.0|firstMaster|!off:openshift_cluster_monitoring_operator_install on:openshift_monitoring_deploy|os_sdn_network_plugin_name
 tasks/install.yaml|Apply the cluster monitoring operator template
  I|3.10.0-0.54.0..3.10.27-2 3.11.0-0.0.0..3.11.0-0.7.0|firstMaster|!off:openshift_cluster_monitoring_operator_install on:openshift_monitoring_deploy|openshift_cluster_monitoring_operator_alertmanager_config openshift_cluster_monitoring_operator_image
  UC|3.10.0-0.48.0..3.10.27-2 3.11.0-0.1.0..3.11.0-0.7.0|firstMaster|!off:openshift_cluster_monitoring_operator_install on:openshift_monitoring_deploy|openshift_cluster_monitoring_operator_alertmanager_config openshift_cluster_monitoring_operator_image
  I|3.10.0-0.63.0..3.10.27-2 3.11.0-0.0.0..3.11.0-0.7.0|firstMaster|!off:openshift_cluster_monitoring_operator_install on:openshift_monitoring_deploy|openshift_cluster_monitoring_operator_alertmanager_storage_capacity
  UC|3.10.0-0.63.0..3.10.27-2 3.11.0-0.1.0..3.11.0-0.7.0|firstMaster|!off:openshift_cluster_monitoring_operator_install on:openshift_monitoring_deploy|openshift_cluster_monitoring_operator_alertmanager_storage_capacity
 tasks/install.yaml|Set cluster-monitoring-operator template
  IUC|3.11.0-0.8.0..3.11.0-0.11.0|firstMaster|!off:openshift_cluster_monitoring_operator_install on:openshift_monitoring_deploy|openshift_cluster_monitoring_operator_namespace
roles/openshift_control_plane|openshift_cluster_monitoring_operator openshift_control_plane openshift_facts|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  IUC|3.11.0-0.25.0..|firstMaster|!off:openshift_cluster_monitoring_operator_install|openshift_cluster_monitoring_operator_node_selector
  I|3.11.0-0.25.0..|firstMaster|!off:openshift_cluster_monitoring_operator_install !set:openshift_cluster_monitoring_operator_node_selector|openshift_hosted_infra_selector
  I|3.10.28..3.10.183 3.11.0-0.12.0..3.11.0-0.24.0|firstMaster|!off:openshift_cluster_monitoring_operator_install on:openshift_monitoring_deploy|openshift_cluster_monitoring_operator_node_selector
  UC|3.10.28..3.11.0-0.0.0 3.11.0-0.12.0..3.11.0-0.24.0|firstMaster|!off:openshift_cluster_monitoring_operator_install on:openshift_monitoring_deploy|openshift_cluster_monitoring_operator_node_selector
  I|3.10.35..3.10.183 3.11.0-0.12.0..3.11.0-0.24.0|firstMaster|!off:openshift_cluster_monitoring_operator_install !set:openshift_cluster_monitoring_operator_node_selector on:openshift_monitoring_deploy|openshift_hosted_infra_selector
roles/openshift_cluster_monitoring_operator|openshift_cluster_monitoring_operator openshift_facts|openshift_control_plane
 tasks/install.yaml|Waiting for netnamespace openshift-monitoring to be ready
  UC|3.11.0-0.25.0..|firstMaster|!off:openshift_cluster_monitoring_operator_install|os_sdn_network_plugin_name
  UC|3.10.28..3.11.0-0.0.0 3.11.0-0.12.0..3.11.0-0.24.0|firstMaster|!off:openshift_cluster_monitoring_operator_install on:openshift_monitoring_deploy|os_sdn_network_plugin_name
 tasks/install.yaml|Apply the cluster monitoring operator template
  I|3.10.28..3.10.183|firstMaster|!off:openshift_cluster_monitoring_operator_install on:openshift_monitoring_deploy|openshift_cluster_monitoring_operator_alertmanager_config openshift_cluster_monitoring_operator_alertmanager_storage_capacity openshift_cluster_monitoring_operator_image
  UC|3.10.28..3.11.0-0.0.0|firstMaster|!off:openshift_cluster_monitoring_operator_install on:openshift_monitoring_deploy|openshift_cluster_monitoring_operator_alertmanager_config openshift_cluster_monitoring_operator_alertmanager_storage_capacity openshift_cluster_monitoring_operator_image
 tasks/install.yaml|Set cluster-monitoring-operator template
  IUC|3.11.0-0.12.0..3.11.0-0.24.0|firstMaster|!off:openshift_cluster_monitoring_operator_install on:openshift_monitoring_deploy|openshift_cluster_monitoring_operator_namespace
 tasks/install.yaml|Process cluster-monitoring-operator deployment template
  IUC|3.11.0-0.25.0..|firstMaster|!off:openshift_cluster_monitoring_operator_install|openshift_cluster_monitoring_operator_namespace
 tasks/install.yaml|Wait for the ServiceMonitor CRD to be created
  IUC|3.11.102..|firstMaster|!off:openshift_cluster_monitoring_operator_install|openshift_cluster_monitoring_operator_crd_delay
playbooks/openshift-metering/private||
 config.yml|Set Openshift Metering 'In Progress'
  I|3.11.0-0.5.0..|firstMaster||openshift_metering_install
roles/openshift_metering|openshift_facts openshift_metering|
 tasks/install.yaml|Update Metering Helm Operator deployment image
  I|3.11.0-0.5.0..3.11.0-0.11.0|firstMaster|!off:openshift_metering_install on:openshift_metering_install|openshift_metering_operator_image
 tasks/install.yaml|Update Metering config
  I|3.11.0-0.5.0..3.11.0-0.11.0|firstMaster|!off:openshift_metering_install on:openshift_metering_install|openshift_metering_config
 tasks/rds-database-install.yml|Validate Metering Hive Metastore DB engine
  I|3.11.0-0.12.0..|firstMaster|on:openshift_metering_install|openshift_metering_hive_metastore_db_rds_create openshift_metering_hive_metastore_db_use_rds
  I|3.11.0-0.12.0..|firstMaster|on:openshift_metering_hive_metastore_db_use_rds on:openshift_metering_install|openshift_metering_hive_metastore_db_deployment_type openshift_metering_hive_metastore_db_driver openshift_metering_hive_metastore_db_rds_instance_db_engine openshift_metering_hive_metastore_db_rds_instance_password openshift_metering_hive_metastore_db_rds_instance_username
  I|3.11.0-0.12.0..|firstMaster|!full:openshift_metering_hive_metastore_db_use_rds on:openshift_metering_hive_metastore_db_use_rds on:openshift_metering_install|openshift_metering_hive_metastore_db_engine
 tasks/rds-database-install.yml|Create Metering Hive metadata database using RDS
  I|3.11.0-0.12.0..|firstMaster|on:openshift_metering_hive_metastore_db_use_rds on:openshift_metering_install|openshift_metering_hive_metastore_db_rds_instance_db_name openshift_metering_hive_metastore_db_rds_instance_name openshift_metering_hive_metastore_db_rds_instance_publicly_accessible openshift_metering_hive_metastore_db_rds_instance_size openshift_metering_hive_metastore_db_rds_instance_type openshift_metering_hive_metastore_db_rds_instance_wait openshift_metering_hive_metastore_db_rds_instance_wait_timeout openshift_metering_hive_metastore_db_rds_vpc_security_groups
 tasks/rds-database-install.yml|Update Metering Hive metadata RDS database configuration
  I|3.11.0-0.12.0..|firstMaster|on:openshift_metering_hive_metastore_db_use_rds on:openshift_metering_install|openshift_metering_hive_metastore_db_rds_apply_immediately
 tasks/s3-bucket-storage-install.yml|Create Metering S3 bucket for Storage using AWS S3
  I|3.11.0-0.12.0..|firstMaster|on:openshift_metering_install|openshift_metering_default_storage_use_s3 openshift_metering_s3_bucket_create
 tasks/operator-install.yml|Update Metering Operator deployment image
  I|3.11.0-0.12.0..|firstMaster|on:openshift_metering_install|openshift_metering_operator_image
 tasks/operator-install.yml|Update Metering config
  I|3.11.0-0.12.0..|firstMaster|on:openshift_metering_install|openshift_metering_config
 tasks/operator-install.yml|Update Metering config with custom database config for Hive metastore
  I|3.11.0-0.12.0..|firstMaster|on:openshift_metering_install|openshift_metering_hive_metastore_db_deployment_type openshift_metering_hive_metastore_db_rds_instance_db_engine openshift_metering_hive_metastore_db_rds_instance_password openshift_metering_hive_metastore_db_rds_instance_username openshift_metering_hive_metastore_db_use_custom
 tasks/operator-install.yml|Update Metering config with custom default storage location
  I|3.11.0-0.12.0..|firstMaster|on:openshift_metering_install|openshift_metering_default_storage_deployment_type openshift_metering_default_storage_use_custom openshift_metering_s3_storage_bucket_name openshift_metering_s3_storage_bucket_path
 tasks/operator-install.yml|Update Metering config with AWS credentials
  I|3.11.0-0.12.0..|firstMaster|on:openshift_metering_install|openshift_metering_aws_access_key_id openshift_metering_aws_secret_access_key ~openshift_metering_aws_access_key_id ~openshift_metering_aws_secret_access_key
playbooks/openshift-web-console/private||
 config.yml|Set Web Console install 'In Progress'
  I|..|firstMaster|!set:openshift_deployment_subtype !set:osm_disabled_features|openshift_web_console_install
  I|..|firstMaster|!openshift_deployment_subtype=registry !set:osm_disabled_features|openshift_web_console_install
playbooks/openshift-console/private||
 config.yml|Set Console install 'In Progress'
  I|3.11.0-0.5.0..3.11.0-0.25.0|firstMaster||openshift_console_install
roles/openshift_web_console|openshift_facts openshift_web_console|
 tasks/install.yml|set_fact
  I|3.11.0-0.26.0..|firstMaster|!off:openshift_web_console_install !set:openshift_deployment_subtype !set:osm_disabled_features|openshift_console_install openshift_web_console_enable_context_selector
  I|3.11.0-0.26.0..|firstMaster|!off:openshift_web_console_install !openshift_deployment_subtype=registry !set:osm_disabled_features|openshift_console_install openshift_web_console_enable_context_selector
  I|3.11.0-0.26.0..|firstMaster|!off:openshift_console_install !off:openshift_web_console_install !set:openshift_deployment_subtype !set:osm_disabled_features|openshift_console_base_path openshift_console_hostname
  I|3.11.0-0.26.0..|firstMaster|!off:openshift_console_install !off:openshift_web_console_install !openshift_deployment_subtype=registry !set:osm_disabled_features|openshift_console_base_path openshift_console_hostname
  I|3.11.155..|firstMaster|!off:openshift_console_install !off:openshift_web_console_install !set:openshift_deployment_subtype !set:osm_disabled_features|openshift_master_default_subdomain
roles/openshift_console|openshift_console openshift_facts|
 tasks/install.yml|set_fact
  I|3.11.0-0.12.0..|firstMaster|!off:openshift_console_install|openshift_console_ca openshift_console_cert openshift_console_key
 tasks/install.yml|Apply the console template file
  I|3.11.154..3.11.154-2|firstMaster|!off:openshift_console_install !set:openshift_console_hostname|openshift_master_default_subdomain
  I|3.11.0-0.5.0..3.11.0-0.25.0|firstMaster|!off:openshift_console_install|openshift_console_hostname
playbooks/openshift-metrics/private||
 config.yml|Set Metrics install 'In Progress'
  I|..3.11.0-0.15.0 3.11.154..|firstMaster||openshift_metrics_install_metrics
roles/openshift_metrics|openshift_facts openshift_metrics|openshift_control_plane
  I|..3.10.0-0.52.0|||=openshift_metrics_cassandra_storage_types =openshift_metrics_image_prefix =openshift_metrics_image_version
 tasks/main.yaml|Set metrics image facts
  I|..3.10.0-0.52.0|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_image_prefix openshift_metrics_image_version
 tasks/pre_install.yaml|Check that hawkular_metrics_hostname is set
  I|..3.10.0-0.52.0|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_hawkular_hostname
 tasks/pre_install.yaml|Check the value of openshift_metrics_cassandra_storage_type
  I|..3.10.0-0.52.0|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_cassandra_storage_type
  I|..3.10.0-0.52.0|firstMaster|!set:openshift_metrics_cassandra_storage_type on:openshift_metrics_install_metrics|openshift_metrics_storage_kind
 tasks/install_metrics.yaml|Install Metrics
  I|..3.10.0-0.52.0|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_heapster_standalone
 tasks/generate_rolebindings.yaml|generate hawkular-metrics cluster role binding for the hawkular service account
  I|..3.10.0-0.52.0|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_project
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_metrics|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..3.10.0-0.52.0|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_hawkular_nodeselector openshift_metrics_heapster_nodeselector
roles/openshift_metrics|openshift_facts openshift_metrics|openshift_control_plane
 tasks/install_hawkular.yaml|set_fact
  I|..3.10.0-0.52.0|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_hawkular_ca openshift_metrics_hawkular_cert openshift_metrics_hawkular_key
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_metrics|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..3.10.0-0.52.0|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_cassandra_nodeselector
roles/openshift_metrics|openshift_facts openshift_metrics|openshift_control_plane
 tasks/install_cassandra.yaml|shell
  I|..3.10.0-0.52.0|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_cassandra_replicas ~openshift_metrics_cassandra_replicas
 tasks/install_cassandra.yaml|set_fact
  I|..3.10.0-0.52.0|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_cassandra_pvc_prefix
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_metrics|
  I|..3.10.0-0.52.0|||=openshift_metrics_cassandra_pvc_prefix
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..3.10.0-0.52.0|firstMaster|on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_heapster_nodeselector
roles/openshift_metrics|openshift_facts openshift_metrics|openshift_control_plane
 tasks/install_heapster.yaml|generate cluster-reader role binding for the heapster service account
  I|..3.10.0-0.52.0|firstMaster|on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_project
 tasks/install_metrics.yaml|Install Hawkular OpenShift Agent (HOSA)
  I|..3.10.0-0.52.0|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_install_hawkular_agent
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_metrics|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..3.10.0-0.52.0|firstMaster|on:openshift_metrics_install_hawkular_agent on:openshift_metrics_install_metrics|openshift_metrics_hawkular_agent_nodeselector
roles/openshift_metrics|openshift_facts openshift_metrics|openshift_control_plane
 tasks/install_hosa.yaml|Generate Hawkular Agent (HOSA) Daemon Set
  I|..3.10.0-0.52.0|firstMaster|on:openshift_metrics_install_hawkular_agent on:openshift_metrics_install_metrics|openshift_metrics_hawkular_agent_nodeselector
 tasks/install_hosa.yaml|Generate role binding for the hawkular-openshift-agent service account
  I|..3.10.0-0.52.0|firstMaster|on:openshift_metrics_install_hawkular_agent on:openshift_metrics_install_metrics|openshift_metrics_hawkular_agent_namespace
 tasks/install_metrics.yaml|Scaling up cluster
  I|..3.10.0-0.52.0|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_start_cluster
 tasks/uninstall_hosa.yaml|remove Hawkular Agent (HOSA) components
  I|..3.10.0-0.52.0|firstMaster|!on:openshift_metrics_install_hawkular_agent on:openshift_metrics_install_metrics|openshift_metrics_hawkular_agent_namespace
 tasks/update_master_config.yaml|Adding metrics route information to metricsPublicURL
  I|..3.10.0-0.28.0|masters&!firstMaster||openshift_metrics_install_metrics
roles/openshift_metrics|openshift_facts openshift_logging_defaults openshift_metrics|openshift_control_plane
  I|3.10.2..3.10.183 3.11.0-0.5.0..|||=openshift_metrics_namespace_annotations =openshift_metrics_namespace_fsgroup =openshift_metrics_namespace_selinux =openshift_metrics_namespace_uid
  I|3.10.0-0.67.0..3.10.1 3.11.0-0.0.0..3.11.0-0.1.0|||=openshift_metrics_old_project_annotations
 tasks/pre_install.yaml|Check that hawkular_metrics_hostname is set
  I|3.10.0-0.53.0..3.11.0-0.15.0 3.11.154..|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_hawkular_hostname
 tasks/pre_install.yaml|Check the value of openshift_metrics_cassandra_storage_type
  I|3.10.0-0.53.0..|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_cassandra_storage_type
  I|3.10.0-0.53.0..|firstMaster|!set:openshift_metrics_cassandra_storage_type on:openshift_metrics_install_metrics|openshift_metrics_storage_kind
  I|3.10.0-0.53.0..|firstMaster|!openshift_metrics_storage_kind=dynamic !openshift_metrics_storage_kind=nfs !openshift_metrics_storage_kind=pv !set:openshift_metrics_cassandra_storage_type on:openshift_metrics_install_metrics openshift_metrics_storage_kind<>emptydir|openshift_metrics_heapster_standalone
  I|3.10.0-0.53.0..|firstMaster|!openshift_metrics_cassandra_storage_type=dynamic !openshift_metrics_cassandra_storage_type=emptydir !openshift_metrics_cassandra_storage_type=nfs !openshift_metrics_cassandra_storage_type=pv on:openshift_metrics_install_metrics set:openshift_metrics_cassandra_storage_type|openshift_metrics_heapster_standalone
 tasks/install_metrics.yaml|Get annotations from {{ openshift_metrics_old_project }}
  I|3.10.0-0.67.0..3.10.1 3.11.0-0.0.0..3.11.0-0.1.0|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_old_project
 tasks/pre_install.yaml|Get namespace object
  I|3.10.0-0.67.0..|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_project
 tasks/install_metrics.yaml|Install Metrics
  I|3.10.0-0.53.0..|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_heapster_standalone
 tasks/generate_rolebindings.yaml|generate hawkular-metrics cluster role binding for the hawkular service account
  I|3.10.0-0.53.0..3.10.0-0.66.0|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_project
 tasks/generate_hawkular_certificates.yaml|generate htpasswd file for hawkular metrics
  I|3.11.137..|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_hawkular_fips
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging_defaults openshift_metrics|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|3.10.0-0.53.0..|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_heapster_nodeselector
  I|3.11.218..|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_schema_job_nodeselector
  I|3.10.0-0.53.0..3.11.217|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_hawkular_nodeselector
roles/openshift_metrics|openshift_facts openshift_logging_defaults openshift_metrics|openshift_control_plane
 tasks/install_hawkular.yaml|set_fact
  I|3.10.0-0.53.0..3.11.217|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_hawkular_ca openshift_metrics_hawkular_cert openshift_metrics_hawkular_key
 tasks/install_hawkular_schema_job.yaml|generate hawkular-metrics schema job
  I|3.11.218..|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_schema_job_nodeselector
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging_defaults openshift_metrics|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|3.11.218..|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_hawkular_nodeselector
  I|3.10.0-0.53.0..3.11.217|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_cassandra_nodeselector
roles/openshift_metrics|openshift_facts openshift_logging_defaults openshift_metrics|openshift_control_plane
  I|3.11.142..3.11.217|||=openshift_metrics_cassandra_pvc_prefix
 tasks/install_cassandra.yaml|shell
  I|3.10.0-0.53.0..3.11.217|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_cassandra_replicas ~openshift_metrics_cassandra_replicas
 tasks/install_cassandra.yaml|set_fact
  I|3.10.0-0.53.0..3.11.217|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_cassandra_pvc_prefix
 tasks/generate_cassandra_pvcs.yaml|fail
  I|3.11.142..3.11.217|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_cassandra_pvc_name
 tasks/install_hawkular.yaml|set_fact
  I|3.11.218..|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_hawkular_ca openshift_metrics_hawkular_cert openshift_metrics_hawkular_key
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging_defaults openshift_metrics|
  I|3.10.0-0.53.0..3.11.141|||=openshift_metrics_cassandra_pvc_prefix
  I|3.10.0-0.67.0..3.10.1 3.11.0-0.0.0..3.11.0-0.1.0|||=openshift_metrics_cassandra_pvc_persistent_policy =openshift_metrics_migrate_namespace =openshift_metrics_pv_name =openshift_metrics_pvc_uuid
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|3.11.218..|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_cassandra_nodeselector
  I|3.10.0-0.53.0..3.11.217|firstMaster|on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_heapster_nodeselector
roles/openshift_metrics|openshift_facts openshift_logging_defaults openshift_metrics|openshift_control_plane
  I|3.11.218..|||=openshift_metrics_cassandra_pvc_prefix
 tasks/install_heapster.yaml|generate cluster-reader role binding for the heapster service account
  I|3.10.0-0.53.0..3.10.0-0.66.0|firstMaster|on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_project
 tasks/install_metrics.yaml|Install Hawkular OpenShift Agent (HOSA)
  I|3.10.0-0.53.0..3.11.217|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_install_hawkular_agent
 tasks/install_cassandra.yaml|shell
  I|3.11.218..|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_cassandra_replicas ~openshift_metrics_cassandra_replicas
 tasks/install_cassandra.yaml|set_fact
  I|3.11.218..|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_cassandra_pvc_prefix
 tasks/generate_cassandra_pvcs.yaml|fail
  I|3.11.218..|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_cassandra_pvc_name
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging_defaults openshift_metrics|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|3.11.218..|firstMaster|on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_heapster_nodeselector
  I|3.10.0-0.53.0..3.11.217|firstMaster|on:openshift_metrics_install_hawkular_agent on:openshift_metrics_install_metrics|openshift_metrics_hawkular_agent_nodeselector
roles/openshift_metrics|openshift_facts openshift_logging_defaults openshift_metrics|openshift_control_plane
 tasks/install_hosa.yaml|Generate Hawkular Agent (HOSA) Daemon Set
  I|3.10.0-0.53.0..3.11.217|firstMaster|on:openshift_metrics_install_hawkular_agent on:openshift_metrics_install_metrics|openshift_metrics_hawkular_agent_nodeselector
 tasks/install_hosa.yaml|Generate role binding for the hawkular-openshift-agent service account
  I|3.10.0-0.53.0..3.11.217|firstMaster|on:openshift_metrics_install_hawkular_agent on:openshift_metrics_install_metrics|openshift_metrics_hawkular_agent_namespace
 tasks/install_metrics.yaml|Scaling up cluster
  I|3.10.0-0.53.0..3.11.217|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_start_cluster
 tasks/uninstall_hosa.yaml|remove Hawkular Agent (HOSA) components
  I|3.10.0-0.53.0..3.11.217|firstMaster|!on:openshift_metrics_install_hawkular_agent on:openshift_metrics_install_metrics|openshift_metrics_hawkular_agent_namespace
 tasks/install_metrics.yaml|Install Hawkular OpenShift Agent (HOSA)
  I|3.11.218..|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_install_hawkular_agent
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging_defaults openshift_metrics|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|3.11.218..|firstMaster|on:openshift_metrics_install_hawkular_agent on:openshift_metrics_install_metrics|openshift_metrics_hawkular_agent_nodeselector
roles/openshift_metrics|openshift_facts openshift_logging_defaults openshift_metrics|openshift_control_plane
 tasks/install_hosa.yaml|Generate Hawkular Agent (HOSA) Daemon Set
  I|3.11.218..|firstMaster|on:openshift_metrics_install_hawkular_agent on:openshift_metrics_install_metrics|openshift_metrics_hawkular_agent_nodeselector
 tasks/install_hosa.yaml|Generate role binding for the hawkular-openshift-agent service account
  I|3.11.218..|firstMaster|on:openshift_metrics_install_hawkular_agent on:openshift_metrics_install_metrics|openshift_metrics_hawkular_agent_namespace
 tasks/install_metrics.yaml|Scaling up cluster
  I|3.11.218..|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_start_cluster
 tasks/uninstall_hosa.yaml|remove Hawkular Agent (HOSA) components
  I|3.11.218..|firstMaster|!on:openshift_metrics_install_hawkular_agent on:openshift_metrics_install_metrics|openshift_metrics_hawkular_agent_namespace
playbooks/openshift-node/private|openshift_facts|openshift_node
  I|3.10.147..3.10.183 3.11.116..3.11.153-2 3.11.155..3.11.317 3.11.347..|||=openshift_node_restart_docker_required =openshift_node_restart_drain
 restart.yml|Check Gluster Health Before Restart
  I|3.10.147..3.10.183 3.11.116..|nodes||openshift_metrics_install_metrics
  I|3.11.307..3.11.317 3.11.347..|nodes|on:openshift_metrics_install_metrics on:openshift_use_crio|openshift_storage_glusterfs_namespace
 restart.yml|Drain Node for Kubelet restart
  I|3.10.147..3.10.183 3.11.116..3.11.153-2 3.11.155..3.11.317 3.11.347..|nodes|on:openshift_metrics_install_metrics on:openshift_use_crio|openshift_upgrade_nodes_drain_timeout
playbooks/metrics-server/private||
 config.yml|Set metrics-server install 'In Progress'
  I|3.11.0-0.5.0..|firstMaster||openshift_metrics_server_install
roles/metrics_server|metrics_server openshift_facts openshift_logging_defaults|
 tasks/install_metrics_server.yaml|Ensure metrics-server namespace is present
  I|3.11.154..|firstMaster|on:openshift_metrics_server_install|openshift_metrics_server_project
  I|3.11.0-0.5.0..|firstMaster|!set:openshift_metrics_server_install on:openshift_metrics_install_metrics|openshift_metrics_server_project
  I|3.11.0-0.5.0..3.11.153-2|firstMaster|!off:openshift_metrics_server_install on:openshift_metrics_server_install|openshift_metrics_server_project
playbooks/openshift-logging/private||openshift_control_plane openshift_facts
  I|3.11.0-0.6.0..3.11.0-0.10.0 3.11.0-0.15.0..3.11.110|||=openshift_logging_elasticsearch_hosts
 config.yml|Set Logging install 'In Progress'
  I|..|firstMaster||openshift_logging_install_logging
 config.yml|Checking vm max_map_count value
  I|..3.11.110|||openshift_logging_install_logging
  I|..3.11.0-0.1.0||on:openshift_logging_install_logging|openshift_logging_es5_techpreview
 config.yml|Gather Cluster facts
  I|3.11.0-0.15.0..3.11.110|nodes&!masters||openshift_logging_install_logging
  I|3.11.0-0.15.0..3.11.110|nodes&!masters|on:openshift_logging_install_logging|openshift_ip
  I|3.11.0-0.11.0..3.11.0-0.14.0||on:openshift_logging_install_logging|openshift_ip
 config.yml|assert
  I|3.11.0-0.6.0..3.11.110|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_nodeselector openshift_logging_use_ops
  I|3.11.0-0.6.0..3.11.110|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_es_ops_nodeselector
 config.yml|Evaluate oo_elasticsearch_nodes
  I|3.11.0-0.6.0..3.11.0-0.10.0|firstMaster|!on:openshift_logging_install_logging|~openshift_logging_elasticsearch_hosts
roles/openshift_logging|openshift_facts openshift_logging|openshift_control_plane openshift_logging_curator openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_kibana openshift_logging_mux
  I|..3.10.0-0.52.0|||=openshift_logging_elasticsearch_image_prefix =openshift_logging_elasticsearch_image_version =openshift_logging_elasticsearch_proxy_image_prefix =openshift_logging_elasticsearch_proxy_image_version =openshift_logging_es_number_of_replicas =openshift_logging_es_number_of_shards =openshift_logging_es_ops_number_of_replicas =openshift_logging_es_ops_number_of_shards =openshift_logging_es_ops_pvc_prefix =openshift_logging_es_pvc_prefix =openshift_logging_namespace
  I|3.10.0-0.40.0..3.10.0-0.52.0|||=openshift_logging_curator_nodeselector =openshift_logging_curator_ops_nodeselector =openshift_logging_es_nodeselector =openshift_logging_es_ops_nodeselector =openshift_logging_eventrouter_nodeselector =openshift_logging_fluentd_nodeselector =openshift_logging_kibana_nodeselector =openshift_logging_kibana_ops_nodeselector =openshift_logging_mux_nodeselector
  I|3.10.0-0.29.0..3.10.0-0.52.0|||=openshift_logging_curator_cpu_limit =openshift_logging_curator_cpu_request =openshift_logging_curator_default_days =openshift_logging_curator_memory_limit =openshift_logging_curator_ops_cpu_limit =openshift_logging_curator_ops_cpu_request =openshift_logging_curator_ops_default_days =openshift_logging_curator_ops_memory_limit =openshift_logging_curator_ops_run_hour =openshift_logging_curator_ops_run_minute =openshift_logging_curator_ops_run_timezone =openshift_logging_curator_run_hour =openshift_logging_curator_run_minute =openshift_logging_curator_run_timezone =openshift_logging_elasticsearch_cpu_limit =openshift_logging_elasticsearch_cpu_request =openshift_logging_elasticsearch_memory_limit =openshift_logging_elasticsearch_proxy_cpu_request =openshift_logging_elasticsearch_proxy_memory_limit =openshift_logging_elasticsearch_recover_after_time =openshift_logging_es_ops_cpu_limit =openshift_logging_es_ops_cpu_request =openshift_logging_es_ops_memory_limit =openshift_logging_es_ops_proxy_cpu_request =openshift_logging_es_ops_proxy_memory_limit =openshift_logging_es_ops_recover_after_time =openshift_logging_eventrouter_cpu_limit =openshift_logging_eventrouter_cpu_request =openshift_logging_eventrouter_memory_limit =openshift_logging_fluentd_buffer_queue_limit =openshift_logging_fluentd_buffer_size_limit =openshift_logging_fluentd_cpu_limit =openshift_logging_fluentd_cpu_request =openshift_logging_fluentd_file_buffer_limit =openshift_logging_fluentd_memory_limit =openshift_logging_kibana_cpu_limit =openshift_logging_kibana_cpu_request =openshift_logging_kibana_memory_limit =openshift_logging_kibana_ops_cpu_limit =openshift_logging_kibana_ops_cpu_request =openshift_logging_kibana_ops_memory_limit =openshift_logging_kibana_ops_proxy_cpu_limit =openshift_logging_kibana_ops_proxy_cpu_request =openshift_logging_kibana_ops_proxy_memory_limit =openshift_logging_kibana_proxy_cpu_limit =openshift_logging_kibana_proxy_cpu_request =openshift_logging_kibana_proxy_memory_limit =openshift_logging_mux_buffer_queue_limit =openshift_logging_mux_buffer_size_limit =openshift_logging_mux_cpu_limit =openshift_logging_mux_cpu_request =openshift_logging_mux_file_buffer_limit =openshift_logging_mux_memory_limit
  I|..3.10.0-0.29.0|||=openshift_master_config_dir
 tasks/main.yaml|fail
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_nodeselector
 tasks/install_logging.yaml|Labeling logging project
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_label_key openshift_logging_labels ~openshift_logging_labels
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging openshift_logging_label_key<>|openshift_logging_label_value
 tasks/generate_certs.yaml|include_tasks
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_allow_external openshift_logging_kibana_hostname openshift_logging_kibana_ops_hostname openshift_logging_use_mux ~openshift_logging_es_hostname ~openshift_logging_es_ops_hostname ~openshift_logging_kibana_hostname ~openshift_logging_kibana_ops_hostname ~openshift_logging_mux_hostname
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_hostname
  I|..3.10.0-0.52.0|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_hostname
  I|..3.10.0-0.52.0|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging|openshift_logging_mux_allow_external
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_es_allow_external on:openshift_logging_install_logging|openshift_logging_es_hostname openshift_logging_use_ops
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_es_allow_external on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_es_ops_hostname
 tasks/generate_jks.yaml|Report invalid external Elasticsearch hostnames for conclusion
  I|..3.10.0-0.52.0|firstMaster|full:openshift_logging_es_allow_external on:openshift_logging_install_logging|openshift_logging_es_hostname
 tasks/generate_jks.yaml|Report invalid external Elasticsearch ops hostnames for conclusion
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_ops_allow_external
  I|..3.10.0-0.52.0|firstMaster|full:openshift_logging_es_ops_allow_external on:openshift_logging_install_logging|openshift_logging_es_ops_hostname
 tasks/install_logging.yaml|set_fact
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_ops_pvc_prefix openshift_logging_es_pvc_dynamic openshift_logging_es_pvc_prefix openshift_logging_es_pvc_size openshift_logging_storage_kind openshift_logging_use_ops
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_es_ops_pvc_dynamic openshift_logging_es_ops_pvc_size
 tasks/install_logging.yaml|include_role
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_cluster_size ~openshift_logging_es_cluster_size ~openshift_logging_es_ops_cluster_size
  I|..3.10.0-0.52.0|firstMaster|!set:openshift_logging_es_ops_cluster_size on:openshift_logging_install_logging|~openshift_logging_elasticsearch_ops_cluster_size
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_es_ops_cluster_size
  I|..3.10.0-0.52.0|firstMaster|!set:openshift_logging_es_ops_cluster_size on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_elasticsearch_ops_cluster_size
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging openshift_logging_kibana|openshift_logging_curator openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_mux
roles/openshift_logging_kibana|openshift_facts openshift_logging openshift_logging_kibana|openshift_control_plane openshift_logging_curator openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_mux
  I|..3.10.0-0.52.0|||=openshift_logging_kibana_image_prefix =openshift_logging_kibana_image_version =openshift_logging_kibana_proxy_image_prefix =openshift_logging_kibana_proxy_image_version
 tasks/main.yaml|Set kibana image facts
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_kibana_image_prefix openshift_logging_kibana_image_version openshift_logging_kibana_proxy_image_prefix openshift_logging_kibana_proxy_image_version
 tasks/main.yaml|Create Kibana service account
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_image_pull_secret
 tasks/main.yaml|set_fact
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_kibana_ca openshift_logging_kibana_cert openshift_logging_kibana_key openshift_logging_kibana_ops_deployment
  I|..3.10.0-0.52.0|firstMaster|!full:openshift_logging_kibana_ca on:openshift_logging_install_logging|kibana_ca
 tasks/main.yaml|Generating Kibana route template
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_kibana_edge_term_policy
  I|..3.10.0-0.52.0|firstMaster|!full:openshift_logging_kibana_key on:openshift_logging_install_logging|kibana_key
 tasks/main.yaml|Generate Kibana DC template
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging set:openshift_logging_kibana_nodeselector|openshift_logging_es_host openshift_logging_kibana_env_vars openshift_logging_kibana_replica_count
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_port openshift_logging_kibana_cpu_limit openshift_logging_kibana_proxy_cpu_limit
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging openshift_logging_kibana|openshift_logging_curator openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_mux
roles/openshift_logging_kibana|openshift_facts openshift_logging openshift_logging_kibana|openshift_control_plane openshift_logging_curator openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_mux
 tasks/main.yaml|set_fact
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_kibana_ops_ca openshift_logging_kibana_ops_cert openshift_logging_kibana_ops_key
 tasks/main.yaml|Generate Kibana DC template
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops set:openshift_logging_kibana_ops_nodeselector|openshift_logging_es_ops_host openshift_logging_kibana_ops_replica_count
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_es_ops_port openshift_logging_kibana_ops_cpu_limit openshift_logging_kibana_ops_proxy_cpu_limit
roles/openshift_logging_curator|openshift_facts openshift_logging openshift_logging_curator|openshift_control_plane openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_kibana openshift_logging_mux
 tasks/main.yaml|Set curator image facts
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_curator_image_prefix openshift_logging_curator_image_version
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging openshift_logging_curator|openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_kibana openshift_logging_mux
  I|..3.10.0-0.52.0|||=openshift_logging_curator_image_prefix =openshift_logging_curator_image_version
roles/openshift_logging_curator|openshift_facts openshift_logging openshift_logging_curator|openshift_control_plane openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_kibana openshift_logging_mux
 tasks/main.yaml|Create Curator service account
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_image_pull_secret
 tasks/main.yaml|set_fact
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_curator_ops_deployment
 tasks/main.yaml|Generate Curator deploymentconfig
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_curator_cpu_limit openshift_logging_curator_replicas openshift_logging_es_port
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging set:openshift_logging_curator_nodeselector|openshift_logging_es_host
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging openshift_logging_curator|openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_kibana openshift_logging_mux
roles/openshift_logging_curator|openshift_facts openshift_logging openshift_logging_curator|openshift_control_plane openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_kibana openshift_logging_mux
 tasks/main.yaml|Generate Curator deploymentconfig
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_curator_ops_cpu_limit openshift_logging_es_ops_port
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops set:openshift_logging_curator_ops_nodeselector|openshift_logging_es_ops_host
roles/openshift_logging_mux|openshift_facts openshift_logging openshift_logging_mux|openshift_control_plane openshift_logging_curator openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_kibana
 tasks/main.yaml|fail
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_app_host
  I|..3.10.0-0.52.0|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_app_host
  I|3.10.0-0.29.0..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_default_namespaces
  I|3.10.0-0.29.0..3.10.0-0.52.0|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_default_namespaces
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging openshift_logging_mux|openshift_logging_curator openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_kibana
roles/openshift_logging_mux|openshift_facts openshift_logging openshift_logging_mux|openshift_control_plane openshift_logging_curator openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_kibana
  I|..3.10.0-0.52.0|||=openshift_logging_mux_image_prefix =openshift_logging_mux_image_version
 tasks/main.yaml|Set mux image facts
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_image_prefix openshift_logging_mux_image_version
  I|..3.10.0-0.52.0|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_image_prefix openshift_logging_mux_image_version
 tasks/main.yaml|Set logging-mux service for external communication
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_allow_external
 tasks/main.yaml|Generating mux deploymentconfig
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_app_port openshift_logging_mux_replicas
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux set:openshift_logging_mux_nodeselector|openshift_logging_mux_cpu_limit openshift_logging_mux_ops_port
  I|..3.10.0-0.52.0|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_app_port openshift_logging_mux_replicas
  I|..3.10.0-0.52.0|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external set:openshift_logging_mux_nodeselector|openshift_logging_mux_cpu_limit openshift_logging_mux_ops_port
 tasks/main.yaml|Create Mux PVC
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_file_buffer_storage_type
  I|..3.10.0-0.52.0|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_file_buffer_storage_type
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux openshift_logging_mux_file_buffer_storage_type=pvc|openshift_logging_mux_file_buffer_pvc_name
  I|..3.10.0-0.52.0|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external openshift_logging_mux_file_buffer_storage_type=pvc|openshift_logging_mux_file_buffer_pvc_name
 tasks/main.yaml|Add mux namespaces
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|~openshift_logging_mux_namespaces
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_namespaces
  I|..3.10.0-0.52.0|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_namespaces
  I|..3.10.0-0.28.0|firstMaster|on:openshift_logging_install_logging|~openshift_logging_mux_default_namespaces
  I|..3.10.0-0.28.0|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_default_namespaces
  I|..3.10.0-0.28.0|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_default_namespaces
roles/openshift_logging_fluentd|openshift_facts openshift_logging openshift_logging_fluentd|openshift_control_plane openshift_logging_curator openshift_logging_eventrouter openshift_logging_kibana openshift_logging_mux
  I|..3.10.0-0.52.0|||=openshift_logging_fluentd_image_prefix =openshift_logging_fluentd_image_version
  I|3.10.0-0.32.0..3.10.0-0.52.0|||=openshift_logging_fluentd_hosts
 tasks/main.yaml|fail
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_app_host openshift_logging_fluentd_deployment_type openshift_logging_fluentd_es_copy openshift_logging_mux_client_mode
 tasks/main.yaml|Set fluentd image facts
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_image_prefix openshift_logging_fluentd_image_version
 tasks/main.yaml|Set logging-fluentd secret
  I|3.10.0-0.29.0..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_ca_path openshift_logging_fluentd_cert_path openshift_logging_fluentd_key_path openshift_logging_fluentd_ops_ca_path openshift_logging_fluentd_ops_cert_path openshift_logging_fluentd_ops_key_path
 tasks/main.yaml|Generate logging-fluentd daemonset definition
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_app_port openshift_logging_fluentd_audit_file openshift_logging_fluentd_audit_pos_file openshift_logging_fluentd_cpu_limit
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging set:openshift_logging_fluentd_nodeselector|openshift_logging_fluentd_audit_container_engine openshift_logging_fluentd_ops_port
 tasks/main.yaml|Retrieve list of Fluentd hosts
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_hosts
 tasks/label_and_wait.yaml|Create temporary fluentd labeling script
  I|3.10.0-0.32.0..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_label_delay
 tasks/main.yaml|debug
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_hosted_logging_use_journal openshift_logging_fluentd_use_journal
roles/openshift_logging_eventrouter|openshift_facts openshift_logging openshift_logging_eventrouter|openshift_control_plane openshift_logging_curator openshift_logging_fluentd openshift_logging_kibana openshift_logging_mux
  I|..3.10.0-0.52.0|||=openshift_logging_eventrouter_image_prefix =openshift_logging_eventrouter_image_version
  I|..3.10.0-0.31.0|||=openshift_logging_fluentd_hosts
 tasks/main.yaml|Set eventrouter image facts
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_install_eventrouter
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_eventrouter on:openshift_logging_install_logging|openshift_logging_eventrouter_image_prefix openshift_logging_eventrouter_image_version
 tasks/install_eventrouter.yaml|assert
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_eventrouter on:openshift_logging_install_logging|openshift_logging_eventrouter_sink
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging openshift_logging_eventrouter|openshift_logging_curator openshift_logging_fluentd openshift_logging_kibana openshift_logging_mux
roles/openshift_logging_eventrouter|openshift_facts openshift_logging openshift_logging_eventrouter|openshift_control_plane openshift_logging_curator openshift_logging_fluentd openshift_logging_kibana openshift_logging_mux
 tasks/install_eventrouter.yaml|Process EventRouter template
  I|..3.10.0-0.52.0|firstMaster|on:openshift_logging_install_eventrouter on:openshift_logging_install_logging|openshift_logging_eventrouter_namespace openshift_logging_eventrouter_replicas
playbooks/openshift-logging/private|openshift_facts|
 config.yml|Gather Cluster facts
  I|3.11.111..|nodes&!masters||openshift_logging_install_logging
playbooks/openshift-logging/private||openshift_control_plane openshift_facts
  I|3.11.111..|||=openshift_logging_elasticsearch_hosts
 config.yml|assert
  I|3.11.111..|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_nodeselector openshift_logging_use_ops
  I|3.11.111..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_es_ops_nodeselector
 config.yml|file
  I|3.11.111..|||openshift_logging_install_logging
roles/openshift_logging|openshift_facts openshift_logging openshift_logging_defaults|openshift_control_plane openshift_logging_curator openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_kibana openshift_logging_mux
  I|3.10.0-0.53.0..|||=openshift_logging_curator_cpu_limit =openshift_logging_curator_cpu_request =openshift_logging_curator_default_days =openshift_logging_curator_memory_limit =openshift_logging_curator_nodeselector =openshift_logging_curator_ops_cpu_limit =openshift_logging_curator_ops_cpu_request =openshift_logging_curator_ops_default_days =openshift_logging_curator_ops_memory_limit =openshift_logging_curator_ops_nodeselector =openshift_logging_curator_ops_run_hour =openshift_logging_curator_ops_run_minute =openshift_logging_curator_ops_run_timezone =openshift_logging_curator_run_hour =openshift_logging_curator_run_minute =openshift_logging_elasticsearch_cpu_limit =openshift_logging_elasticsearch_cpu_request =openshift_logging_elasticsearch_memory_limit =openshift_logging_elasticsearch_proxy_cpu_request =openshift_logging_elasticsearch_proxy_memory_limit =openshift_logging_elasticsearch_recover_after_time =openshift_logging_es_nodeselector =openshift_logging_es_number_of_replicas =openshift_logging_es_number_of_shards =openshift_logging_es_ops_cpu_limit =openshift_logging_es_ops_cpu_request =openshift_logging_es_ops_memory_limit =openshift_logging_es_ops_nodeselector =openshift_logging_es_ops_number_of_replicas =openshift_logging_es_ops_number_of_shards =openshift_logging_es_ops_proxy_cpu_request =openshift_logging_es_ops_proxy_memory_limit =openshift_logging_es_ops_pvc_prefix =openshift_logging_es_ops_recover_after_time =openshift_logging_es_pvc_prefix =openshift_logging_eventrouter_cpu_limit =openshift_logging_eventrouter_cpu_request =openshift_logging_eventrouter_memory_limit =openshift_logging_eventrouter_nodeselector =openshift_logging_fluentd_buffer_queue_limit =openshift_logging_fluentd_buffer_size_limit =openshift_logging_fluentd_cpu_limit =openshift_logging_fluentd_cpu_request =openshift_logging_fluentd_file_buffer_limit =openshift_logging_fluentd_memory_limit =openshift_logging_fluentd_nodeselector =openshift_logging_kibana_cpu_limit =openshift_logging_kibana_cpu_request =openshift_logging_kibana_memory_limit =openshift_logging_kibana_nodeselector =openshift_logging_kibana_ops_cpu_limit =openshift_logging_kibana_ops_cpu_request =openshift_logging_kibana_ops_memory_limit =openshift_logging_kibana_ops_nodeselector =openshift_logging_kibana_ops_proxy_cpu_limit =openshift_logging_kibana_ops_proxy_cpu_request =openshift_logging_kibana_ops_proxy_memory_limit =openshift_logging_kibana_proxy_cpu_limit =openshift_logging_kibana_proxy_cpu_request =openshift_logging_kibana_proxy_memory_limit =openshift_logging_mux_buffer_queue_limit =openshift_logging_mux_buffer_size_limit =openshift_logging_mux_cpu_limit =openshift_logging_mux_cpu_request =openshift_logging_mux_file_buffer_limit =openshift_logging_mux_memory_limit =openshift_logging_mux_nodeselector =openshift_logging_namespace
  I|3.10.0-0.53.0..3.10.118 3.10.122..3.11.89|||=openshift_logging_curator_run_timezone
  I|3.11.0-0.11.0..3.11.0-0.14.0|||=openshift_logging_elasticsearch_hosts
 tasks/main.yaml|fail
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_nodeselector
 tasks/install_logging.yaml|Labeling logging project
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging|openshift_logging_label_key openshift_logging_labels ~openshift_logging_labels
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging openshift_logging_label_key<>|openshift_logging_label_value
 tasks/generate_certs.yaml|include_tasks
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_allow_external openshift_logging_kibana_hostname openshift_logging_kibana_ops_hostname openshift_logging_use_mux ~openshift_logging_es_hostname ~openshift_logging_es_ops_hostname ~openshift_logging_kibana_hostname ~openshift_logging_kibana_ops_hostname ~openshift_logging_mux_hostname
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_hostname
  I|3.10.0-0.53.0..|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_hostname
  I|3.10.0-0.53.0..|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging|openshift_logging_mux_allow_external
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_es_allow_external on:openshift_logging_install_logging|openshift_logging_es_hostname
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_es_allow_external on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_es_ops_hostname
  I|3.10.0-0.53.0..3.11.0-0.5.0|firstMaster|on:openshift_logging_es_allow_external on:openshift_logging_install_logging|openshift_logging_use_ops
 tasks/generate_jks.yaml|Report invalid external Elasticsearch hostnames for conclusion
  I|3.10.0-0.53.0..|firstMaster|full:openshift_logging_es_allow_external on:openshift_logging_install_logging|openshift_logging_es_hostname
 tasks/generate_jks.yaml|Report invalid external Elasticsearch ops hostnames for conclusion
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_ops_allow_external
  I|3.10.0-0.53.0..|firstMaster|full:openshift_logging_es_ops_allow_external on:openshift_logging_install_logging|openshift_logging_es_ops_hostname
 tasks/install_logging.yaml|set_fact
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_ops_pvc_prefix openshift_logging_es_pvc_dynamic openshift_logging_es_pvc_prefix openshift_logging_es_pvc_size openshift_logging_storage_kind
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_es_ops_pvc_dynamic openshift_logging_es_ops_pvc_size
  I|3.10.0-0.53.0..3.11.0-0.5.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_use_ops
 tasks/install_logging.yaml|include_role
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_cluster_size ~openshift_logging_es_cluster_size ~openshift_logging_es_ops_cluster_size
  I|3.10.0-0.53.0..|firstMaster|!set:openshift_logging_es_ops_cluster_size on:openshift_logging_install_logging|~openshift_logging_elasticsearch_ops_cluster_size
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_es_ops_cluster_size
  I|3.10.0-0.53.0..|firstMaster|!set:openshift_logging_es_ops_cluster_size on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_elasticsearch_ops_cluster_size
roles/openshift_logging_kibana|openshift_facts openshift_logging openshift_logging_defaults openshift_logging_kibana|openshift_control_plane openshift_logging_curator openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_mux
 tasks/main.yaml|Check that kibana session timeout is positive number
  I|3.11.37..|firstMaster|on:openshift_logging_install_logging|openshift_logging_kibana_session_timeout_seconds
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging openshift_logging_defaults openshift_logging_kibana|openshift_logging_curator openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_mux
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|3.11.382..|firstMaster|on:openshift_logging_install_logging|openshift_logging_kibana_nodeselector
roles/openshift_logging_kibana|openshift_facts openshift_logging openshift_logging_defaults openshift_logging_kibana|openshift_control_plane openshift_logging_curator openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_mux
 tasks/main.yaml|Create Kibana service account
  I|3.11.0-0.16.0..|firstMaster|on:openshift_logging_install_logging|openshift_logging_kibana_image_pull_secret
  I|3.11.0-0.16.0..|firstMaster|!set:openshift_logging_kibana_image_pull_secret on:openshift_logging_install_logging|openshift_logging_image_pull_secret
  I|3.10.0-0.53.0..3.11.0-0.15.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_image_pull_secret
 tasks/main.yaml|set_fact
  I|3.10.0-0.53.0..3.11.87|firstMaster|on:openshift_logging_install_logging|openshift_logging_kibana_ops_deployment
 tasks/generate_route.yaml|set_fact
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging|openshift_logging_kibana_ca openshift_logging_kibana_cert openshift_logging_kibana_key
  I|3.10.0-0.53.0..|firstMaster|!full:openshift_logging_kibana_ca on:openshift_logging_install_logging|kibana_ca
 tasks/generate_route.yaml|Generating Kibana route template
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging|openshift_logging_kibana_edge_term_policy
  I|3.10.0-0.53.0..|firstMaster|!full:openshift_logging_kibana_key on:openshift_logging_install_logging|kibana_key
 tasks/main.yaml|Generate Kibana DC template
  I|3.11.382..|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_host openshift_logging_kibana_cpu_request openshift_logging_kibana_env_vars openshift_logging_kibana_memory_limit openshift_logging_kibana_nodeselector openshift_logging_kibana_proxy_cpu_request openshift_logging_kibana_proxy_memory_limit openshift_logging_kibana_replica_count
  I|3.10.0-0.53.0..3.11.381|firstMaster|on:openshift_logging_install_logging set:openshift_logging_kibana_nodeselector|openshift_logging_es_host openshift_logging_kibana_env_vars openshift_logging_kibana_replica_count
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_port openshift_logging_kibana_proxy_cpu_limit
  I|3.11.382..|firstMaster|on:openshift_logging_install_logging|openshift_logging_kibana_cpu_limit
  I|3.10.0-0.53.0..3.11.381|firstMaster|on:openshift_logging_install_logging set:openshift_logging_kibana_nodeselector|openshift_logging_kibana_cpu_limit
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging openshift_logging_defaults openshift_logging_kibana|openshift_logging_curator openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_mux
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|3.11.382..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_kibana_ops_nodeselector
roles/openshift_logging_kibana|openshift_facts openshift_logging openshift_logging_defaults openshift_logging_kibana|openshift_control_plane openshift_logging_curator openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_mux
 tasks/generate_route.yaml|set_fact
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_kibana_ops_ca openshift_logging_kibana_ops_cert openshift_logging_kibana_ops_key
 tasks/main.yaml|Generate Kibana DC template
  I|3.11.382..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_es_ops_host openshift_logging_kibana_ops_cpu_request openshift_logging_kibana_ops_memory_limit openshift_logging_kibana_ops_nodeselector openshift_logging_kibana_ops_proxy_cpu_request openshift_logging_kibana_ops_proxy_memory_limit openshift_logging_kibana_ops_replica_count
  I|3.10.0-0.53.0..3.11.381|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops set:openshift_logging_kibana_ops_nodeselector|openshift_logging_es_ops_host openshift_logging_kibana_ops_replica_count
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_es_ops_port openshift_logging_kibana_ops_proxy_cpu_limit
  I|3.11.382..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_kibana_ops_cpu_limit
  I|3.10.0-0.53.0..3.11.381|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops set:openshift_logging_kibana_ops_nodeselector|openshift_logging_kibana_ops_cpu_limit
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging openshift_logging_curator openshift_logging_defaults|openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_kibana openshift_logging_mux
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|3.11.382..|firstMaster|on:openshift_logging_install_logging|openshift_logging_curator_nodeselector
roles/openshift_logging_curator|openshift_facts openshift_logging openshift_logging_curator openshift_logging_defaults|openshift_control_plane openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_kibana openshift_logging_mux
 tasks/main.yaml|Create Curator service account
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging|openshift_logging_image_pull_secret
 tasks/main.yaml|set_fact
  I|3.10.0-0.53.0..3.11.87|firstMaster|on:openshift_logging_install_logging|openshift_logging_curator_ops_deployment
 tasks/main.yaml|Generate Curator deploymentconfig
  I|3.10.0-0.53.0..3.11.0-0.1.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_curator_replicas
 tasks/main.yaml|Generate Curator cronjob
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging|openshift_logging_curator_cpu_limit openshift_logging_es_port
  I|3.11.382..|firstMaster|on:openshift_logging_install_logging|openshift_logging_curator_cpu_request openshift_logging_curator_memory_limit openshift_logging_curator_nodeselector openshift_logging_es_host
  I|3.11.382..|firstMaster|on:openshift_logging_install_logging|openshift_logging_curator_run_hour openshift_logging_curator_run_minute
 tasks/main.yaml|copy
  I|3.11.233..|firstMaster|on:openshift_logging_install_logging|openshift_logging_curator_replace_configmap
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging openshift_logging_curator openshift_logging_defaults|openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_kibana openshift_logging_mux
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|3.11.382..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_curator_ops_nodeselector
roles/openshift_logging_curator|openshift_facts openshift_logging openshift_logging_curator openshift_logging_defaults|openshift_control_plane openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_kibana openshift_logging_mux
 tasks/main.yaml|Generate Curator cronjob
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_curator_ops_cpu_limit openshift_logging_es_ops_port
  I|3.11.382..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_curator_ops_cpu_request openshift_logging_curator_ops_memory_limit openshift_logging_curator_ops_nodeselector openshift_logging_es_ops_host
  I|3.11.382..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_curator_ops_run_hour openshift_logging_curator_ops_run_minute
roles/openshift_logging_mux|openshift_facts openshift_logging openshift_logging_defaults openshift_logging_mux|openshift_control_plane openshift_logging_curator openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_kibana
 tasks/main.yaml|fail
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_app_host openshift_logging_mux_default_namespaces
  I|3.10.0-0.53.0..|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_app_host openshift_logging_mux_default_namespaces
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging openshift_logging_defaults openshift_logging_mux|openshift_logging_curator openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_kibana
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|3.11.382..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_nodeselector
  I|3.11.382..|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_nodeselector
  I|3.11.382..|firstMaster|!set:openshift_logging_mux_nodeselector on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_hosted_logging_mux_nodeselector_label
  I|3.11.382..|firstMaster|!set:openshift_logging_mux_nodeselector !set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_hosted_logging_mux_nodeselector_label
roles/openshift_logging_mux|openshift_facts openshift_logging openshift_logging_defaults openshift_logging_mux|openshift_control_plane openshift_logging_curator openshift_logging_eventrouter openshift_logging_fluentd openshift_logging_kibana
 tasks/main.yaml|Set logging-mux service for external communication
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_allow_external
 tasks/main.yaml|Generating mux deploymentconfig
  I|3.11.382..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_fluentd_image openshift_logging_mux_cpu_limit openshift_logging_mux_cpu_request openshift_logging_mux_image openshift_logging_mux_memory_limit openshift_logging_mux_nodeselector openshift_logging_mux_ops_port
  I|3.10.0-0.53.0..3.11.381|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux set:openshift_logging_mux_nodeselector|openshift_logging_fluentd_image openshift_logging_mux_cpu_limit openshift_logging_mux_image openshift_logging_mux_ops_port
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_app_port openshift_logging_mux_replicas
  I|3.11.382..|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_fluentd_image openshift_logging_mux_cpu_limit openshift_logging_mux_cpu_request openshift_logging_mux_image openshift_logging_mux_memory_limit openshift_logging_mux_nodeselector openshift_logging_mux_ops_port
  I|3.10.0-0.53.0..3.11.381|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external set:openshift_logging_mux_nodeselector|openshift_logging_fluentd_image openshift_logging_mux_cpu_limit openshift_logging_mux_image openshift_logging_mux_ops_port
  I|3.10.0-0.53.0..|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_app_port openshift_logging_mux_replicas
  I|3.11.382..|firstMaster|!set:openshift_logging_mux_nodeselector on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_hosted_logging_mux_nodeselector_label
  I|3.11.382..|firstMaster|!set:openshift_logging_mux_nodeselector !set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_hosted_logging_mux_nodeselector_label
 tasks/main.yaml|Create Mux PVC
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_file_buffer_storage_type
  I|3.10.0-0.53.0..|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_file_buffer_storage_type
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux openshift_logging_mux_file_buffer_storage_type=pvc|openshift_logging_mux_file_buffer_pvc_name
  I|3.10.0-0.53.0..|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external openshift_logging_mux_file_buffer_storage_type=pvc|openshift_logging_mux_file_buffer_pvc_name
 tasks/main.yaml|Add mux namespaces
  I|3.11.92..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|~openshift_logging_mux_namespaces
  I|3.11.92..|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|~openshift_logging_mux_namespaces
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_namespaces
  I|3.10.0-0.53.0..|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_namespaces
  I|3.10.0-0.53.0..3.11.91|firstMaster|on:openshift_logging_install_logging|~openshift_logging_mux_namespaces
roles/openshift_logging_fluentd|openshift_facts openshift_logging openshift_logging_defaults openshift_logging_fluentd|openshift_control_plane openshift_logging_curator openshift_logging_eventrouter openshift_logging_kibana openshift_logging_mux
  I|3.10.0-0.53.0..3.10.0-0.64.0|||=openshift_logging_fluentd_hosts
 tasks/main.yaml|fail
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_app_host openshift_logging_fluentd_deployment_type openshift_logging_fluentd_es_copy openshift_logging_mux_client_mode
 tasks/main.yaml|template
  I|3.11.249..|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_replace_configmap
 tasks/generate_secret.yaml|Set logging-fluentd secret
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_ca_path openshift_logging_fluentd_cert_path openshift_logging_fluentd_key_path openshift_logging_fluentd_ops_ca_path openshift_logging_fluentd_ops_cert_path openshift_logging_fluentd_ops_key_path
 tasks/main.yaml|Generate logging-fluentd daemonset definition
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_app_port openshift_logging_fluentd_audit_file openshift_logging_fluentd_audit_pos_file
  I|3.11.382..|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_cpu_limit
  I|3.10.0-0.53.0..3.11.381|firstMaster|on:openshift_logging_install_logging set:openshift_logging_fluentd_nodeselector|openshift_logging_fluentd_cpu_limit
  I|3.11.382..|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_audit_container_engine openshift_logging_fluentd_cpu_request openshift_logging_fluentd_memory_limit openshift_logging_fluentd_ops_port
  I|3.10.0-0.53.0..3.11.381|firstMaster|on:openshift_logging_install_logging set:openshift_logging_fluentd_nodeselector|openshift_logging_fluentd_audit_container_engine openshift_logging_fluentd_ops_port
 tasks/main.yaml|Retrieve list of Fluentd hosts
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_hosts
 tasks/label_and_wait.yaml|Create temporary fluentd labeling script
  I|3.10.0-0.53.0..3.10.0-0.64.0|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_label_delay
 tasks/main.yaml|debug
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_logging|openshift_hosted_logging_use_journal openshift_logging_fluentd_use_journal
roles/openshift_logging|openshift_facts openshift_logging openshift_logging_defaults|
  I|3.11.92..|||=openshift_logging_fluentd_hosts
 tasks/install_logging.yaml|include_role
  I|3.11.92..|firstMaster|on:openshift_logging_install_logging|openshift_logging_install_eventrouter
roles/openshift_logging_eventrouter|openshift_facts openshift_logging openshift_logging_defaults openshift_logging_eventrouter|openshift_control_plane openshift_logging_curator openshift_logging_fluentd openshift_logging_kibana openshift_logging_mux
  I|3.10.0-0.65.0..3.11.91|||=openshift_logging_fluentd_hosts
 tasks/main.yaml|include_tasks
  I|3.10.0-0.53.0..3.11.91|firstMaster|on:openshift_logging_install_logging|openshift_logging_install_eventrouter
 tasks/install_eventrouter.yaml|assert
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_eventrouter on:openshift_logging_install_logging|openshift_logging_eventrouter_sink
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging openshift_logging_defaults openshift_logging_eventrouter|openshift_logging_curator openshift_logging_fluentd openshift_logging_kibana openshift_logging_mux
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|3.11.382..|firstMaster|on:openshift_logging_install_eventrouter on:openshift_logging_install_logging|openshift_logging_eventrouter_nodeselector
roles/openshift_logging_eventrouter|openshift_facts openshift_logging openshift_logging_defaults openshift_logging_eventrouter|openshift_control_plane openshift_logging_curator openshift_logging_fluentd openshift_logging_kibana openshift_logging_mux
 tasks/install_eventrouter.yaml|Generate EventRouter template
  I|3.11.382..|firstMaster|on:openshift_logging_install_eventrouter on:openshift_logging_install_logging|openshift_logging_eventrouter_nodeselector
  I|3.11.382..|firstMaster|on:openshift_logging_install_eventrouter on:openshift_logging_install_logging|openshift_logging_eventrouter_cpu_limit
 tasks/install_eventrouter.yaml|Process EventRouter template
  I|3.11.382..|firstMaster|on:openshift_logging_install_eventrouter on:openshift_logging_install_logging|openshift_logging_eventrouter_cpu_request openshift_logging_eventrouter_memory_limit
  I|3.10.0-0.53.0..|firstMaster|on:openshift_logging_install_eventrouter on:openshift_logging_install_logging|openshift_logging_eventrouter_image openshift_logging_eventrouter_namespace openshift_logging_eventrouter_replicas
playbooks/openshift-prometheus/private||
 config.yml|Set Prometheus install 'In Progress'
  I|..3.11.23|firstMaster||openshift_hosted_prometheus_deploy
roles/openshift_prometheus|openshift_facts openshift_prometheus|openshift_control_plane
 tasks/main.yaml|include_tasks
  I|..3.10.0-0.52.0|firstMaster|on:openshift_hosted_prometheus_deploy|openshift_prometheus_state
 tasks/facts.yaml|set_fact
  I|..3.10.0-0.52.0|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_serviceaccount_annotations
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_prometheus|
  I|..3.10.0-0.52.0|||=openshift_prometheus_serviceaccount_annotations
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..3.10.0-0.52.0|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_node_selector
roles/openshift_prometheus|openshift_facts openshift_prometheus|openshift_control_plane
 tasks/install_prometheus.yaml|Add prometheus project
  I|..3.10.0-0.52.0|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_namespace
 tasks/install_prometheus.yaml|create prometheus serviceaccount
  I|..3.10.0-0.52.0|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_service_name
 tasks/install_prometheus.yaml|create openshift_prometheus_reader_serviceaccount_name serviceaccount
  I|..3.10.0-0.52.0|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_reader_serviceaccount_name
 tasks/install_prometheus.yaml|create services for prometheus
  I|..3.10.0-0.52.0|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_service_port openshift_prometheus_service_targetport
 tasks/install_prometheus.yaml|create services for alert buffer
  I|..3.10.0-0.52.0|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_alerts_service_name openshift_prometheus_alerts_service_targetport
 tasks/install_prometheus.yaml|create services for alertmanager
  I|..3.10.0-0.52.0|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_alertmanager_service_name openshift_prometheus_alertmanager_service_targetport
 tasks/install_prometheus.yaml|create prometheus and alerts routes
  I|..3.10.0-0.52.0|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_alertmanager_hostname openshift_prometheus_alerts_hostname openshift_prometheus_hostname ~openshift_prometheus_alertmanager_hostname ~openshift_prometheus_alerts_hostname ~openshift_prometheus_hostname
 tasks/install_prometheus.yaml|create prometheus pvc
  I|..3.10.0-0.52.0|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_storage_type
  I|..3.10.0-0.52.0|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy openshift_prometheus_storage_type=pvc|openshift_prometheus_pvc_access_modes openshift_prometheus_pvc_name openshift_prometheus_pvc_pv_selector openshift_prometheus_pvc_size openshift_prometheus_sc_name openshift_prometheus_storage_class openshift_prometheus_storage_labels openshift_prometheus_storage_volume_size
 tasks/install_prometheus.yaml|create alertmanager pvc
  I|..3.10.0-0.52.0|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_alertmanager_storage_type
  I|..3.10.0-0.52.0|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy openshift_prometheus_alertmanager_storage_type=pvc|openshift_prometheus_alertmanager_pvc_access_modes openshift_prometheus_alertmanager_pvc_name openshift_prometheus_alertmanager_pvc_pv_selector openshift_prometheus_alertmanager_pvc_size openshift_prometheus_alertmanager_sc_name openshift_prometheus_alertmanager_storage_class openshift_prometheus_alertmanager_storage_labels openshift_prometheus_alertmanager_storage_volume_size
 tasks/install_prometheus.yaml|create alertbuffer pvc
  I|..3.10.0-0.52.0|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_alertbuffer_storage_type
  I|..3.10.0-0.52.0|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy openshift_prometheus_alertbuffer_storage_type=pvc|openshift_prometheus_alertbuffer_pvc_access_modes openshift_prometheus_alertbuffer_pvc_name openshift_prometheus_alertbuffer_pvc_pv_selector openshift_prometheus_alertbuffer_pvc_size openshift_prometheus_alertbuffer_sc_name openshift_prometheus_alertbuffer_storage_class openshift_prometheus_alertbuffer_storage_labels
  I|..3.10.0-0.52.0|firstMaster|!openshift_prometheus_state<>present !set:openshift_prometheus_alertbuffer_pvc_size on:openshift_hosted_prometheus_deploy openshift_prometheus_alertbuffer_storage_type=pvc|openshift_prometheus_alertbuffer_storage_volume_size
 tasks/install_prometheus.yaml|Copy additional rules file to host
  I|..3.10.0-0.52.0|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_additional_rules_file
 tasks/uninstall_prometheus.yaml|Remove prometheus project
  I|..3.10.0-0.52.0|firstMaster|on:openshift_hosted_prometheus_deploy openshift_prometheus_state=absent|openshift_prometheus_namespace
 tasks/main.yaml|include_tasks
  I|..3.10.0-0.52.0|firstMaster|on:openshift_hosted_prometheus_deploy|openshift_prometheus_node_exporter_install
 tasks/facts.yaml|set_fact
  I|..3.10.0-0.52.0|firstMaster|!off:openshift_prometheus_node_exporter_install on:openshift_hosted_prometheus_deploy openshift_prometheus_state<>present|openshift_prometheus_serviceaccount_annotations
 tasks/install_node_exporter.yaml|Add prometheus project
  I|..3.10.0-0.52.0|firstMaster|!off:openshift_prometheus_node_exporter_install on:openshift_hosted_prometheus_deploy|openshift_prometheus_namespace
 tasks/install_node_exporter.yaml|Apply the node exporter template file
  I|..3.10.0-0.52.0|firstMaster|!off:openshift_prometheus_node_exporter_install on:openshift_hosted_prometheus_deploy|openshift_prometheus_node_exporter_cpu_requests openshift_prometheus_node_exporter_memory_requests
roles/openshift_prometheus|openshift_facts openshift_logging_defaults openshift_prometheus|openshift_control_plane
 tasks/main.yaml|include_tasks
  I|3.10.0-0.53.0..3.11.23|firstMaster|on:openshift_hosted_prometheus_deploy|openshift_prometheus_state
 tasks/facts.yaml|set_fact
  I|3.10.0-0.53.0..3.11.23|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_serviceaccount_annotations
roles/openshift_control_plane|openshift_control_plane openshift_facts openshift_logging_defaults openshift_prometheus|
  I|3.10.0-0.53.0..3.11.23|||=openshift_prometheus_serviceaccount_annotations
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|3.10.0-0.53.0..3.11.23|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_node_selector
  I|3.10.2..3.10.183 3.11.0-0.5.0..3.11.0-0.24.0|firstMaster|!openshift_prometheus_state<>present !set:openshift_prometheus_node_selector on:openshift_hosted_prometheus_deploy|openshift_hosted_infra_selector
roles/openshift_prometheus|openshift_facts openshift_logging_defaults openshift_prometheus|openshift_control_plane
 tasks/install_prometheus.yaml|Add prometheus project
  I|3.10.0-0.53.0..3.11.23|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_namespace
 tasks/install_prometheus.yaml|create prometheus serviceaccount
  I|3.10.0-0.53.0..3.11.23|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_service_name
 tasks/install_prometheus.yaml|create openshift_prometheus_reader_serviceaccount_name serviceaccount
  I|3.10.0-0.53.0..3.11.23|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_reader_serviceaccount_name
 tasks/install_prometheus.yaml|create services for prometheus
  I|3.10.0-0.53.0..3.11.23|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_service_port openshift_prometheus_service_targetport
 tasks/install_prometheus.yaml|create services for alert buffer
  I|3.10.0-0.53.0..3.11.23|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_alerts_service_name openshift_prometheus_alerts_service_targetport
 tasks/install_prometheus.yaml|create services for alertmanager
  I|3.10.0-0.53.0..3.11.23|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_alertmanager_service_name openshift_prometheus_alertmanager_service_targetport
 tasks/install_prometheus.yaml|create prometheus and alerts routes
  I|3.10.0-0.53.0..3.11.23|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_alertmanager_hostname openshift_prometheus_alerts_hostname openshift_prometheus_hostname ~openshift_prometheus_alertmanager_hostname ~openshift_prometheus_alerts_hostname ~openshift_prometheus_hostname
 tasks/install_prometheus.yaml|create prometheus pvc
  I|3.10.0-0.53.0..3.11.23|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_storage_type
  I|3.10.0-0.53.0..3.11.23|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy openshift_prometheus_storage_type=pvc|openshift_prometheus_pvc_access_modes openshift_prometheus_pvc_name openshift_prometheus_pvc_pv_selector openshift_prometheus_pvc_size openshift_prometheus_sc_name openshift_prometheus_storage_class openshift_prometheus_storage_labels openshift_prometheus_storage_volume_size
 tasks/install_prometheus.yaml|create alertmanager pvc
  I|3.10.0-0.53.0..3.11.23|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_alertmanager_storage_type
  I|3.10.0-0.53.0..3.11.23|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy openshift_prometheus_alertmanager_storage_type=pvc|openshift_prometheus_alertmanager_pvc_access_modes openshift_prometheus_alertmanager_pvc_name openshift_prometheus_alertmanager_pvc_pv_selector openshift_prometheus_alertmanager_pvc_size openshift_prometheus_alertmanager_sc_name openshift_prometheus_alertmanager_storage_class openshift_prometheus_alertmanager_storage_labels openshift_prometheus_alertmanager_storage_volume_size
 tasks/install_prometheus.yaml|create alertbuffer pvc
  I|3.10.0-0.53.0..3.11.23|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_alertbuffer_storage_type
  I|3.10.0-0.53.0..3.11.23|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy openshift_prometheus_alertbuffer_storage_type=pvc|openshift_prometheus_alertbuffer_pvc_access_modes openshift_prometheus_alertbuffer_pvc_name openshift_prometheus_alertbuffer_pvc_pv_selector openshift_prometheus_alertbuffer_pvc_size openshift_prometheus_alertbuffer_sc_name openshift_prometheus_alertbuffer_storage_class openshift_prometheus_alertbuffer_storage_labels
  I|3.10.0-0.53.0..3.11.23|firstMaster|!openshift_prometheus_state<>present !set:openshift_prometheus_alertbuffer_pvc_size on:openshift_hosted_prometheus_deploy openshift_prometheus_alertbuffer_storage_type=pvc|openshift_prometheus_alertbuffer_storage_volume_size
 tasks/install_prometheus.yaml|Copy additional rules file to host
  I|3.10.0-0.53.0..3.11.23|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_additional_rules_file
 tasks/uninstall_prometheus.yaml|Remove node_exporter daemon set
  I|3.10.0-0.53.0..3.11.23|firstMaster|on:openshift_hosted_prometheus_deploy openshift_prometheus_state=absent|openshift_prometheus_namespace
 tasks/uninstall_prometheus.yaml|Remove prometheus PVCs
  I|3.10.42..3.10.183 3.11.0-0.26.0..3.11.23|firstMaster|on:openshift_hosted_prometheus_deploy openshift_prometheus_state=absent|openshift_prometheus_alertbuffer_pvc_name openshift_prometheus_alertmanager_pvc_name openshift_prometheus_pvc_name ~openshift_prometheus_alertbuffer_pvc_name ~openshift_prometheus_alertmanager_pvc_name ~openshift_prometheus_pvc_name
 tasks/uninstall_prometheus.yaml|Remove services for prometheus
  I|3.10.42..3.10.183 3.11.0-0.26.0..3.11.23|firstMaster|on:openshift_hosted_prometheus_deploy openshift_prometheus_state=absent|openshift_prometheus_alertmanager_service_name openshift_prometheus_alerts_service_name openshift_prometheus_service_name
 tasks/uninstall_prometheus.yaml|Remove prometheus serviceaccounts
  I|3.10.42..3.10.183 3.11.0-0.26.0..3.11.23|firstMaster|on:openshift_hosted_prometheus_deploy openshift_prometheus_state=absent|openshift_prometheus_reader_serviceaccount_name
 tasks/main.yaml|include_tasks
  I|3.10.0-0.53.0..3.10.51 3.11.0-0.0.0..3.11.23|firstMaster|on:openshift_hosted_prometheus_deploy|openshift_prometheus_node_exporter_install
  I|3.10.52..3.10.183|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_node_exporter_install
 tasks/facts.yaml|set_fact
  I|3.10.0-0.53.0..3.10.51 3.11.0-0.0.0..3.11.0-0.10.0|firstMaster|!off:openshift_prometheus_node_exporter_install on:openshift_hosted_prometheus_deploy openshift_prometheus_state<>present|openshift_prometheus_serviceaccount_annotations
 tasks/install_node_exporter.yaml|Add prometheus project
  I|3.10.0-0.53.0..3.10.51 3.11.0-0.0.0..3.11.0-0.10.0|firstMaster|!off:openshift_prometheus_node_exporter_install on:openshift_hosted_prometheus_deploy|openshift_prometheus_namespace
 tasks/install_node_exporter.yaml|Apply the node exporter template file
  I|3.10.52..3.10.183 3.11.0-0.11.0..3.11.23|firstMaster|!off:openshift_prometheus_node_exporter_install !openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_node_exporter_cpu_requests openshift_prometheus_node_exporter_image openshift_prometheus_node_exporter_memory_requests
  I|3.10.0-0.53.0..3.10.51 3.11.0-0.0.0..3.11.0-0.10.0|firstMaster|!off:openshift_prometheus_node_exporter_install on:openshift_hosted_prometheus_deploy|openshift_prometheus_node_exporter_cpu_requests openshift_prometheus_node_exporter_image openshift_prometheus_node_exporter_memory_requests
playbooks/openshift-monitoring/private||
 config.yml|Set Cluster Monitoring Operator 'In Progress'
  I|..3.10.0-0.53.0|firstMaster||openshift_monitoring_deploy
roles/openshift_cluster_monitoring_operator|openshift_cluster_monitoring_operator openshift_facts|
 tasks/main.yaml|include_tasks
  I|..3.10.0-0.53.0|firstMaster|on:openshift_monitoring_deploy|openshift_cluster_monitoring_operator_install
 tasks/install.yaml|Apply the cluster monitoring operator template
  I|3.10.0-0.29.0..3.10.0-0.53.0|firstMaster|!off:openshift_cluster_monitoring_operator_install on:openshift_monitoring_deploy|openshift_cluster_monitoring_operator_alertmanager_config
  I|..3.10.0-0.53.0|firstMaster|!off:openshift_cluster_monitoring_operator_install on:openshift_monitoring_deploy|openshift_cluster_monitoring_operator_image
playbooks/openshift-grafana/private||
 config.yml|Set Grafana install 'In Progress'
  I|3.11.0-0.5.0..3.11.23|firstMaster|on:openshift_hosted_prometheus_deploy|openshift_hosted_grafana_deploy
roles/openshift_grafana|openshift_facts openshift_grafana openshift_logging_defaults|openshift_control_plane
 tasks/facts.yaml|set_fact
  I|3.11.0-0.5.0..3.11.23|firstMaster|on:openshift_hosted_grafana_deploy on:openshift_hosted_prometheus_deploy|openshift_grafana_container_port openshift_grafana_dashboards openshift_grafana_datasource_name openshift_grafana_datasource_payload openshift_grafana_graph_granularity openshift_grafana_hostname openshift_grafana_namespace openshift_grafana_node_exporter openshift_grafana_node_selector openshift_grafana_oauth_proxy_cpu_limit openshift_grafana_oauth_proxy_cpu_requests openshift_grafana_oauth_proxy_memory_limit openshift_grafana_oauth_proxy_memory_requests openshift_grafana_pod_timeout openshift_grafana_prometheus_namespace openshift_grafana_prometheus_route openshift_grafana_prometheus_serviceaccount openshift_grafana_pvc_access_modes openshift_grafana_pvc_name openshift_grafana_pvc_pv_selector openshift_grafana_pvc_size openshift_grafana_sc_name openshift_grafana_service_name openshift_grafana_service_port openshift_grafana_service_targetport openshift_grafana_serviceaccount_annotations openshift_grafana_serviceaccount_name openshift_grafana_state openshift_grafana_storage_type openshift_grafana_storage_volume_size
  I|3.11.0-0.5.0..3.11.23|firstMaster|!set:openshift_grafana_sc_name on:openshift_hosted_grafana_deploy on:openshift_hosted_prometheus_deploy|openshift_grafana_storage_class
  I|3.11.0-0.5.0..3.11.23|firstMaster|!set:openshift_grafana_pvc_pv_selector on:openshift_hosted_grafana_deploy on:openshift_hosted_prometheus_deploy|openshift_grafana_storage_labels
playbooks/openshift-monitor-availability/private||
 config.yml|Set Monitor Availability 'In Progress'
  I|3.10.0-0.28.0..|firstMaster||openshift_monitor_availability_install
  UC|3.10.0-0.48.0..|firstMaster||openshift_monitor_availability_install
roles/openshift_monitor_availability|openshift_facts openshift_monitor_availability|
 tasks/install_monitor_app_create.yaml|Apply the app template
  I|3.10.0-0.28.0..|firstMaster|on:openshift_monitor_availability_install|openshift_monitor_app_create_image openshift_monitor_app_create_image_prefix openshift_monitor_app_create_image_version openshift_monitor_app_create_images openshift_monitor_app_create_run_interval
  UC|3.10.0-0.48.0..|firstMaster|on:openshift_monitor_availability_install|openshift_monitor_app_create_image openshift_monitor_app_create_image_prefix openshift_monitor_app_create_image_version openshift_monitor_app_create_images openshift_monitor_app_create_run_interval
playbooks/openshift-service-catalog/private||
 config.yml|Set Service Catalog install 'In Progress'
  I|..|firstMaster||openshift_enable_service_catalog
roles/openshift_service_catalog|ansible_service_broker openshift_facts openshift_service_catalog template_service_broker|
 tasks/main.yml|include_tasks
  I|..|firstMaster|!off:openshift_enable_service_catalog|openshift_service_catalog_remove
 tasks/install.yml|Set service_catalog image facts
  I|..3.10.0-0.50.0|firstMaster|!off:openshift_enable_service_catalog !on:openshift_service_catalog_remove|openshift_service_catalog_image_prefix openshift_service_catalog_image_version
roles/ansible_service_broker|ansible_service_broker openshift_facts openshift_service_catalog template_service_broker|
  I|..3.11.121|||=etcd_ca_cert =etcd_client_cert =etcd_client_key
  I|..3.10.0-0.50.0|||=openshift_service_catalog_image_prefix =openshift_service_catalog_image_version
 tasks/main.yml|include_tasks
  I|..|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_install ansible_service_broker_remove
 tasks/remove.yml|remove route for dashboard-redirector service
  I|3.10.0-0.29.0..|firstMaster|!off:openshift_enable_service_catalog on:ansible_service_broker_remove|ansible_service_broker_enable_dashboard_redirector
 tasks/facts.yml|set ansible_service_broker facts
  I|..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_registry_name ansible_service_broker_registry_organization ansible_service_broker_registry_password ansible_service_broker_registry_tag ansible_service_broker_registry_type ansible_service_broker_registry_url ansible_service_broker_registry_user ansible_service_broker_registry_whitelist
  I|3.11.0-0.20.0..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_registry_blacklist
  I|..3.10.0-0.50.0|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_image_prefix ansible_service_broker_image_tag
 tasks/upgrade.yml|retrieve broker configmap
  I|..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|openshift_upgrade_target
 tasks/generate_certs.yml|Create ansible-service-broker cert directory
  I|..3.11.121|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_certs_dir
 tasks/install.yml|Create aggregate rule for user authorization
  I|..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_sandbox_role
 tasks/install.yml|create route for dashboard-redirector service
  I|3.10.0-0.29.0..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_enable_dashboard_redirector
 tasks/install.yml|Set Ansible Service Broker deployment config
  I|..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_image ansible_service_broker_node_selector
  I|3.10.2..3.10.183 3.11.0-0.5.0..3.11.0-0.24.0|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog !set:ansible_service_broker_node_selector|openshift_hosted_infra_selector
 tasks/install.yml|Create config map for ansible-service-broker
  I|3.11.0-0.20.0..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_full_broker_config_map
  I|..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_auto_escalate ansible_service_broker_bootstrap_on_startup ansible_service_broker_dev_broker ansible_service_broker_image_pull_policy ansible_service_broker_keep_namespace ansible_service_broker_keep_namespace_on_error ansible_service_broker_launch_apb_on_bind ansible_service_broker_local_registry_whitelist ansible_service_broker_log_level ansible_service_broker_output_request ansible_service_broker_recovery ansible_service_broker_refresh_interval
  I|3.10.163..3.10.183 3.11.137..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_secrets
  I|3.10.0-0.48.0..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_dashboard_redirector_route
  I|3.11.0-0.14.0..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_local_registry_namespaces
  I|..3.11.0-0.5.0|firstMaster|!full:ansible_service_broker_registry_user !off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  I|3.11.0-0.6.0..|firstMaster|!full:ansible_service_broker_registry_user !off:ansible_service_broker_install !off:openshift_enable_service_catalog !set:oreg_auth_user|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  I|3.11.0-0.6.0..|firstMaster|!full:ansible_service_broker_registry_user !off:ansible_service_broker_install !off:openshift_enable_service_catalog openshift_deployment_type=origin|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  I|..3.11.0-0.5.0|firstMaster|!full:ansible_service_broker_registry_password !off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  I|3.11.0-0.6.0..|firstMaster|!full:ansible_service_broker_registry_password !off:ansible_service_broker_install !off:openshift_enable_service_catalog !set:oreg_auth_user|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  I|3.11.0-0.6.0..|firstMaster|!full:ansible_service_broker_registry_password !off:ansible_service_broker_install !off:openshift_enable_service_catalog openshift_deployment_type=origin|ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type
  I|3.10.0-0.29.0..3.10.0-0.47.0|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_dashboard_redirector
roles/template_service_broker|ansible_service_broker openshift_facts openshift_service_catalog template_service_broker|
 tasks/main.yml|include_tasks
  I|..|firstMaster|!off:openshift_enable_service_catalog|template_service_broker_install template_service_broker_remove
playbooks/olm/private||
 config.yml|Set OLM install 'In Progress'
  I|3.11.0-0.8.0..|firstMaster||openshift_enable_olm
roles/olm|olm|
 tasks/main.yaml|include_tasks
  I|3.11.0-0.8.0..3.11.0-0.28.0 3.11.1..3.11.1|firstMaster|on:openshift_enable_olm|operator_lifecycle_manager_install
roles/olm|olm openshift_facts|
 tasks/main.yaml|include_tasks
  I|3.11.0-0.33.0..3.11.0-0.35.0 3.11.2..|firstMaster|on:openshift_enable_olm|operator_lifecycle_manager_install
playbooks/openshift-management/private||
 config.yml|Set Management install 'In Progress'
  I|..|firstMaster||openshift_management_install_management
 config-sebool.yml|Setting sebool container_manage_cgroup
  I|3.10.0-0.66.0..|nodes||openshift_management_install_management
roles/openshift_management|openshift_facts openshift_management|openshift_manageiq openshift_nfs
  I|..|||=openshift_management_nfs_server
 tasks/validate.yml|Ensure openshift_management_app_template is valid
  I|..|firstMaster|on:openshift_management_install_management|openshift_management_app_template
 tasks/validate.yml|Ensure openshift_management_storage_class is a valid type
  I|..|firstMaster|on:openshift_management_install_management|openshift_management_storage_class
 tasks/validate.yml|Ensure external NFS storage has a valid NFS server hostname defined
  I|..|firstMaster|on:openshift_management_install_management openshift_management_storage_class=nfs_external|openshift_management_storage_nfs_external_hostname
 tasks/validate.yml|Ensure local NFS storage has a valid NFS server to use
  I|..|firstMaster|!any:nfs !openshift_management_storage_class<>nfs on:openshift_management_install_management|openshift_management_storage_nfs_local_hostname
 tasks/main.yml|Ensure the Management '{{ openshift_management_project }}' namespace exists
  I|..|firstMaster|on:openshift_management_install_management|openshift_management_project openshift_management_project_description
  I|3.10.27-2..3.10.183 3.11.0-0.10.0..|firstMaster|on:openshift_management_install_management|openshift_management_nodeselector
 tasks/storage/nfs_server.yml|Ensure we save the local NFS server if one is provided
  I|..|firstMaster|!openshift_management_storage_class<>nfs on:openshift_management_install_management|openshift_management_storage_nfs_local_hostname
 tasks/storage/nfs_server.yml|Ensure we save the local NFS server
  I|..|firstMaster|!openshift_management_storage_class<>nfs !openshift_management_storage_nfs_local_hostname<>False on:openshift_management_install_management|openshift_management_nfs_server
  I|..|firstMaster|on:openshift_management_install_management openshift_management_storage_class<>nfs openshift_management_storage_class=nfs_external|openshift_management_nfs_server
roles/openshift_nfs|openshift_facts openshift_management openshift_nfs|openshift_manageiq
 tasks/setup.yml|Ensure exports directory exists
  I|..|firstMaster|!openshift_management_storage_class<>nfs on:openshift_management_install_management|openshift_management_storage_nfs_base_dir
roles/openshift_management|openshift_facts openshift_management|openshift_manageiq openshift_nfs
  I|..|||=openshift_management_app_pv_size =openshift_management_db_pv_size =openshift_management_template_name
 tasks/storage/create_nfs_pvs.yml|Note the App PV Size from Template Parameters
  I|..|firstMaster|!openshift_management_storage_class<>nfs on:openshift_management_install_management|openshift_management_template_parameters
  I|..|firstMaster|on:openshift_management_install_management openshift_management_storage_class=nfs_external|openshift_management_template_parameters
 tasks/main.yml|Ensure the Management App is created
  I|..|firstMaster|on:openshift_management_install_management|openshift_management_template_parameters
 tasks/main.yml|Wait for the app to come up. May take several minutes, 30s check intervals, {{ openshift_management_pod_rollout_retries }} retries
  I|..|firstMaster|on:openshift_management_install_management|openshift_management_pod_rollout_retries
playbooks/openshift-descheduler/private||
 config.yml|Set Descheduler install 'In Progress'
  I|..|firstMaster||openshift_descheduler_install
roles/openshift_descheduler|openshift_descheduler openshift_facts|
 tasks/install_descheduler.yaml|create descheduler service account
  I|..|firstMaster|on:openshift_descheduler_install|openshift_descheduler_service_account
 tasks/install_descheduler.yaml|create descheduler cluster role
  I|..|firstMaster|on:openshift_descheduler_install|openshift_descheduler_cluster_role_name
 tasks/install_descheduler.yaml|copy descheduler policy template to tmp dir
  I|..|firstMaster|on:openshift_descheduler_install|openshift_descheduler_tmp_location
 tasks/install_descheduler.yaml|create descheduler policy configmap
  I|..|firstMaster|on:openshift_descheduler_install|openshift_descheduler_policy_configmap_name
 tasks/install_descheduler.yaml|copy the cronjob file for descheduler
  I|..|firstMaster|on:openshift_descheduler_install|openshift_descheduler_cronjob_name openshift_descheduler_cronjob_node_selector openshift_descheduler_cronjob_schedule openshift_descheduler_dry_run_mode openshift_descheduler_node_selectors
  I|3.10.0-0.28.0..|firstMaster|on:openshift_descheduler_install|openshift_descheduler_debug_level
  I|3.10.0-0.56.0..|firstMaster|on:openshift_descheduler_install|openshift_descheduler_image
  I|..3.10.0-0.54.0 3.10.0-0.58.0..|firstMaster|on:openshift_descheduler_install|openshift_descheduler_image_version
  I|..3.10.0-0.54.0|firstMaster|on:openshift_descheduler_install|openshift_descheduler_image_prefix
 tasks/install_descheduler.yaml|Ensure the descheduler is present
  I|..|firstMaster|on:openshift_descheduler_install|openshift_descheduler_delete_config
playbooks/openshift-node-problem-detector/private||
 config.yml|Set Node Problem Detector install 'In Progress'
  I|3.10.0-0.29.0..|firstMaster||openshift_node_problem_detector_install
  UC|3.10.18..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster||openshift_node_problem_detector_install
roles/openshift_node_problem_detector|openshift_facts openshift_node_problem_detector|
  I|3.10.0-0.29.0..|||=openshift_node_problem_detector_configmap
  UC|3.10.18..3.11.0-0.0.0 3.11.0-0.5.0..|||=openshift_node_problem_detector_configmap
 tasks/main.yaml|include_tasks
  I|3.10.0-0.29.0..|firstMaster|on:openshift_node_problem_detector_install|openshift_node_problem_detector_state
  UC|3.10.18..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|on:openshift_node_problem_detector_install|openshift_node_problem_detector_state
 tasks/install.yaml|validate openshift_node_problem_detector_image_pull_policy variable
  I|3.10.0-0.29.0..|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_image_pull_policy
  UC|3.10.18..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_image_pull_policy
 tasks/install.yaml|create Node Problem Detector service account
  I|3.10.0-0.29.0..|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_service_account
  UC|3.10.18..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_service_account
  I|3.10.0-0.29.0..3.10.0-0.32.0|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_namespace
 tasks/install.yaml|bind node-problem-detector cluster role to the node-problem-detector service account
  I|3.10.0-0.29.0..|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_cluster_role_name
  UC|3.10.18..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_cluster_role_name
 tasks/install.yaml|read node problem detector configmap
  I|3.10.0-0.29.0..|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_configmap_filename
  UC|3.10.18..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_configmap_filename
 tasks/install.yaml|create node problem detector configuration configmap
  I|3.10.0-0.29.0..|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_configmap_name
  UC|3.10.18..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_configmap_name
 tasks/install.yaml|create node problem detector
  I|3.10.0-0.29.0..|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_daemonset_name openshift_node_problem_detector_daemonset_template_file openshift_node_problem_detector_tmp_location
  UC|3.10.18..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_daemonset_name openshift_node_problem_detector_daemonset_template_file openshift_node_problem_detector_tmp_location
  I|3.10.108..3.10.183 3.11.23..|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_image
  UC|3.10.108..3.11.0-0.0.0 3.11.23..|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_image
  I|3.10.0-0.29.0..3.10.107 3.11.0-0.0.0..3.11.22|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_image_prefix openshift_node_problem_detector_image_version
  UC|3.10.18..3.10.107 3.11.0-0.5.0..3.11.22|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_image_prefix openshift_node_problem_detector_image_version
 tasks/install.yaml|create node problem detector daemonset
  I|3.10.0-0.29.0..|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_delete_tempfiles
  UC|3.10.18..3.11.0-0.0.0 3.11.0-0.5.0..|firstMaster|!openshift_node_problem_detector_state<>present on:openshift_node_problem_detector_install|openshift_node_problem_detector_delete_tempfiles
 tasks/uninstall.yaml|Ensure the node problem detector is absent
  I|3.10.0-0.29.0..3.10.0-0.32.0|firstMaster|on:openshift_node_problem_detector_install openshift_node_problem_detector_state=absent|openshift_node_problem_detector_daemonset_name openshift_node_problem_detector_namespace
 tasks/uninstall.yaml|Remove privileged SCC from node problem detector service account
  I|3.10.0-0.29.0..3.10.0-0.32.0|firstMaster|on:openshift_node_problem_detector_install openshift_node_problem_detector_state=absent|openshift_node_problem_detector_service_account
 tasks/uninstall.yaml|remove binding of node-problem-detector cluster role to the node-problem-detector service account
  I|3.10.0-0.29.0..3.10.0-0.32.0|firstMaster|on:openshift_node_problem_detector_install openshift_node_problem_detector_state=absent|openshift_node_problem_detector_cluster_role_name
 tasks/uninstall.yaml|remove node problem detector configuration configmap
  I|3.10.0-0.29.0..3.10.0-0.32.0|firstMaster|on:openshift_node_problem_detector_install openshift_node_problem_detector_state=absent|openshift_node_problem_detector_configmap_name
roles/openshift_hosted|openshift_facts openshift_hosted|
 tasks/registry_service_account.yml|create registry serviceaccount
  UC|3.10.0-0.51.0..3.11.8|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_registry_namespace openshift_hosted_registry_serviceaccount
  UC|3.10.0-0.42.0..3.10.0-0.50.0|firstMaster||openshift_hosted_registry_namespace
  UC|3.10.0-0.28.0..3.10.0-0.50.0|firstMaster||openshift_hosted_registry_serviceaccount
 tasks/remove_legacy_env_variables.yml|remove legacy environment variables from registry dc
  UC|3.10.0-0.51.0..3.11.8|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_registry_name
  UC|3.10.0-0.42.0..3.10.0-0.50.0|firstMaster||openshift_hosted_registry_name
roles/openshift_sanitize_inventory|openshift_facts openshift_sanitize_inventory|
 tasks/main.yml|include_tasks
  U|..3.11.1|||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
 tasks/unsupported.yml|Ensure that openshift_use_dnsmasq is true
  U|..3.11.0-0.19.0||!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
 tasks/unsupported.yml|Ensure that openshift_node_dnsmasq_install_network_manager_hook is true
  U|..3.11.0-0.19.0||!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
 tasks/unsupported.yml|Ensure that dynamic provisioning is set if using dynamic storage
  U|..3.11.1||!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  U|..3.11.1||!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  U|..3.11.1||!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
 tasks/unsupported.yml|Ensure the hosted registry's GlusterFS storage is configured correctly
  U|..3.11.1||!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  U|..3.11.1||!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
 tasks/main.yml|Ensure clusterid is set along with the cloudprovider
  U|..3.11.1|||openshift_clusterid
 tasks/main.yml|Ensure ansible_service_broker_remove and ansible_service_broker_install are mutually exclusive
  U|..3.11.1|||ansible_service_broker_remove
  U|..3.11.1||on:ansible_service_broker_remove|ansible_service_broker_install
 tasks/main.yml|Ensure template_service_broker_remove and template_service_broker_install are mutually exclusive
  U|..3.11.1|||template_service_broker_remove
  U|..3.11.1||on:template_service_broker_remove|template_service_broker_install
 tasks/main.yml|Ensure that all requires vsphere configuration variables are set
  U|..3.11.1||openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
 tasks/main.yml|ensure provider configuration variables are defined
  U|..3.11.1||openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_client_id openshift_cloudprovider_azure_client_secret openshift_cloudprovider_azure_location openshift_cloudprovider_azure_resource_group openshift_cloudprovider_azure_subscription_id openshift_cloudprovider_azure_tenant_id
  U|3.10.30..3.10.41 3.11.0-0.15.0..3.11.0-0.24.0||openshift_cloudprovider_kind=azure|openshift_cloudprovider_azure_availability_set_name openshift_cloudprovider_azure_cloud openshift_cloudprovider_azure_security_group_name openshift_cloudprovider_azure_vnet_name
 tasks/main.yml|Ensure removed web console extension variables are not set
  U|..3.11.1|||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
 tasks/main.yml|Ensure that web console port matches API server port
  U|..3.11.1|||openshift_master_console_port
  U|..3.11.1||set:openshift_master_console_port|openshift_master_api_port
 tasks/__deprecations_logging.yml|set_fact
  U|..3.11.1|||openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
 tasks/main.yml|Standardize on latest variable names
  U|..3.10.1 3.11.0-0.1.0..3.11.1|!etcd&!lb&!masters||deployment_subtype openshift_deployment_subtype
  U|3.10.2..3.11.0-0.0.0|!etcd&!lb&!masters&!nodes||deployment_subtype openshift_deployment_subtype
 tasks/main.yml|Normalize openshift_release
  U|..3.10.1 3.11.0-0.1.0..3.11.1|!etcd&!firstMaster&!lb&!masters||openshift_release
  U|3.10.2..3.11.0-0.0.0|!etcd&!firstMaster&!lb&!masters&!nodes||openshift_release
playbooks/init|openshift_facts|openshift_sanitize_inventory
 basic_facts.yml|set openshift_deployment_type if unset
  U|..3.11.1|||openshift_deployment_type
 basic_facts.yml|initialize_facts set fact openshift_is_bootstrapped
  U|..3.10.1 3.11.0-0.1.0..3.11.0-0.24.0|!etcd&!lb&!masters||openshift_is_bootstrapped
  U|3.10.2..3.11.0-0.0.0|!etcd&!lb&!masters&!nodes||openshift_is_bootstrapped
 basic_facts.yml|initialize_facts set fact openshift_is_atomic and openshift_is_containerized
  U|..3.11.1|||containerized
 basic_facts.yml|Set use_crio to True if cri-o rpm is requested
  U|..3.10.0-0.47.0|||openshift_crio_use_rpm
roles/openshift_control_plane|openshift_control_plane openshift_facts|
 tasks/bootstrap_settings.yml|modify controller args
  UC|3.11.308..|masters||openshift_master_bootstrap_auto_approve
 tasks/bootstrap.yml|create service account kubeconfig with csr rights
  UC|3.11.308..|masters|on:openshift_master_bootstrap_auto_approve|openshift_master_csr_namespace openshift_master_csr_sa
roles/openshift_node_group|openshift_facts openshift_node_group|
 tasks/main.yml|Build node config maps
  UC|3.11.308..|firstMaster|!set:openshift_node_groups|openshift_master_bootstrap_auto_approve
 tasks/create_config.yml|specialize the volume config for {{ l_openshift_node_group_name }}
  UC|3.11.308..|firstMaster|!set:openshift_node_groups on:openshift_master_bootstrap_auto_approve|openshift_node_local_quota_per_fsgroup
  UC|3.11.308..|firstMaster|full:openshift_node_groups on:openshift_master_bootstrap_auto_approve|openshift_node_local_quota_per_fsgroup
playbooks/init||
 base_packages.yml|Install ntp package
  U|3.10.0-0.30.0..|||openshift_clock_enabled
 base_packages.yml|Ensure various deps for running system containers are installed
  U|..3.10.0-0.39.0|||openshift_use_etcd_system_container openshift_use_master_system_container openshift_use_node_system_container openshift_use_system_containers
playbooks/init|openshift_facts|
 cluster_facts.yml|Gather Cluster facts
  U|3.10.0-0.38.0..3.10.1 3.11.0-0.1.0..3.11.1|!etcd&!lb&!masters||openshift_portal_net
  U|3.10.0-0.38.0..3.11.1||!set:openshift_portal_net !assigned:openshift_portal_net|openshift_master_portal_net
  U|..3.11.1|||openshift_generate_no_proxy_hosts openshift_http_proxy openshift_https_proxy openshift_ip openshift_no_proxy openshift_public_hostname openshift_public_ip
  U|..3.10.53 3.11.0-0.1.0..3.11.1|||openshift_hostname
  U|3.10.2..3.11.0-0.0.0|!etcd&!lb&!masters&!nodes||openshift_portal_net
  U|3.10.54..3.11.0-0.0.0|||openshift_kubelet_name_override
  U|..3.10.0-0.37.0|||openshift_master_portal_net openshift_portal_net
 cluster_facts.yml|Initialize openshift.node.sdn_mtu
  U|..3.11.1|||openshift_node_sdn_mtu
playbooks/common/openshift-cluster/upgrades||openshift_certificate_expiry
 init.yml|Upgrade - Override default openshift_certificate_expiry_warning_days
  U|3.11.218..|nodes&!etcd&!masters||openshift_certificate_expiry_warning_days
 init.yml|Upgrade - Override default openshift_certificate_expiry_fail_on_warn
  U|3.11.218..|nodes&!etcd&!masters||openshift_certificate_expiry_fail_on_warn
roles/openshift_certificate_expiry|openshift_certificate_expiry|
 tasks/main.yml|Check cert expirys on host
  U|3.11.0-0.10.0..|nodes||openshift_certificate_expiry_config_base openshift_certificate_expiry_show_all
  U|3.11.0-0.10.0..3.11.175|nodes||openshift_certificate_expiry_warning_days
 tasks/main.yml|Generate expiration report HTML
  U|3.11.0-0.10.0..|nodes&nodes.0||openshift_certificate_expiry_generate_html_report
 tasks/main.yml|Generate results JSON file
  U|3.11.0-0.10.0..|nodes&nodes.0||openshift_certificate_expiry_save_json_results
  U|3.11.0-0.10.0..3.11.217|nodes&nodes.0||openshift_certificate_expiry_fail_on_warn
 tasks/main.yml|Fail when certs are near or already expired
  U|3.11.0-0.10.0..3.11.217|nodes||openshift_certificate_expiry_fail_on_warn
roles/openshift_repos|openshift_repos|
 tasks/main.yaml|Create any additional repos that are defined
  U|..3.11.54|nodes||~openshift_additional_repos
  U|3.11.0-0.6.0..3.11.54|nodes||openshift_additional_repos
 tasks/main.yaml|include_tasks
  U|3.11.0-0.6.0..3.11.54|nodes&!etcd&!lb&!masters||openshift_deployment_type
  U|3.11.0-0.26.0..3.11.54|nodes&!etcd&!lb&!masters|!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass
  U|3.11.0-0.6.0..3.11.54|nodes&!etcd&!lb&!masters|!openshift_deployment_type=origin|rhsub_user
  U|3.11.0-0.6.0..3.11.54|nodes&!etcd&!lb&!masters|openshift_deployment_type=origin|openshift_enable_origin_repo
  U|3.11.0-0.6.0..3.11.0-0.25.0|nodes&!etcd&!lb&!masters|!openshift_deployment_type=origin set:rhsub_user|rhsub_pass
playbooks/common/openshift-cluster/upgrades||
 initialize_nodes_to_upgrade.yml|Retrieve list of openshift nodes matching upgrade label
  U|3.11.398..|firstMaster||openshift_upgrade_nodes_label
roles/openshift_repos|openshift_facts openshift_repos openshift_version|
 tasks/main.yaml|Create any additional repos that are defined
  U|3.11.398..|nodes|!set:openshift_upgrade_nodes_label|openshift_additional_repos ~openshift_additional_repos
  U|3.11.55..3.11.397|nodes||openshift_additional_repos ~openshift_additional_repos
 tasks/main.yaml|include_tasks
  U|3.11.398..|nodes&!etcd&!lb&!masters|!openshift_deployment_type=origin !set:openshift_upgrade_nodes_label|rhsub_ak rhsub_orgid rhsub_pass rhsub_user
  U|3.11.55..3.11.397|nodes&!etcd&!lb&!masters|!openshift_deployment_type=origin|rhsub_ak rhsub_orgid rhsub_pass rhsub_user
 tasks/centos_repos.yml|Configure origin gpg keys
  U|3.11.398..|nodes&!etcd&!lb&!masters|!set:openshift_upgrade_nodes_label openshift_deployment_type=origin|openshift_enable_origin_repo
  U|3.11.55..3.11.397|nodes&!etcd&!lb&!masters|openshift_deployment_type=origin|openshift_enable_origin_repo
 tasks/centos_repos.yml|Configure correct origin release repository
  U|3.11.398..|nodes&!etcd&!lb&!masters|!off:openshift_enable_origin_repo !set:openshift_upgrade_nodes_label openshift_deployment_type=origin|openshift_repos_enable_testing
  U|3.11.73..3.11.397|nodes&!etcd&!lb&!masters|!off:openshift_enable_origin_repo openshift_deployment_type=origin|openshift_repos_enable_testing
 tasks/centos_repos.yml|Enable the EPEL repo for installing Ansible
  U|3.11.398..|nodes&!etcd&!lb&!masters|!set:openshift_upgrade_nodes_label openshift_deployment_type=origin|openshift_epel_rpm_url
  U|3.11.218..3.11.397|nodes&!etcd&!lb&!masters|openshift_deployment_type=origin|openshift_epel_rpm_url
roles/openshift_excluder|openshift_excluder openshift_facts|
 tasks/main.yml|Debug r_openshift_excluder_enable_docker_excluder
  U|3.11.398..|nodes&!masters|!set:openshift_upgrade_nodes_label|~enable_docker_excluder ~enable_excluders ~openshift_enable_docker_excluder ~openshift_enable_excluders
  U|3.11.0-0.6.0..3.11.397|nodes&!masters||~enable_docker_excluder ~enable_excluders ~openshift_enable_docker_excluder ~openshift_enable_excluders
 tasks/main.yml|Debug r_openshift_excluder_enable_openshift_excluder
  U|3.11.398..|nodes&!masters|!set:openshift_upgrade_nodes_label|~openshift_enable_openshift_excluder
  U|3.11.0-0.6.0..3.11.397|nodes&!masters||~openshift_enable_openshift_excluder
 tasks/verify_excluder.yml|Get available excluder version
  U|3.11.398..|nodes&!masters|!set:openshift_upgrade_nodes_label|enable_docker_excluder enable_excluders openshift_enable_docker_excluder openshift_enable_excluders openshift_enable_openshift_excluder
  U|3.11.0-0.6.0..3.11.397|nodes&!masters||enable_docker_excluder enable_excluders openshift_enable_docker_excluder openshift_enable_excluders openshift_enable_openshift_excluder
 tasks/install.yml|Install docker excluder - yum
  U|3.11.0-0.6.0..3.11.1|firstMaster&!masters nodes&!etcd&!masters|!off:openshift_enable_excluders !set:openshift_enable_docker_excluder|openshift_pkg_version
  U|3.11.0-0.6.0..3.11.1|firstMaster&!masters nodes&!etcd&!masters|!set:openshift_enable_docker_excluder !set:openshift_enable_excluders|openshift_pkg_version
playbooks/common/openshift-cluster/upgrades/pre|openshift_facts|container_runtime
 verify_upgrade_targets.yml|Fail when OpenShift is not installed
  U|3.11.398..|nodes|!set:openshift_upgrade_nodes_label|openshift_current_version
  U|..3.11.397|nodes||openshift_current_version
roles/container_runtime|container_runtime openshift_facts|
 tasks/registry_auth.yml|Check for credentials file for registry auth
  U|..3.11.141|nodes|set:oreg_auth_user|docker_cli_auth_config_path
  U|..3.11.1|nodes||oreg_auth_user
 tasks/registry_auth.yml|Create credentials for docker cli registry auth
  U|..3.11.0-0.5.0|nodes|set:oreg_auth_user|openshift_docker_alternative_creds oreg_auth_credentials_replace
 tasks/registry_auth.yml|Create credentials for docker cli registry auth (alternative)
  U|3.11.0-0.6.0..3.11.1|nodes|set:oreg_auth_user|oreg_auth_password oreg_host oreg_test_login
  U|3.11.0-0.25.0..3.11.1|nodes|set:oreg_auth_user|oreg_url
 tasks/registry_auth.yml|Create for any additional registries
  U|3.11.1..3.11.1|nodes||~openshift_additional_registry_credentials
  U|3.11.1..3.11.1|nodes|set:oreg_auth_user|openshift_additional_registry_credentials
 tasks/docker_upgrade_check.yml|set_fact
  U|3.11.398..|nodes|!set:openshift_upgrade_nodes_label|docker_upgrade
  U|..3.10.0-0.50.0 3.11.37..3.11.397|nodes||docker_upgrade
 tasks/docker_upgrade_check.yml|Required docker version not available (non-atomic)
  U|3.11.398..|nodes|!off:docker_upgrade !set:openshift_upgrade_nodes_label|docker_version
  U|..3.10.0-0.50.0 3.11.37..3.11.397|nodes|!off:docker_upgrade|docker_version
playbooks/common/openshift-cluster/upgrades/pre|openshift_facts|container_runtime
 verify_upgrade_targets.yml|Verify containers are available for upgrade
  U|3.10.80..3.11.0-0.0.0 3.11.0-0.26.0..3.11.36|nodes|on:containerized|openshift_use_crio
  U|3.10.0-0.51.0..3.11.36|nodes|on:containerized|openshift_cli_image system_images_registry
roles/container_runtime|container_runtime openshift_facts|
 tasks/docker_upgrade_check.yml|set_fact
  U|3.10.0-0.51.0..3.11.36|nodes||docker_upgrade
 tasks/docker_upgrade_check.yml|Required docker version not available (non-atomic)
  U|3.10.0-0.51.0..3.11.36|nodes|!off:docker_upgrade|docker_version
roles/openshift_node|openshift_facts openshift_node|
 tasks/registry_auth.yml|Check for credentials file for registry auth
  U|..3.11.1|nodes&!masters|!set:openshift_upgrade_nodes_label|oreg_auth_user
  U|..3.11.1|nodes&!masters|!set:openshift_upgrade_nodes_label set:oreg_auth_user|openshift_data_dir openshift_node_data_dir oreg_auth_credentials_path
 tasks/registry_auth.yml|Create credentials for registry auth
  U|3.11.0-0.6.0..3.11.1|nodes&!masters|!set:openshift_upgrade_nodes_label set:oreg_auth_user|oreg_auth_password oreg_host oreg_test_login
  U|3.11.0-0.25.0..3.11.1|nodes&!masters|!set:openshift_upgrade_nodes_label set:oreg_auth_user|oreg_url
  U|..3.11.0-0.5.0|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_docker_alternative_creds openshift_use_crio_only
  U|..3.11.0-0.5.0|nodes&!masters|!on:openshift_use_crio_only !set:openshift_upgrade_nodes_label set:oreg_auth_user|oreg_auth_credentials_replace
  U|..3.10.0-0.39.0|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_docker_use_system_container
 tasks/registry_auth.yml|Create credentials for any additional registries
  U|3.11.1..3.11.1|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_additional_registry_credentials
  U|3.11.1..3.11.1|nodes&!masters|!set:openshift_upgrade_nodes_label full:openshift_additional_registry_credentials|openshift_data_dir openshift_node_data_dir oreg_auth_credentials_path
 tasks/prepull.yml|Check that pod image is present
  U|3.10.50..3.11.0-0.0.0 3.11.2..3.11.154|nodes&!masters|!set:openshift_upgrade_nodes_label|osn_pod_image
 tasks/prepull.yml|Pre-pull node image
  U|3.10.0-0.59.0..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_use_crio
  U|3.10.50..3.11.0-0.0.0 3.11.9..|nodes&!masters|!set:openshift_upgrade_nodes_label|osn_image
  U|3.11.154-2..|nodes&!masters|!set:openshift_upgrade_nodes_label !set:osn_image|oreg_url
 tasks/prepull.yml|pre-pull pod image
  U|3.11.154-2..|nodes&!masters|!set:openshift_upgrade_nodes_label|oreg_url
playbooks/common/openshift-cluster/upgrades|openshift_facts|container_runtime kuryr openshift_manage_node openshift_node openshift_storage_glusterfs tuned
 upgrade_nodes.yml|debug
  UW|3.10.91..3.11.0-0.0.0 3.11.61..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_node_upgrade_pre_drain_hook
  UW|..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_node_upgrade_pre_hook
 upgrade_nodes.yml|Drain Node for Kubelet upgrade
  UW|..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_upgrade_nodes_drain_timeout
roles/kuryr|kuryr openshift_facts openshift_node|container_runtime openshift_manage_node openshift_storage_glusterfs tuned
 tasks/upgrade.yaml|Delete OpenShift Kuryr pods prior to upgrade
  UW|3.11.381..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_use_kuryr
roles/openshift_node|openshift_facts openshift_node|container_runtime kuryr openshift_manage_node openshift_storage_glusterfs tuned
 tasks/upgrade/stop_services.yml|Stop openvswitch service
  UW|3.10.48..3.11.0-0.0.0|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_use_nsx
 tasks/upgrade/config_changes.yml|Update oreg value
  UW|..3.11.0-0.1.0|nodes&!masters|!set:openshift_upgrade_nodes_label|oreg_url_node
  U|..3.11.0-0.1.0|nodes&!masters|!set:openshift_upgrade_nodes_label set:oreg_url_node|oreg_url
  W|..3.10.49 3.11.0-0.1.0..3.11.0-0.1.0|nodes&!masters|!set:openshift_upgrade_nodes_label|oreg_url
 tasks/upgrade/stop_services.yml|stop docker to kill static pods
  UW|3.11.94..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_use_crio_only
 tasks/upgrade.yml|Ensure crictl.yaml runtime-endpoint is updated
  UW|3.10.137..3.11.0-0.0.0 3.11.0-0.26.0..3.11.145|nodes&!masters|!set:openshift_upgrade_nodes_label on:openshift_use_crio|openshift_crio_var_sock
 tasks/upgrade/config_changes.yml|Update the docker-registry CA symlink
  UW|..3.11.145|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_node_config_dir
 tasks/upgrade/bootstrap_changes.yml|Check for existing node-config.yaml
  UW|..3.10.0-0.35.0|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_node_bootstrap
 tasks/upgrade/bootstrap_changes.yml|Set up node-config.yml if dynamic configuration is off
  UW|..3.10.0-0.35.0|nodes&!masters|!off:openshift_node_bootstrap !set:openshift_upgrade_nodes_label|openshift_node_group_name
 tasks/upgrade/bootstrap_changes.yml|Update the sysconfig to group "{{ openshift_node_group_name }}"
  UW|3.10.0-0.36.0..3.11.0-0.1.0|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_node_group_name
 tasks/upgrade/config_changes.yml|Reset selinux context
  UW|..3.11.145|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_data_dir openshift_node_data_dir
 tasks/systemd_units.yml|Install Node service file
  UW|..3.11.145|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_docker_service_name
  UW|3.10.0-0.39.0..3.10.0-0.58.0|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_use_crio
  UW|..3.10.0-0.38.0|nodes&!masters|!on:containerized !set:openshift_upgrade_nodes_label !set:openshift_use_node_system_container|openshift_docker_service_name openshift_use_crio
  UW|..3.10.0-0.38.0|nodes&!masters|!on:openshift_use_node_system_container !set:openshift_upgrade_nodes_label set:openshift_use_node_system_container|openshift_docker_service_name openshift_use_crio
 tasks/node_system_container.yml|Pre-pull node system container image
  UW|3.10.0-0.34.0..3.10.0-0.38.0|nodes&!masters|!set:openshift_upgrade_nodes_label on:openshift_use_node_system_container|osn_image system_images_registry
  UW|3.10.0-0.34.0..3.10.0-0.38.0|nodes&!masters|!set:openshift_upgrade_nodes_label !set:openshift_use_node_system_container on:containerized|osn_image system_images_registry
 tasks/node_system_container.yml|Install or Update node system container
  UW|3.10.0-0.34.0..3.10.0-0.38.0|nodes&!masters|!on:containerized !set:openshift_upgrade_nodes_label on:openshift_use_node_system_container|openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l oreg_auth_credentials_path
  UW|3.10.0-0.34.0..3.10.0-0.38.0|nodes&!masters|!set:openshift_upgrade_nodes_label !set:oreg_auth_user on:openshift_use_node_system_container|openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l oreg_auth_credentials_path
  UW|3.10.0-0.34.0..3.10.0-0.38.0|nodes&!masters|!set:openshift_upgrade_nodes_label !set:openshift_use_node_system_container !set:oreg_auth_user on:containerized|openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l oreg_auth_credentials_path
  W|3.10.0-0.34.0..3.10.0-0.38.0|nodes&!masters|!on:containerized !set:openshift_upgrade_nodes_label on:openshift_use_node_system_container|openshift_docker_service_name
  W|3.10.0-0.34.0..3.10.0-0.38.0|nodes&!masters|!set:openshift_upgrade_nodes_label !set:openshift_use_node_system_container !set:oreg_auth_user on:containerized|openshift_docker_service_name
 tasks/dnsmasq/network-manager.yml|Add network manager configuration
  UW|3.10.27-2..3.11.0-0.0.0 3.11.0-0.11.0..3.11.145|nodes&!masters|!set:openshift_upgrade_nodes_label|~openshift_node_dnsmasq_disable_network_manager_dns
 tasks/dnsmasq.yml|Install dnsmasq configuration
  UW|3.10.0-0.33.0..3.11.145|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_node_dnsmasq_neg_ttl openshift_node_dnsmasq_no_negcache
  UW|..3.11.145|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_node_dnsmasq_except_interfaces
 tasks/dnsmasq.yml|Deploy additional dnsmasq.conf
  UW|..3.11.145|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_node_dnsmasq_additional_config_file
 tasks/config/configure-node-settings.yml|Configure Node settings
  UW|..3.11.145|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_node_debug_level openshift_node_start_options ~openshift_node_debug_level ~openshift_node_start_options
  UW|..3.11.145|nodes&!masters|!set:openshift_node_debug_level !set:openshift_upgrade_nodes_label|debug_level ~debug_level
 tasks/configure-proxy-settings.yml|openshift_facts
  UW|3.10.9..3.11.0-0.0.0 3.11.0-0.5.0..3.11.145|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_master_cluster_hostname
 tasks/configure-proxy-settings.yml|Configure Proxy Settings
  UW|3.10.0-0.38.0..3.11.145|nodes&!masters|!set:openshift_upgrade_nodes_label|~openshift_cluster_network_cidr
  UW|3.10.0-0.38.0..3.11.145|nodes&!masters|!set:openshift_cluster_network_cidr !set:openshift_upgrade_nodes_label|~osm_cluster_network_cidr
 tasks/firewall.yml|Add iptables allow rules
  UW|3.11.84..3.11.145|nodes&!masters|!set:openshift_upgrade_nodes_label|~openshift_node_open_ports ~openshift_node_port_range ~openshift_router_stats_port_enable ~openshift_sdn_vxlan_port ~openshift_use_calico
 tasks/journald.yml|Update journald setup
  UW|..3.11.145|nodes&!masters|!set:openshift_upgrade_nodes_label|~journald_vars_to_replace
roles/container_runtime|container_runtime openshift_facts openshift_node|kuryr openshift_manage_node openshift_storage_glusterfs tuned
 tasks/update_registries.yml|Update registries.conf
  UW|3.11.146..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_docker_additional_registries openshift_docker_blocked_registries openshift_docker_insecure_registries
roles/openshift_node|openshift_facts openshift_node|container_runtime kuryr openshift_manage_node openshift_storage_glusterfs tuned
 tasks/upgrade.yml|Ensure crictl.yaml runtime-endpoint is updated
  UW|3.11.146..|nodes&!masters|!set:openshift_upgrade_nodes_label on:openshift_use_crio|openshift_crio_var_sock
 tasks/upgrade/config_changes.yml|Update symlink to the node client CA for the docker registry
  UW|3.11.146..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_node_config_dir
 tasks/upgrade/config_changes.yml|Reset selinux context
  UW|3.11.146..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_data_dir openshift_node_data_dir
 tasks/systemd_units.yml|Install Node service file
  UW|3.11.146..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_docker_service_name
 tasks/dnsmasq/network-manager.yml|Add network manager configuration
  UW|3.11.146..|nodes&!masters|!set:openshift_upgrade_nodes_label|~openshift_node_dnsmasq_disable_network_manager_dns
 tasks/dnsmasq.yml|Install dnsmasq configuration
  UW|3.11.146..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_node_dnsmasq_except_interfaces openshift_node_dnsmasq_neg_ttl openshift_node_dnsmasq_no_negcache
 tasks/dnsmasq.yml|Deploy additional dnsmasq.conf
  UW|3.11.146..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_node_dnsmasq_additional_config_file
 tasks/config/configure-node-settings.yml|Configure Node settings
  UW|3.11.146..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_node_debug_level openshift_node_start_options ~openshift_node_debug_level ~openshift_node_start_options
  UW|3.11.146..|nodes&!masters|!set:openshift_node_debug_level !set:openshift_upgrade_nodes_label|debug_level ~debug_level
 tasks/configure-proxy-settings.yml|openshift_facts
  UW|3.11.146..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_master_cluster_hostname
 tasks/configure-proxy-settings.yml|Configure Proxy Settings
  UW|3.11.146..|nodes&!masters|!set:openshift_upgrade_nodes_label|~openshift_cluster_network_cidr
  UW|3.11.146..|nodes&!masters|!set:openshift_cluster_network_cidr !set:openshift_upgrade_nodes_label|~osm_cluster_network_cidr
 tasks/firewall.yml|Add iptables allow rules
  UW|3.11.146..|nodes&!masters|!set:openshift_upgrade_nodes_label|~openshift_node_open_ports ~openshift_node_port_range ~openshift_router_stats_port_enable ~openshift_sdn_vxlan_port ~openshift_use_calico
 tasks/journald.yml|Update journald setup
  UW|3.11.146..|nodes&!masters|!set:openshift_upgrade_nodes_label|~journald_vars_to_replace
playbooks/common/openshift-cluster/upgrades|openshift_facts|container_runtime kuryr openshift_manage_node openshift_node openshift_storage_glusterfs tuned
 upgrade_nodes.yml|debug
  UW|..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_node_upgrade_hook
roles/openshift_manage_node|openshift_facts openshift_manage_node|container_runtime kuryr openshift_node openshift_storage_glusterfs tuned
 tasks/config.yml|Set node schedulability
  UW|..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_schedulable
 tasks/config.yml|Label nodes
  UW|..3.10.0-0.64.0|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_manage_node_is_master openshift_master_node_labels openshift_node_labels
playbooks/common/openshift-cluster/upgrades|openshift_facts|container_runtime kuryr openshift_manage_node openshift_node openshift_storage_glusterfs tuned
 upgrade_nodes.yml|debug
  UW|..|nodes&!masters|!set:openshift_upgrade_nodes_label|openshift_node_upgrade_post_hook
roles/openshift_sdn|openshift_facts openshift_sdn|
 tasks/main.yml|Ensure project exists
  UW|3.11.66..3.11.75|firstMaster||openshift_use_openshift_sdn
 tasks/main.yml|Copy templates to temp directory
  UW|3.11.66..3.11.75|firstMaster|!off:openshift_use_openshift_sdn|openshift_use_external_openvswitch
playbooks/openshift-autoheal/private||
 config.yml|Set Auto-heal install 'In Progress'
  I|3.10.0-0.32.0..|firstMaster||openshift_autoheal_deploy
roles/openshift_autoheal|openshift_autoheal|
 tasks/install.yml|Apply the template
  I|3.10.0-0.32.0..3.11.22|firstMaster|on:openshift_autoheal_deploy|openshift_autoheal_config openshift_autoheal_image openshift_autoheal_image_prefix openshift_autoheal_image_version
  I|3.10.0-0.51.0..3.10.0-0.57.0 3.10.0-0.64.0..3.11.22|firstMaster|on:openshift_autoheal_deploy|openshift_deployment_type
roles/openshift_autoheal|openshift_autoheal openshift_facts|
 tasks/install.yml|Apply the template
  I|3.11.23..|firstMaster|on:openshift_autoheal_deploy|openshift_autoheal_config openshift_autoheal_image
playbooks/openshift-cluster-autoscaler/private||
 config.yml|Set Cluster Auto Scaler install 'In Progress'
  I|3.11.0-0.6.0..|firstMaster||openshift_cluster_autoscaler_install
roles/openshift_cluster_autoscaler|openshift_cluster_autoscaler openshift_facts|
 tasks/main.yml|Set cluster autoscaler namespace
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_install|openshift_cluster_autoscaler_namespace
 tasks/main.yml|create the cluster-autoscaler serviceaccount
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_install|openshift_cluster_autoscaler_serviceaccount openshift_cluster_autoscaler_state
 tasks/main.yml|copy the cluster-autoscaler files
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_install|openshift_cluster_autoscaler_template_location
 tasks/main.yml|Ensure the cluster-autoscaler roles are {{ openshift_cluster_autoscaler_state }}
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_install|openshift_cluster_autoscaler_delete_config openshift_cluster_autoscaler_name
 tasks/main.yml|include_tasks
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_install|openshift_cluster_autoscaler_cloud_provider
 tasks/aws.yml|Check that openshift_cluster_autoscaler_aws_key is set
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_install|openshift_cluster_autoscaler_aws_key
  I|3.11.0-0.6.0..|firstMaster|!set:openshift_cluster_autoscaler_aws_key on:openshift_cluster_autoscaler_install|openshift_cloudprovider_aws_access_key
 tasks/aws.yml|Check that openshift_cluster_autoscaler_aws_secret_key is set
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_install|openshift_cluster_autoscaler_aws_secret_key
  I|3.11.0-0.6.0..|firstMaster|!set:openshift_cluster_autoscaler_aws_secret_key on:openshift_cluster_autoscaler_install|openshift_cloudprovider_aws_secret_key
 tasks/aws.yml|laydown the aws-credentials
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_install|openshift_cluster_autoscaler_aws_creds_name
 tasks/aws.yml|create the aws creds secret
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_install|openshift_cluster_autoscaler_aws_secret_name
 tasks/main.yml|laydown the deployment file for cluster-autoscaler
  I|3.11.0-0.6.0..|firstMaster|on:openshift_cluster_autoscaler_install|openshift_cluster_autoscaler_aws_creds_path openshift_cluster_autoscaler_aws_env_vars openshift_cluster_autoscaler_env_vars openshift_cluster_autoscaler_image openshift_cluster_autoscaler_loglevel openshift_cluster_autoscaler_node_group_name openshift_cluster_autoscaler_node_groups openshift_cluster_autoscaler_node_selector openshift_cluster_autoscaler_region openshift_cluster_autoscaler_scale_down_delay openshift_cluster_autoscaler_scale_down_delay_after_add openshift_cluster_autoscaler_scale_down_delay_after_failure openshift_cluster_autoscaler_scale_down_unneeded_timeout openshift_cluster_autoscaler_skip_nodes_local_storage openshift_cluster_autoscaler_template_name openshift_clusterid
`;
