/**
 * As readers-table.ts, for the builds whose playbooks are not modelled. `node scripts/readers.js` writes this too.
 * The spans say nothing of other builds.
 */
export const OLDER_READERS_TABLE: string = `
..3.0.15| attribute_key attribute_value claim_key identity_provider identity_provider_config param_key param_value v1_partials |
..3.0.16| osn_cluster_dns_domain osn_cluster_dns_ip |
..3.0.20| api_server_args cli_environment controller_args ec2_tag_env env_host_type host_vars sdn_network_plugin sdn_plugin tag_env use_sdn |
..3.0.35| do_we_use_openshift_sdn |
..3.0.37| Key_A Key_B value_A value_B1 value_B2 volume_size |
..3.0.38| floating_ip_pool net_cidr node_ip openstack_floating_ip_pool openstack_network_cidr |
..3.0.4 3.0.69..| AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY |
..3.0.40| openshift_use_fluentd |
..3.0.47-6| dst_config dst_device dst_lvg dst_lvol_data dst_lvol_metadata dst_options dst_vg |
..3.0.4| multi_ec2_inventory |
..3.0.57 3.7.0-0.127.0..| console_port |
..3.0.57| api_url api_use_ssl cluster_hostname cluster_public_hostname console_path console_url console_use_ssl public_api_url public_console_url public_hostname |
..3.0.6 3.0.8..| start_result |
..3.0.60| portal_net |
..3.0.61| os_libvirt_network os_libvirt_storage_pool os_libvirt_storage_pool_path |
..3.0.7| cluster_defer_ha openshift_master_cluster_defer_ha |
..3.0.81| ans_config cfg_options config_changes discoveryrule_key enable_gpgcheck etcd_interface etcd_peers_group lzbx_item_applications lzbx_itemprototype_applications ozb_new_password ozb_password ozb_server ozb_user ozb_username repo_baseurl repo_enabled repo_enabled_value repo_files repo_gpg_check repo_gpgcheck repo_gpgcheck_value repo_gpgkey repo_name repo_sslclientcert repo_sslclientkey repo_sslverify repo_tag value_type zabbix_type |
..3.0.89| inst_region latest_ami os_etcd_vol_iops os_etcd_vol_size os_etcd_vol_type rhel7_ami user_data_file |
..3.0.96 3.0.98..3.0.101| api_port |
..3.10.0-0.16.0| local_facts |
..3.10.0-0.4.0| registry_url |
..3.2.11 3.3.0..3.3.1| cli_name |
..3.2.17 3.3.0..3.3.1 3.3.2..3.3.2| certs_missing config_dir master_cert_config_dir master_cert_subdir master_generated_certs_dir masters_needing_certs node_cert_dir node_subdir nodes_needing_certs oex_cluster_header_role oex_grafana_services oex_heapster_serviceaccount oex_influxdb_services stat_result |
..3.2.17 3.3.0..3.3.1 3.3.2..3.3.5| etcd_needing_client_certs etcd_needing_server_certs filter_attr sync_tmpdir |
..3.2.34 3.3.0..3.3.1 3.3.2..3.3.36 3.4.1..3.4.1 3.4.2..3.4.9 3.7.0-0.191.0..| openshift_node_config_dir |
..3.2.34 3.3.0..3.3.1 3.3.2..3.3.36 3.4.1..3.4.1 3.4.2..3.4.9| openshift_node_config_file |
..3.3.1 3.3.2..3.3.13| net_info_result pool_info_result |
..3.3.1 3.3.2..3.3.14 3.5.5.18..3.5.5.22 3.5.14..3.5.128 3.6.0..3.6.173.0.45 3.7.0-0.100.0..3.7.0-0.132.0| gpg_keys |
..3.3.1 3.3.2..3.3.15| oex_heapster_services |
..3.3.1 3.3.2..3.3.22 3.4.1..3.4.1| openshift_node_vars |
..3.3.1 3.3.2..3.3.54 3.4.1..3.4.1 3.4.2..3.4.29| openshift_nodes |
..3.4.1 3.4.2..3.4.44| create_data problem_hosts select_by_name templ_heartbeat templ_zabbix_agent templ_zabbix_server tmpl_results |
..3.5.5 3.5.6..3.5.7| S3_ACCESS_KEY_ID S3_SECRET_ACCESS_KEY aws_access_key aws_secret_key omd_get_node |
..3.5.83 3.6.0..3.6.21| oc_cmd |
..3.6.13| kubernetes_token kubernetes_url mount_dir nfs_export_options partition_pool |
..3.6.173.0.164| master_service_status_changed os_firewall_allow os_firewall_deny |
..3.7.0-0.118.0 3.7.0-0.127.0..3.7.0-0.140.0| gce_project_id |
..3.7.0-0.118.0 3.7.0-0.160.0..| user_data |
..3.7.0-0.118.0 3.8.32..3.8.46 3.9.0-0.24.0..| public_ip |
..3.7.0-0.118.0 3.9.1..| image_name |
..3.7.0-0.118.0| CREATE_COMPLETE CREATE_IN_PROGRESS DELETE_COMPLETE DELETE_IN_PROGRESS UPDATE_COMPLETE UPDATE_IN_PROGRESS ami_result assign_public_ip cluster_group created_by deployment_vars docker_vol_ephemeral ec2_assign_public_ip ec2_etcd_instance_type ec2_etcd_security_groups ec2_image ec2_image_name ec2_infra_instance_type ec2_infra_security_groups ec2_instance_type ec2_ip_address ec2_keypair ec2_master_instance_type ec2_master_security_groups ec2_node_instance_type ec2_node_security_groups ec2_private_ip_address ec2_security_groups ec2_stop ec2_tag_environment ec2_tag_host ec2_tag_sub ec2_term ec2_vpc_subnet etcd_names external_net gce_machine_image gce_machine_type gce_private_ip gce_service_account_email_address gce_service_account_pem_file_path heat_stack heat_stack_action host_type id_rsa image_sha256 image_url infra_flavor infra_heat_stack instance_groups libvirt_network libvirt_storage_pool libvirt_storage_pool_path libvirt_uri master_flavor master_names nb_allocated_ips new_cluster_state node_flavor node_label node_names num_infra num_nodes openstack_flavor openstack_infra_heat_stack openstack_network_dns openstack_network_external_net openstack_ssh_access_from openstack_ssh_public_key os_docker_vol_ephemeral os_docker_vol_iops os_docker_vol_size os_docker_vol_type os_etcd_root_vol_iops os_etcd_root_vol_size os_etcd_root_vol_type os_master_root_vol_iops os_master_root_vol_size os_master_root_vol_type os_node_root_vol_iops os_node_root_vol_size os_node_root_vol_type parsed_outputs private_ip public_key scratch_group scratch_ip security_groups skip_image_download ssh_from ssh_user stack_delete_result stack_show_result stack_show_status_result tag_ tag_environment_ volume_defs vpc_subnet x86_64 |
..3.7.0-0.123.0 3.8.32..3.8.46 3.9.0-0.24.0..| enable_gpg_check enable_repo |
..3.7.0-0.125.0| cluster_id openshift_debug_level |
..3.7.0-0.134.0| docker_additional_registries docker_blocked_registries docker_insecure_registries |
..3.8.0-0.13.0| openshift_scheduleable |
..3.8.0-0.9.0| etcd_names_output k8s_type master_names_output node_names_output num_etcd num_masters number_nodes openshift_cluster_id scratch_name sub_host_type |
..3.8.18 3.9.0-0.1.0..3.9.0-0.4.0| embedded_etcd openshift_master_embedded_etcd |
..3.8.18 3.9.0-0.10.0..3.9.0-0.10.0| rhel_subscription_pass rhel_subscription_user |
..3.8.18| omc_cluster_hosts openshift_master_cluster_password openshift_master_cluster_public_vip openshift_master_cluster_vip pcs_status sdn_mtu service_type |
..3.8.22 3.8.32..3.9.0-0.10.0 3.9.0-0.24.0..| rhsub_skip |
..3.8.22 3.9.0-0.1.0..3.9.0-0.10.0| delete_on_termination device_name device_type kubelet_args openshift_node_annotations output_key output_value rhel_skip_subscription |
..3.8.26 3.9.0-0.1.0..3.9.0-0.10.0| known_openshift_deployment_types |
..3.9.0-0.41.0| openshift_master_certs openshift_master_certs_etcd openshift_master_certs_no_etcd |
..3.9.0-0.53.0| openshift_master_ha |
..3.9.3 3.10.0-0.1.0..3.10.0-0.1.0| registry_image router_image |
..| CONFIG_FILE ami_id attached_volumes attachment_check attachment_set centos_image_streams cli_device_name cli_docker_device cli_hosttype cli_tag_name cli_volume_iops cli_volume_size cli_volume_type cockpit_plugins create_volume custom_origin db_templates_base debug_level deployment_type device_mapper_check dns_name docker_check docker_dev_check docker_info docker_pv_name docker_vg_name ec2_id ec2_placement ec2_public_dns_name ec2_region ec2_tag_Name etcd_advertise_client_urls etcd_ca_cert etcd_ca_dir etcd_ca_exts_peer etcd_ca_exts_server etcd_ca_file etcd_ca_name etcd_cert_config_dir etcd_cert_file etcd_cert_prefix etcd_cert_subdir etcd_client_certs_missing etcd_client_port etcd_conf_dir etcd_data_dir etcd_generated_certs_dir etcd_initial_advertise_peer_urls etcd_initial_cluster_state etcd_initial_cluster_token etcd_key_file etcd_listen_client_urls etcd_listen_peer_urls etcd_openssl_conf etcd_peer_ca_file etcd_peer_cert_file etcd_peer_key_file etcd_peer_port etcd_peer_url_scheme etcd_req_ext etcd_server_certs_missing etcd_url etcd_url_scheme examples_base exited_containers_to_delete group_names image_streams_base images_to_delete initial_cluster install_result inventory_hostname logrotate_scripts loop_device_check master_certs_missing node_service_status_changed oc_output oep_drive oep_file_system oep_partition oex_import_centos_streams oex_import_db_templates oex_import_quickstarts oex_import_rhel_streams oex_import_xpaas_streams oex_import_xpaas_templates old_docker_volume_id openshift_additional_repos openshift_deployment_type openshift_examples_import_command openshift_examples_load_centos openshift_examples_load_db_templates openshift_examples_load_quickstarts openshift_examples_load_rhel openshift_examples_load_xpaas openshift_generated_configs_dir openshift_hostname openshift_ip openshift_master_access_token_max_seconds openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_auth_token_max_seconds openshift_master_bind_addr openshift_master_ca_cert openshift_master_ca_key openshift_master_ca_serial openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_config_dir openshift_master_config_file openshift_master_console_path openshift_master_console_port openshift_master_console_url openshift_master_console_use_ssl openshift_master_debug_level openshift_master_dns_port openshift_master_embedded_dns openshift_master_embedded_kube openshift_master_etcd_hosts openshift_master_etcd_port openshift_master_etcd_urls openshift_master_etcd_use_ssl openshift_master_identity_providers openshift_master_oauth_grant_method openshift_master_policy openshift_master_portal_net openshift_master_public_api_url openshift_master_public_console_url openshift_master_scheduler_conf openshift_master_session_max_seconds openshift_master_session_name openshift_master_session_secrets_file openshift_master_valid_grant_methods openshift_node_debug_level openshift_node_ips openshift_node_kubelet_args openshift_node_labels openshift_node_sdn_mtu openshift_pkg_version openshift_public_hostname openshift_public_ip openshift_registry_selector openshift_router_selector openshift_schedulable openshift_use_openshift_sdn openshift_version oreg_url os_firewall_use_firewalld os_sdn_network_plugin_name osm_api_server_args osm_cluster_network_cidr osm_cockpit_plugins osm_controller_args osm_custom_cors_origins osm_default_node_selector osm_default_subdomain osm_host_subnet_length osm_use_cockpit osnl_mount_dir osnl_nfs_export_options osnl_number_of_volumes osnl_volume_group osnl_volume_num_start osnl_volume_prefix osnl_volume_size pkg_check pv_mntdir pv_name pv_template pv_tmpdir quickstarts_base regex_replace rhel_image_streams rhsub_pass rhsub_user rpmgenerated_config stdout_lines tag_host to_json translate_volume_name type_ version_compare vol_az vol_id vol_size xpaas_image_streams xpaas_templates_base xvdb_check xvdc_check |
3.0.100..3.0.101 3.2.18..3.2.65 3.3.1.28..3.3.1.32 3.3.3..| pull_result |
3.0.100..3.0.101 3.3.1.28..3.3.1.32 3.3.30..3.3.149 3.4.1.27..3.4.1.31 3.4.3..3.8.18| skip_docker_role |
3.0.11..3.2.11 3.2.16..3.3.1.32 3.3.5..| oex_delete_old_xpaas_templates |
3.0.14..3.0.27| osohm_zagg_client zagg_systemd |
3.0.14..3.0.37| c_id tag_bar_value2 tag_baz_value3 tag_foo_value1 |
3.0.14..3.0.81| data_type osohm_default_zagg_server_password osohm_default_zagg_server_user osohm_docker_registry_ops_email osohm_docker_registry_ops_key osohm_docker_registry_ops_url osohm_docker_registry_url osohm_host_monitoring osohm_zagg_verify_ssl osohm_zagg_web_url systemd_host_monitoring |
3.0.14..3.2.11 3.3.0..3.3.1| node_update_complete node_update_completed node_update_failed |
3.0.14..3.2.12 3.3.0..3.3.1 3.3.2..3.3.2 3.5.102..3.5.199 3.6.137..| virt_sandbox_use_fusefs virt_use_fusefs |
3.0.14..3.2.12 3.3.0..3.3.1 3.3.2..3.3.2| sebool_result |
3.0.14..3.2.17 3.3.0..3.3.1 3.3.2..3.3.6| named_certificates_dir named_certs_specified |
3.0.14..3.3.1 3.3.2..3.3.29 3.4.1..3.4.1 3.4.2..3.4.2| pre_upgrade_complete pre_upgrade_completed pre_upgrade_failed pre_upgrade_hosts |
3.0.14..3.4.1 3.4.2..3.4.44| dep_type itservice_dep_builder_list itservice_dependency_builder itservice_results_builder |
3.0.14..3.6.68 3.6.78..3.6.79| etcd_backup_complete |
3.0.14..3.7.0-0.118.0| gce_machine_master_image gce_machine_master_type gce_machine_node_image gce_machine_node_type machine_type |
3.0.14..3.8.18 3.9.0-0.10.0..3.9.0-0.10.0| rhel_subscription_server |
3.0.14..| etcd_backup_completed etcd_backup_failed internal_hostnames master_update_complete master_update_completed master_update_failed named_certs_dir openshift_master_overwrite_named_certificates overwrite_named_certs reconcile_complete reconcile_completed reconcile_failed rhsub_server |
3.0.15..| content_version |
3.0.16..3.0.81| graph_items |
3.0.16..3.7.0-0.125.0| set_hostname_default |
3.0.16..3.7.0-0.126.3| include_granted_scopes |
3.0.16..3.7.0-0.133.0| openshift_set_hostname |
3.0.16..3.8.22 3.9.0-0.1.0..3.9.0-0.10.0| set_node_ip |
3.0.16..| bind_dn bind_password cert_file challenge_url client_ca client_id client_secret domain_name extra_authorize_parameters extra_scopes file_name hosted_domain key_file login_url mapping_method openshift_set_node_ip preferred_username translate_idps translated_identity_providers user_info |
3.0.17..3.0.20 3.8.32..3.8.46 3.9.0-0.24.0..| new_nodes |
3.0.17..3.0.20| tmp_nodes_group |
3.0.17..3.4.1 3.4.2..3.4.44| udevw_override_conf |
3.0.17..3.5.5 3.5.6..3.5.7| manageiq_service_account osmiq_create_service_account |
3.0.17..3.6.32| manage_iq_tmp_conf manageiq_cluster_role osmiq_create_cluster_role osmiq_create_mi_project osmiq_perm_task |
3.0.17..3.7.0-0.118.0| etcd_flavor |
3.0.17..3.8.22 3.9.0-0.1.0..3.9.0-0.10.0| dns_ip |
3.0.17..| docker_udev_workaround manage_iq_tasks openshift_dns_ip openshift_use_manageiq udevw_udev_start_cmd udevw_udevd_dir |
3.0.18..3.7.0-0.125.0| openshift_node_first_master_ip |
3.0.20..| openshift_install_examples |
3.0.21..3.0.28| docker_images |
3.0.21..3.0.35| ha_suffix |
3.0.21..3.0.38 3.0.40..3.2.10 3.3.0..3.3.1| attach_registry_volume |
3.0.21..3.0.38| nfs_host openshift_nfs_export_options openshift_nfs_exports_dir openshift_nfs_registry_volume registry_volume_path volume_already_attached |
3.0.21..3.0.49| install_ovs_result |
3.0.21..3.0.57 3.7.10..3.7.129 3.8.0-0.9.0..| etcd_image |
3.0.21..3.0.66| ha_svcdir |
3.0.21..3.10.0-0.15.0| logging_public_url |
3.0.21..3.3.1 3.3.2..3.3.19| openshift_master_metrics_public_url |
3.0.21..3.3.5 3.3.7..| osm_etcd_image |
3.0.21..3.4.1 3.4.2..3.4.44| install_etcd_result metrics_public_url |
3.0.21..3.5.5 3.5.6..3.5.14| registry_volumes_output |
3.0.21..3.6.173.0.164| install_node_result |
3.0.21..3.7.0-0.118.0| cluster_env downloaded_image has_key image_compression master_hosts node_hosts tag_clusterid tag_clusterid_ tag_environment type_etcd type_lb type_master type_nfs type_node use_flannel |
3.0.21..3.7.0-0.127.0 3.7.0-0.141.0..| reg_flag |
3.0.21..3.8.22 3.9.0-0.1.0..3.9.0-0.10.0| node_image ovs_image |
3.0.21..| ADD_REGISTRY BLOCK_REGISTRY INSECURE_REGISTRY cli_clusterid containerized docker_service_status_changed ec2_tag_clusterid etcd_container etcd_service has_growpart nfs_service_status_changed openshift_master_logging_public_url osm_image osn_image osn_ovs_image reg_conf_var reg_fact_val |
3.0.23..3.8.18 3.9.0-0.10.0..3.9.0-0.10.0| rhel_subscription_pool |
3.0.23..3.8.22 3.9.0-0.1.0..3.9.0-0.9.0| openshift_pool_id |
3.0.23..| rhsub_pool |
3.0.24..3.2.11 3.3.0..3.3.1 3.8.0-0.2.0..| cluster_hosts |
3.0.25..3.2.18 3.3.0..3.3.1 3.3.2..3.3.8| target_version |
3.0.28..3.7.0-0.118.0| deployment_rhel7_ent_base |
3.0.28..3.8.18| default_ose_version ose_version |
3.0.29..3.10.0-0.16.0| rolling_restart_mode |
3.0.29..3.3.1 3.3.2..3.3.42 3.4.1..3.4.1 3.4.2..3.4.10| active_check_output current_host is_active pcs_status_output |
3.0.29..3.8.18| cluster_method validate_pcs_cluster |
3.0.29..3.8.22 3.9.0-0.1.0..3.9.0-0.10.0| to_padded_yaml |
3.0.29..| api_available_output openshift_rolling_restart_mode |
3.0.3..3.8.18| docker_log_driver docker_log_options |
3.0.3..| osm_mcs_allocator_range osm_mcs_labels_per_project osm_project_request_message osm_project_request_template osm_uid_allocator_range |
3.0.31..| openshift_node_master_api_url |
3.0.34..| haproxy_start_result_changed |
3.0.35..3.0.81| chrony_ntp_servers osomt_host_name osomt_zagg_client_config osomt_zagg_debug osomt_zagg_password osomt_zagg_ssl_verify osomt_zagg_url osomt_zagg_user osomt_zagg_verbose |
3.0.36..3.0.101| haproxy_frontend_port |
3.0.36..3.0.57| controllers_port |
3.0.36..3.0.66| create_unit_files |
3.0.36..3.0.73| oauth_template |
3.0.36..3.10.0-0.15.0| extension_scripts extension_stylesheets ha_svc_template_path |
3.0.36..3.6.173.0.164| set_loopback_context |
3.0.36..3.7.0-0.118.0| tag_sub type_compute type_infra |
3.0.36..| loopback_config loopback_context_string openshift_master_controllers_port openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions openshift_master_logout_url openshift_master_loopback_config openshift_master_oauth_template openshift_master_pod_eviction_timeout os_firewall_enabled set_loopback_cluster |
3.0.37..3.0.40| nuage_kubemon_rpm nuagekubemon_log_dir vsp_k8s_dir vsp_k8s_yaml |
3.0.37..3.0.81| osohm_master_ha |
3.0.37..3.5.5 3.5.6..3.5.7| S3_REGION aws_bucket aws_bucket_name aws_bucket_region aws_region |
3.0.37..3.7.0-0.112.0| api_server client_cert client_key docker_bridge kube_config master_config_yaml plugin_rpm uplink_interface vrs_config vrs_rpm |
3.0.37..| ca_cert cert_output_dir openshift_data_dir openshift_use_nuage vsc_active_ip vsc_standby_ip vsd_api_url vsp_version |
3.0.38..3.0.77| ortr_images ortr_results ortr_selector |
3.0.38..3.2.10 3.3.0..3.3.1| openshift_infra_nodes |
3.0.38..3.8.22 3.9.0-0.1.0..3.9.0-0.10.0| cli_openshift_node_labels |
3.0.39..3.0.40 3.4.1.27..3.4.1.31 3.4.53..3.7.0-0.118.0| gce_public_ip |
3.0.39..3.2.10 3.3.0..3.3.1| oreg_images oreg_results oreg_selector |
3.0.39..3.3.1 3.3.2..3.3.58 3.4.1..3.4.1 3.4.2..3.4.44 3.5.1..| access_modes |
3.0.39..3.5.5 3.5.6..3.5.14| registry_volume_claim volume_attached |
3.0.39..3.7.0-0.118.0| gce_machine_etcd_image gce_machine_etcd_type gce_ssh_user openstack_subnet_24_prefix sdn_network_plugin_name subnet_24_prefix use_fluentd use_openshift_sdn |
3.0.39..3.7.0-0.123.0| dns_all_hosts dns_forwarders dns_zones |
3.0.39..3.7.26 3.8.0-0.1.0..3.8.22 3.9.0-0.1.0..3.9.0-0.10.0| openshift_override_hostname_check |
3.0.39..3.8.18| create_pv openshift_fact theyre_taking_the_hobbits_to |
3.0.39..| nfs_config openshift_hosted_registry_storage_kind openshift_hosted_registry_storage_nfs_directory openshift_hosted_registry_storage_nfs_options openshift_hosted_registry_storage_volume_name persistent_volume_claims persistent_volumes pv_create_output pvc_create_output |
3.0.4..| is_atomic ostree_output |
3.0.40..3.2.10 3.3.0..3.3.1| deploy_infra |
3.0.40..3.5.5 3.5.6..3.5.31 3.6.0..3.6.0| openshift_serviceaccounts_names openshift_serviceaccounts_namespace openshift_serviceaccounts_sccs scc_test |
3.0.40..3.5.5 3.5.6..3.5.7| account_test |
3.0.40..3.8.22 3.9.0-0.1.0..3.9.0-0.10.0| proxy_mode |
3.0.40..| openshift_node_proxy_mode |
3.0.41..3.7.0-0.112.0| nuage_openshift_rpm vsp_openshift_yaml |
3.0.41..| all_routers docker_options from_json haproxy_routers nuage_openshift_monitor_log_dir openshift_docker_options vsp_openshift_dir |
3.0.45..3.5.5 3.5.6..3.5.7| aws_create aws_create_bucket aws_delete_tmp aws_delete_tmp_file aws_tmp_path aws_tmp_pathfile |
3.0.47-2..3.0.47-2 3.0.58..3.0.71| docker19_is_latest latest_docker |
3.0.47-2..3.0.47-2| installed_docker latest_package |
3.0.47-2..3.0.47-6 3.0.58..3.2.0 3.2.12..3.2.65 3.3.1.28..| docker_version |
3.0.47-3..3.0.47-6| available_common_version docker_downgrade installed_common_version installed_docker_version |
3.0.48..3.0.57| master_count |
3.0.48..3.0.81| conditions_filter docker_storage_setup_output dss_docker_device escalation_time lvextend_output ozb_scriptrunner_bastion_host ozb_scriptrunner_user |
3.0.48..3.7.0-0.118.0| stack_resource_list_result type_new_master type_new_node |
3.0.48..3.8.0-0.1.0| version_gte_3_1_or_1_1 version_gte_3_2_or_1_2 |
3.0.48..| certificates_to_synchronize openshift_master_default_subdomain |
3.0.5..3.0.96 3.0.98..3.0.101 3.6.6..3.6.80 3.10.0-0.8.0..| to_nice_yaml |
3.0.5..3.8.22 3.9.0-0.1.0..3.9.0-0.10.0| storage_plugin_deps |
3.0.5..| osn_storage_plugin_deps |
3.0.50..3.0.52| image_tag |
3.0.50..3.0.96 3.0.98..3.0.101| haproxy_default_maxconn haproxy_global_maxconn |
3.0.50..3.6.173.0.164| install_ovs_sysconfig |
3.0.50..3.6.65.0 3.6.66..3.6.66| verify_upgrade_version |
3.0.50..3.7.0-0.112.0| rest_client_cert rest_client_key rest_server_ca_cert vport_mtu |
3.0.50..3.7.0-0.127.0| nuage_interface_mtu nuage_mon_rest_server_url |
3.0.50..| IMAGE_VERSION docker_upgrade nuage_ca_crt nuage_ca_crt_check nuage_ca_dir nuage_ca_key nuage_ca_key_check nuage_ca_master nuage_ca_master_crt_dir nuage_ca_master_plugin_crt nuage_ca_master_plugin_key nuage_ca_master_rest_server_crt nuage_ca_master_rest_server_key nuage_ca_serial nuage_master_crt_dir nuage_mon_rest_server_crt_dir nuage_mon_rest_server_logdir nuage_mon_rest_server_port nuage_openshift_monitor_rest_server_port nuage_plugin_crt_dir nuage_plugin_rest_client_crt_dir |
3.0.53..3.0.96 3.0.98..3.0.101| haproxy_limit_nofile |
3.0.53..3.4.1 3.4.2..3.4.44| nofile_limit_result |
3.0.53..| openshift_image_tag |
3.0.54..3.8.23 3.9.0-0.1.0..3.9.0-0.10.0| is_containerized |
3.0.55..3.4.1 3.4.2..3.4.17| master_config_file metrics_external_service metrics_image_prefix metrics_image_version |
3.0.56..3.0.61| os_libvirt_instance_memory_mib os_libvirt_instance_vcpu |
3.0.56..3.0.68| OS_AUTH_URL OS_PASSWORD OS_REGION_NAME OS_TENANT_ID OS_TENANT_NAME OS_USERNAME ocp_os_auth_url ocp_os_lb_subnet_id ocp_os_password ocp_os_region ocp_os_tenant_id ocp_os_tenant_name ocp_os_username openshift_cloud_provider |
3.0.56..3.10.0-0.4.0| ovs_service_status_changed ovs_start_result |
3.0.56..3.6.173.0.164| t_oo_option_node_debug_level |
3.0.56..3.7.0-0.112.0| nuage_mon_log_level nuage_openshift_monitor_log_level nuage_plugin_log_level plugin_log_level |
3.0.56..3.7.0-0.118.0| libvirt_instance_memory_mib libvirt_instance_vcpu |
3.0.56..3.7.0-0.134.0| additional_registries blocked_registries insecure_registries |
3.0.56..3.7.0-0.135.0| t_oo_option_master_debug_level |
3.0.56..3.7.44 3.8.0-0.1.0..3.8.18| docker_disable_push_dockerhub |
3.0.56..3.8.18| disable_push_dockerhub log_driver log_options openshift_disable_push_dockerhub |
3.0.56..| node_start_result openshift_docker_additional_registries openshift_docker_blocked_registries openshift_docker_insecure_registries openshift_docker_log_driver openshift_docker_log_options |
3.0.58..| client_users |
3.0.59..3.4.1 3.4.2..3.4.44| etcd_show |
3.0.61..3.8.18| hosted_registry_insecure hosted_registry_network |
3.0.61..| openshift_docker_hosted_registry_insecure openshift_docker_hosted_registry_network |
3.0.62..3.7.0-0.118.0| default_pool_path |
3.0.64..3.8.22 3.9.0-0.1.0..3.9.0-0.10.0| local_quota_per_fsgroup |
3.0.64..| openshift_node_local_quota_per_fsgroup |
3.0.65..3.5.5 3.5.6..3.5.7| manageiq_image_inspector_service_account |
3.0.66..3.3.1 3.3.2..3.3.29 3.4.1..3.4.1| deployer_output es_cs_kv fluentd_replicas kh_kv oc_process_values pmu_kv |
3.0.66..3.3.1 3.3.2..3.3.54 3.4.1..3.4.1 3.4.2..3.4.11| template_output |
3.0.66..3.4.1 3.4.2..3.4.10| delete_ouput |
3.0.66..3.7.0-0.127.0| clean_result fluentd2_output fluentd_output insecure_registry ip_kv logging_project openshift_hosted_logging_cleanup openshift_hosted_logging_secret_vars permiss_output secret_output target_registry |
3.0.66..3.8.18| IMAGE_PREFIX |
3.0.66..| openshift_hosted_logging_elasticsearch_cluster_size openshift_hosted_logging_hostname openshift_hosted_logging_master_public_url role_path |
3.0.67..3.10.0-0.15.0| containerized_svc_dir |
3.0.67..3.6.173.0.164| create_ha_unit_files create_master_unit_file |
3.0.69..3.2.33 3.3.0..3.3.1 3.3.2..3.3.15| access_key auth_url openshift_cloudprovider_aws secret_key tenant_id tenant_name |
3.0.69..3.2.37 3.3.0..3.3.1 3.3.2..3.3.16| lb_subnet_id openshift_cloudprovider_openstack |
3.0.69..3.9.0-0.51.0| cloudprovider_is_aws cloudprovider_is_openstack has_cloudprovider |
3.0.69..| openshift_cloudprovider_aws_access_key openshift_cloudprovider_aws_secret_key openshift_cloudprovider_kind openshift_cloudprovider_openstack_auth_url openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_password openshift_cloudprovider_openstack_region openshift_cloudprovider_openstack_tenant_id openshift_cloudprovider_openstack_tenant_name openshift_cloudprovider_openstack_username |
3.0.7..3.0.81| etcd_host_int_map host_int_map |
3.0.7..| disabled_features etcd_ca_crl_dir etcd_ca_crl_number etcd_ca_db etcd_ca_default_days etcd_ca_exts_client etcd_ca_exts_self etcd_ca_key etcd_ca_new_certs_dir etcd_ca_serial etcd_service_status_changed from_yaml osm_disabled_features |
3.0.70..| openshift_master_scheduler_predicates openshift_master_scheduler_priorities scheduler_config to_nice_json |
3.0.72..3.0.78 3.0.84..3.2.0| docker_downgrade_result |
3.0.72..3.2.0| docker_version_result |
3.0.72..3.3.89 3.4.1..3.4.97 3.5.0..3.6.65.2 3.6.66..3.6.67| common_version |
3.0.72..| repoquery_cmd |
3.0.74..3.10.0-0.15.0| admission_plugin_config oauth_always_show_provider_selection |
3.0.74..3.4.1 3.4.2..3.4.29| admission_plugin_order kube_admission_plugin_config kube_admission_plugin_order openshift_master_admission_plugin_order openshift_master_kube_admission_plugin_order |
3.0.74..3.8.26 3.9.0-0.1.0..3.9.0-0.13.0| oauth_templates |
3.0.74..| openshift_master_admission_plugin_config openshift_master_kube_admission_plugin_config openshift_master_oauth_always_show_provider_selection openshift_master_oauth_templates |
3.0.77..3.2.0| docker_storage_check |
3.0.78..3.2.10 3.3.0..3.3.1| openshift_hosted_router_nodes |
3.0.78..3.2.17 3.3.0..3.3.1 3.3.2..3.3.5| openshift_hosted_router_nodes_json |
3.0.78..3.5.23 3.5.64..3.6.0 3.6.37..3.7.0-0.135.0| openshift_router_certificate_output |
3.0.78..3.5.5 3.5.6..3.5.14| openshift_hosted_router_results |
3.0.78..3.5.5 3.5.6..3.5.23 3.6.0..3.6.0| openshift_hosted_router_certificate_contents |
3.0.78..3.6.16 3.6.37..| openshift_hosted_router_certificate |
3.0.78..| openshift_hosted_router_registryurl openshift_hosted_router_replicas openshift_hosted_router_selector |
3.0.79..| include_dash |
3.0.8..3.0.16| master_service_ip_output |
3.0.8..3.0.17| cluster_dns_ip |
3.0.8..3.0.22| session_auth_output session_auth_secret session_encryption_output session_encryption_secret |
3.0.8..3.0.47-6| haproxy_backend_servers master_31_certificates master_certificates |
3.0.8..3.0.96 3.0.98..3.0.101| haproxy_backends haproxy_frontends |
3.0.8..3.2.11 3.3.0..3.3.1| corosync_conf |
3.0.8..3.2.17 3.3.0..3.3.1 3.3.2..3.3.2| master_hostnames |
3.0.8..3.2.17 3.3.0..3.3.1 3.3.2..3.3.5| etcd_client_flannel_certs_missing |
3.0.8..3.3.1 3.3.2..3.3.54 3.4.1..3.4.1 3.4.2..3.4.11| infrastructure_enterprise_base infrastructure_origin_base oex_import_infrastructure |
3.0.8..3.5.5 3.5.6..3.5.52 3.6.0..3.6.37| var_lib_openshift var_lib_origin |
3.0.8..3.6.109| avail_disk etcd_disk_usage |
3.0.8..3.6.13| kube_api_version kube_req_template |
3.0.8..3.7.0-0.126.6| ent_reconcile_bindings origin_reconcile_bindings |
3.0.8..3.7.0-0.188.0| osm_controller_lease_ttl |
3.0.8..3.8.18| openshift_master_cluster_method |
3.0.8..3.8.22 3.9.0-0.1.0..3.9.0-0.10.0| iptables_sync_period |
3.0.8..| etcd_hosts etcd_urls flannel_etcd_key flannel_interface master_api_service_status_changed master_controllers_service_status_changed named_certificate named_certificates openshift_master_count openshift_master_named_certificates openshift_master_session_auth_secrets openshift_master_session_encryption_secrets openshift_node_iptables_sync_period openshift_use_flannel parsed_named_certificates |
3.0.80..3.10.0-0.15.0| cli_image_version image_policy_config |
3.0.80..3.2.0| docker_state |
3.0.80..| openshift_master_image_policy_config |
3.0.82..3.10.0-0.4.0| etcd_is_containerized |
3.0.82..3.3.1 3.3.2..3.3.15| deployer_create_secret deployer_create_service_account deployer_service_account hawkular_perm_task hawkular_permission_oc_commands hawkular_persistence hawkular_tmp_conf hawkular_type |
3.0.82..3.7.0-0.127.0| get_dns_ip |
3.0.82..| etcd_hostname etcd_ip etcd_is_atomic etcd_peers network_manager_active nm_show openshift_hosted_metrics_deploy openshift_hosted_metrics_storage_kind openshift_portal_net openshift_use_dnsmasq |
3.0.83..3.6.89.0 3.6.91..3.6.96| nuage_master_adminusername nuage_master_adminuserpasswd nuage_master_cspadminpasswd |
3.0.83..3.7.0-0.112.0| nuage_docker_bridge |
3.0.85..3.5.5 3.5.6..3.5.7| nuage_service_account_config osnuage_create_service_account |
3.0.85..3.6.173.0.164| nuage_tmp_conf nuage_tmp_conf_mktemp osnuage_perm_task |
3.0.85..3.8.18| openshift_hosted_metrics_duration openshift_hosted_metrics_resolution |
3.0.85..| HTTPS_PROXY HTTP_PROXY NO_PROXY builddefaults_yaml docker_http_proxy docker_https_proxy docker_no_proxy http_proxy https_proxy nuage_service_account nuage_tasks openshift_builddefaults_git_http_proxy openshift_builddefaults_git_https_proxy openshift_builddefaults_http_proxy openshift_builddefaults_https_proxy openshift_builddefaults_json openshift_builddefaults_no_proxy openshift_generate_no_proxy_hosts openshift_http_proxy openshift_https_proxy openshift_no_proxy |
3.0.86..3.10.0-0.15.0| htpasswd_users |
3.0.86..| ldap_ca no_proxy openid_ca openshift_master_htpasswd_file openshift_master_htpasswd_users openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_request_header_ca openshift_master_request_header_ca_file request_header_ca |
3.0.87..| openshift_master_dynamic_provisioning_enabled |
3.0.90..3.0.99 3.2.0..3.6.32| osmiq_perm_3_2_task |
3.0.90..3.0.99 3.2.0..| manage_iq_openshift_3_2_tasks |
3.0.90..3.2.11 3.3.0..3.3.1| has_image_tag_fact |
3.0.90..3.4.1 3.4.2..3.4.44| os_firewall_firewalld_masked_output os_firewall_iptables_masked_output |
3.0.90..3.7.0-0.123.0| base_docker_image |
3.0.90..3.7.0-0.125.0| use_dnsmasq |
3.0.90..3.8.0-0.13.0| dns_port |
3.0.90..| openshift_master_max_requests_inflight ostree_booted |
3.0.92..3.6.173.0.164| install_node_dep_result |
3.0.92..3.7.0-0.176.0| openshift_no_proxy_internal_hostnames |
3.0.92..| nuage_mon_rest_server_host openshift_pool_attached |
3.0.97..3.0.97 3.2.0..3.2.9| openshift_flavor |
3.0.97..3.0.97 3.2.0..3.3.1 3.3.2..3.3.29 3.4.1..3.4.1 3.4.2..3.4.2| dns_flavor |
3.0.97..3.0.97 3.2.0..3.3.1 3.3.2..3.3.30 3.4.1..3.4.1 3.4.2..3.4.2| limit_nofile |
3.0.97..3.0.97 3.2.0..| openshift_clock_enabled openshift_loadbalancer_default_maxconn openshift_loadbalancer_global_maxconn openshift_loadbalancer_limit_nofile |
3.0.97..3.4.1 3.4.2..3.4.44| master_svc_show |
3.10.0-0.14.0..3.10.0-0.16.0| apiextension_object_def_files apiextension_object_defs existing_metrics_server_secrets metrics_server_object_def_files metrics_server_object_defs metrics_server_secrets openshift_metrics_server_project |
3.10.0-0.14.0..| openshift_openstack_cns_secgroup_rules openshift_openstack_common_secgroup_rules openshift_openstack_etcd_secgroup_rules openshift_openstack_infra_secgroup_rules openshift_openstack_lb_base_secgroup_rules openshift_openstack_lb_console_secgroup_rules openshift_openstack_master_secgroup_rules openshift_openstack_node_secgroup_rules |
3.10.0-0.15.0..| openshift_image_default osn_image_default system_openshift_cli_image system_osn_image |
3.10.0-0.16.0..3.10.0-0.16.0| osm_session_secrets_stat |
3.10.0-0.16.0..3.10.0-0.19.0| openshift_descheduler_namespace openshift_node_group_master r_node_bootstrap_config_name |
3.10.0-0.16.0..3.10.0-0.22.0| openshift_descheduler_state |
3.10.0-0.16.0..| ansible_service_broker_node_selector approve_out asb_migration_timeout bootstrap_credentials bootstrap_node_config_path_check broker_configmap broker_configmap_raw cpu_target_threshold cpu_threshold descheduler_cronjob endpoint_events endpoint_health endpoint_log endpoint_pods endpoint_status hawkular_schema_job heketi_endpoints infra_nodes_by_selector logs_node low_node_utilization master_front_proxy_ca_missing mem_target_threshold mem_threshold migration_status node_start npd_daemonset openshift_cluster_monitoring_oeprator_configmap_reloader_repo openshift_cluster_monitoring_operator_alertmanager_repo openshift_cluster_monitoring_operator_image openshift_cluster_monitoring_operator_install openshift_cluster_monitoring_operator_prometheus_operator_repo openshift_cluster_monitoring_operator_prometheus_reloader_repo openshift_cluster_monitoring_operator_prometheus_repo openshift_descheduler_cluster_role_name openshift_descheduler_cronjob_name openshift_descheduler_cronjob_node_selector openshift_descheduler_cronjob_schedule openshift_descheduler_delete_config openshift_descheduler_dry_run_mode openshift_descheduler_image_dict openshift_descheduler_image_prefix openshift_descheduler_image_version openshift_descheduler_node_selectors openshift_descheduler_policy_configmap_name openshift_descheduler_service_account openshift_descheduler_strategies_dict openshift_descheduler_strategy_low_node_utilization_dict openshift_descheduler_tmp_location openshift_is_bootstrapped openshift_monitoring_deploy openshift_node_problem_detector_cluster_role_name openshift_node_problem_detector_configmap openshift_node_problem_detector_configmap_filename openshift_node_problem_detector_configmap_name openshift_node_problem_detector_daemonset_name openshift_node_problem_detector_daemonset_template_file openshift_node_problem_detector_delete_tempfiles openshift_node_problem_detector_image_dict openshift_node_problem_detector_image_prefix openshift_node_problem_detector_image_version openshift_node_problem_detector_namespace openshift_node_problem_detector_service_account openshift_node_problem_detector_state openshift_node_problem_detector_tmp_location pods_target_threshold pods_threshold r_crio_use_openshift_sdn remove_duplicates remove_pods_violating_inter_pod_anti_affinity updated_configmap |
3.10.0-0.18.0..| cinder_registry_volume_name cinder_registry_volume_size openshift_node_problem_detector_image_pull_policy openshift_openstack_public_api_ip openshift_openstack_public_router_ip openshift_openstack_use_lbaas_load_balancer openshift_openstack_use_vm_load_balancer |
3.10.0-0.19.0..3.10.0-0.21.0| dbus_update |
3.10.0-0.2.0..3.10.0-0.22.0| kuryr_openstack_lock_path |
3.10.0-0.2.0..| OPENSHIFT_CLUSTER kuryr_openstack_public_subnet_id openshift_current_version openshift_examples_content_version openshift_openstack_api_lb_port_id openshift_openstack_api_lb_provider openshift_openstack_api_lb_sg_id openshift_openstack_kuryr_cni_image openshift_openstack_kuryr_controller_image openshift_openstack_kuryr_pod_subnet_cidr openshift_openstack_kuryr_service_pool_end openshift_openstack_kuryr_service_pool_start openshift_openstack_kuryr_service_subnet_cidr openshift_version_gte_3_10 openshift_version_gte_3_11 openshift_version_gte_3_7 openshift_version_gte_3_8 openshift_version_gte_3_9 openstack_network_extensions |
3.10.0-0.20.0..| all_nodes existing_node_config r_etcd_common_skip_command_shim r_etcd_default_version r_node_dynamic_config_force r_node_dynamic_config_name runtime_config system_kubeconfigs |
3.10.0-0.22.0..| openshift_cloudprovider_azure_client_id openshift_cloudprovider_azure_client_secret openshift_cloudprovider_azure_location openshift_cloudprovider_azure_resource_group openshift_cloudprovider_azure_subscription_id openshift_cloudprovider_azure_tenant_id openshift_openstack_resolve_heat_outputs |
3.10.0-0.23.0..3.10.0-0.23.0| client_ca_crt |
3.10.0-0.23.0..| etcd_container_version_static_pod etcdctl_dict kuryr_healthcheck_port openshift_descheduler_install static_pod |
3.10.0-0.24.0..| openshift_aws_iam_master_role_name openshift_aws_iam_master_role_policy_json openshift_aws_iam_master_role_policy_name openshift_aws_iam_node_role_name openshift_aws_iam_node_role_policy_json openshift_aws_iam_node_role_policy_name |
3.10.0-0.25.0..| launch_configuration_name |
3.10.0-0.26.0..| openshift_openstack_set_hostname_to_compute_name |
3.10.0-0.6.0..| DEBUG_LOGLEVEL calico_certs_provided calico_cni_image container_runtime_oci_umounts control_plane_events control_plane_health control_plane_logs_api control_plane_logs_node control_plane_pods control_plane_status cron_job_schedule grafana_sa_token is_upgrade nsupdate_remove_result openshift_hosted_manage_registry_console openshift_hosted_templates_registryurl openshift_kuryr_device_owner openshift_kuryr_precreate_subports openshift_logging_curator_timeout openshift_openstack_dns_records |
3.2.0..3.10.0-0.15.0| master_controllers_proxy master_proxy |
3.2.0..3.6.173.0.164| master_api_proxy |
3.2.0..| openshift_master_manage_htpasswd |
3.2.1..3.2.9 3.2.12..3.3.0 3.3.1.28..| avail_docker_version curr_docker_version |
3.2.10..3.2.65 3.3.1..3.10.0-0.15.0| api_env_vars controllers_env_vars openshift_master_api_env_vars openshift_master_controllers_env_vars |
3.2.10..3.2.65 3.3.1..3.8.22 3.9.0-0.1.0..3.9.0-0.10.0| env_vars |
3.2.10..3.2.65 3.3.1..| openshift_node_dnsmasq_additional_config_file openshift_node_env_vars openshift_uninstall_images registry_host |
3.2.10..3.2.65 3.3.1.28..| openshift_examples_modify_imagestreams |
3.2.11..3.2.18 3.3.2..3.3.5| openshift_hosted_registry_nodes_json |
3.2.11..3.2.65 3.3.1.28..3.5.5 3.5.6..3.5.14| REGISTRY_CONFIGURATION_PATH deployment_config oc_env openshift_hosted_registry_results openshift_hosted_router_force_subdomain registry_config_secret same_storage_provider update_config_secret |
3.2.11..3.2.65 3.3.1.28..3.6.3| default_node_selector project_test |
3.2.11..3.2.65 3.3.1.28..3.7.0-0.128.0| openshift_projects |
3.2.11..3.2.65 3.3.1.28..| azure_blob openshift_additional_projects openshift_hosted_infra_selector openshift_hosted_kubeconfig openshift_hosted_registry_namespace openshift_hosted_registry_registryurl openshift_hosted_registry_replicas openshift_hosted_registry_selector openshift_hosted_registry_storage_azure_blob_accountkey openshift_hosted_registry_storage_azure_blob_accountname openshift_hosted_registry_storage_azure_blob_container openshift_hosted_registry_storage_azure_blob_realm openshift_hosted_registry_storage_gcs_bucket openshift_hosted_registry_storage_gcs_keyfile openshift_hosted_registry_storage_gcs_rootdirectory openshift_hosted_registry_storage_provider openshift_hosted_registry_storage_s3_accesskey openshift_hosted_registry_storage_s3_bucket openshift_hosted_registry_storage_s3_chunksize openshift_hosted_registry_storage_s3_cloudfront_baseurl openshift_hosted_registry_storage_s3_cloudfront_keypairid openshift_hosted_registry_storage_s3_cloudfront_privatekeyfile openshift_hosted_registry_storage_s3_region openshift_hosted_registry_storage_s3_secretkey openshift_hosted_registry_storage_swift_authurl openshift_hosted_registry_storage_swift_container openshift_hosted_registry_storage_swift_domain openshift_hosted_registry_storage_swift_domainid openshift_hosted_registry_storage_swift_password openshift_hosted_registry_storage_swift_region openshift_hosted_registry_storage_swift_tenant openshift_hosted_registry_storage_swift_tenantid openshift_hosted_registry_storage_swift_username openshift_hosted_router_namespace registry_config registry_config_secret_name |
3.2.11..3.2.65 3.3.2..3.3.43 3.4.1..3.4.1 3.4.2..3.4.11| openshift_hosted_registry_storage_gcs openshift_hosted_registry_storage_s3 openshift_hosted_registry_storage_swift |
3.2.12..3.2.46 3.3.2..3.3.58 3.4.1..3.4.1 3.4.2..3.4.54 3.5.0..3.5.0| openshift_master_hostnames |
3.2.12..3.2.65 3.3.1.28..3.8.18| hosted_registry_options |
3.2.12..3.2.65 3.3.1.28..| avail_openshift_version cli_host docker_upgrade_nuke_images master_ca_missing openshift_ca_config_dir openshift_ca_host openshift_hosted_registry_pullthrough openshift_master_audit_config openshift_protect_installed_version openshift_release |
3.2.12..3.2.65 3.3.2..3.3.29 3.4.1..3.4.1 3.4.2..3.4.2| docker_protect_installed_version |
3.2.13..3.2.65 3.3.1.28..3.3.1.32 3.3.3..3.5.101 3.6.0..3.6.136| virt_sandbox_use_fusefs_output virt_use_fusefs_output |
3.2.13..3.2.65 3.3.3..3.3.35 3.4.1..3.4.1 3.4.2..3.4.7| virt_sandbox_use_nfs_output virt_use_nfs_output |
3.2.17..3.2.65 3.3.1.28..3.3.1.32 3.3.7..| openshift_hosted_manage_registry openshift_hosted_manage_router |
3.2.18..3.2.65 3.3.1.28..3.3.1.32 3.3.3..3.5.5 3.5.6..3.5.14| openshift_hosted_router |
3.2.18..3.2.65 3.3.1.28..3.3.1.32 3.3.3..3.8.28 3.9.0-0.1.0..3.9.0-0.16.0| node_cert_mktemp |
3.2.18..3.2.65 3.3.1.28..3.3.1.32 3.3.3..| copy_examples_mktemp node_certs_missing openshift_ca_cert openshift_ca_key openshift_ca_serial openshift_master_cert_subdir openshift_master_generated_config_dir openshift_node_cert_dir openshift_node_cert_subdir openshift_node_generated_config_dir |
3.2.18..3.2.65 3.3.1.28..3.3.1.32 3.3.4..3.10.0-0.15.0| openshift_master_hosts |
3.2.18..3.2.65 3.3.1.28..3.3.1.32 3.3.4..3.7.0-0.127.0| stderr_lines |
3.2.18..3.2.65 3.3.1.28..3.3.1.32 3.3.6..3.5.5 3.5.6..3.5.14| router_nodes_json |
3.2.18..3.2.65 3.3.1.28..3.3.1.32 3.3.6..| etcd_ca_host |
3.2.18..3.2.65 3.3.1.28..3.3.1.32 3.3.7..| named_ca_certificate |
3.2.19..3.2.65 3.3.1.28..3.3.1.32 3.3.6..3.5.5 3.5.6..3.5.14| registry_nodes_json |
3.2.19..3.2.65 3.3.1.28..3.3.1.32 3.3.9..| ca_bundle_stat ca_crt_stat master_config_hook node_config_hook openshift_upgrade_min openshift_upgrade_target |
3.2.21..3.2.53 3.3.10..3.3.70 3.4.1..3.4.1 3.4.2..3.4.74 3.5.0..3.5.3| openshift_certificates_redeploy_ca |
3.2.21..3.2.65 3.3.1.28..3.3.1.32 3.3.10..3.5.5 3.5.6..3.5.7| was_schedulable |
3.2.21..3.2.65 3.3.1.28..3.3.1.32 3.3.10..| etcd_certificates_redeploy etcd_generated_certs_dir_stat include_keys node_output openshift_certificates_redeploy openshift_generated_configs_dir_stat openshift_master_ca_certificate |
3.2.25..3.2.65 3.3.1.28..3.3.1.32 3.3.16..3.10.0-0.15.0| master_api_aws master_aws master_controllers_aws |
3.2.37..3.2.65 3.3.1.28..3.3.1.32 3.3.42..3.3.149 3.4.1.27..3.4.1.31 3.4.16..3.6.173.0.164| install_oom_fix_result |
3.2.47..3.2.65 3.3.1.28..3.3.1.32 3.3.58..3.3.149 3.4.1.27..3.4.1.31 3.4.32..| current_scheduler_config openshift_master_facts_default_predicates openshift_master_facts_default_priorities scheduler_config_stat short_version |
3.2.47..3.2.65 3.3.1.28..3.3.1.32 3.3.58..3.3.149 3.4.1.27..3.4.1.31 3.4.35..| openshift_master_scheduler_config openshift_master_scheduler_current_config openshift_master_scheduler_current_predicates openshift_master_scheduler_current_priorities openshift_master_scheduler_default_predicates openshift_master_scheduler_default_priorities |
3.2.47..3.2.65 3.3.1.28..3.3.1.32 3.3.58..3.3.149 3.4.1.27..3.4.1.31 3.4.36..3.9.1 3.10.0-0.1.0..3.10.0-0.1.0 3.10.0-0.6.0..3.10.0-0.15.0| default_predicates_no_region default_priorities_no_zone older_predicates older_predicates_no_region older_priorities older_priorities_no_zone prev_predicates prev_predicates_no_region prev_priorities prev_priorities_no_zone |
3.2.47..3.2.65 3.3.1.28..3.3.1.32 3.3.58..3.3.149 3.4.1.27..3.4.1.31 3.4.36..| openshift_upgrade_scheduler_predicates openshift_upgrade_scheduler_priorities regions_enabled zones_enabled |
3.2.48..3.2.65 3.3.1.28..3.3.1.32 3.3.62..3.3.149 3.4.1.27..3.4.1.31 3.4.11..| check_results health_icon json_result_string ocp_certs openshift_certificate_expiry_config_base openshift_certificate_expiry_generate_html_report openshift_certificate_expiry_html_report_path openshift_certificate_expiry_json_results_path openshift_certificate_expiry_save_json_results openshift_certificate_expiry_show_all openshift_certificate_expiry_warning_days play_hosts |
3.2.48..3.2.65 3.3.1.28..3.3.1.32 3.3.62..3.3.149 3.4.1.27..3.4.1.31 3.4.53..| task_result |
3.2.54..3.2.65 3.3.1.28..3.3.1.32 3.3.22..3.3.149 3.4.1.27..| docker_registry_route_hostname docker_registry_service_ip |
3.2.54..3.2.65 3.3.1.28..3.3.1.32 3.3.30..3.3.149 3.4.1.27..3.4.1.31 3.4.3..| REGISTRY_HTTP_TLS_CERTIFICATE REGISTRY_HTTP_TLS_KEY |
3.2.54..3.2.65 3.3.1.28..3.3.1.32 3.3.69..3.3.149 3.4.1.27..3.4.1.31 3.4.71..3.4.173 3.5.4..| include_ca |
3.2.54..3.2.65 3.3.1.28..3.3.1.32 3.3.71..3.3.149 3.4.1.27..3.4.1.31 3.4.75..3.4.173 3.5.4..3.7.0-0.131.0 3.7.45..3.7.129 3.9.0-0.42.0..3.10.0-0.15.0| generated_certs |
3.2.54..3.2.65 3.3.1.28..3.3.1.32 3.3.71..3.3.149 3.4.1.27..3.4.1.31 3.4.75..3.4.173 3.5.4..| OPENSHIFT_CA_DATA OPENSHIFT_CERT_DATA OPENSHIFT_KEY_DATA docker_registry_env_vars docker_registry_secrets etcd_ca_certs_dir_stat legacy_ca_certificate openshift_restart_nodes_serial router_env_vars router_secrets |
3.2.57..3.2.65 3.3.89..3.3.149 3.4.97..3.4.173 3.5.5.18..3.5.5.22 3.5.51..3.5.199 3.6.38..3.6.109| v3_db |
3.2.57..3.2.65 3.3.89..3.3.149 3.4.97..3.4.173 3.5.5.18..3.5.5.22 3.5.53..3.5.199 3.6.38..3.6.68 3.6.78..3.6.79| etcd_backup_dir |
3.2.59..3.2.61 3.3.98..3.3.102 3.4.104..3.4.109 3.5.84..3.5.199 3.6.12..| openshift_master_cert_expire_days |
3.2.61..3.2.65 3.3.102..3.3.149 3.4.109..3.4.173 3.5.89..3.5.199 3.6.123.1003..3.6.123.1003 3.6.126.0..| openshift_ca_loopback_tmpdir |
3.3.1.28..3.3.1.32 3.3.12..| client_common_names email_headers name_headers preferred_username_headers |
3.3.1.28..3.3.1.32 3.3.13..3.7.0-0.118.0 3.7.0-0.127.0..3.8.31 3.9.0-0.1.0..3.9.0-0.23.0| playbook_dir |
3.3.1.28..3.3.1.32 3.3.14..3.7.0-0.118.0| node_port_from openstack_node_port_access_from |
3.3.1.28..3.3.1.32 3.3.14..| grep_plugin_order_override |
3.3.1.28..3.3.1.32 3.3.15..| openshift_master_external_ip_network_cidrs |
3.3.1.28..3.3.1.32 3.3.16..3.4.1 3.4.2..3.4.31 3.5.5.18..3.5.5.22 3.5.26..3.5.199 3.6.1..| openshift_hosted_metrics_storage_volume_size |
3.3.1.28..3.3.1.32 3.3.16..3.4.1 3.4.2..3.4.31| CASSANDRA_NODES CASSANDRA_PV_SIZE deployer_prefix deployer_version openshift_hosted_metrics_cassandra_nodes |
3.3.1.28..3.3.1.32 3.3.16..3.4.1 3.4.2..3.4.44| metrics_hostname |
3.3.1.28..3.3.1.32 3.3.16..3.5.0| openshift_metrics_kubeconfig |
3.3.1.28..3.3.1.32 3.3.16..3.5.5 3.5.6..3.5.7| create_registry_console_route registry_console_cockpit_kube_url |
3.3.1.28..3.3.1.32 3.3.16..3.7.0-0.127.0| openshift_hosted_metrics openshift_hosted_metrics_storage_nfs_options |
3.3.1.28..3.3.1.32 3.3.16..3.8.0-0.1.0| version_gte_3_3_or_1_3 |
3.3.1.28..3.3.1.32 3.3.16..3.8.18| cluster_reader_clusterrolebindings create_pvc deploy_metrics deploy_result deployer_cmd deployment_mode edit_rolebindings failed_error image_prefix image_version metrics_deployer_sa metrics_deployer_secret metrics_deployer_status metrics_persistence metrics_pods_status metrics_upgrade openshift_hosted_registry |
3.3.1.28..3.3.1.32 3.3.16..| deploy_registry_console deployment_subtype docker_registry_route exports_out openshift_cockpit_deployer_prefix openshift_deployment_subtype openshift_hosted_metrics_deployer_prefix openshift_hosted_metrics_deployer_version openshift_hosted_metrics_public_url openshift_hosted_metrics_storage_nfs_directory openshift_hosted_metrics_storage_volume_name |
3.3.1.28..3.3.1.32 3.3.18..3.8.18| metrics_dynamic_vol |
3.3.1.28..3.3.1.32 3.3.22..3.3.149 3.4.1.27..3.5.5 3.5.6..3.5.14| docker_registry_certificates_stat_result docker_registry_volumes |
3.3.1.28..3.3.1.32 3.3.22..3.3.149 3.4.1.27..3.5.5 3.5.6..3.5.7| create_docker_registry_route create_registry_certificates_secret |
3.3.1.28..3.3.1.32 3.3.23..3.3.149 3.4.1.27..3.5.5 3.5.6..3.5.7| openshift_manage_node_kubeconfig |
3.3.1.28..3.3.1.32 3.3.26..3.3.149 3.4.1.27..| openshift_hosted_registry_storage_s3_rootdirectory |
3.3.1.28..3.3.1.32 3.3.30..3.3.149 3.4.1.27..3.4.1.31 3.4.3..3.5.5 3.5.6..3.5.14| docker_registry_env docker_registry_liveness_probe docker_registry_readiness_probe |
3.3.1.28..3.3.1.32 3.3.30..3.3.149 3.4.1.27..3.4.1.31 3.4.3..3.5.5 3.5.6..3.5.7| matching_nodes node_sched node_unsched |
3.3.1.28..3.3.1.32 3.3.30..3.3.149 3.4.1.27..3.4.1.31 3.4.3..3.7.0-0.127.0| logging_elasticsearch_cluster_size logging_elasticsearch_ops_cluster_size logging_hostname logging_master_public_url logging_ops_hostname openshift_hosted_logging openshift_hosted_logging_storage_nfs_directory openshift_hosted_logging_storage_nfs_options openshift_hosted_logging_storage_volume_name |
3.3.1.28..3.3.1.32 3.3.30..3.3.149 3.4.1.27..3.4.1.31 3.4.3..3.8.26 3.9.0-0.1.0..3.9.0-0.16.0| include_role |
3.3.1.28..3.3.1.32 3.3.30..3.3.149 3.4.1.27..3.4.1.31 3.4.3..| nodes_to_upgrade openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_hosted_logging_deploy openshift_hosted_logging_deployer_prefix openshift_hosted_logging_deployer_version openshift_hosted_logging_fluentd_nodeselector_label openshift_hosted_logging_storage_kind openshift_hosted_logging_storage_volume_size openshift_master_ingress_ip_network_cidr openshift_quick_installer openshift_upgrade_nodes_label openshift_upgrade_nodes_serial temp_nodes_to_upgrade |
3.3.1.28..3.3.1.32 3.3.30..3.3.149 3.4.1.27..3.5.5 3.5.6..3.5.23 3.6.0..3.6.0| openshift_hosted_router_name |
3.3.1.28..3.3.1.32 3.3.30..3.3.149 3.4.1.27..3.6.136| use_journal_cmap_param |
3.3.1.28..3.3.1.32 3.3.30..3.3.149 3.4.1.27..3.7.0-0.118.0| clusterid_ environment_ |
3.3.1.28..3.3.1.32 3.3.30..3.3.149 3.4.1.27..3.7.0-0.127.0| cr_ns_cmap_param cr_ops_ns_cmap_param deployer_cmap_params deployer_configmap_output es_cs_cmap_param es_ir_cmap_param es_ns_cmap_param es_ops_cs_cmap_param es_ops_ir_cmap_param es_ops_ns_cmap_param es_ops_pvcd_cmap_param es_ops_pvcp_cmap_param es_ops_pvcs_cmap_param es_pvcd_cmap_param es_pvcp_cmap_param es_pvcs_cmap_param es_sg_cmap_param fd_ns_cmap_param ips_cmap_param iv_kv journal_read_from_head_cmap_param journal_source_cmap_param kb_ns_cmap_param kb_ops_ns_cmap_param kh_cmap_param kh_ops_cmap_param logging_project_result oc_new_app_values openshift_hosted_logging_elasticsearch_ops_pvc_dynamic openshift_hosted_logging_elasticsearch_ops_pvc_prefix openshift_hosted_logging_elasticsearch_ops_pvc_size openshift_hosted_logging_elasticsearch_pvc_dynamic openshift_hosted_logging_elasticsearch_pvc_size openshift_hosted_logging_elasticsearch_storage_group openshift_hosted_logging_fluentd_nodeselector ops_cmap_param pmu_cmap_param process_deployer process_deployer_accounts process_is tr_or_ohlip |
3.3.1.28..3.3.1.32 3.3.30..3.3.149 3.4.1.27..| etcd_ca_db_check local_cert_sync_tmpdir oex_delete_defunct_quickstart_templates openshift_hosted_logging_curator_nodeselector openshift_hosted_logging_curator_ops_nodeselector openshift_hosted_logging_elasticsearch_instance_ram openshift_hosted_logging_elasticsearch_nodeselector openshift_hosted_logging_elasticsearch_ops_cluster_size openshift_hosted_logging_elasticsearch_ops_instance_ram openshift_hosted_logging_elasticsearch_ops_nodeselector openshift_hosted_logging_elasticsearch_pvc_prefix openshift_hosted_logging_enable_ops_cluster openshift_hosted_logging_image_pull_secret openshift_hosted_logging_journal_read_from_head openshift_hosted_logging_journal_source openshift_hosted_logging_kibana_nodeselector openshift_hosted_logging_kibana_ops_nodeselector openshift_hosted_logging_ops_hostname openshift_hosted_logging_use_journal openshift_hosted_registry_acceptschema2 openshift_hosted_registry_enforcequota remote_cert_create_tmpdir service_signer_cert_stat |
3.3.1.28..3.3.1.32 3.3.31..3.3.149 3.4.1.27..3.4.1.31 3.4.3..| default_backend openshift_loadbalancer_additional_backends openshift_loadbalancer_additional_frontends openshift_loadbalancer_backends openshift_loadbalancer_frontends |
3.3.1.28..3.3.1.32 3.3.31..3.3.149 3.4.1.27..3.4.1.31 3.4.4..3.5.5 3.5.6..3.5.7| check_docker_registry_exists |
3.3.1.28..3.3.1.32 3.3.36..3.3.149 3.4.1.27..3.4.1.31 3.4.8..3.5.101 3.6.0..3.6.136| getsebool_status |
3.3.1.28..3.3.1.32 3.3.36..3.3.149 3.4.1.27..3.4.1.31 3.4.8..| virt_sandbox_use_nfs virt_use_nfs |
3.3.1.28..3.3.1.32 3.3.36..3.3.149 3.4.1.27..3.4.1.31 3.4.9..| openshift_hosted_registry_storage_s3_regionendpoint |
3.3.1.28..3.3.1.32 3.3.47..3.3.149| etcd2_installed |
3.3.1.28..3.3.1.32 3.3.51..3.3.149 3.4.1.27..3.4.1.31 3.4.27..| openshift_enable_origin_repo |
3.3.1.28..3.3.1.32 3.3.52..3.3.149 3.4.24..3.4.34| etcd_installed_version |
3.3.1.28..3.3.1.32 3.3.55..3.3.149 3.4.1.27..3.4.1.31 3.4.12..3.7.0-0.127.0| logging_import_template |
3.3.1.28..3.3.1.32 3.3.55..3.3.149 3.4.1.27..3.4.1.31 3.4.12..| copy_hosted_templates_mktemp hosted_base hosted_deployment_type oht_import_templates openshift_hosted_modify_imagestreams openshift_hosted_templates_import_command openshift_hosted_templates_kubeconfig |
3.3.1.28..3.3.1.32 3.3.55..3.3.149 3.4.1.27..3.4.1.31 3.4.30..| openshift_master_host |
3.3.1.28..3.3.1.32 3.3.79..3.3.149 3.4.1.27..3.4.1.31 3.4.87..3.4.173 3.5.5.18..3.5.5.22 3.5.69..3.5.169 3.6.65.1..3.6.65.5-stage 3.6.67..3.6.173.0.124 3.7.0-0.100.0..3.7.55 3.8.0-0.1.0..3.8.0-0.1.0| node_pkgs |
3.3.1.28..3.3.1.32 3.3.79..3.3.149 3.4.1.27..3.4.1.31 3.4.87..3.4.173 3.5.5.18..3.5.5.22 3.5.69..3.5.199 3.6.65.1..3.6.65.5-stage 3.6.67..| master_pkgs |
3.3.1.29..3.3.1.32 3.3.84..3.3.149 3.4.1.28..3.4.1.31 3.4.92..3.4.173 3.5.3..3.10.0-0.15.0| openshift_hosted_metrics_deploy_url |
3.3.16..3.3.21 3.4.1..3.4.1| expose_docker_registry |
3.3.16..3.3.29 3.4.1..3.4.1 3.4.2..3.4.2| cockpit_image_prefix |
3.3.16..3.3.54 3.4.1..3.4.1 3.4.2..3.4.11| metrics_template_dir |
3.3.47..3.3.51| etcd_rpmq |
3.3.90..3.3.149 3.4.98..3.4.173 3.5.5.18..3.5.5.22 3.5.26..3.5.199 3.6.1..| enable_docker_excluder enable_excluders enable_openshift_excluder excluder_version |
3.3.90..3.3.149 3.4.98..3.4.173 3.5.5.18..3.5.5.22 3.5.31..3.5.199 3.6.3..| unexclude_docker_excluder unexclude_openshift_excluder |
3.3.90..3.3.149 3.4.98..3.4.173 3.5.5.18..3.5.5.22 3.5.39..3.5.199 3.6.5..| docker_excluder_stat openshift_excluder_stat |
3.3.90..3.3.149 3.4.98..3.4.173 3.5.78..3.5.199 3.6.69..3.6.69 3.6.80..| openshift_enable_docker_excluder openshift_enable_excluders openshift_enable_openshift_excluder r_openshift_excluder_action r_openshift_excluder_docker_package_state r_openshift_excluder_enable_docker_excluder r_openshift_excluder_enable_excluders r_openshift_excluder_enable_openshift_excluder r_openshift_excluder_package_state r_openshift_excluder_service_type r_openshift_excluder_upgrade_target r_openshift_excluder_verify_upgrade repoquery_out |
3.3.90..3.3.149 3.4.98..3.4.173 3.5.80..3.5.199| r_openshift_ca_skip_installation scaleup_master |
3.3.90..3.3.149 3.4.98..3.4.173 3.6.65.3..3.6.65.5-stage 3.6.68..3.10.0-0.15.0| rpm_results |
3.4.1.27..3.4.1.31 3.4.11..3.7.0-0.127.0| delete_output |
3.4.1.27..3.4.1.31 3.4.13..| nuage_cert_validity_period nuage_mon_cert_validity_period |
3.4.1.27..3.4.1.31 3.4.17..| FLANNEL_ETCD FLANNEL_ETCD_ENDPOINTS FLANNEL_ETCD_KEY |
3.4.1.27..3.4.1.31 3.4.18..3.9.0-0.51.0| cloudprovider_is_gce |
3.4.1.27..3.4.1.31 3.4.18..| FLANNEL_ETCD_PREFIX |
3.4.1.27..3.4.1.31 3.4.23..| docker_systemd_dir |
3.4.1.27..3.4.1.31 3.4.24..3.4.96 3.5.0..3.6.68 3.6.78..3.6.79| backup_tag |
3.4.1.27..3.4.1.31 3.4.24..3.6.68 3.6.78..3.6.79| upgrade_version |
3.4.1.27..3.4.1.31 3.4.24..| current_image new_etcd_image openshift_etcd_etcdctl_profile |
3.4.1.27..3.4.1.31 3.4.26..3.7.0-0.127.0| rolebinding_reader_output |
3.4.1.27..3.4.1.31 3.4.29..3.6.173.0.164| yum_ver_test |
3.4.1.27..3.4.1.31 3.4.30..3.6.32| manageiq_metrics_admin_clusterrole oshawkular_create_cluster_role |
3.4.1.27..3.4.1.31 3.4.32..3.8.18| openshift_hosted_metrics_deployer view_rolebindings |
3.4.1.27..3.4.1.31 3.4.32..| openshift_master_scheduler_args skip_docker_restart skip_node_svc_handlers |
3.4.1.27..3.4.1.31 3.4.35..| etcd_container_version etcd_rpm_version |
3.4.1.27..3.4.1.31 3.4.38..| openshift_etcd_backup openshift_etcd_upgrade |
3.4.1.27..3.4.1.31 3.4.53..3.6.173.0.164| master_aws_result master_proxy_result |
3.4.1.27..3.4.1.31 3.4.53..3.7.0-0.118.0| heat_timeout libvirt_ip_address openstack_heat_timeout |
3.4.1.27..3.4.1.31 3.4.53..| NM_CONTROLLED USE_PEERDNS osnl_volume_reclaim_policy tuned_installed version_requirement |
3.4.1.27..3.4.1.31 3.4.54..3.4.173 3.5.1..| openshift_node_port_range |
3.4.1.27..3.4.1.31 3.4.63..3.6.173.0.164| required_packages |
3.4.1.27..3.4.1.31 3.4.69..3.4.173 3.5.5.18..3.5.5.22 3.5.7..3.7.0-0.127.0| openshift_hosted_loggingops openshift_hosted_loggingops_storage_nfs_directory openshift_hosted_loggingops_storage_nfs_options openshift_hosted_loggingops_storage_volume_name |
3.4.1.27..3.4.1.31 3.4.69..3.4.173 3.5.5.18..3.5.5.22 3.5.7..| openshift_hosted_loggingops_storage_kind |
3.4.1.27..3.4.1.31 3.4.69..3.4.173 3.7.0-0.128.0..| openshift_hosted_loggingops_storage_volume_size |
3.4.1.27..3.4.1.31 3.4.90..3.4.173 3.5.5.18..3.5.5.22 3.5.72..3.5.199 3.6.68..3.6.69 3.6.80..3.9.3 3.10.0-0.1.0..3.10.0-0.1.0| registry_console_image |
3.4.105..3.4.173 3.6.54..3.6.109| r_osr_first_run |
3.4.108..3.4.173 3.5.88..3.5.199 3.6.55..3.8.18| use_system_container |
3.4.108..3.4.173 3.5.88..3.5.199 3.6.55..| openshift_docker_use_system_container |
3.4.108..3.4.173 3.5.88..3.5.199 3.6.89.1..3.6.89.5 3.6.97..| sysconfig_docker_network_check |
3.4.125..3.4.173 3.5.96..3.5.199 3.6.86..| oreg_url_master oreg_url_node |
3.4.135..3.4.173 3.5.125..3.5.199 3.6.173.0.31..3.6.173.0.164 3.7.0-0.120.0..| master_oreg_auth_credentials_stat node_oreg_auth_credentials_stat oreg_auth_credentials_path oreg_auth_credentials_replace oreg_auth_password oreg_auth_user oreg_host |
3.4.135..3.4.173 3.5.125..3.5.199 3.6.173.0.34..3.6.173.0.164 3.7.0-0.126.2..| docker_cli_auth_config_path docker_cli_auth_credentials_stat |
3.4.136..3.4.173 3.5.126..3.5.199 3.6.173.0.43..3.6.173.0.164 3.7.0-0.128.0..| master_oreg_auth_credentials_create |
3.4.141..3.4.173 3.5.131..3.5.199 3.6.173.0.47..3.6.173.0.164 3.7.0-0.135.0..| node_oreg_auth_credentials_create |
3.4.141..3.4.173 3.5.131..3.5.199 3.6.173.0.47..| openshift_repos_enable_testing |
3.4.144..3.4.173 3.5.134..3.5.199 3.6.173.0.50..3.6.173.0.164 3.7.0-0.149.0..| r_docker_already_running_result |
3.4.17..3.4.17| FLANNEL_ETCD_KEY_PREFIX |
3.4.2..3.4.2| openshift_hosted_logging_image_prefix openshift_hosted_logging_image_version |
3.4.32..3.4.35| openshift_enterprise scheduler_predicates scheduler_priorities |
3.4.32..3.4.37| openshift_upgrade_skip_etcd_backup |
3.5.1..3.10.0-0.15.0| proxy_image |
3.5.1..3.5.15 3.5.22..3.5.199| jgroups_keystore jgroups_keystore_password |
3.5.1..3.5.1| cassandra_keystore_passwd cassandra_truststore_passwd curator_config_contenets jgroups_passwd kibana_secret_oauth_check kibana_secret_session_check metrics_keystore_passwd metrics_truststore_passwd oauth_secret_check scc_result serviceaccount_result |
3.5.1..3.5.2| es_dc_pool_ops replica_counts scale_result |
3.5.1..3.5.3| public_master_url |
3.5.1..3.5.5 3.5.6..3.5.25 3.6.0..3.6.0| fluentd_journal_source |
3.5.1..3.5.5 3.5.6..3.5.28 3.6.0..3.6.0| secret_keys volume_names |
3.5.1..3.5.5 3.5.6..3.5.39 3.6.0..3.6.7| route_info |
3.5.1..3.5.5 3.5.6..3.5.49 3.6.0..3.6.80| running_pod script_output update_for_common_data_model update_for_uuid |
3.5.1..3.5.5 3.5.6..3.5.54 3.6.0..3.6.37| es_dc_pool es_ops_node_quorum es_ops_recover_after_nodes es_ops_recover_expected_nodes openshift_logging_es_ops_recover_after_time |
3.5.1..3.5.5 3.5.6..3.5.6| master_url openshift_metrics_certs_dir |
3.5.1..3.5.5 3.5.6..3.5.7| label_result label_value |
3.5.1..3.5.5| openshift_metrics_cassandra_pv_prefix openshift_metrics_cassandra_pv_size |
3.5.1..3.5.94 3.6.0..3.6.123.1001 3.6.124..3.6.126| fluentd_securefoward_contents |
3.5.1..3.6.109| etcdctl_command |
3.5.1..3.6.22| hawkular_truststore_password metrics_keystore metrics_keystore_password metrics_truststore |
3.5.1..3.6.35| custom_ca default_ca heapster_secret |
3.5.1..3.6.5| cassandra_keystore cassandra_keystore_password cassandra_truststore cassandra_truststore_password |
3.5.1..3.6.67 3.6.78..3.6.79| es_recover_after_nodes |
3.5.1..3.6.80 3.10.0-0.16.0..| regex_search |
3.5.1..3.6.80 3.6.131..| openshift_logging_es_ops_pv_selector openshift_logging_es_ops_pvc_dynamic openshift_logging_es_ops_pvc_prefix openshift_logging_es_ops_pvc_size |
3.5.1..3.6.80 3.6.173.0.13-2..3.6.173.0.164 3.7.0-0.106.0..| openshift_logging_es_ops_cpu_limit openshift_logging_es_ops_memory_limit |
3.5.1..3.6.80 3.6.173.0.24..3.6.173.0.164 3.7.0-0.143.2..| openshift_logging_es_storage_group |
3.5.1..3.6.80 3.6.173.0.47..3.6.173.0.164 3.7.0-0.143.2..3.10.0-0.15.0| openshift_logging_es_cpu_limit |
3.5.1..3.6.80 3.6.86..| openshift_logging_es_memory_limit openshift_logging_es_recover_after_time |
3.5.1..3.6.80 3.7.0-0.129.0..| openshift_logging_fluentd_es_copy |
3.5.1..3.6.80| curator_cert curator_configmap curator_dc curator_key curator_ops_replica_count curator_replica_count deploy_name_prefix es_configmap es_copy_ca es_copy_client_cert es_copy_client_key es_copy_host es_copy_password es_copy_port es_copy_scheme es_copy_username es_dc es_dc_names es_dcs es_pvc_names es_pvc_pool fluentd_cert fluentd_cluster_reader fluentd_configmap fluentd_key fluentd_ops_host fluentd_ops_port fluentd_privileged install_component kibana_cert_file kibana_dc kibana_key_file kibana_ops_replica_count kibana_replica_count logging_es_secret openshift_hosted_logging_install openshift_logging_es_ca openshift_logging_es_client_cert openshift_logging_es_client_key openshift_logging_es_ops_allow_cluster_reader openshift_logging_es_ops_ca openshift_logging_es_ops_client_cert openshift_logging_es_ops_client_key openshift_logging_upgrade_logging ops_copy_ca ops_copy_client_cert ops_copy_client_key ops_copy_host ops_copy_password ops_copy_port ops_copy_scheme ops_copy_username pvc_claim pvc_name secret_cert_file secret_key_file secret_name server_tls_file |
3.5.1..3.7.31 3.8.0-0.1.0..3.8.26 3.9.0-0.1.0..3.9.0-0.13.0| curator_config_contents fluentd_config_contents fluentd_secureforward_contents fluentd_throttle_contents |
3.5.1..3.7.31 3.8.0-0.1.0..3.9.0-0.38.0| es_config_contents es_logging_contents |
3.5.1..3.7.42 3.8.0-0.1.0..3.10.0-0.15.0| ca_cert_srl_file |
3.5.1..3.8.18| openshift_hosted_metrics_kubeconfig |
3.5.1..| acct_name allow_cluster_reader buildoverrides_yaml ca_cert_file ca_db_file ca_file ca_key_file ca_serial_file cassandra_replica_count cert_ext cert_info claim_name component_cert_file component_certs component_key_file crb_groupnames crb_usernames curator_cpu_limit curator_memory_limit daemonset_component daemonset_container_name daemonset_name daemonset_serviceAccount delete_metrics delete_result deploy_name elasticsearch_jks entry_from_named_pair es_cluster_name es_cpu_limit es_host es_memory_limit es_node_quorum es_port es_recover_expected_nodes etcd_dirs failure_summary file_content fluentd_host fluentd_hosts fluentd_nodeselector_key fluentd_nodeselector_value generated_certs_dir generation_apply generation_changed generation_init hawkular_ca hawkular_cert hawkular_key hawkular_metrics_replica_count hawkular_secrets heapster_replica_count include_file init_version key_pairs keystore_password kibana_cert kibana_cpu_limit kibana_internal_cert kibana_internal_key kibana_key kibana_memory_limit kibana_proxy_cpu_limit kibana_proxy_memory_limit logging_component logging_es_jks master_dirs metrics_cassandra_rc metrics_hawkular_rc metrics_heapster_rc metrics_metrics_rc metrics_route_dest_ca_cert metrics_secrets node_dirs node_name oauth_secret obj_name openshift_builddefaults_annotations openshift_builddefaults_git_no_proxy openshift_builddefaults_image_labels openshift_builddefaults_nodeselectors openshift_builddefaults_resources_limits_cpu openshift_builddefaults_resources_limits_memory openshift_builddefaults_resources_requests_cpu openshift_builddefaults_resources_requests_memory openshift_buildoverrides_annotations openshift_buildoverrides_force_pull openshift_buildoverrides_image_labels openshift_buildoverrides_json openshift_buildoverrides_nodeselectors openshift_logging_curator_cpu_limit openshift_logging_curator_default_days openshift_logging_curator_log_level openshift_logging_curator_memory_limit openshift_logging_curator_ops_cpu_limit openshift_logging_curator_ops_memory_limit openshift_logging_curator_run_hour openshift_logging_curator_run_minute openshift_logging_curator_run_timezone openshift_logging_curator_script_log_level openshift_logging_es_cluster_size openshift_logging_es_host openshift_logging_es_ops_cluster_size openshift_logging_es_ops_host openshift_logging_es_ops_port openshift_logging_es_port openshift_logging_es_pv_selector openshift_logging_es_pvc_dynamic openshift_logging_es_pvc_prefix openshift_logging_es_pvc_size openshift_logging_facts openshift_logging_fluentd_cpu_limit openshift_logging_fluentd_hosts openshift_logging_fluentd_journal_read_from_head openshift_logging_fluentd_memory_limit openshift_logging_fluentd_nodeselector openshift_logging_fluentd_use_journal openshift_logging_image_prefix openshift_logging_image_version openshift_logging_install_logging openshift_logging_kibana_cpu_limit openshift_logging_kibana_hostname openshift_logging_kibana_memory_limit openshift_logging_kibana_ops_cpu_limit openshift_logging_kibana_ops_hostname openshift_logging_kibana_ops_memory_limit openshift_logging_kibana_ops_proxy_cpu_limit openshift_logging_kibana_ops_proxy_memory_limit openshift_logging_kibana_ops_replica_count openshift_logging_kibana_proxy_cpu_limit openshift_logging_kibana_proxy_debug openshift_logging_kibana_proxy_memory_limit openshift_logging_kibana_replica_count openshift_logging_namespace openshift_logging_use_ops openshift_metrics_cassandra_limits_cpu openshift_metrics_cassandra_limits_memory openshift_metrics_cassandra_replicas openshift_metrics_cassandra_requests_cpu openshift_metrics_cassandra_requests_memory openshift_metrics_cassandra_storage_type openshift_metrics_cassandra_storage_types openshift_metrics_duration openshift_metrics_hawkular_ca openshift_metrics_hawkular_cert openshift_metrics_hawkular_hostname openshift_metrics_hawkular_key openshift_metrics_hawkular_limits_cpu openshift_metrics_hawkular_limits_memory openshift_metrics_hawkular_replicas |
3.5.1..| openshift_metrics_hawkular_requests_cpu openshift_metrics_hawkular_requests_memory openshift_metrics_hawkular_user_write_access openshift_metrics_heapster_allowed_users openshift_metrics_heapster_limits_cpu openshift_metrics_heapster_limits_memory openshift_metrics_heapster_requests_cpu openshift_metrics_heapster_requests_memory openshift_metrics_heapster_standalone openshift_metrics_image_prefix openshift_metrics_image_version openshift_metrics_install_metrics openshift_metrics_master_url openshift_metrics_node_id openshift_metrics_project openshift_metrics_resolution openshift_metrics_start_cluster openshift_metrics_startup_timeout openshift_remove_all ops_host ops_port procure_component procure_component_crt procure_component_key pv_selector random_word replica_count route_host server_tls server_tls_json service_name service_targetPort session_secret signing_conf_file start_cluster system_admin_jks tls_ca_cert tls_dest_ca_cert top_dir truststore_jks version_changed |
3.5.102..3.5.199 3.6.123..| openshift_master_saconfig_limitsecretreferences |
3.5.102..3.5.199 3.6.137..| fusefs_getsebool_status nfs_getsebool_status |
3.5.11..3.5.14| cloudfront_vol_attach current_replicas |
3.5.122..3.5.199 3.6.173.0.24..3.6.173.0.164 3.7.0-0.118.0..| openshift_logging_curator_image_prefix openshift_logging_curator_image_version openshift_logging_elasticsearch_image_prefix openshift_logging_elasticsearch_image_version openshift_logging_fluentd_image_prefix openshift_logging_fluentd_image_version openshift_logging_kibana_image_prefix openshift_logging_kibana_image_version openshift_logging_kibana_proxy_image_prefix openshift_logging_kibana_proxy_image_version |
3.5.122..3.5.199 3.6.173.0.24..3.6.173.0.164 3.7.0-0.143.2..| es_storage_groups openshift_logging_es_ops_storage_group |
3.5.122..3.5.199| es_supplemental_groups |
3.5.126..3.5.199 3.6.148..| to_yaml |
3.5.126..3.5.199 3.6.173.0.40..3.6.173.0.164 3.7.0-0.127.0..| openshift_metrics_hawkular_route_annotations |
3.5.128..3.5.199 3.6.111..| openshift_logging_fluentd_buffer_queue_limit openshift_logging_fluentd_buffer_size_limit |
3.5.170..3.5.199 3.6.173.0.125..3.6.173.0.164 3.7.56..3.7.129 3.8.19..3.8.46 3.9.0-0.9.0..| openshift_node_upgrade_rpm_list |
3.5.2..3.5.5 3.5.6..3.5.54 3.6.0..| htpasswd_check |
3.5.2..3.5.5 3.5.6..3.5.7| node_labels |
3.5.2..3.6.80 3.6.173.0.24..3.6.173.0.164 3.7.0-0.127.0..| openshift_logging_es_ops_nodeselector |
3.5.2..3.6.80 3.6.86..| openshift_logging_es_nodeselector |
3.5.2..3.7.0-0.127.0| install_metrics uninstall_metrics |
3.5.2..3.8.18| docker_selinux_enabled selinux_enabled |
3.5.2..| curator_node_selector es_node_selector force_pull keytool_check kibana_node_selector local_tmp object_def_files object_defs openshift_docker_selinux_enabled openshift_logging_curator_nodeselector openshift_logging_curator_ops_nodeselector openshift_logging_kibana_nodeselector openshift_logging_kibana_ops_nodeselector openshift_master_upgrade_hook openshift_master_upgrade_post_hook openshift_master_upgrade_pre_hook |
3.5.26..3.5.30 3.6.1..3.6.2| disable_docker_excluder disable_openshift_excluder |
3.5.26..3.5.36| excluder_status with_status_check |
3.5.26..3.5.38 3.6.1..3.6.4| disable_openshift_excluder_override enable_docker_excluder_override with_install |
3.5.29..3.5.54 3.6.1..3.6.37 3.6.173.0.59..3.6.173.0.164 3.7.0-0.170.0..| elasticsearch_ops |
3.5.3..3.5.5 3.5.6..3.5.40 3.6.0..3.6.8| ovs_pkg |
3.5.3..3.5.5 3.5.6..3.5.54 3.6.0..3.6.37| es_ops_dc_pool openshift_logging_current_es_ops_size openshift_logging_current_es_size |
3.5.3..3.6.22| pwd_file_stat pwd_files |
3.5.3..| service_iptables_status |
3.5.4..3.5.5 3.5.6..3.5.10| temp_skip_router_registry_upgrade |
3.5.4..3.5.5 3.5.6..3.5.25 3.6.0..3.6.0| docker_excluder_enabled openshift_excluder_enabled |
3.5.4..3.5.5 3.5.6..3.5.36 3.6.0..3.6.0| docker_excluder_installed docker_excluder_status openshift_excluder_installed |
3.5.4..3.6.80| add_args link_pull_secret sa_account service_account |
3.5.4..3.8.0-0.1.0| version_gte_3_5_or_1_5 |
3.5.4..| generation_delete node_selector openshift_logging_image_pull_secret openshift_logging_master_public_url openshift_metrics_cassandra_nodeselector openshift_metrics_hawkular_nodeselector openshift_metrics_heapster_nodeselector |
3.5.42..3.5.67 3.6.8..3.6.52 3.6.173.0.59..3.6.173.0.164 3.7.0-0.170.0..| openshift_logging_es_ops_number_of_replicas openshift_logging_es_ops_number_of_shards |
3.5.5.18..3.5.5.22 3.5.14..| edge_term_policy openshift_logging_kibana_edge_term_policy |
3.5.5.18..3.5.5.22 3.5.15..3.7.0-0.104.0| server_cert_out |
3.5.5.18..3.5.5.22 3.5.15..3.8.18| openshift_hosted_registry_images |
3.5.5.18..3.5.5.22 3.5.15..| create_registry_certificates_secret_out openshift_hosted_registry_edits openshift_hosted_registry_env_vars openshift_hosted_registry_force openshift_hosted_registry_name openshift_hosted_registry_serviceaccount openshift_hosted_registry_volumes pvc_volume_mounts registry_config_out registry_nodes registry_obj_storage_env_vars registry_obj_storage_volume_mounts registry_secure_edits registry_secure_env_vars registry_secure_volume_mounts router_nodes s3_volume_mount |
3.5.5.18..3.5.5.22 3.5.16..| get_router_replicas |
3.5.5.18..3.5.5.22 3.5.19..3.8.18| openshift_hosted_registry_keys |
3.5.5.18..3.5.5.22 3.5.19..| openshift_hosted_registry_routecertificates openshift_hosted_registry_routehost openshift_hosted_registry_routetermination |
3.5.5.18..3.5.5.22 3.5.21..3.5.199 3.6.1..3.6.80| es_cluster_size es_pv_selector es_pvc_dynamic es_pvc_prefix es_pvc_size |
3.5.5.18..3.5.5.22 3.5.21..3.6.173.0.96 3.7.0-0.100.0..3.7.23 3.8.0-0.1.0..3.8.28 3.9.0-0.1.0..3.9.0-0.16.0| apic_contracts_unrestricted_mode apic_epg_bridge_domain apic_leaf_nodes apic_password apic_phys_dom apic_url apic_username bin_dir contiv_role contiv_rpc_port1 contiv_rpc_port2 contiv_rpc_port3 docker_config_dir has_firewalld has_iptables has_rpm is_coreos kube_master_api_port kube_plugin_dir netmaster_interface netmaster_port netplugin_ctrl_ip netplugin_driver netplugin_interface netplugin_port source_type |
3.5.5.18..3.5.5.22 3.5.21..| cni_bin_dir contiv_cni contiv_config_dir contiv_current_release_directory contiv_default_gw contiv_default_network contiv_default_network_tag contiv_default_subnet contiv_download_url contiv_download_url_base contiv_encap_mode contiv_etcd_port contiv_fabric_mode contiv_releases_directory contiv_version docker_aci_inspect_result docker_updated etcd_conf_file etcd_is_thirdparty etcd_systemd_dir net_result netmaster_started netplugin_started openshift_use_contiv tenant_result |
3.5.5.18..3.5.5.22 3.5.24..3.5.199 3.6.1..3.8.18| openshift_hosted_router_image |
3.5.5.18..3.5.5.22 3.5.24..3.5.199 3.6.1..| openshift_hosted_router_edits openshift_hosted_routers stats_port |
3.5.5.18..3.5.5.22 3.5.26..3.5.199 3.6.1..3.6.173.0.164| required_system_containers_packages |
3.5.5.18..3.5.5.22 3.5.26..3.5.199 3.6.1..3.6.80 3.7.0-0.128.0..| openshift_hosted_logging_storage_access_modes |
3.5.5.18..3.5.5.22 3.5.26..3.5.199 3.6.1..3.6.80 3.8.19..| openshift_logging_storage_access_modes |
3.5.5.18..3.5.5.22 3.5.26..3.5.199 3.6.1..3.6.80| es_access_modes |
3.5.5.18..3.5.5.22 3.5.26..3.5.199 3.6.1..| map_from_pairs openshift_hosted_metrics_storage_access_modes openshift_logging_fluentd_journal_source openshift_metrics_cassandra_pvc_access reconcile_bindings_result reconcile_cluster_role_result reconcile_jenkins_role_binding_result reconcile_scc_result |
3.5.5.18..3.5.5.22 3.5.26..3.5.77 3.6.1..3.6.68 3.6.78..3.6.79| docker_excluder_on docker_excluder_package_state install_docker_excluder install_openshift_excluder openshift_excluder_on openshift_excluder_package_state |
3.5.5.18..3.5.5.22 3.5.28..3.5.199 3.6.1..3.10.0-0.22.0| etcd_version |
3.5.5.18..3.5.5.22 3.5.29..3.5.199 3.6.1..| es_storage |
3.5.5.18..3.5.5.22 3.5.31..3.5.77 3.6.3..3.6.68 3.6.78..3.6.79| exclude_docker_excluder exclude_openshift_excluder |
3.5.5.18..3.5.5.22 3.5.40..3.5.199 3.6.8..3.6.80| kibana_ops_ca kibana_ops_cert kibana_ops_key |
3.5.5.18..3.5.5.22 3.5.40..3.5.199 3.6.8..| openshift_logging_kibana_ops_ca openshift_logging_kibana_ops_cert openshift_logging_kibana_ops_key |
3.5.5.18..3.5.5.22 3.5.41..3.5.199 3.6.7..3.6.67 3.6.78..3.6.79| es_min_masters es_min_masters_default |
3.5.5.18..3.5.5.22 3.5.42..3.5.199 3.6.8..| es_number_of_replicas es_number_of_shards openshift_logging_es_number_of_replicas openshift_logging_es_number_of_shards |
3.5.5.18..3.5.5.22 3.5.43..3.5.199 3.6.9..| default_images |
3.5.5.18..3.5.5.22 3.5.46..3.5.199 3.6.11..3.6.65.2 3.6.66..3.6.67| yum_conf_temp_file yum_conf_temp_file_result |
3.5.5.18..3.5.5.22 3.5.51..3.5.199 3.6.22..3.6.173.0.101 3.7.0-0.100.0..3.7.0-0.188.0| provisioners_project_result |
3.5.5.18..3.5.5.22 3.5.51..3.5.199 3.6.22..| cr_name deploy_serviceAccount efs_anyuid efs_dc efs_output efs_replica_count openshift_provisioners_efs openshift_provisioners_efs_aws_access_key_id openshift_provisioners_efs_aws_secret_access_key openshift_provisioners_efs_fsid openshift_provisioners_efs_name openshift_provisioners_efs_nodeselector openshift_provisioners_efs_path openshift_provisioners_efs_region openshift_provisioners_efs_supplementalgroup openshift_provisioners_image_prefix openshift_provisioners_image_version openshift_provisioners_install_provisioners openshift_provisioners_project volume_plugin volume_source |
3.5.5.18..3.5.5.22 3.5.55..3.5.199 3.6.38..3.6.80| es_name es_spec es_storage_claim es_storage_type pvc_size pvc_spec |
3.5.5.18..3.5.5.22 3.5.55..3.5.199 3.6.38..| es_component |
3.5.5.18..3.5.5.22 3.5.55..3.5.199| fluentd_pods |
3.5.5.18..3.5.5.22 3.5.62..3.5.199 3.6.59..3.6.80| es_pvc_count es_pvc_names_count |
3.5.5.18..3.5.5.22 3.5.62..3.5.199 3.6.59..| es_indices es_ops_indices |
3.5.5.18..3.5.5.22 3.5.65..3.5.199 3.6.14..3.6.80 3.6.173.0.6..| openshift_logging_es_log_appenders root_logger |
3.5.5.18..3.5.5.22 3.5.65..3.5.199 3.6.14..3.6.80| es_log_appenders |
3.5.5.18..3.5.5.22 3.5.66..3.5.199 3.6.54..| hawkular_metrics_pwd |
3.5.5.18..3.5.5.22 3.5.68..3.5.199 3.6.17..| openshift_hosted_router_create_certificate |
3.5.5.18..3.5.5.22 3.5.7..3.6.122| use_etcd_system_container use_master_system_container use_node_system_container use_openvswitch_system_container use_system_containers |
3.5.5.18..3.5.5.22 3.5.7..3.7.0-0.178.1| etcd_system_container_conf_dir |
3.5.5.18..3.5.5.22 3.5.7..| etcd_initial_cluster existing_metrics_rc kibana_ca openshift_logging_kibana_ca openshift_logging_kibana_cert openshift_logging_kibana_key openshift_logging_master_url openshift_metrics_cassandra_storage_group system_images_registry tls_cert tls_key |
3.5.5.18..3.5.5.22 3.5.8..3.7.39 3.8.0-0.1.0..3.9.0-0.45.0| wait_for_host |
3.5.5.18..3.5.5.22 3.5.8..| aos_version check_yum_update get_node node_schedulable node_unschedulable openshift_check openshift_facts package_availability package_update package_version registry_console_cockpit_kube |
3.5.5.18..| heapster_sa_secrets openshift_cockpit_deployer_version openshift_metrics_cassandra_pvc_prefix openshift_metrics_cassandra_pvc_size |
3.5.55..3.5.65| openshift_metrics_httpd_image |
3.5.64..3.5.65| metrics_htpasswd |
3.5.7..3.5.17| update_result |
3.5.8..3.5.8| openshift_facts_init |
3.5.91..3.5.199 3.6.12..| openshift_ca_cert_expire_days openshift_hosted_registry_cert_expire_days openshift_node_cert_expire_days |
3.5.94..3.5.199| es_fact_root |
3.5.95..3.5.199 3.6.110..3.6.173.0.164| r_openshift_facts_ran |
3.5.95..3.5.199 3.6.110..| r_openshift_excluder_install_ran r_openshift_repos_has_run |
3.5.96..3.5.199 3.6.137..| svirt_sandbox_file_t |
3.6.1..3.6.173.0.96 3.7.0-0.100.0..3.7.23 3.8.0-0.1.0..3.8.28 3.9.0-0.1.0..3.9.0-0.16.0| cni_download_dir |
3.6.1..3.6.173.0.96 3.7.0-0.100.0..| cni_bin_url cni_bin_url_base cni_version |
3.6.1..| cipher_suite download_file openshift_master_cipher_suites openshift_master_min_tls_version openshift_node_cipher_suites openshift_node_min_tls_version |
3.6.10..3.6.89.0 3.6.91..3.6.96| etcd_endpoints |
3.6.10..3.7.0-0.118.0| use_calico |
3.6.10..| calico_create_output calico_etcd_ca_cert_file calico_etcd_cert_file calico_etcd_key_file cni_conf_dir openshift_use_calico |
3.6.100..3.10.0-0.14.0| r_etcd_common_embedded_etcd |
3.6.101..3.10.0-0.4.0| etcd_result |
3.6.101..3.7.0-0.178.1| dest_datastore etcd_system_container_cert_config_dir r_etcd_common_system_container_host_dir src_datastore |
3.6.101..| calico_url_policy_controller openshift_hosted_logging_storage_labels openshift_hosted_metrics_storage_labels openshift_metrics_cassandra_pv_selector |
3.6.11..| etcd_debug etcd_log_package_levels |
3.6.110..3.7.0-0.131.0| drop_etcdctl r_etcd_common_action |
3.6.110..| NODE_LABELS clear_devices glusterfs_heketi_client glusterfs_name glusterfs_storageclass hawkular_agent_object_def_files hawkular_agent_object_defs openshift_metrics_hawkular_agent_limits_cpu openshift_metrics_hawkular_agent_limits_memory openshift_metrics_hawkular_agent_namespace openshift_metrics_hawkular_agent_nodeselector openshift_metrics_hawkular_agent_requests_cpu openshift_metrics_hawkular_agent_requests_memory openshift_metrics_install_hawkular_agent openshift_storage_glusterfs_name openshift_storage_glusterfs_registry_name openshift_storage_glusterfs_registry_storageclass openshift_storage_glusterfs_storageclass r_etcd_common_backup_complete r_etcd_common_backup_sufix_name r_etcd_common_backup_tag r_etcd_common_etcdctl_command |
3.6.111..3.7.0-0.143.1| cfme_new_app_process miq_pv_check nfs_exports_removed openshift_cfme openshift_cfme_install_app openshift_cfme_maxImagesBulkImportedPerRepository openshift_cfme_pv_data openshift_cfme_pv_exports openshift_cfme_service_account openshift_cfme_user r_openshift_cfme_miq_template_content |
3.6.111..3.7.0-0.145.0 3.7.0-0.146.1..3.7.0-0.146.1 3.7.0-0.147.1..3.7.0-0.147.1| openshift_cfme_nfs_server openshift_cfme_project openshift_cfme_project_description r_openshift_cfme_mktemp |
3.6.111..3.7.0-0.159.0| nfs_exports_updated pv_label |
3.6.111..| openshift_logging_mux_buffer_queue_limit openshift_logging_mux_buffer_size_limit template_dir |
3.6.113..3.7.0-0.128.0| openshift_hosted_registry_latest_version openshift_hosted_registry_rc_phase openshift_hosted_router_rc_phase openshift_hosted_routers_latest_version |
3.6.116..3.10.0-0.15.0| r_openshift_master_clean_install |
3.6.116..| master_config_stat |
3.6.117..3.10.0-0.14.0| etcd_cluster_health etcd_member_healthy etcd_member_raft_index etcd_members_raft_indices etcd_members_raft_indices_diff etcd_migration_completed etcd_migration_failed r_etcd_migrate_success service_status |
3.6.117..3.6.172.0.4| contiv_enable_auth_proxy |
3.6.117..3.6.173.0.96 3.7.0-0.100.0..3.7.23 3.8.0-0.1.0..3.8.28 3.9.0-0.1.0..3.9.0-0.16.0| apic_default_app_profile apic_default_external_contract auth_proxy_binaries auth_proxy_cert auth_proxy_datastore auth_proxy_image auth_proxy_key auth_proxy_local_install auth_proxy_port auth_proxy_rule_comment cluster_store contiv_certs netplugin_fwd_mode service_vip |
3.6.117..3.7.0-0.127.0| r_etcd_migrate_action |
3.6.117..| apic_configure_default_policy contiv_h1_gw_default contiv_h1_subnet_default contiv_private_ext_subnet contiv_vlan_range master_services |
3.6.119..3.10.0-0.15.0| r_openshift_master_etcd3_storage |
3.6.119..| etcd3_grep glusterfs_heketi_port glusterfs_heketi_route glusterfs_registry heketi_route openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_registry_heketi_port |
3.6.120..| openshift_push_via_dns |
3.6.123..3.10.0-0.4.0| openshift_use_openvswitch_system_container |
3.6.123..| openshift_use_etcd_system_container openshift_use_master_system_container openshift_use_node_system_container openshift_use_system_containers |
3.6.123.1001..3.6.123.1003 3.6.126.0..3.10.0-0.13.0| openshift_service_catalog_nodeselector |
3.6.123.1001..3.6.123.1003 3.6.126.0..3.10.0-0.15.0| ansible_service_broker_etcd_image ansible_service_broker_etcd_image_prefix ansible_service_broker_etcd_image_tag |
3.6.123.1001..3.6.123.1003 3.6.126.0..3.10.0-0.16.0| yedit_output |
3.6.123.1001..3.6.123.1003 3.6.126.0..3.6.135| ansible_service_broker_route |
3.6.123.1001..3.6.123.1003 3.6.126.0..3.7.0-0.127.0| get_kube_system |
3.6.123.1001..3.6.123.1003 3.6.126.0..3.7.0-0.143.1| asb_route_out |
3.6.123.1001..3.6.123.1003 3.6.126.0..| ansible_service_broker_image ansible_service_broker_image_prefix ansible_service_broker_image_tag ansible_service_broker_launch_apb_on_bind ansible_service_broker_log_level ansible_service_broker_registry_organization ansible_service_broker_registry_password ansible_service_broker_registry_type ansible_service_broker_registry_url ansible_service_broker_registry_user ansible_service_broker_remove api_health apiserver_ca cors_allowed_origin get_apiservices openshift_enable_service_catalog openshift_logging_elasticsearch_pvc_storage_class_name openshift_metrics_cassanda_pvc_storage_class_name openshift_service_catalog_image_prefix openshift_service_catalog_image_version openshift_service_catalog_remove storage_class_name |
3.6.123.1003..3.6.123.1003 3.6.126.0..| docker_start_result |
3.6.126.12..3.6.126.14| openshift_master_upgrade_post_storage_migration openshift_master_upgrade_pre_storage_migration |
3.6.126.12..3.6.126.19 3.6.152.1..3.6.152.1 3.6.170.1..3.6.170.1 3.6.172.0.0..| openshift_upgrade_post_storage_migration_fatal openshift_upgrade_pre_storage_migration_fatal |
3.6.126.15..3.6.126.19 3.6.152.1..3.6.152.1 3.6.170.1..3.6.170.1 3.6.172.0.0..| openshift_upgrade_post_storage_migration_enabled openshift_upgrade_pre_storage_migration_enabled |
3.6.126.17..3.6.126.19 3.6.152.1..3.6.152.1 3.6.161..| r_docker_package_docker_start_result r_docker_systemcontainer_docker_start_result r_docker_systemcontainer_docker_stop_result |
3.6.126.2..3.10.0-0.15.0| ansible_service_broker_etcd_image_etcd_path |
3.6.126.2..3.6.126.19 3.6.131..| r_docker_restart_docker_result |
3.6.131..3.10.0-0.1.0 3.10.0-0.20.0..| OPENSHIFT_DEFAULT_REGISTRY |
3.6.131..| etcd_ca_crt etcd_cafile etcd_servers openshift_enable_unsupported_configurations openshift_hosted_loggingops_storage_labels |
3.6.136..3.10.0-0.14.0| r_etcd_common_master_peer_ca_file r_etcd_common_master_peer_cert_file r_etcd_common_master_peer_key_file |
3.6.136..3.10.0-0.16.0| first_front_proxy_kubeconfig first_proxy_ca_crt first_proxy_ca_key front_proxy_kubeconfig proxy_ca_crt proxy_ca_key |
3.6.136..3.7.0-0.133.0| first_master |
3.6.137..3.6.173.0.164| already_set |
3.6.138..| ansible_service_broker_dev_broker ansible_service_broker_output_request ansible_service_broker_recovery |
3.6.144..| glusterfs_heketi_executor glusterfs_heketi_ssh_keyfile glusterfs_heketi_ssh_port glusterfs_heketi_ssh_sudo glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_registry_heketi_executor openshift_storage_glusterfs_registry_heketi_ssh_keyfile openshift_storage_glusterfs_registry_heketi_ssh_port openshift_storage_glusterfs_registry_heketi_ssh_sudo openshift_storage_glusterfs_registry_heketi_ssh_user |
3.6.148..3.9.0-0.31.0| admin_yaml edit_yaml original_content |
3.6.152.1..3.6.152.1 3.6.161..3.8.18| openshift_hosted_etcd |
3.6.152.1..3.6.152.1 3.6.161..| ansible_service_broker_bootstrap_on_startup glusterfs_heketi_cli max_overlay_usage_percent max_thinpool_data_usage_percent max_thinpool_meta_usage_percent openshift_hosted_etcd_storage_nfs_directory openshift_hosted_etcd_storage_nfs_options openshift_hosted_etcd_storage_volume_name openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_registry_heketi_cli openshift_storageclass_default openshift_storageclass_parameters |
3.6.152.1..| openshift_hosted_registry_storage_s3_encrypt openshift_hosted_registry_storage_s3_kmskeyid |
3.6.17..3.6.37| openshift_hosted_router_certificates |
3.6.172.0.0..| curator_replicas es_replicas kibana_replicas mux_replicas |
3.6.172.0.2..| openshift_logging_fluentd_file_buffer_limit openshift_logging_mux_file_buffer_limit openshift_logging_mux_file_buffer_pvc_access_modes openshift_logging_mux_file_buffer_pvc_name openshift_logging_mux_file_buffer_pvc_pv_selector openshift_logging_mux_file_buffer_pvc_size openshift_logging_mux_file_buffer_pvc_storage_class_name openshift_logging_mux_file_buffer_storage_type |
3.6.173.0.100..3.6.173.0.164 3.7.10..3.7.129 3.8.0-0.3.0..| openshift_cockpit_deployer_basename registry_console_basename |
3.6.173.0.100..3.6.173.0.164 3.7.3..| registry_console_default_version registry_console_prefix |
3.6.173.0.103..3.6.173.0.164 3.7.28..3.7.129 3.9.0-0.35.0..| glusterfs_block_storageclass glusterfs_block_storageclass_default openshift_provisioners_image_prefix_dict openshift_provisioners_image_version_dict openshift_storage_glusterfs_block_storageclass openshift_storage_glusterfs_block_storageclass_default openshift_storage_glusterfs_registry_block_storageclass openshift_storage_glusterfs_registry_block_storageclass_default |
3.6.173.0.103..| r_openshift_storage_glusterfs_firewall_enabled r_openshift_storage_glusterfs_os_firewall_allow r_openshift_storage_glusterfs_os_firewall_deny r_openshift_storage_glusterfs_use_firewalld |
3.6.173.0.11..3.6.173.0.164 3.7.0-0.105.0..3.7.0-0.127.0| add_ttls clean_data |
3.6.173.0.11..3.7.0-0.118.0| new_etcd type_new_etcd |
3.6.173.0.11..3.7.0-0.155.0 3.7.38..3.7.129| initial_etcd_cluster |
3.6.173.0.11..| ETCD_INITIAL_CLUSTER etcd_add_check etcd_ca_setup |
3.6.173.0.114..3.6.173.0.164 3.7.12..3.7.129 3.8.1..| gluster_ips openshift_hosted_registry_storage_glusterfs_ips |
3.6.173.0.114..3.6.173.0.164 3.7.23..3.7.129 3.8.19..3.8.46 3.9.0-0.9.0..| glusterfs_storageclass_default openshift_storage_glusterfs_registry_storageclass_default openshift_storage_glusterfs_storageclass_default |
3.6.173.0.115..3.6.173.0.164 3.7.0-0.136.0..| openshift_node_scale_up_group this_group_does_not_exist |
3.6.173.0.115..3.6.173.0.164 3.7.45..3.7.129 3.9.0-0.25.0..| etcd_serving_cert |
3.6.173.0.115..3.6.173.0.164 3.7.45..3.7.129 3.9.0-0.42.0..3.10.0-0.15.0| etcd_ca_host_group |
3.6.173.0.115..3.6.173.0.164 3.7.45..3.7.129| etcd_migration_in_progress |
3.6.173.0.120..3.6.173.0.164 3.7.49..3.7.129 3.8.19..3.8.46 3.9.0-0.7.0..| openshift_upgrade_nodes_drain_timeout |
3.6.173.0.130..3.6.173.0.164| fixup_shared_resource_viewer_role_result |
3.6.173.0.19-2..3.6.173.0.164 3.7.0-0.121.0..| scaleup_health |
3.6.173.0.2..3.7.0-0.143.1| openshift_cfme_application_img_name openshift_cfme_application_img_tag openshift_cfme_memcached_img_name openshift_cfme_memcached_img_tag openshift_cfme_postgresql_img_name openshift_cfme_postgresql_img_tag |
3.6.173.0.24..3.6.173.0.164 3.7.0-0.118.0..| openshift_logging_mux_image_prefix openshift_logging_mux_image_version |
3.6.173.0.31..3.6.173.0.164 3.7.0-0.121.0..3.7.0-0.143.1| openshift_cfme_nfs_directory |
3.6.173.0.32..3.6.173.0.164 3.7.0-0.126.2..| glusterfs_use_default_selector openshift_storage_glusterfs_registry_use_default_selector openshift_storage_glusterfs_use_default_selector |
3.6.173.0.34..3.6.173.0.164 3.7.0-0.118.0..| openshift_checks |
3.6.173.0.34..3.6.173.0.164 3.7.0-0.125.1..| package_mgr |
3.6.173.0.34..3.6.173.0.164 3.7.0-0.126.2..| last_failed wait_for |
3.6.173.0.34..| get_route_failed |
3.6.173.0.47..3.6.173.0.164 3.7.0-0.133.0..| etcd_quota_backend_bytes |
3.6.173.0.47..3.6.173.0.164 3.7.0-0.134.0..| etcd_backup_tag |
3.6.173.0.48..3.6.173.0.164 3.7.0-0.143.2..| es_container_security_context |
3.6.173.0.5-4..| logging_elasticsearch_pvc |
3.6.173.0.50..3.6.173.0.164 3.7.0-0.128.0..| ansible_service_broker_install |
3.6.173.0.59..3.6.173.0.164 3.7.0-0.171.0..| curator_cpu_request es_cpu_request fluentd_cpu_limit fluentd_cpu_request fluentd_memory_limit kibana_cpu_request kibana_proxy_cpu_request mux_cpu_request openshift_logging_curator_cpu_request openshift_logging_curator_ops_cpu_request openshift_logging_elasticsearch_cpu_request openshift_logging_es_cpu_request openshift_logging_es_ops_cpu_request openshift_logging_fluentd_cpu_request openshift_logging_kibana_cpu_request openshift_logging_kibana_ops_cpu_request openshift_logging_kibana_ops_proxy_cpu_request openshift_logging_kibana_proxy_cpu_request openshift_logging_mux_cpu_request |
3.6.173.0.59..| openshift_logging_elasticsearch_kibana_index_mode |
3.6.173.0.6..| USE_JOURNAL elasticsearch_storage_type etcd_traffic fluentd_config log_matchers logging_index_time openshift_check_logging_index_timeout_seconds openshift_logging_mux_client_mode openshift_no_proxy_etcd_host_ips search_journalctl start_regexp |
3.6.173.0.62..3.6.173.0.164 3.7.0-0.176.0..| openshift_node_dnsmasq_install_network_manager_hook |
3.6.173.0.64..3.10.0-0.15.0| openshift_master_default_registry_value openshift_master_default_registry_value_api openshift_master_default_registry_value_controllers openshift_master_is_scaleup_host |
3.6.173.0.64..3.6.173.0.164 3.7.0-0.127.0..| journald_conf_file journald_update journald_vars_to_replace |
3.6.173.0.64..3.6.173.0.164 3.7.0-0.178.2..3.7.0-0.178.2 3.7.0-0.185.0..| min_cpu |
3.6.173.0.64..| new_masters |
3.6.173.0.65..3.6.173.0.164 3.7.0-0.190.0..3.10.0-0.14.0| snapshots_result |
3.6.173.0.68..3.6.173.0.164 3.7.62..3.7.129 3.8.32..3.8.46 3.9.0-0.17.0..| openshift_cloudprovider_openstack_blockstorage_version |
3.6.173.0.83..3.6.173.0.164 3.7.10..| openshift_hosted_registry_clusterip |
3.6.173.0.83..3.6.173.0.164 3.7.12..3.7.129 3.8.0-0.2.0..| default_project_template openshift_project_request_template_edits openshift_project_request_template_manage openshift_project_request_template_name openshift_project_request_template_namespace |
3.6.173.0.90..3.6.173.0.164 3.7.0-0.128.0..| deploy_heketi_pod glusterfs_heketi_admin_secret |
3.6.173.0.90..3.6.173.0.164 3.7.10..3.7.129 3.8.0-0.3.0..| glusterfs_block_host_vol_create glusterfs_block_host_vol_max glusterfs_block_host_vol_size openshift_storage_glusterfs_block_host_vol_create openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_host_vol_size openshift_storage_glusterfs_registry_block_host_vol_create openshift_storage_glusterfs_registry_block_host_vol_max openshift_storage_glusterfs_registry_block_host_vol_size |
3.6.173.0.90..3.6.173.0.164 3.7.10..| gluster_s3_pod gluster_s3_pvcs glusterblock_pod glusterfs_block_deploy glusterfs_block_image glusterfs_block_version glusterfs_heketi_fstab glusterfs_s3_account glusterfs_s3_deploy glusterfs_s3_image glusterfs_s3_meta_pvc glusterfs_s3_meta_pvc_size glusterfs_s3_password glusterfs_s3_pvc glusterfs_s3_pvc_size glusterfs_s3_user glusterfs_s3_version openshift_storage_glusterfs_block_deploy openshift_storage_glusterfs_block_image openshift_storage_glusterfs_block_version openshift_storage_glusterfs_heketi_fstab openshift_storage_glusterfs_registry_block_deploy openshift_storage_glusterfs_registry_block_image openshift_storage_glusterfs_registry_block_version openshift_storage_glusterfs_registry_heketi_fstab openshift_storage_glusterfs_registry_s3_account openshift_storage_glusterfs_registry_s3_deploy openshift_storage_glusterfs_registry_s3_image openshift_storage_glusterfs_registry_s3_meta_pvc openshift_storage_glusterfs_registry_s3_meta_pvc_size openshift_storage_glusterfs_registry_s3_password openshift_storage_glusterfs_registry_s3_pvc openshift_storage_glusterfs_registry_s3_pvc_size openshift_storage_glusterfs_registry_s3_user openshift_storage_glusterfs_registry_s3_version openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_deploy openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_s3_version |
3.6.173.0.90..3.6.173.0.164 3.7.12..3.7.129 3.8.1..| glusterfs_ds |
3.6.173.0.97..3.6.173.0.164 3.7.24..3.7.129 3.8.29..3.8.46 3.9.0-0.17.0..| auth_proxy auth_proxy_stat contiv_ansible_temp_dir contiv_api_proxy_cert contiv_api_proxy_image_repo contiv_api_proxy_key contiv_api_proxy_port contiv_api_proxy_port_proto contiv_apic_contracts_unrestricted_mode contiv_apic_default_app_profile contiv_apic_default_external_contract contiv_apic_epg_bridge_domain contiv_apic_leaf_nodes contiv_apic_password contiv_apic_phys_dom contiv_apic_url contiv_apic_username contiv_bin_dir contiv_cni_bin_dir contiv_cni_bin_url contiv_cni_bin_url_base contiv_cni_download_dir contiv_cni_version contiv_etcd_conf_dir contiv_etcd_data_dir contiv_etcd_image_repo contiv_etcd_image_tag contiv_etcd_init_image_repo contiv_etcd_init_image_tag contiv_etcd_peer_port contiv_etcd_peer_port_proto contiv_etcd_peers contiv_etcd_port_proto contiv_etcd_stat contiv_etcd_system_gid contiv_etcd_system_group contiv_etcd_system_uid contiv_etcd_system_user contiv_etcd_url contiv_has_firewalld contiv_has_iptables contiv_has_rpm contiv_http_proxy contiv_https_proxy contiv_is_coreos contiv_kube_master_api_port contiv_kube_master_api_port_proto contiv_kube_plugin_dir contiv_master contiv_netmaster_ctrl_ip contiv_netmaster_external contiv_netmaster_interface contiv_netmaster_internal contiv_netmaster_port contiv_netmaster_port_proto contiv_netplugin_ctrl_ip contiv_netplugin_driver contiv_netplugin_forward_interfaces contiv_netplugin_fwd_mode contiv_netplugin_interface contiv_netplugin_internal contiv_no_proxy contiv_ofnet_master_port contiv_ofnet_master_port_proto contiv_ofnet_vxlan_port contiv_ofnet_vxlan_port_proto contiv_ovs_port contiv_ovs_port_proto contiv_source_type contiv_vxlan_port contiv_vxlan_port_proto created_self_signed_cert etcd_host existing_secret_volume generated_cert generated_key |
3.6.19..| CERT_EXPIRY_WARN_DAYS COPY_TO_PATH certificate_expiration_report destination_path |
3.6.22..3.6.89.0 3.6.91..3.6.96| requested_openshift_release rpm_prefix |
3.6.24..3.8.31 3.9.0-0.1.0..3.9.0-0.24.0| swap_result |
3.6.26..3.6.109| glusterfs_host heketi_url |
3.6.26..3.6.65.0 3.6.66..3.6.67| openshift_storage_glusterfs_nodeselector_label |
3.6.26..| devices_info glusterfs_cluster glusterfs_devices glusterfs_hostname glusterfs_ip glusterfs_pods glusterfs_zone heketi_job heketi_pod openshift_hosted_registry_fsgroup openshift_hosted_registry_storage_glusterfs_path openshift_hosted_registry_storage_volume_size openshift_storage_glusterfs_heketi_admin_key openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_is_native openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_user_key openshift_storage_glusterfs_heketi_version openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_is_native openshift_storage_glusterfs_namespace openshift_storage_glusterfs_nodeselector openshift_storage_glusterfs_timeout openshift_storage_glusterfs_version openshift_storage_glusterfs_wipe registry_pods registry_volume setup_storage topology_load |
3.6.30..| disk_availability memory_availability size_available |
3.6.33..| resource_kind resource_name |
3.6.36..3.6.80 3.6.136..3.6.173.0.5-5| openshift_logging_use_mux_client |
3.6.36..3.6.80| mux2_output mux_cert mux_cluster_reader mux_configmap mux_dc mux_hostmount_anyuid mux_key mux_key_pairs mux_ops_host mux_ops_port mux_output mux_replica_count mux_shared_key openshift_logging_mux_replica_count |
3.6.36..3.7.31 3.8.0-0.1.0..3.8.26 3.9.0-0.1.0..3.9.0-0.13.0| fluentd_mux_config_contents fluentd_mux_secureforward_contents fluentd_mux_securefoward_contents |
3.6.36..| component_shared_key_file mux_cpu_limit mux_memory_limit mux_node_selector openshift_disable_swap openshift_logging_mux_allow_external openshift_logging_mux_cpu_limit openshift_logging_mux_hostname openshift_logging_mux_memory_limit openshift_logging_mux_nodeselector openshift_logging_mux_port openshift_logging_use_mux procure_component_shared_key shared_key_info |
3.6.38..| subscribe_repos |
3.6.4..| openshift_default_projects |
3.6.51..| openshift_logging_label_key openshift_logging_label_value openshift_logging_labels openshift_logging_nodeselector |
3.6.53..3.6.54| docker_conf |
3.6.53..| docker_conf_dir |
3.6.55..3.7.0-0.126.0| openshift_docker_systemcontainer_image_registry_override |
3.6.6..3.6.80 3.10.0-0.8.0..| config_source openshift_logging_es_config override_config |
3.6.65.1..3.6.65.5-stage 3.6.67..3.8.31 3.9.0-0.1.0..3.9.0-0.20.0| openshift_rpm_version |
3.6.65.1..3.6.65.5-stage 3.6.68..3.6.117| openshift_hosted_registry_glusterfs_swap |
3.6.65.1..3.6.65.5-stage 3.6.68..| glusterfs_heketi_admin_key glusterfs_heketi_deploy_is_missing glusterfs_heketi_image glusterfs_heketi_is_missing glusterfs_heketi_is_native glusterfs_heketi_topology_load glusterfs_heketi_url glusterfs_heketi_user_key glusterfs_heketi_version glusterfs_heketi_wipe glusterfs_image glusterfs_is_native glusterfs_namespace glusterfs_nodes glusterfs_nodeselector glusterfs_pv glusterfs_pvc glusterfs_timeout glusterfs_version glusterfs_wipe openshift_hosted_registry_storage_access_modes openshift_hosted_registry_storage_glusterfs_endpoints openshift_hosted_registry_storage_glusterfs_readOnly openshift_hosted_registry_storage_glusterfs_swap openshift_hosted_registry_storage_glusterfs_swapcopy openshift_storage_glusterfs_registry_heketi_admin_key openshift_storage_glusterfs_registry_heketi_deploy_is_missing openshift_storage_glusterfs_registry_heketi_image openshift_storage_glusterfs_registry_heketi_is_missing openshift_storage_glusterfs_registry_heketi_is_native openshift_storage_glusterfs_registry_heketi_topology_load openshift_storage_glusterfs_registry_heketi_url openshift_storage_glusterfs_registry_heketi_user_key openshift_storage_glusterfs_registry_heketi_version openshift_storage_glusterfs_registry_heketi_wipe openshift_storage_glusterfs_registry_image openshift_storage_glusterfs_registry_is_native openshift_storage_glusterfs_registry_namespace openshift_storage_glusterfs_registry_nodeselector openshift_storage_glusterfs_registry_timeout openshift_storage_glusterfs_registry_version openshift_storage_glusterfs_registry_wipe registry_dc registry_pod_name |
3.6.65.3..3.6.65.5-stage 3.6.68..3.6.68 3.6.78..3.6.79| excluder_out |
3.6.65.4..3.6.65.5-stage 3.6.68..| container_engine_systemd_dir |
3.6.69..3.6.69 3.6.80..3.10.0-0.15.0| etcd_port etcd_use_ssl |
3.6.69..3.6.69 3.6.80..3.10.0-0.4.0| calico_log_dir calico_url_calicoctl calico_url_cni calico_url_ipam calicoctl_bin_dir cni_url |
3.6.69..3.6.69 3.6.80..3.6.109| r_etcd_backup_sufix_name r_etcd_backup_tag r_etcd_upgrade_backup_complete |
3.6.69..3.6.69 3.6.80..3.6.173.0.30| calico_ipv4pool_cidr |
3.6.69..3.6.69 3.6.80..3.6.80 3.6.113..| es_ca es_cert es_key openshift_logging_es_ca_ext openshift_logging_es_cert openshift_logging_es_edge_term_policy openshift_logging_es_key openshift_logging_es_ops_allow_external openshift_logging_es_ops_ca_ext openshift_logging_es_ops_cert openshift_logging_es_ops_edge_term_policy openshift_logging_es_ops_key |
3.6.69..3.6.69 3.6.80..3.6.80| es_key_pairs es_ops_ca es_ops_cert es_ops_key |
3.6.69..3.6.69 3.6.80..3.7.0-0.127.0| r_etcd_upgrade_action r_etcd_upgrade_embedded_etcd r_etcd_upgrade_mechanism |
3.6.69..3.6.69 3.6.80..| allow_redirect calico_ipv4pool_ipip calico_node_image config_base container_engine etcd_client_ca_cert etcd_client_cert etcd_client_key etcd_container_version_docker etcd_container_version_runc etcd_device_usage_threshold_percent etcd_imagedata_size etcd_max_image_data_size_bytes etcd_peer etcd_service_file etcd_upgrade_version etcd_volume module_stderr openshift_logging_es_allow_external openshift_logging_es_hostname openshift_logging_es_ops_hostname openshift_template_service_broker_namespaces passlib_result r_etcd_common_etcd_runtime r_etcd_upgrade_version size_limit_bytes size_limit_exceeded size_total version_prefix |
3.6.8..3.6.68 3.6.78..3.6.79| docker_container docker_image skopeo_inspect |
3.6.8..| docker_image_availability docker_image_facts |
3.6.82..3.6.96| kibana_hostname |
3.6.82..3.7.35 3.8.0-0.1.0..3.9.1 3.10.0-0.1.0..3.10.0-0.1.0| curator_version es_version fluentd_version kibana_version mux_version |
3.6.82..| app_host app_port curator_component curator_name deploy_type elasticsearch_name es_deploy_name kibana_component kibana_name openshift_hosted_logging_mux_nodeselector_label openshift_logging_curator_es_host openshift_logging_curator_es_port openshift_logging_curator_master_url openshift_logging_curator_ops_deployment openshift_logging_curator_replicas openshift_logging_elasticsearch_cpu_limit openshift_logging_elasticsearch_deployment_name openshift_logging_elasticsearch_deployment_type openshift_logging_elasticsearch_hostmount_path openshift_logging_elasticsearch_memory_limit openshift_logging_elasticsearch_namespace openshift_logging_elasticsearch_nodeselector openshift_logging_elasticsearch_ops_allow_cluster_reader openshift_logging_elasticsearch_ops_deployment openshift_logging_elasticsearch_pvc_access_modes openshift_logging_elasticsearch_pvc_dynamic openshift_logging_elasticsearch_pvc_name openshift_logging_elasticsearch_pvc_pv_selector openshift_logging_elasticsearch_pvc_size openshift_logging_elasticsearch_recover_after_time openshift_logging_elasticsearch_replica_count openshift_logging_elasticsearch_storage_group openshift_logging_elasticsearch_storage_type openshift_logging_fluentd_aggregating_cert_path openshift_logging_fluentd_aggregating_host openshift_logging_fluentd_aggregating_key_path openshift_logging_fluentd_aggregating_passphrase openshift_logging_fluentd_aggregating_port openshift_logging_fluentd_aggregating_secure openshift_logging_fluentd_aggregating_strict openshift_logging_fluentd_app_ca openshift_logging_fluentd_app_client_cert openshift_logging_fluentd_app_client_key openshift_logging_fluentd_app_host openshift_logging_fluentd_app_port openshift_logging_fluentd_deployment_type openshift_logging_fluentd_label_delay openshift_logging_fluentd_master_url openshift_logging_fluentd_namespace openshift_logging_fluentd_ops_ca openshift_logging_fluentd_ops_client_cert openshift_logging_fluentd_ops_client_key openshift_logging_fluentd_ops_host openshift_logging_fluentd_ops_port openshift_logging_fluentd_shared_key openshift_logging_kibana_es_host openshift_logging_kibana_es_port openshift_logging_kibana_master_public_url openshift_logging_kibana_master_url openshift_logging_kibana_namespace openshift_logging_kibana_ops_deployment openshift_logging_kibana_ops_proxy_debug openshift_logging_kibana_replicas openshift_logging_mux_app_ca openshift_logging_mux_app_client_cert openshift_logging_mux_app_client_key openshift_logging_mux_app_host openshift_logging_mux_app_port openshift_logging_mux_journal_read_from_head openshift_logging_mux_journal_source openshift_logging_mux_master_url openshift_logging_mux_namespace openshift_logging_mux_ops_ca openshift_logging_mux_ops_client_cert openshift_logging_mux_ops_client_key openshift_logging_mux_ops_host openshift_logging_mux_ops_port openshift_logging_mux_replicas |
3.6.85..| openshift_check_min_host_disk_gb openshift_check_min_host_memory_gb openshift_disable_check playbook_context r_openshift_health_checker_playbook_context |
3.6.89.1..3.6.89.5 3.6.97..3.10.0-0.4.0| calico_etcd_cert_dir |
3.6.89.1..3.6.89.5 3.6.97..3.7.0-0.112.0| k8s_cni_loopback_plugin |
3.6.89.1..3.6.89.5 3.6.97..| calico_etcd_endpoints check_multi config_file extra_args no_route_exists openshift_check_efk_es_inode_pct openshift_check_efk_es_storage_pct openshift_check_efk_kibana_external openshift_logging_mux_default_namespaces openshift_logging_mux_namespaces openshift_upgrade_control_plane_nodes_max_fail_percentage openshift_upgrade_control_plane_nodes_serial openshift_upgrade_nodes_max_fail_percentage ovs_version package_list route_missing_host route_not_accepted rpm_version vsd_user_cert_file vsd_user_key_file |
3.6.97..| kibana_hostnames oauth_client_list oauth_secret_file proxy_hostnames session_secret_file |
3.6.99..3.6.152.0 3.6.153..3.6.153| openshift_storageclass_type |
3.6.99..3.6.153 3.6.169..| openshift_storageclass_provisioner |
3.6.99..| docker_storage max_thinpool_ openshift_storageclass_defaults openshift_storageclass_name vg_free_bytes |
3.7.0-0.100.0..3.7.0-0.112.0| k8s_cluster_service_cidr |
3.7.0-0.100.0..3.7.0-0.118.0| openshift_docker_use_crio which_genisoimage |
3.7.0-0.100.0..3.7.0-0.126.3| openshift_master_unsupported_all_in_one |
3.7.0-0.100.0..3.7.0-0.127.0| openshift_crio_systemcontainer_image_registry_override |
3.7.0-0.100.0..3.8.18| use_crio |
3.7.0-0.100.0..| es_kibana_index_mode openshift_master_external_ratelimit_burst openshift_master_external_ratelimit_qps openshift_master_loopback_ratelimit_burst openshift_master_loopback_ratelimit_qps r_cockpit_firewall_enabled r_cockpit_os_firewall_allow r_cockpit_os_firewall_deny r_cockpit_use_firewalld r_etcd_firewall_enabled r_etcd_os_firewall_allow r_etcd_os_firewall_deny r_etcd_use_firewalld r_nuage_master_firewall_enabled r_nuage_master_os_firewall_allow r_nuage_master_os_firewall_deny r_nuage_master_use_firewalld r_nuage_node_firewall_enabled r_nuage_node_os_firewall_allow r_nuage_node_os_firewall_deny r_nuage_node_use_firewalld r_openshift_hosted_registry_firewall_enabled r_openshift_hosted_registry_os_firewall_allow r_openshift_hosted_registry_os_firewall_deny r_openshift_hosted_registry_use_firewalld r_openshift_hosted_router_firewall_enabled r_openshift_hosted_router_os_firewall_allow r_openshift_hosted_router_os_firewall_deny r_openshift_hosted_router_use_firewalld r_openshift_hosted_use_calico r_openshift_loadbalancer_firewall_enabled r_openshift_loadbalancer_os_firewall_allow r_openshift_loadbalancer_os_firewall_deny r_openshift_loadbalancer_use_firewalld r_openshift_master_firewall_enabled r_openshift_master_os_firewall_allow r_openshift_master_os_firewall_deny r_openshift_master_use_firewalld r_openshift_node_firewall_enabled r_openshift_node_os_firewall_allow r_openshift_node_os_firewall_deny r_openshift_node_use_firewalld r_openshift_storage_nfs_firewall_enabled r_openshift_storage_nfs_os_firewall_allow r_openshift_storage_nfs_os_firewall_deny r_openshift_storage_nfs_use_firewalld r_os_firewall_is_atomic r_os_firewall_ostree_booted vsd_user |
3.7.0-0.105.0..3.10.0-0.15.0 3.10.0-0.20.0..| openshift_master_bootstrap_enabled |
3.7.0-0.105.0..3.7.0-0.123.0| r_openshift_ami_prep_master r_openshift_ami_prep_node r_openshift_ami_prep_packages r_openshift_ami_prep_yum_repositories |
3.7.0-0.105.0..3.7.0-0.125.0 3.9.0-0.46.0..| launch_config_name |
3.7.0-0.105.0..3.7.0-0.125.0| elb_item local_bootstrap openshift_build_node_type r_openshift_aws_ami_copy_encrypt r_openshift_aws_ami_copy_kms_arn r_openshift_aws_ami_copy_name r_openshift_aws_ami_copy_region r_openshift_aws_ami_copy_retval_custom_ami r_openshift_aws_ami_copy_src_ami r_openshift_aws_ami_copy_tags r_openshift_aws_ami_copy_wait r_openshift_aws_elb_cert_arn r_openshift_aws_elb_clusterid r_openshift_aws_elb_direction r_openshift_aws_elb_health_check r_openshift_aws_elb_idle_timout r_openshift_aws_elb_instance_filter r_openshift_aws_elb_listeners r_openshift_aws_elb_name r_openshift_aws_elb_region r_openshift_aws_elb_scheme r_openshift_aws_elb_security_groups r_openshift_aws_elb_subnet_name r_openshift_aws_elb_type r_openshift_aws_iam_kms_alias r_openshift_aws_iam_kms_region r_openshift_aws_launch_config r_openshift_aws_launch_config_bootstrap_token r_openshift_aws_launch_config_cluseterid r_openshift_aws_launch_config_clusterid r_openshift_aws_launch_config_custom_image r_openshift_aws_launch_config_name r_openshift_aws_launch_config_region r_openshift_aws_launch_config_type r_openshift_aws_node_group_ami r_openshift_aws_node_group_clusterid r_openshift_aws_node_group_config r_openshift_aws_node_group_lc_name r_openshift_aws_node_group_name r_openshift_aws_node_group_region r_openshift_aws_node_group_subnet_name r_openshift_aws_node_group_type r_openshift_aws_s3_clusterid r_openshift_aws_s3_mode r_openshift_aws_s3_region r_openshift_aws_sg_clusterid r_openshift_aws_sg_region r_openshift_aws_sg_sg r_openshift_aws_sg_type r_openshift_aws_ssh_keys_region r_openshift_aws_ssh_keys_users r_openshift_aws_vpc_cidr r_openshift_aws_vpc_clusterid r_openshift_aws_vpc_name r_openshift_aws_vpc_region r_openshift_aws_vpc_subnets |
3.7.0-0.105.0..3.7.0-0.191.0 3.7.0-0.194.0..3.7.2 3.8.19..3.8.46 3.9.0-0.7.0..| desired_size health_check instance_type max_size min_size wait_for_instances |
3.7.0-0.105.0..3.7.0-0.191.0| elb_call |
3.7.0-0.105.0..| certificate_files copy_result docker_registry_cacert_path docker_registry_cert_path docker_registry_key_path docker_registry_self_signed docker_registry_service elb_cert_chain group_id k8s_sg_create key_name kubeconfig_out new_elb openshift_hosted_registry_wait openshift_hosted_router_wait private_dns_name pub_key public_ip_address registry_cert_changed registry_self_cert route_table source_tag termination_policy |
3.7.0-0.106.0..| openshift_tuned_guest_profile |
3.7.0-0.110.0..| tuned_etc_directory tuned_templates_source |
3.7.0-0.113.0..3.7.0-0.127.0| nuage_vport_mtu |
3.7.0-0.113.0..| api_server_url is_rhel_server master_base_host_type master_host_type nuage_cni_bin_dsets_mount_dir nuage_cni_container_image_version nuage_cni_image_version nuage_cni_netconf_dsets_mount_dir nuage_master_config_dsets_mount_dir nuage_monitor_container_image_version nuage_monitor_image_version nuage_node_cni_bin_dir nuage_node_cni_netconf_dir nuage_node_config_dsets_mount_dir nuage_node_plugin_dir nuage_vrs_container_image_version nuage_vrs_image_version slave_base_host_type slave_host_type |
3.7.0-0.120.0..| nuage_atomic_docker_additional_mounts openshift_atomic_node_config_file openshift_use_crio openshift_use_crio_only |
3.7.0-0.124.0..3.7.0-0.188.0| openshift_node_ami_prep_packages |
3.7.0-0.124.0..| chrony_installed openshift_logging_purge_logging openshift_node_bootstrap openshift_service_type |
3.7.0-0.125.1..3.7.0-0.143.1| ami_base |
3.7.0-0.125.1..3.7.0-0.159.0| openshift_prometheus_memory_requests_limit_proxy openshift_prometheus_nfs_server openshift_prometheus_pv_data openshift_prometheus_pv_exports prom_pv_check |
3.7.0-0.125.1..3.7.0-0.176.0| openshift_prometheus_replicas prom_replicas |
3.7.0-0.125.1..3.7.0-0.177.0| openshift_prometheus_image_alertbuffer openshift_prometheus_image_alertmanager openshift_prometheus_image_prometheus openshift_prometheus_image_proxy |
3.7.0-0.125.1..3.7.0-0.191.0 3.7.0-0.194.0..3.7.2| openshift_aws_elb_direction openshift_aws_elb_listeners openshift_aws_launch_config_name openshift_aws_node_group_type openshift_aws_scale_group_name |
3.7.0-0.125.1..3.7.0-0.191.0| openshift_aws_elb_instance_filter openshift_aws_elb_name openshift_aws_kubernetes_cluster_status |
3.7.0-0.125.1..3.8.0-0.13.0| openshift_aws_subnet_name |
3.7.0-0.125.1..3.8.31 3.9.0-0.1.0..3.9.0-0.23.0| openshift_aws_elb_scheme |
3.7.0-0.125.1..3.9.0-0.31.0| openshift_aws_elb_health_check openshift_aws_elb_idle_timout |
3.7.0-0.125.1..| additional_rules_stat build_instance_tags created_kms find_results kubernetes_version oc_version openshift_aws_ami openshift_aws_ami_copy_name openshift_aws_ami_copy_src_ami openshift_aws_ami_copy_src_region openshift_aws_ami_copy_wait openshift_aws_ami_encrypt openshift_aws_ami_name openshift_aws_ami_tags openshift_aws_base_ami openshift_aws_base_ami_name openshift_aws_clusterid openshift_aws_create_iam_cert openshift_aws_create_launch_config openshift_aws_create_s3 openshift_aws_create_scale_group openshift_aws_create_security_groups openshift_aws_create_vpc openshift_aws_elb_cert_arn openshift_aws_elb_security_groups openshift_aws_iam_cert_chain_path openshift_aws_iam_cert_key_path openshift_aws_iam_cert_name openshift_aws_iam_cert_path openshift_aws_iam_kms_alias openshift_aws_launch_config_bootstrap_token openshift_aws_node_group_config openshift_aws_node_group_config_master_volumes openshift_aws_node_group_config_node_volumes openshift_aws_node_group_config_tags openshift_aws_node_security_groups openshift_aws_region openshift_aws_s3_bucket_name openshift_aws_s3_mode openshift_aws_ssh_key_name openshift_aws_users openshift_aws_vpc openshift_aws_vpc_name openshift_aws_vpc_tags openshift_aws_wait_for_ssh openshift_hosted_prometheus_deploy openshift_node_data_dir openshift_node_data_dir_default openshift_node_sdn_network_plugin_name openshift_node_sdn_network_plugin_name_default openshift_node_use_calico openshift_node_use_calico_default openshift_node_use_contiv openshift_node_use_contiv_default openshift_node_use_nuage openshift_node_use_nuage_default openshift_node_use_openshift_sdn openshift_node_use_openshift_sdn_default openshift_prometheus_additional_rules_file openshift_prometheus_alertbuffer_cpu_limit openshift_prometheus_alertbuffer_cpu_requests openshift_prometheus_alertbuffer_memory_limit openshift_prometheus_alertbuffer_memory_requests openshift_prometheus_alertbuffer_pvc_access_modes openshift_prometheus_alertbuffer_pvc_name openshift_prometheus_alertbuffer_pvc_pv_selector openshift_prometheus_alertbuffer_pvc_size openshift_prometheus_alertbuffer_storage_type openshift_prometheus_alertmanager_cpu_limit openshift_prometheus_alertmanager_cpu_requests openshift_prometheus_alertmanager_memory_limit openshift_prometheus_alertmanager_memory_requests openshift_prometheus_alertmanager_pvc_access_modes openshift_prometheus_alertmanager_pvc_name openshift_prometheus_alertmanager_pvc_pv_selector openshift_prometheus_alertmanager_pvc_size openshift_prometheus_alertmanager_storage_type openshift_prometheus_cpu_limit openshift_prometheus_cpu_requests openshift_prometheus_memory_limit openshift_prometheus_memory_requests openshift_prometheus_namespace openshift_prometheus_node_selector openshift_prometheus_oauth_proxy_cpu_limit openshift_prometheus_oauth_proxy_cpu_requests openshift_prometheus_oauth_proxy_memory_limit openshift_prometheus_oauth_proxy_memory_requests openshift_prometheus_pvc_access_modes openshift_prometheus_pvc_name openshift_prometheus_pvc_pv_selector openshift_prometheus_pvc_size openshift_prometheus_state openshift_prometheus_storage_type public_dns_name r_openshift_hosted_use_calico_default r_openshift_lb_use_nuage r_openshift_lb_use_nuage_default r_openshift_master_data_dir r_openshift_master_data_dir_default r_openshift_master_sdn_network_plugin_name r_openshift_master_sdn_network_plugin_name_default r_openshift_master_use_contiv r_openshift_master_use_contiv_default r_openshift_master_use_nuage r_openshift_master_use_nuage_default r_openshift_master_use_openshift_sdn r_openshift_master_use_openshift_sdn_default |
3.7.0-0.126.1..| openshift_docker_systemcontainer_image_override |
3.7.0-0.126.4..3.8.18 3.9.0-0.1.0..3.9.0-0.4.0| openshift_master_unsupported_embedded_etcd |
3.7.0-0.127.0..3.7.0-0.127.0| testing_skip_some_requirements |
3.7.0-0.127.0..3.7.0-0.140.0| gce_network_name gce_region_name gce_ssh_private_key gce_zone_name provision_gce_master_https_timeout provision_gce_node_groups provision_gce_registered_image provision_gce_router_network_instance_group provision_gce_startup_script_file provision_gce_user_data_file provision_prefix |
3.7.0-0.127.0..3.7.0-0.178.0| version_install_base_package |
3.7.0-0.127.0..3.8.22 3.9.0-0.1.0..3.9.0-0.9.0| subscribe_pool |
3.7.0-0.127.0..| default_r_openshift_node_os_firewall_allow dns_managed_zone dns_provision internal_console_port node_group openshift_checks_output_dir openshift_node_open_ports output_files public_hosted_zone rh_subscription wildcard_zone |
3.7.0-0.128.0..3.7.0-0.129.0| template_service_broker_image |
3.7.0-0.128.0..3.7.0-0.138.0| openshift_logging_uninstall_logging openshift_metrics_uninstall_metrics |
3.7.0-0.128.0..3.8.22 3.9.0-0.1.0..3.9.0-0.10.0| node_get_dns_ip |
3.7.0-0.128.0..| containers_registries_conf_path openshift_check_diagnostics openshift_crio_systemcontainer_image_override openshift_hosted_logging_storage_host openshift_hosted_loggingops_storage_host openshift_hosted_metrics_storage_host openshift_logging_elasticsearch_ops_cluster_size openshift_logging_elasticsearch_ops_pvc_dynamic openshift_logging_elasticsearch_ops_pvc_prefix openshift_logging_elasticsearch_ops_pvc_size openshift_logging_elasticsearch_pvc_prefix openshift_logging_storage_kind openshift_logging_storage_labels openshift_logging_storage_nfs_directory openshift_logging_storage_nfs_options openshift_logging_storage_volume_name openshift_logging_storage_volume_size openshift_loggingops_storage_kind openshift_loggingops_storage_labels openshift_loggingops_storage_nfs_directory openshift_loggingops_storage_nfs_options openshift_loggingops_storage_volume_name openshift_loggingops_storage_volume_size openshift_metrics_storage_access_modes openshift_metrics_storage_kind openshift_metrics_storage_labels openshift_metrics_storage_nfs_directory openshift_metrics_storage_nfs_options openshift_metrics_storage_volume_name openshift_metrics_storage_volume_size template_service_broker_install template_service_broker_remove |
3.7.0-0.129.0..| openshift_cluster_domain openshift_config_base openshift_hosted_wfp_rc_phase r_openshift_hosted_registry_list |
3.7.0-0.130.0..| template_service_broker_image_name template_service_broker_prefix template_service_broker_version |
3.7.0-0.132.0..| etcd_sync_cert_dir get_output |
3.7.0-0.133.0..3.7.0-0.170.0| openshift_logging_eventrouter_cpu_limit |
3.7.0-0.133.0..| openshift_aws_build_ami_group openshift_aws_build_ami_ssh_user openshift_logging_eventrouter_image_prefix openshift_logging_eventrouter_image_version openshift_logging_eventrouter_memory_limit openshift_logging_eventrouter_namespace openshift_logging_eventrouter_nodeselector openshift_logging_eventrouter_replicas openshift_logging_eventrouter_sink openshift_logging_install_eventrouter |
3.7.0-0.134.0..| installer_checkpoint installer_phase_etcd installer_phase_glusterfs installer_phase_hosted installer_phase_initialize installer_phase_loadbalancer installer_phase_logging installer_phase_master installer_phase_master_additional installer_phase_metrics installer_phase_nfs installer_phase_node installer_phase_servicecatalog |
3.7.0-0.135.0..| openshift_docker_ent_reg openshift_logging_fluentd_remote_syslog openshift_logging_fluentd_remote_syslog_facility openshift_logging_fluentd_remote_syslog_host openshift_logging_fluentd_remote_syslog_payload_key openshift_logging_fluentd_remote_syslog_port openshift_logging_fluentd_remote_syslog_remove_tag_prefix openshift_logging_fluentd_remote_syslog_severity openshift_logging_fluentd_remote_syslog_tag_key openshift_logging_fluentd_remote_syslog_use_record openshift_logging_mux_remote_syslog openshift_logging_mux_remote_syslog_facility openshift_logging_mux_remote_syslog_host openshift_logging_mux_remote_syslog_payload_key openshift_logging_mux_remote_syslog_port openshift_logging_mux_remote_syslog_remove_tag_prefix openshift_logging_mux_remote_syslog_severity openshift_logging_mux_remote_syslog_tag_key openshift_logging_mux_remote_syslog_use_record openshift_metrics_cassandra_enable_prometheus_endpoint openshift_metrics_hawkular_enable_prometheus_endpoint |
3.7.0-0.136.0..| router_cert_redeploy_tempdir router_service_annotations |
3.7.0-0.141.0..| openshift_gcp_image openshift_gcp_infra_network_instance_group openshift_gcp_master_lb_timeout openshift_gcp_network_name openshift_gcp_node_group_config openshift_gcp_prefix openshift_gcp_project openshift_gcp_region openshift_gcp_registry_bucket_name openshift_gcp_ssh_private_key openshift_gcp_startup_script_file openshift_gcp_user_data_file openshift_gcp_zone |
3.7.0-0.143.0..3.7.0-0.178.0| openshift_install_base_package_group |
3.7.0-0.143.0..3.7.0-0.193.0 3.7.3..| openshift_aws_launch_config_security_groups |
3.7.0-0.143.0..| openshift_aws_launch_config_security_group_id |
3.7.0-0.143.2..3.7.0-0.145.0 3.7.0-0.146.1..3.7.0-0.146.1 3.7.0-0.147.1..3.7.0-0.147.1| openshift_cfme_app_pv_size openshift_cfme_app_template openshift_cfme_db_pv_size openshift_cfme_flavor openshift_cfme_flavor_short openshift_cfme_install_cfme openshift_cfme_storage_class openshift_cfme_storage_nfs_base_dir openshift_cfme_storage_nfs_external_hostname openshift_cfme_storage_nfs_local_hostname openshift_cfme_template_name openshift_cfme_template_parameters |
3.7.0-0.143.2..3.7.0-0.163.0 3.7.0-0.197.0..| ansible_service_broker_certs_dir |
3.7.0-0.143.2..3.7.0-0.170.0| openshift_logging_elasticsearch_proxy_cpu_limit |
3.7.0-0.143.2..3.7.0-0.175.0| catalog_ca |
3.7.0-0.143.2..3.7.38 3.8.0-0.1.0..3.9.0-0.53.0| prometheus_out |
3.7.0-0.143.2..| DATABASE_PORT ansible_service_broker_auto_escalate ansible_service_broker_image_pull_policy ansible_service_broker_refresh_interval ansible_service_broker_registry_name ansible_service_broker_registry_tag ansible_service_broker_registry_whitelist ansible_service_broker_sandbox_role created_export dynamic_volumes_check miq_app_pv_check miq_db_pv_check miq_ext_db_server_check miq_server_check nfs_external openshift_ openshift_aws_subnet_id openshift_logging_elasticsearch_prometheus_sa openshift_logging_elasticsearch_proxy_image_prefix openshift_logging_elasticsearch_proxy_image_version openshift_logging_elasticsearch_proxy_memory_limit project_terminated r_openshift_nfs_firewall_allow r_openshift_nfs_firewall_enabled r_openshift_nfs_os_firewall_deny r_openshift_nfs_use_firewalld role_namespace role_user serviceaccount_name serviceaccount_namespace vars_with_pattern |
3.7.0-0.146.0..3.7.0-0.146.0 3.7.0-0.147.0..3.7.0-0.147.0 3.7.0-0.148.0..3.7.27 3.8.0-0.1.0..3.9.0-0.33.0| openshift_management_flavor openshift_management_flavor_short |
3.7.0-0.146.0..3.7.0-0.146.0 3.7.0-0.147.0..3.7.0-0.147.0 3.7.0-0.148.0..| installer_phase_management openshift_management_app_pv_size openshift_management_app_template openshift_management_db_pv_size openshift_management_install_management openshift_management_nfs_server openshift_management_project openshift_management_project_description openshift_management_storage_class openshift_management_storage_nfs_base_dir openshift_management_storage_nfs_external_hostname openshift_management_storage_nfs_local_hostname openshift_management_template_name openshift_management_template_parameters r_openshift_management_mktemp |
3.7.0-0.149.0..3.10.0-0.14.0| embedded_etcd_backup_suffix master_service |
3.7.0-0.149.0..3.8.0-0.1.0| openshift_master_defaults_in_use |
3.7.0-0.149.0..| etcd_backup_sync_directory |
3.7.0-0.158.0..| audit_container_engine audit_log_file audit_pos_log_file openshift_logging_fluentd_audit_container_engine openshift_logging_fluentd_audit_file openshift_logging_fluentd_audit_pos_file |
3.7.0-0.159.0..| openshift_image_config_latest openshift_master_image_config_latest openshift_master_image_config_latest_default openshift_node_image_config_latest openshift_node_image_config_latest_default |
3.7.0-0.160.0..3.10.0-0.15.0| node_dns |
3.7.0-0.160.0..3.10.0-0.22.0| openshift_prometheus_alertbuffer_storage_nfs_directory openshift_prometheus_alertbuffer_storage_nfs_options openshift_prometheus_alertbuffer_storage_volume_name openshift_prometheus_alertmanager_storage_nfs_directory openshift_prometheus_alertmanager_storage_nfs_options openshift_prometheus_alertmanager_storage_volume_name openshift_prometheus_storage_nfs_directory openshift_prometheus_storage_nfs_options openshift_prometheus_storage_volume_name |
3.7.0-0.160.0..3.7.0-0.178.1 3.7.0-0.179.0..3.7.0-0.183.0| csr_kubeconfig |
3.7.0-0.160.0..3.7.0-0.191.0 3.7.0-0.194.0..3.7.2 3.8.19..3.8.46 3.9.0-0.7.0..| replace_all_instances |
3.7.0-0.160.0..3.7.0-0.191.0 3.7.0-0.194.0..3.7.2| openshift_master_bootstrap_namespace openshift_master_client_binary openshift_master_cloud_provider openshift_master_config_imageconfig_format openshift_master_node_config_compute openshift_master_node_config_default_edits openshift_master_node_config_infra openshift_master_node_config_kubeletargs_compute_labels openshift_master_node_config_kubeletargs_cpu openshift_master_node_config_kubeletargs_default_labels openshift_master_node_config_kubeletargs_infra_labels openshift_master_node_config_kubeletargs_mem openshift_master_node_configs |
3.7.0-0.160.0..3.8.18| openshift_prometheus_alertbuffer openshift_prometheus_alertmanager |
3.7.0-0.160.0..3.9.0-0.45.0 3.10.0-0.16.0..3.10.0-0.19.0| BOOTSTRAP_CONFIG_NAME |
3.7.0-0.160.0..| openshift_aws_node_group_replace_all_instances openshift_aws_node_group_replace_instances openshift_aws_node_group_termination_policy openshift_aws_node_run_bootstrap_startup openshift_aws_node_user_data openshift_bootstrap openshift_docker_signature_verification openshift_group_type openshift_master_config_dir_default openshift_prometheus_alertbuffer_storage_labels openshift_prometheus_alertbuffer_storage_volume_size openshift_prometheus_alertmanager_storage_labels openshift_prometheus_alertmanager_storage_volume_size openshift_prometheus_storage_labels openshift_prometheus_storage_volume_size origin_dns service_type_results |
3.7.0-0.169.0..3.8.31 3.9.0-0.1.0..3.9.0-0.19.0 3.10.0-0.2.0..| kuryr_cni_link_interface |
3.7.0-0.169.0..| cni_bin_checksum cni_tmpdir downloaded_tarball kuryr_clusterrole kuryr_namespace kuryr_openstack_auth_url kuryr_openstack_password kuryr_openstack_pod_project_id kuryr_openstack_pod_sg_id kuryr_openstack_pod_subnet_id kuryr_openstack_project_domain_name kuryr_openstack_project_id kuryr_openstack_service_subnet_id kuryr_openstack_user_domain_name kuryr_openstack_username kuryr_openstack_worker_nodes_subnet_id manifests_tmpdir openshift_node_use_kuryr openshift_node_use_kuryr_default openshift_use_kuryr r_openshift_master_use_kuryr r_openshift_master_use_kuryr_default |
3.7.0-0.171.0..| openshift_clusterid openshift_logging_elasticsearch_proxy_cpu_request openshift_logging_eventrouter_cpu_request |
3.7.0-0.176.0..| service_ca_crt |
3.7.0-0.177.0..| master_api_service_status |
3.7.0-0.178.0..3.7.0-0.197.0| openshift_prometheus_alertmanager_image_prefix |
3.7.0-0.178.0..| openshift_gcp_clusterid openshift_prometheus_alertbuffer_image_prefix openshift_prometheus_alertbuffer_image_version openshift_prometheus_alertmanager_image_version openshift_prometheus_image_prefix openshift_prometheus_image_version openshift_prometheus_proxy_image_prefix openshift_prometheus_proxy_image_version |
3.7.0-0.178.2..3.7.0-0.178.2 3.7.0-0.181.0..| outer_item |
3.7.0-0.178.2..3.7.0-0.178.2 3.7.0-0.182.0..| app_seeding_logs container_providers container_providers_config management_bearer_token management_route management_server management_token openshift_management_password openshift_management_username sa_secret |
3.7.0-0.178.2..3.7.0-0.178.2 3.7.0-0.184.0..| asb_client_secret installer_phase_health openshift_node_dnsmasq_except_interfaces r_crio_firewall_enabled r_crio_os_firewall_allow r_crio_os_firewall_deny r_crio_use_firewalld |
3.7.0-0.178.2..3.7.0-0.178.2 3.7.0-0.188.0..| openshift_docker_is_node_or_master |
3.7.0-0.178.2..3.7.0-0.178.2 3.7.0-0.189.0..| openshift_docker_credentials_create_res |
3.7.0-0.178.2..| installer_phase_prometheus |
3.7.0-0.189.0..| default_r_openshift_master_os_firewall_allow default_r_openshift_node_image_prep_packages openshift_master_open_ports openshift_node_image_prep_packages r_openshift_node_image_prep_packages |
3.7.0-0.190.0..3.7.0-0.191.0 3.7.0-0.194.0..3.7.2| openshift_master_node_config_networkconfig_mtu |
3.7.0-0.190.0..3.9.0-0.31.0| view_yaml |
3.7.0-0.190.0..| openshift_docker_use_etc_containers regex_escape |
3.7.0-0.191.0..| openshift_node_config_dir_default openshift_prometheus_altermanager_image_prefix |
3.7.0-0.192.0..3.7.0-0.193.0 3.7.3..3.8.18 3.9.0-0.1.0..3.9.0-0.6.0| launch_config_item openshift_aws_ami_map_extra openshift_aws_launch_config_basename openshift_aws_launch_config_security_groups_extra openshift_aws_node_group_config_extra openshift_aws_node_security_groups_extra openshift_aws_scale_group_basename |
3.7.0-0.192.0..3.7.0-0.193.0 3.7.3..| openshift_aws_ami_map openshift_aws_elb_dict openshift_aws_kube_tags openshift_aws_master_group_config openshift_imageconfig_format openshift_master_csr_namespace openshift_master_csr_sa |
3.7.0-0.192.0..3.7.0-0.193.0| openshift_node_bootstrap_configmap_cloud_provider openshift_node_bootstrap_configmap_custom_labels openshift_node_bootstrap_configmap_default_labels openshift_node_bootstrap_configmap_edits openshift_node_bootstrap_configmap_name openshift_node_bootstrap_configmap_namespace openshift_node_bootstrap_configmap_network_mtu openshift_node_bootstrap_configmap_network_plugin openshift_node_bootstrap_configmap_network_plugin_default openshift_node_bootstrap_configmap_node_data_dir openshift_node_bootstrap_configmap_node_data_dir_default |
3.7.0-0.192.0..3.9.0-0.31.0| openshift_aws_elb_az_load_balancing openshift_aws_elb_name_dict openshift_aws_elb_tags |
3.7.0-0.192.0..| openshift_aws_elb_basename openshift_aws_security_groups_tags openshift_crio_docker_gc_node_selector openshift_crio_enable_docker_gc r_docker_gc_node_selectors templates_tmpdir |
3.7.0-0.193.0..3.10.0-0.13.0| openshift_management_install_beta |
3.7.0-0.197.0..| ansible_service_broker_local_registry_whitelist docker_alt_storage_path docker_default_storage_path openshift_ca_clientconfig_tmpdir |
3.7.10..3.7.129 3.8.0-0.9.0..| etcd_image_dict |
3.7.10..| openshift_docker_alternative_creds |
3.7.11..3.7.129 3.8.1..3.10.0-0.15.0| asb_etcd_dc |
3.7.11..3.7.129 3.8.1..3.9.3 3.10.0-0.1.0..3.10.0-0.1.0 3.10.0-0.16.0..| asb_dc |
3.7.12..3.7.129 3.8.0-0.2.0..| var_file_name |
3.7.14..3.7.129 3.8.17..| master_oreg_auth_credentials_create_alt node_oreg_auth_credentials_create_alt |
3.7.16..3.7.129 3.8.19..| openshift_management_pod_rollout_retries |
3.7.16..3.7.129 3.8.23..3.8.46 3.9.0-0.11.0..3.10.0-0.13.0| template_service_broker_selector |
3.7.16..3.7.129 3.8.23..3.8.46 3.9.0-0.11.0..| es_config_creation es_dc_creation logging_elasticsearch_rollout_override |
3.7.23..3.7.129 3.8.0-0.2.0..| openshift_logging_es_ops_pvc_storage_class_name openshift_logging_es_pvc_storage_class_name |
3.7.23..3.7.129 3.8.30..3.8.46 3.9.0-0.17.0..| full_restart_cluster |
3.7.23..3.7.129 3.8.31..3.8.46 3.9.0-0.17.0..| openshift_logging_mux_external_address |
3.7.24..3.7.129 3.8.32..3.8.46 3.9.0-0.17.0..| ca_hash |
3.7.26..3.7.129 3.8.24..3.8.46 3.9.0-0.11.0..| openshift_is_containerized |
3.7.26..3.7.129 3.8.32..3.8.46 3.9.0-0.23.0..| openshift_blocked openshift_command openshift_configured openshift_deployer openshift_docker_image_availability openshift_docker_image_facts openshift_failed openshift_false openshift_group_names openshift_images openshift_insecure openshift_kubernetes openshift_latest openshift_msg openshift_name openshift_namespace openshift_node openshift_oo_etcd_to_config openshift_oo_masters_to_config openshift_oo_nodes_to_config openshift_openshift openshift_openshift3 openshift_openshift_ openshift_openshift_cockpit_deployer_basename openshift_openshift_cockpit_deployer_prefix openshift_openshift_cockpit_deployer_version openshift_openshift_deployment_type openshift_openshift_docker_additional_registries openshift_openshift_docker_blocked_registries openshift_openshift_docker_insecure_registries openshift_openshift_image_tag openshift_openvswitch openshift_oreg openshift_oreg_auth_password openshift_oreg_auth_user openshift_oreg_url openshift_origin openshift_ose openshift_osm_use_cockpit openshift_pod openshift_preflight openshift_rc openshift_registry_console_basename openshift_registry_console_default_version openshift_registry_console_prefix openshift_skopeo openshift_started openshift_true openshift_wait_for |
3.7.26..3.7.129| openshift_common |
3.7.27..3.7.129 3.8.23..3.8.46 3.9.0-0.11.0..| openshift_hostname_check openshift_ip_check |
3.7.27..3.7.129 3.9.0-0.26.0..| openshift_osm_etcd_image openshift_osm_image openshift_osn_image openshift_osn_ovs_image |
3.7.28..3.7.129 3.9.0-0.35.0..| default_elasticsearch_storage_type kibana_env_vars openshift_logging_kibana_env_vars |
3.7.28..3.7.129 3.9.0-0.36.0..| metrics_pvc_index openshift_node_restart_docker_required |
3.7.29..3.7.129 3.8.32..3.8.46 3.9.0-0.24.0..| openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l |
3.7.3..3.10.0-0.23.0| openshift_node_group_network_mtu |
3.7.3..3.7.9 3.8.0-0.1.0..3.8.0-0.2.0| registry_console_template |
3.7.3..| ansible_service_broker_keep_namespace ansible_service_broker_keep_namespace_on_error asb_etcd_certs openshift_currently_installed_version openshift_master_installed_version openshift_node_group_cloud_provider openshift_node_group_edits openshift_node_group_labels openshift_node_group_name openshift_node_group_namespace openshift_node_group_network_plugin openshift_node_group_network_plugin_default openshift_node_group_node_data_dir openshift_node_group_node_data_dir_default openshift_node_groups |
3.7.31..3.7.129 3.9.0-0.36.0..| basic_auth_passwd logging_user_name logging_user_passwd |
3.7.31..3.7.129 3.9.0-0.43.0..| passwd_file |
3.7.31..3.7.129| journald_vars_to_replace_defaults |
3.7.32..3.7.129 3.8.27..3.8.46 3.9.0-0.14.0..| configmap_current_file configmap_file_names configmap_files configmap_name configmap_namespace configmap_new_file configmap_protected_lines flatten_dict patch_output |
3.7.32..3.7.129 3.9.0-0.46.0..| dep_check openshift_skip_deprecation_check |
3.7.36..3.7.129 3.9.2..3.9.13 3.10.0-0.2.0..| available_ops_pod available_pod ops_pod_list pod_list |
3.7.36..3.7.39 3.7.58..3.7.59 3.8.24..3.8.46 3.9.0-0.11.0..| openshift_client_binary |
3.7.39..3.7.129 3.9.0-0.52.0..| new_file_slurp |
3.7.43..3.7.129 3.10.0-0.14.0..| openshift_logging_elasticsearch_poll_timeout_minutes |
3.7.43..3.7.129 3.10.0-0.16.0..| ca_crl_srl_file |
3.7.45..3.7.129 3.10.0-0.16.0..| openshift_node_upgrade_hook openshift_node_upgrade_post_hook openshift_node_upgrade_pre_hook |
3.7.45..3.7.129 3.10.0-0.23.0..| openshift_metrics_cassandra_take_snapshot |
3.7.45..3.7.129| master_api_enabled master_controllers_enabled single_master_enabled |
3.7.49..3.7.129 3.8.19..3.8.46 3.9.0-0.9.0..| openshift_prometheus_alertbuffer_sc_name openshift_prometheus_alertbuffer_storage_class openshift_prometheus_alertmanager_sc_name openshift_prometheus_alertmanager_storage_class openshift_prometheus_sc_name openshift_prometheus_storage_class |
3.7.53..3.7.129| logging_restart_cluster_dcs number_of_nodes |
3.7.62..3.7.129| openshift_fs_inotify_max_user_instances openshift_fs_inotify_max_user_watches |
3.7.65..3.7.129 3.8.32..3.8.46 3.9.0-0.22.0..| active_profile profile_mode |
3.7.68..3.7.129| ovsdb_config_result |
3.7.8..3.10.0-0.15.0| openshift_upgrade_pre_authorization_migration_enabled |
3.8.0-0.1.0..3.8.0-0.2.0| glusterfs_block_max_host_vol openshift_storage_glusterfs_block_max_host_vol openshift_storage_glusterfs_registry_block_max_host_vol |
3.8.0-0.1.0..| openshift_aws_create_iam_role openshift_aws_iam_role_name openshift_aws_iam_role_policy_json openshift_aws_iam_role_policy_name openshift_aws_iam_role_state openshift_node_use_instance_profiles |
3.8.0-0.10.0..| system_images_registry_dict |
3.8.0-0.2.0..3.10.0-0.4.0| openshift_openstack_dns_records_add |
3.8.0-0.2.0..3.8.18| cloud_cfg custom_hostname inventory_hostname_short new_fqdn new_hostname openshift_openstack_bastion_ingress_cidr openshift_openstack_dns_flavor openshift_openstack_dns_hostname openshift_openstack_dns_image openshift_openstack_dns_volume_size openshift_openstack_num_dns openshift_openstack_ui_ssh_tunnel openshift_openstack_use_bastion set_hostname update_hostname |
3.8.0-0.2.0..3.9.0-0.42.0| openshift_openstack_subnet_prefix |
3.8.0-0.2.0..| attached_device cinder_fs cinder_mount_dir cinder_volume flavor_result image_result infra_hosts jinja_result jmespath_result json_query key_algorithm key_result key_secret kuryr_openstack_enable_pools kuryr_openstack_pool_batch kuryr_openstack_pool_max kuryr_openstack_pool_min kuryr_openstack_pool_update_frequency network_result nsupdate_add_result nsupdate_key_algorithm_private nsupdate_key_algorithm_public nsupdate_key_secret_private nsupdate_key_secret_public nsupdate_private_key_name nsupdate_public_key_name nsupdate_server_private nsupdate_server_public openshift_cluster_autoscaler_aws_creds_name openshift_cluster_autoscaler_aws_creds_path openshift_cluster_autoscaler_aws_env_vars openshift_cluster_autoscaler_aws_key openshift_cluster_autoscaler_aws_secret_key openshift_cluster_autoscaler_aws_secret_name openshift_cluster_autoscaler_cloud_provider openshift_cluster_autoscaler_delete_config openshift_cluster_autoscaler_env_vars openshift_cluster_autoscaler_image openshift_cluster_autoscaler_name openshift_cluster_autoscaler_namespace openshift_cluster_autoscaler_node_group_name openshift_cluster_autoscaler_node_groups openshift_cluster_autoscaler_node_selector openshift_cluster_autoscaler_region openshift_cluster_autoscaler_scale_down_delay openshift_cluster_autoscaler_serviceaccount openshift_cluster_autoscaler_skip_nodes_local_storage openshift_cluster_autoscaler_state openshift_cluster_autoscaler_template_location openshift_cluster_autoscaler_template_name openshift_cluster_autoscaler_version openshift_openstack_app_subdomain openshift_openstack_cluster_node_labels openshift_openstack_clusterid openshift_openstack_container_storage_setup openshift_openstack_debug_packages openshift_openstack_default_flavor openshift_openstack_default_image_name openshift_openstack_dns_nameservers openshift_openstack_docker_volume_size openshift_openstack_ephemeral_volumes openshift_openstack_etcd_flavor openshift_openstack_etcd_hostname openshift_openstack_etcd_image openshift_openstack_etcd_volume_size openshift_openstack_external_network_name openshift_openstack_external_nsupdate_keys openshift_openstack_flat_secgrp openshift_openstack_full_dns_domain openshift_openstack_infra_flavor openshift_openstack_infra_hostname openshift_openstack_infra_image openshift_openstack_infra_server_group_policies openshift_openstack_infra_volume_size openshift_openstack_install_debug_packages openshift_openstack_keypair_name openshift_openstack_lb_flavor openshift_openstack_lb_hostname openshift_openstack_lb_image openshift_openstack_lb_ingress_cidr openshift_openstack_lb_volume_size openshift_openstack_master_flavor openshift_openstack_master_hostname openshift_openstack_master_image openshift_openstack_master_server_group_policies openshift_openstack_master_volume_size openshift_openstack_node_flavor openshift_openstack_node_hostname openshift_openstack_node_image openshift_openstack_node_ingress_cidr openshift_openstack_node_volume_size openshift_openstack_nodes_to_remove openshift_openstack_num_etcd openshift_openstack_num_infra openshift_openstack_num_masters openshift_openstack_num_nodes openshift_openstack_provider_network_name openshift_openstack_public_dns_domain openshift_openstack_required_packages openshift_openstack_ssh_ingress_cidr openshift_openstack_stack_name openshift_openstack_stack_state openstack_private_data_network_name private_named_records private_records private_v4 public_named_records public_records public_v4 pythondns_result shade_result stack_template_path stack_template_pre use_trunk_ports user_data_template_path volume_attachment volume_id |
3.8.0-0.3.0..3.8.28 3.9.0-0.1.0..3.9.0-0.16.0| openshift_node_upgrade_in_progress |
3.8.0-0.9.0..| openshift_prometheus_args |
3.8.1..3.8.18 3.9.0-0.1.0..3.9.0-0.6.0| openshift_aws_current_version openshift_aws_new_version |
3.8.1..| asg_results auto_scaling_group_name desired_capacity jobs_results openshift_aws_masters_groups openshift_aws_subnet_az openshift_cli_image openshift_cli_image_dict openshift_manage_node_is_master openshift_prometheus_alerts_hostname openshift_prometheus_hostname repoquery_installed scale_groups_match_capacity |
3.8.19..3.10.0-0.1.0| kuryr_openstack_external_svc_subnet_id |
3.8.19..3.10.0-0.20.0| openshift_docker_disable_push_dockerhub |
3.8.19..3.10.0-0.22.0| openshift_prometheus_alertbuffer_storage openshift_prometheus_alertbuffer_storage_access_modes openshift_prometheus_alertbuffer_storage_create_pv openshift_prometheus_alertbuffer_storage_create_pvc openshift_prometheus_alertbuffer_storage_glusterfs_endpoints openshift_prometheus_alertbuffer_storage_glusterfs_path openshift_prometheus_alertbuffer_storage_glusterfs_readOnly openshift_prometheus_alertbuffer_storage_host openshift_prometheus_alertbuffer_storage_openstack_filesystem openshift_prometheus_alertbuffer_storage_openstack_volumeID openshift_prometheus_alertmanager_storage openshift_prometheus_alertmanager_storage_access_modes openshift_prometheus_alertmanager_storage_create_pv openshift_prometheus_alertmanager_storage_create_pvc openshift_prometheus_alertmanager_storage_glusterfs_endpoints openshift_prometheus_alertmanager_storage_glusterfs_path openshift_prometheus_alertmanager_storage_glusterfs_readOnly openshift_prometheus_alertmanager_storage_host openshift_prometheus_alertmanager_storage_openstack_filesystem openshift_prometheus_alertmanager_storage_openstack_volumeID openshift_prometheus_storage openshift_prometheus_storage_access_modes openshift_prometheus_storage_create_pv openshift_prometheus_storage_create_pvc openshift_prometheus_storage_glusterfs_endpoints openshift_prometheus_storage_glusterfs_path openshift_prometheus_storage_glusterfs_readOnly openshift_prometheus_storage_host openshift_prometheus_storage_openstack_filesystem openshift_prometheus_storage_openstack_volumeID |
3.8.19..3.8.31 3.9.0-0.1.0..3.9.0-0.23.0| crio_image_name |
3.8.19..3.8.31 3.9.0-0.9.0..3.9.0-0.24.0| openshift_node_upgrade_swap_result |
3.8.19..3.8.46 3.9.0-0.6.0..| openshift_openstack_private_hostname_suffix openshift_openstack_public_hostname_suffix |
3.8.19..3.8.46 3.9.0-0.7.0..| deployment_serial iam_role instance_id openshift_aws_asgs_to_remove openshift_aws_created_asgs openshift_aws_current_asgs openshift_aws_master_group openshift_aws_node_group openshift_aws_node_group_deployment_serial openshift_aws_node_group_upgrade openshift_aws_node_groups openshift_aws_upgrade_accept_nodes openshift_aws_upgrade_provision_nodes policy_json policy_name scale_groups_serial |
3.8.19..3.9.0-0.42.0| skip_verison |
3.8.19..3.9.0-0.45.0| openshift_docker_hosted_registry_network_default |
3.8.19..| openshift_containerized_host_groups openshift_crio_image_tag openshift_crio_image_tag_default openshift_docker_image_tag openshift_docker_image_tag_default openshift_docker_service_name openshift_hosted_etcd_storage openshift_hosted_etcd_storage_access_modes openshift_hosted_etcd_storage_create_pv openshift_hosted_etcd_storage_create_pvc openshift_hosted_etcd_storage_glusterfs_endpoints openshift_hosted_etcd_storage_glusterfs_path openshift_hosted_etcd_storage_glusterfs_readOnly openshift_hosted_etcd_storage_host openshift_hosted_etcd_storage_kind openshift_hosted_etcd_storage_labels openshift_hosted_etcd_storage_openstack_filesystem openshift_hosted_etcd_storage_openstack_volumeID openshift_hosted_etcd_storage_volume_size openshift_hosted_images_dict openshift_hosted_registry_storage openshift_hosted_registry_storage_create_pv openshift_hosted_registry_storage_create_pvc openshift_hosted_registry_storage_host openshift_hosted_registry_storage_labels openshift_hosted_registry_storage_openstack_filesystem openshift_hosted_registry_storage_openstack_volumeID openshift_hosted_router_storage openshift_hosted_router_storage_access_modes openshift_hosted_router_storage_create_pv openshift_hosted_router_storage_create_pvc openshift_hosted_router_storage_glusterfs_endpoints openshift_hosted_router_storage_glusterfs_path openshift_hosted_router_storage_glusterfs_readOnly openshift_hosted_router_storage_host openshift_hosted_router_storage_kind openshift_hosted_router_storage_labels openshift_hosted_router_storage_nfs_directory openshift_hosted_router_storage_openstack_filesystem openshift_hosted_router_storage_openstack_volumeID openshift_hosted_router_storage_volume_name openshift_hosted_router_storage_volume_size openshift_logging_storage openshift_logging_storage_create_pv openshift_logging_storage_create_pvc openshift_logging_storage_glusterfs_endpoints openshift_logging_storage_glusterfs_path openshift_logging_storage_glusterfs_readOnly openshift_logging_storage_host openshift_logging_storage_openstack_filesystem openshift_logging_storage_openstack_volumeID openshift_loggingops_storage openshift_loggingops_storage_access_modes openshift_loggingops_storage_create_pv openshift_loggingops_storage_create_pvc openshift_loggingops_storage_glusterfs_endpoints openshift_loggingops_storage_glusterfs_path openshift_loggingops_storage_glusterfs_readOnly openshift_loggingops_storage_host openshift_loggingops_storage_openstack_filesystem openshift_loggingops_storage_openstack_volumeID openshift_metrics_storage openshift_metrics_storage_create_pv openshift_metrics_storage_create_pvc openshift_metrics_storage_glusterfs_endpoints openshift_metrics_storage_glusterfs_path openshift_metrics_storage_glusterfs_readOnly openshift_metrics_storage_host openshift_metrics_storage_openstack_filesystem openshift_metrics_storage_openstack_volumeID openshift_persistent_volume_claims_extras openshift_persistent_volume_extras openshift_persistent_volumes_default_nfs_group openshift_prometheus_alertbuffer_storage_kind openshift_prometheus_alertmanager_storage_kind openshift_prometheus_storage_kind openshift_service_type_dict skip_sanity_checks skip_validate_hostnames |
3.8.23..3.8.46 3.9.0-0.10.0..| repo_rhel repo_rhui rh_subscribed |
3.8.23..3.8.46 3.9.0-0.11.0..3.10.0-0.15.0| osm_image_default osm_image_default_dict |
3.8.23..3.8.46 3.9.0-0.11.0..3.10.0-0.4.0| osn_ovs_image_default osn_ovs_image_default_dict |
3.8.23..3.8.46 3.9.0-0.11.0..3.10.0-0.8.0| openshift_node_image_dict |
3.8.23..3.8.46 3.9.0-0.11.0..| container_runtime_docker_storage_setup_device container_runtime_docker_storage_type docker_storage_extra_options docker_storage_path docker_storage_setup_options docker_storage_size openshift_node_kubelet_args_dict openshift_oreg_url_default openshift_oreg_url_default_dict openshift_router_image openshift_router_image_default openshift_router_image_default_dict |
3.8.24..3.8.46 3.9.0-0.11.0..| first_master_client_binary openshift_is_atomic |
3.8.27..3.8.46 3.9.0-0.11.0..| check_hosts openshift_daemonset_config_configmap_files openshift_daemonset_config_configmap_literals openshift_daemonset_config_configmap_name openshift_daemonset_config_daemonset_name openshift_daemonset_config_interval openshift_daemonset_config_monitoring openshift_daemonset_config_namespace openshift_daemonset_config_node_selector openshift_daemonset_config_privileged openshift_daemonset_config_resources openshift_daemonset_config_runasuser openshift_daemonset_config_sa_name openshift_daemonset_config_script openshift_daemonset_config_secret_name openshift_daemonset_config_secrets |
3.8.27..3.8.46 3.9.0-0.14.0..| openshift_master_oauth_templates_default |
3.8.27..3.8.46 3.9.0-0.17.0..| import_role openshift_openstack_cns_flavor openshift_openstack_cns_hostname openshift_openstack_cns_image openshift_openstack_cns_volume_size openshift_openstack_num_cns |
3.8.29..3.8.31 3.9.0-0.17.0..3.9.0-0.20.0| asset_config_edits |
3.8.29..3.8.31 3.9.0-0.17.0..3.9.0-0.23.0| webconsole_config |
3.8.29..3.8.46 3.9.0-0.17.0..3.10.0-0.14.0| openshift_web_console_prefix openshift_web_console_version |
3.8.29..3.8.46 3.9.0-0.17.0..3.10.0-0.15.0| console_health |
3.8.29..3.8.46 3.9.0-0.17.0..| contiv_openshift_docker_service_name installer_phase_web_console openshift_web_console_image_name openshift_web_console_install openshift_web_console_nodeselector openshift_web_console_replica_count |
3.8.32..3.8.46 3.9.0-0.17.0..3.10.0-0.15.0| first_master_containerized_version first_master_rpm_version |
3.8.32..3.8.46 3.9.0-0.17.0..3.9.0-0.51.0| cloudprovider_is_vsphere |
3.8.32..3.8.46 3.9.0-0.17.0..| error_msg openshift_buildoverrides_tolerations openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_folder openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username |
3.8.32..3.8.46 3.9.0-0.20.0..| openshift_service_catalog_async_bindings_enabled |
3.8.32..3.8.46 3.9.0-0.21.0..3.9.0-0.42.0| openshift_version_reinit |
3.8.32..3.8.46 3.9.0-0.21.0..3.9.0-0.53.0| skip_version_info |
3.8.32..3.8.46 3.9.0-0.21.0..| console_config_edits mktemp_console openshift_web_console_inactivity_timeout_minutes |
3.8.32..3.8.46 3.9.0-0.22.0..3.9.0-0.46.0| cl_file gf_body_tmp gf_datasource_name gf_oauth gf_prometheus_namespace |
3.8.32..3.8.46 3.9.0-0.22.0..3.9.0-0.53.0| ds_json |
3.8.32..3.8.46 3.9.0-0.22.0..3.9.1 3.10.0-0.1.0..3.10.0-0.1.0| console_deployment |
3.8.32..3.8.46 3.9.0-0.22.0..| ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type grafana_name |
3.8.32..3.8.46 3.9.0-0.23.0..| config_to_migrate existing_config_map_data master_config_output openshift_aws_enable_uninstall_shared_objects openshift_openshift_is_containerized openshift_web_console_extension_properties openshift_web_console_extension_script_urls openshift_web_console_extension_stylesheet_urls updated_console_config webconsole_config_map |
3.8.32..3.8.46 3.9.0-0.24.0..3.10.0-0.14.0| openshift_master_bootstrap_auto_approver_node_selector |
3.8.32..3.8.46 3.9.0-0.24.0..3.9.0-0.41.0| update_console_config_map |
3.8.32..3.8.46 3.9.0-0.24.0..| REGISTRY_OPENSHIFT_SERVER_ADDR allow_rhel_subscriptions client_email custom_secret_ default_az files_dir gce_metadata gce_name get_default_az inventory_ip_type openshift_gcp_base_image openshift_gcp_base_image_name openshift_gcp_build_image openshift_gcp_iam_service_account_keyfile openshift_gcp_image_name openshift_gcp_keep_images openshift_gcp_root_image openshift_gcp_target_image openshift_gcp_target_image_name openshift_gcp_target_project openshift_master_bootstrap_auto_approve openshift_web_console_cluster_resource_overrides_enabled private_key provision_custom_repositories tag_ocp using_rhel_subscriptions |
3.9.0-0.1.0..3.9.0-0.1.0| penshift_hosted_registry_registryurl |
3.9.0-0.10.0..3.9.0-0.10.0| openshift_pool_retrieve rhel_subscription_password |
3.9.0-0.25.0..| openshift_master_node_labels |
3.9.0-0.26.0..3.10.0-0.16.0| yedit_asset_config_output |
3.9.0-0.31.0..| NODE_SELECTOR REPLICA_COUNT |
3.9.0-0.32.0..| cro_plugin_enabled openshift_prometheus_alertmanager_hostname openshift_prometheus_alertmanager_service_name openshift_prometheus_alertmanager_service_targetport openshift_prometheus_alerts_service_name openshift_prometheus_alerts_service_targetport openshift_prometheus_service_name openshift_prometheus_service_port openshift_prometheus_service_targetport openshift_prometheus_serviceaccount_annotations |
3.9.0-0.35.0..| docker_storage_mountpoints nuage_infra_container_image_version nuage_infra_image_version |
3.9.0-0.36.0..| cert_output openshift_hosted_rollout_certs_and_registry |
3.9.0-0.38.0..| openshift_aws_really_delete_s3_bucket openshift_openstack_disable_root openshift_openstack_user s3_out |
3.9.0-0.39.0..| openshift_aws_compute_group_desired_size openshift_aws_compute_group_instance_type openshift_aws_compute_group_max_size openshift_aws_compute_group_min_size openshift_aws_infra_group_desired_size openshift_aws_infra_group_instance_type openshift_aws_infra_group_max_size openshift_aws_infra_group_min_size openshift_aws_master_group_desired_size openshift_aws_master_group_instance_type openshift_aws_master_group_max_size openshift_aws_master_group_min_size openshift_aws_scale_group_health_check openshift_daemonset_config_image openshift_daemonset_config_monitoring_image openshift_daemonset_config_monitoring_pos openshift_logging_es5_techpreview |
3.9.0-0.42.0..| container_runtime_crio_additional_mounts image_id original_ami_out |
3.9.0-0.43.0..3.10.0-0.15.0| skip_version |
3.9.0-0.43.0..3.10.0-0.22.0| openshift_prometheus_alertbuffer_storage_storageclass openshift_prometheus_alertmanager_storage_storageclass openshift_prometheus_storage_storageclass |
3.9.0-0.43.0..3.10.0-0.4.0| openshift_schedulable_node_labels |
3.9.0-0.43.0..| create_console_project openshift_aws_node_accept_fail_on_timeout openshift_gcp_multizone openshift_hosted_etcd_storage_storageclass openshift_hosted_registry_storage_storageclass openshift_hosted_router_storage_storageclass openshift_logging_storage_storageclass openshift_loggingops_storage_storageclass openshift_metrics_storage_storageclass openshift_node_start_options openshift_openstack_pool_end openshift_openstack_pool_start openshift_openstack_provision_user_commands openshift_openstack_subnet_cidr |
3.9.0-0.46.0..| aws_out odc_join_files_from_dict openshift_daemonset_config_configmap_contents_to_files |
3.9.0-0.47.0..3.10.0-0.15.0| console_events console_log console_pods console_status |
3.9.0-0.47.0..3.9.0-0.53.0| datasource_payload grafana_base_url grafana_password grafana_prometheus_sa grafana_user |
3.9.0-0.47.0..| grafana_datasource_name grafana_graph_granularity grafana_namespace grafana_node_exporter grafana_prometheus_namespace openshift_prometheus_reader_serviceaccount_name openshift_utf8 payload_data prometheus_url sg_delete_result |
3.9.0-0.52.0..| openshift_aws_copy_base_ami_tags |
3.9.1..3.10.0-0.13.0| node_exporter_health |
3.9.1..3.10.0-0.14.0| openshift_web_console_image_dict |
3.9.1..| DS_PR cluster_monitoring_dashboard cluster_role container_runtime_docker_additional_mounts grafana_container_port grafana_dashboards grafana_datasource_json grafana_hostname grafana_node_selector grafana_oauth_proxy_cpu_limit grafana_oauth_proxy_cpu_requests grafana_oauth_proxy_memory_limit grafana_oauth_proxy_memory_requests grafana_pod grafana_prometheus_serviceaccount grafana_pvc_access_modes grafana_pvc_name grafana_pvc_pv_selector grafana_pvc_size grafana_route grafana_sc_name grafana_service_name grafana_service_port grafana_service_targetport grafana_serviceaccount_annotations grafana_serviceaccount_name grafana_state grafana_storage_type grafana_timeout map_to_pairs node_exporter_dashboard openshift_grafana_container_port openshift_grafana_cpu_limit openshift_grafana_cpu_requests openshift_grafana_dashboards openshift_grafana_datasource_name openshift_grafana_datasource_payload openshift_grafana_graph_granularity openshift_grafana_hostname openshift_grafana_image openshift_grafana_image_prefix openshift_grafana_image_version openshift_grafana_memory_limit openshift_grafana_memory_requests openshift_grafana_namespace openshift_grafana_node_exporter openshift_grafana_node_selector openshift_grafana_oauth_proxy_cpu_limit openshift_grafana_oauth_proxy_cpu_requests openshift_grafana_oauth_proxy_memory_limit openshift_grafana_oauth_proxy_memory_requests openshift_grafana_pod_timeout openshift_grafana_prometheus_namespace openshift_grafana_prometheus_serviceaccount openshift_grafana_proxy_image_prefix openshift_grafana_proxy_image_version openshift_grafana_pvc_access_modes openshift_grafana_pvc_name openshift_grafana_pvc_pv_selector openshift_grafana_pvc_size openshift_grafana_sc_name openshift_grafana_service_name openshift_grafana_service_port openshift_grafana_service_targetport openshift_grafana_serviceaccount_annotations openshift_grafana_serviceaccount_name openshift_grafana_state openshift_grafana_storage_class openshift_grafana_storage_labels openshift_grafana_storage_type openshift_grafana_storage_volume_size openshift_master_ensure_nodes_selector openshift_master_ensure_nodes_service openshift_prometheus_node_exporter_cpu_limit openshift_prometheus_node_exporter_cpu_requests openshift_prometheus_node_exporter_image_prefix openshift_prometheus_node_exporter_image_version openshift_prometheus_node_exporter_install openshift_prometheus_node_exporter_memory_limit openshift_prometheus_node_exporter_memory_requests prometheus_route prometheus_sa_token |
3.9.2..3.9.13 3.10.0-0.2.0..3.10.0-0.4.0 3.10.0-0.14.0..| openshift_use_external_openvswitch |
3.9.2..3.9.13 3.10.0-0.2.0..| openshift_metrics_heapster_concurrency_limit openstack_cli_exists osm_default_predicates_no_region osm_default_priorities_no_zone osm_older_predicates osm_older_predicates_no_region osm_older_priorities osm_older_priorities_no_zone osm_prev_predicates osm_prev_predicates_no_region osm_prev_priorities osm_prev_priorities_no_zone stack_create stack_create_dry_run_output stack_exists stack_update_dry_run_output upgrade_scheduler_config |
3.9.4..3.9.13 3.10.0-0.2.0..| openshift_examples_registryurl |
3.9.4..3.9.13 3.10.0-0.6.0..| master_config_path_check non_master_non_infra_nodes_result openshift_crio_use_rpm openshift_docker_gc_image openshift_docker_gc_image_dict openshift_docker_gc_version openshift_master_config_encoded_contents openshift_master_config_node_selector |
`;
