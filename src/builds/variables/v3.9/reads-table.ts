/** Written by scripts/reads.js, in the format of ../reads-table.ts. Its spans end with the line. */
export const READS_OF_3_9: string = `
playbooks/init||
  PINMEUCW|..|||
playbooks/openshift-node||
  N|..|||
playbooks/openshift-master||
  M|..|||
playbooks/openshift-etcd||
  E|..|||
roles/openshift_sanitize_inventory|openshift_facts|
  PINMEUCW|..|||=openshift_deployment_subtype =openshift_logging_elasticsearch_ops_pvc_dynamic =openshift_logging_elasticsearch_ops_pvc_prefix =openshift_logging_elasticsearch_ops_pvc_size =openshift_logging_elasticsearch_pvc_dynamic =openshift_logging_elasticsearch_pvc_prefix =openshift_logging_elasticsearch_pvc_size
 tasks/main.yml|include_tasks
  PIW|..|||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
  N|..|etcd lb masters nodes||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
  M|3.9.30..|everyMaster||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
  M|..|etcd lb nodes||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
  UC|..|etcd lb masters||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
  M|..3.9.29|masters||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
 tasks/__deprecations_logging.yml|set_fact
  PIW|..||!on:openshift_skip_deprecation_check|openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
  N|..|etcd lb masters nodes|!on:openshift_skip_deprecation_check|openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
  M|3.9.30..|everyMaster|!on:openshift_skip_deprecation_check|openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
  M|..|etcd lb nodes|!on:openshift_skip_deprecation_check|openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters|!on:openshift_skip_deprecation_check|openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
  UC|..|etcd lb masters|!on:openshift_skip_deprecation_check|openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
  M|..3.9.29|masters|!on:openshift_skip_deprecation_check|openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
 tasks/main.yml|Standardize on latest variable names
  PIW|..|||deployment_subtype openshift_deployment_subtype
  N|..|etcd lb masters nodes||deployment_subtype openshift_deployment_subtype
  M|3.9.30..|everyMaster||deployment_subtype openshift_deployment_subtype
  M|..|etcd lb nodes||deployment_subtype openshift_deployment_subtype
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters||deployment_subtype openshift_deployment_subtype
  UC|..|etcd lb masters||deployment_subtype openshift_deployment_subtype
  M|..3.9.29|masters||deployment_subtype openshift_deployment_subtype
 tasks/main.yml|Normalize openshift_release
  PIW|..|||openshift_release
  N|..|etcd lb masters nodes||openshift_release
  M|3.9.30..|everyMaster||openshift_release
  M|..|etcd lb nodes||openshift_release
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters||openshift_release
  UC|..|etcd lb masters||openshift_release
  M|..3.9.29|masters||openshift_release
 tasks/unsupported.yml|Ensure that openshift_use_dnsmasq is true
  PIW|..||!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
  N|..|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
  M|3.9.30..|everyMaster|!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
  M|..|etcd lb nodes|!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters|!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
  UC|..|etcd lb masters|!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
  M|..3.9.29|masters|!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
 tasks/unsupported.yml|Ensure that openshift_node_dnsmasq_install_network_manager_hook is true
  PIW|..||!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
  N|..|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
  M|3.9.30..|everyMaster|!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
  M|..|etcd lb nodes|!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters|!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
  UC|..|etcd lb masters|!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
  M|..3.9.29|masters|!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
 tasks/unsupported.yml|Ensure that dynamic provisioning is set if using dynamic storage
  PIW|..||!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  PIW|..||!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  PIW|..||!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
  N|..|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  N|..|etcd lb masters nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  N|..|etcd lb masters nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
  M|3.9.30..|everyMaster|!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  M|..|etcd lb nodes|!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  M|3.9.30..|everyMaster|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  M|..|etcd lb nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  M|3.9.30..|everyMaster|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
  M|..|etcd lb nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters|!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
  UC|..|etcd lb masters|!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  UC|..|etcd lb masters|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  UC|..|etcd lb masters|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
  M|..3.9.29|masters|!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  M|..3.9.29|masters|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  M|..3.9.29|masters|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
 tasks/unsupported.yml|Ensure the hosted registry's GlusterFS storage is configured correctly
  PIW|..||!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  PIW|..||!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
  N|..|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  N|..|etcd lb masters nodes|!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
  M|3.9.30..|everyMaster|!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  M|..|etcd lb nodes|!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  M|3.9.30..|everyMaster|!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
  M|..|etcd lb nodes|!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters|!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters|!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
  UC|..|etcd lb masters|!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  UC|..|etcd lb masters|!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
  M|..3.9.29|masters|!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  M|..3.9.29|masters|!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
 tasks/main.yml|Ensure clusterid is set along with the cloudprovider
  PIW|..|||openshift_clusterid
  PIW|..||!set:openshift_clusterid|openshift_cloudprovider_kind
  N|..|etcd lb masters nodes||openshift_clusterid
  N|..|etcd lb masters nodes|!set:openshift_clusterid|openshift_cloudprovider_kind
  M|3.9.30..|everyMaster||openshift_clusterid
  M|..|etcd lb nodes||openshift_clusterid
  M|3.9.30..|everyMaster|!set:openshift_clusterid|openshift_cloudprovider_kind
  M|..|etcd lb nodes|!set:openshift_clusterid|openshift_cloudprovider_kind
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters||openshift_clusterid
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters|!set:openshift_clusterid|openshift_cloudprovider_kind
  UC|..|etcd lb masters||openshift_clusterid
  UC|..|etcd lb masters|!set:openshift_clusterid|openshift_cloudprovider_kind
  M|..3.9.29|masters||openshift_clusterid
  M|..3.9.29|masters|!set:openshift_clusterid|openshift_cloudprovider_kind
 tasks/main.yml|Ensure ansible_service_broker_remove and ansible_service_broker_install are mutually exclusive
  PIW|..|||ansible_service_broker_remove
  N|..|etcd lb masters nodes||ansible_service_broker_remove
  M|3.9.30..|everyMaster||ansible_service_broker_remove
  M|..|etcd lb nodes||ansible_service_broker_remove
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters||ansible_service_broker_remove
  UC|..|etcd lb masters||ansible_service_broker_remove
  M|..3.9.29|masters||ansible_service_broker_remove
 tasks/main.yml|Ensure template_service_broker_remove and template_service_broker_install are mutually exclusive
  PIW|..|||template_service_broker_remove
  N|..|etcd lb masters nodes||template_service_broker_remove
  M|3.9.30..|everyMaster||template_service_broker_remove
  M|..|etcd lb nodes||template_service_broker_remove
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters||template_service_broker_remove
  UC|..|etcd lb masters||template_service_broker_remove
  M|..3.9.29|masters||template_service_broker_remove
 tasks/main.yml|Ensure that all requires vsphere configuration variables are set
  PIW|..|||openshift_cloudprovider_kind
  PIW|..||openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
  N|..|etcd lb masters nodes||openshift_cloudprovider_kind
  N|..|etcd lb masters nodes|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
  M|3.9.30..|everyMaster||openshift_cloudprovider_kind
  M|..|etcd lb nodes||openshift_cloudprovider_kind
  M|3.9.30..|everyMaster|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
  M|..|etcd lb nodes|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters||openshift_cloudprovider_kind
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
  UC|..|etcd lb masters||openshift_cloudprovider_kind
  UC|..|etcd lb masters|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
  M|..3.9.29|masters||openshift_cloudprovider_kind
  M|..3.9.29|masters|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
 tasks/main.yml|Ensure removed web console extension variables are not set
  PIW|..|||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
  N|..|etcd lb masters nodes||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
  M|3.9.30..|everyMaster||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
  M|..|etcd lb nodes||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
  UC|..|etcd lb masters||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
  M|..3.9.29|masters||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
 tasks/main.yml|Ensure that web console port matches API server port
  PIW|..|||openshift_master_console_port
  PIW|..||set:openshift_master_console_port|openshift_master_api_port
  N|..|etcd lb masters nodes||openshift_master_console_port
  N|..|etcd lb masters nodes|set:openshift_master_console_port|openshift_master_api_port
  M|3.9.30..|everyMaster||openshift_master_console_port
  M|..|etcd lb nodes||openshift_master_console_port
  M|3.9.30..|everyMaster|set:openshift_master_console_port|openshift_master_api_port
  M|..|etcd lb nodes|set:openshift_master_console_port|openshift_master_api_port
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters||openshift_master_console_port
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters|set:openshift_master_console_port|openshift_master_api_port
  UC|..|etcd lb masters||openshift_master_console_port
  UC|..|etcd lb masters|set:openshift_master_console_port|openshift_master_api_port
  M|..3.9.29|masters||openshift_master_console_port
  M|..3.9.29|masters|set:openshift_master_console_port|openshift_master_api_port
playbooks/init|openshift_facts|
 basic_facts.yml|set openshift_deployment_type if unset
  PIW|..|||openshift_deployment_type
  PIW|..||!set:openshift_deployment_type|deployment_type
  N|..|etcd lb masters nodes||openshift_deployment_type
  N|..|etcd lb masters nodes|!set:openshift_deployment_type|deployment_type
  M|3.9.30..|everyMaster||openshift_deployment_type
  M|..|etcd lb nodes||openshift_deployment_type
  M|3.9.30..|everyMaster|!set:openshift_deployment_type|deployment_type
  M|..|etcd lb nodes|!set:openshift_deployment_type|deployment_type
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters||openshift_deployment_type
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters|!set:openshift_deployment_type|deployment_type
  UC|..|etcd lb masters||openshift_deployment_type
  UC|..|etcd lb masters|!set:openshift_deployment_type|deployment_type
  M|..3.9.29|masters||openshift_deployment_type
  M|..3.9.29|masters|!set:openshift_deployment_type|deployment_type
 |
  PINMEUCW|..|||=openshift_client_binary =openshift_is_atomic =openshift_is_containerized =openshift_master_config_node_selector
  PINMEUCW|..3.9.40|||=openshift_use_crio
 basic_facts.yml|initialize_facts set fact openshift_is_atomic and openshift_is_containerized
  PIW|..|||containerized
  N|..|etcd lb masters nodes||containerized
  M|3.9.30..|everyMaster||containerized
  M|..|etcd lb nodes||containerized
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters||containerized
  UC|..|etcd lb masters||containerized
  M|..3.9.29|masters||containerized
 basic_facts.yml|
  E|3.9.41..|||
 basic_facts.yml|Set use_crio to True if cri-o rpm is requested
  PIW|..3.9.40|||openshift_crio_use_rpm
  N|..3.9.40|etcd lb masters nodes||openshift_crio_use_rpm
  M|3.9.30..3.9.40|everyMaster||openshift_crio_use_rpm
  M|..3.9.40|etcd lb nodes||openshift_crio_use_rpm
  E|..3.9.40|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters||openshift_crio_use_rpm
  UC|..3.9.40|etcd lb masters||openshift_crio_use_rpm
  M|..3.9.29|masters||openshift_crio_use_rpm
 basic_facts.yml|
  E|..3.9.40|||
 basic_facts.yml|stat
  PINMUCW|..|firstMaster||osm_default_node_selector
  E|..|!everyMaster&!nodes&firstMaster||osm_default_node_selector
 basic_facts.yml|set_fact
  PINMUCW|..|firstMaster|set:osm_default_node_selector|openshift_master_config_node_selector
  E|..|!everyMaster&!nodes&firstMaster|set:osm_default_node_selector|openshift_master_config_node_selector
playbooks/init||
  PINMEUCW|..|||=openshift_web_console_install
 basic_facts.yml|set_fact
  PINMUCW|..|masters||osm_disabled_features
  E|..|!everyMaster&!nodes&masters||osm_disabled_features
 base_packages.yml|
  PNMEUCW|3.9.101..|||
 base_packages.yml|Ensure various deps for running system containers are installed
  PW|..|||openshift_use_etcd_system_container openshift_use_master_system_container openshift_use_node_system_container openshift_use_openvswitch_system_container openshift_use_system_containers
  N|..|nodes||openshift_use_etcd_system_container openshift_use_master_system_container openshift_use_node_system_container openshift_use_openvswitch_system_container openshift_use_system_containers
  M|..|masters nodes||openshift_use_etcd_system_container openshift_use_master_system_container openshift_use_node_system_container openshift_use_openvswitch_system_container openshift_use_system_containers
  E|..|!everyMaster&!nodes&[new_etcd]||openshift_use_etcd_system_container openshift_use_master_system_container openshift_use_node_system_container openshift_use_openvswitch_system_container openshift_use_system_containers
  UC|..|etcd lb masters||openshift_use_etcd_system_container openshift_use_master_system_container openshift_use_node_system_container openshift_use_openvswitch_system_container openshift_use_system_containers
playbooks/init|openshift_facts|
 cluster_facts.yml|Gather Cluster facts
  PIW|..|||openshift_generate_no_proxy_hosts openshift_hostname openshift_http_proxy openshift_https_proxy openshift_ip openshift_master_portal_net openshift_no_proxy openshift_portal_net openshift_public_hostname openshift_public_ip
  PIW|3.9.48..|||openshift_cli_image osm_image
  N|..|etcd lb masters nodes||openshift_generate_no_proxy_hosts openshift_hostname openshift_http_proxy openshift_https_proxy openshift_ip openshift_master_portal_net openshift_no_proxy openshift_portal_net openshift_public_hostname openshift_public_ip
  N|3.9.48..|etcd lb masters nodes||openshift_cli_image osm_image
  M|3.9.30..|everyMaster||openshift_generate_no_proxy_hosts openshift_hostname openshift_http_proxy openshift_https_proxy openshift_ip openshift_master_portal_net openshift_no_proxy openshift_portal_net openshift_public_hostname openshift_public_ip
  M|..|etcd lb nodes||openshift_generate_no_proxy_hosts openshift_hostname openshift_http_proxy openshift_https_proxy openshift_ip openshift_master_portal_net openshift_no_proxy openshift_portal_net openshift_public_hostname openshift_public_ip
  M|3.9.48..|etcd everyMaster lb nodes||openshift_cli_image osm_image
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters||openshift_generate_no_proxy_hosts openshift_hostname openshift_http_proxy openshift_https_proxy openshift_ip openshift_master_portal_net openshift_no_proxy openshift_portal_net openshift_public_hostname openshift_public_ip
  E|3.9.48..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters||openshift_cli_image osm_image
  UC|..|etcd lb masters||openshift_generate_no_proxy_hosts openshift_hostname openshift_http_proxy openshift_https_proxy openshift_ip openshift_master_portal_net openshift_no_proxy openshift_portal_net openshift_public_hostname openshift_public_ip
  UC|3.9.48..|etcd lb masters||openshift_cli_image osm_image
  M|..3.9.29|masters||openshift_generate_no_proxy_hosts openshift_hostname openshift_http_proxy openshift_https_proxy openshift_ip openshift_master_portal_net openshift_no_proxy openshift_portal_net openshift_public_hostname openshift_public_ip
 cluster_facts.yml|Initialize openshift.node.sdn_mtu
  PIW|..|||openshift_node_sdn_mtu
  N|..|etcd lb masters nodes||openshift_node_sdn_mtu
  M|3.9.30..|everyMaster||openshift_node_sdn_mtu
  M|..|etcd lb nodes||openshift_node_sdn_mtu
  E|..|!everyMaster&!nodes&[new_etcd] !everyMaster&!nodes&etcd !everyMaster&!nodes&lb !everyMaster&!nodes&masters||openshift_node_sdn_mtu
  UC|..|etcd lb masters||openshift_node_sdn_mtu
  M|..3.9.29|masters||openshift_node_sdn_mtu
 |
  PINMEUCW|3.9.15..|||=openshift_master_etcd_hosts =openshift_master_etcd_port =openshift_master_etcd_urls =openshift_no_proxy_etcd_host_ips
 cluster_facts.yml|set_fact
  PINMUCW|3.9.15..|masters||etcd_client_port openshift_master_etcd_use_ssl
  E|3.9.15..|!everyMaster&!nodes&masters||etcd_client_port openshift_master_etcd_use_ssl
playbooks/common/openshift-cluster/upgrades||
  UCW|..|||=openshift_currently_installed_version =openshift_master_installed_version =os_firewall_use_firewalld
playbooks/common/openshift-cluster/upgrades/v3_9||
  UCW|..|||=openshift_upgrade_min =openshift_upgrade_target
roles/openshift_repos|openshift_repos|
  UC|..|||=openshift_protect_installed_version
playbooks/common/openshift-cluster/upgrades/pre|openshift_facts|
  UC|..|||
playbooks/openshift-master/private|openshift_facts|
  UC|..|||
roles/openshift_etcd_facts|openshift_etcd_facts openshift_facts|etcd
  UC|..|||=etcd_certificates_redeploy
 |
  UC|..|||=etcd_backup_tag
roles/openshift_node|openshift_facts openshift_node|openshift_manage_node tuned
  UC|3.9.15..|||
roles/tuned|openshift_facts tuned|openshift_manage_node openshift_node
  UC|3.9.48..|||
playbooks/common/openshift-cluster/upgrades||
 initialize_nodes_to_upgrade.yml|Retrieve list of openshift nodes matching upgrade label
  UCW|..|firstMaster||openshift_upgrade_nodes_label
 initialize_nodes_to_upgrade.yml|
  UCW|..|||
roles/openshift_repos|openshift_repos|
  W|..|||
playbooks/common/openshift-cluster/upgrades/pre||
  UCW|..|||=openshift_no_proxy_internal_hostnames
  W|..|||
 config.yml|set_fact
  UC|..|masters||openshift_http_proxy openshift_https_proxy
  UC|..|masters|set:openshift_http_proxy|openshift_generate_no_proxy_hosts
  UC|..|masters|set:openshift_https_proxy|openshift_generate_no_proxy_hosts
  W|..|||openshift_http_proxy openshift_https_proxy
  W|..||set:openshift_http_proxy|openshift_generate_no_proxy_hosts
  W|..||set:openshift_https_proxy|openshift_generate_no_proxy_hosts
roles/openshift_excluder|openshift_excluder openshift_facts|
  UCW|..|||
roles/openshift_version|openshift_facts openshift_version|
  IUCW|..|||
 tasks/first_master_containerized_version.yml|Set containerized version to configure if openshift_image_tag specified
  IUCW|..|firstMaster|on:containerized|openshift_image_tag
  IW|..|!installed&firstMaster|on:containerized set:openshift_image_tag|openshift_version
  UC|..|firstMaster|on:containerized set:openshift_image_tag|openshift_version
 tasks/first_master_containerized_version.yml|Set containerized version to configure if openshift_release specified
  I|..|!installed&firstMaster|!set:openshift_image_tag on:containerized set:openshift_release|openshift_version
  I|..|!installed&firstMaster|on:containerized set:openshift_release|openshift_version
  UC|..|firstMaster|!set:openshift_image_tag on:containerized|openshift_version
  UC|..|firstMaster|on:containerized|openshift_version
  W|..|!installed&firstMaster|!set:openshift_image_tag on:containerized|openshift_version
  W|..|!installed&firstMaster|on:containerized|openshift_version
 tasks/first_master_containerized_version.yml|Lookup latest containerized version if no version specified
  I|..|!installed&firstMaster|on:containerized|openshift_version
  I|..|!installed&firstMaster|!set:openshift_image_tag !set:openshift_release !set:openshift_version on:containerized|openshift_use_crio_only
  I|..3.9.47|!installed&firstMaster|!full:openshift_use_crio_only !set:openshift_image_tag !set:openshift_release !set:openshift_version on:containerized|openshift_cli_image osm_image
 tasks/first_master_rpm_version.yml|Set rpm version to configure if openshift_pkg_version specified
  IUCW|..|firstMaster|!on:containerized|openshift_pkg_version
  IW|..|!installed&firstMaster|!on:containerized set:openshift_pkg_version|openshift_version
  UC|..|firstMaster|!on:containerized set:openshift_pkg_version|openshift_version
 tasks/check_available_rpms.yml|Get available RPM version
  IW|3.9.30..|!installed&firstMaster|!on:containerized !set:openshift_pkg_version|openshift_version
  IW|3.9.30..|!installed&firstMaster|!on:containerized|openshift_version
  IUCW|3.9.30..|firstMaster|!on:containerized|openshift_service_type
  UC|3.9.30..|firstMaster|!on:containerized !set:openshift_pkg_version|openshift_version
  UC|3.9.30..|firstMaster|!on:containerized|openshift_version
  UC|3.9.30..|firstMaster|!on:containerized !set:openshift_service_type|openshift_deployment_type
 tasks/check_available_rpms.yml|Get available {{ openshift_service_type}} version
  IUCW|..3.9.29|firstMaster|!on:containerized|openshift_service_type
  UC|..3.9.29|firstMaster|!on:containerized !set:openshift_service_type|openshift_deployment_type
 tasks/first_master_rpm_version.yml|set_fact
  IW|..3.9.29|!installed&firstMaster|!on:containerized !set:openshift_pkg_version|openshift_version
  IW|..3.9.29|!installed&firstMaster|!on:containerized|openshift_version
  UC|..3.9.29|firstMaster|!on:containerized !set:openshift_pkg_version|openshift_version
  UC|..3.9.29|firstMaster|!on:containerized|openshift_version
 tasks/first_master.yml|debug
  IUCW|..|firstMaster||openshift_image_tag openshift_pkg_version
 tasks/check_available_rpms.yml|Get available RPM version
  IW|3.9.35..|!firstMaster&masters !firstMaster&nodes|!on:containerized|openshift_service_type
  UC|3.9.35..|!firstMaster&masters|!on:containerized|openshift_service_type
  IW|3.9.30..3.9.34|!firstMaster&masters !firstMaster&nodes||openshift_service_type
  UC|3.9.30..3.9.34|!firstMaster&masters||openshift_service_type
playbooks/init||
 version.yml|debug
  IUCW|..3.9.29|firstMaster||openshift_pkg_version
roles/openshift_version|openshift_facts openshift_version|
 tasks/check_available_rpms.yml|Get available {{ openshift_service_type}} version
  IW|..3.9.29|!firstMaster&masters !firstMaster&nodes||openshift_service_type
  UC|..3.9.29|!firstMaster&masters||openshift_service_type
 tasks/masters_and_nodes.yml|
  IUCW|..|||
playbooks/init||
 sanity_checks.yml|
  PINME|..|||
 validate_hostnames.yml|
  PNME|..|||
roles/rhel_subscribe|rhel_subscribe|openshift_repos
  PNME|..|||
 tasks/main.yml|fail
  P|..|||openshift_deployment_type
  P|..||openshift_deployment_type=openshift-enterprise|rhsub_user
  P|..||!openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise|rhsub_user
  P|..||openshift_deployment_type=openshift-enterprise set:rhsub_user|rhsub_pass
  P|..||!openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise set:rhsub_user|rhsub_pass
  N|..|nodes||openshift_deployment_type
  N|..|nodes|openshift_deployment_type=openshift-enterprise|rhsub_user
  N|..|nodes|!openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise|rhsub_user
  N|..|nodes|openshift_deployment_type=openshift-enterprise set:rhsub_user|rhsub_pass
  N|..|nodes|!openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise set:rhsub_user|rhsub_pass
  M|..|masters nodes||openshift_deployment_type
  M|..|masters nodes|openshift_deployment_type=openshift-enterprise|rhsub_user
  M|..|masters nodes|!openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise|rhsub_user
  M|..|masters nodes|openshift_deployment_type=openshift-enterprise set:rhsub_user|rhsub_pass
  M|..|masters nodes|!openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise set:rhsub_user|rhsub_pass
  E|..|!everyMaster&!nodes&[new_etcd]||openshift_deployment_type
  E|..|!everyMaster&!nodes&[new_etcd]|openshift_deployment_type=openshift-enterprise|rhsub_user
  E|..|!everyMaster&!nodes&[new_etcd]|!openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise|rhsub_user
  E|..|!everyMaster&!nodes&[new_etcd]|openshift_deployment_type=openshift-enterprise set:rhsub_user|rhsub_pass
  E|..|!everyMaster&!nodes&[new_etcd]|!openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise set:rhsub_user|rhsub_pass
 tasks/main.yml|include_tasks
  P|..||openshift_deployment_type=openshift-enterprise set:rhsub_pass set:rhsub_user|rhsub_server
  P|..||!openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise set:rhsub_pass set:rhsub_user|rhsub_server
  N|..|nodes|openshift_deployment_type=openshift-enterprise set:rhsub_pass set:rhsub_user|rhsub_server
  N|..|nodes|!openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise set:rhsub_pass set:rhsub_user|rhsub_server
  M|..|masters nodes|openshift_deployment_type=openshift-enterprise set:rhsub_pass set:rhsub_user|rhsub_server
  M|..|masters nodes|!openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise set:rhsub_pass set:rhsub_user|rhsub_server
  E|..|!everyMaster&!nodes&[new_etcd]|openshift_deployment_type=openshift-enterprise set:rhsub_pass set:rhsub_user|rhsub_server
  E|..|!everyMaster&!nodes&[new_etcd]|!openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise set:rhsub_pass set:rhsub_user|rhsub_server
roles/openshift_repos|openshift_repos|rhel_subscribe
  PNME|..|||
roles/os_firewall|os_firewall|
  PNME|..|||
 tasks/main.yml|include_tasks
  P|..|etcd lb masters nfs nodes||os_firewall_enabled
  P|..|etcd lb masters nfs nodes|!off:os_firewall_enabled|os_firewall_use_firewalld
  N|..|nodes||os_firewall_enabled
  N|..|nodes|!off:os_firewall_enabled|os_firewall_use_firewalld
  M|..|masters nodes||os_firewall_enabled
  M|..|masters nodes|!off:os_firewall_enabled|os_firewall_use_firewalld
  E|..|!everyMaster&!nodes&[new_etcd]||os_firewall_enabled
  E|..|!everyMaster&!nodes&[new_etcd]|!off:os_firewall_enabled|os_firewall_use_firewalld
playbooks/container-runtime/private||
  PNME|..|||
roles/container_runtime|container_runtime openshift_facts|
  PNME|..|||
 tasks/docker_storage_setup_overlay.yml|Setup the docker-storage for overlay
  PN|..|nodes||container_runtime_docker_storage_type
  M|..|masters nodes||container_runtime_docker_storage_type
roles/openshift_excluder|container_runtime openshift_excluder openshift_facts|
  PNME|..|||
 tasks/install.yml|Install docker excluder - yum
  PN|..|nodes||enable_docker_excluder enable_excluders openshift_enable_docker_excluder openshift_enable_excluders
  PN|..|nodes|on:openshift_enable_docker_excluder|openshift_pkg_version openshift_service_type
  PN|..|nodes|!off:enable_docker_excluder !off:openshift_enable_docker_excluder on:openshift_enable_excluders|openshift_pkg_version openshift_service_type
  PN|..|nodes|!off:enable_docker_excluder !off:enable_excluders !off:openshift_enable_docker_excluder !off:openshift_enable_excluders|openshift_pkg_version openshift_service_type
  M|..|masters nodes||enable_docker_excluder enable_excluders openshift_enable_docker_excluder openshift_enable_excluders
  M|..|masters nodes|on:openshift_enable_docker_excluder|openshift_pkg_version openshift_service_type
  M|..|masters nodes|!off:enable_docker_excluder !off:openshift_enable_docker_excluder on:openshift_enable_excluders|openshift_pkg_version openshift_service_type
  M|..|masters nodes|!off:enable_docker_excluder !off:enable_excluders !off:openshift_enable_docker_excluder !off:openshift_enable_excluders|openshift_pkg_version openshift_service_type
  M|3.9.30..|masters|!set:openshift_service_type on:openshift_enable_docker_excluder|openshift_deployment_type
 tasks/exclude.yml|Check for docker-excluder
  PN|..|nodes||openshift_service_type
  M|..|masters nodes||openshift_service_type
  M|3.9.30..|masters|!set:openshift_service_type|openshift_deployment_type
roles/container_runtime|container_runtime openshift_facts|openshift_excluder
 tasks/package_docker.yml|include_tasks
  PN|..|nodes||openshift_docker_use_system_container
  PN|..|nodes|!on:openshift_docker_use_system_container|openshift_use_crio_only
  M|..|masters nodes||openshift_docker_use_system_container
  M|..|masters nodes|!on:openshift_docker_use_system_container|openshift_use_crio_only
 tasks/common/pre.yml|include_tasks
  PN|..|nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|docker_udev_workaround
  PN|..|nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|docker_udev_workaround
  PN|3.9.41..|nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio|docker_udev_workaround
  M|..|masters nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|docker_udev_workaround
  M|..|masters nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|docker_udev_workaround
  M|3.9.41..|masters nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio|docker_udev_workaround
  PN|..3.9.40|nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|docker_udev_workaround
  M|..3.9.40|masters nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|docker_udev_workaround
 tasks/common/pre.yml|Add enterprise registry, if necessary
  PN|..|nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only openshift_deployment_type=openshift-enterprise|openshift_docker_ent_reg
  PN|..|nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only !openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise|openshift_docker_ent_reg
  PN|..|nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only !openshift_docker_ent_reg= openshift_deployment_type=openshift-enterprise|openshift_docker_additional_registries
  PN|..|nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only !openshift_deployment_type<>openshift-enterprise !openshift_docker_ent_reg= deployment_type=openshift-enterprise|openshift_docker_additional_registries
  PN|..|nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container openshift_deployment_type=openshift-enterprise|openshift_docker_ent_reg
  PN|..|nodes|!on:openshift_use_crio_only !openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise on:openshift_docker_use_system_container|openshift_docker_ent_reg
  PN|..|nodes|!on:openshift_use_crio_only !openshift_docker_ent_reg= on:openshift_docker_use_system_container openshift_deployment_type=openshift-enterprise|openshift_docker_additional_registries
  PN|..|nodes|!on:openshift_use_crio_only !openshift_deployment_type<>openshift-enterprise !openshift_docker_ent_reg= deployment_type=openshift-enterprise on:openshift_docker_use_system_container|openshift_docker_additional_registries
  PN|3.9.41..|nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio openshift_deployment_type=openshift-enterprise|openshift_docker_ent_reg
  PN|3.9.41..|nodes|!off:openshift_docker_is_node_or_master !openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise on:openshift_use_crio|openshift_docker_ent_reg
  M|..|masters nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only openshift_deployment_type=openshift-enterprise|openshift_docker_ent_reg
  M|..|masters nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only !openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise|openshift_docker_ent_reg
  M|..|masters nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only !openshift_docker_ent_reg= openshift_deployment_type=openshift-enterprise|openshift_docker_additional_registries
  M|..|masters nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only !openshift_deployment_type<>openshift-enterprise !openshift_docker_ent_reg= deployment_type=openshift-enterprise|openshift_docker_additional_registries
  M|..|masters nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container openshift_deployment_type=openshift-enterprise|openshift_docker_ent_reg
  M|..|masters nodes|!on:openshift_use_crio_only !openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise on:openshift_docker_use_system_container|openshift_docker_ent_reg
  M|..|masters nodes|!on:openshift_use_crio_only !openshift_docker_ent_reg= on:openshift_docker_use_system_container openshift_deployment_type=openshift-enterprise|openshift_docker_additional_registries
  M|..|masters nodes|!on:openshift_use_crio_only !openshift_deployment_type<>openshift-enterprise !openshift_docker_ent_reg= deployment_type=openshift-enterprise on:openshift_docker_use_system_container|openshift_docker_additional_registries
  M|3.9.41..|masters nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio openshift_deployment_type=openshift-enterprise|openshift_docker_ent_reg
  M|3.9.41..|masters nodes|!off:openshift_docker_is_node_or_master !openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise on:openshift_use_crio|openshift_docker_ent_reg
  PN|..3.9.40|nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio openshift_deployment_type=openshift-enterprise|openshift_docker_ent_reg
  PN|..3.9.40|nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm !openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise on:openshift_use_crio|openshift_docker_ent_reg
  M|..3.9.40|masters nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio openshift_deployment_type=openshift-enterprise|openshift_docker_ent_reg
  M|..3.9.40|masters nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm !openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise on:openshift_use_crio|openshift_docker_ent_reg
 tasks/docker_sanity.yml|
  PNME|..|||
 tasks/docker_sanity.yml|Error out if requested Docker is too old
  PN|..|nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|docker_version
  M|..|masters nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|docker_version
 tasks/package_docker.yml|Ensure docker.service.d directory exists
  PN|..|nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|os_firewall_use_firewalld
  M|..|masters nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|os_firewall_use_firewalld
 tasks/package_docker.yml|Set registry params
  PN|..|nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only openshift_deployment_type<>openshift-enterprise|openshift_docker_additional_registries
  PN|..|nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only !openshift_deployment_type=openshift-enterprise deployment_type<>openshift-enterprise|openshift_docker_additional_registries
  PN|..|nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|openshift_docker_blocked_registries openshift_docker_insecure_registries
  M|..|masters nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only openshift_deployment_type<>openshift-enterprise|openshift_docker_additional_registries
  M|..|masters nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only !openshift_deployment_type=openshift-enterprise deployment_type<>openshift-enterprise|openshift_docker_additional_registries
  M|..|masters nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|openshift_docker_blocked_registries openshift_docker_insecure_registries
 tasks/package_docker.yml|Place additional/blocked/insecure registries in /etc/containers/registries.conf
  PN|..|nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|openshift_docker_use_etc_containers
  M|..|masters nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|openshift_docker_use_etc_containers
playbooks/common/openshift-cluster/upgrades/pre||openshift_facts openshift_storage_glusterfs
 verify_cluster.yml|
  UCW|..|||
roles/openshift_storage_glusterfs|openshift_facts openshift_storage_glusterfs|
  UCW|3.9.42..|||
playbooks/common/openshift-cluster/upgrades/pre|openshift_facts|
 verify_cluster.yml|set_fact
  UCW|..|masters|on:containerized|openshift_service_type
playbooks/openshift-master/private|openshift_facts|
 validate_restart.yml|
  UC|..|||
 validate_restart.yml|fail
  UC|..|masters||openshift_rolling_restart_mode
playbooks/common/openshift-cluster/upgrades/pre||
 config.yml|
  W|..|||
playbooks/openshift-master/private|openshift_facts|
  W|..|||
playbooks/common/openshift-cluster/upgrades/pre|openshift_facts|
 verify_upgrade_targets.yml|
  UCW|..|||
roles/container_runtime|container_runtime openshift_facts|openshift_excluder
  PNME|..|||=docker_service_status_changed =openshift_docker_alternative_creds
  UCW|..|||
 tasks/registry_auth.yml|Check for credentials file for registry auth
  PN|..|nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|oreg_auth_user
  PN|..|nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only set:oreg_auth_user|docker_cli_auth_config_path
  PN|..|nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|oreg_auth_user
  PN|..|nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container set:oreg_auth_user|docker_cli_auth_config_path
  PN|3.9.41..|nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio|oreg_auth_user
  PN|3.9.41..|nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio set:oreg_auth_user|docker_cli_auth_config_path
  M|..|masters nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|oreg_auth_user
  M|..|masters nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only set:oreg_auth_user|docker_cli_auth_config_path
  M|..|masters nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|oreg_auth_user
  M|..|masters nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container set:oreg_auth_user|docker_cli_auth_config_path
  M|3.9.41..|masters nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio|oreg_auth_user
  M|3.9.41..|masters nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio set:oreg_auth_user|docker_cli_auth_config_path
  UC|..|masters||oreg_auth_user
  UC|..|masters|set:oreg_auth_user|docker_cli_auth_config_path
  W|..|nodes||oreg_auth_user
  W|..|nodes|set:oreg_auth_user|docker_cli_auth_config_path
  PN|..3.9.40|nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|oreg_auth_user
  PN|..3.9.40|nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio set:oreg_auth_user|docker_cli_auth_config_path
  M|..3.9.40|masters nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|oreg_auth_user
  M|..3.9.40|masters nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio set:oreg_auth_user|docker_cli_auth_config_path
 tasks/registry_auth.yml|Create credentials for docker cli registry auth
  PN|..|nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|openshift_docker_alternative_creds
  PN|..|nodes|!on:openshift_docker_alternative_creds !on:openshift_docker_use_system_container !on:openshift_use_crio_only set:oreg_auth_user|oreg_auth_credentials_replace
  PN|3.9.41..|nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio|openshift_use_crio_only
  PN|3.9.41..|nodes|!off:openshift_docker_is_node_or_master !on:openshift_docker_use_system_container !on:openshift_use_crio_only on:openshift_use_crio set:oreg_auth_user|oreg_auth_credentials_replace
  M|..|masters nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|openshift_docker_alternative_creds
  M|..|masters nodes|!on:openshift_docker_alternative_creds !on:openshift_docker_use_system_container !on:openshift_use_crio_only set:oreg_auth_user|oreg_auth_credentials_replace
  M|3.9.41..|masters nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio|openshift_use_crio_only
  M|3.9.41..|masters nodes|!off:openshift_docker_is_node_or_master !on:openshift_docker_use_system_container !on:openshift_use_crio_only on:openshift_use_crio set:oreg_auth_user|oreg_auth_credentials_replace
  UC|..|masters|set:oreg_auth_user|openshift_docker_alternative_creds
  UC|..|masters|!on:openshift_docker_alternative_creds set:oreg_auth_user|oreg_auth_credentials_replace
  W|..|nodes|set:oreg_auth_user|openshift_docker_alternative_creds
  W|..|nodes|!on:openshift_docker_alternative_creds set:oreg_auth_user|oreg_auth_credentials_replace
  PN|..3.9.40|nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|openshift_use_crio_only
  M|..3.9.40|masters nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|openshift_use_crio_only
 tasks/common/post.yml|stat the docker data dir
  PN|..|nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|docker_default_storage_path
  PN|..|nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|docker_default_storage_path
  PN|3.9.41..|nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio|docker_default_storage_path
  M|..|masters nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|docker_default_storage_path
  M|..|masters nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|docker_default_storage_path
  M|3.9.41..|masters nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio|docker_default_storage_path
  PN|..3.9.40|nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|docker_default_storage_path
  M|..3.9.40|masters nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|docker_default_storage_path
 tasks/common/post.yml|include_tasks
  PN|3.9.41..|nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|openshift_use_crio
  PN|3.9.41..|nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|openshift_use_crio
  M|3.9.41..|masters nodes|!on:openshift_docker_use_system_container !on:openshift_use_crio_only|openshift_use_crio
  M|3.9.41..|masters nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|openshift_use_crio
  PN|..3.9.40|nodes|!on:openshift_crio_use_rpm !on:openshift_docker_use_system_container !on:openshift_use_crio_only|openshift_use_crio
  PN|..3.9.40|nodes|!on:openshift_crio_use_rpm !on:openshift_use_crio_only on:openshift_docker_use_system_container|openshift_use_crio
  M|..3.9.40|masters nodes|!on:openshift_crio_use_rpm !on:openshift_docker_use_system_container !on:openshift_use_crio_only|openshift_use_crio
  M|..3.9.40|masters nodes|!on:openshift_crio_use_rpm !on:openshift_use_crio_only on:openshift_docker_use_system_container|openshift_use_crio
 tasks/systemcontainer_docker.yml|
  PNME|..|||
 tasks/systemcontainer_docker.yml|Fail quickly if openshift_docker_options are set
  PN|..|nodes|on:openshift_docker_use_system_container|openshift_use_crio_only
  PN|..|nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|openshift_docker_options
  M|..|masters nodes|on:openshift_docker_use_system_container|openshift_use_crio_only
  M|..|masters nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|openshift_docker_options
 tasks/systemcontainer_docker.yml|Install Docker so we can use the client
  PN|..|nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|docker_version
  M|..|masters nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|docker_version
 tasks/registry_auth.yml|Create credentials for docker cli registry auth (alternative)
  PN|..|nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container set:oreg_auth_user|oreg_auth_credentials_replace
  PN|3.9.41..|nodes|!off:openshift_docker_is_node_or_master on:openshift_docker_use_system_container on:openshift_use_crio set:oreg_auth_user|oreg_auth_credentials_replace
  M|..|masters nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container set:oreg_auth_user|oreg_auth_credentials_replace
  M|3.9.41..|masters nodes|!off:openshift_docker_is_node_or_master on:openshift_docker_use_system_container on:openshift_use_crio set:oreg_auth_user|oreg_auth_credentials_replace
  PN|..3.9.40|nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_docker_use_system_container on:openshift_use_crio set:oreg_auth_user|oreg_auth_credentials_replace
  M|..3.9.40|masters nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_docker_use_system_container on:openshift_use_crio set:oreg_auth_user|oreg_auth_credentials_replace
 tasks/systemcontainer_docker.yml|Pre-pull Container Engine System Container image
  PN|..|nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|openshift_docker_image_tag openshift_docker_systemcontainer_image_override openshift_image_tag
  M|..|masters nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|openshift_docker_image_tag openshift_docker_systemcontainer_image_override openshift_image_tag
  M|3.9.30..|masters|!on:openshift_use_crio_only on:openshift_docker_use_system_container|openshift_deployment_type
 tasks/systemcontainer_docker.yml|Install Container Engine System Container
  PN|..|nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|container_runtime_docker_additional_mounts
  M|..|masters nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|container_runtime_docker_additional_mounts
 tasks/systemcontainer_docker.yml|Configure Container Engine Service File
  PN|..|nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|os_firewall_use_firewalld
  M|3.9.30..|masters|!on:openshift_use_crio_only on:openshift_docker_use_system_container|openshift_http_proxy
  M|..|masters nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|os_firewall_use_firewalld
 tasks/systemcontainer_docker.yml|Configure Container Engine
  PN|..|nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|openshift_docker_blocked_registries openshift_docker_insecure_registries openshift_docker_log_driver openshift_docker_log_options openshift_docker_selinux_enabled
  PN|..|nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container openshift_deployment_type<>openshift-enterprise|openshift_docker_additional_registries
  PN|..|nodes|!on:openshift_use_crio_only !openshift_deployment_type=openshift-enterprise deployment_type<>openshift-enterprise on:openshift_docker_use_system_container|openshift_docker_additional_registries
  M|..|masters nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container|openshift_docker_blocked_registries openshift_docker_insecure_registries openshift_docker_log_driver openshift_docker_log_options openshift_docker_selinux_enabled
  M|..|masters nodes|!on:openshift_use_crio_only on:openshift_docker_use_system_container openshift_deployment_type<>openshift-enterprise|openshift_docker_additional_registries
  M|..|masters nodes|!on:openshift_use_crio_only !openshift_deployment_type=openshift-enterprise deployment_type<>openshift-enterprise on:openshift_docker_use_system_container|openshift_docker_additional_registries
 tasks/package_crio.yml|
  PNME|3.9.41..|||
 tasks/package_crio.yml|Fail if Atomic Host since this is an rpm request
  PN|3.9.41..|nodes||openshift_use_crio
  M|3.9.41..|masters nodes||openshift_use_crio
 tasks/package_crio.yml|Create the CRI-O configuration
  PN|3.9.41..|nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio|openshift_docker_insecure_registries openshift_image_tag oreg_url oreg_url_master
  PN|3.9.41..|masters&nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio openshift_deployment_type<>openshift-enterprise|openshift_docker_additional_registries
  M|3.9.41..|masters nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio|openshift_docker_insecure_registries openshift_image_tag oreg_url oreg_url_master
  M|3.9.41..|masters|!off:openshift_docker_is_node_or_master on:openshift_use_crio openshift_deployment_type<>openshift-enterprise|openshift_docker_additional_registries
  M|3.9.41..|masters|!off:openshift_docker_is_node_or_master on:openshift_use_crio|openshift_deployment_type
 tasks/systemcontainer_crio.yml|
  PNME|..3.9.40|||
 tasks/systemcontainer_crio.yml|Check we are not using node as a Docker container with CRI-O
  PN|..3.9.40|nodes|!on:openshift_crio_use_rpm|openshift_use_crio
  M|..3.9.40|masters nodes|!on:openshift_crio_use_rpm|openshift_use_crio
  M|3.9.30..3.9.40|masters|on:openshift_use_crio|openshift_crio_use_rpm
 tasks/systemcontainer_crio.yml|Pre-pull CRI-O System Container image
  PN|..3.9.40|nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|openshift_crio_image_tag openshift_crio_systemcontainer_image_override openshift_image_tag
  M|..3.9.40|masters nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|openshift_crio_image_tag openshift_crio_systemcontainer_image_override openshift_image_tag
  M|3.9.30..3.9.40|masters|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|openshift_deployment_type
 tasks/systemcontainer_crio.yml|Install CRI-O System Container
  PN|..3.9.40|nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|container_runtime_crio_additional_mounts
  M|..3.9.40|masters nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|container_runtime_crio_additional_mounts
 tasks/systemcontainer_crio.yml|Create the CRI-O configuration
  PN|..3.9.40|nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|openshift_docker_insecure_registries
  PN|..3.9.40|masters&nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio openshift_deployment_type<>openshift-enterprise|openshift_docker_additional_registries
  PN|3.9.30..3.9.40|nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|oreg_url oreg_url_master
  M|..3.9.40|masters nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|openshift_docker_insecure_registries
  M|..3.9.40|masters|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio openshift_deployment_type<>openshift-enterprise|openshift_docker_additional_registries
  M|3.9.30..3.9.40|masters nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|oreg_url oreg_url_master
 tasks/crio_firewall.yml|Add iptables allow rules
  PN|3.9.41..|nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio|os_firewall_use_firewalld
  M|3.9.41..|masters nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio|os_firewall_use_firewalld
  PN|..3.9.40|nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|os_firewall_use_firewalld
  M|..3.9.40|masters nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|os_firewall_use_firewalld
 tasks/package_crio.yml|Configure the CNI network
  PN|3.9.41..|nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio|openshift_use_openshift_sdn
  M|3.9.41..|masters nodes|!off:openshift_docker_is_node_or_master on:openshift_use_crio|openshift_use_openshift_sdn
playbooks/openshift-checks/private||
  I|..|||
playbooks/openshift-master/private||
  I|3.9.34..|||
playbooks/common/openshift-cluster/upgrades/pre|openshift_facts|
 verify_upgrade_targets.yml|Verify containers are available for upgrade
  UC|..3.9.47|masters|on:containerized|openshift_cli_image osm_image
  W|..3.9.47|nodes|on:containerized|openshift_cli_image osm_image
 verify_upgrade_targets.yml|Check latest available OpenShift RPM version
  UC|..|masters|!on:containerized|openshift_service_type
  W|..|nodes|!on:containerized|openshift_service_type
roles/container_runtime|container_runtime openshift_facts|
  UCW|..|||=docker_upgrade =docker_version
 tasks/docker_upgrade_check.yml|set_fact
  UC|..|etcd masters||docker_upgrade
  W|..|nodes||docker_upgrade
 tasks/docker_upgrade_check.yml|
  UCW|..|||
 tasks/docker_upgrade_check.yml|Required docker version not available (non-atomic)
  UC|..|etcd masters|!off:docker_upgrade|docker_version
  W|..|nodes|!off:docker_upgrade|docker_version
roles/openshift_manage_node|openshift_facts openshift_manage_node|
  UC|..|||=openshift_master_host
 tasks/config.yml|Set node schedulability
  UC|..|masters||openshift_schedulable
 tasks/config.yml|Label nodes
  UC|..|masters||openshift_manage_node_is_master openshift_master_node_labels openshift_node_labels
 tasks/set_default_node_role.yml|Retrieve non-infra, non-master nodes that are not yet labeled compute
  UC|..|firstMaster||openshift_hosted_infra_selector
playbooks/openshift-etcd/private||
  IUC|..|||
roles/openshift_clock|openshift_clock openshift_etcd_facts openshift_facts|etcd
  I|..|||
 tasks/main.yaml|Install ntp package
  I|..|etcd.0||openshift_clock_enabled
roles/openshift_etcd_facts|openshift_clock openshift_etcd_facts openshift_facts|etcd
  I|..|||=etcd_ca_host
 tasks/set_etcd_ca_host.yml|Check for CA indicator files
  I|..|etcd.0||etcd_ca_host_group
 tasks/set_etcd_ca_host.yml|fail
  I|3.9.102..|etcd.0||etcd_certificates_redeploy
roles/etcd|etcd openshift_clock openshift_etcd_facts openshift_facts|
  I|..|||=etcd_certificates_etcd_hosts =etcd_peers
 tasks/ca.yml|include_tasks
  I|..|etcd.0||etcd_ca_setup
 tasks/certificates/deploy_ca.yml|file
  I|..|etcd.0|!off:etcd_ca_setup|etcd_conf_dir
 tasks/certificates/deploy_ca.yml|template
  I|..|etcd.0|!off:etcd_ca_setup|etcd_ca_default_days etcd_ca_exts_client etcd_ca_exts_peer etcd_ca_exts_self etcd_ca_exts_server etcd_ca_name etcd_req_ext
roles/etcd|etcd openshift_etcd_facts openshift_facts|
 tasks/server_certificates.yml|include_tasks
  I|..|etcd||etcd_ca_setup
 tasks/certificates/deploy_ca.yml|file
  I|..|etcd.0|!off:etcd_ca_setup|etcd_conf_dir
 tasks/certificates/deploy_ca.yml|template
  I|..|etcd.0|!off:etcd_ca_setup|etcd_ca_default_days
 tasks/certificates/fetch_server_certificates_from_ca.yml|Install etcd
  I|..3.9.24|etcd|!on:containerized|etcd_version
 tasks/certificates/fetch_server_certificates_from_ca.yml|Check status of etcd certificates
  I|..|etcd||etcd_certificates_redeploy
 |
  I|..|||=etcd_server_certs_missing
 tasks/certificates/fetch_server_certificates_from_ca.yml|Validate permissions on certificate files
  I|..|etcd||etcd_conf_dir
 tasks/certificates/fetch_server_certificates_from_ca.yml|Validate permissions on peer certificate files
  I|..|etcd||etcd_peer_ca_file etcd_peer_cert_file etcd_peer_key_file
roles/container_runtime|container_runtime openshift_facts|openshift_excluder
 tasks/systemcontainer_crio.yml|Configure the CNI network
  M|3.9.22..3.9.40|masters nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|openshift_use_openshift_sdn
  PN|3.9.22..3.9.38|nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|openshift_use_openshift_sdn
 tasks/package_crio.yml|
  ME|..3.9.40|||
  PN|..3.9.38|||
roles/openshift_version|openshift_facts openshift_version|
  M|..|||
  N|..3.9.38 3.9.41..3.9.101|||
 tasks/first_master_containerized_version.yml|Set containerized version to configure if openshift_image_tag specified
  M|..|firstMaster|on:containerized|openshift_image_tag
  M|..|!installed&firstMaster|on:containerized set:openshift_image_tag|openshift_version
  N|..3.9.38 3.9.41..3.9.101|firstMaster|on:containerized|openshift_image_tag
  N|..3.9.38 3.9.41..3.9.101|!installed&firstMaster|on:containerized set:openshift_image_tag|openshift_version
 tasks/first_master_containerized_version.yml|Set containerized version to configure if openshift_release specified
  M|..|!installed&firstMaster|!set:openshift_image_tag on:containerized set:openshift_release|openshift_version
  M|..|!installed&firstMaster|on:containerized set:openshift_release|openshift_version
  N|..3.9.38 3.9.41..3.9.101|!installed&firstMaster|!set:openshift_image_tag on:containerized set:openshift_release|openshift_version
  N|..3.9.38 3.9.41..3.9.101|!installed&firstMaster|on:containerized set:openshift_release|openshift_version
 tasks/first_master_containerized_version.yml|Lookup latest containerized version if no version specified
  M|..|!installed&firstMaster|on:containerized|openshift_version
  M|..|!installed&firstMaster|!set:openshift_image_tag !set:openshift_release !set:openshift_version on:containerized|openshift_use_crio_only
  M|..|!installed&firstMaster|!full:openshift_use_crio_only !set:openshift_image_tag !set:openshift_release !set:openshift_version on:containerized|openshift_cli_image osm_image
  N|..3.9.38 3.9.41..3.9.101|!installed&firstMaster|on:containerized|openshift_version
  N|..3.9.38 3.9.41..3.9.101|!installed&firstMaster|!set:openshift_image_tag !set:openshift_release !set:openshift_version on:containerized|openshift_use_crio_only
  N|..3.9.38 3.9.41..3.9.101|!installed&firstMaster|!full:openshift_use_crio_only !set:openshift_image_tag !set:openshift_release !set:openshift_version on:containerized|openshift_cli_image osm_image
 tasks/first_master_rpm_version.yml|Set rpm version to configure if openshift_pkg_version specified
  M|..|firstMaster|!on:containerized|openshift_pkg_version
  M|..|!installed&firstMaster|!on:containerized set:openshift_pkg_version|openshift_version
  N|..3.9.38 3.9.41..3.9.101|firstMaster|!on:containerized|openshift_pkg_version
  N|..3.9.38 3.9.41..3.9.101|!installed&firstMaster|!on:containerized set:openshift_pkg_version|openshift_version
 tasks/check_available_rpms.yml|Get available RPM version
  M|3.9.30..|!installed&firstMaster|!on:containerized !set:openshift_pkg_version|openshift_version
  M|3.9.30..|!installed&firstMaster|!on:containerized|openshift_version
  M|3.9.30..|firstMaster|!on:containerized|openshift_service_type
  M|3.9.30..|firstMaster|!on:containerized !set:openshift_service_type|openshift_deployment_type
  N|3.9.30..3.9.38 3.9.41..3.9.101|!installed&firstMaster|!on:containerized !set:openshift_pkg_version|openshift_version
  N|3.9.30..3.9.38 3.9.41..3.9.101|!installed&firstMaster|!on:containerized|openshift_version
  N|3.9.30..3.9.38 3.9.41..3.9.101|firstMaster|!on:containerized|openshift_service_type
  N|3.9.30..3.9.38 3.9.41..3.9.101|firstMaster|!on:containerized !set:openshift_service_type|openshift_deployment_type
 tasks/check_available_rpms.yml|Get available {{ openshift_service_type}} version
  M|..3.9.29|firstMaster|!on:containerized|openshift_service_type
  M|..3.9.29|firstMaster|!on:containerized !set:openshift_service_type|openshift_deployment_type
  N|..3.9.27|firstMaster|!on:containerized|openshift_service_type
  N|..3.9.27|firstMaster|!on:containerized !set:openshift_service_type|openshift_deployment_type
 tasks/first_master_rpm_version.yml|set_fact
  M|..3.9.29|!installed&firstMaster|!on:containerized !set:openshift_pkg_version|openshift_version
  M|..3.9.29|!installed&firstMaster|!on:containerized|openshift_version
  N|..3.9.27|!installed&firstMaster|!on:containerized !set:openshift_pkg_version|openshift_version
  N|..3.9.27|!installed&firstMaster|!on:containerized|openshift_version
 tasks/first_master.yml|debug
  M|..|firstMaster||openshift_image_tag openshift_pkg_version
  N|..3.9.27 3.9.30..3.9.38 3.9.41..3.9.101|firstMaster||openshift_image_tag openshift_pkg_version
 tasks/check_available_rpms.yml|Get available RPM version
  M|3.9.35..|masters nodes|!on:containerized|openshift_service_type
  N|3.9.35..3.9.38 3.9.41..3.9.101|nodes|!on:containerized|openshift_service_type
  N|3.9.30..3.9.34|nodes||openshift_service_type
  M|3.9.30..3.9.34|masters nodes||openshift_service_type
playbooks/init||
 version.yml|debug
  M|..3.9.29|firstMaster||openshift_pkg_version
  N|..3.9.27|firstMaster||openshift_pkg_version
roles/openshift_version|openshift_facts openshift_version|
 tasks/check_available_rpms.yml|Get available {{ openshift_service_type}} version
  M|..3.9.29|masters nodes||openshift_service_type
  N|..3.9.27|nodes||openshift_service_type
 tasks/masters_and_nodes.yml|
  M|..|||
  N|..3.9.27 3.9.30..3.9.38 3.9.41..3.9.101|||
playbooks/openshift-master/private|openshift_facts|
  M|..|||
 scaleup.yml|openshift_facts
  M|..|!masters&everyMaster||openshift_master_count
 |
  M|..|||=openshift_portal_net
roles/openshift_certificate_expiry|openshift_certificate_expiry|
  UC|..|||=openshift_certificate_expiry_show_all
roles/etcd|etcd openshift_facts|
  UC|..|||
roles/openshift_etcd_facts|openshift_etcd_facts openshift_facts|etcd
  M|..|||
  MUC|..|||=etcd_ca_host
 tasks/set_etcd_ca_host.yml|Check for CA indicator files
  IM|..|masters.0||etcd_ca_host_group
 tasks/set_etcd_ca_host.yml|fail
  IM|3.9.102..|masters.0||etcd_certificates_redeploy
 tasks/set_etcd_ca_host.yml|
  UC|3.9.102..|||
roles/etcd|etcd openshift_etcd_facts openshift_facts|
  IM|..|||=etcd_cert_config_dir =etcd_cert_prefix =etcd_cert_subdir =etcd_client_certs_missing
  M|..|||
  UC|..|||=etcd_certificates_etcd_hosts =etcd_peers =etcd_server_certs_missing
 tasks/certificates/fetch_client_certificates_from_ca.yml|Ensure CA certificate exists on etcd_ca_host
  IM|..|masters.0||etcd_conf_dir
 |
  UC|..|||=etcd_cert_config_dir =etcd_cert_prefix =etcd_cert_subdir =etcd_client_certs_missing
 tasks/certificates/fetch_client_certificates_from_ca.yml|
  IUC|..|||
 tasks/certificates/fetch_client_certificates_from_ca.yml|Check status of external etcd certificatees
  IM|..|masters||etcd_certificates_redeploy
roles/openshift_clock|etcd openshift_clock openshift_etcd_facts openshift_facts|
 tasks/main.yaml|Install ntp package
  I|..|etcd||openshift_clock_enabled
roles/etcd|etcd openshift_clock openshift_etcd_facts openshift_facts|
  I|..|||=etcd_hostname =etcd_initial_cluster =etcd_ip =etcd_service_status_changed
 tasks/firewall.yml|Add iptables allow rules
  I|..|etcd|!off:os_firewall_enabled !on:os_firewall_use_firewalld|etcd_client_port etcd_peer_port
  I|..|etcd||os_firewall_enabled os_firewall_use_firewalld
 tasks/firewall.yml|Add firewalld allow rules
  I|..|etcd|!off:os_firewall_enabled on:os_firewall_use_firewalld|etcd_client_port etcd_peer_port
 tasks/main.yml|include_tasks
  I|..|etcd||openshift_etcd_etcdctl_profile
 tasks/main.yml|Pull etcd container
  I|..|etcd|on:containerized|openshift_use_etcd_system_container openshift_use_system_containers
  I|..|etcd|off:openshift_use_etcd_system_container on:containerized|osm_etcd_image
  I|..|etcd|!on:openshift_use_etcd_system_container !on:openshift_use_system_containers on:containerized|osm_etcd_image
 tasks/main.yml|Install etcd container service file
  I|..|etcd|off:openshift_use_etcd_system_container on:containerized|openshift_docker_use_system_container
  I|..|etcd|!on:openshift_use_etcd_system_container !on:openshift_use_system_containers on:containerized|openshift_docker_use_system_container
  I|3.9.20..|etcd|off:openshift_use_etcd_system_container on:containerized|etcd_data_dir
  I|3.9.20..|etcd|!on:openshift_use_etcd_system_container !on:openshift_use_system_containers on:containerized|etcd_data_dir
 tasks/main.yml|Create configuration directory
  I|..|etcd||etcd_is_thirdparty
 tasks/main.yml|Ensure etcd datadir exists
  I|3.9.20..|etcd|on:containerized|etcd_data_dir
 tasks/system_container.yml|Pull etcd system container
  I|..|etcd|on:containerized on:openshift_use_etcd_system_container|osm_etcd_image
  I|..|etcd|!off:openshift_use_etcd_system_container on:containerized on:openshift_use_system_containers|osm_etcd_image
 tasks/system_container.yml|Set initial Etcd cluster
  I|..|etcd|on:containerized on:openshift_use_etcd_system_container|etcd_initial_cluster
  I|..|etcd|!off:openshift_use_etcd_system_container on:containerized on:openshift_use_system_containers|etcd_initial_cluster
 tasks/system_container.yml|Install or Update Etcd system container package
  I|..|etcd|on:containerized on:openshift_use_etcd_system_container|etcd_client_port etcd_initial_cluster_state etcd_initial_cluster_token etcd_peer_port
  I|..|etcd|!off:openshift_use_etcd_system_container on:containerized on:openshift_use_system_containers|etcd_client_port etcd_initial_cluster_state etcd_initial_cluster_token etcd_peer_port
 tasks/main.yml|Write etcd global config file
  I|..|etcd||etcd_client_port etcd_debug etcd_initial_cluster etcd_initial_cluster_state etcd_initial_cluster_token etcd_log_package_levels etcd_peer_port etcd_quota_backend_bytes
  I|3.9.20..|etcd||etcd_data_dir
  I|..|etcd|!on:containerized|etcd_initial_cluster
  I|..|etcd|off:openshift_use_etcd_system_container|etcd_initial_cluster
 tasks/main.yml|Enable etcd
  I|..|etcd||openshift_use_etcd_system_container openshift_use_system_containers
roles/nickhammond.logrotate|etcd openshift_clock openshift_etcd_facts openshift_facts|
  I|..|||
 tasks/main.yml|nickhammond.logrotate | Setup logrotate.d scripts
  I|..|etcd||logrotate_scripts
playbooks/openshift-nfs/private||
  I|..|||
roles/openshift_storage_nfs|openshift_facts openshift_storage_nfs|
  I|..|||
 tasks/firewall.yml|Add iptables allow rules
  I|..|nfs|any:nfs|os_firewall_enabled os_firewall_use_firewalld
 tasks/main.yml|Ensure exports directory exists
  I|..|nfs|any:nfs|openshift_hosted_registry_storage_nfs_directory
 tasks/main.yml|Ensure export directories exist
  I|..|nfs|any:nfs|openshift_hosted_etcd_storage_nfs_directory openshift_hosted_etcd_storage_volume_name openshift_hosted_registry_storage_volume_name openshift_logging_storage_nfs_directory openshift_logging_storage_volume_name openshift_loggingops_storage_nfs_directory openshift_loggingops_storage_volume_name openshift_metrics_storage_nfs_directory openshift_metrics_storage_volume_name openshift_prometheus_alertbuffer_storage_nfs_directory openshift_prometheus_alertbuffer_storage_volume_name openshift_prometheus_alertmanager_storage_nfs_directory openshift_prometheus_alertmanager_storage_volume_name openshift_prometheus_storage_nfs_directory openshift_prometheus_storage_volume_name
 tasks/main.yml|Configure exports
  I|..|nfs|any:nfs|openshift_hosted_etcd_storage_nfs_options openshift_hosted_registry_storage_nfs_options openshift_logging_storage_nfs_options openshift_loggingops_storage_nfs_options openshift_metrics_storage_nfs_options openshift_prometheus_alertbuffer_storage_nfs_options openshift_prometheus_alertmanager_storage_nfs_options openshift_prometheus_storage_nfs_options
playbooks/openshift-loadbalancer/private||
  I|..|||
roles/openshift_loadbalancer|openshift_facts openshift_loadbalancer tuned|
  I|..|||=openshift_loadbalancer_backends =openshift_loadbalancer_frontends
 tasks/firewall.yml|Add iptables allow rules
  I|..|lb|!off:os_firewall_enabled !on:os_firewall_use_firewalld any:lb|nuage_mon_rest_server_port openshift_master_api_port openshift_use_nuage
  I|..|lb|any:lb|os_firewall_enabled os_firewall_use_firewalld
 tasks/firewall.yml|Add firewalld allow rules
  I|..|lb|!off:os_firewall_enabled any:lb on:os_firewall_use_firewalld|nuage_mon_rest_server_port openshift_master_api_port openshift_use_nuage
 tasks/main.yml|Pull haproxy image
  I|..|lb|any:lb on:containerized|openshift_router_image
 tasks/main.yml|Create the systemd unit files
  I|..|lb|any:lb on:containerized|nuage_mon_rest_server_port openshift_docker_use_system_container openshift_loadbalancer_additional_frontends openshift_loadbalancer_limit_nofile openshift_master_api_port openshift_use_nuage
 tasks/main.yml|Configure the nofile limits for haproxy
  I|..|lb|!on:containerized any:lb|openshift_loadbalancer_limit_nofile
 tasks/main.yml|Configure haproxy
  I|..|lb|any:lb|nuage_mon_rest_server_port openshift_loadbalancer_additional_backends openshift_loadbalancer_additional_frontends openshift_loadbalancer_default_maxconn openshift_loadbalancer_global_maxconn openshift_master_api_port openshift_use_nuage
roles/tuned|openshift_facts openshift_loadbalancer tuned|
  I|..|||=openshift_tuned_guest_profile
playbooks/openshift-master/private||
  I|..3.9.33|||
roles/openshift_master_facts|openshift_ca openshift_cli openshift_facts openshift_master_certificates openshift_master_facts openshift_named_certificates|
  IM|..|||=openshift_ca_host =openshift_hosted_metrics_deploy_url =openshift_master_scheduler_current_config =openshift_master_scheduler_current_predicates =openshift_master_scheduler_current_priorities =openshift_master_scheduler_default_predicates =openshift_master_scheduler_default_priorities
 tasks/main.yml|Verify required variables are set
  IM|..|masters||openshift_hosted_metrics_deploy openshift_master_default_subdomain
  IM|..|masters|!set:openshift_master_default_subdomain|osm_default_subdomain
 tasks/main.yml|Set g_metrics_hostname
  IM|..|masters||openshift_hosted_metrics_public_url
 tasks/main.yml|Set master facts
  IM|..|masters||openshift_master_api_env_vars openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_audit_config openshift_master_auth_token_max_seconds openshift_master_cluster_public_hostname openshift_master_dynamic_provisioning_enabled openshift_master_htpasswd_file openshift_master_htpasswd_users openshift_master_identity_providers openshift_master_logout_url openshift_master_max_requests_inflight openshift_master_oauth_grant_method openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_session_secrets_file osm_controller_args
  I|..|masters||openshift_master_access_token_max_seconds openshift_master_admission_plugin_config openshift_master_bind_addr openshift_master_cluster_hostname openshift_master_console_path openshift_master_console_url openshift_master_console_use_ssl openshift_master_controllers_env_vars openshift_master_count openshift_master_embedded_dns openshift_master_embedded_kube openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_manage_htpasswd openshift_master_oauth_always_show_provider_selection openshift_master_pod_eviction_timeout openshift_master_public_api_url openshift_master_public_console_url openshift_master_request_header_ca openshift_master_request_header_ca_file openshift_master_scheduler_args openshift_master_session_auth_secrets openshift_master_session_encryption_secrets openshift_master_session_max_seconds openshift_master_session_name openshift_registry_selector oreg_url oreg_url_master osm_api_server_args osm_cluster_network_cidr osm_custom_cors_origins osm_host_subnet_length
  M|3.9.30..|masters||openshift_master_console_port
  IM|..3.9.14|masters||openshift_master_etcd_hosts openshift_master_etcd_port openshift_master_etcd_use_ssl
  I|..3.9.14|masters||openshift_master_etcd_urls
roles/openshift_named_certificates|openshift_ca openshift_cli openshift_facts openshift_master_certificates openshift_master_facts openshift_named_certificates|
  IM|..|||
 tasks/main.yml|set_fact
  IM|..|masters.0||openshift_master_named_certificates
 tasks/main.yml|openshift_facts
  IM|..|masters||openshift_master_overwrite_named_certificates
  IM|..|masters|!full:openshift_master_named_certificates|parsed_named_certificates
 tasks/main.yml|Land named certificates
  IM|..|masters||openshift_master_named_certificates
roles/openshift_cli|openshift_ca openshift_cli openshift_facts openshift_master_certificates openshift_master_facts openshift_named_certificates|
  IM|..|||
 tasks/main.yml|Install clients
  I|..|masters|!on:containerized|openshift_service_type
 tasks/main.yml|Pull CLI Image
  IM|..|masters|on:containerized|openshift_use_crio_only
  M|3.9.41..|masters|!on:openshift_use_crio_only on:containerized|openshift_cli_image openshift_deployment_type osm_image
  I|3.9.41..3.9.47|masters|!on:openshift_use_crio_only on:containerized|openshift_cli_image osm_image
  I|..3.9.40|masters|on:containerized|openshift_use_master_system_container openshift_use_system_containers
  IM|..3.9.40|masters|!on:openshift_use_crio_only off:openshift_use_master_system_container on:containerized|openshift_cli_image osm_image
  IM|..3.9.40|masters|!on:openshift_use_crio_only !on:openshift_use_master_system_container !on:openshift_use_system_containers on:containerized|openshift_cli_image osm_image
  IM|..3.9.40|masters|on:containerized on:openshift_use_master_system_container|openshift_cli_image osm_image system_images_registry
  IM|..3.9.40|masters|!off:openshift_use_master_system_container on:containerized on:openshift_use_system_containers|openshift_cli_image osm_image system_images_registry
  M|3.9.30..3.9.40|masters|on:containerized|openshift_crio_use_rpm
  M|3.9.30..3.9.40|masters|!on:openshift_use_crio_only off:openshift_use_master_system_container on:containerized|openshift_deployment_type
  M|3.9.30..3.9.40|masters|!on:openshift_use_crio_only !on:openshift_use_master_system_container !on:openshift_use_system_containers on:containerized|openshift_deployment_type
  M|3.9.30..3.9.40|masters|!set:system_images_registry on:containerized on:openshift_use_master_system_container|openshift_deployment_type
  M|3.9.30..3.9.40|masters|!off:openshift_use_master_system_container !set:system_images_registry on:containerized on:openshift_use_system_containers|openshift_deployment_type
  M|3.9.30..3.9.40|masters|on:containerized on:openshift_use_master_system_container|openshift_deployment_type
  M|3.9.30..3.9.40|masters|!off:openshift_use_master_system_container on:containerized on:openshift_use_system_containers|openshift_deployment_type
roles/openshift_ca|openshift_ca openshift_cli openshift_facts openshift_master_certificates openshift_master_facts openshift_named_certificates|
  IM|..|||
 tasks/main.yml|fail
  IM|..|masters||openshift_master_ca_certificate
 tasks/main.yml|Install the base package for admin tooling
  IM|..|masters.0|!on:containerized|openshift_service_type
  M|..|masters.0|!on:containerized !set:openshift_service_type|openshift_deployment_type
 tasks/main.yml|Create openshift_ca_config_dir if it does not exist
  IM|..|masters.0||openshift_ca_config_dir
 tasks/main.yml|Retain original serviceaccount keys
  IM|..|masters||openshift_certificates_redeploy
 tasks/main.yml|Deploy master ca certificate
  IM|..|masters.0||openshift_master_ca_certificate
 tasks/main.yml|Deploy additional ca
  IM|3.9.39..|masters||openshift_additional_ca
 tasks/main.yml|Create ca serial
  IM|..|masters.0|set:openshift_master_ca_certificate|openshift_certificates_redeploy
roles/openshift_master_certificates|openshift_ca openshift_cli openshift_facts openshift_master_certificates openshift_master_facts openshift_named_certificates|
  IM|..|||
  IM|..3.9.14|||=openshift_master_etcd_hosts
roles/openshift_excluder|openshift_excluder openshift_facts|
  I|..|||
 tasks/main.yml|
  M|..|||
 tasks/verify_excluder.yml|
  M|..|||
playbooks/openshift-master/private|openshift_facts|
  IM|..3.9.14|||=openshift_master_etcd_port
 config.yml|set_fact
  IM|..3.9.14|masters||etcd_client_port
 config.yml|openshift_facts
  IM|..|masters||openshift_master_api_port openshift_master_api_url openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_console_url openshift_master_controllers_port openshift_master_public_api_url openshift_master_public_console_url
  IM|..|firstMaster||openshift_master_session_auth_secrets openshift_master_session_encryption_secrets
  M|3.9.30..|masters||openshift_master_console_port
  M|..|masters||openshift_master_console_path openshift_master_console_use_ssl openshift_master_count
roles/openshift_master_facts|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|3.9.20..|||=openshift_master_count =openshift_master_session_auth_secrets =openshift_master_session_encryption_secrets
 tasks/main.yml|Verify required variables are set
  IM|3.9.20..|masters||openshift_master_default_subdomain
 tasks/main.yml|Set master facts
  IM|3.9.20..|masters||openshift_master_api_env_vars openshift_master_audit_config openshift_master_auth_token_max_seconds openshift_master_dynamic_provisioning_enabled openshift_master_htpasswd_file openshift_master_htpasswd_users openshift_master_identity_providers openshift_master_logout_url openshift_master_max_requests_inflight openshift_master_openid_ca openshift_master_openid_ca_file osm_controller_args
  I|3.9.20..|masters||openshift_master_access_token_max_seconds openshift_master_admission_plugin_config openshift_master_controllers_env_vars openshift_master_image_policy_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_pod_eviction_timeout openshift_master_request_header_ca openshift_master_request_header_ca_file openshift_master_session_max_seconds openshift_master_session_name oreg_url oreg_url_master osm_api_server_args osm_cluster_network_cidr osm_custom_cors_origins osm_host_subnet_length
roles/openshift_clock|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  M|3.9.20..|||
 tasks/main.yaml|Install ntp package
  IM|3.9.20..|masters||openshift_clock_enabled
roles/openshift_cloud_provider|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|3.9.20..|||
 tasks/main.yml|Set cloud provider facts
  M|3.9.30..|masters||openshift_cloudprovider_kind
 tasks/gce.yml|check variables are passed
  IM|3.9.20..|masters|openshift_cloudprovider_kind=gce|openshift_gcp_prefix openshift_gcp_project
 tasks/gce.yml|Configure GCE cloud provider
  IM|3.9.56..|masters|openshift_cloudprovider_kind=gce|openshift_gcp_network_project
  IM|3.9.20..|masters|openshift_cloudprovider_kind=gce|openshift_gcp_multizone openshift_gcp_network_name
 tasks/openstack.yml|Create cloud config
  IM|3.9.20..|masters|openshift_cloudprovider_kind=openstack|openshift_cloudprovider_openstack_auth_url openshift_cloudprovider_openstack_password openshift_cloudprovider_openstack_tenant_id openshift_cloudprovider_openstack_tenant_name openshift_cloudprovider_openstack_username
  IM|3.9.20..|masters|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
  IM|3.9.20..|masters|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
  IM|3.9.70..|masters|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_ignore_volume_az
  IM|3.9.70..|masters|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_ignore_volume_az
 tasks/vsphere.yml|Create cloud config
  M|3.9.30..|masters|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
roles/openshift_builddefaults|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|3.9.20..|||
 tasks/main.yml|Set builddefaults
  IM|3.9.20..|masters||openshift_builddefaults_git_http_proxy openshift_builddefaults_git_https_proxy openshift_builddefaults_git_no_proxy openshift_builddefaults_http_proxy openshift_builddefaults_https_proxy openshift_builddefaults_no_proxy
 tasks/main.yml|Set builddefaults config structure
  IM|3.9.20..|masters||openshift_builddefaults_annotations openshift_builddefaults_image_labels openshift_builddefaults_json openshift_builddefaults_nodeselectors openshift_builddefaults_resources_limits_cpu openshift_builddefaults_resources_limits_memory openshift_builddefaults_resources_requests_cpu openshift_builddefaults_resources_requests_memory
roles/openshift_buildoverrides|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|3.9.20..|||
 tasks/main.yml|Set buildoverrides config structure
  IM|3.9.20..|masters||openshift_buildoverrides_annotations openshift_buildoverrides_force_pull openshift_buildoverrides_image_labels openshift_buildoverrides_json openshift_buildoverrides_nodeselectors openshift_buildoverrides_tolerations
roles/nickhammond.logrotate|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  M|3.9.20..|||
 tasks/main.yml|nickhammond.logrotate | Setup logrotate.d scripts
  IM|3.9.20..|masters||logrotate_scripts
roles/openshift_master|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|3.9.20..|||=openshift_master_default_registry_value =openshift_master_default_registry_value_api =openshift_master_default_registry_value_controllers =openshift_master_ha =openshift_master_hosts =openshift_master_is_scaleup_host =openshift_push_via_dns
 tasks/firewall.yml|Add iptables allow rules
  IM|3.9.20..|masters|!off:os_firewall_enabled !on:os_firewall_use_firewalld|default_r_openshift_master_os_firewall_allow openshift_master_dns_port openshift_master_open_ports
 tasks/firewall.yml|Add firewalld allow rules
  IM|3.9.20..|masters|!off:os_firewall_enabled on:os_firewall_use_firewalld|default_r_openshift_master_os_firewall_allow openshift_master_dns_port openshift_master_open_ports
 tasks/main.yml|Install Master package
  I|3.9.20..|masters|!on:containerized|openshift_service_type
 tasks/main.yml|Create r_openshift_master_data_dir
  IM|3.9.20..|masters|on:containerized|openshift_data_dir
 tasks/main.yml|Create the scheduler config
  IM|3.9.20..|masters||openshift_master_scheduler_predicates scheduler_config
  IM|3.9.20..|!installed&masters||openshift_master_scheduler_current_predicates openshift_master_scheduler_current_priorities openshift_master_scheduler_priorities
 tasks/main.yml|Generate encryption config
  IM|3.9.55..|masters||openshift_encryption_config
 tasks/push_via_dns.yml|check whether our docker-registry setting exists in the env file
  IM|3.9.20..|masters||openshift_push_via_dns
  I|3.9.20..|masters|!set:openshift_push_via_dns|openshift_service_type
  M|3.9.35..|masters|!set:openshift_push_via_dns|openshift_service_type
 tasks/registry_auth.yml|Check for credentials file for registry auth
  IM|3.9.20..|masters||oreg_auth_user
  IM|3.9.20..|masters|set:oreg_auth_user|openshift_data_dir
 tasks/registry_auth.yml|Create credentials for registry auth
  IM|3.9.20..|masters||openshift_docker_use_system_container openshift_use_crio_only
  IM|3.9.20..|masters|!full:openshift_docker_alternative_creds !full:openshift_use_crio_only !on:openshift_docker_use_system_container set:oreg_auth_user|oreg_auth_credentials_replace
 tasks/registry_auth.yml|Create credentials for registry auth (alternative)
  IM|3.9.20..|masters|!off:openshift_docker_alternative_creds on:openshift_docker_use_system_container set:oreg_auth_user|oreg_auth_credentials_replace
 tasks/systemd_units.yml|Pre-pull master image
  I|3.9.20..|masters|on:containerized|openshift_use_master_system_container openshift_use_system_containers
  M|3.9.30..|masters|off:openshift_use_master_system_container on:containerized|openshift_deployment_type
  M|3.9.30..|masters|!on:openshift_use_master_system_container !on:openshift_use_system_containers on:containerized|openshift_deployment_type
 tasks/systemd_units.yml|Create the ha systemd unit files
  I|3.9.20..|masters||openshift_use_master_system_container openshift_use_system_containers
  I|3.9.20..|masters|off:openshift_use_master_system_container|openshift_service_type
  I|3.9.20..|masters|!on:openshift_use_master_system_container !on:openshift_use_system_containers|openshift_service_type
  IM|3.9.20..|masters|!on:containerized off:openshift_use_master_system_container|containerized_svc_dir ha_svc_template_path
  IM|3.9.20..|masters|!on:containerized !on:openshift_use_master_system_container !on:openshift_use_system_containers|containerized_svc_dir ha_svc_template_path
  IM|3.9.20..|masters|!on:containerized !set:ha_svc_template_path off:openshift_use_master_system_container|openshift_data_dir
  IM|3.9.20..|masters|!on:containerized !on:openshift_use_master_system_container !on:openshift_use_system_containers !set:ha_svc_template_path|openshift_data_dir
  M|3.9.35..|masters|off:openshift_use_master_system_container|openshift_service_type
  M|3.9.35..|masters|!on:openshift_use_master_system_container !on:openshift_use_system_containers|openshift_service_type
 tasks/systemd_units.yml|enable master services
  IM|3.9.28..|masters|off:openshift_use_master_system_container|openshift_master_systemd_enable
  IM|3.9.28..|masters|!on:openshift_use_master_system_container !on:openshift_use_system_containers|openshift_master_systemd_enable
 tasks/systemd_units.yml|Preserve Master API Proxy Config options
  I|3.9.20..|masters||openshift_service_type
  M|3.9.35..|masters||openshift_service_type
 tasks/systemd_units.yml|Create the master api service env file
  IM|3.9.20..|masters|!on:containerized|ha_svc_template_path
  IM|3.9.20..|masters|on:containerized|openshift_cloudprovider_aws_secret_key openshift_master_debug_level
  IM|3.9.20..|masters|!set:openshift_master_debug_level on:containerized|debug_level
  IM|3.9.20..|masters|!on:containerized !set:ha_svc_template_path|openshift_cloudprovider_aws_secret_key openshift_master_debug_level
  IM|3.9.20..|masters|!on:containerized !set:ha_svc_template_path !set:openshift_master_debug_level|debug_level
 tasks/system_container.yml|Pre-pull master system container image
  IM|3.9.20..|masters|on:containerized on:openshift_use_master_system_container|system_images_registry
  IM|3.9.20..|masters|!off:openshift_use_master_system_container on:containerized on:openshift_use_system_containers|system_images_registry
  M|3.9.41..|masters|!set:system_images_registry on:containerized on:openshift_use_master_system_container|openshift_deployment_type
  M|3.9.41..|masters|!off:openshift_use_master_system_container !set:system_images_registry on:containerized on:openshift_use_system_containers|openshift_deployment_type
  M|3.9.41..|masters|on:containerized on:openshift_use_master_system_container|openshift_deployment_type
  M|3.9.41..|masters|!off:openshift_use_master_system_container on:containerized on:openshift_use_system_containers|openshift_deployment_type
 tasks/master_config.yml|Create master config
  IM|3.9.28..|masters||openshift_image_config_latest openshift_master_cipher_suites openshift_master_dns_port openshift_master_external_ip_network_cidrs openshift_master_external_ratelimit_burst openshift_master_external_ratelimit_qps openshift_master_ingress_ip_network_cidr openshift_master_loopback_ratelimit_burst openshift_master_loopback_ratelimit_qps openshift_master_min_tls_version openshift_master_oauth_template openshift_master_oauth_templates openshift_master_saconfig_limitsecretreferences openshift_node_ips openshift_node_port_range openshift_use_contiv openshift_use_kuryr openshift_use_nuage openshift_use_openshift_sdn os_sdn_network_plugin_name osm_mcs_allocator_range osm_mcs_labels_per_project osm_project_request_message osm_project_request_template osm_uid_allocator_range
  IM|3.9.28..|masters|!set:openshift_master_oauth_templates|openshift_master_oauth_template
  IM|3.9.28..|masters|!on:openshift_hosted_metrics_deploy !set:openshift_hosted_metrics_public_url|openshift_hosted_metrics_deploy_url
  M|3.9.28..|masters||openshift_master_scheduler_args
 tasks/master_config.yml|include_tasks
  IM|3.9.28..|masters||openshift_master_bootstrap_enabled
roles/tuned|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  M|3.9.28..|||=openshift_tuned_guest_profile
roles/openshift_master|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
 tasks/main.yml|Create master config
  IM|3.9.20..3.9.27|masters||openshift_image_config_latest openshift_master_cipher_suites openshift_master_dns_port openshift_master_external_ip_network_cidrs openshift_master_external_ratelimit_burst openshift_master_external_ratelimit_qps openshift_master_ingress_ip_network_cidr openshift_master_loopback_ratelimit_burst openshift_master_loopback_ratelimit_qps openshift_master_min_tls_version openshift_master_oauth_template openshift_master_oauth_templates openshift_master_saconfig_limitsecretreferences openshift_node_ips openshift_node_port_range openshift_use_contiv openshift_use_kuryr openshift_use_nuage openshift_use_openshift_sdn os_sdn_network_plugin_name osm_mcs_allocator_range osm_mcs_labels_per_project osm_project_request_message osm_project_request_template osm_uid_allocator_range
  IM|3.9.20..3.9.27|masters|!set:openshift_master_oauth_templates|openshift_master_oauth_template
  IM|3.9.20..3.9.27|masters|!on:openshift_hosted_metrics_deploy !set:openshift_hosted_metrics_public_url|openshift_hosted_metrics_deploy_url
  M|3.9.20..3.9.27|masters||openshift_master_scheduler_args
 tasks/main.yml|include_tasks
  IM|3.9.20..3.9.27|masters||openshift_master_bootstrap_enabled
roles/tuned|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  M|3.9.20..3.9.27|||=openshift_tuned_guest_profile
roles/nuage_common|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|3.9.20..|||
roles/nuage_ca|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|3.9.20..|||
 tasks/main.yaml|Create CA directory
  IM|3.9.20..|masters.0||openshift_use_nuage
roles/nuage_master|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|3.9.20..|||
roles/calico_master|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|3.9.20..|||
 tasks/main.yml|include_tasks
  IM|3.9.20..|masters||openshift_use_calico
 tasks/certs.yml|Calico Node | Set cert flag
  IM|3.9.20..|masters|on:openshift_use_calico|calico_etcd_ca_cert_file calico_etcd_cert_file calico_etcd_endpoints calico_etcd_key_file
 tasks/certs.yml|Create secret
  IM|3.9.30..|masters.0|on:openshift_use_calico set:calico_etcd_ca_cert_file|calico_etcd_cert_file calico_etcd_key_file
  IM|3.9.30..|masters.0|on:openshift_use_calico set:calico_etcd_cert_file|calico_etcd_key_file
  IM|3.9.30..|masters.0|on:openshift_use_calico|calico_etcd_ca_cert_file calico_etcd_cert_file calico_etcd_key_file
 tasks/main.yml|Calico Master | Parse node version
  IM|3.9.30..|masters|on:openshift_use_calico|calico_node_image
roles/contrail_master|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|3.9.65..|||
 tasks/main.yaml|Get contrail nodes and ips
  IM|3.9.65..|masters||openshift_use_contrail
roles/contrail_common|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|3.9.65..|||
roles/contrail_node|calico_master contrail_node nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|3.9.65..|||
roles/calico_master|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
 tasks/main.yml|Calico Master | Set the correct liveness and readiness checks
  IM|3.9.56..3.9.58|masters|on:openshift_use_calico|cnx
roles/kuryr|calico_master kuryr nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|
  IM|3.9.20..|||
 tasks/master.yaml|Perform OpenShift ServiceAccount config
  IM|3.9.20..|masters.0||openshift_use_kuryr
 tasks/serviceaccount.yaml|Create Controller service account
  IM|3.9.20..|masters.0|on:openshift_use_kuryr|kuryr_namespace
roles/openshift_node_group|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts openshift_node_group tuned|kuryr
  IM|3.9.20..|||=openshift_node_group_edits =openshift_node_group_labels =openshift_node_group_name
roles/openshift_bootstrap_autoapprover|calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|3.9.20..|||
roles/openshift_master_facts|calico calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|..3.9.19|||=openshift_master_count =openshift_master_session_auth_secrets =openshift_master_session_encryption_secrets
  IM|..3.9.14|||=openshift_no_proxy_etcd_host_ips
 tasks/main.yml|Verify required variables are set
  IM|..3.9.19|masters||openshift_master_default_subdomain
 tasks/main.yml|Set master facts
  IM|..3.9.19|masters||openshift_master_api_env_vars openshift_master_audit_config openshift_master_auth_token_max_seconds openshift_master_dynamic_provisioning_enabled openshift_master_htpasswd_file openshift_master_htpasswd_users openshift_master_identity_providers openshift_master_logout_url openshift_master_max_requests_inflight openshift_master_openid_ca openshift_master_openid_ca_file osm_controller_args
  I|..3.9.19|masters||openshift_master_access_token_max_seconds openshift_master_admission_plugin_config openshift_master_controllers_env_vars openshift_master_image_policy_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_pod_eviction_timeout openshift_master_request_header_ca openshift_master_request_header_ca_file openshift_master_session_max_seconds openshift_master_session_name oreg_url oreg_url_master osm_api_server_args osm_cluster_network_cidr osm_custom_cors_origins osm_host_subnet_length
roles/openshift_clock|calico calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  M|..3.9.19|||
 tasks/main.yaml|Install ntp package
  IM|..3.9.19|masters||openshift_clock_enabled
roles/openshift_cloud_provider|calico calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|..3.9.19|||
 tasks/gce.yml|check variables are passed
  IM|..3.9.19|masters|openshift_cloudprovider_kind=gce|openshift_gcp_prefix openshift_gcp_project
 tasks/gce.yml|Configure GCE cloud provider
  IM|..3.9.19|masters|openshift_cloudprovider_kind=gce|openshift_gcp_multizone openshift_gcp_network_name
 tasks/openstack.yml|Create cloud config
  IM|..3.9.19|masters|openshift_cloudprovider_kind=openstack|openshift_cloudprovider_openstack_auth_url openshift_cloudprovider_openstack_password openshift_cloudprovider_openstack_tenant_id openshift_cloudprovider_openstack_tenant_name openshift_cloudprovider_openstack_username
  IM|..3.9.19|masters|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
  IM|..3.9.19|masters|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
roles/openshift_builddefaults|calico calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|..3.9.19|||
 tasks/main.yml|Set builddefaults
  IM|..3.9.19|masters||openshift_builddefaults_git_http_proxy openshift_builddefaults_git_https_proxy openshift_builddefaults_git_no_proxy openshift_builddefaults_http_proxy openshift_builddefaults_https_proxy openshift_builddefaults_no_proxy
 tasks/main.yml|Set builddefaults config structure
  IM|..3.9.19|masters||openshift_builddefaults_annotations openshift_builddefaults_image_labels openshift_builddefaults_json openshift_builddefaults_nodeselectors openshift_builddefaults_resources_limits_cpu openshift_builddefaults_resources_limits_memory openshift_builddefaults_resources_requests_cpu openshift_builddefaults_resources_requests_memory
roles/openshift_buildoverrides|calico calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|..3.9.19|||
 tasks/main.yml|Set buildoverrides config structure
  IM|..3.9.19|masters||openshift_buildoverrides_annotations openshift_buildoverrides_force_pull openshift_buildoverrides_image_labels openshift_buildoverrides_json openshift_buildoverrides_nodeselectors openshift_buildoverrides_tolerations
roles/nickhammond.logrotate|calico calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  M|..3.9.19|||
 tasks/main.yml|nickhammond.logrotate | Setup logrotate.d scripts
  IM|..3.9.19|masters||logrotate_scripts
roles/openshift_master|calico calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|..3.9.19|||=openshift_master_default_registry_value =openshift_master_default_registry_value_api =openshift_master_default_registry_value_controllers =openshift_master_ha =openshift_master_hosts =openshift_master_is_scaleup_host =openshift_push_via_dns
 tasks/firewall.yml|Add iptables allow rules
  IM|..3.9.19|masters|!off:os_firewall_enabled !on:os_firewall_use_firewalld|default_r_openshift_master_os_firewall_allow openshift_master_dns_port openshift_master_open_ports
 tasks/firewall.yml|Add firewalld allow rules
  IM|..3.9.19|masters|!off:os_firewall_enabled on:os_firewall_use_firewalld|default_r_openshift_master_os_firewall_allow openshift_master_dns_port openshift_master_open_ports
 tasks/main.yml|Install Master package
  I|..3.9.19|masters|!on:containerized|openshift_service_type
 tasks/main.yml|Create r_openshift_master_data_dir
  IM|..3.9.19|masters|on:containerized|openshift_data_dir
 tasks/main.yml|Create the scheduler config
  IM|..3.9.19|masters||openshift_master_scheduler_predicates scheduler_config
  IM|..3.9.19|!installed&masters||openshift_master_scheduler_current_predicates openshift_master_scheduler_current_priorities openshift_master_scheduler_priorities
 tasks/push_via_dns.yml|check whether our docker-registry setting exists in the env file
  IM|..3.9.19|masters||openshift_push_via_dns
  I|..3.9.19|masters|!set:openshift_push_via_dns|openshift_service_type
 tasks/registry_auth.yml|Check for credentials file for registry auth
  IM|..3.9.19|masters||oreg_auth_user
  IM|..3.9.19|masters|set:oreg_auth_user|openshift_data_dir
 tasks/registry_auth.yml|Create credentials for registry auth
  IM|..3.9.19|masters||openshift_docker_use_system_container openshift_use_crio_only
  IM|..3.9.19|masters|!full:openshift_docker_alternative_creds !full:openshift_use_crio_only !on:openshift_docker_use_system_container set:oreg_auth_user|oreg_auth_credentials_replace
 tasks/registry_auth.yml|Create credentials for registry auth (alternative)
  IM|..3.9.19|masters|!off:openshift_docker_alternative_creds on:openshift_docker_use_system_container set:oreg_auth_user|oreg_auth_credentials_replace
 tasks/systemd_units.yml|Pre-pull master image
  I|..3.9.19|masters|on:containerized|openshift_use_master_system_container openshift_use_system_containers
 tasks/systemd_units.yml|Create the ha systemd unit files
  I|..3.9.19|masters||openshift_use_master_system_container openshift_use_system_containers
  I|..3.9.19|masters|off:openshift_use_master_system_container|openshift_service_type
  I|..3.9.19|masters|!on:openshift_use_master_system_container !on:openshift_use_system_containers|openshift_service_type
  IM|..3.9.19|masters|!on:containerized off:openshift_use_master_system_container|containerized_svc_dir ha_svc_template_path
  IM|..3.9.19|masters|!on:containerized !on:openshift_use_master_system_container !on:openshift_use_system_containers|containerized_svc_dir ha_svc_template_path
  IM|..3.9.19|masters|!on:containerized !set:ha_svc_template_path off:openshift_use_master_system_container|openshift_data_dir
  IM|..3.9.19|masters|!on:containerized !on:openshift_use_master_system_container !on:openshift_use_system_containers !set:ha_svc_template_path|openshift_data_dir
 tasks/systemd_units.yml|Preserve Master API Proxy Config options
  I|..3.9.19|masters||openshift_service_type
 tasks/systemd_units.yml|Create the master api service env file
  IM|..3.9.19|masters|!on:containerized|ha_svc_template_path
  IM|..3.9.19|masters|on:containerized|openshift_cloudprovider_aws_secret_key openshift_master_debug_level
  IM|..3.9.19|masters|!set:openshift_master_debug_level on:containerized|debug_level
  IM|..3.9.19|masters|!on:containerized !set:ha_svc_template_path|openshift_cloudprovider_aws_secret_key openshift_master_debug_level
  IM|..3.9.19|masters|!on:containerized !set:ha_svc_template_path !set:openshift_master_debug_level|debug_level
 tasks/system_container.yml|Pre-pull master system container image
  IM|..3.9.19|masters|on:containerized on:openshift_use_master_system_container|system_images_registry
  IM|..3.9.19|masters|!off:openshift_use_master_system_container on:containerized on:openshift_use_system_containers|system_images_registry
 tasks/main.yml|Create master config
  IM|..3.9.19|masters||openshift_image_config_latest openshift_master_cipher_suites openshift_master_dns_port openshift_master_external_ip_network_cidrs openshift_master_external_ratelimit_burst openshift_master_external_ratelimit_qps openshift_master_ingress_ip_network_cidr openshift_master_loopback_ratelimit_burst openshift_master_loopback_ratelimit_qps openshift_master_min_tls_version openshift_master_oauth_template openshift_master_oauth_templates openshift_master_saconfig_limitsecretreferences openshift_node_ips openshift_node_port_range openshift_use_contiv openshift_use_kuryr openshift_use_nuage openshift_use_openshift_sdn os_sdn_network_plugin_name osm_mcs_allocator_range osm_mcs_labels_per_project osm_project_request_message osm_project_request_template osm_uid_allocator_range
  IM|..3.9.19|masters|!set:openshift_master_oauth_templates|openshift_master_oauth_template
  IM|..3.9.19|masters|!on:openshift_hosted_metrics_deploy !set:openshift_hosted_metrics_public_url|openshift_hosted_metrics_deploy_url
  M|..3.9.19|masters||openshift_master_scheduler_args
 tasks/main.yml|include_tasks
  IM|..3.9.19|masters||openshift_master_bootstrap_enabled
roles/tuned|calico calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  M|..3.9.19|||=openshift_tuned_guest_profile
roles/nuage_common|calico calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|..3.9.19|||
roles/nuage_ca|calico calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|..3.9.19|||
 tasks/main.yaml|Create CA directory
  IM|..3.9.19|masters.0||openshift_use_nuage
roles/nuage_master|calico calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|..3.9.19|||
roles/openshift_master_facts|calico calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
 tasks/main.yml|Verify required variables are set
  IM|..3.9.19|masters||openshift_use_calico
roles/calico|calico calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|..3.9.19|||
 tasks/main.yml|Calico Node | Error if invalid cert arguments
  IM|..3.9.19|masters|on:openshift_use_calico|calico_etcd_ca_cert_file calico_etcd_cert_dir calico_etcd_cert_file calico_etcd_endpoints calico_etcd_key_file
roles/etcd|calico calico_master etcd nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
 tasks/certificates/fetch_client_certificates_from_ca.yml|Ensure CA certificate exists on etcd_ca_host
  IM|..3.9.19|masters.0|!set:calico_etcd_ca_cert_file on:openshift_use_calico|etcd_conf_dir
  IM|..3.9.19|masters.0|!set:calico_etcd_cert_file on:openshift_use_calico|etcd_conf_dir
  IM|..3.9.19|masters.0|!set:calico_etcd_key_file on:openshift_use_calico|etcd_conf_dir
  IM|..3.9.19|masters.0|!set:calico_etcd_endpoints on:openshift_use_calico|etcd_conf_dir
  IM|..3.9.19|masters.0|!set:calico_etcd_cert_dir on:openshift_use_calico|etcd_conf_dir
roles/calico|calico calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
 tasks/main.yml|Calico Node | Configure Calico service unit file
  IM|..3.9.19|masters|on:openshift_use_calico|calico_ipv4pool_ipip calico_log_dir calico_node_image
 tasks/main.yml|Calico Node | Assure CNI conf dir exists
  IM|..3.9.19|masters|on:openshift_use_calico|cni_conf_dir
 tasks/main.yml|Calico Node | Generate Calico CNI config
  IM|..3.9.19|masters|on:openshift_use_calico|kubeconfig
 tasks/main.yml|Calico Node | Assures Kuberentes CNI bin dir exists
  IM|..3.9.19|masters|on:openshift_use_calico|cni_bin_dir
 tasks/main.yml|Calico Node | Download Calico CNI Plugin
  IM|..3.9.19|masters|on:openshift_use_calico|calico_url_cni
 tasks/main.yml|Calico Node | Download Calico IPAM Plugin
  IM|..3.9.19|masters|on:openshift_use_calico|calico_url_ipam
 tasks/main.yml|Calico Node | Download and extract standard CNI plugins
  IM|..3.9.19|masters|on:openshift_use_calico|cni_url
roles/calico_master|calico calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|..3.9.19|||
 tasks/main.yml|Download Calicoctl
  IM|..3.9.19|masters|on:openshift_use_calico|calico_url_calicoctl calicoctl_bin_dir
roles/kuryr|calico calico_master kuryr nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|
  IM|..3.9.19|||
 tasks/master.yaml|Perform OpenShift ServiceAccount config
  IM|..3.9.19|masters.0||openshift_use_kuryr
 tasks/serviceaccount.yaml|Create Controller service account
  IM|..3.9.19|masters.0|on:openshift_use_kuryr|kuryr_namespace
roles/openshift_node_group|calico calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts openshift_node_group tuned|kuryr
  IM|..3.9.19|||=openshift_node_group_edits =openshift_node_group_labels =openshift_node_group_name
roles/openshift_bootstrap_autoapprover|calico calico_master nuage_common nuage_master openshift_builddefaults openshift_buildoverrides openshift_clock openshift_cloud_provider openshift_facts openshift_master openshift_master_facts tuned|kuryr
  IM|..3.9.19|||
playbooks/openshift-master/private/tasks|openshift_facts|openshift_master
  IMUC|..|||
roles/openshift_project_request_template|cockpit flannel_register openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template|
  I|..|||=etcd_urls
 tasks/main.yml|Create temp file for template
  I|..|firstMaster||openshift_project_request_template_manage
 tasks/main.yml|Generate default project template
  I|..|firstMaster|on:openshift_project_request_template_manage|openshift_project_request_template_name
 tasks/main.yml|Apply template modifications
  I|..|firstMaster|on:openshift_project_request_template_manage|openshift_project_request_template_edits
roles/openshift_examples|cockpit flannel_register openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template|
  I|..|||
 tasks/main.yml|Create local temp dir for OpenShift examples copy
  I|..|firstMaster||openshift_install_examples
 tasks/main.yml|Modify registry paths if registry_url is not registry.access.redhat.com
  I|..|firstMaster|!off:openshift_install_examples|openshift_examples_modify_imagestreams oreg_url oreg_url_master
 tasks/main.yml|Import RHEL streams
  I|..|firstMaster|!off:openshift_install_examples on:openshift_examples_load_rhel|openshift_examples_import_command rhel_image_streams
  I|..|firstMaster|!off:openshift_examples_load_rhel !off:openshift_install_examples openshift_deployment_type<>origin|openshift_examples_import_command rhel_image_streams
  I|..|firstMaster|!off:openshift_examples_load_rhel !off:openshift_install_examples !openshift_deployment_type=origin deployment_type<>origin|openshift_examples_import_command rhel_image_streams
  I|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_rhel
 tasks/main.yml|Import Centos Image streams
  I|..|firstMaster|!off:openshift_install_examples on:openshift_examples_load_centos|centos_image_streams openshift_examples_import_command
  I|..|firstMaster|!off:openshift_examples_load_centos !off:openshift_install_examples openshift_deployment_type=origin|centos_image_streams openshift_examples_import_command
  I|..|firstMaster|!off:openshift_examples_load_centos !off:openshift_install_examples !openshift_deployment_type<>origin deployment_type=origin|centos_image_streams openshift_examples_import_command
  I|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_centos
 tasks/main.yml|Import db templates
  I|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_db_templates
  I|..|firstMaster|!off:openshift_examples_load_db_templates !off:openshift_install_examples|openshift_examples_import_command
 tasks/main.yml|Import quickstart-templates
  I|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_quickstarts
  I|..|firstMaster|!off:openshift_examples_load_quickstarts !off:openshift_install_examples|openshift_examples_import_command
 tasks/main.yml|Import xPaas image streams
  I|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_xpaas
  I|..|firstMaster|!off:openshift_install_examples on:openshift_examples_load_xpaas|openshift_examples_import_command
  I|..|firstMaster|!off:openshift_examples_load_xpaas !off:openshift_install_examples openshift_deployment_type<>origin|openshift_examples_import_command
  I|..|firstMaster|!off:openshift_examples_load_xpaas !off:openshift_install_examples !openshift_deployment_type=origin deployment_type<>origin|openshift_examples_import_command
roles/openshift_hosted_templates|cockpit flannel_register openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template|
  I|..|||=openshift_hosted_templates_kubeconfig
 tasks/main.yml|Modify registry paths if registry_url is not registry.access.redhat.com
  I|3.9.15..|firstMaster||oreg_url oreg_url_master
  I|..|firstMaster||openshift_examples_modify_imagestreams openshift_hosted_modify_imagestreams
  I|..3.9.14|firstMaster||registry_url
roles/openshift_manageiq|cockpit flannel_register openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template|
  I|..|||
 tasks/main.yaml|Add Management Infrastructure project
  I|..|firstMaster||openshift_use_manageiq
roles/cockpit|cockpit flannel_register openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template|
  I|..|||
 tasks/firewall.yml|Add iptables allow rules
  I|..|firstMaster|openshift_deployment_type=openshift-enterprise|osm_use_cockpit
  I|..|firstMaster|!openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise|osm_use_cockpit
  I|..|firstMaster|!deployment_subtype=registry !off:osm_use_cockpit !openshift_deployment_subtype=registry openshift_deployment_type=openshift-enterprise|os_firewall_enabled os_firewall_use_firewalld
  I|..|firstMaster|!deployment_subtype=registry !off:osm_use_cockpit !openshift_deployment_subtype=registry !openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise|os_firewall_enabled os_firewall_use_firewalld
 tasks/main.yml|Install cockpit-ws
  I|..|firstMaster|!deployment_subtype=registry !off:osm_use_cockpit !on:containerized !openshift_deployment_subtype=registry openshift_deployment_type=openshift-enterprise|osm_cockpit_plugins
roles/flannel_register|cockpit flannel_register openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template|
  I|..|||
 tasks/main.yml|Assures /etc/flannel dir exists
  I|..|firstMaster||openshift_use_flannel
roles/container_runtime|container_runtime openshift_facts|openshift_excluder
 tasks/systemcontainer_crio.yml|Configure the CNI network
  N|3.9.39..3.9.40|nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|openshift_use_openshift_sdn
 tasks/package_crio.yml|
  N|3.9.39..3.9.40|||
roles/openshift_version|openshift_facts openshift_version|
  N|3.9.39..3.9.40 3.9.102..|||
 tasks/first_master_containerized_version.yml|Set containerized version to configure if openshift_image_tag specified
  N|3.9.39..3.9.40 3.9.102..|firstMaster|on:containerized|openshift_image_tag
  N|3.9.39..3.9.40 3.9.102..|!installed&firstMaster|on:containerized set:openshift_image_tag|openshift_version
 tasks/first_master_containerized_version.yml|Set containerized version to configure if openshift_release specified
  N|3.9.39..3.9.40 3.9.102..|!installed&firstMaster|!set:openshift_image_tag on:containerized set:openshift_release|openshift_version
  N|3.9.39..3.9.40 3.9.102..|!installed&firstMaster|on:containerized set:openshift_release|openshift_version
 tasks/first_master_containerized_version.yml|Lookup latest containerized version if no version specified
  N|3.9.39..3.9.40 3.9.102..|!installed&firstMaster|on:containerized|openshift_version
  N|3.9.39..3.9.40 3.9.102..|!installed&firstMaster|!set:openshift_image_tag !set:openshift_release !set:openshift_version on:containerized|openshift_use_crio_only
  N|3.9.39..3.9.40 3.9.102..|!installed&firstMaster|!full:openshift_use_crio_only !set:openshift_image_tag !set:openshift_release !set:openshift_version on:containerized|openshift_cli_image osm_image
 tasks/first_master_rpm_version.yml|Set rpm version to configure if openshift_pkg_version specified
  N|3.9.39..3.9.40 3.9.102..|firstMaster|!on:containerized|openshift_pkg_version
  N|3.9.39..3.9.40 3.9.102..|!installed&firstMaster|!on:containerized set:openshift_pkg_version|openshift_version
 tasks/check_available_rpms.yml|Get available RPM version
  N|3.9.39..3.9.40 3.9.102..|!installed&firstMaster|!on:containerized !set:openshift_pkg_version|openshift_version
  N|3.9.39..3.9.40 3.9.102..|!installed&firstMaster|!on:containerized|openshift_version
  N|3.9.39..3.9.40 3.9.102..|firstMaster|!on:containerized|openshift_service_type
  N|3.9.39..3.9.40 3.9.102..|firstMaster|!on:containerized !set:openshift_service_type|openshift_deployment_type
 tasks/check_available_rpms.yml|Get available {{ openshift_service_type}} version
  N|3.9.28..3.9.29|firstMaster|!on:containerized|openshift_service_type
  N|3.9.28..3.9.29|firstMaster|!on:containerized !set:openshift_service_type|openshift_deployment_type
 tasks/first_master_rpm_version.yml|set_fact
  N|3.9.28..3.9.29|!installed&firstMaster|!on:containerized !set:openshift_pkg_version|openshift_version
  N|3.9.28..3.9.29|!installed&firstMaster|!on:containerized|openshift_version
 tasks/first_master.yml|debug
  N|3.9.28..3.9.29 3.9.39..3.9.40 3.9.102..|firstMaster||openshift_image_tag openshift_pkg_version
 tasks/check_available_rpms.yml|Get available RPM version
  N|3.9.39..3.9.40 3.9.102..|nodes|!on:containerized|openshift_service_type
playbooks/init||
 version.yml|debug
  N|3.9.28..3.9.29|firstMaster||openshift_pkg_version
roles/openshift_version|openshift_facts openshift_version|
 tasks/check_available_rpms.yml|Get available {{ openshift_service_type}} version
  N|3.9.28..3.9.29|nodes||openshift_service_type
 tasks/masters_and_nodes.yml|
  N|3.9.28..3.9.29 3.9.39..3.9.40 3.9.102..|||
roles/openshift_master|openshift_facts openshift_master|
  UC|..|||
roles/openshift_etcd_facts|openshift_etcd_facts openshift_facts|etcd
 tasks/set_etcd_ca_host.yml|Check for CA indicator files
  UC|..|etcd.0|!off:openshift_etcd_backup|etcd_ca_host_group
 tasks/set_etcd_ca_host.yml|set_fact
  UC|..|etcd etcd.0||openshift_etcd_backup
 tasks/set_etcd_ca_host.yml|fail
  UC|3.9.102..|etcd.0|!off:openshift_etcd_backup|etcd_certificates_redeploy
roles/etcd|etcd openshift_etcd_facts openshift_facts|
 tasks/backup/vars.yml|set_fact
  UC|3.9.20..|etcd|!off:openshift_etcd_backup|etcd_data_dir
 tasks/backup/backup.yml|
  UC|..|||
playbooks/openshift-etcd/private||
  UC|..|||=etcd_backup_completed =etcd_backup_failed
 upgrade_backup.yml|
  UC|..|||
roles/etcd|etcd openshift_facts|
 tasks/auxiliary/drop_etcdctl.yml|Install etcd for etcdctl
  UC|..3.9.24|etcd|!on:containerized|etcd_version
 tasks/auxiliary/drop_etcdctl.yml|Configure etcd profile.d aliases
  UC|..|etcd||etcd_peer_ca_file etcd_peer_cert_file etcd_peer_key_file
  UC|..|etcd|!set:etcd_peer_key_file|etcd_conf_dir
  UC|..|etcd|!set:etcd_peer_cert_file|etcd_conf_dir
  UC|..|etcd|!set:etcd_peer_ca_file|etcd_conf_dir
 tasks/version_detect.yml|Record RPM based etcd version
  UC|..|etcd||openshift_etcd_upgrade
 |
  UC|..|||=etcd_container_version =etcd_peer =etcd_upgrade_version
 tasks/upgrade_image.yml|include_tasks
  UC|..|etcd|!off:openshift_etcd_upgrade !on:containerized|etcd_container_version
playbooks/openshift-master/private|openshift_facts|
 upgrade.yml|Upgrade all storage
  UC|..|firstMaster||openshift_upgrade_pre_storage_migration_enabled
roles/openshift_master_facts|openshift_facts openshift_master_facts|
  N|3.9.46..|||=openshift_hosted_metrics_deploy_url =openshift_master_scheduler_current_config =openshift_master_scheduler_current_predicates =openshift_master_scheduler_current_priorities =openshift_master_scheduler_default_predicates =openshift_master_scheduler_default_priorities
  UC|..|||=openshift_hosted_metrics_deploy_url =openshift_master_scheduler_current_config =openshift_master_scheduler_current_predicates =openshift_master_scheduler_current_priorities =openshift_master_scheduler_default_predicates =openshift_master_scheduler_default_priorities
 tasks/main.yml|Verify required variables are set
  N|3.9.46..|masters||openshift_hosted_metrics_deploy openshift_master_default_subdomain
  N|3.9.46..|masters|!set:openshift_master_default_subdomain|osm_default_subdomain
  UC|..|masters||openshift_hosted_metrics_deploy openshift_master_default_subdomain
  UC|..|masters|!set:openshift_master_default_subdomain|osm_default_subdomain
 tasks/main.yml|Set g_metrics_hostname
  N|3.9.46..|masters||openshift_hosted_metrics_public_url
  UC|..|masters||openshift_hosted_metrics_public_url
 tasks/main.yml|Set master facts
  N|3.9.46..|masters||openshift_master_access_token_max_seconds openshift_master_admission_plugin_config openshift_master_api_env_vars openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_audit_config openshift_master_auth_token_max_seconds openshift_master_bind_addr openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_console_path openshift_master_console_url openshift_master_console_use_ssl openshift_master_controllers_env_vars openshift_master_count openshift_master_dynamic_provisioning_enabled openshift_master_embedded_dns openshift_master_embedded_kube openshift_master_htpasswd_file openshift_master_htpasswd_users openshift_master_identity_providers openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_logout_url openshift_master_manage_htpasswd openshift_master_max_requests_inflight openshift_master_oauth_always_show_provider_selection openshift_master_oauth_grant_method openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_pod_eviction_timeout openshift_master_public_api_url openshift_master_public_console_url openshift_master_request_header_ca openshift_master_request_header_ca_file openshift_master_scheduler_args openshift_master_session_auth_secrets openshift_master_session_encryption_secrets openshift_master_session_max_seconds openshift_master_session_name openshift_master_session_secrets_file openshift_registry_selector oreg_url oreg_url_master osm_api_server_args osm_cluster_network_cidr osm_controller_args osm_custom_cors_origins osm_host_subnet_length
  UC|..|masters||openshift_master_access_token_max_seconds openshift_master_admission_plugin_config openshift_master_api_env_vars openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_audit_config openshift_master_auth_token_max_seconds openshift_master_bind_addr openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_console_path openshift_master_console_url openshift_master_console_use_ssl openshift_master_controllers_env_vars openshift_master_count openshift_master_dynamic_provisioning_enabled openshift_master_embedded_dns openshift_master_embedded_kube openshift_master_htpasswd_file openshift_master_htpasswd_users openshift_master_identity_providers openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_logout_url openshift_master_manage_htpasswd openshift_master_max_requests_inflight openshift_master_oauth_always_show_provider_selection openshift_master_oauth_grant_method openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_pod_eviction_timeout openshift_master_public_api_url openshift_master_public_console_url openshift_master_request_header_ca openshift_master_request_header_ca_file openshift_master_scheduler_args openshift_master_session_auth_secrets openshift_master_session_encryption_secrets openshift_master_session_max_seconds openshift_master_session_name openshift_master_session_secrets_file openshift_registry_selector oreg_url oreg_url_master osm_api_server_args osm_cluster_network_cidr osm_controller_args osm_custom_cors_origins osm_host_subnet_length
  UC|..3.9.14|masters||openshift_master_etcd_hosts openshift_master_etcd_port openshift_master_etcd_urls openshift_master_etcd_use_ssl
playbooks/openshift-node/private||
  IN|..|||
playbooks/openshift-loadbalancer/private||
  M|..|||
roles/openshift_loadbalancer|openshift_facts openshift_loadbalancer tuned|
  M|..|||=openshift_loadbalancer_backends =openshift_loadbalancer_frontends
 tasks/firewall.yml|Add iptables allow rules
  M|..|lb|!off:os_firewall_enabled !on:os_firewall_use_firewalld|nuage_mon_rest_server_port openshift_master_api_port openshift_use_nuage
  M|..|lb||os_firewall_enabled os_firewall_use_firewalld
 tasks/firewall.yml|Add firewalld allow rules
  M|..|lb|!off:os_firewall_enabled on:os_firewall_use_firewalld|nuage_mon_rest_server_port openshift_master_api_port openshift_use_nuage
 tasks/main.yml|Pull haproxy image
  M|..|lb|on:containerized|openshift_router_image
 tasks/main.yml|Create the systemd unit files
  M|..|lb|on:containerized|nuage_mon_rest_server_port openshift_docker_use_system_container openshift_loadbalancer_additional_frontends openshift_loadbalancer_limit_nofile openshift_master_api_port openshift_use_nuage
 tasks/main.yml|Configure the nofile limits for haproxy
  M|..|lb|!on:containerized|openshift_loadbalancer_limit_nofile
 tasks/main.yml|Configure haproxy
  M|..|lb||nuage_mon_rest_server_port openshift_loadbalancer_additional_backends openshift_loadbalancer_additional_frontends openshift_loadbalancer_default_maxconn openshift_loadbalancer_global_maxconn openshift_master_api_port openshift_use_nuage
roles/openshift_node_certificates|openshift_node_certificates|
  INM|..|||
  N|..|||=openshift_ca_host
 tasks/main.yml|Ensure CA certificate exists on openshift_ca_host
  INM|..|nodes.0||openshift_node_bootstrap
 tasks/main.yml|Check status of node certificates
  INM|..|nodes||openshift_node_bootstrap
  INM|..|nodes|!on:openshift_node_bootstrap|openshift_certificates_redeploy
roles/openshift_excluder|openshift_excluder openshift_facts|
 tasks/main.yml|
  N|..|||
 tasks/verify_excluder.yml|
  N|..|||
playbooks/openshift-node/private||
  M|..|||
roles/openshift_clock|openshift_clock openshift_cloud_provider openshift_facts openshift_node|
  INM|..|||=openshift_no_proxy_internal_hostnames =openshift_node_first_master_ip =openshift_node_master_api_url
  N|..|||
roles/openshift_cloud_provider|openshift_clock openshift_cloud_provider openshift_facts openshift_node|
  N|..|||
roles/openshift_node|openshift_clock openshift_cloud_provider openshift_facts openshift_node|
  INM|..|||
roles/nickhammond.logrotate|openshift_clock openshift_cloud_provider openshift_facts openshift_node|
  N|..|||
roles/openshift_clock|openshift_clock openshift_cloud_provider openshift_facts openshift_node tuned|
 tasks/main.yaml|Install ntp package
  INM|..|nodes||openshift_clock_enabled
roles/openshift_cloud_provider|openshift_clock openshift_cloud_provider openshift_facts openshift_node tuned|
 tasks/gce.yml|check variables are passed
  INM|..|nodes|openshift_cloudprovider_kind=gce|openshift_gcp_prefix openshift_gcp_project
 tasks/gce.yml|Configure GCE cloud provider
  INM|3.9.56..|nodes|openshift_cloudprovider_kind=gce|openshift_gcp_network_project
  INM|..|nodes|openshift_cloudprovider_kind=gce|openshift_gcp_multizone openshift_gcp_network_name
 tasks/openstack.yml|Create cloud config
  INM|..|nodes|openshift_cloudprovider_kind=openstack|openshift_cloudprovider_openstack_auth_url openshift_cloudprovider_openstack_password openshift_cloudprovider_openstack_tenant_id openshift_cloudprovider_openstack_tenant_name openshift_cloudprovider_openstack_username
  INM|..|nodes|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
  INM|..|nodes|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_version openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_region
  INM|3.9.70..|nodes|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_id set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_ignore_volume_az
  INM|3.9.70..|nodes|openshift_cloudprovider_kind=openstack set:openshift_cloudprovider_openstack_auth_url set:openshift_cloudprovider_openstack_password set:openshift_cloudprovider_openstack_tenant_name set:openshift_cloudprovider_openstack_username|openshift_cloudprovider_openstack_blockstorage_ignore_volume_az
roles/openshift_node|openshift_clock openshift_cloud_provider openshift_facts openshift_node tuned|
 tasks/dnsmasq.yml|Install dnsmasq configuration
  INM|..|nodes||openshift_node_dnsmasq_except_interfaces
 tasks/dnsmasq.yml|Deploy additional dnsmasq.conf
  INM|..|nodes||openshift_node_dnsmasq_additional_config_file
 tasks/firewall.yml|Add iptables allow rules
  INM|..|nodes|!off:os_firewall_enabled !on:os_firewall_use_firewalld|default_r_openshift_node_os_firewall_allow openshift_node_open_ports openshift_node_port_range openshift_use_calico
  INM|3.9.67..|nodes|!off:os_firewall_enabled !on:os_firewall_use_firewalld|openshift_router_stats_port_enable
  INM|3.9.65..|nodes|!off:os_firewall_enabled !on:os_firewall_use_firewalld|openshift_use_contrail
 tasks/firewall.yml|Add firewalld allow rules
  INM|..|nodes|!off:os_firewall_enabled on:os_firewall_use_firewalld|default_r_openshift_node_os_firewall_allow openshift_node_open_ports openshift_node_port_range openshift_use_calico
  INM|3.9.67..|nodes|!off:os_firewall_enabled on:os_firewall_use_firewalld|openshift_router_stats_port_enable
  INM|3.9.65..|nodes|!off:os_firewall_enabled on:os_firewall_use_firewalld|openshift_use_contrail
 tasks/main.yml|Disable swap
  INM|..3.9.50|nodes||openshift_disable_swap
 tasks/install.yml|Install Node package, sdn-ovs, conntrack packages
  I|..|nodes|!on:containerized|openshift_service_type
  INM|..|nodes|!on:containerized|openshift_use_openshift_sdn
 tasks/install.yml|Pre-pull node image when containerized
  I|..|nodes|on:containerized|openshift_use_node_system_container openshift_use_system_containers
 tasks/main.yml|Restart cri-o
  INM|3.9.41..|nodes||openshift_use_crio
  INM|..3.9.40|nodes|!on:openshift_crio_use_rpm|openshift_use_crio
 tasks/registry_auth.yml|Check for credentials file for registry auth
  INM|..|nodes||oreg_auth_user
  INM|..|nodes|set:oreg_auth_user|openshift_data_dir
 tasks/registry_auth.yml|Create credentials for registry auth
  INM|..|nodes||openshift_docker_use_system_container openshift_use_crio_only
  INM|..|nodes|!full:openshift_docker_alternative_creds !on:openshift_docker_use_system_container !on:openshift_use_crio_only set:oreg_auth_user|oreg_auth_credentials_replace
 tasks/registry_auth.yml|Create credentials for registry auth (alternative)
  INM|..|nodes|!off:openshift_docker_alternative_creds on:openshift_docker_use_system_container set:oreg_auth_user|oreg_auth_credentials_replace
 tasks/systemd_units.yml|Install Node service file
  I|..|nodes||openshift_use_node_system_container openshift_use_system_containers
  I|..|nodes|off:openshift_use_node_system_container|openshift_service_type
  I|..|nodes|!on:openshift_use_node_system_container !on:openshift_use_system_containers|openshift_service_type
  INM|..|nodes|off:openshift_use_node_system_container on:containerized|openshift_data_dir openshift_use_openshift_sdn
  INM|..|nodes|!on:openshift_use_node_system_container !on:openshift_use_system_containers on:containerized|openshift_data_dir openshift_use_openshift_sdn
  INM|3.9.65..|nodes|off:openshift_use_node_system_container on:containerized|openshift_use_contrail
  INM|3.9.65..|nodes|!on:openshift_use_node_system_container !on:openshift_use_system_containers on:containerized|openshift_use_contrail
  INM|3.9.33..|nodes|!set:oreg_auth_user off:openshift_use_node_system_container on:containerized|openshift_use_nuage
  INM|3.9.33..|nodes|!on:openshift_use_node_system_container !on:openshift_use_system_containers !set:oreg_auth_user on:containerized|openshift_use_nuage
  NM|3.9.35..|nodes|off:openshift_use_node_system_container|openshift_service_type
  NM|3.9.35..|nodes|!on:openshift_use_node_system_container !on:openshift_use_system_containers|openshift_service_type
  INM|..3.9.32|nodes|off:openshift_use_node_system_container on:containerized|openshift_use_nuage
  INM|..3.9.32|nodes|!on:openshift_use_node_system_container !on:openshift_use_system_containers on:containerized|openshift_use_nuage
 tasks/config/install-node-deps-docker-service-file.yml|Install Node dependencies docker service file
  I|..|nodes|on:containerized|openshift_service_type
  INM|..|nodes|on:containerized|openshift_data_dir
  NM|3.9.35..|nodes|on:containerized|openshift_service_type
 tasks/config/install-ovs-service-env-file.yml|Create the openvswitch service env file
  INM|3.9.15..|nodes|on:containerized|openshift_use_external_openvswitch
 tasks/config/install-ovs-docker-service-file.yml|Install OpenvSwitch docker service file
  INM|3.9.15..|nodes|on:containerized|openshift_use_openshift_sdn
  I|3.9.15..|nodes|!off:openshift_node_use_openshift_sdn !off:openshift_use_openshift_sdn on:containerized|openshift_use_openvswitch_system_container
 tasks/systemd_units.yml|include ovs service environment file
  INM|..3.9.14|nodes|on:containerized|openshift_use_external_openvswitch
 tasks/systemd_units.yml|include_tasks
  INM|..3.9.14|nodes|on:containerized|openshift_use_openshift_sdn
  I|..3.9.14|nodes|!off:openshift_node_use_openshift_sdn !off:openshift_use_openshift_sdn on:containerized|openshift_use_openvswitch_system_container
 tasks/config/configure-node-settings.yml|Configure Node settings
  INM|..|nodes||openshift_node_debug_level openshift_node_start_options
  INM|..|nodes|!set:openshift_node_debug_level|debug_level
  I|..|nodes||openshift_service_type
  NM|3.9.35..|nodes||openshift_service_type
 tasks/node_system_container.yml|Pre-pull node system container image
  INM|..|nodes|on:containerized on:openshift_use_node_system_container|system_images_registry
  INM|..|nodes|!off:openshift_use_node_system_container on:containerized on:openshift_use_system_containers|system_images_registry
 tasks/node_system_container.yml|Install or Update node system container
  INM|..|nodes|!set:oreg_auth_user on:containerized on:openshift_use_node_system_container|openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l
  INM|..|nodes|!off:openshift_use_node_system_container !set:oreg_auth_user on:containerized on:openshift_use_system_containers|openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l
 tasks/openvswitch_system_container.yml|Pre-pull OpenVSwitch system container image
  INM|..|nodes|!off:openshift_node_use_openshift_sdn !off:openshift_use_openshift_sdn !on:openshift_use_external_openvswitch on:containerized on:openshift_use_openvswitch_system_container|system_images_registry
 tasks/config.yml|Create kublet args config dir
  INM|3.9.28..|nodes||openshift_config_base openshift_node_kubelet_args openshift_node_labels
 tasks/config.yml|file
  INM|..3.9.27|nodes||openshift_config_base openshift_node_kubelet_args openshift_node_labels
 tasks/config.yml|Create the Node config
  INM|..|nodes||openshift_data_dir openshift_dns_ip openshift_image_config_latest openshift_node_cipher_suites openshift_node_iptables_sync_period openshift_node_local_quota_per_fsgroup openshift_node_min_tls_version openshift_node_proxy_mode openshift_set_node_ip openshift_use_contiv openshift_use_kuryr openshift_use_nuage openshift_use_openshift_sdn oreg_url_node os_sdn_network_plugin_name
  INM|..|nodes|!set:oreg_url_node|oreg_url
 tasks/config.yml|Configure Node Environment Variables
  INM|..|nodes||openshift_node_env_vars
 tasks/aws.yml|Configure AWS Cloud Provider Settings
  INM|..|nodes|!full:openshift_node_use_instance_profiles openshift_cloudprovider_kind=aws set:openshift_cloudprovider_aws_secret_key|openshift_cloudprovider_aws_access_key
  INM|..|nodes|!full:openshift_node_use_instance_profiles openshift_cloudprovider_kind=aws set:openshift_cloudprovider_aws_access_key|openshift_cloudprovider_aws_secret_key
  INM|..|nodes||openshift_node_use_instance_profiles
  INM|..|nodes|!full:openshift_node_use_instance_profiles openshift_cloudprovider_kind=aws|openshift_cloudprovider_aws_access_key
 tasks/storage_plugins/glusterfs.yml|Install GlusterFS storage plugin dependencies
  INM|3.9.15..|nodes||osn_storage_plugin_deps
roles/tuned|openshift_clock openshift_cloud_provider openshift_facts openshift_node tuned|
  N|3.9.15..|||=openshift_tuned_guest_profile
roles/openshift_node|openshift_clock openshift_cloud_provider openshift_facts openshift_node tuned|
 tasks/main.yml|GlusterFS storage plugin configuration
  INM|..3.9.14|nodes||osn_storage_plugin_deps
roles/tuned|openshift_clock openshift_cloud_provider openshift_facts openshift_node tuned|
  N|..3.9.14|||=openshift_tuned_guest_profile
roles/nickhammond.logrotate|openshift_clock openshift_cloud_provider openshift_facts openshift_node tuned|
 tasks/main.yml|nickhammond.logrotate | Setup logrotate.d scripts
  INM|..|nodes||logrotate_scripts
playbooks/openshift-node/private||
 additional_config.yml|group_by
  INM|..|nodes||openshift_use_calico openshift_use_contiv openshift_use_flannel openshift_use_kuryr
  INM|3.9.65..|nodes||openshift_use_contrail
playbooks/openshift-master/private||
 upgrade.yml|include_role
  UC|..|firstMaster||openshift_cloudprovider_kind
roles/openshift_cloud_provider|openshift_cloud_provider openshift_facts|
  UC|..|||
playbooks/openshift-master/private|openshift_facts|openshift_master
 upgrade.yml|debug
  UC|..|masters||openshift_master_upgrade_pre_hook
roles/openshift_master|openshift_facts openshift_master|
 tasks/upgrade/upgrade_predicates.yml|openshift_master_scheduler_predicates is defined
  UC|..|masters||openshift_master_scheduler_predicates
 tasks/upgrade/upgrade_predicates.yml|existing scheduler config does not match previous known defaults
  UC|..|!installed&masters|!set:openshift_master_scheduler_predicates|openshift_master_scheduler_current_predicates
 |
  UC|..|||=openshift_push_via_dns =openshift_upgrade_scheduler_predicates =openshift_upgrade_scheduler_priorities
 tasks/upgrade/upgrade_priorities.yml|openshift_master_scheduler_priorities is defined
  UC|..|masters||openshift_master_scheduler_priorities
 tasks/upgrade/upgrade_priorities.yml|existing scheduler config does not match previous known defaults
  UC|..|!installed&masters|!set:openshift_master_scheduler_priorities|openshift_master_scheduler_current_priorities
 tasks/upgrade.yml|include_tasks
  UC|..|masters||master_config_hook
 tasks/push_via_dns.yml|check whether our docker-registry setting exists in the env file
  UC|..|masters||openshift_push_via_dns
  UC|..|masters|!set:openshift_push_via_dns|openshift_service_type
 tasks/registry_auth.yml|Check for credentials file for registry auth
  UC|..|masters||oreg_auth_user
  UC|..|masters|set:oreg_auth_user|openshift_data_dir
 tasks/registry_auth.yml|Create credentials for registry auth
  UC|..|masters||openshift_docker_use_system_container openshift_use_crio_only
  UC|..|masters|!full:openshift_docker_alternative_creds !full:openshift_use_crio_only !on:openshift_docker_use_system_container set:oreg_auth_user|oreg_auth_credentials_replace
 tasks/registry_auth.yml|Create credentials for registry auth (alternative)
  UC|..|masters|!off:openshift_docker_alternative_creds on:openshift_docker_use_system_container set:oreg_auth_user|oreg_auth_credentials_replace
 tasks/systemd_units.yml|Create the ha systemd unit files
  UC|..|masters|off:openshift_use_master_system_container|openshift_service_type
  UC|..|masters|!on:openshift_use_master_system_container !on:openshift_use_system_containers|openshift_service_type
  UC|..|masters|!on:containerized off:openshift_use_master_system_container|containerized_svc_dir ha_svc_template_path
  UC|..|masters|!on:containerized !on:openshift_use_master_system_container !on:openshift_use_system_containers|containerized_svc_dir ha_svc_template_path
  UC|..|masters|off:openshift_use_master_system_container on:containerized|openshift_data_dir
  UC|..|masters|!on:openshift_use_master_system_container !on:openshift_use_system_containers on:containerized|openshift_data_dir
  UC|..|masters|!on:containerized !set:ha_svc_template_path off:openshift_use_master_system_container|openshift_data_dir
  UC|..|masters|!on:containerized !on:openshift_use_master_system_container !on:openshift_use_system_containers !set:ha_svc_template_path|openshift_data_dir
 tasks/systemd_units.yml|enable master services
  UC|3.9.28..|masters|off:openshift_use_master_system_container|openshift_master_systemd_enable
  UC|3.9.28..|masters|!on:openshift_use_master_system_container !on:openshift_use_system_containers|openshift_master_systemd_enable
 tasks/systemd_units.yml|Preserve Master API Proxy Config options
  UC|..|masters||openshift_service_type
 tasks/systemd_units.yml|Create the master api service env file
  UC|..|masters|!on:containerized|ha_svc_template_path
  UC|..|masters|on:containerized|openshift_cloudprovider_aws_secret_key openshift_master_config_dir openshift_master_debug_level openshift_master_is_scaleup_host
  UC|..|masters|!set:openshift_master_debug_level on:containerized|debug_level
  UC|..|masters|!on:containerized !set:ha_svc_template_path|openshift_cloudprovider_aws_secret_key openshift_master_config_dir openshift_master_debug_level openshift_master_is_scaleup_host
  UC|..|masters|!on:containerized !set:ha_svc_template_path !set:openshift_master_debug_level|debug_level
 tasks/systemd_units.yml|Create the master controllers service env file
  UC|..|masters|on:containerized|openshift_master_default_registry_value_controllers
  UC|..|masters|!on:containerized !set:ha_svc_template_path|openshift_master_default_registry_value_controllers
 tasks/upgrade.yml|Update oreg value
  UC|..|masters||oreg_url oreg_url_master
playbooks/openshift-master/private|openshift_facts|openshift_master
 upgrade.yml|Setup and enable bootstrapping options
  UC|..|masters||openshift_master_bootstrap_enabled
roles/openshift_node_group|openshift_facts openshift_node_group|openshift_master
  UC|..|||=openshift_node_group_edits =openshift_node_group_labels =openshift_node_group_name
roles/openshift_bootstrap_autoapprover|openshift_facts|openshift_master
  UC|..|||
playbooks/openshift-master/private|openshift_facts|openshift_master
 upgrade.yml|debug
  UC|..|masters||openshift_master_upgrade_hook
 upgrade.yml|debug
  UC|..|masters||openshift_master_upgrade_post_hook
 upgrade.yml|Post master upgrade - Upgrade clusterpolicies storage
  UC|..|masters.0||openshift_upgrade_post_storage_migration_enabled
playbooks/openshift-master/private||
 upgrade.yml|
  UC|..|||
roles/openshift_cli|openshift_cli openshift_facts|
  UC|..|||
 tasks/main.yml|Pull CLI Image
  UC|..3.9.40|masters|on:containerized on:openshift_use_master_system_container|system_images_registry
  UC|..3.9.40|masters|!off:openshift_use_master_system_container on:containerized on:openshift_use_system_containers|system_images_registry
playbooks/openshift-master/private|openshift_facts|openshift_manage_node openshift_node tuned
 upgrade.yml|Drain Node for Kubelet upgrade
  UC|..|masters&nodes|!set:openshift_upgrade_nodes_label|openshift_upgrade_nodes_drain_timeout
roles/openshift_node|openshift_facts openshift_node|openshift_manage_node tuned
  UCW|..3.9.14|||=openshift_node_upgrade_rpm_list
 tasks/registry_auth.yml|Check for credentials file for registry auth
  UC|..|masters&nodes|!set:openshift_upgrade_nodes_label set:oreg_auth_user|openshift_data_dir
  W|..3.9.14|!masters&nodes|!set:openshift_upgrade_nodes_label|oreg_auth_user
  W|..3.9.14|!masters&nodes|!set:openshift_upgrade_nodes_label set:oreg_auth_user|openshift_data_dir
 tasks/registry_auth.yml|Create credentials for registry auth
  UC|..|masters&nodes|!set:openshift_upgrade_nodes_label|openshift_docker_use_system_container
  UC|..|masters&nodes|!full:openshift_docker_alternative_creds !on:openshift_docker_use_system_container !on:openshift_use_crio_only !set:openshift_upgrade_nodes_label set:oreg_auth_user|oreg_auth_credentials_replace
  W|..3.9.14|!masters&nodes|!set:openshift_upgrade_nodes_label|openshift_docker_use_system_container openshift_use_crio_only
  W|..3.9.14|!masters&nodes|!full:openshift_docker_alternative_creds !on:openshift_docker_use_system_container !on:openshift_use_crio_only !set:openshift_upgrade_nodes_label set:oreg_auth_user|oreg_auth_credentials_replace
 tasks/registry_auth.yml|Create credentials for registry auth (alternative)
  UC|..|masters&nodes|!off:openshift_docker_alternative_creds !set:openshift_upgrade_nodes_label on:openshift_docker_use_system_container set:oreg_auth_user|oreg_auth_credentials_replace
  W|..3.9.14|!masters&nodes|!off:openshift_docker_alternative_creds !set:openshift_upgrade_nodes_label on:openshift_docker_use_system_container set:oreg_auth_user|oreg_auth_credentials_replace
 tasks/upgrade/containerized_upgrade_pull.yml|Pre-pull openvswitch image
  UC|..|masters&nodes|!set:openshift_upgrade_nodes_label on:containerized|openshift_use_openshift_sdn
  W|..3.9.14|!masters&nodes|!set:openshift_upgrade_nodes_label on:containerized|openshift_use_openshift_sdn
 tasks/node_system_container.yml|Pre-pull node system container image
  UC|..|masters&nodes|!set:openshift_upgrade_nodes_label on:containerized on:openshift_use_node_system_container|system_images_registry
  UC|..|masters&nodes|!off:openshift_use_node_system_container !set:openshift_upgrade_nodes_label on:containerized on:openshift_use_system_containers|system_images_registry
  W|..3.9.14|!masters&nodes|!set:openshift_upgrade_nodes_label on:containerized on:openshift_use_node_system_container|system_images_registry
  W|..3.9.14|!masters&nodes|!off:openshift_use_node_system_container !set:openshift_upgrade_nodes_label on:containerized on:openshift_use_system_containers|system_images_registry
 tasks/node_system_container.yml|Install or Update node system container
  UC|..|masters&nodes|!set:openshift_upgrade_nodes_label !set:oreg_auth_user on:containerized on:openshift_use_node_system_container|openshift_data_dir openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l
  UC|..|masters&nodes|!off:openshift_use_node_system_container !set:openshift_upgrade_nodes_label !set:oreg_auth_user on:containerized on:openshift_use_system_containers|openshift_data_dir openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l
  W|..3.9.14|!masters&nodes|!set:openshift_upgrade_nodes_label !set:oreg_auth_user on:containerized on:openshift_use_node_system_container|openshift_data_dir openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l openshift_service_type
  W|..3.9.14|!masters&nodes|!off:openshift_use_node_system_container !set:openshift_upgrade_nodes_label !set:oreg_auth_user on:containerized on:openshift_use_system_containers|openshift_data_dir openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l openshift_service_type
 tasks/openvswitch_system_container.yml|set_fact
  UC|3.9.15..|masters&nodes|!off:openshift_node_use_openshift_sdn !off:openshift_use_openshift_sdn !set:openshift_upgrade_nodes_label on:containerized on:openshift_use_openvswitch_system_container|openshift_use_external_openvswitch
 tasks/container_images.yml|Install OpenvSwitch system containers
  UC|..3.9.14|masters&nodes|!off:openshift_node_use_openshift_sdn !off:openshift_use_openshift_sdn !set:openshift_upgrade_nodes_label on:containerized on:openshift_use_openvswitch_system_container|openshift_use_external_openvswitch
  W|..3.9.14|!masters&nodes|!off:openshift_node_use_openshift_sdn !off:openshift_use_openshift_sdn !set:openshift_upgrade_nodes_label on:containerized on:openshift_use_openvswitch_system_container|openshift_use_external_openvswitch
 tasks/container_images.yml|Pre-pull openvswitch image
  UC|..|masters&nodes|!off:openshift_node_use_openshift_sdn !off:openshift_use_openshift_sdn !set:openshift_upgrade_nodes_label off:openshift_use_openvswitch_system_container on:containerized|openshift_use_external_openvswitch
  W|..3.9.14|!masters&nodes|!off:openshift_node_use_openshift_sdn !off:openshift_use_openshift_sdn !set:openshift_upgrade_nodes_label off:openshift_use_openvswitch_system_container on:containerized|openshift_use_external_openvswitch
 tasks/upgrade_pre.yml|Stage cri-o updates
  UC|3.9.41..|masters&nodes|!set:openshift_upgrade_nodes_label|openshift_use_crio
 |
  UCW|3.9.15..|||=openshift_node_upgrade_rpm_list
  W|3.9.15..|||
 tasks/upgrade/rpm_upgrade.yml|download openvswitch upgrade rpm
  UC|3.9.30..|masters&nodes|!on:containerized !set:openshift_upgrade_nodes_label|openshift_use_openshift_sdn
 tasks/upgrade/stop_services.yml|Stop node service
  UC|3.9.30..|masters&nodes|!set:openshift_upgrade_nodes_label|openshift_service_type
 tasks/upgrade/stop_services.yml|Stop openvswitch service
  UC|3.9.30..|masters&nodes|!set:openshift_upgrade_nodes_label|openshift_use_openshift_sdn
 tasks/upgrade/stop_services.yml|Stop node and openvswitch services
  UC|..3.9.29|masters&nodes|!set:openshift_upgrade_nodes_label|openshift_service_type
 tasks/upgrade.yml|include_tasks
  UC|..|masters&nodes|!set:openshift_upgrade_nodes_label|node_config_hook
 tasks/systemd_units.yml|Install Node service file
  UC|3.9.65..|masters&nodes|!set:openshift_upgrade_nodes_label off:openshift_use_node_system_container on:containerized|openshift_use_contrail
  UC|3.9.65..|masters&nodes|!on:openshift_use_node_system_container !on:openshift_use_system_containers !set:openshift_upgrade_nodes_label on:containerized|openshift_use_contrail
  UC|..|masters&nodes|!set:openshift_upgrade_nodes_label off:openshift_use_node_system_container on:containerized|openshift_data_dir
  UC|..|masters&nodes|!on:openshift_use_node_system_container !on:openshift_use_system_containers !set:openshift_upgrade_nodes_label on:containerized|openshift_data_dir
  UC|3.9.33..|masters&nodes|!set:openshift_upgrade_nodes_label !set:oreg_auth_user off:openshift_use_node_system_container on:containerized|openshift_use_nuage
  UC|3.9.33..|masters&nodes|!on:openshift_use_node_system_container !on:openshift_use_system_containers !set:openshift_upgrade_nodes_label !set:oreg_auth_user on:containerized|openshift_use_nuage
  UC|..3.9.32|masters&nodes|!set:openshift_upgrade_nodes_label off:openshift_use_node_system_container on:containerized|openshift_use_nuage
  UC|..3.9.32|masters&nodes|!on:openshift_use_node_system_container !on:openshift_use_system_containers !set:openshift_upgrade_nodes_label on:containerized|openshift_use_nuage
 tasks/config/install-node-deps-docker-service-file.yml|Install Node dependencies docker service file
  UC|..|masters&nodes|!set:openshift_upgrade_nodes_label on:containerized|openshift_data_dir
  UC|..3.9.40|masters&nodes|!on:openshift_crio_use_rpm !set:openshift_upgrade_nodes_label on:containerized|openshift_use_crio
 tasks/config/install-ovs-service-env-file.yml|Create the openvswitch service env file
  UC|3.9.15..|masters&nodes|!set:openshift_upgrade_nodes_label on:containerized|openshift_use_external_openvswitch
 tasks/systemd_units.yml|include ovs service environment file
  UC|..3.9.14|masters&nodes|!set:openshift_upgrade_nodes_label on:containerized|openshift_use_external_openvswitch
 tasks/config/configure-node-settings.yml|Configure Node settings
  UC|..|masters&nodes|!set:openshift_upgrade_nodes_label on:containerized|openshift_node_debug_level openshift_node_start_options
  UC|..|masters&nodes|!set:openshift_node_debug_level !set:openshift_upgrade_nodes_label on:containerized|debug_level
 tasks/upgrade/config_changes.yml|Update oreg value
  UC|..|masters&nodes|!set:openshift_upgrade_nodes_label|oreg_url_node
 tasks/upgrade/config_changes.yml|Disable swap
  UC|..3.9.50|masters&nodes|!set:openshift_upgrade_nodes_label|openshift_disable_swap
 tasks/upgrade/config_changes.yml|Install Node service file
  UC|..|masters&nodes|!on:containerized !set:openshift_upgrade_nodes_label|openshift_node_bootstrap
  UC|..3.9.40|masters&nodes|!on:containerized !on:openshift_crio_use_rpm !set:openshift_upgrade_nodes_label|openshift_use_crio
 tasks/dnsmasq/no-network-manager.yml|
  UC|3.9.15..|||
 tasks/dnsmasq.yml|Install dnsmasq configuration
  UC|..|masters&nodes|!set:openshift_upgrade_nodes_label|openshift_node_dnsmasq_except_interfaces
 tasks/dnsmasq.yml|Deploy additional dnsmasq.conf
  UC|..|masters&nodes|!set:openshift_upgrade_nodes_label|openshift_node_dnsmasq_additional_config_file
roles/openshift_manage_node|openshift_facts openshift_manage_node|openshift_node tuned
  UC|..|||=openshift_manage_node_is_master
roles/tuned|openshift_facts tuned|openshift_manage_node openshift_node
  UC|3.9.48..|||=openshift_tuned_guest_profile
roles/openshift_web_console|openshift_facts openshift_web_console|
  UC|..|||
 tasks/main.yml|include_tasks
  UC|..|firstMaster|!deployment_subtype=registry !openshift_deployment_subtype=registry !set:osm_disabled_features|openshift_web_console_install
roles/openshift_hosted|openshift_facts openshift_hosted|
  UC|..|||
 tasks/upgrade_routers.yml|Update router image to current version
  UC|3.9.45..|firstMaster|!off:openshift_hosted_manage_router !set:openshift_hosted_routers|openshift_hosted_router_certificate openshift_hosted_router_edits openshift_hosted_router_registryurl openshift_hosted_router_selector replicas
  UC|3.9.45..|firstMaster|!off:openshift_hosted_manage_router !set:openshift_hosted_router_selector !set:openshift_hosted_routers|openshift_hosted_infra_selector openshift_router_selector
  UC|3.9.45..|firstMaster|!off:openshift_hosted_manage_router !set:openshift_hosted_router_registryurl !set:openshift_hosted_routers|openshift_deployment_type oreg_url oreg_url_master
  UC|3.9.45..|firstMaster|!empty:openshift_hosted_routers|openshift_hosted_manage_router
  UC|3.9.45..|firstMaster|!empty:openshift_hosted_routers !off:openshift_hosted_manage_router|openshift_hosted_router_registryurl
  UC|3.9.45..|firstMaster|!empty:openshift_hosted_routers !off:openshift_hosted_manage_router !set:openshift_hosted_router_registryurl|openshift_deployment_type oreg_url oreg_url_master
  UC|3.9.41..3.9.44|firstMaster|!set:openshift_hosted_routers|openshift_hosted_router_certificate openshift_hosted_router_edits openshift_hosted_router_registryurl openshift_hosted_router_selector replicas
  UC|3.9.41..3.9.44|firstMaster|!set:openshift_hosted_router_selector !set:openshift_hosted_routers|openshift_hosted_infra_selector openshift_router_selector
  UC|3.9.41..3.9.44|firstMaster|!set:openshift_hosted_router_registryurl !set:openshift_hosted_routers|openshift_deployment_type oreg_url oreg_url_master
  UC|3.9.41..3.9.44|firstMaster|!empty:openshift_hosted_routers|openshift_hosted_router_registryurl
  UC|3.9.41..3.9.44|firstMaster|!empty:openshift_hosted_routers !set:openshift_hosted_router_registryurl|openshift_deployment_type oreg_url oreg_url_master
 tasks/upgrade_registry.yml|Check for default registry
  UC|3.9.45..|firstMaster||openshift_hosted_manage_registry
 tasks/upgrade_registry.yml|Check for registry-console
  UC|3.9.45..|firstMaster|!off:openshift_hosted_manage_registry|openshift_deployment_type
  UC|..3.9.44|firstMaster||openshift_deployment_type
roles/openshift_manageiq|openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template|
  UC|..|||
roles/openshift_project_request_template|openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template|
  UC|..|||
 tasks/main.yml|Create temp file for template
  UC|..|firstMaster||openshift_project_request_template_manage
 tasks/main.yml|Generate default project template
  UC|..|firstMaster|on:openshift_project_request_template_manage|openshift_project_request_template_name
 tasks/main.yml|Apply template modifications
  UC|..|firstMaster|on:openshift_project_request_template_manage|openshift_project_request_template_edits
roles/openshift_examples|openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template|
  UC|..|||
 tasks/main.yml|Create local temp dir for OpenShift examples copy
  UC|..|firstMaster||openshift_install_examples
 tasks/main.yml|Modify registry paths if registry_url is not registry.access.redhat.com
  UC|..|firstMaster|!off:openshift_install_examples|openshift_examples_modify_imagestreams oreg_url oreg_url_master
  UC|..3.9.14|firstMaster|!off:openshift_install_examples|openshift_deployment_type
 tasks/main.yml|Import RHEL streams
  UC|..|firstMaster|!off:openshift_install_examples on:openshift_examples_load_rhel|openshift_examples_import_command rhel_image_streams
  UC|..|firstMaster|!off:openshift_examples_load_rhel !off:openshift_install_examples openshift_deployment_type<>origin|openshift_examples_import_command rhel_image_streams
  UC|..|firstMaster|!off:openshift_examples_load_rhel !off:openshift_install_examples !openshift_deployment_type=origin deployment_type<>origin|openshift_examples_import_command rhel_image_streams
  UC|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_rhel
  UC|3.9.15..|firstMaster|!off:openshift_install_examples !set:openshift_examples_load_rhel|openshift_deployment_type
 tasks/main.yml|Import Centos Image streams
  UC|..|firstMaster|!off:openshift_install_examples on:openshift_examples_load_centos|centos_image_streams openshift_examples_import_command
  UC|..|firstMaster|!off:openshift_examples_load_centos !off:openshift_install_examples openshift_deployment_type=origin|centos_image_streams openshift_examples_import_command
  UC|..|firstMaster|!off:openshift_examples_load_centos !off:openshift_install_examples !openshift_deployment_type<>origin deployment_type=origin|centos_image_streams openshift_examples_import_command
  UC|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_centos
  UC|3.9.15..|firstMaster|!off:openshift_install_examples !set:openshift_examples_load_centos|openshift_deployment_type
 tasks/main.yml|Import db templates
  UC|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_db_templates
  UC|..|firstMaster|!off:openshift_examples_load_db_templates !off:openshift_install_examples|openshift_examples_import_command
 tasks/main.yml|Import quickstart-templates
  UC|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_quickstarts
  UC|..|firstMaster|!off:openshift_examples_load_quickstarts !off:openshift_install_examples|openshift_examples_import_command
 tasks/main.yml|Import xPaas image streams
  UC|..|firstMaster|!off:openshift_install_examples|openshift_examples_load_xpaas
  UC|3.9.15..|firstMaster|!off:openshift_install_examples !set:openshift_examples_load_xpaas|openshift_deployment_type
  UC|..|firstMaster|!off:openshift_install_examples on:openshift_examples_load_xpaas|openshift_examples_import_command
  UC|..|firstMaster|!off:openshift_examples_load_xpaas !off:openshift_install_examples openshift_deployment_type<>origin|openshift_examples_import_command
  UC|..|firstMaster|!off:openshift_examples_load_xpaas !off:openshift_install_examples !openshift_deployment_type=origin deployment_type<>origin|openshift_examples_import_command
roles/openshift_hosted_templates|openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template|
  UC|..|||=openshift_hosted_templates_kubeconfig
 tasks/main.yml|Modify registry paths if registry_url is not registry.access.redhat.com
  UC|3.9.15..|firstMaster||oreg_url oreg_url_master
  UC|..|firstMaster||openshift_examples_modify_imagestreams openshift_hosted_modify_imagestreams
  UC|..3.9.14|firstMaster||registry_url
roles/openshift_examples|openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template|
  UC|..|||=openshift_examples_import_command
roles/openshift_hosted_templates|openshift_examples openshift_facts openshift_hosted_templates openshift_manageiq openshift_project_request_template|
  UC|..|||=openshift_hosted_templates_import_command
roles/openshift_hosted|openshift_facts openshift_hosted|
 tasks/set_fact_workaround.yml|setup registry list
  UC|3.9.30..|firstMaster|!empty:openshift_hosted_manage_registry|openshift_hosted_registry_name openshift_hosted_registry_namespace
  UC|3.9.30..3.9.44|firstMaster||openshift_hosted_manage_registry
  UC|..3.9.29|firstMaster||openshift_hosted_registry_name openshift_hosted_registry_namespace
 tasks/wait_for_pod.yml|Ensure OpenShift pod correctly rolls out (best-effort today)
  UC|3.9.30..|firstMaster|!empty:openshift_hosted_manage_registry !full:openshift_master_bootstrap_enabled !off:openshift_hosted_manage_router !off:openshift_hosted_router_wait|openshift_hosted_routers
  UC|3.9.30..|firstMaster|!empty:openshift_hosted_manage_registry !empty:openshift_hosted_routers !off:openshift_hosted_manage_router|openshift_hosted_router_wait openshift_master_bootstrap_enabled
  UC|3.9.30..|firstMaster|!empty:openshift_hosted_manage_registry !empty:openshift_hosted_routers !full:openshift_master_bootstrap_enabled !off:openshift_hosted_manage_router !off:openshift_hosted_router_wait|openshift_master_config_dir
  UC|3.9.30..|firstMaster|!empty:openshift_hosted_manage_registry !off:openshift_hosted_manage_registry|openshift_hosted_registry_registryurl openshift_hosted_registry_wait openshift_master_bootstrap_enabled
  UC|3.9.30..|firstMaster|!empty:openshift_hosted_manage_registry !off:openshift_hosted_manage_registry !set:openshift_hosted_registry_registryurl|oreg_url oreg_url_master
  UC|3.9.30..|firstMaster|!empty:openshift_hosted_manage_registry !full:openshift_master_bootstrap_enabled !off:openshift_hosted_manage_registry !off:openshift_hosted_registry_wait|openshift_master_config_dir
  UC|3.9.30..|firstMaster|!empty:openshift_hosted_manage_registry !full:openshift_master_bootstrap_enabled !off:openshift_hosted_manage_registry !off:openshift_hosted_registry_wait !set:openshift_master_config_dir|openshift_config_base
  UC|3.9.30..3.9.44|firstMaster|!empty:openshift_hosted_manage_registry !empty:openshift_hosted_routers|openshift_hosted_manage_router
  UC|3.9.30..3.9.40|firstMaster|!empty:openshift_hosted_manage_registry !full:openshift_master_bootstrap_enabled !off:openshift_hosted_manage_router !off:openshift_hosted_router_wait !set:openshift_hosted_routers|openshift_hosted_router_certificate openshift_hosted_router_edits openshift_hosted_router_registryurl openshift_hosted_router_selector replicas
  UC|3.9.30..3.9.40|firstMaster|!empty:openshift_hosted_manage_registry !empty:openshift_hosted_routers !off:openshift_hosted_manage_router|openshift_hosted_router_registryurl
  UC|3.9.30..3.9.40|firstMaster|!empty:openshift_hosted_manage_registry !empty:openshift_hosted_routers !off:openshift_hosted_manage_router !set:openshift_hosted_router_registryurl|oreg_url oreg_url_master
  UC|..3.9.29|firstMaster|!full:openshift_master_bootstrap_enabled !off:openshift_hosted_manage_router !off:openshift_hosted_router_wait|openshift_hosted_routers
  UC|..3.9.29|firstMaster|!full:openshift_master_bootstrap_enabled !off:openshift_hosted_manage_router !off:openshift_hosted_router_wait !set:openshift_hosted_routers|openshift_hosted_router_certificate openshift_hosted_router_edits openshift_hosted_router_registryurl openshift_hosted_router_selector replicas
  UC|..3.9.29|firstMaster|!full:openshift_master_bootstrap_enabled !off:openshift_hosted_manage_router !off:openshift_hosted_router_wait !set:openshift_hosted_router_selector !set:openshift_hosted_routers|openshift_hosted_infra_selector openshift_router_selector
  UC|..3.9.29|firstMaster|!full:openshift_master_bootstrap_enabled !off:openshift_hosted_manage_router !off:openshift_hosted_router_wait !set:openshift_hosted_router_registryurl !set:openshift_hosted_routers|oreg_url oreg_url_master
  UC|..3.9.29|firstMaster|!empty:openshift_hosted_routers|openshift_hosted_manage_router
  UC|..3.9.29|firstMaster|!empty:openshift_hosted_routers !off:openshift_hosted_manage_router|openshift_hosted_router_registryurl openshift_hosted_router_wait openshift_master_bootstrap_enabled
  UC|..3.9.29|firstMaster|!empty:openshift_hosted_routers !off:openshift_hosted_manage_router !set:openshift_hosted_router_registryurl|oreg_url oreg_url_master
  UC|..3.9.29|firstMaster|!empty:openshift_hosted_routers !full:openshift_master_bootstrap_enabled !off:openshift_hosted_manage_router !off:openshift_hosted_router_wait|openshift_master_config_dir
  UC|..3.9.29|firstMaster|!empty:openshift_hosted_routers !full:openshift_master_bootstrap_enabled !off:openshift_hosted_manage_router !off:openshift_hosted_router_wait !set:openshift_master_config_dir|openshift_config_base
  UC|..3.9.29|firstMaster||openshift_hosted_manage_registry
  UC|..3.9.29|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_registry_registryurl openshift_hosted_registry_wait openshift_master_bootstrap_enabled
  UC|..3.9.29|firstMaster|!off:openshift_hosted_manage_registry !set:openshift_hosted_registry_registryurl|oreg_url oreg_url_master
  UC|..3.9.29|firstMaster|!full:openshift_master_bootstrap_enabled !off:openshift_hosted_manage_registry !off:openshift_hosted_registry_wait|openshift_master_config_dir
  UC|..3.9.29|firstMaster|!full:openshift_master_bootstrap_enabled !off:openshift_hosted_manage_registry !off:openshift_hosted_registry_wait !set:openshift_master_config_dir|openshift_config_base
playbooks/openshift-hosted/private|openshift_facts|
  UC|..|||=openshift_hosted_rollout_certs_and_registry
  UC|3.9.28..|||=docker_registry_env_vars =docker_registry_route_hostname =docker_registry_secrets
 upgrade_poll_and_check_certs.yml|shell command to determine if the docker-registry.default.svc is found in the registry certificate
  UC|3.9.30..|firstMaster||openshift_hosted_manage_registry
  UC|3.9.30..|firstMaster|!empty:openshift_hosted_manage_registry|openshift_docker_hosted_registry_insecure
  UC|..3.9.29|firstMaster||openshift_docker_hosted_registry_insecure
playbooks/openshift-hosted/private||
  UC|..3.9.27|||=docker_registry_env_vars =docker_registry_route_hostname =docker_registry_secrets
roles/openshift_service_catalog|openshift_facts openshift_service_catalog|ansible_service_broker template_service_broker
  UC|..|||=etcd_cafile =etcd_servers =openshift_service_catalog_image_prefix =openshift_service_catalog_image_version
 tasks/install.yml|Create temp directory for doing work in
  UC|..|firstMaster||openshift_enable_service_catalog
 tasks/install.yml|Set default image variables based on openshift_deployment_type
  UC|..|firstMaster|!off:openshift_enable_service_catalog|openshift_deployment_type
 tasks/install.yml|Set service_catalog image facts
  UC|..|firstMaster|!off:openshift_enable_service_catalog|openshift_service_catalog_image_prefix openshift_service_catalog_image_version
 tasks/install.yml|Waiting for netnamespace kube-service-catalog to be ready
  UC|..|firstMaster|!off:openshift_enable_service_catalog|os_sdn_network_plugin_name
 tasks/install.yml|template
  UC|..|firstMaster|!off:openshift_enable_service_catalog|openshift_service_catalog_nodeselector
roles/ansible_service_broker|ansible_service_broker|openshift_facts openshift_service_catalog template_service_broker
  UC|..|||=etcd_ca_cert =etcd_client_cert =etcd_client_key
 tasks/install.yml|Set default image variables based on deployment type
  UC|3.9.54..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|openshift_deployment_type
  UC|..|firstMaster||openshift_enable_service_catalog
  UC|3.9.54..|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_install
  UC|..3.9.53|firstMaster|!off:openshift_enable_service_catalog|openshift_deployment_type
 tasks/install.yml|set ansible_service_broker facts
  UC|3.9.54..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_etcd_image_etcd_path ansible_service_broker_etcd_image_prefix ansible_service_broker_etcd_image_tag ansible_service_broker_image_prefix ansible_service_broker_image_tag ansible_service_broker_registry_name ansible_service_broker_registry_organization ansible_service_broker_registry_password ansible_service_broker_registry_tag ansible_service_broker_registry_type ansible_service_broker_registry_url ansible_service_broker_registry_user ansible_service_broker_registry_whitelist
  UC|..3.9.53|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_etcd_image_etcd_path ansible_service_broker_etcd_image_prefix ansible_service_broker_etcd_image_tag ansible_service_broker_image_prefix ansible_service_broker_image_tag ansible_service_broker_registry_name ansible_service_broker_registry_organization ansible_service_broker_registry_password ansible_service_broker_registry_tag ansible_service_broker_registry_type ansible_service_broker_registry_url ansible_service_broker_registry_user ansible_service_broker_registry_whitelist
 tasks/generate_certs.yml|Create ansible-service-broker cert directory
  UC|3.9.54..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_certs_dir
  UC|..3.9.53|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_certs_dir
 tasks/install.yml|Set Ansible Service Broker deployment config
  UC|3.9.54..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|openshift_hosted_infra_selector
  UC|3.9.15..3.9.53|firstMaster|!off:openshift_enable_service_catalog|openshift_hosted_infra_selector
 tasks/install.yml|Create config map for ansible-service-broker
  UC|3.9.54..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_auto_escalate ansible_service_broker_bootstrap_on_startup ansible_service_broker_dev_broker ansible_service_broker_image_pull_policy ansible_service_broker_keep_namespace ansible_service_broker_keep_namespace_on_error ansible_service_broker_launch_apb_on_bind ansible_service_broker_local_registry_whitelist ansible_service_broker_log_level ansible_service_broker_output_request ansible_service_broker_recovery ansible_service_broker_refresh_interval ansible_service_broker_sandbox_role
  UC|3.9.78..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_secrets
  UC|..3.9.53|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_auto_escalate ansible_service_broker_bootstrap_on_startup ansible_service_broker_dev_broker ansible_service_broker_image_pull_policy ansible_service_broker_keep_namespace ansible_service_broker_keep_namespace_on_error ansible_service_broker_launch_apb_on_bind ansible_service_broker_local_registry_whitelist ansible_service_broker_log_level ansible_service_broker_output_request ansible_service_broker_recovery ansible_service_broker_refresh_interval ansible_service_broker_sandbox_role
roles/template_service_broker|template_service_broker|ansible_service_broker openshift_facts openshift_service_catalog
  UC|..|||
 tasks/upgrade.yml|include_tasks
  UC|3.9.54..|firstMaster|!off:openshift_enable_service_catalog|template_service_broker_install
 tasks/deploy.yml|slurp
  UC|3.9.54..|firstMaster|!off:openshift_enable_service_catalog !off:template_service_broker_install|openshift_master_config_dir
  UC|..3.9.53|firstMaster|!off:openshift_enable_service_catalog|openshift_master_config_dir
roles/openshift_hosted|openshift_facts openshift_hosted|
 tasks/migrate_default_registry_var.yml|migrate docker registry env var
  UC|3.9.30..|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_registry_name openshift_hosted_registry_namespace
 tasks/registry_service_account.yml|create registry serviceaccount
  UC|3.9.30..|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_registry_serviceaccount
  UC|3.9.26..3.9.29|firstMaster||openshift_hosted_registry_serviceaccount
roles/openshift_sanitize_inventory|openshift_facts|
 tasks/main.yml|include_tasks
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
  U|..|||openshift_enable_unsupported_configurations openshift_skip_deprecation_check
 tasks/__deprecations_logging.yml|set_fact
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!on:openshift_skip_deprecation_check|openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
  U|..||!on:openshift_skip_deprecation_check|openshift_logging_storage_kind openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_volume_size
 tasks/main.yml|Standardize on latest variable names
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||deployment_subtype openshift_deployment_subtype
 tasks/main.yml|Normalize openshift_release
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_release
 tasks/unsupported.yml|Ensure that openshift_use_dnsmasq is true
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
  U|..||!on:openshift_enable_unsupported_configurations|openshift_use_dnsmasq
 tasks/unsupported.yml|Ensure that openshift_node_dnsmasq_install_network_manager_hook is true
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
  U|..||!on:openshift_enable_unsupported_configurations|openshift_node_dnsmasq_install_network_manager_hook
 tasks/unsupported.yml|Ensure that dynamic provisioning is set if using dynamic storage
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
  U|..||!on:openshift_enable_unsupported_configurations|dynamic_volumes_check
  U|..||!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations|openshift_master_dynamic_provisioning_enabled
  U|..||!off:dynamic_volumes_check !on:openshift_enable_unsupported_configurations !on:openshift_master_dynamic_provisioning_enabled|openshift_cloudprovider_kind
 tasks/unsupported.yml|Ensure the hosted registry's GlusterFS storage is configured correctly
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
  U|..||!on:openshift_enable_unsupported_configurations|openshift_hosted_registry_storage_kind
  U|..||!on:openshift_enable_unsupported_configurations openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_ips
 tasks/main.yml|Ensure clusterid is set along with the cloudprovider
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_clusterid
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!set:openshift_clusterid|openshift_cloudprovider_kind
  U|..|||openshift_clusterid
  U|..||!set:openshift_clusterid|openshift_cloudprovider_kind
 tasks/main.yml|Ensure ansible_service_broker_remove and ansible_service_broker_install are mutually exclusive
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||ansible_service_broker_remove
  U|..|||ansible_service_broker_remove
 tasks/main.yml|Ensure template_service_broker_remove and template_service_broker_install are mutually exclusive
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||template_service_broker_remove
  U|..|||template_service_broker_remove
 tasks/main.yml|Ensure that all requires vsphere configuration variables are set
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_cloudprovider_kind
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
  U|..|||openshift_cloudprovider_kind
  U|..||openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username
 tasks/main.yml|Ensure removed web console extension variables are not set
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
  U|..|||openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions
 tasks/main.yml|Ensure that web console port matches API server port
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_master_console_port
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|set:openshift_master_console_port|openshift_master_api_port
  U|..|||openshift_master_console_port
  U|..||set:openshift_master_console_port|openshift_master_api_port
playbooks/init|openshift_facts|
 basic_facts.yml|set openshift_deployment_type if unset
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_deployment_type
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes|!set:openshift_deployment_type|deployment_type
  U|..|||openshift_deployment_type
 basic_facts.yml|initialize_facts set fact openshift_is_atomic and openshift_is_containerized
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||containerized
  U|..|||containerized
 basic_facts.yml|Set use_crio to True if cri-o rpm is requested
  E|..3.9.40|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_crio_use_rpm
  U|..3.9.40|||openshift_crio_use_rpm
 basic_facts.yml|stat
  E|..|everyMaster&firstMaster&nodes||osm_default_node_selector
 basic_facts.yml|set_fact
  E|..|everyMaster&firstMaster&nodes|set:osm_default_node_selector|openshift_master_config_node_selector
playbooks/init||
 basic_facts.yml|set_fact
  E|..|everyMaster&masters&nodes||osm_disabled_features
 base_packages.yml|Ensure various deps for running system containers are installed
  U|..|||openshift_use_etcd_system_container openshift_use_master_system_container openshift_use_node_system_container openshift_use_openvswitch_system_container openshift_use_system_containers
playbooks/init|openshift_facts|
 cluster_facts.yml|Gather Cluster facts
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_generate_no_proxy_hosts openshift_hostname openshift_http_proxy openshift_https_proxy openshift_ip openshift_master_portal_net openshift_no_proxy openshift_portal_net openshift_public_hostname openshift_public_ip
  E|3.9.48..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_cli_image osm_image
  U|..|||openshift_generate_no_proxy_hosts openshift_hostname openshift_http_proxy openshift_https_proxy openshift_ip openshift_master_portal_net openshift_no_proxy openshift_portal_net openshift_public_hostname openshift_public_ip
  U|3.9.48..|||openshift_cli_image osm_image
 cluster_facts.yml|Initialize openshift.node.sdn_mtu
  E|..|[new_etcd]&everyMaster&nodes etcd&everyMaster&nodes everyMaster&lb&nodes everyMaster&masters&nodes||openshift_node_sdn_mtu
  U|..|||openshift_node_sdn_mtu
 cluster_facts.yml|set_fact
  E|3.9.15..|everyMaster&masters&nodes||etcd_client_port openshift_master_etcd_use_ssl
roles/openshift_etcd_facts|openshift_etcd_facts openshift_facts|
  INM|..|||=openshift_node_scale_up_group
  NE|..|||=etcd_ca_host
roles/etcd|etcd openshift_etcd_facts openshift_facts|
  N|..|||=etcd_cert_config_dir =etcd_cert_prefix =etcd_cert_subdir =etcd_client_certs_missing
 tasks/certificates/fetch_client_certificates_from_ca.yml|Check status of external etcd certificatees
  INM|..|nodes|on:openshift_use_calico|etcd_certificates_redeploy
  INM|..|nodes|on:openshift_use_contiv|etcd_certificates_redeploy
  INM|..|nodes|on:openshift_use_kuryr|etcd_certificates_redeploy
roles/flannel|flannel openshift_facts|
  INM|..|||
  NM|..|||=etcd_urls
roles/calico|openshift_facts|
  INM|3.9.20..|||
 tasks/main.yml|Load default node image
  INM|3.9.20..|nodes|on:openshift_use_calico|calico_node_image
roles/nuage_common|nuage_common nuage_node|
  N|3.9.20..|||
roles/nuage_ca|nuage_common nuage_node|
  N|3.9.20..|||
roles/openshift_master_facts|calico openshift_facts openshift_master_facts|
  N|..3.9.19|||=openshift_hosted_metrics_deploy_url =openshift_master_scheduler_current_config =openshift_master_scheduler_current_predicates =openshift_master_scheduler_current_priorities =openshift_master_scheduler_default_predicates =openshift_master_scheduler_default_priorities
 tasks/main.yml|Verify required variables are set
  INM|..3.9.19|nodes|on:openshift_use_calico|openshift_hosted_metrics_deploy openshift_master_default_subdomain
  INM|..3.9.19|nodes|!set:openshift_master_default_subdomain on:openshift_use_calico|osm_default_subdomain
 tasks/main.yml|Set g_metrics_hostname
  INM|..3.9.19|nodes|on:openshift_use_calico|openshift_hosted_metrics_public_url
 tasks/main.yml|Set master facts
  INM|..3.9.19|nodes|on:openshift_use_calico|openshift_master_api_env_vars openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_audit_config openshift_master_auth_token_max_seconds openshift_master_cluster_public_hostname openshift_master_dynamic_provisioning_enabled openshift_master_htpasswd_file openshift_master_htpasswd_users openshift_master_identity_providers openshift_master_logout_url openshift_master_max_requests_inflight openshift_master_oauth_grant_method openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_session_secrets_file osm_controller_args
  IN|..3.9.19|nodes|on:openshift_use_calico|openshift_master_access_token_max_seconds openshift_master_admission_plugin_config openshift_master_bind_addr openshift_master_cluster_hostname openshift_master_console_path openshift_master_console_url openshift_master_console_use_ssl openshift_master_controllers_env_vars openshift_master_count openshift_master_embedded_dns openshift_master_embedded_kube openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_manage_htpasswd openshift_master_oauth_always_show_provider_selection openshift_master_pod_eviction_timeout openshift_master_public_api_url openshift_master_public_console_url openshift_master_request_header_ca openshift_master_request_header_ca_file openshift_master_scheduler_args openshift_master_session_auth_secrets openshift_master_session_encryption_secrets openshift_master_session_max_seconds openshift_master_session_name openshift_registry_selector oreg_url oreg_url_master osm_api_server_args osm_cluster_network_cidr osm_custom_cors_origins osm_disabled_features osm_host_subnet_length
  INM|..3.9.14|nodes|on:openshift_use_calico|openshift_master_etcd_use_ssl
  IN|..3.9.14|nodes|on:openshift_use_calico|openshift_master_etcd_urls
  N|..3.9.14|nodes|on:openshift_use_calico|openshift_master_etcd_hosts openshift_master_etcd_port
roles/calico|calico openshift_facts openshift_master_facts|
  N|..3.9.19|||
 tasks/main.yml|Calico Node | Error if invalid cert arguments
  IM|..3.9.19|nodes|on:openshift_use_calico set:calico_etcd_ca_cert_file set:calico_etcd_cert_file set:calico_etcd_endpoints set:calico_etcd_key_file|calico_etcd_cert_dir
  N|..3.9.19|nodes|on:openshift_use_calico|calico_etcd_ca_cert_file calico_etcd_cert_dir calico_etcd_cert_file calico_etcd_endpoints calico_etcd_key_file
 tasks/main.yml|Calico Node | Configure Calico service unit file
  INM|..3.9.19|nodes|on:openshift_use_calico|calico_ipv4pool_ipip calico_log_dir calico_node_image openshift_docker_service_name
 tasks/main.yml|Calico Node | Assure CNI conf dir exists
  INM|..3.9.19|nodes|on:openshift_use_calico|cni_conf_dir
 tasks/main.yml|Calico Node | Generate Calico CNI config
  INM|..3.9.19|nodes|on:openshift_use_calico|kubeconfig
 tasks/main.yml|Calico Node | Assures Kuberentes CNI bin dir exists
  INM|..3.9.19|nodes|on:openshift_use_calico|cni_bin_dir
 tasks/main.yml|Calico Node | Download Calico CNI Plugin
  INM|..3.9.19|nodes|on:openshift_use_calico|calico_url_cni
 tasks/main.yml|Calico Node | Download Calico IPAM Plugin
  INM|..3.9.19|nodes|on:openshift_use_calico|calico_url_ipam
 tasks/main.yml|Calico Node | Download and extract standard CNI plugins
  INM|..3.9.19|nodes|on:openshift_use_calico|cni_url
roles/nuage_common|nuage_common nuage_node|
  N|..3.9.19|||
roles/nuage_ca|nuage_common nuage_node|
  N|..3.9.19|||
roles/nuage_node|nuage_common nuage_node|
  INM|..|||
roles/contiv_facts|contiv contiv_facts|
  INM|..|||
 tasks/main.yml|Determine if CoreOS
  INM|..|masters||openshift_use_contiv
 tasks/main.yml|Create Ansible temp directory
  INM|..|masters|on:openshift_use_contiv|contiv_ansible_temp_dir
roles/contiv|contiv contiv_facts|
  INM|..|||=etcd_host
 tasks/download_bins.yml|Download Bins | Create directory for current Contiv release
  INM|..|masters|on:openshift_use_contiv|contiv_releases_directory contiv_version
 tasks/download_bins.yml|Download Bins | Download Contiv tar file
  INM|..|masters|on:openshift_use_contiv|contiv_download_url_base contiv_http_proxy contiv_https_proxy contiv_no_proxy
 tasks/download_bins.yml|Download Bins | Download cni tar file
  INM|..|masters|on:openshift_use_contiv|contiv_cni_bin_url_base contiv_cni_download_dir contiv_cni_version
 tasks/etcd.yml|Contiv etcd | Create local unix group
  INM|..|masters|on:openshift_use_contiv|contiv_etcd_system_gid contiv_etcd_system_group
 tasks/etcd.yml|Contiv etcd | Create local unix user
  INM|..|masters|on:openshift_use_contiv|contiv_etcd_data_dir contiv_etcd_system_uid contiv_etcd_system_user
 tasks/etcd.yml|Contiv etcd | Create directories
  INM|..|masters|on:openshift_use_contiv|contiv_etcd_conf_dir
 tasks/netmaster.yml|Netmaster | Copy environment file for netmaster
  INM|..|masters|on:openshift_use_contiv|contiv_encap_mode contiv_etcd_port contiv_fabric_mode contiv_netmaster_interface contiv_netmaster_port contiv_netplugin_fwd_mode
  INM|..|masters|!set:contiv_netmaster_interface on:openshift_use_contiv|contiv_netplugin_interface
 tasks/netmaster.yml|Netmaster | Ensure contiv_config_dir exists
  INM|..|masters|on:openshift_use_contiv|contiv_config_dir
 tasks/netmaster.yml|Netmaster | Setup contiv.json config for the cni plugin
  INM|..|masters|on:openshift_use_contiv|contiv_kube_master_api_port
 tasks/netmaster.yml|include_tasks
  INM|..|masters|on:openshift_use_contiv|contiv_default_network
 tasks/default_network.yml|Default network | Set globals
  INM|..|masters.0|!set:contiv_default_network on:openshift_use_contiv|contiv_fabric_mode contiv_netmaster_port contiv_netplugin_fwd_mode contiv_private_ext_subnet contiv_vlan_range
 tasks/default_network.yml|Default network | Create host access infra network for VxLan routing case
  INM|..|masters.0|!set:contiv_default_network on:openshift_use_contiv|contiv_encap_mode
 tasks/default_network.yml|Default network | Set up aci external contract to consume default external contract
  INM|..|masters.0|!set:contiv_default_network on:openshift_use_contiv|apic_configure_default_policy
 tasks/api_proxy.yml|API proxy | Create api-proxy-secrets.yml from template using user defined cert
  INM|..|masters.0|on:openshift_use_contiv|contiv_api_proxy_cert contiv_api_proxy_key
 tasks/api_proxy.yml|API proxy | Create api-proxy-daemonset.yml from template
  INM|..|masters.0|on:openshift_use_contiv|contiv_etcd_port
 tasks/netplugin.yml|include_tasks
  INM|..|masters|on:openshift_use_contiv|contiv_netplugin_driver
 tasks/ovs.yml|include_tasks
  INM|..|masters|!contiv_netplugin_driver<>ovs on:openshift_use_contiv|contiv_source_type
 tasks/netplugin.yml|Netplugin | Ensure contiv_cni_bin_dir exists
  INM|..|masters|on:openshift_use_contiv|contiv_cni_bin_dir
 tasks/netplugin.yml|Netplugin | Ensure contiv_kube_plugin_dir and cni/net.d directories exist
  INM|..|masters|on:openshift_use_contiv|contiv_kube_plugin_dir
 tasks/netplugin.yml|Netplugin | Copy environment file for netplugin
  INM|..|masters|on:openshift_use_contiv|contiv_netplugin_interface contiv_vxlan_port
roles/contiv_facts|contiv contiv_facts|
 tasks/main.yml|Create Ansible temp directory
  INM|3.9.31..|!masters&nodes|on:openshift_use_contiv|contiv_ansible_temp_dir
roles/contiv|contiv contiv_facts|
 tasks/download_bins.yml|Download Bins | Create directory for current Contiv release
  INM|3.9.31..|!masters&nodes|on:openshift_use_contiv|contiv_releases_directory contiv_version
 tasks/download_bins.yml|Download Bins | Download Contiv tar file
  INM|3.9.31..|!masters&nodes|on:openshift_use_contiv|contiv_download_url_base contiv_http_proxy contiv_https_proxy contiv_no_proxy
 tasks/download_bins.yml|Download Bins | Download cni tar file
  INM|3.9.31..|!masters&nodes|on:openshift_use_contiv|contiv_cni_bin_url_base contiv_cni_download_dir contiv_cni_version
 tasks/main.yml|include_tasks
  INM|3.9.31..|!masters&nodes|on:openshift_use_contiv|contiv_master
 tasks/netplugin.yml|include_tasks
  INM|3.9.31..|!masters&nodes|on:openshift_use_contiv|contiv_netplugin_driver
 tasks/ovs.yml|include_tasks
  INM|3.9.31..|!masters&nodes|!contiv_netplugin_driver<>ovs on:openshift_use_contiv|contiv_source_type
 tasks/netplugin.yml|Netplugin | Ensure contiv_cni_bin_dir exists
  INM|3.9.31..|!masters&nodes|on:openshift_use_contiv|contiv_cni_bin_dir
 tasks/netplugin.yml|Netplugin | Ensure contiv_kube_plugin_dir and cni/net.d directories exist
  INM|3.9.31..|!masters&nodes|on:openshift_use_contiv|contiv_kube_plugin_dir
 tasks/netplugin.yml|Netplugin | Ensure contiv_config_dir exists
  INM|3.9.31..|!masters&nodes|on:openshift_use_contiv|contiv_config_dir
 tasks/netplugin.yml|Netplugin | Setup contiv.json config for the cni plugin
  INM|3.9.31..|!masters&nodes|on:openshift_use_contiv|contiv_kube_master_api_port contiv_netmaster_interface
  INM|3.9.31..|!masters&nodes|!set:contiv_netmaster_interface on:openshift_use_contiv|contiv_netplugin_interface
 tasks/netplugin.yml|Netplugin | Copy environment file for netplugin
  INM|3.9.31..|!masters&nodes|on:openshift_use_contiv|contiv_encap_mode contiv_etcd_port contiv_netplugin_fwd_mode contiv_netplugin_interface contiv_vxlan_port
roles/kuryr|kuryr openshift_facts|
  N|..|||
 tasks/node.yaml|Create CNI bin directory
  INM|..|nodes|on:openshift_use_kuryr|cni_bin_dir
 tasks/node.yaml|Download CNI
  INM|..|nodes|on:openshift_use_kuryr|cni_bin_checksum cni_bin_url_base cni_version
 tasks/node.yaml|Configure OpenShift node with disabled service proxy
  I|..|nodes|on:openshift_use_kuryr|openshift_service_type
roles/contrail_node|contrail_node openshift_facts|
  N|3.9.65..|||
roles/contrail_common|contrail_node openshift_facts|
  N|3.9.65..|||
roles/contrail_controller|contrail_controller|
  INM|3.9.65..|||
 tasks/main.yaml|Get contrail nodes and ips
  INM|3.9.65..|firstMaster||openshift_use_contrail
roles/contrail_st||
  INM|3.9.65..|||
roles/contrail_web_console|contrail_web_console|
  INM|3.9.65..|||
roles/openshift_manage_node|openshift_manage_node|
  INM|..|||=openshift_manage_node_is_master =openshift_master_host
 tasks/config.yml|Set node schedulability
  INM|..|nodes||openshift_schedulable
 tasks/config.yml|Label nodes
  INM|..|nodes||openshift_master_node_labels openshift_node_labels
 tasks/set_default_node_role.yml|Retrieve non-infra, non-master nodes that are not yet labeled compute
  INM|..|nodes.0||openshift_hosted_infra_selector
playbooks/openshift-glusterfs/private||
  I|..|||
roles/openshift_storage_glusterfs|openshift_facts openshift_storage_glusterfs|
  I|..|||
playbooks/openshift-hosted/private||
  I|..|||
roles/openshift_persistent_volumes|openshift_facts openshift_persistent_volumes|
  I|..|||
 tasks/main.yml|set_fact
  I|..|firstMaster||openshift_hosted_registry_storage_glusterfs_swap
  I|..|firstMaster|full:openshift_hosted_registry_storage_glusterfs_swap|openshift_hosted_registry_storage_access_modes openshift_hosted_registry_storage_glusterfs_endpoints openshift_hosted_registry_storage_glusterfs_path openshift_hosted_registry_storage_glusterfs_readOnly openshift_hosted_registry_storage_volume_name openshift_hosted_registry_storage_volume_size
 tasks/main.yml|create standard pv and pvc lists
  I|..|firstMaster||openshift_hosted_etcd_storage_kind openshift_hosted_registry_storage_kind openshift_logging_storage_kind openshift_loggingops_storage_kind openshift_metrics_storage_kind openshift_prometheus_alertbuffer_storage_kind openshift_prometheus_alertmanager_storage_kind openshift_prometheus_storage_kind
  I|..|firstMaster|openshift_hosted_registry_storage_kind=nfs|openshift_hosted_registry_storage_create_pv
  I|..|firstMaster|!off:openshift_hosted_registry_storage_create_pv openshift_hosted_registry_storage_kind=nfs|openshift_hosted_registry_storage_access_modes openshift_hosted_registry_storage_host openshift_hosted_registry_storage_labels openshift_hosted_registry_storage_volume_size
  I|..|firstMaster|openshift_logging_storage_kind=nfs|openshift_logging_storage_create_pv
  I|..|firstMaster|!off:openshift_logging_storage_create_pv openshift_logging_storage_kind=nfs|openshift_logging_storage_access_modes openshift_logging_storage_host openshift_logging_storage_labels openshift_logging_storage_volume_size
  I|..|firstMaster|openshift_metrics_storage_kind=nfs|openshift_metrics_storage_create_pv
  I|..|firstMaster|!off:openshift_metrics_storage_create_pv openshift_metrics_storage_kind=nfs|openshift_metrics_storage_access_modes openshift_metrics_storage_host openshift_metrics_storage_labels openshift_metrics_storage_volume_size
  I|..|firstMaster|openshift_prometheus_storage_kind=nfs|openshift_prometheus_storage_create_pv
  I|..|firstMaster|!off:openshift_prometheus_storage_create_pv openshift_prometheus_storage_kind=nfs|openshift_prometheus_storage_access_modes openshift_prometheus_storage_host openshift_prometheus_storage_labels openshift_prometheus_storage_volume_size
  I|..|firstMaster|openshift_prometheus_alertmanager_storage_kind=nfs|openshift_prometheus_alertmanager_storage_create_pv
  I|..|firstMaster|!off:openshift_prometheus_alertmanager_storage_create_pv openshift_prometheus_alertmanager_storage_kind=nfs|openshift_prometheus_alertmanager_storage_access_modes openshift_prometheus_alertmanager_storage_host openshift_prometheus_alertmanager_storage_labels openshift_prometheus_alertmanager_storage_volume_size
  I|..|firstMaster|openshift_prometheus_alertbuffer_storage_kind=nfs|openshift_prometheus_alertbuffer_storage_create_pv
  I|..|firstMaster|!off:openshift_prometheus_alertbuffer_storage_create_pv openshift_prometheus_alertbuffer_storage_kind=nfs|openshift_prometheus_alertbuffer_storage_access_modes openshift_prometheus_alertbuffer_storage_host openshift_prometheus_alertbuffer_storage_labels openshift_prometheus_alertbuffer_storage_volume_size
roles/openshift_default_storage_class|openshift_default_storage_class|
  I|..|||
 tasks/main.yml|Ensure storageclass object
  I|..|firstMaster||openshift_cloudprovider_kind
  I|..|firstMaster|openshift_cloudprovider_kind=aws|openshift_storageclass_name openshift_storageclass_parameters openshift_storageclass_provisioner
  I|..|firstMaster|openshift_cloudprovider_kind=gce|openshift_storageclass_name openshift_storageclass_parameters openshift_storageclass_provisioner
  I|..|firstMaster|openshift_cloudprovider_kind=openstack|openshift_storageclass_name openshift_storageclass_parameters openshift_storageclass_provisioner
  I|..|firstMaster|openshift_cloudprovider_kind=vsphere|openshift_storageclass_name openshift_storageclass_parameters openshift_storageclass_provisioner
  I|..|firstMaster|!set:openshift_storageclass_name openshift_cloudprovider_kind=aws|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..|firstMaster|!set:openshift_storageclass_name openshift_cloudprovider_kind=gce|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..|firstMaster|!set:openshift_storageclass_name openshift_cloudprovider_kind=openstack|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..|firstMaster|!set:openshift_storageclass_name openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..|firstMaster|!set:openshift_storageclass_parameters openshift_cloudprovider_kind=aws|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..|firstMaster|!set:openshift_storageclass_parameters openshift_cloudprovider_kind=gce|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..|firstMaster|!set:openshift_storageclass_parameters openshift_cloudprovider_kind=openstack|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..|firstMaster|!set:openshift_storageclass_parameters openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..|firstMaster|!set:openshift_storageclass_provisioner openshift_cloudprovider_kind=aws|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..|firstMaster|!set:openshift_storageclass_provisioner openshift_cloudprovider_kind=gce|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..|firstMaster|!set:openshift_storageclass_provisioner openshift_cloudprovider_kind=openstack|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|..|firstMaster|!set:openshift_storageclass_provisioner openshift_cloudprovider_kind=vsphere|openshift_cloudprovider_vsphere_datastore openshift_storageclass_defaults
  I|3.9.67..|firstMaster|openshift_cloudprovider_kind=aws|openshift_storageclass_mount_options openshift_storageclass_reclaim_policy
  I|3.9.67..|firstMaster|openshift_cloudprovider_kind=gce|openshift_storageclass_mount_options openshift_storageclass_reclaim_policy
  I|3.9.67..|firstMaster|openshift_cloudprovider_kind=openstack|openshift_storageclass_mount_options openshift_storageclass_reclaim_policy
  I|3.9.67..|firstMaster|openshift_cloudprovider_kind=vsphere|openshift_storageclass_mount_options openshift_storageclass_reclaim_policy
roles/openshift_hosted|openshift_facts openshift_hosted|
  I|..|||=docker_registry_cacert_path =docker_registry_cert_path =docker_registry_key_path =docker_registry_self_signed =openshift_hosted_registry_edits =openshift_hosted_registry_env_vars =openshift_hosted_registry_force =openshift_hosted_registry_fsgroup =openshift_hosted_registry_storage_glusterfs_ips =openshift_hosted_registry_volumes =openshift_hosted_router_certificate
 tasks/create_projects.yml|Create default projects
  I|..|firstMaster||openshift_default_projects
 tasks/create_projects.yml|Create additional projects
  I|..|firstMaster||openshift_additional_projects
 tasks/router.yml|Retrieve list of openshift nodes matching router selector
  I|..|firstMaster||openshift_hosted_manage_router
  I|..|firstMaster|!off:openshift_hosted_manage_router|openshift_hosted_router_replicas
  I|..|firstMaster|!off:openshift_hosted_manage_router !set:openshift_hosted_router_replicas|openshift_hosted_router_namespace openshift_hosted_router_selector
  I|..|firstMaster|!off:openshift_hosted_manage_router !set:openshift_hosted_router_replicas !set:openshift_hosted_router_selector|openshift_hosted_infra_selector openshift_router_selector
 tasks/router.yml|generate a default wildcard router certificate
  I|..|firstMaster|!empty:openshift_hosted_routers !off:openshift_hosted_manage_router set:openshift_hosted_routers|openshift_hosted_router_create_certificate
  I|..|firstMaster|!empty:openshift_hosted_routers !off:openshift_hosted_manage_router set:openshift_hosted_router_replicas|openshift_hosted_router_create_certificate
  I|..|firstMaster|!empty:openshift_hosted_routers !off:openshift_hosted_manage_router !off:openshift_hosted_router_create_certificate set:openshift_hosted_routers|openshift_hosted_router_certificate
  I|..|firstMaster|!empty:openshift_hosted_routers !off:openshift_hosted_manage_router !off:openshift_hosted_router_create_certificate set:openshift_hosted_router_replicas|openshift_hosted_router_certificate
 tasks/router.yml|set the openshift_hosted_router_certificate
  I|..|firstMaster|!off:openshift_hosted_manage_router|openshift_hosted_router_create_certificate
  I|..|firstMaster|!off:openshift_hosted_manage_router !off:openshift_hosted_router_create_certificate|openshift_hosted_router_certificate
 tasks/router.yml|Create the router service account(s)
  I|..|firstMaster|!off:openshift_hosted_manage_router|openshift_hosted_routers
  I|..|firstMaster|!off:openshift_hosted_manage_router !set:openshift_hosted_routers set:openshift_hosted_router_replicas|openshift_hosted_router_edits openshift_hosted_router_registryurl openshift_hosted_router_selector
  I|..|firstMaster|!off:openshift_hosted_manage_router !set:openshift_hosted_router_selector !set:openshift_hosted_routers set:openshift_hosted_router_replicas|openshift_hosted_infra_selector openshift_router_selector
  I|..|firstMaster|!off:openshift_hosted_manage_router !set:openshift_hosted_router_registryurl !set:openshift_hosted_routers set:openshift_hosted_router_replicas|oreg_url oreg_url_master
 tasks/router.yml|Create OpenShift router
  I|..|firstMaster|!empty:openshift_hosted_routers !off:openshift_hosted_manage_router set:openshift_hosted_routers|openshift_hosted_router_edits
  I|..|firstMaster|!empty:openshift_hosted_routers !off:openshift_hosted_manage_router set:openshift_hosted_router_replicas|openshift_hosted_router_edits
 tasks/firewall.yml|Add iptables allow rules
  I|..|firstMaster|!off:openshift_hosted_manage_registry !off:os_firewall_enabled !on:os_firewall_use_firewalld|openshift_use_calico
  I|..|firstMaster||openshift_hosted_manage_registry
  I|..|firstMaster|!off:openshift_hosted_manage_registry|os_firewall_enabled os_firewall_use_firewalld
 tasks/firewall.yml|Add firewalld allow rules
  I|..|firstMaster|!off:openshift_hosted_manage_registry !off:os_firewall_enabled on:os_firewall_use_firewalld|openshift_use_calico
 tasks/registry.yml|Retrieve list of openshift nodes matching registry selector
  I|..|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_registry_replicas
  I|..|firstMaster|!off:openshift_hosted_manage_registry !set:openshift_hosted_registry_replicas|openshift_hosted_registry_selector
  I|..|firstMaster|!off:openshift_hosted_manage_registry !set:openshift_hosted_registry_replicas !set:openshift_hosted_registry_selector|openshift_hosted_infra_selector openshift_registry_selector
 tasks/registry.yml|set openshift_hosted facts
  I|..|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_registry_storage_glusterfs_ips
 tasks/registry.yml|Update registry environment variables when pushing via dns
  I|..|firstMaster|!off:openshift_hosted_manage_registry|openshift_push_via_dns
 tasks/registry.yml|Create the registry service account
  I|..|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_registry_namespace openshift_hosted_registry_serviceaccount
 tasks/registry.yml|create the default registry service
  I|..|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_registry_clusterip openshift_hosted_registry_name
 tasks/registry.yml|include_tasks
  I|..|firstMaster|!off:openshift_hosted_manage_registry|openshift_docker_hosted_registry_insecure openshift_hosted_registry_storage_kind
 tasks/secure.yml|Include reencrypt route configuration
  I|..|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure|openshift_hosted_registry_routetermination
 tasks/secure/passthrough.yml|Configure self-signed certificate file paths
  I|..|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure !openshift_hosted_registry_routetermination<>passthrough|openshift_hosted_registry_routecertificates
  I|..|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure !openshift_hosted_registry_routetermination<>passthrough !set:openshift_hosted_registry_routecertificates|openshift_master_config_dir
  I|..|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure !openshift_hosted_registry_routetermination<>passthrough !set:openshift_hosted_registry_routecertificates !set:openshift_master_config_dir|openshift_config_base
 tasks/secure/passthrough.yml|Configure a passthrough route for docker-registry
  I|..|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure !openshift_hosted_registry_routetermination<>passthrough|openshift_hosted_registry_routehost
 tasks/secure.yml|Generate self-signed docker-registry certificates
  I|..|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure !openshift_hosted_registry_routetermination<>passthrough !set:openshift_hosted_registry_routecertificates|openshift_hosted_registry_cert_expire_days
 tasks/storage/object_storage.yml|include_tasks
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object|openshift_hosted_registry_storage_provider
 tasks/storage/s3.yml|Assert that S3 variables are provided for registry_config template
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object openshift_hosted_registry_storage_provider=s3|openshift_hosted_registry_storage_s3_bucket
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object openshift_hosted_registry_storage_provider=s3 set:openshift_hosted_registry_storage_s3_bucket|openshift_hosted_registry_storage_s3_region
 tasks/storage/s3.yml|If cloudfront is being used, assert that we have all the required variables
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object openshift_hosted_registry_storage_provider=s3|openshift_hosted_registry_storage_s3_cloudfront_baseurl
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object openshift_hosted_registry_storage_provider=s3 set:openshift_hosted_registry_storage_s3_cloudfront_baseurl|openshift_hosted_registry_storage_s3_cloudfront_privatekeyfile
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object openshift_hosted_registry_storage_provider=s3 set:openshift_hosted_registry_storage_s3_cloudfront_baseurl set:openshift_hosted_registry_storage_s3_cloudfront_privatekeyfile|openshift_hosted_registry_storage_s3_cloudfront_keypairid
 tasks/storage/object_storage.yml|Ensure the registry secret exists
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object|openshift_hosted_registry_storage_gcs_keyfile
  I|..|firstMaster|!off:openshift_hosted_manage_registry !set:openshift_hosted_registry_storage_gcs_keyfile openshift_hosted_registry_storage_kind=object|openshift_hosted_registry_acceptschema2 openshift_hosted_registry_enforcequota openshift_hosted_registry_pullthrough openshift_hosted_registry_storage_azure_blob_accountkey openshift_hosted_registry_storage_azure_blob_accountname openshift_hosted_registry_storage_azure_blob_container openshift_hosted_registry_storage_azure_blob_realm openshift_hosted_registry_storage_gcs_bucket openshift_hosted_registry_storage_gcs_rootdirectory openshift_hosted_registry_storage_s3_accesskey openshift_hosted_registry_storage_s3_bucket openshift_hosted_registry_storage_s3_chunksize openshift_hosted_registry_storage_s3_cloudfront_baseurl openshift_hosted_registry_storage_s3_cloudfront_keypairid openshift_hosted_registry_storage_s3_encrypt openshift_hosted_registry_storage_s3_kmskeyid openshift_hosted_registry_storage_s3_region openshift_hosted_registry_storage_s3_regionendpoint openshift_hosted_registry_storage_s3_rootdirectory openshift_hosted_registry_storage_s3_secretkey openshift_hosted_registry_storage_swift_authurl openshift_hosted_registry_storage_swift_container openshift_hosted_registry_storage_swift_domain openshift_hosted_registry_storage_swift_domainid openshift_hosted_registry_storage_swift_password openshift_hosted_registry_storage_swift_region openshift_hosted_registry_storage_swift_tenant openshift_hosted_registry_storage_swift_tenantid openshift_hosted_registry_storage_swift_username
 tasks/storage/object_storage.yml|Ensure the registry secret exists for GCS
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=object set:openshift_hosted_registry_storage_gcs_keyfile|openshift_hosted_registry_acceptschema2 openshift_hosted_registry_enforcequota openshift_hosted_registry_pullthrough openshift_hosted_registry_storage_azure_blob_accountkey openshift_hosted_registry_storage_azure_blob_accountname openshift_hosted_registry_storage_azure_blob_container openshift_hosted_registry_storage_azure_blob_realm openshift_hosted_registry_storage_gcs_bucket openshift_hosted_registry_storage_gcs_rootdirectory openshift_hosted_registry_storage_s3_accesskey openshift_hosted_registry_storage_s3_bucket openshift_hosted_registry_storage_s3_chunksize openshift_hosted_registry_storage_s3_cloudfront_baseurl openshift_hosted_registry_storage_s3_cloudfront_keypairid openshift_hosted_registry_storage_s3_encrypt openshift_hosted_registry_storage_s3_kmskeyid openshift_hosted_registry_storage_s3_region openshift_hosted_registry_storage_s3_regionendpoint openshift_hosted_registry_storage_s3_rootdirectory openshift_hosted_registry_storage_s3_secretkey openshift_hosted_registry_storage_swift_authurl openshift_hosted_registry_storage_swift_container openshift_hosted_registry_storage_swift_domain openshift_hosted_registry_storage_swift_domainid openshift_hosted_registry_storage_swift_password openshift_hosted_registry_storage_swift_region openshift_hosted_registry_storage_swift_tenant openshift_hosted_registry_storage_swift_tenantid openshift_hosted_registry_storage_swift_username
 tasks/registry.yml|Update openshift_hosted facts for persistent volumes
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=nfs|openshift_hosted_registry_storage_volume_name
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=openstack|openshift_hosted_registry_storage_volume_name
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_volume_name
 tasks/set_fact_workaround.yml|setup registry list
  I|..|firstMaster||openshift_hosted_registry_name openshift_hosted_registry_namespace
 tasks/wait_for_pod.yml|Ensure OpenShift pod correctly rolls out (best-effort today)
  I|..|firstMaster|!empty:openshift_hosted_routers !off:openshift_hosted_manage_router set:openshift_hosted_routers|openshift_hosted_router_registryurl openshift_hosted_router_wait openshift_master_bootstrap_enabled
  I|..|firstMaster|!empty:openshift_hosted_routers !off:openshift_hosted_manage_router set:openshift_hosted_router_replicas|openshift_hosted_router_registryurl openshift_hosted_router_wait openshift_master_bootstrap_enabled
  I|..|firstMaster|!empty:openshift_hosted_routers !off:openshift_hosted_manage_router !set:openshift_hosted_router_registryurl set:openshift_hosted_routers|oreg_url oreg_url_master
  I|..|firstMaster|!empty:openshift_hosted_routers !off:openshift_hosted_manage_router !set:openshift_hosted_router_registryurl set:openshift_hosted_router_replicas|oreg_url oreg_url_master
  I|..|firstMaster|!empty:openshift_hosted_routers !full:openshift_master_bootstrap_enabled !off:openshift_hosted_manage_router !off:openshift_hosted_router_wait set:openshift_hosted_routers|openshift_master_config_dir
  I|..|firstMaster|!empty:openshift_hosted_routers !full:openshift_master_bootstrap_enabled !off:openshift_hosted_manage_router !off:openshift_hosted_router_wait set:openshift_hosted_router_replicas|openshift_master_config_dir
  I|..|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_registry_registryurl openshift_hosted_registry_wait openshift_master_bootstrap_enabled
  I|..|firstMaster|!off:openshift_hosted_manage_registry !set:openshift_hosted_registry_registryurl|oreg_url oreg_url_master
  I|..|firstMaster|!full:openshift_master_bootstrap_enabled !off:openshift_hosted_manage_registry !off:openshift_hosted_registry_wait|openshift_master_config_dir
  I|..|firstMaster|!full:openshift_master_bootstrap_enabled !off:openshift_hosted_manage_registry !off:openshift_hosted_registry_wait !set:openshift_master_config_dir|openshift_config_base
 tasks/registry_storage.yml|include_tasks
  I|..|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_registry_storage_glusterfs_swap
 tasks/storage/glusterfs.yml|Mount registry volume
  I|..|firstMaster|!off:openshift_hosted_manage_registry openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_path
  I|..|firstMaster|!off:openshift_hosted_manage_registry full:openshift_hosted_registry_storage_glusterfs_swap|openshift_hosted_registry_storage_glusterfs_path
 tasks/storage/glusterfs.yml|Copy current registry contents to new GlusterFS volume
  I|..|firstMaster|!off:openshift_hosted_manage_registry on:openshift_hosted_registry_storage_glusterfs_swap openshift_hosted_registry_storage_kind=glusterfs|openshift_hosted_registry_storage_glusterfs_swapcopy
  I|..|firstMaster|!off:openshift_hosted_manage_registry full:openshift_hosted_registry_storage_glusterfs_swap on:openshift_hosted_registry_storage_glusterfs_swap|openshift_hosted_registry_storage_glusterfs_swapcopy
 tasks/storage/glusterfs.yml|Swap new GlusterFS registry volume
  I|..|firstMaster|!off:openshift_hosted_manage_registry full:openshift_hosted_registry_storage_glusterfs_swap on:openshift_hosted_registry_storage_glusterfs_swap|openshift_hosted_registry_storage_volume_name
roles/cockpit-ui|cockpit-ui openshift_facts|
  I|..|||=openshift_hosted_kubeconfig
 tasks/main.yml|fetch the docker-registry route
  I|..|firstMaster||openshift_hosted_manage_registry
  I|3.9.15..|firstMaster|!off:openshift_hosted_manage_registry|openshift_hosted_manage_registry_console
  I|3.9.15..|firstMaster|!off:openshift_hosted_manage_registry !off:openshift_hosted_manage_registry_console !on:openshift_docker_hosted_registry_insecure|openshift_master_config_dir
  I|3.9.15..|firstMaster|!off:openshift_hosted_manage_registry !off:openshift_hosted_manage_registry_console !on:openshift_docker_hosted_registry_insecure !set:openshift_master_config_dir|openshift_config_base
  I|..3.9.14|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure|openshift_master_config_dir
  I|..3.9.14|firstMaster|!off:openshift_hosted_manage_registry !on:openshift_docker_hosted_registry_insecure !set:openshift_master_config_dir|openshift_config_base
roles/openshift_master|openshift_docker_gc openshift_facts openshift_master|
  I|..|||=openshift_master_ensure_nodes_selector =openshift_master_ensure_nodes_service
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|3.9.41..|firstMaster||openshift_use_crio
  I|..|firstMaster|on:openshift_use_crio|openshift_crio_enable_docker_gc
  I|..|firstMaster|!off:openshift_crio_enable_docker_gc on:openshift_use_crio|openshift_crio_docker_gc_node_selector
  I|..3.9.40|firstMaster|!on:openshift_crio_use_rpm|openshift_use_crio
 tasks/ensure_nodes_matching_selector.yml|
  I|..|||
roles/openshift_docker_gc|openshift_docker_gc|
  I|..|||
 tasks/main.yml|Create docker-gc tempdir
  I|3.9.41..|firstMaster||openshift_use_crio
  I|..|firstMaster|on:openshift_use_crio|openshift_crio_enable_docker_gc
  I|..3.9.40|firstMaster|!on:openshift_crio_use_rpm|openshift_use_crio
playbooks/openshift-web-console/private||openshift_facts openshift_web_console
  I|..|||
 config.yml|Set Web Console install 'In Progress'
  I|..|[all].0|!deployment_subtype=registry !openshift_deployment_subtype=registry !set:osm_disabled_features|openshift_web_console_install
 config.yml|debug
  I|..|firstMaster|!deployment_subtype=registry !openshift_deployment_subtype=registry !set:osm_disabled_features|openshift_web_console_install
roles/openshift_web_console|openshift_facts openshift_web_console|
  I|..|||
playbooks/openshift-metrics/private||
  I|..|||
 config.yml|Set Metrics install 'In Progress'
  I|..|[all].0||openshift_metrics_install_metrics
roles/openshift_metrics|openshift_facts openshift_metrics|
  I|..|||=openshift_metrics_image_prefix =openshift_metrics_image_version
  I|3.9.38..|||=openshift_metrics_namespace_annotations =openshift_metrics_namespace_fsgroup =openshift_metrics_namespace_selinux =openshift_metrics_namespace_uid
 tasks/main.yaml|Set default image variables based on openshift_deployment_type
  I|3.9.56..|firstMaster||openshift_metrics_install_metrics
 tasks/main.yaml|shell
  I|..3.9.55|firstMaster||openshift_metrics_install_metrics
 tasks/main.yaml|Set metrics image facts
  I|..|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_image_prefix openshift_metrics_image_version
 tasks/pre_install.yaml|Check that hawkular_metrics_hostname is set
  I|..|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_hawkular_hostname
  I|..|firstMaster|!set:openshift_metrics_hawkular_hostname on:openshift_metrics_install_metrics|openshift_master_default_subdomain
  I|..|firstMaster|!set:openshift_master_default_subdomain !set:openshift_metrics_hawkular_hostname on:openshift_metrics_install_metrics|osm_default_subdomain
 tasks/pre_install.yaml|Check the value of openshift_metrics_cassandra_storage_type
  I|..|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_cassandra_storage_type
  I|..|firstMaster|!set:openshift_metrics_cassandra_storage_type on:openshift_metrics_install_metrics|openshift_metrics_storage_kind
  I|..|firstMaster|on:openshift_metrics_install_metrics openshift_metrics_cassandra_storage_type<>dynamic openshift_metrics_cassandra_storage_type<>emptydir openshift_metrics_cassandra_storage_type<>nfs openshift_metrics_cassandra_storage_type<>pv|openshift_metrics_heapster_standalone
 tasks/pre_install.yaml|Get namespace object
  I|3.9.38..|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_project
 tasks/install_metrics.yaml|Install Metrics
  I|..|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_heapster_standalone
roles/openshift_master|openshift_facts openshift_master openshift_metrics|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_cassandra_nodeselector
roles/openshift_metrics|openshift_facts openshift_metrics|
 tasks/install_cassandra.yaml|shell
  I|..|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_cassandra_replicas
 |
  I|..|||=openshift_metrics_cassandra_pvc_prefix
 tasks/install_cassandra.yaml|set_fact
  I|..|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_cassandra_pvc_prefix
roles/openshift_master|openshift_facts openshift_master openshift_metrics|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_hawkular_nodeselector
roles/openshift_metrics|openshift_facts openshift_metrics|
 tasks/install_hawkular.yaml|set_fact
  I|..|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_hawkular_ca openshift_metrics_hawkular_cert openshift_metrics_hawkular_key
roles/openshift_master|openshift_facts openshift_master openshift_metrics|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_heapster_nodeselector
roles/openshift_metrics|openshift_facts openshift_metrics|
 tasks/install_heapster.yaml|generate cluster-reader role binding for the heapster service account
  I|..3.9.37|firstMaster|!on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_project
 tasks/install_support.yaml|
  I|..|||
roles/openshift_master|openshift_facts openshift_master openshift_metrics|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..|firstMaster|on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_heapster_nodeselector
roles/openshift_metrics|openshift_facts openshift_metrics|
 tasks/install_heapster.yaml|generate cluster-reader role binding for the heapster service account
  I|..3.9.37|firstMaster|on:openshift_metrics_heapster_standalone on:openshift_metrics_install_metrics|openshift_metrics_project
 tasks/install_metrics.yaml|Install Hawkular OpenShift Agent (HOSA)
  I|..|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_install_hawkular_agent
roles/openshift_master|openshift_facts openshift_master openshift_metrics|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..|firstMaster|on:openshift_metrics_install_hawkular_agent on:openshift_metrics_install_metrics|openshift_metrics_hawkular_agent_nodeselector
roles/openshift_metrics|openshift_facts openshift_metrics|
 tasks/install_hosa.yaml|Generate role binding for the hawkular-openshift-agent service account
  I|..|firstMaster|on:openshift_metrics_install_hawkular_agent on:openshift_metrics_install_metrics|openshift_metrics_hawkular_agent_namespace
 tasks/install_metrics.yaml|Scaling up cluster
  I|..|firstMaster|on:openshift_metrics_install_metrics|openshift_metrics_start_cluster
 tasks/uninstall_hosa.yaml|remove Hawkular Agent (HOSA) components
  I|..|firstMaster|!on:openshift_metrics_install_hawkular_agent on:openshift_metrics_install_metrics|openshift_metrics_hawkular_agent_namespace
 tasks/update_master_config.yaml|Adding metrics route information to metricsPublicURL
  I|..|!firstMaster&everyMaster||openshift_metrics_install_metrics
playbooks/openshift-node/private|openshift_facts|
  I|3.9.82..|||=openshift_node_restart_docker_required =openshift_node_restart_drain
 restart.yml|Mark node unschedulable
  I|3.9.82..|nodes||openshift_metrics_install_metrics
  I|3.9.82..|nodes|on:openshift_metrics_install_metrics|openshift_use_crio
 restart.yml|Drain Node for Kubelet restart
  I|3.9.82..|nodes|on:openshift_metrics_install_metrics on:openshift_use_crio|openshift_upgrade_nodes_drain_timeout
 restart.yml|Restart openvswitch service
  I|3.9.82..|nodes|on:containerized on:openshift_metrics_install_metrics on:openshift_use_crio|openshift_use_openshift_sdn
 restart.yml|Restart containerized services
  I|3.9.82..|nodes|on:containerized on:openshift_metrics_install_metrics on:openshift_use_crio|openshift_service_type
 restart.yml|restart node
  I|3.9.82..|nodes|on:openshift_metrics_install_metrics on:openshift_use_crio|openshift_service_type
playbooks/openshift-logging/private||
  I|..|||
 config.yml|Set Logging install 'In Progress'
  I|..|[all].0||openshift_logging_install_logging
 config.yml|Checking vm max_map_count value
  I|..|||openshift_logging_install_logging
  I|..||on:openshift_logging_install_logging|openshift_logging_es5_techpreview
roles/openshift_logging|openshift_facts openshift_logging|
  I|..|||=openshift_logging_elasticsearch_deployment_name =openshift_logging_elasticsearch_hostmount_path =openshift_logging_elasticsearch_namespace =openshift_logging_elasticsearch_nodeselector =openshift_logging_elasticsearch_pvc_name =openshift_logging_elasticsearch_pvc_pv_selector =openshift_logging_elasticsearch_pvc_storage_class_name =openshift_logging_elasticsearch_replica_count =openshift_logging_elasticsearch_storage_group =openshift_logging_elasticsearch_storage_type =openshift_logging_es_pvc_prefix =openshift_logging_image_version
  I|3.9.20..3.9.20|||=openshift_logging_namespace
 tasks/main.yaml|fail
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_nodeselector
 tasks/install_logging.yaml|Gather OpenShift Logging Facts
  I|..3.9.19 3.9.21..|firstMaster|on:openshift_logging_install_logging|openshift_logging_namespace
 tasks/install_logging.yaml|Set logging project
  I|..3.9.19 3.9.21..|firstMaster|on:openshift_logging_install_logging|null openshift_logging_nodeselector
 tasks/install_logging.yaml|Labeling logging project
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_label_key
 tasks/generate_certs.yaml|include_tasks
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_allow_external openshift_logging_kibana_hostname openshift_logging_kibana_ops_hostname openshift_logging_use_mux
  I|..|firstMaster|!set:openshift_logging_kibana_hostname on:openshift_logging_install_logging|openshift_master_default_subdomain
  I|..|firstMaster|!set:openshift_logging_kibana_hostname !set:openshift_master_default_subdomain on:openshift_logging_install_logging|osm_default_subdomain
  I|..|firstMaster|!set:openshift_logging_kibana_ops_hostname on:openshift_logging_install_logging|openshift_master_default_subdomain
  I|..|firstMaster|!set:openshift_logging_kibana_ops_hostname !set:openshift_master_default_subdomain on:openshift_logging_install_logging|osm_default_subdomain
  I|..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_hostname
  I|..|firstMaster|!off:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_hostname
  I|..|firstMaster|!set:openshift_logging_mux_hostname on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_master_default_subdomain
  I|..|firstMaster|!off:openshift_logging_use_mux !set:openshift_logging_mux_hostname on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_master_default_subdomain
  I|..|firstMaster|!set:openshift_logging_mux_hostname !set:openshift_master_default_subdomain on:openshift_logging_install_logging on:openshift_logging_use_mux|osm_default_subdomain
  I|..|firstMaster|!off:openshift_logging_use_mux !set:openshift_logging_mux_hostname !set:openshift_master_default_subdomain on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|osm_default_subdomain
  I|..|firstMaster|!set:openshift_logging_use_mux on:openshift_logging_install_logging|openshift_logging_mux_allow_external
  I|..|firstMaster|on:openshift_logging_es_allow_external on:openshift_logging_install_logging|openshift_logging_es_hostname openshift_logging_use_ops
  I|..|firstMaster|!set:openshift_logging_es_hostname on:openshift_logging_es_allow_external on:openshift_logging_install_logging|openshift_master_default_subdomain
  I|..|firstMaster|!set:openshift_logging_es_hostname !set:openshift_master_default_subdomain on:openshift_logging_es_allow_external on:openshift_logging_install_logging|osm_default_subdomain
  I|..|firstMaster|on:openshift_logging_es_allow_external on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_es_ops_hostname
  I|..|firstMaster|!set:openshift_logging_es_ops_hostname on:openshift_logging_es_allow_external on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_master_default_subdomain
  I|..|firstMaster|!set:openshift_logging_es_ops_hostname !set:openshift_master_default_subdomain on:openshift_logging_es_allow_external on:openshift_logging_install_logging on:openshift_logging_use_ops|osm_default_subdomain
 tasks/generate_certs.yaml|Copy proxy TLS configuration file
  I|..|firstMaster|on:openshift_logging_install_logging|server_tls_json
 tasks/generate_jks.yaml|Report invalid external Elasticsearch hostnames for conclusion
  I|3.9.23..|firstMaster|full:openshift_logging_es_allow_external on:openshift_logging_install_logging|openshift_logging_es_hostname
  I|3.9.23..|firstMaster|!set:openshift_logging_es_hostname full:openshift_logging_es_allow_external on:openshift_logging_install_logging|openshift_master_default_subdomain
  I|3.9.23..|firstMaster|!set:openshift_logging_es_hostname !set:openshift_master_default_subdomain full:openshift_logging_es_allow_external on:openshift_logging_install_logging|osm_default_subdomain
 tasks/generate_jks.yaml|Report invalid external Elasticsearch ops hostnames for conclusion
  I|3.9.23..|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_ops_allow_external
  I|3.9.23..|firstMaster|full:openshift_logging_es_ops_allow_external on:openshift_logging_install_logging|openshift_logging_es_ops_hostname
  I|3.9.23..|firstMaster|!set:openshift_logging_es_ops_hostname full:openshift_logging_es_ops_allow_external on:openshift_logging_install_logging|openshift_master_default_subdomain
  I|3.9.23..|firstMaster|!set:openshift_logging_es_ops_hostname !set:openshift_master_default_subdomain full:openshift_logging_es_ops_allow_external on:openshift_logging_install_logging|osm_default_subdomain
 tasks/install_logging.yaml|set_fact
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_pvc_dynamic openshift_logging_es_pvc_prefix openshift_logging_es_pvc_size openshift_logging_storage_kind
roles/openshift_logging_elasticsearch|openshift_facts openshift_logging openshift_logging_elasticsearch|
  I|..|||=openshift_logging_elasticsearch_image_prefix =openshift_logging_elasticsearch_image_version =openshift_logging_elasticsearch_proxy_image_prefix =openshift_logging_elasticsearch_proxy_image_version
roles/openshift_logging|openshift_facts openshift_logging|
 tasks/install_logging.yaml|include_role
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_cluster_size
 |
  I|..|||=openshift_logging_elasticsearch_cpu_limit =openshift_logging_elasticsearch_cpu_request =openshift_logging_elasticsearch_memory_limit =openshift_logging_elasticsearch_ops_deployment =openshift_logging_es_allow_external =openshift_logging_es_ca_ext =openshift_logging_es_cert =openshift_logging_es_edge_term_policy =openshift_logging_es_hostname =openshift_logging_es_key =openshift_logging_es_number_of_replicas =openshift_logging_es_number_of_shards =openshift_logging_es_ops_pvc_prefix
 tasks/install_logging.yaml|set_fact
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_ops_pvc_prefix openshift_logging_use_ops
  I|..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_es_ops_pvc_dynamic openshift_logging_es_ops_pvc_size
 tasks/install_logging.yaml|include_role
  I|..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_es_ops_cluster_size
  I|..|firstMaster|!set:openshift_logging_es_ops_cluster_size on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_elasticsearch_ops_cluster_size
roles/openshift_logging_kibana|openshift_facts openshift_logging openshift_logging_kibana|
  I|..|||=openshift_logging_kibana_es_host =openshift_logging_kibana_es_port =openshift_logging_kibana_image_pull_secret =openshift_logging_kibana_master_public_url =openshift_logging_kibana_master_url =openshift_logging_kibana_namespace =openshift_logging_kibana_replicas
roles/openshift_master|openshift_facts openshift_logging openshift_logging_kibana openshift_master|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_kibana_nodeselector
roles/openshift_logging_kibana|openshift_facts openshift_logging openshift_logging_kibana|
  I|..|||=openshift_logging_kibana_ca =openshift_logging_kibana_cert =openshift_logging_kibana_cpu_limit =openshift_logging_kibana_cpu_request =openshift_logging_kibana_hostname =openshift_logging_kibana_image_prefix =openshift_logging_kibana_image_version =openshift_logging_kibana_key =openshift_logging_kibana_memory_limit =openshift_logging_kibana_nodeselector =openshift_logging_kibana_ops_deployment =openshift_logging_kibana_proxy_cpu_limit =openshift_logging_kibana_proxy_cpu_request =openshift_logging_kibana_proxy_debug =openshift_logging_kibana_proxy_image_prefix =openshift_logging_kibana_proxy_image_version =openshift_logging_kibana_proxy_memory_limit
 tasks/main.yaml|Set kibana image facts
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_image_prefix openshift_logging_kibana_image_prefix openshift_logging_kibana_image_version openshift_logging_kibana_proxy_image_prefix openshift_logging_kibana_proxy_image_version
  I|..|firstMaster|!on:openshift_logging_es5_techpreview on:openshift_logging_install_logging|openshift_logging_image_version
 tasks/main.yaml|Create Kibana service account
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_image_pull_secret
 tasks/main.yaml|set_fact
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_kibana_ca openshift_logging_kibana_cert openshift_logging_kibana_key openshift_logging_kibana_ops_deployment
 tasks/main.yaml|Generating Kibana route template
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_kibana_edge_term_policy
 tasks/main.yaml|Generate Kibana DC template
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_es_host openshift_logging_es_port openshift_logging_kibana_cpu_limit openshift_logging_kibana_env_vars openshift_logging_kibana_nodeselector openshift_logging_kibana_proxy_cpu_limit openshift_logging_kibana_replica_count
  I|..3.9.26|firstMaster|on:openshift_logging_install_logging|openshift_logging_kibana_cpu_request openshift_logging_kibana_memory_limit openshift_logging_kibana_proxy_cpu_request openshift_logging_kibana_proxy_memory_limit
roles/openshift_master|openshift_facts openshift_logging openshift_logging_kibana openshift_master|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_kibana_ops_nodeselector
roles/openshift_logging_kibana|openshift_facts openshift_logging openshift_logging_kibana|
 tasks/main.yaml|set_fact
  I|..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_kibana_ops_ca openshift_logging_kibana_ops_cert openshift_logging_kibana_ops_key
 tasks/main.yaml|Generate Kibana DC template
  I|..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_es_ops_host openshift_logging_es_ops_port openshift_logging_kibana_ops_cpu_limit openshift_logging_kibana_ops_nodeselector openshift_logging_kibana_ops_proxy_cpu_limit openshift_logging_kibana_ops_replica_count
  I|..3.9.26|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_kibana_ops_cpu_request openshift_logging_kibana_ops_memory_limit openshift_logging_kibana_ops_proxy_cpu_request openshift_logging_kibana_ops_proxy_memory_limit
roles/openshift_logging_curator|openshift_facts openshift_logging openshift_logging_curator|
  I|..|||=openshift_logging_curator_es_host =openshift_logging_curator_es_port =openshift_logging_curator_image_prefix =openshift_logging_curator_image_pull_secret =openshift_logging_curator_image_version =openshift_logging_curator_master_url =openshift_logging_curator_namespace
 tasks/main.yaml|Set curator image facts
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_curator_image_prefix openshift_logging_curator_image_version openshift_logging_image_prefix
  I|..|firstMaster|!on:openshift_logging_es5_techpreview on:openshift_logging_install_logging|openshift_logging_image_version
roles/openshift_master|openshift_facts openshift_logging openshift_logging_curator openshift_master|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_curator_nodeselector
roles/openshift_logging_curator|openshift_facts openshift_logging openshift_logging_curator|
 tasks/main.yaml|Create Curator service account
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_image_pull_secret
 tasks/main.yaml|set_fact
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_curator_ops_deployment
 tasks/main.yaml|Generate Curator deploymentconfig
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_curator_cpu_limit openshift_logging_curator_nodeselector openshift_logging_curator_replicas openshift_logging_es_host openshift_logging_es_port
  I|..3.9.26|firstMaster|on:openshift_logging_install_logging|openshift_logging_curator_cpu_request openshift_logging_curator_memory_limit
 |
  I|..|||=openshift_logging_curator_cpu_limit =openshift_logging_curator_cpu_request =openshift_logging_curator_memory_limit =openshift_logging_curator_nodeselector =openshift_logging_curator_ops_deployment
  I|3.9.27..|||=openshift_logging_curator_default_days =openshift_logging_curator_run_hour =openshift_logging_curator_run_minute =openshift_logging_curator_run_timezone
roles/openshift_master|openshift_facts openshift_logging openshift_logging_curator openshift_master|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_curator_ops_nodeselector
roles/openshift_logging_curator|openshift_facts openshift_logging openshift_logging_curator|
 tasks/main.yaml|Generate Curator deploymentconfig
  I|..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_curator_ops_cpu_limit openshift_logging_curator_ops_nodeselector openshift_logging_es_ops_host openshift_logging_es_ops_port
  I|..3.9.26|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_ops|openshift_logging_curator_ops_cpu_request openshift_logging_curator_ops_memory_limit
roles/openshift_logging_mux|openshift_facts openshift_logging openshift_logging_mux|
  I|..|||=openshift_logging_mux_image_pull_secret =openshift_logging_mux_master_url =openshift_logging_mux_namespace =openshift_logging_mux_ops_host
 tasks/main.yaml|fail
  I|..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_app_host
  I|..|firstMaster|!off:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_app_host
roles/openshift_master|openshift_facts openshift_logging openshift_logging_mux openshift_master|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_hosted_logging_mux_nodeselector_label openshift_logging_mux_nodeselector
  I|..|firstMaster|!off:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_hosted_logging_mux_nodeselector_label openshift_logging_mux_nodeselector
roles/openshift_logging_mux|openshift_facts openshift_logging openshift_logging_mux|
  I|..|||=openshift_logging_mux_image_prefix =openshift_logging_mux_image_version
 tasks/main.yaml|Set mux image facts
  I|..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_image_prefix openshift_logging_mux_image_version
  I|..|firstMaster|!off:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_image_prefix openshift_logging_mux_image_version
 tasks/main.yaml|Set logging-mux service for external communication
  I|..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_allow_external
  I|..|firstMaster|!off:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_external_address
  I|..3.9.19 3.9.21..|firstMaster|!off:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_port
 tasks/main.yaml|Set logging-mux service for internal communication
  I|..3.9.19 3.9.21..|firstMaster|!on:openshift_logging_mux_allow_external on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_port
 tasks/main.yaml|Generating mux deploymentconfig
  I|..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_app_port openshift_logging_mux_cpu_limit openshift_logging_mux_ops_port openshift_logging_mux_replicas
  I|..|firstMaster|!off:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_app_port openshift_logging_mux_cpu_limit openshift_logging_mux_ops_port openshift_logging_mux_replicas
  I|..3.9.26|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_cpu_request openshift_logging_mux_memory_limit
  I|..3.9.26|firstMaster|!off:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_cpu_request openshift_logging_mux_memory_limit
 tasks/main.yaml|Create Mux PVC
  I|..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_file_buffer_storage_type
  I|..|firstMaster|!off:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_file_buffer_storage_type
  I|..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux openshift_logging_mux_file_buffer_storage_type=pvc|openshift_logging_mux_file_buffer_pvc_access_modes openshift_logging_mux_file_buffer_pvc_name openshift_logging_mux_file_buffer_pvc_storage_class_name
  I|..|firstMaster|!off:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external openshift_logging_mux_file_buffer_storage_type=pvc|openshift_logging_mux_file_buffer_pvc_access_modes openshift_logging_mux_file_buffer_pvc_name openshift_logging_mux_file_buffer_pvc_storage_class_name
  I|..3.9.19 3.9.21..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux openshift_logging_mux_file_buffer_storage_type=pvc|openshift_logging_mux_file_buffer_pvc_pv_selector openshift_logging_mux_file_buffer_pvc_size
  I|..3.9.19 3.9.21..|firstMaster|!off:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external openshift_logging_mux_file_buffer_storage_type=pvc|openshift_logging_mux_file_buffer_pvc_pv_selector openshift_logging_mux_file_buffer_pvc_size
 tasks/main.yaml|Add mux namespaces
  I|..|firstMaster|on:openshift_logging_install_logging on:openshift_logging_use_mux|openshift_logging_mux_default_namespaces openshift_logging_mux_namespaces
  I|..|firstMaster|!off:openshift_logging_use_mux on:openshift_logging_install_logging on:openshift_logging_mux_allow_external|openshift_logging_mux_default_namespaces openshift_logging_mux_namespaces
roles/openshift_logging_fluentd|openshift_facts openshift_logging openshift_logging_fluentd|
  I|..|||=openshift_logging_fluentd_image_prefix =openshift_logging_fluentd_image_pull_secret =openshift_logging_fluentd_image_version =openshift_logging_fluentd_master_url =openshift_logging_fluentd_namespace =openshift_logging_fluentd_ops_host
 tasks/main.yaml|fail
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_app_host openshift_logging_fluentd_deployment_type openshift_logging_fluentd_es_copy openshift_logging_mux_client_mode
  I|..|firstMaster|!set:openshift_logging_fluentd_nodeselector on:openshift_logging_install_logging|openshift_hosted_logging_fluentd_nodeselector_label
 tasks/main.yaml|debug
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_hosted_logging_use_journal openshift_logging_fluentd_use_journal
 tasks/main.yaml|Set fluentd image facts
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_image_prefix openshift_logging_fluentd_image_version
 tasks/main.yaml|Set logging-fluentd secret
  I|3.9.28..|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_ca_path openshift_logging_fluentd_cert_path openshift_logging_fluentd_key_path openshift_logging_fluentd_ops_ca_path openshift_logging_fluentd_ops_cert_path openshift_logging_fluentd_ops_key_path
 tasks/main.yaml|Generate logging-fluentd daemonset definition
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_app_port openshift_logging_fluentd_audit_container_engine openshift_logging_fluentd_audit_file openshift_logging_fluentd_audit_pos_file openshift_logging_fluentd_cpu_limit openshift_logging_fluentd_ops_port
  I|..3.9.26|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_cpu_request openshift_logging_fluentd_memory_limit
 tasks/main.yaml|Retrieve list of Fluentd hosts
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_hosts
 |
  I|..|||=openshift_logging_fluentd_hosts
 tasks/label_and_wait.yaml|Create temporary fluentd labeling script
  I|3.9.28..3.9.30|firstMaster|on:openshift_logging_install_logging|openshift_logging_fluentd_label_delay
roles/openshift_logging_eventrouter|openshift_facts openshift_logging openshift_logging_eventrouter|
  I|..|||=openshift_logging_eventrouter_image_prefix =openshift_logging_eventrouter_image_version
 tasks/main.yaml|Set default image variables based on openshift_deployment_type
  I|..|firstMaster|on:openshift_logging_install_logging|openshift_logging_install_eventrouter
 tasks/main.yaml|Set eventrouter image facts
  I|..|firstMaster|on:openshift_logging_install_eventrouter on:openshift_logging_install_logging|openshift_logging_eventrouter_image_prefix openshift_logging_eventrouter_image_version
 tasks/install_eventrouter.yaml|assert
  I|..|firstMaster|on:openshift_logging_install_eventrouter on:openshift_logging_install_logging|openshift_logging_eventrouter_sink
roles/openshift_master|openshift_facts openshift_logging openshift_logging_eventrouter openshift_master|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..|firstMaster|on:openshift_logging_install_eventrouter on:openshift_logging_install_logging|openshift_logging_eventrouter_nodeselector
roles/openshift_logging_eventrouter|openshift_facts openshift_logging openshift_logging_eventrouter|
 tasks/install_eventrouter.yaml|Generate EventRouter template
  I|..|firstMaster|on:openshift_logging_install_eventrouter on:openshift_logging_install_logging|openshift_logging_eventrouter_nodeselector
  I|3.9.33..|firstMaster|on:openshift_logging_install_eventrouter on:openshift_logging_install_logging|openshift_logging_eventrouter_cpu_limit
 tasks/install_eventrouter.yaml|Process EventRouter template
  I|..|firstMaster|on:openshift_logging_install_eventrouter on:openshift_logging_install_logging|openshift_logging_eventrouter_namespace openshift_logging_eventrouter_replicas
  I|..3.9.26|firstMaster|on:openshift_logging_install_eventrouter on:openshift_logging_install_logging|openshift_logging_eventrouter_cpu_request openshift_logging_eventrouter_memory_limit
playbooks/openshift-prometheus/private||
  I|..|||
 config.yml|Set Prometheus install 'In Progress'
  I|..|[all].0||openshift_hosted_prometheus_deploy
roles/openshift_prometheus|openshift_facts openshift_prometheus|
  I|..|||=openshift_prometheus_serviceaccount_annotations
 tasks/main.yaml|Set default image variables based on openshift_deployment_type
  I|..|firstMaster||openshift_hosted_prometheus_deploy
 tasks/main.yaml|include_tasks
  I|..|firstMaster|on:openshift_hosted_prometheus_deploy|openshift_prometheus_state
 tasks/facts.yaml|set_fact
  I|..|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_serviceaccount_annotations
roles/openshift_master|openshift_facts openshift_master openshift_prometheus|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_node_selector
  I|3.9.31..|firstMaster|!openshift_prometheus_state<>present !set:openshift_prometheus_node_selector on:openshift_hosted_prometheus_deploy|openshift_hosted_infra_selector
roles/openshift_prometheus|openshift_facts openshift_prometheus|
 tasks/install_prometheus.yaml|Add prometheus project
  I|..|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_namespace
 tasks/install_prometheus.yaml|create prometheus serviceaccount
  I|..|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_service_name
 tasks/install_prometheus.yaml|create openshift_prometheus_reader_serviceaccount_name serviceaccount
  I|..|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_reader_serviceaccount_name
 tasks/install_prometheus.yaml|create services for prometheus
  I|..|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_service_port openshift_prometheus_service_targetport
 tasks/install_prometheus.yaml|create services for alert buffer
  I|..|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_alerts_service_name openshift_prometheus_alerts_service_targetport
 tasks/install_prometheus.yaml|create services for alertmanager
  I|..|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_alertmanager_service_name openshift_prometheus_alertmanager_service_targetport
 tasks/install_prometheus.yaml|create prometheus and alerts routes
  I|..|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_master_default_subdomain openshift_prometheus_alertmanager_hostname openshift_prometheus_alerts_hostname openshift_prometheus_hostname
  I|..|firstMaster|!openshift_prometheus_state<>present !set:openshift_prometheus_hostname on:openshift_hosted_prometheus_deploy|openshift_master_default_subdomain
  I|..|firstMaster|!openshift_prometheus_state<>present !set:openshift_master_default_subdomain !set:openshift_prometheus_hostname on:openshift_hosted_prometheus_deploy|osm_default_subdomain
  I|..|firstMaster|!openshift_prometheus_state<>present !set:openshift_prometheus_alerts_hostname on:openshift_hosted_prometheus_deploy|openshift_master_default_subdomain
  I|..|firstMaster|!openshift_prometheus_state<>present !set:openshift_master_default_subdomain !set:openshift_prometheus_alerts_hostname on:openshift_hosted_prometheus_deploy|osm_default_subdomain
  I|..|firstMaster|!openshift_prometheus_state<>present !set:openshift_master_default_subdomain on:openshift_hosted_prometheus_deploy|osm_default_subdomain
 tasks/install_prometheus.yaml|create prometheus pvc
  I|..|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_storage_type
  I|..|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy openshift_prometheus_storage_type=pvc|openshift_prometheus_pvc_access_modes openshift_prometheus_pvc_name openshift_prometheus_pvc_pv_selector openshift_prometheus_pvc_size openshift_prometheus_storage_class openshift_prometheus_storage_labels openshift_prometheus_storage_volume_size
 tasks/install_prometheus.yaml|create alertmanager pvc
  I|..|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_alertmanager_storage_type
  I|..|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy openshift_prometheus_alertmanager_storage_type=pvc|openshift_prometheus_alertmanager_pvc_access_modes openshift_prometheus_alertmanager_pvc_name openshift_prometheus_alertmanager_pvc_pv_selector openshift_prometheus_alertmanager_pvc_size openshift_prometheus_alertmanager_storage_class openshift_prometheus_alertmanager_storage_labels openshift_prometheus_alertmanager_storage_volume_size
 tasks/install_prometheus.yaml|create alertbuffer pvc
  I|..|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_alertbuffer_storage_type
  I|..|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy openshift_prometheus_alertbuffer_storage_type=pvc|openshift_prometheus_alertbuffer_pvc_access_modes openshift_prometheus_alertbuffer_pvc_name openshift_prometheus_alertbuffer_pvc_pv_selector openshift_prometheus_alertbuffer_pvc_size openshift_prometheus_alertbuffer_storage_class openshift_prometheus_alertbuffer_storage_labels
  I|..|firstMaster|!openshift_prometheus_state<>present !set:openshift_prometheus_alertbuffer_pvc_size on:openshift_hosted_prometheus_deploy openshift_prometheus_alertbuffer_storage_type=pvc|openshift_prometheus_alertbuffer_storage_volume_size
 tasks/install_prometheus.yaml|Copy additional rules file to host
  I|..|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_additional_rules_file
 tasks/uninstall_prometheus.yaml|Remove prometheus project
  I|..|firstMaster|on:openshift_hosted_prometheus_deploy openshift_prometheus_state=absent|openshift_prometheus_namespace
 tasks/main.yaml|include_tasks
  I|3.9.46..|firstMaster|!openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_node_exporter_install
  I|..3.9.45|firstMaster|on:openshift_hosted_prometheus_deploy|openshift_prometheus_node_exporter_install
 tasks/facts.yaml|set_fact
  I|..3.9.45|firstMaster|!off:openshift_prometheus_node_exporter_install on:openshift_hosted_prometheus_deploy openshift_prometheus_state<>present|openshift_prometheus_serviceaccount_annotations
 tasks/install_node_exporter.yaml|Add prometheus project
  I|..3.9.45|firstMaster|!off:openshift_prometheus_node_exporter_install on:openshift_hosted_prometheus_deploy|openshift_prometheus_namespace
 tasks/install_node_exporter.yaml|Apply the node exporter template file
  I|3.9.46..|firstMaster|!off:openshift_prometheus_node_exporter_install !openshift_prometheus_state<>present on:openshift_hosted_prometheus_deploy|openshift_prometheus_node_exporter_cpu_requests openshift_prometheus_node_exporter_memory_requests
  I|..3.9.45|firstMaster|!off:openshift_prometheus_node_exporter_install on:openshift_hosted_prometheus_deploy|openshift_prometheus_node_exporter_cpu_requests openshift_prometheus_node_exporter_memory_requests
playbooks/openshift-service-catalog/private||
  I|..|||
 config.yml|Set Service Catalog install 'In Progress'
  I|..|[all].0||openshift_enable_service_catalog
roles/openshift_service_catalog|ansible_service_broker openshift_facts openshift_service_catalog template_service_broker|
  I|..|||=etcd_cafile =etcd_servers =openshift_service_catalog_image_prefix =openshift_service_catalog_image_version
 tasks/main.yml|include_tasks
  I|..|firstMaster||openshift_enable_service_catalog
  I|..|firstMaster|!off:openshift_enable_service_catalog|openshift_service_catalog_remove
 tasks/install.yml|Set service_catalog image facts
  I|..|firstMaster|!off:openshift_enable_service_catalog !on:openshift_service_catalog_remove|openshift_service_catalog_image_prefix openshift_service_catalog_image_version
 tasks/install.yml|Waiting for netnamespace kube-service-catalog to be ready
  I|..|firstMaster|!off:openshift_enable_service_catalog !on:openshift_service_catalog_remove|os_sdn_network_plugin_name
 tasks/install.yml|template
  I|..|firstMaster|!off:openshift_enable_service_catalog !on:openshift_service_catalog_remove|openshift_service_catalog_nodeselector
roles/ansible_service_broker|ansible_service_broker openshift_facts openshift_service_catalog template_service_broker|
  I|..|||=etcd_ca_cert =etcd_client_cert =etcd_client_key
 tasks/main.yml|include_tasks
  I|..|firstMaster|!off:openshift_enable_service_catalog|ansible_service_broker_install
 tasks/install.yml|set ansible_service_broker facts
  I|..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_etcd_image_etcd_path ansible_service_broker_etcd_image_prefix ansible_service_broker_etcd_image_tag ansible_service_broker_image_prefix ansible_service_broker_image_tag ansible_service_broker_registry_name ansible_service_broker_registry_organization ansible_service_broker_registry_password ansible_service_broker_registry_tag ansible_service_broker_registry_type ansible_service_broker_registry_url ansible_service_broker_registry_user ansible_service_broker_registry_whitelist
 tasks/generate_certs.yml|Create ansible-service-broker cert directory
  I|..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_certs_dir
 tasks/install.yml|Set Ansible Service Broker deployment config
  I|3.9.15..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|openshift_hosted_infra_selector
 tasks/install.yml|Create config map for ansible-service-broker
  I|..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_auto_escalate ansible_service_broker_bootstrap_on_startup ansible_service_broker_dev_broker ansible_service_broker_image_pull_policy ansible_service_broker_keep_namespace ansible_service_broker_keep_namespace_on_error ansible_service_broker_launch_apb_on_bind ansible_service_broker_local_registry_whitelist ansible_service_broker_log_level ansible_service_broker_output_request ansible_service_broker_recovery ansible_service_broker_refresh_interval ansible_service_broker_sandbox_role
  I|3.9.78..|firstMaster|!off:ansible_service_broker_install !off:openshift_enable_service_catalog|ansible_service_broker_secrets
roles/template_service_broker|ansible_service_broker openshift_facts openshift_service_catalog template_service_broker|
  I|..|||
 tasks/main.yml|include_tasks
  I|..|firstMaster|!off:openshift_enable_service_catalog|template_service_broker_install
roles/openshift_master|ansible_service_broker openshift_facts openshift_master openshift_service_catalog template_service_broker|
 tasks/ensure_nodes_matching_selector.yml|Retrieve list of schedulable nodes matching selector
  I|..|firstMaster|!off:openshift_enable_service_catalog !off:template_service_broker_install|template_service_broker_selector
  I|..|firstMaster|!off:openshift_enable_service_catalog !off:template_service_broker_install !set:template_service_broker_selector|openshift_hosted_infra_selector
roles/template_service_broker|ansible_service_broker openshift_facts openshift_service_catalog template_service_broker|
 tasks/deploy.yml|slurp
  I|..|firstMaster|!off:openshift_enable_service_catalog !off:template_service_broker_install|openshift_master_config_dir
playbooks/openshift-management/private||openshift_facts openshift_management
  I|..|||
 config.yml|Set Management install 'In Progress'
  I|..|[all].0||openshift_management_install_management
 config.yml|Create a temporary place to evaluate the PV templates
  I|..|firstMaster||openshift_management_install_management
roles/openshift_management|openshift_facts openshift_management|
  I|..|||
 tasks/validate.yml|Ensure BETA software notice has been acknowledged
  I|..3.9.14|firstMaster|on:openshift_management_install_management openshift_deployment_type=openshift-enterprise|openshift_management_install_beta
  I|..3.9.14|firstMaster|!openshift_deployment_type<>openshift-enterprise deployment_type=openshift-enterprise on:openshift_management_install_management|openshift_management_install_beta
 tasks/validate.yml|Ensure openshift_management_app_template is valid
  I|..|firstMaster|on:openshift_management_install_management|openshift_management_app_template
 tasks/validate.yml|Ensure openshift_management_storage_class is a valid type
  I|..|firstMaster|on:openshift_management_install_management|openshift_management_storage_class
 tasks/validate.yml|Ensure external NFS storage has a valid NFS server hostname defined
  I|..|firstMaster|on:openshift_management_install_management openshift_management_storage_class=nfs_external|openshift_management_storage_nfs_external_hostname
 tasks/validate.yml|Ensure local NFS storage has a valid NFS server to use
  I|..|firstMaster|!any:[nfs] !openshift_management_storage_class<>nfs on:openshift_management_install_management|openshift_management_storage_nfs_local_hostname
 tasks/main.yml|Ensure the Management '{{ openshift_management_project }}' namespace exists
  I|..|firstMaster|on:openshift_management_install_management|openshift_management_project openshift_management_project_description
  I|3.9.41..|firstMaster|on:openshift_management_install_management|openshift_hosted_infra_selector openshift_management_nodeselector
 |
  I|..|||=openshift_management_nfs_server
 tasks/storage/nfs_server.yml|Ensure we save the local NFS server if one is provided
  I|..|firstMaster|!openshift_management_storage_class<>nfs on:openshift_management_install_management|openshift_management_storage_nfs_local_hostname
  I|..|firstMaster|!openshift_management_storage_class<>nfs_external on:openshift_management_install_management|openshift_management_storage_nfs_local_hostname
 tasks/storage/nfs_server.yml|Ensure we save the local NFS server
  I|..|firstMaster|!openshift_management_storage_class<>nfs !set:openshift_management_storage_nfs_local_hostname on:openshift_management_install_management|openshift_management_nfs_server
  I|..|firstMaster|!openshift_management_storage_class<>nfs_external !set:openshift_management_storage_nfs_local_hostname on:openshift_management_install_management|openshift_management_nfs_server
  I|..|firstMaster|!openshift_management_storage_class<>nfs_external on:openshift_management_install_management openshift_management_storage_class<>nfs|openshift_management_nfs_server
 tasks/storage/nfs_server.yml|
  I|..|||
roles/openshift_nfs|openshift_facts openshift_management openshift_nfs|
  I|..|||
 tasks/firewall.yml|Add iptables allow rules
  I|..|firstMaster|!openshift_management_storage_class<>nfs on:openshift_management_install_management|os_firewall_enabled os_firewall_use_firewalld
 tasks/setup.yml|Ensure exports directory exists
  I|..|firstMaster|!openshift_management_storage_class<>nfs on:openshift_management_install_management|openshift_management_storage_nfs_base_dir
roles/openshift_management|openshift_facts openshift_management|
  I|..|||=openshift_management_app_pv_size =openshift_management_db_pv_size =openshift_management_template_name
 tasks/storage/create_nfs_pvs.yml|Note the App PV Size from Template Parameters
  I|..|firstMaster|!openshift_management_storage_class<>nfs on:openshift_management_install_management|openshift_management_template_parameters
  I|..|firstMaster|!openshift_management_storage_class<>nfs_external on:openshift_management_install_management|openshift_management_template_parameters
 tasks/main.yml|Ensure the Management App is created
  I|..|firstMaster|on:openshift_management_install_management|openshift_management_template_parameters
playbooks/openshift-etcd/private|openshift_etcd_facts openshift_facts|
  E|..|||=etcd_hostname =etcd_ip
playbooks/openshift-etcd/private|etcd openshift_etcd_facts openshift_facts os_firewall|
 scaleup.yml|Add new etcd members to cluster
  E|..|[new_etcd]||etcd_client_port etcd_peer_ca_file etcd_peer_cert_file etcd_peer_key_file etcd_peer_port openshift_use_etcd_system_container openshift_use_system_containers
  E|..|!everyMaster&[new_etcd]&nodes !nodes&[new_etcd]&everyMaster||openshift_is_containerized
  E|..|[new_etcd]|!set:etcd_peer_cert_file|etcd_conf_dir
  E|..|[new_etcd]|!set:etcd_peer_ca_file|etcd_conf_dir
  E|..|[new_etcd]|!set:etcd_peer_key_file|etcd_conf_dir
roles/etcd|etcd openshift_etcd_facts openshift_facts os_firewall|
  E|..|||=etcd_certificates_etcd_hosts =etcd_peers =etcd_server_certs_missing
 tasks/server_certificates.yml|include_tasks
  E|..|[new_etcd]||etcd_ca_setup
 tasks/certificates/deploy_ca.yml|Install openssl
  E|..|!everyMaster&[new_etcd].0&nodes !nodes&[new_etcd].0&everyMaster|!off:etcd_ca_setup|openshift_is_atomic
 tasks/certificates/deploy_ca.yml|file
  E|..|[new_etcd].0|!off:etcd_ca_setup|etcd_conf_dir
 tasks/certificates/deploy_ca.yml|template
  E|..|[new_etcd].0|!off:etcd_ca_setup|etcd_ca_default_days etcd_ca_exts_client etcd_ca_exts_peer etcd_ca_exts_self etcd_ca_exts_server etcd_ca_name etcd_req_ext
 tasks/certificates/fetch_server_certificates_from_ca.yml|Install etcd
  E|..3.9.24|!everyMaster&!nodes&[new_etcd] [new_etcd]&everyMaster&nodes|!on:containerized|etcd_version
 tasks/certificates/fetch_server_certificates_from_ca.yml|Check status of etcd certificates
  E|..|[new_etcd]||etcd_certificates_redeploy
 tasks/certificates/fetch_server_certificates_from_ca.yml|Validate permissions on certificate files
  E|..|[new_etcd]||etcd_conf_dir
roles/openshift_etcd_facts|etcd openshift_etcd_facts openshift_facts os_firewall|
  E|..|||=etcd_ca_setup =etcd_initial_cluster =etcd_initial_cluster_state
roles/etcd|etcd openshift_etcd_facts openshift_facts os_firewall|
  E|..|||=etcd_service_status_changed
roles/nickhammond.logrotate|etcd openshift_etcd_facts openshift_facts os_firewall|
  E|..|||
playbooks/openshift-etcd/private||openshift_facts openshift_master
 scaleup.yml|set_fact
  E|3.9.28..|masters||etcd_client_port openshift_master_etcd_use_ssl
roles/openshift_master|openshift_facts openshift_master|
  E|3.9.28..|||
playbooks/common/openshift-cluster/upgrades/pre||
 config.yml|set_fact
  U|..|||openshift_http_proxy openshift_https_proxy
  U|..||set:openshift_http_proxy|openshift_generate_no_proxy_hosts
  U|..||set:openshift_https_proxy|openshift_generate_no_proxy_hosts
roles/openshift_version|openshift_facts openshift_version|
 tasks/check_available_rpms.yml|Get available RPM version
  U|3.9.30..3.9.34|!firstMaster&nodes|on:containerized|openshift_service_type
 tasks/check_available_rpms.yml|Get available {{ openshift_service_type}} version
  U|..3.9.29|!firstMaster&nodes||openshift_service_type
playbooks/common/openshift-cluster/upgrades/pre||
 config.yml|
  U|..|||
roles/container_runtime|container_runtime openshift_facts|
 tasks/registry_auth.yml|Check for credentials file for registry auth
  U|..|nodes||oreg_auth_user
  U|..|nodes|set:oreg_auth_user|docker_cli_auth_config_path
 tasks/registry_auth.yml|Create credentials for docker cli registry auth
  U|..|nodes|set:oreg_auth_user|openshift_docker_alternative_creds
  U|..|nodes|!on:openshift_docker_alternative_creds set:oreg_auth_user|oreg_auth_credentials_replace
playbooks/common/openshift-cluster/upgrades/pre|openshift_facts|
 verify_upgrade_targets.yml|Verify containers are available for upgrade
  U|..3.9.47|nodes|on:containerized|openshift_cli_image osm_image
 verify_upgrade_targets.yml|Check latest available OpenShift RPM version
  U|..|nodes|!on:containerized|openshift_service_type
roles/container_runtime|container_runtime openshift_facts|
 tasks/docker_upgrade_check.yml|set_fact
  U|..|nodes||docker_upgrade
roles/openshift_node|openshift_facts openshift_node|
 tasks/registry_auth.yml|Check for credentials file for registry auth
  U|..|!masters&nodes|!set:openshift_upgrade_nodes_label|oreg_auth_user
  U|..|!masters&nodes|!set:openshift_upgrade_nodes_label set:oreg_auth_user|openshift_data_dir
  W|3.9.15..|!masters&nodes|!set:openshift_upgrade_nodes_label|oreg_auth_user
  W|3.9.15..|!masters&nodes|!set:openshift_upgrade_nodes_label set:oreg_auth_user|openshift_data_dir
 tasks/registry_auth.yml|Create credentials for registry auth
  U|..|!masters&nodes|!set:openshift_upgrade_nodes_label|openshift_docker_use_system_container openshift_use_crio_only
  U|..|!masters&nodes|!full:openshift_docker_alternative_creds !on:openshift_docker_use_system_container !on:openshift_use_crio_only !set:openshift_upgrade_nodes_label set:oreg_auth_user|oreg_auth_credentials_replace
  W|3.9.15..|!masters&nodes|!set:openshift_upgrade_nodes_label|openshift_docker_use_system_container openshift_use_crio_only
  W|3.9.15..|!masters&nodes|!full:openshift_docker_alternative_creds !on:openshift_docker_use_system_container !on:openshift_use_crio_only !set:openshift_upgrade_nodes_label set:oreg_auth_user|oreg_auth_credentials_replace
 tasks/registry_auth.yml|Create credentials for registry auth (alternative)
  U|..|!masters&nodes|!off:openshift_docker_alternative_creds !set:openshift_upgrade_nodes_label on:openshift_docker_use_system_container set:oreg_auth_user|oreg_auth_credentials_replace
  W|3.9.15..|!masters&nodes|!off:openshift_docker_alternative_creds !set:openshift_upgrade_nodes_label on:openshift_docker_use_system_container set:oreg_auth_user|oreg_auth_credentials_replace
 tasks/upgrade/containerized_upgrade_pull.yml|Pre-pull openvswitch image
  U|..|!masters&nodes|!set:openshift_upgrade_nodes_label on:containerized|openshift_use_openshift_sdn
  W|3.9.15..|!masters&nodes|!set:openshift_upgrade_nodes_label on:containerized|openshift_use_openshift_sdn
 tasks/node_system_container.yml|Pre-pull node system container image
  U|..|!masters&nodes|!set:openshift_upgrade_nodes_label on:containerized on:openshift_use_node_system_container|system_images_registry
  U|..|!masters&nodes|!off:openshift_use_node_system_container !set:openshift_upgrade_nodes_label on:containerized on:openshift_use_system_containers|system_images_registry
  W|3.9.15..|!masters&nodes|!set:openshift_upgrade_nodes_label on:containerized on:openshift_use_node_system_container|system_images_registry
  W|3.9.15..|!masters&nodes|!off:openshift_use_node_system_container !set:openshift_upgrade_nodes_label on:containerized on:openshift_use_system_containers|system_images_registry
 tasks/node_system_container.yml|Install or Update node system container
  U|..|!masters&nodes|!set:openshift_upgrade_nodes_label !set:oreg_auth_user on:containerized on:openshift_use_node_system_container|openshift_data_dir openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l openshift_service_type
  U|..|!masters&nodes|!off:openshift_use_node_system_container !set:openshift_upgrade_nodes_label !set:oreg_auth_user on:containerized on:openshift_use_system_containers|openshift_data_dir openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l openshift_service_type
  W|3.9.15..|!masters&nodes|!set:openshift_upgrade_nodes_label !set:oreg_auth_user on:containerized on:openshift_use_node_system_container|openshift_data_dir openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l openshift_service_type
  W|3.9.15..|!masters&nodes|!off:openshift_use_node_system_container !set:openshift_upgrade_nodes_label !set:oreg_auth_user on:containerized on:openshift_use_system_containers|openshift_data_dir openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l openshift_service_type
 tasks/openvswitch_system_container.yml|set_fact
  UW|3.9.15..|!masters&nodes|!off:openshift_node_use_openshift_sdn !off:openshift_use_openshift_sdn !set:openshift_upgrade_nodes_label on:containerized on:openshift_use_openvswitch_system_container|openshift_use_external_openvswitch
 tasks/container_images.yml|Install OpenvSwitch system containers
  U|..3.9.14|!masters&nodes|!off:openshift_node_use_openshift_sdn !off:openshift_use_openshift_sdn !set:openshift_upgrade_nodes_label on:containerized on:openshift_use_openvswitch_system_container|openshift_use_external_openvswitch
 tasks/container_images.yml|Pre-pull openvswitch image
  U|..|!masters&nodes|!off:openshift_node_use_openshift_sdn !off:openshift_use_openshift_sdn !set:openshift_upgrade_nodes_label off:openshift_use_openvswitch_system_container on:containerized|openshift_use_external_openvswitch
  W|3.9.15..|!masters&nodes|!off:openshift_node_use_openshift_sdn !off:openshift_use_openshift_sdn !set:openshift_upgrade_nodes_label off:openshift_use_openvswitch_system_container on:containerized|openshift_use_external_openvswitch
 tasks/upgrade_pre.yml|Stage cri-o updates
  UW|3.9.41..|!masters&nodes|!set:openshift_upgrade_nodes_label|openshift_use_crio
 tasks/upgrade/rpm_upgrade.yml|download openvswitch upgrade rpm
  UW|3.9.30..|!masters&nodes|!on:containerized !set:openshift_upgrade_nodes_label|openshift_use_openshift_sdn
playbooks/common/openshift-cluster/upgrades|openshift_facts|openshift_manage_node openshift_node openshift_storage_glusterfs tuned
 upgrade_nodes.yml|debug
  UW|3.9.70..|!masters&nodes|!set:openshift_upgrade_nodes_label|openshift_node_upgrade_pre_drain_hook openshift_node_upgrade_pre_hook
 upgrade_nodes.yml|Drain Node for Kubelet upgrade
  UW|..|!masters&nodes|!set:openshift_upgrade_nodes_label|openshift_upgrade_nodes_drain_timeout
 upgrade_nodes.yml|debug
  UW|3.9.26..3.9.69|!masters&nodes|!set:openshift_upgrade_nodes_label|openshift_node_upgrade_pre_hook
roles/openshift_node|openshift_facts openshift_node|openshift_manage_node openshift_storage_glusterfs tuned
 tasks/upgrade/stop_services.yml|Stop node service
  UW|3.9.30..|!masters&nodes|!set:openshift_upgrade_nodes_label|openshift_service_type
 tasks/upgrade/stop_services.yml|Stop openvswitch service
  UW|3.9.30..|!masters&nodes|!set:openshift_upgrade_nodes_label|openshift_use_openshift_sdn
 tasks/upgrade/stop_services.yml|Stop node and openvswitch services
  UW|..3.9.29|!masters&nodes|!set:openshift_upgrade_nodes_label|openshift_service_type
 tasks/upgrade.yml|include_tasks
  UW|..|!masters&nodes|!set:openshift_upgrade_nodes_label|node_config_hook
 tasks/systemd_units.yml|Install Node service file
  UW|3.9.65..|!masters&nodes|!set:openshift_upgrade_nodes_label off:openshift_use_node_system_container on:containerized|openshift_use_contrail
  UW|3.9.65..|!masters&nodes|!on:openshift_use_node_system_container !on:openshift_use_system_containers !set:openshift_upgrade_nodes_label on:containerized|openshift_use_contrail
  UW|..|!masters&nodes|!set:openshift_upgrade_nodes_label off:openshift_use_node_system_container on:containerized|openshift_data_dir
  UW|..|!masters&nodes|!on:openshift_use_node_system_container !on:openshift_use_system_containers !set:openshift_upgrade_nodes_label on:containerized|openshift_data_dir
  UW|3.9.33..|!masters&nodes|!set:openshift_upgrade_nodes_label !set:oreg_auth_user off:openshift_use_node_system_container on:containerized|openshift_use_nuage
  UW|3.9.33..|!masters&nodes|!on:openshift_use_node_system_container !on:openshift_use_system_containers !set:openshift_upgrade_nodes_label !set:oreg_auth_user on:containerized|openshift_use_nuage
  UW|..3.9.32|!masters&nodes|!set:openshift_upgrade_nodes_label off:openshift_use_node_system_container on:containerized|openshift_use_nuage
  UW|..3.9.32|!masters&nodes|!on:openshift_use_node_system_container !on:openshift_use_system_containers !set:openshift_upgrade_nodes_label on:containerized|openshift_use_nuage
 tasks/config/install-node-deps-docker-service-file.yml|Install Node dependencies docker service file
  UW|..|!masters&nodes|!set:openshift_upgrade_nodes_label on:containerized|openshift_data_dir
  UW|..3.9.40|!masters&nodes|!on:openshift_crio_use_rpm !set:openshift_upgrade_nodes_label on:containerized|openshift_use_crio
 tasks/config/install-ovs-service-env-file.yml|Create the openvswitch service env file
  UW|3.9.15..|!masters&nodes|!set:openshift_upgrade_nodes_label on:containerized|openshift_use_external_openvswitch
 tasks/systemd_units.yml|include ovs service environment file
  UW|..3.9.14|!masters&nodes|!set:openshift_upgrade_nodes_label on:containerized|openshift_use_external_openvswitch
 tasks/config/configure-node-settings.yml|Configure Node settings
  UW|..|!masters&nodes|!set:openshift_upgrade_nodes_label on:containerized|openshift_node_debug_level openshift_node_start_options
  UW|..|!masters&nodes|!set:openshift_node_debug_level !set:openshift_upgrade_nodes_label on:containerized|debug_level
 tasks/upgrade/config_changes.yml|Update oreg value
  UW|..|!masters&nodes|!set:openshift_upgrade_nodes_label|oreg_url oreg_url_node
  UW|..|!masters&nodes|!set:openshift_upgrade_nodes_label !set:oreg_url_node|oreg_url
 tasks/upgrade/config_changes.yml|Disable swap
  UW|..3.9.50|!masters&nodes|!set:openshift_upgrade_nodes_label|openshift_disable_swap
 tasks/upgrade/config_changes.yml|Install Node service file
  UW|..|!masters&nodes|!on:containerized !set:openshift_upgrade_nodes_label|openshift_node_bootstrap
  UW|..3.9.40|!masters&nodes|!on:containerized !on:openshift_crio_use_rpm !set:openshift_upgrade_nodes_label|openshift_use_crio
 tasks/dnsmasq/no-network-manager.yml|
  W|..|||
 tasks/dnsmasq.yml|Install dnsmasq configuration
  UW|..|!masters&nodes|!set:openshift_upgrade_nodes_label|openshift_node_dnsmasq_except_interfaces
 tasks/dnsmasq.yml|Deploy additional dnsmasq.conf
  UW|..|!masters&nodes|!set:openshift_upgrade_nodes_label|openshift_node_dnsmasq_additional_config_file
playbooks/common/openshift-cluster/upgrades|openshift_facts|openshift_manage_node openshift_node openshift_storage_glusterfs tuned
 upgrade_nodes.yml|debug
  UW|3.9.26..|!masters&nodes|!set:openshift_upgrade_nodes_label|openshift_node_upgrade_hook
roles/openshift_manage_node|openshift_facts openshift_manage_node|openshift_node openshift_storage_glusterfs tuned
  W|..|||=openshift_master_host
 tasks/config.yml|Set node schedulability
  UW|..|!masters&nodes|!set:openshift_upgrade_nodes_label|openshift_schedulable
 tasks/config.yml|Label nodes
  UW|..|!masters&nodes|!set:openshift_upgrade_nodes_label|openshift_manage_node_is_master openshift_master_node_labels openshift_node_labels
playbooks/common/openshift-cluster/upgrades|openshift_facts|openshift_manage_node openshift_node openshift_storage_glusterfs tuned
 upgrade_nodes.yml|debug
  UW|3.9.26..|!masters&nodes|!set:openshift_upgrade_nodes_label|openshift_node_upgrade_post_hook
roles/tuned|openshift_facts tuned|openshift_manage_node openshift_node openshift_storage_glusterfs
  W|3.9.48..|||=openshift_tuned_guest_profile
roles/container_runtime|container_runtime openshift_facts|openshift_excluder
 tasks/systemcontainer_crio.yml|Configure the CNI network
  P|3.9.39..3.9.40|nodes|!off:openshift_docker_is_node_or_master !on:openshift_crio_use_rpm on:openshift_use_crio|openshift_use_openshift_sdn
 tasks/package_crio.yml|
  P|3.9.39..3.9.40|||
playbooks/openshift-etcd/private|openshift_facts openshift_master_facts|openshift_master
 scaleup.yml|set_fact
  E|3.9.15..3.9.27|masters||etcd_client_port openshift_master_etcd_use_ssl
roles/openshift_master_facts|openshift_facts openshift_master_facts|openshift_master
  E|..3.9.27|||=openshift_hosted_metrics_deploy_url =openshift_master_scheduler_current_config =openshift_master_scheduler_current_predicates =openshift_master_scheduler_current_priorities =openshift_master_scheduler_default_predicates =openshift_master_scheduler_default_priorities
  E|..3.9.14|||=openshift_master_etcd_hosts =openshift_master_etcd_port
 tasks/main.yml|Verify required variables are set
  E|..3.9.27|masters||openshift_hosted_metrics_deploy openshift_master_default_subdomain
  E|..3.9.27|masters|!set:openshift_master_default_subdomain|osm_default_subdomain
 tasks/main.yml|Set g_metrics_hostname
  E|..3.9.27|masters||openshift_hosted_metrics_public_url
 tasks/main.yml|Set master facts
  E|..3.9.27|masters||openshift_master_access_token_max_seconds openshift_master_admission_plugin_config openshift_master_api_env_vars openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_audit_config openshift_master_auth_token_max_seconds openshift_master_bind_addr openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_console_path openshift_master_console_port openshift_master_console_url openshift_master_console_use_ssl openshift_master_controllers_env_vars openshift_master_count openshift_master_dynamic_provisioning_enabled openshift_master_embedded_dns openshift_master_embedded_kube openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions openshift_master_htpasswd_file openshift_master_htpasswd_users openshift_master_identity_providers openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_logout_url openshift_master_manage_htpasswd openshift_master_max_requests_inflight openshift_master_oauth_always_show_provider_selection openshift_master_oauth_grant_method openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_pod_eviction_timeout openshift_master_public_api_url openshift_master_public_console_url openshift_master_request_header_ca openshift_master_request_header_ca_file openshift_master_scheduler_args openshift_master_session_auth_secrets openshift_master_session_encryption_secrets openshift_master_session_max_seconds openshift_master_session_name openshift_master_session_secrets_file openshift_registry_selector oreg_url oreg_url_master osm_api_server_args osm_cluster_network_cidr osm_controller_args osm_custom_cors_origins osm_disabled_features osm_host_subnet_length
  E|..3.9.14|masters||etcd_client_port openshift_master_etcd_urls openshift_master_etcd_use_ssl
roles/openshift_master|openshift_facts openshift_master openshift_master_facts|
  E|..3.9.27|||
`;
