/**
 * The variables that each role defines.
 *
 *     ROLE
 *      BUILDS|name name=JSON ...
 *
 * A bare name has a value that is not modelled. In a text, `<a|b|'c>` stands for the variable a, or else b, or else
 * the text c.
 */
export const DEFAULTS_TABLE: string = `
openshift_facts
 ..|openshift_cli_image openshift_client_binary openshift_hosted_etcd_storage_access_modes openshift_hosted_etcd_storage_create_pv=true
 ..|openshift_hosted_etcd_storage_create_pvc=false openshift_hosted_etcd_storage_nfs_directory="/exports" openshift_hosted_etcd_storage_nfs_options
 ..|openshift_hosted_etcd_storage_volume_name="etcd" openshift_hosted_etcd_storage_volume_size="1Gi" openshift_hosted_registry_namespace="default"
 ..|openshift_hosted_registry_storage_access_modes openshift_hosted_registry_storage_create_pv=true openshift_hosted_registry_storage_create_pvc=true
 ..|openshift_hosted_registry_storage_glusterfs_endpoints="glusterfs-registry-endpoints" openshift_hosted_registry_storage_glusterfs_ips=[]
 ..|openshift_hosted_registry_storage_glusterfs_path="glusterfs-registry-volume" openshift_hosted_registry_storage_glusterfs_readOnly=false
 ..|openshift_hosted_registry_storage_glusterfs_swap=false openshift_hosted_registry_storage_glusterfs_swapcopy=true
 ..|openshift_hosted_registry_storage_nfs_directory="/exports" openshift_hosted_registry_storage_nfs_options
 ..|openshift_hosted_registry_storage_volume_name="registry" openshift_hosted_registry_storage_volume_size="5Gi" openshift_logging_storage_access_modes
 ..|openshift_logging_storage_create_pv=true openshift_logging_storage_create_pvc=false openshift_logging_storage_nfs_directory="/exports"
 ..|openshift_logging_storage_nfs_options openshift_logging_storage_volume_name="logging-es" openshift_loggingops_storage_access_modes
 ..|openshift_loggingops_storage_create_pv=true openshift_loggingops_storage_create_pvc=false openshift_loggingops_storage_nfs_directory="/exports"
 ..|openshift_loggingops_storage_nfs_options openshift_loggingops_storage_volume_name="logging-es-ops" openshift_loggingops_storage_volume_size="10Gi"
 ..|openshift_master_api_port="8443" openshift_metrics_storage_access_modes openshift_metrics_storage_create_pv=true
 ..|openshift_metrics_storage_create_pvc=false openshift_metrics_storage_nfs_directory="/exports" openshift_metrics_storage_nfs_options
 ..|openshift_metrics_storage_volume_name="metrics" openshift_metrics_storage_volume_size="10Gi" openshift_service_type openshift_service_type_dict
 ..|repoquery_cmd repoquery_installed
 ..3.10.0-0.50.0|openshift_cli_image_dict
 ..3.11.0-0.11.0 3.11.0-0.14.0..3.11.153-2|openshift_master_default_subdomain="<osm_default_subdomain>" osm_default_subdomain="router.default.svc.cluster.local"
 ..3.11.153-2|openshift_metrics_deploy=false openshift_metrics_duration=7 openshift_metrics_resolution="10s"
 ..3.11.40|openshift_prometheus_alertbuffer_storage_access_modes openshift_prometheus_alertbuffer_storage_create_pv=true
 ..3.11.40|openshift_prometheus_alertbuffer_storage_create_pvc=false openshift_prometheus_alertbuffer_storage_volume_name="prometheus-alertbuffer"
 ..3.11.40|openshift_prometheus_alertbuffer_storage_volume_size="10Gi" openshift_prometheus_alertmanager_storage_access_modes
 ..3.11.40|openshift_prometheus_alertmanager_storage_create_pv=true openshift_prometheus_alertmanager_storage_create_pvc=false
 ..3.11.40|openshift_prometheus_alertmanager_storage_volume_name="prometheus-alertmanager" openshift_prometheus_alertmanager_storage_volume_size="10Gi"
 ..3.11.40|openshift_prometheus_storage_access_modes openshift_prometheus_storage_create_pv=true openshift_prometheus_storage_create_pvc=false
 ..3.11.40|openshift_prometheus_storage_volume_name="prometheus" openshift_prometheus_storage_volume_size="10Gi"
 3.10.0-0.33.0..|openshift_ca_host
 3.10.0-0.38.0..|openshift_cluster_network_cidr="<osm_cluster_network_cidr|'10.128.0.0/14>" openshift_portal_net
 3.10.0-0.38.0..3.10.0-0.54.0|openshift_host_subnet_length
 3.10.0-0.40.0..|openshift_use_crio_only=false
 3.10.0-0.51.0..|openshift_use_openshift_sdn=true osn_image system_images_registry system_images_registry_dict
 3.10.0-0.51.0..3.11.0-0.11.0 3.11.0-0.14.0..|system_openshift_cli_image
 3.10.0-0.51.0..3.11.154|openshift_image_default osm_image
 3.10.0-0.56.0..|openshift_host_subnet_length="<osm_host_subnet_length|'9>"
 3.10.0-0.65.0..|openshift_node_groups
 3.10.0-0.66.0..|openshift_master_manage_htpasswd
 3.10.0-0.68.0..|openshift_hosted_registry_storage_hostpath_path="/var/lib/openshift_volumes"
 3.10.11..3.10.12|openshift_flexvolume_container_directory_default="/etc/origin/kubelet-plugins"
 3.10.110..3.10.183 3.11.19..|openshift_hosted_registry_glusterfs_namespace="<openshift_hosted_registry_namespace>" openshift_hosted_registry_glusterfs_storage_access_modes
 3.10.110..3.10.183 3.11.19..|openshift_hosted_registry_glusterfs_storage_create_pv=false openshift_hosted_registry_glusterfs_storage_create_pvc=false
 3.10.110..3.10.183 3.11.19..|openshift_hosted_registry_glusterfs_storage_glusterfs_endpoints="<openshift_hosted_registry_storage_glusterfs_endpoints>"
 3.10.110..3.10.183 3.11.19..|openshift_hosted_registry_glusterfs_storage_glusterfs_ips="<openshift_hosted_registry_storage_glusterfs_ips>"
 3.10.110..3.10.183 3.11.19..|openshift_hosted_registry_glusterfs_storage_glusterfs_path="<openshift_hosted_registry_storage_glusterfs_path>"
 3.10.110..3.10.183 3.11.19..|openshift_hosted_registry_glusterfs_storage_glusterfs_readOnly="<openshift_hosted_registry_storage_glusterfs_readOnly>"
 3.10.110..3.10.183 3.11.19..|openshift_hosted_registry_glusterfs_storage_kind="glusterfs"
 3.10.110..3.10.183 3.11.19..|openshift_hosted_registry_glusterfs_storage_volume_name="<openshift_hosted_registry_storage_volume_name>-glusterfs"
 3.10.110..3.10.183 3.11.19..|openshift_hosted_registry_glusterfs_storage_volume_size="<openshift_hosted_registry_storage_volume_size>"
 3.10.143..3.10.183 3.11.110..|vars_openshift_facts_system_facts
 3.10.27-2..3.10.183 3.11.0-0.11.0..|openshift_use_crio=false
 3.10.27-2..3.10.49 3.11.0-0.11.0..3.11.0-0.27.0|openshift_crio_enable_docker_gc=true
 3.10.42..3.10.183 3.11.0-0.26.0..3.11.154|openshift_crio_pause_image
 3.10.50..3.10.183 3.11.0-0.26.0..|openshift_container_cli
 3.10.50..3.10.183 3.11.0-0.28.0..|openshift_crio_docker_gc_node_selector openshift_crio_enable_docker_gc=false openshift_node_group_edits_crio
 3.10.50..3.10.183 3.11.2..3.11.154|osn_pod_image
 3.10.50..3.10.57 3.11.0-0.26.0..3.11.12|openshift_crio_var_sock="unix:///var/run/crio/crio.sock"
 3.10.58..3.10.183 3.11.13..|openshift_crio_var_sock="/var/run/crio/crio.sock"
 3.10.8..3.10.183 3.11.0-0.5.0..|os_sdn_network_plugin_name="redhat/openshift-ovs-subnet"
 3.11.0-0.12.0..3.11.0-0.13.0 3.11.154..|openshift_master_default_subdomain="router.default.svc.cluster.local"
 3.11.0-0.6.0..3.11.154|oreg_host
 3.11.1..|openshift_additional_registry_credentials=[]
 3.11.154-2..|openshift_crio_pause_image="<openshift_facts_pod_image>" openshift_facts_control_plane_image openshift_facts_default_registry_test_image
 3.11.154-2..|openshift_facts_default_registry_url openshift_facts_pod_image openshift_facts_proxy_vars openshift_facts_registry_host openshift_facts_registry_image
 3.11.154-2..|openshift_facts_registry_test_image openshift_facts_registry_url="<oreg_url|openshift_facts_default_registry_url>"
 3.11.154-2..|openshift_facts_versioned_registry_url
 3.11.154..3.11.154|oreg_image
 3.11.68..|openshift_sdn_vxlan_port="4789"
aci
 3.10.136..3.10.183 3.11.103..|r_aci_node_firewall_enabled="<os_firewall_enabled|'True>" r_aci_node_os_firewall_allow r_aci_node_use_firewalld="<os_firewall_use_firewalld|'False>"
 3.10.136..3.10.183 3.11.104..|annotate_namespace_list
ansible_service_broker
 ..|ansible_service_broker_auto_escalate=false ansible_service_broker_bootstrap_on_startup=true ansible_service_broker_dev_broker=false
 ..|ansible_service_broker_image_pull_policy="Always" ansible_service_broker_install=true ansible_service_broker_keep_namespace=false
 ..|ansible_service_broker_launch_apb_on_bind=false ansible_service_broker_local_registry_whitelist=[] ansible_service_broker_log_level="info"
 ..|ansible_service_broker_node_selector ansible_service_broker_output_request=false ansible_service_broker_recovery=true
 ..|ansible_service_broker_refresh_interval="600s" ansible_service_broker_remove=false ansible_service_broker_sandbox_role="edit"
 ..3.11.1|ansible_service_broker_keep_namespace_on_error=true
 3.10.0-0.29.0..|ansible_service_broker_dashboard_redirector_route="dr-1337-openshift-ansible-service-broker.<openshift_master_default_subdomain>"
 3.10.0-0.29.0..|ansible_service_broker_enable_dashboard_redirector=false
 3.10.0-0.51.0..|ansible_service_broker_image
 3.10.163..3.10.183 3.11.137..|ansible_service_broker_secrets
 3.11.0-0.14.0..|ansible_service_broker_local_registry_namespaces
 3.11.2..|ansible_service_broker_keep_namespace_on_error=false
calico
 3.11.23..|calico_ipv4pool_ipip="always" calico_upgrade_image="quay.io/calico/upgrade:v1.0.5" cni_bin_dir="/opt/cni/bin/" cni_conf_dir="/etc/cni/net.d/"
 3.11.23..|use_calico_etcd=false
 3.11.23..3.11.67|calico_cni_image="quay.io/calico/cni:v3.1.3" calico_node_image="quay.io/calico/node:v3.1.3"
 3.11.23..3.11.67|calico_url_policy_controller="quay.io/calico/kube-controllers:v3.1.3"
 3.11.68..3.11.74|calico_cni_image="quay.io/calico/cni:v3.4.0" calico_node_image="quay.io/calico/node:v3.4.0"
 3.11.68..3.11.74|calico_url_policy_controller="quay.io/calico/kube-controllers:v3.4.0"
 3.11.75..|calico_cni_image="quay.io/calico/cni:v3.5.0" calico_node_image="quay.io/calico/node:v3.5.0"
 3.11.75..|calico_url_policy_controller="quay.io/calico/kube-controllers:v3.5.0" calicoctl_image="quay.io/calico/ctl:v3.5.0" ip_pools
 3.11.98..|calico_ip_autodetection_method="first-found"
calico_master
 ..3.10.27 3.11.0-0.0.0..3.11.0-0.11.0|calico_cni_image="quay.io/calico/cni:v1.11.2" calico_node_image="quay.io/calico/node:v2.6.7"
 ..3.10.27 3.11.0-0.0.0..3.11.0-0.11.0|calico_url_policy_controller="quay.io/calico/kube-controllers:v1.0.3"
 ..3.11.22|calico_ipv4pool_ipip="always" cni_bin_dir="/opt/cni/bin/" cni_conf_dir="/etc/cni/net.d/"
 3.10.0-0.44.0..3.11.22|calico_upgrade_image="quay.io/calico/upgrade:v1.0.5"
 3.10.139..3.10.183|calico_ip_autodetection_method="first-found"
 3.10.27-2..3.10.96 3.11.0-0.12.0..3.11.22|calico_cni_image="quay.io/calico/cni:v3.1.3" calico_node_image="quay.io/calico/node:v3.1.3"
 3.10.27-2..3.10.96 3.11.0-0.12.0..3.11.22|calico_url_policy_controller="quay.io/calico/kube-controllers:v3.1.3"
 3.10.48..3.10.183|use_calico_etcd=false
 3.10.97..3.10.183|calico_cni_image="quay.io/calico/cni:v3.4.0" calico_node_image="quay.io/calico/node:v3.4.0"
 3.10.97..3.10.183|calico_url_policy_controller="quay.io/calico/kube-controllers:v3.4.0"
cockpit
 ..|r_cockpit_firewall_enabled="<os_firewall_enabled|'True>" r_cockpit_os_firewall_allow r_cockpit_os_firewall_deny=[]
 ..|r_cockpit_use_firewalld="<os_firewall_use_firewalld|'False>"
cockpit-ui
 ..3.10.0-0.29.0|openshift_master_config_dir
 ..3.10.35 3.11.0-0.0.0..3.11.0-0.14.0|openshift_config_base="/etc/origin"
 3.10.36..3.10.183 3.11.0-0.15.0..|openshift_cockpit_deployer_image
 3.10.48..3.10.183 3.11.0-0.29.0..|openshift_hosted_manage_registry_console=true
container_runtime
 ..|containers_registries_conf_path="/etc/containers/registries.conf" docker_alt_storage_path="/var/lib/containers/docker"
 ..|docker_default_storage_path="/var/lib/docker" docker_http_proxy="<openshift_http_proxy|'>" docker_https_proxy docker_no_proxy
 ..|docker_storage_extra_options docker_storage_path="<docker_default_storage_path>" docker_storage_setup_options docker_storage_size="40G"
 ..|docker_systemd_dir="/etc/systemd/system/docker.service.d" openshift_docker_additional_registries=[] openshift_docker_blocked_registries=[]
 ..|openshift_docker_hosted_registry_insecure=false openshift_docker_hosted_registry_network openshift_docker_insecure_registries=[]
 ..|openshift_docker_log_driver=false openshift_docker_options=false openshift_docker_selinux_enabled=true openshift_docker_signature_verification=false
 ..|r_crio_firewall_enabled="<os_firewall_enabled|'True>" r_crio_os_firewall_allow r_crio_os_firewall_deny=[]
 ..|r_crio_use_firewalld="<os_firewall_use_firewalld|'False>" r_crio_use_openshift_sdn="<openshift_use_openshift_sdn|'True>"
 ..|udevw_udevd_dir="/etc/systemd/system/systemd-udevd.service.d"
 ..3.10.0-0.39.0|container_runtime_crio_additional_mounts=[] container_runtime_docker_additional_mounts=[] container_runtime_oci_umounts
 ..3.10.0-0.39.0|openshift_crio_image_tag_default="latest" openshift_crio_use_rpm=false openshift_docker_image_tag_default="latest" openshift_docker_service_name
 ..3.10.0-0.39.0|openshift_docker_use_system_container=false openshift_use_crio_only=false
 ..3.10.17 3.11.0-0.0.0..3.11.0-0.5.0|openshift_docker_log_options=[]
 ..3.10.27 3.11.0-0.0.0..3.11.0-0.10.0|openshift_use_crio=false
 ..3.11.0-0.5.0|openshift_docker_alternative_creds=false openshift_docker_ent_reg="registry.access.redhat.com" openshift_docker_is_node_or_master
 ..3.11.0-0.5.0|oreg_auth_credentials_replace=false oreg_host
 ..3.11.145|container_engine_systemd_dir="/etc/systemd/system/container-engine.service.d" docker_conf_dir="/etc/docker/" openshift_docker_use_etc_containers=false
 ..3.11.154|docker_cli_auth_config_path="/root/.docker"
 3.10.0-0.40.0..|openshift_docker_service_name="docker"
 3.10.0-0.40.0..3.10.41 3.11.0-0.0.0..3.11.0-0.11.0|pause_image
 3.10.0-0.66.0..|container_runtime_extra_storage=[]
 3.10.18..3.10.183 3.11.0-0.6.0..|openshift_docker_log_options openshift_docker_log_options_defaults
 3.11.0-0.12.0..3.11.0-0.25.0|openshift_crio_pause_image
 3.11.0-0.6.0..|openshift_docker_ent_reg="registry.redhat.io"
 3.11.154-2..|docker_auth_credentials_path="/root/.docker"
contiv
 ..|apic_configure_default_policy=false contiv_api_proxy_image_repo="contiv/auth_proxy" contiv_api_proxy_ip contiv_api_proxy_port=10000
 ..|contiv_api_proxy_port_proto="tcp" contiv_apic_contracts_unrestricted_mode=false contiv_apic_default_app_profile="contiv-infra-app-profile"
 ..|contiv_apic_default_external_contract="uni/tn-common/brc-default" contiv_apic_epg_bridge_domain="not_specified" contiv_apic_leaf_nodes=""
 ..|contiv_apic_password="" contiv_apic_phys_dom="" contiv_apic_url="" contiv_apic_username="" contiv_bin_dir="/usr/bin" contiv_cni_bin_dir="/opt/cni/bin"
 ..|contiv_cni_bin_url="<contiv_cni_bin_url_base>/<contiv_cni_version>/cni-<contiv_cni_version>.tbz2"
 ..|contiv_cni_bin_url_base="https://github.com/containernetworking/cni/releases/download/" contiv_cni_download_dir="/tmp" contiv_cni_version="v0.4.0"
 ..|contiv_config_dir="/opt/contiv/config" contiv_current_release_directory="<contiv_releases_directory>/<contiv_version>"
 ..|contiv_default_gw="10.128.254.254" contiv_default_network=true contiv_default_network_tag="" contiv_default_subnet="10.128.0.0/16"
 ..|contiv_download_url="<contiv_download_url_base>/<contiv_version>/netplugin-<contiv_version>.tar.bz2"
 ..|contiv_download_url_base="https://github.com/contiv/netplugin/releases/download" contiv_encap_mode="vxlan" contiv_etcd_conf_dir="/etc/contiv-etcd"
 ..|contiv_etcd_data_dir="/var/lib/contiv-etcd" contiv_etcd_image_repo="quay.io/coreos/etcd" contiv_etcd_image_tag="v3.2.4"
 ..|contiv_etcd_init_image_repo="ferest/etcd-initer" contiv_etcd_init_image_tag="latest" contiv_etcd_peer_port=22380 contiv_etcd_peer_port_proto="tcp"
 ..|contiv_etcd_peers contiv_etcd_port=22379 contiv_etcd_port_proto="tcp" contiv_etcd_system_gid=823 contiv_etcd_system_group="contivetcd"
 ..|contiv_etcd_system_uid=823 contiv_etcd_system_user="contivetcd" contiv_etcd_url="http://127.0.0.1:<contiv_etcd_port>" contiv_fabric_mode="default"
 ..|contiv_h1_gw_default="10.129.0.1" contiv_h1_subnet_default="10.129.0.0/16" contiv_http_proxy="" contiv_https_proxy=""
 ..|contiv_kube_ca_cert="<contiv_kube_cert_dir>/ca.crt" contiv_kube_cert="<contiv_kube_cert_dir>/admin.crt"
 ..|contiv_kube_cert_dir="/data/src/github.com/openshift/origin/openshift.local.config/master" contiv_kube_key contiv_kube_master_api_port=8443
 ..|contiv_kube_master_api_port_proto="tcp" contiv_kube_plugin_dir="/usr/libexec/kubernetes/kubelet-plugins/net/exec" contiv_master=false
 ..|contiv_netmaster_ctrl_ip contiv_netmaster_external contiv_netmaster_interface="<contiv_netplugin_interface>" contiv_netmaster_internal
 ..|contiv_netmaster_port=9999 contiv_netmaster_port_proto="tcp" contiv_netplugin_ctrl_ip contiv_netplugin_driver="ovs" contiv_netplugin_forward_interfaces
 ..|contiv_netplugin_fwd_mode="routing" contiv_netplugin_interface="eno16780032" contiv_netplugin_internal contiv_netplugin_port=6640
 ..|contiv_netplugin_port_proto="tcp" contiv_netplugin_vtep_ip contiv_no_proxy="" contiv_ofnet_master_port=9001 contiv_ofnet_master_port_proto="tcp"
 ..|contiv_ofnet_vxlan_port=9002 contiv_ofnet_vxlan_port_proto="tcp" contiv_ovs_port=9003 contiv_ovs_port_proto="tcp"
 ..|contiv_private_ext_subnet="10.130.0.0/16" contiv_releases_directory="/opt/contiv" contiv_version="1.2.0" contiv_vlan_range="2900-3000"
 ..|contiv_vxlan_port=4789 contiv_vxlan_port_proto="udp"
 ..3.10.0-0.39.0|contiv_openshift_docker_service_name
 3.10.0-0.40.0..|contiv_openshift_docker_service_name="docker"
contiv_facts
 ..|contiv_ansible_temp_dir="/tmp/.ansible/files" contiv_bin_dir="/usr/bin" contiv_source_type="packageManager"
contrail_common
 3.11.120..|contrail_masters="" contrail_masters_ip="" contrail_node_group="node-config-infra"
contrail_master
 3.11.120..|LOG_LEVEL="SYS_NOTICE" METADATA_PROXY_SECRET="contrail" aaa_mode="no-auth" analyticsdb_min_diskgb=50 auth_mode="noauth" cloud_orchestrator="kubernetes"
 3.11.120..|configdb_min_diskgb=25 contrail_container_tag="latest" contrail_os_release="redhat7" contrail_registry="opencontrailnightly"
 3.11.120..|kubernetes_api_secure_port=8443 log_level="SYS_NOTICE" metadata_proxy_secret nested_mode_contrail=false rabbitmq_node_port=5672 vrouter_gateway=null
 3.11.120..|zookeeper_analytics_port=2182 zookeeper_analytics_ports="4888:5888" zookeeper_port=2181 zookeeper_ports="2888:3888"
 3.11.218..|firewall_zone="public"
etcd
 ..|etcd_advertise_client_urls="<etcd_url_scheme>://<etcd_ip>:<etcd_client_port>" etcd_ca_cert="<etcd_ca_dir>/ca.crt" etcd_ca_crl_dir="<etcd_ca_dir>/crl"
 ..|etcd_ca_crl_number="<etcd_ca_dir>/crlnumber" etcd_ca_db="<etcd_ca_dir>/index.txt" etcd_ca_default_days=1825 etcd_ca_dir="<etcd_conf_dir>/ca"
 ..|etcd_ca_exts_client="etcd_v3_ca_client" etcd_ca_exts_peer="etcd_v3_ca_peer" etcd_ca_exts_self="etcd_v3_ca_self" etcd_ca_exts_server="etcd_v3_ca_server"
 ..|etcd_ca_host etcd_ca_key etcd_ca_name="etcd_ca" etcd_ca_new_certs_dir="<etcd_ca_dir>/certs" etcd_ca_serial="<etcd_ca_dir>/serial"
 ..|etcd_cert_config_dir="/etc/etcd" etcd_cert_prefix="" etcd_cert_subdir etcd_client_port=2379 etcd_conf_dir="/etc/etcd"
 ..|etcd_conf_file="<etcd_conf_dir>/etcd.conf" etcd_data_dir="/var/lib/etcd/" etcd_generated_certs_dir="<etcd_conf_dir>/generated_certs" etcd_hostname
 ..|etcd_image_dict etcd_initial_advertise_peer_urls="<etcd_peer_url_scheme>://<etcd_ip>:<etcd_peer_port>" etcd_initial_cluster_state="new"
 ..|etcd_initial_cluster_token etcd_ip etcd_is_atomic="<openshift_is_atomic>" etcd_is_thirdparty=false
 ..|etcd_listen_client_urls="<etcd_url_scheme>://<etcd_ip>:<etcd_client_port>" etcd_listen_peer_urls="<etcd_peer_url_scheme>://<etcd_ip>:<etcd_peer_port>"
 ..|etcd_openssl_conf="<etcd_ca_dir>/openssl.cnf" etcd_peer_port=2380 etcd_peer_url_scheme="https" etcd_req_ext="etcd_v3_req" etcd_service="etcd"
 ..|etcd_service_file="/etc/systemd/system/<etcd_service>.service" etcd_systemd_dir="/etc/systemd/system/<etcd_service>.service.d" etcd_url_scheme="https"
 ..|etcdctl_dict etcdctlv2 r_etcd_common_backup_sufix_name="" r_etcd_common_backup_tag="" r_etcd_common_etcd_runtime r_etcd_common_etcdctl_command
 ..|r_etcd_firewall_enabled="<os_firewall_enabled|'True>" r_etcd_os_firewall_allow r_etcd_os_firewall_deny=[]
 ..|r_etcd_use_firewalld="<os_firewall_use_firewalld|'False>"
 ..3.10.0-0.39.0|openshift_docker_service_name
 ..3.10.0-0.54.0|etcd_image osm_etcd_image="registry.access.redhat.com/rhel7/etcd:<r_etcd_upgrade_version|r_etcd_default_version>"
 ..3.10.76 3.11.0-0.0.0..3.11.43|etcd_ca_file="<etcd_conf_dir>/ca.crt" etcd_cert_file="<etcd_conf_dir>/server.crt" etcd_key_file="<etcd_conf_dir>/server.key"
 ..3.10.76 3.11.0-0.0.0..3.11.43|etcd_peer_ca_file="<etcd_conf_dir>/ca.crt" etcd_peer_cert_file="<etcd_conf_dir>/peer.crt" etcd_peer_key_file="<etcd_conf_dir>/peer.key"
 ..3.10.9 3.11.0-0.0.0..3.11.0-0.1.0|r_etcd_default_version="3.2.15"
 ..3.11.0-0.11.0 3.11.0-0.14.0..|r_etcd_common_master_peer_ca_file="/etc/origin/master/master.etcd-ca.crt"
 ..3.11.0-0.11.0 3.11.0-0.14.0..|r_etcd_common_master_peer_cert_file="/etc/origin/master/master.etcd-client.crt"
 ..3.11.0-0.11.0 3.11.0-0.14.0..|r_etcd_common_master_peer_key_file="/etc/origin/master/master.etcd-client.key"
 ..3.11.94|etcd_quota_backend_bytes=4294967296
 3.10.0-0.40.0..|openshift_docker_service_name="docker"
 3.10.0-0.48.0..|etcd_static_pod_location="<openshift_control_plane_static_pod_location|'/etc/origin/node/pods/>"
 3.10.0-0.56.0..|etcd_image="<osm_etcd_image>" osm_etcd_image
 3.10.10..3.10.183 3.11.0-0.5.0..3.11.161|r_etcd_default_version="3.2.22"
 3.10.44..3.10.183 3.11.0-0.27.0..|etcd_cipher_suites=""
 3.10.51..3.10.183 3.11.23..|etcd_peer
 3.10.77..3.10.183 3.11.44..|etcd_ca_file="<etcd_conf_dir>/<etcd_cert_prefix>ca.crt" etcd_cert_file="<etcd_conf_dir>/<etcd_cert_prefix>server.crt"
 3.10.77..3.10.183 3.11.44..|etcd_key_file="<etcd_conf_dir>/<etcd_cert_prefix>server.key" etcd_peer_ca_file="<etcd_conf_dir>/<etcd_cert_prefix>ca.crt"
 3.10.77..3.10.183 3.11.44..|etcd_peer_cert_file="<etcd_conf_dir>/<etcd_cert_prefix>peer.crt" etcd_peer_key_file="<etcd_conf_dir>/<etcd_cert_prefix>peer.key"
 3.11.162..3.11.219|r_etcd_default_version="3.2.26"
 3.11.220..3.11.452|r_etcd_default_version="3.2.28"
 3.11.453..|r_etcd_default_version="3.2.32"
 3.11.95..|etcd_quota_backend_bytes=8589934592
flannel
 ..|etcd_hosts="<etcd_urls>" etcd_peer_ca_file="/etc/origin/node/flannel.etcd-ca.crt" etcd_peer_cert_file="/etc/origin/node/flannel.etcd-client.crt"
 ..|etcd_peer_key_file="/etc/origin/node/flannel.etcd-client.key" flannel_etcd_key flannel_interface
 ..3.10.0-0.39.0|openshift_docker_service_name
 3.10.0-0.40.0..|openshift_docker_service_name="docker"
flannel_register
 ..|etcd_conf_dir="/etc/origin/master" etcd_hosts="<etcd_urls>" etcd_peer_ca_file etcd_peer_cert_file="<etcd_conf_dir>/master.etcd-client.crt"
 ..|etcd_peer_key_file="<etcd_conf_dir>/master.etcd-client.key" flannel_etcd_key flannel_subnet_len
 ..3.10.0-0.37.0|flannel_network
 3.10.0-0.38.0..|flannel_network="<openshift_cluster_network_cidr>"
kuryr
 ..|cni_bin_dir="/opt/cni/bin" kuryr_clusterrole kuryr_cni_link_interface="eth0" kuryr_openstack_project_domain_name="default"
 ..|kuryr_openstack_user_domain_name="default" kuryr_openstack_username="kuryr"
 ..3.10.0-0.30.0|kuryr_openstack_enable_pools=true
 ..3.10.0-0.56.0|kuryr_healthcheck_port=8082
 ..3.11.153-2|openshift_openstack_kuryr_cni_image="kuryr/cni:latest" openshift_openstack_kuryr_controller_image="kuryr/controller:latest"
 ..3.11.54|bin_dir="/usr/bin" cni_bin_checksum="71f411080245aa14d0cc06f6824e8039607dd9e9" cni_bin_url="<cni_bin_url_base>/<cni_version>/cni-<cni_version>.tgz"
 ..3.11.54|cni_bin_url_base="https://github.com/containernetworking/cni/releases/download/" cni_version="v0.5.2" kuryr_cni_debug="false"
 ..3.11.54|kuryr_config_dir="/etc/kuryr"
 ..3.11.92|kuryr_namespace="openshift-infra"
 3.10.0-0.29.0..|enable_kuryr_cni_probes=true enable_kuryr_controller_probes=true
 3.10.0-0.31.0..|kuryr_openstack_pool_driver="nested"
 3.10.0-0.48.0..3.10.0-0.50.0|osn_image
 3.10.0-0.57.0..|kuryr_cni_healthcheck_port=8090 kuryr_controller_healthcheck_port=8082
 3.11.154..|kuryr_cni_dict kuryr_controller_dict kuryr_version="v3.11" openshift_openstack_kuryr_cni_image openshift_openstack_kuryr_controller_image
 3.11.219..|kuryr_openstack_global_namespaces="default,openshift-monitoring"
 3.11.60..|kuryr_controller_leader_elector_port=16401 kuryr_controller_replicas=1
 3.11.60..|openshift_openstack_kuryr_elector_image="gcr.io/google_containers/leader-elector:0.5"
 3.11.93..|kuryr_namespace="kuryr"
metrics_server
 3.11.0-0.12.0..|openshift_metrics_server_project="openshift-metrics-server"
 3.11.0-0.5.0..|openshift_metrics_server_image openshift_metrics_server_install="<openshift_metrics_install_metrics|'False>"
 3.11.0-0.5.0..|openshift_metrics_server_master_url="https://kubernetes.default.svc" openshift_metrics_server_resolution="30s"
 3.11.0-0.5.0..3.11.0-0.11.0|openshift_metrics_server_project="openshift-monitoring"
 3.11.116..|openshift_metrics_server_node_selector
nsx
 3.10.100..3.10.183 3.11.68..|nsx_default_ingress_class=true nsx_enable_snat=true nsx_ingress_mode="nat" nsx_insecure_ssl=true nsx_k8s_api_port="443" nsx_l4_lb_auto_scaling=true
 3.10.100..3.10.183 3.11.68..|nsx_lb_default_cert="/etc/nsx-ujo/lb-default.crt" nsx_lb_default_key nsx_lb_pool_algorithm="ROUND_ROBIN" nsx_lb_service_size="SMALL"
 3.10.100..3.10.183 3.11.68..|nsx_log_dropped_traffic=true nsx_node_type="HOSTVM" nsx_ovs_uplink_port="ens224" nsx_subnet_prefix=24 nsx_use_loadbalancer=true
 3.11.81..|nsx_ncp_image="nsx-ncp"
nsx_node
 3.10.100..3.10.183 3.11.68..|nsx_insecure_ssl=true nsx_lb_service_size="SMALL" nsx_node_type="HOSTVM" nsx_ovs_uplink_port="ens224" nsx_subnet_prefix=24 nsx_use_loadbalancer=true
nuage_common
 ..|nuage_ca_crt="<nuage_ca_dir>/nuageMonCA.crt" nuage_ca_dir="/usr/share/nuage-openshift-ca" nuage_ca_key nuage_ca_master
 ..|nuage_ca_master_crt_dir="/usr/share/nuage-openshift-certificates" nuage_ca_serial="<nuage_ca_dir>/nuageMonCA.serial.txt"
 ..|nuage_master_mon_dir="/usr/share/nuage-openshift-monitor" nuage_mon_cert_validity_period="<nuage_cert_validity_period|'3650>"
 ..|nuage_mon_rest_server_port="<nuage_openshift_monitor_rest_server_port|'9443>" nuage_node_cni_bin_dir="/opt/cni/bin"
 ..|nuage_node_cni_netconf_dir="/etc/cni/net.d" nuage_node_plugin_dir="/usr/share/vsp-openshift"
nuage_master
 ..|admin_config="/etc/origin/master/admin.kubeconfig" api_server_url cert_output_dir="/usr/share/nuage-openshift-monitor"
 ..|kube_config="/usr/share/nuage-openshift-monitor/nuage.kubeconfig" kubemon_yaml="/usr/share/nuage-openshift-monitor/nuage-openshift-monitor.yaml"
 ..|master_host_type="<master_base_host_type|'is_rhel_server>" nuage_ca_master_rest_server_crt="<nuage_mon_rest_server_crt_dir>/nuageMonServer.crt"
 ..|nuage_ca_master_rest_server_key nuage_cni_bin_dsets_mount_dir="/opt/cni/bin" nuage_cni_netconf_dsets_mount_dir="/etc/cni/net.d"
 ..|nuage_master_config_dsets_mount_dir="/usr/share/" nuage_master_crt_dir="/usr/share/nuage-openshift-monitor"
 ..|nuage_mon_log_level="<nuage_openshift_monitor_log_level|'3>" nuage_mon_rest_server_crt_dir nuage_mon_rest_server_host
 ..|nuage_mon_rest_server_logdir="<nuage_openshift_monitor_log_dir|'/var/log/nuage-openshift-monitor>"
 ..|nuage_mon_rest_server_url="0.0.0.0:<nuage_mon_rest_server_port>" nuage_node_config_dsets_mount_dir="/usr/share/"
 ..|nuage_service_account="system:serviceaccount:default:nuage" nuage_tasks nuage_vport_mtu="<nuage_interface_mtu|'1460>" openshift_master_ca_key
 ..|r_nuage_master_firewall_enabled="<os_firewall_enabled|'True>" r_nuage_master_os_firewall_allow r_nuage_master_os_firewall_deny=[]
 ..|r_nuage_master_use_firewalld="<os_firewall_use_firewalld|'False>" slave_host_type="<slave_base_host_type|'is_rhel_server>"
 ..3.10.0-0.29.0|ca_cert="<openshift_master_config_dir>/ca.crt" master_config_yaml="<openshift_master_config_dir>/master-config.yaml"
 ..3.10.0-0.29.0|openshift_master_ca_cert="<openshift_master_config_dir>/ca.crt" openshift_master_ca_serial="<openshift_master_config_dir>/ca.serial.txt"
 ..3.10.0-0.29.0|openshift_master_config_dir="/etc/origin/master"
 ..3.11.0-0.11.0|nuage_cni_container_image_version="<nuage_cni_image_version|'v5.2.1>" nuage_infra_container_image_version="<nuage_infra_image_version|'v5.2.1>"
 ..3.11.0-0.11.0|nuage_mon_rest_server_port="9443" nuage_monitor_container_image_version="<nuage_monitor_image_version|'v5.2.1>"
 ..3.11.0-0.11.0|nuage_vrs_container_image_version="<nuage_vrs_image_version|'v5.2.1>"
 3.10.0-0.30.0..|ca_cert="/etc/origin/master/ca.crt" master_config_yaml="/etc/origin/master/master-config.yaml" openshift_master_ca_cert="/etc/origin/master/ca.crt"
 3.10.0-0.30.0..|openshift_master_ca_serial="/etc/origin/master/ca.serial.txt"
 3.11.0-0.12.0..|nuage_bgp_config="<nuage_bgp|'disable>" nuage_cni_container_image_version="<nuage_cni_image_version|'latest>"
 3.11.0-0.12.0..|nuage_cni_image_name="<nuage_cni_image_path|'nuage/cni>" nuage_infra_container_image_version="<nuage_infra_image_version|'latest>"
 3.11.0-0.12.0..|nuage_infra_image_name="<nuage_infra_image_path|'nuage/infra>" nuage_mon_image_name="<nuage_mon_image_path|'nuage/master>"
 3.11.0-0.12.0..|nuage_mon_rest_server_port="<nuage_openshift_monitor_rest_server_port|'9443>"
 3.11.0-0.12.0..|nuage_monitor_container_image_version="<nuage_monitor_image_version|'latest>" nuage_sswan_image_name="<nuage_sswan_image_path|'nuage/strongswan>"
 3.11.0-0.12.0..|nuage_strongswan_container_image_version="<nuage_strongswan_image_version|'latest>"
 3.11.0-0.12.0..|nuage_vrs_container_image_version="<nuage_vrs_image_version|'latest>" nuage_vrs_image_name="<nuage_vrs_image_path|'nuage/vrs>"
 3.11.0-0.12.0..|nuage_vrs_mount_dir="/tmp" nuage_vsc_active_ip="<vsc_active_ip|'>" nuage_vsc_standby_ip="<vsc_standby_ip|'>" nw_uplink_intf="<uplink_interface|'eth0>"
 3.11.0-0.12.0..3.11.60|svc_ipv4_subnet="<nuage_svc_ipv4_subnet|'172.30.0.0>" svc_ipv4_subnet_mask="<nuage_svc_ipv4_subnet_mask|'16>"
 3.11.61..|nuage_etcd_cert_prefix="nuage-etcd-" pod_network_subnet pod_network_subnet_mask svc_ipv4_subnet svc_ipv4_subnet_mask
nuage_node
 ..|api_server="<openshift_node_master_api_url>" ca_cert="<vsp_openshift_dir>/ca.crt" client_cert="<vsp_openshift_dir>/nuage.crt" client_key
 ..|cni_bin_dir="/opt/cni/bin/" cni_conf_dir="/etc/cni/net.d/" docker_bridge="<nuage_docker_bridge|'docker0>" nuage_atomic_docker_additional_mounts
 ..|nuage_ca_master_plugin_crt="<nuage_plugin_rest_client_crt_dir>/nuageMonClient.crt" nuage_ca_master_plugin_key
 ..|nuage_mon_rest_server_port="<nuage_openshift_monitor_rest_server_port|'9443>"
 ..|nuage_mon_rest_server_url="https://<openshift_master_cluster_hostname>:<nuage_mon_rest_server_port>" nuage_plugin_crt_dir="/usr/share/vsp-openshift"
 ..|nuage_plugin_rest_client_crt_dir openshift_atomic_node_config_file="/etc/sysconfig/<openshift_service_type>-node"
 ..|plugin_log_level="<nuage_plugin_log_level|'err>" r_nuage_node_firewall_enabled="<os_firewall_enabled|'True>" r_nuage_node_os_firewall_allow
 ..|r_nuage_node_os_firewall_deny=[] r_nuage_node_use_firewalld="<os_firewall_use_firewalld|'False>"
 ..|rest_client_cert="<vsp_openshift_dir>/nuageMonClient.crt" rest_client_key rest_server_ca_cert="<vsp_openshift_dir>/nuageMonCA.crt"
 ..|vrs_config="/etc/default/openvswitch" vsp_openshift_dir="/usr/share/vsp-openshift" vsp_openshift_yaml="<vsp_openshift_dir>/vsp-openshift.yaml"
 ..3.11.0-0.11.0|nuage_mon_rest_server_port="9443" vport_mtu="<nuage_interface_mtu|'1460>"
olm
 3.11.0-0.29.0..|catalog_image_dict olm_catalog_operator_image olm_image_dict olm_operator_image
 3.11.0-0.8.0..|operator_lifecycle_manager_install=true operator_lifecycle_manager_remove=false
 3.11.104..|olm_operator_version="0.7.1"
openshift_autoheal
 3.10.0-0.32.0..|openshift_autoheal_config
 3.10.0-0.32.0..3.11.22|openshift_autoheal_image="<openshift_autoheal_image_prefix>autoheal:<openshift_autoheal_image_version>" openshift_autoheal_image_dict
 3.10.0-0.32.0..3.11.22|openshift_autoheal_image_prefix openshift_autoheal_image_version
 3.11.23..|openshift_autoheal_image
openshift_bootstrap_autoapprover
 ..3.10.0-0.50.0|osn_image
openshift_builddefaults
 ..|builddefaults_yaml
openshift_buildoverrides
 ..|buildoverrides_yaml force_pull="<openshift_buildoverrides_force_pull|'>"
openshift_ca
 ..|loopback_context_string openshift_ca_cert="<openshift_ca_config_dir>/ca.crt" openshift_ca_cert_expire_days=1825
 ..|openshift_ca_config_dir="/etc/origin/master" openshift_ca_key openshift_ca_serial="<openshift_ca_config_dir>/ca.serial.txt"
 ..|openshift_master_cert_expire_days=730 openshift_master_loopback_config="<openshift_ca_config_dir>/openshift-master.kubeconfig"
 ..3.10.0-0.28.0|openshift_version="<openshift_pkg_version|'>"
openshift_certificate_expiry
 ..|openshift_certificate_expiry_config_base="/etc/origin" openshift_certificate_expiry_generate_html_report=false
 ..|openshift_certificate_expiry_save_json_results=false openshift_certificate_expiry_show_all=false
 ..3.11.0-0.11.0|openshift_certificate_expiry_html_report_path="/tmp/cert-expiry-report.html"
 ..3.11.0-0.11.0|openshift_certificate_expiry_json_results_path="/tmp/cert-expiry-report.json"
 ..3.11.0-0.9.0|openshift_certificate_expiry_warning_days=30
 3.11.0-0.10.0..|openshift_certificate_expiry_warning_days=365
 3.11.0-0.10.0..3.11.217|openshift_certificate_expiry_fail_on_warn=true
 3.11.0-0.12.0..|openshift_certificate_expiry_html_report_path openshift_certificate_expiry_json_results_path
 3.11.218..|openshift_certificate_expiry_fail_on_warn=false
openshift_cli
 ..3.10.0-0.39.0|openshift_use_crio_only=false
 ..3.10.0-0.47.0|openshift_crio_use_rpm=false
 ..3.10.0-0.50.0|openshift_cli_image openshift_image_default system_images_registry system_images_registry_dict system_openshift_cli_image
openshift_clock
 ..3.10.0-0.29.0|openshift_clock_enabled=true
openshift_cloud_provider
 ..|openshift_gcp_multizone=false openshift_gcp_network_name="<openshift_gcp_prefix>network" openshift_gcp_prefix="" openshift_gcp_project=""
 3.10.28..3.10.183 3.11.0-0.12.0..|openshift_openstack_ca_file_path="/etc/origin/cloudprovider/openstack.crt"
 3.10.48..3.10.183 3.11.2..|openshift_cloudprovider_openstack_blockstorage_ignore_volume_az=false
 3.11.55..|openshift_cloudprovider_openstack_use_octavia=true
 3.11.75..|openshift_gcp_network_project="<openshift_gcp_project>" openshift_gcp_subnetwork_name=""
openshift_cluster_autoscaler
 ..|openshift_cluster_autoscaler_aws_creds_name="aws-creds"
 ..|openshift_cluster_autoscaler_aws_creds_path="/var/run/secrets/<openshift_cluster_autoscaler_aws_creds_name>/creds"
 ..|openshift_cluster_autoscaler_aws_env_vars openshift_cluster_autoscaler_aws_secret_name openshift_cluster_autoscaler_cloud_provider="aws"
 ..|openshift_cluster_autoscaler_delete_config=true openshift_cluster_autoscaler_env_vars=[] openshift_cluster_autoscaler_name="cluster-autoscaler"
 ..|openshift_cluster_autoscaler_node_groups openshift_cluster_autoscaler_node_selector openshift_cluster_autoscaler_region="us-east-1"
 ..|openshift_cluster_autoscaler_serviceaccount="cluster-autoscaler" openshift_cluster_autoscaler_skip_nodes_local_storage=false
 ..|openshift_cluster_autoscaler_state="present" openshift_cluster_autoscaler_template_location="/tmp"
 ..|openshift_cluster_autoscaler_template_name="<openshift_cluster_autoscaler_name>"
 ..3.11.0-0.5.0|openshift_cluster_autoscaler_image="docker.io/openshift/kubernetes-autoscaler:v0.6.1" openshift_cluster_autoscaler_namespace="openshift-infra"
 ..3.11.0-0.5.0|openshift_cluster_autoscaler_version=4
 3.11.0-0.6.0..|openshift_cluster_autoscaler_aws_key openshift_cluster_autoscaler_aws_secret_key openshift_cluster_autoscaler_image
 3.11.0-0.6.0..|openshift_cluster_autoscaler_loglevel=4 openshift_cluster_autoscaler_namespace="openshift-autoscaler"
openshift_cluster_monitoring_operator
 ..3.10.0-0.51.0|openshift_cluster_monitoring_operator_image="quay.io/coreos/cluster-monitoring-operator:v0.0.1"
 ..3.10.0-0.61.0|openshift_cluster_monitoring_oeprator_configmap_reloader_repo="quay.io/coreos/configmap-reload"
 ..3.11.0-0.7.0|openshift_cluster_monitoring_operator_alertmanager_repo="quay.io/prometheus/alertmanager"
 ..3.11.0-0.7.0|openshift_cluster_monitoring_operator_prometheus_operator_repo="quay.io/coreos/prometheus-operator"
 ..3.11.0-0.7.0|openshift_cluster_monitoring_operator_prometheus_reloader_repo="quay.io/coreos/prometheus-config-reloader"
 ..3.11.0-0.7.0|openshift_cluster_monitoring_operator_prometheus_repo="quay.io/prometheus/prometheus"
 3.10.0-0.29.0..|openshift_cluster_monitoring_operator_alertmanager_config
 3.10.0-0.48.0..|openshift_cluster_monitoring_operator_cluster_id
 3.10.0-0.52.0..3.10.0-0.52.0|openshift_cluster_monitoring_operator_image="quay.io/coreos/cluster-monitoring-operator:v0.0.3"
 3.10.0-0.53.0..3.10.0-0.61.0|openshift_cluster_monitoring_operator_image="quay.io/coreos/cluster-monitoring-operator:v0.0.4"
 3.10.0-0.63.0..|openshift_cluster_monitoring_operator_alertmanager_storage_capacity="2Gi" openshift_cluster_monitoring_operator_prometheus_storage_capacity="50Gi"
 3.10.0-0.63.0..3.11.0-0.7.0|openshift_cluster_monitoring_operator_configmap_reloader_repo="quay.io/coreos/configmap-reload"
 3.10.0-0.63.0..3.11.0-0.7.0|openshift_cluster_monitoring_operator_image="quay.io/coreos/cluster-monitoring-operator:v0.0.6"
 3.10.35..3.10.183 3.11.0-0.8.0..|openshift_cluster_monitoring_operator_node_selector
 3.11.0-0.29.0..3.11.0-0.34.0|openshift_cluster_monitoring_operator_alertmanager_storage_enabled=true openshift_cluster_monitoring_operator_prometheus_storage_enabled=true
 3.11.0-0.35.0..|openshift_cluster_monitoring_operator_alertmanager_storage_enabled=false openshift_cluster_monitoring_operator_prometheus_storage_enabled=false
 3.11.0-0.8.0..|openshift_cluster_monitoring_operator_alertmanager_repo openshift_cluster_monitoring_operator_configmap_reloader_repo
 3.11.0-0.8.0..|openshift_cluster_monitoring_operator_grafana_image openshift_cluster_monitoring_operator_image
 3.11.0-0.8.0..|openshift_cluster_monitoring_operator_kube_rbac_proxy_image openshift_cluster_monitoring_operator_kube_state_metrics_image
 3.11.0-0.8.0..|openshift_cluster_monitoring_operator_namespace="openshift-monitoring" openshift_cluster_monitoring_operator_node_exporter_repo
 3.11.0-0.8.0..|openshift_cluster_monitoring_operator_prometheus_operator_repo openshift_cluster_monitoring_operator_prometheus_reloader_repo
 3.11.0-0.8.0..|openshift_cluster_monitoring_operator_prometheus_repo openshift_cluster_monitoring_operator_proxy_image
 3.11.102..|openshift_cluster_monitoring_operator_crd_delay=30 openshift_cluster_monitoring_operator_crd_retries=30
 3.11.166..|openshift_cluster_monitoring_operator_etcd_enabled=false openshift_cluster_monitoring_operator_etcd_hosts=[]
 3.11.171..|openshift_cluster_monitoring_operator_prometheus_retention=""
 3.11.30..|openshift_cluster_monitoring_operator_alertmanager_storage_class_name="" openshift_cluster_monitoring_operator_prometheus_storage_class_name=""
openshift_console
 3.11.0-0.12.0..|openshift_console_ca="" openshift_console_cert="" openshift_console_key=""
 3.11.0-0.5.0..|openshift_console_auth_ca_file="/var/run/secrets/kubernetes.io/serviceaccount/ca.crt" openshift_console_documentation_base_url
 3.11.0-0.5.0..|openshift_console_hostname="console.<openshift_master_default_subdomain>" openshift_console_image_name openshift_console_nodeselector
 3.11.0-0.5.0..|openshift_console_replica_count
 3.11.0-0.5.0..3.11.0-0.5.0|openshift_console_logo_image_name
 3.11.0-0.6.0..|openshift_console_branding
openshift_control_plane
 ..|default_r_openshift_master_os_firewall_allow loopback_context_string openshift_master_access_token_max_seconds=86400
 ..|openshift_master_auth_token_max_seconds=500 openshift_master_csr_namespace="openshift-infra" openshift_master_csr_sa="node-bootstrapper"
 ..|openshift_master_debug_level="<debug_level|'2>" openshift_master_dns_port=8053 openshift_master_dynamic_provisioning_enabled=true
 ..|openshift_master_embedded_dns=true openshift_master_embedded_kube=true openshift_master_htpasswd_users openshift_master_identity_providers
 ..|openshift_master_image_config_latest="<openshift_master_image_config_latest_default>"
 ..|openshift_master_image_config_latest_default="<openshift_image_config_latest|'False>" openshift_master_max_requests_inflight=500
 ..|openshift_master_oauth_grant_method="auto" openshift_master_oauth_template=false openshift_master_oauth_templates
 ..|openshift_master_oauth_templates_default openshift_master_pod_eviction_timeout="" openshift_master_request_header_ca
 ..|openshift_master_session_secrets_file openshift_master_valid_grant_methods openshift_node_ips=[] osm_default_predicates_no_region
 ..|osm_default_priorities_no_zone osm_mcs_allocator_range="s0:/2" osm_mcs_labels_per_project=5 osm_older_predicates osm_older_predicates_no_region
 ..|osm_older_priorities osm_older_priorities_no_zone osm_prev_predicates osm_prev_predicates_no_region osm_prev_priorities osm_prev_priorities_no_zone
 ..|osm_project_request_message="" osm_project_request_template="" osm_uid_allocator_range="1000000000-1999999999/10000"
 ..|r_openshift_master_data_dir="<r_openshift_master_data_dir_default>" r_openshift_master_data_dir_default="<openshift_data_dir|'/var/lib/origin>"
 ..|r_openshift_master_firewall_enabled="<os_firewall_enabled|'True>" r_openshift_master_os_firewall_allow r_openshift_master_os_firewall_deny=[]
 ..|r_openshift_master_sdn_network_plugin_name="<r_openshift_master_sdn_network_plugin_name_default>"
 ..|r_openshift_master_use_contiv="<r_openshift_master_use_contiv_default>" r_openshift_master_use_contiv_default="<openshift_use_contiv|'False>"
 ..|r_openshift_master_use_firewalld="<os_firewall_use_firewalld|'False>" r_openshift_master_use_kuryr="<r_openshift_master_use_kuryr_default>"
 ..|r_openshift_master_use_kuryr_default="<openshift_use_kuryr|'False>" r_openshift_master_use_nuage="<r_openshift_master_use_nuage_default>"
 ..|r_openshift_master_use_nuage_default="<openshift_use_nuage|'False>"
 ..|r_openshift_master_use_openshift_sdn="<r_openshift_master_use_openshift_sdn_default>"
 ..|r_openshift_master_use_openshift_sdn_default="<openshift_use_openshift_sdn|'True>" scheduler_config
 ..3.10.0-0.29.0|openshift_master_config_dir="<openshift_master_config_dir_default>" openshift_master_config_dir_default
 ..3.10.0-0.29.0|openshift_master_config_file="<openshift_master_config_dir>/master-config.yaml"
 ..3.10.0-0.29.0|openshift_master_loopback_config="<openshift_master_config_dir>/openshift-master.kubeconfig"
 ..3.10.0-0.29.0|openshift_master_policy="<openshift_master_config_dir>/policy.json" openshift_master_scheduler_conf="<openshift_master_config_dir>/scheduler.json"
 ..3.10.0-0.39.0|openshift_docker_service_name
 ..3.10.0-0.50.0|osm_image system_images_registry system_images_registry_dict
 ..3.10.0-0.65.0|openshift_master_manage_htpasswd
 ..3.10.7 3.11.0-0.0.0..3.11.0-0.1.0|r_openshift_master_sdn_network_plugin_name_default="<os_sdn_network_plugin_name|'redhat/openshift-ovs-subnet>"
 ..3.11.0-0.11.0 3.11.0-0.14.0..|containerized_svc_dir="/usr/lib/systemd/system" ha_svc_template_path="native-cluster" openshift_master_defaults_in_use=true
 ..3.11.0-0.11.0 3.11.0-0.14.0..|openshift_master_is_scaleup_host=false r_openshift_master_clean_install=false r_openshift_master_os_firewall_enable=true
 ..3.11.0-0.5.0|openshift_docker_alternative_creds oreg_auth_credentials_replace=false oreg_host
 ..3.11.154|oreg_auth_credentials_path="<r_openshift_master_data_dir>/.docker"
 3.10.0-0.30.0..|openshift_master_config_file="/etc/origin/master/master-config.yaml" openshift_master_loopback_config="/etc/origin/master/openshift-master.kubeconfig"
 3.10.0-0.30.0..|openshift_master_policy="/etc/origin/master/policy.json" openshift_master_scheduler_conf="/etc/origin/master/scheduler.json"
 3.10.0-0.38.0..|openshift_master_use_persistentlocalvolumes
 3.10.0-0.40.0..|openshift_docker_service_name="docker"
 3.10.0-0.40.0..3.11.154|openshift_imageconfig_format
 3.10.0-0.48.0..|openshift_control_plane_apply_cluster_signing_config=true openshift_control_plane_static_pod_location="/etc/origin/node/pods/"
 3.10.136..3.10.183 3.11.103..|r_openshift_master_use_aci="<r_openshift_master_use_aci_default>" r_openshift_master_use_aci_default="<openshift_use_aci|'False>"
 3.10.8..3.10.183 3.11.0-0.5.0..|r_openshift_master_sdn_network_plugin_name_default="<os_sdn_network_plugin_name>"
 3.10.80..3.10.183 3.11.45..|openshift_encryption_config_file="/etc/origin/master/encryption-config.yaml"
 3.11.154-2..|docker_auth_credentials_path="<r_openshift_master_data_dir>/.docker"
 3.11.2..|openshift_volume_recycler_image
openshift_default_storage_class
 ..|openshift_cloudprovider_vsphere_datastore="" openshift_storageclass_default="true" openshift_storageclass_defaults openshift_storageclass_name
 ..|openshift_storageclass_parameters openshift_storageclass_provisioner
 3.10.28..3.10.183 3.11.0-0.5.0..|openshift_storageclass_mount_options=[]
 3.10.28..3.10.39 3.11.0-0.5.0..3.11.0-0.22.0|openshift_storageclass_reclaim_policy=""
openshift_descheduler
 ..|openshift_descheduler_cluster_role_name="descheduler-cr" openshift_descheduler_cronjob_name="descheduler-cronjob"
 ..|openshift_descheduler_cronjob_node_selector openshift_descheduler_cronjob_schedule openshift_descheduler_delete_config=true
 ..|openshift_descheduler_dry_run_mode=true openshift_descheduler_image_dict openshift_descheduler_image_version openshift_descheduler_install=false
 ..|openshift_descheduler_node_selectors=null openshift_descheduler_policy_configmap_name="descheduler-policy-configmap"
 ..|openshift_descheduler_service_account="descheduler-sa" openshift_descheduler_strategies_dict openshift_descheduler_strategy_low_node_utilization_dict
 ..|openshift_descheduler_tmp_location="/tmp"
 ..3.10.0-0.54.0|openshift_descheduler_image_prefix
 3.10.0-0.28.0..|openshift_descheduler_debug_level="<debug_level|'2>"
 3.10.0-0.56.0..|openshift_descheduler_image
openshift_docker_gc
 ..|openshift_docker_gc_image openshift_docker_gc_image_dict
 ..3.10.0-0.54.0|openshift_docker_gc_version
 ..3.10.27 3.11.0-0.0.0..3.11.0-0.10.0|r_enable_docker_gc="<openshift_crio_enable_docker_gc|'True>"
 ..3.10.49 3.11.0-0.0.0..3.11.0-0.27.0|r_docker_gc_node_selectors
 3.10.27-2..3.10.49 3.11.0-0.11.0..3.11.0-0.11.0 3.11.0-0.14.0..3.11.0-0.27.0|r_enable_docker_gc="<openshift_crio_enable_docker_gc>"
openshift_examples
 ..|db_templates_base="<examples_base>/db-templates" examples_base image_streams_base="<examples_base>/image-streams"
 ..|openshift_examples_import_command="create" openshift_examples_load_centos openshift_examples_load_db_templates=true
 ..|openshift_examples_load_quickstarts=true openshift_examples_load_rhel openshift_examples_load_xpaas
 ..|quickstarts_base="<examples_base>/quickstart-templates" registry_host xpaas_image_streams="<examples_base>/xpaas-streams/"
 ..|xpaas_templates_base="<examples_base>/xpaas-templates"
 ..3.11.0-0.11.0 3.11.0-0.14.0..|cockpit_ui_base="<examples_base>/infrastructure-templates/enterprise"
 ..3.11.0-0.11.0 3.11.0-0.14.0..|infrastructure_enterprise_base="<examples_base>/infrastructure-templates/enterprise"
 ..3.11.0-0.11.0 3.11.0-0.14.0..|infrastructure_origin_base="<examples_base>/infrastructure-templates/origin"
 ..3.11.0-0.25.0|content_version="<openshift_examples_content_version>"
 ..3.11.154|openshift_examples_registryurl openshift_hosted_images_dict
 ..3.11.72|centos_image_streams rhel_image_streams
 3.11.104..|satellite_prefix
 3.11.73..|centos_dotnet_streams="<image_streams_base>/dotnet_imagestreams_centos.json" centos_image_streams="<image_streams_base>/image-streams-centos7.json"
 3.11.73..|rhel_dotnet_streams="<image_streams_base>/dotnet_imagestreams.json" rhel_image_streams="<image_streams_base>/image-streams-rhel7.json"
openshift_excluder
 ..|r_openshift_excluder_action="enable" r_openshift_excluder_docker_package_state="present"
 ..|r_openshift_excluder_enable_docker_excluder="<openshift_enable_docker_excluder|enable_docker_excluder|r_openshift_excluder_enable_excluders>"
 ..|r_openshift_excluder_enable_excluders="<openshift_enable_excluders|enable_excluders|'True>"
 ..|r_openshift_excluder_enable_openshift_excluder="<openshift_enable_openshift_excluder|enable_openshift_excluder|r_openshift_excluder_enable_excluders>"
 ..|r_openshift_excluder_package_state="present" r_openshift_excluder_service_type="<openshift_service_type>" r_openshift_excluder_verify_upgrade=false
openshift_grafana
 ..3.10.27-2 3.11.0-0.0.0..3.11.0-0.1.0|openshift_grafana_prometheus_namespace="<openshift_prometheus_namespace|'openshift-metrics>"
 ..3.10.27-2 3.11.0-0.0.0..3.11.0-0.1.0|openshift_grafana_prometheus_serviceaccount="prometheus-reader"
 ..3.11.23|openshift_grafana_container_port=3000 openshift_grafana_cpu_limit=null openshift_grafana_cpu_requests=null openshift_grafana_dashboards=[]
 ..3.11.23|openshift_grafana_datasource_name="prometheus" openshift_grafana_datasource_payload openshift_grafana_graph_granularity="2m"
 ..3.11.23|openshift_grafana_hostname="grafana-<openshift_grafana_namespace>.<openshift_master_default_subdomain>" openshift_grafana_memory_limit=null
 ..3.11.23|openshift_grafana_memory_requests=null openshift_grafana_namespace="openshift-grafana" openshift_grafana_node_exporter=false
 ..3.11.23|openshift_grafana_node_selector openshift_grafana_oauth_proxy_cpu_limit=null openshift_grafana_oauth_proxy_cpu_requests=null
 ..3.11.23|openshift_grafana_oauth_proxy_memory_limit=null openshift_grafana_oauth_proxy_memory_requests=null openshift_grafana_pod_timeout=300
 ..3.11.23|openshift_grafana_pvc_access_modes openshift_grafana_pvc_name="grafana" openshift_grafana_pvc_pv_selector
 ..3.11.23|openshift_grafana_pvc_size="<openshift_grafana_storage_volume_size|'10Gi>" openshift_grafana_sc_name openshift_grafana_service_name="grafana"
 ..3.11.23|openshift_grafana_service_port=443 openshift_grafana_service_targetport=8443 openshift_grafana_serviceaccount_annotations=[]
 ..3.11.23|openshift_grafana_serviceaccount_name="grafana" openshift_grafana_state="present" openshift_grafana_storage_type="emptydir"
 3.10.0-0.53.0..3.11.0-0.1.0|openshift_grafana_image="docker.io/mrsiano/grafana-ocp:latest"
 3.10.0-0.53.0..3.11.23|openshift_grafana_proxy_image
 3.10.28..3.10.183 3.11.0-0.5.0..3.11.23|openshift_grafana_prometheus_namespace="openshift-monitoring" openshift_grafana_prometheus_route="prometheus-k8s"
 3.10.28..3.10.183 3.11.0-0.5.0..3.11.23|openshift_grafana_prometheus_serviceaccount="prometheus-k8s"
 3.11.0-0.5.0..3.11.23|openshift_grafana_image="docker.io/grafana/grafana:master"
openshift_hosted
 ..|openshift_additional_projects={} openshift_cluster_domain="cluster.local" openshift_config_base="/etc/origin" openshift_default_projects
 ..|openshift_hosted_docker_registry_insecure="<openshift_hosted_docker_registry_insecure_default>"
 ..|openshift_hosted_docker_registry_insecure_default="<openshift_docker_hosted_registry_insecure|'False>"
 ..|openshift_hosted_infra_selector="node-role.kubernetes.io/infra=true" openshift_hosted_registry_cert_expire_days=730
 ..|openshift_hosted_registry_clusterip=null openshift_hosted_registry_edits openshift_hosted_registry_env_vars={} openshift_hosted_registry_force
 ..|openshift_hosted_registry_name="docker-registry" openshift_hosted_registry_replicas=1 openshift_hosted_registry_routecertificates={}
 ..|openshift_hosted_registry_routetermination="passthrough"
 ..|openshift_hosted_registry_selector="<openshift_registry_selector|openshift_hosted_infra_selector>" openshift_hosted_registry_serviceaccount="registry"
 ..|openshift_hosted_registry_storage_azure_blob_realm="core.windows.net" openshift_hosted_registry_volumes=[] openshift_hosted_registry_wait=false
 ..|openshift_hosted_router_certificate={} openshift_hosted_router_create_certificate=true openshift_hosted_router_edits
 ..|openshift_hosted_router_namespace="default" openshift_hosted_router_selector="<openshift_router_selector|openshift_hosted_infra_selector>"
 ..|openshift_hosted_router_wait=false openshift_hosted_routers r_openshift_hosted_registry_firewall_enabled="<os_firewall_enabled|'True>"
 ..|r_openshift_hosted_registry_os_firewall_allow r_openshift_hosted_registry_os_firewall_deny=[]
 ..|r_openshift_hosted_registry_use_firewalld="<os_firewall_use_firewalld|'False>" r_openshift_hosted_router_firewall_enabled="<os_firewall_enabled|'True>"
 ..|r_openshift_hosted_router_os_firewall_allow=[] r_openshift_hosted_router_os_firewall_deny=[]
 ..|r_openshift_hosted_router_use_firewalld="<os_firewall_use_firewalld|'False>" registry_config_secret_name
 ..3.10.0-0.29.0|openshift_master_config_dir
 ..3.11.0-0.11.0 3.11.0-0.14.0..|openshift_push_via_dns=true r_openshift_hosted_use_calico="<r_openshift_hosted_use_calico_default>"
 ..3.11.0-0.11.0 3.11.0-0.14.0..|r_openshift_hosted_use_calico_default="<openshift_use_calico|'False>"
 ..3.11.154|openshift_hosted_images_dict openshift_hosted_registry_registryurl openshift_hosted_router_registryurl
 3.11.0-0.26.0..|openshift_hosted_registry_log_level="info"
 3.11.154-2..|openshift_hosted_registry_registryurl="<openshift_facts_versioned_registry_url>"
 3.11.154-2..|openshift_hosted_router_registryurl="<openshift_facts_versioned_registry_url>"
 3.11.154..|openshift_hosted_router_certificate_from_remote=false
openshift_hosted_templates
 ..3.10.35 3.11.0-0.0.0..3.11.0-0.14.0|content_version="<openshift_examples_content_version>" hosted_base hosted_deployment_type openshift_hosted_images_dict
 ..3.10.35 3.11.0-0.0.0..3.11.0-0.14.0|openshift_hosted_templates_import_command="create" openshift_hosted_templates_registryurl registry_host
openshift_loadbalancer
 ..|r_openshift_lb_use_nuage="<r_openshift_lb_use_nuage_default>" r_openshift_lb_use_nuage_default="<openshift_use_nuage|'False>"
 ..|r_openshift_loadbalancer_firewall_enabled="<os_firewall_enabled|'True>" r_openshift_loadbalancer_os_firewall_allow
 ..|r_openshift_loadbalancer_os_firewall_deny=[] r_openshift_loadbalancer_use_firewalld="<os_firewall_use_firewalld|'False>"
 ..3.10.0-0.39.0|haproxy_backends haproxy_frontends openshift_docker_service_name openshift_router_image="<openshift_router_image_default>"
 ..3.10.0-0.39.0|openshift_router_image_default openshift_router_image_default_dict
 3.10.0-0.40.0..|openshift_docker_service_name="docker"
 3.10.0-0.40.0..3.11.0-0.11.0 3.11.0-0.14.0..|openshift_loadbalancer_backends openshift_loadbalancer_frontends
openshift_logging
 ..|es_log_appenders es_node_quorum es_ops_node_quorum es_ops_recover_expected_nodes es_recover_expected_nodes openshift_logging_curator_cpu_limit=null
 ..|openshift_logging_curator_cpu_request="100m" openshift_logging_curator_default_days=30 openshift_logging_curator_log_level="ERROR"
 ..|openshift_logging_curator_memory_limit="256Mi" openshift_logging_curator_nodeselector={} openshift_logging_curator_ops_cpu_limit=null
 ..|openshift_logging_curator_ops_cpu_request="100m" openshift_logging_curator_ops_memory_limit="256Mi" openshift_logging_curator_ops_nodeselector={}
 ..|openshift_logging_curator_script_log_level="INFO" openshift_logging_curator_timeout=300 openshift_logging_es_allow_external=false
 ..|openshift_logging_es_ca="/etc/fluent/keys/ca" openshift_logging_es_ca_ext="" openshift_logging_es_cert=""
 ..|openshift_logging_es_client_cert="/etc/fluent/keys/cert" openshift_logging_es_client_key openshift_logging_es_cluster_size=1
 ..|openshift_logging_es_config={} openshift_logging_es_cpu_limit=null openshift_logging_es_cpu_request="1" openshift_logging_es_host="logging-es"
 ..|openshift_logging_es_hostname="es.<openshift_master_default_subdomain>" openshift_logging_es_key="" openshift_logging_es_log_appenders
 ..|openshift_logging_es_nodeselector={} openshift_logging_es_ops_allow_cluster_reader=false openshift_logging_es_ops_allow_external=false
 ..|openshift_logging_es_ops_ca="/etc/fluent/keys/ca" openshift_logging_es_ops_ca_ext="" openshift_logging_es_ops_cert=""
 ..|openshift_logging_es_ops_client_cert="/etc/fluent/keys/cert" openshift_logging_es_ops_client_key
 ..|openshift_logging_es_ops_cluster_size="<openshift_logging_elasticsearch_ops_cluster_size|'1>" openshift_logging_es_ops_cpu_limit=null
 ..|openshift_logging_es_ops_cpu_request="1" openshift_logging_es_ops_host="logging-es-ops"
 ..|openshift_logging_es_ops_hostname="es-ops.<openshift_master_default_subdomain>" openshift_logging_es_ops_key=""
 ..|openshift_logging_es_ops_nodeselector={} openshift_logging_es_ops_port=9200
 ..|openshift_logging_es_ops_pv_selector="<openshift_loggingops_storage_labels|'>"
 ..|openshift_logging_es_ops_pvc_dynamic="<openshift_logging_elasticsearch_ops_pvc_dynamic|'False>"
 ..|openshift_logging_es_ops_pvc_prefix="<openshift_logging_elasticsearch_ops_pvc_prefix|'logging-es-ops>"
 ..|openshift_logging_es_ops_pvc_size="<openshift_logging_elasticsearch_ops_pvc_size|'>" openshift_logging_es_ops_recover_after_time="5m"
 ..|openshift_logging_es_ops_storage_group="65534" openshift_logging_es_port=9200 openshift_logging_es_pv_selector="<openshift_logging_storage_labels|'>"
 ..|openshift_logging_es_pvc_dynamic="<openshift_logging_elasticsearch_pvc_dynamic|'False>"
 ..|openshift_logging_es_pvc_prefix="<openshift_logging_elasticsearch_pvc_prefix|'logging-es>" openshift_logging_es_pvc_size=""
 ..|openshift_logging_es_recover_after_time="5m" openshift_logging_es_storage_group="65534" openshift_logging_fluentd_buffer_queue_limit=32
 ..|openshift_logging_fluentd_buffer_size_limit="8m" openshift_logging_fluentd_cpu_limit=null openshift_logging_fluentd_cpu_request="100m"
 ..|openshift_logging_fluentd_hosts openshift_logging_fluentd_journal_read_from_head="" openshift_logging_fluentd_journal_source=""
 ..|openshift_logging_fluentd_memory_limit="512Mi" openshift_logging_fluentd_nodeselector openshift_logging_image_pull_secret=""
 ..|openshift_logging_install_logging=false openshift_logging_kibana_ca="" openshift_logging_kibana_cert="" openshift_logging_kibana_cpu_limit=null
 ..|openshift_logging_kibana_cpu_request="100m" openshift_logging_kibana_edge_term_policy="Redirect"
 ..|openshift_logging_kibana_hostname="kibana.<openshift_master_default_subdomain>" openshift_logging_kibana_key=""
 ..|openshift_logging_kibana_memory_limit="736Mi" openshift_logging_kibana_nodeselector={} openshift_logging_kibana_ops_ca=""
 ..|openshift_logging_kibana_ops_cert="" openshift_logging_kibana_ops_cpu_limit=null openshift_logging_kibana_ops_cpu_request="100m"
 ..|openshift_logging_kibana_ops_hostname="kibana-ops.<openshift_master_default_subdomain>" openshift_logging_kibana_ops_key=""
 ..|openshift_logging_kibana_ops_memory_limit="736Mi" openshift_logging_kibana_ops_nodeselector={} openshift_logging_kibana_ops_proxy_cpu_limit=null
 ..|openshift_logging_kibana_ops_proxy_cpu_request="100m" openshift_logging_kibana_ops_proxy_debug=false
 ..|openshift_logging_kibana_ops_proxy_memory_limit="256Mi" openshift_logging_kibana_ops_replica_count=1 openshift_logging_kibana_proxy_cpu_limit=null
 ..|openshift_logging_kibana_proxy_cpu_request="100m" openshift_logging_kibana_proxy_debug=false openshift_logging_kibana_proxy_memory_limit="256Mi"
 ..|openshift_logging_kibana_replica_count=1 openshift_logging_label_key="" openshift_logging_label_value="" openshift_logging_labels={}
 ..|openshift_logging_master_public_url openshift_logging_master_url openshift_logging_mux_allow_external=false openshift_logging_mux_cpu_limit=null
 ..|openshift_logging_mux_cpu_request="100m" openshift_logging_mux_hostname="mux.<openshift_master_default_subdomain>"
 ..|openshift_logging_mux_memory_limit="512Mi" openshift_logging_mux_namespaces=[] openshift_logging_mux_port=24284 openshift_logging_nodeselector=null
 ..|openshift_logging_purge_logging=false openshift_logging_storage_access_modes openshift_logging_use_mux="<openshift_logging_mux_allow_external|'False>"
 ..|openshift_logging_use_ops=false
 ..3.10.0-0.28.0|openshift_logging_curator_run_hour=0 openshift_logging_curator_run_minute=0 openshift_logging_mux_default_namespaces
 ..3.10.0-0.29.0|openshift_master_config_dir="/etc/origin/master"
 ..3.10.118 3.10.122..3.11.89|openshift_logging_curator_run_timezone="UTC"
 ..3.10.6 3.11.0-0.0.0..3.11.0-0.1.0|openshift_logging_es_memory_limit="8Gi" openshift_logging_es_ops_memory_limit="8Gi"
 ..3.11.0-0.1.0|openshift_logging_es5_techpreview=false
 3.10.0-0.29.0..|openshift_logging_curator_run_hour=3 openshift_logging_curator_run_minute=30
 3.10.0-0.30.0..|openshift_logging_curator_ops_default_days=30 openshift_logging_curator_ops_run_hour=3 openshift_logging_curator_ops_run_minute=30
 3.10.0-0.30.0..|openshift_logging_curator_ops_run_timezone="UTC"
 3.10.0-0.53.0..|openshift_logging_image
 3.10.7..3.10.183 3.11.0-0.5.0..|openshift_logging_es_memory_limit="16Gi" openshift_logging_es_ops_memory_limit="16Gi"
openshift_logging_curator
 ..|openshift_logging_curator_cpu_limit=null openshift_logging_curator_cpu_request="100m" openshift_logging_curator_default_days=30
 ..|openshift_logging_curator_es_host="logging-es" openshift_logging_curator_es_port=9200 openshift_logging_curator_image_pull_secret
 ..|openshift_logging_curator_log_level="ERROR" openshift_logging_curator_master_url="https://kubernetes.default.svc.cluster.local"
 ..|openshift_logging_curator_memory_limit="256Mi" openshift_logging_curator_nodeselector="" openshift_logging_curator_ops_deployment=false
 ..|openshift_logging_curator_replicas=1 openshift_logging_curator_run_hour=3 openshift_logging_curator_run_minute=30
 ..|openshift_logging_curator_script_log_level="INFO" openshift_logging_curator_timeout=300
 ..3.10.118 3.10.122..3.11.89|openshift_logging_curator_run_timezone="UTC"
 ..3.11.0-0.1.0|openshift_logging_curator_namespace="logging"
 3.10.0-0.53.0..3.11.0-0.1.0|openshift_logging_curator_image openshift_logging_es5_techpreview=false
 3.11.0-0.5.0..|openshift_logging_curator_namespace="openshift-logging"
 3.11.233..|openshift_logging_curator_replace_configmap=false
openshift_logging_defaults
 3.10.0-0.53.0..|openshift_logging_fluentd_image
 3.10.0-0.53.0..3.11.0-0.1.0|openshift_logging_es5_techpreview=false
 3.11.0-0.25.0..|openshift_logging_eventrouter_image
 3.11.0-0.5.0..|openshift_logging_curator_image openshift_logging_elasticsearch_image openshift_logging_elasticsearch_proxy_image openshift_logging_kibana_image
 3.11.0-0.5.0..|openshift_logging_kibana_proxy_image openshift_logging_mux_image="<openshift_logging_fluentd_image>"
openshift_logging_eventrouter
 ..|openshift_logging_eventrouter_cpu_limit=null openshift_logging_eventrouter_cpu_request="100m" openshift_logging_eventrouter_memory_limit="128Mi"
 ..|openshift_logging_eventrouter_namespace="default" openshift_logging_eventrouter_nodeselector="" openshift_logging_eventrouter_replicas=1
 ..|openshift_logging_eventrouter_sink="stdout"
 3.10.0-0.53.0..3.11.0-0.24.0|openshift_logging_eventrouter_image
openshift_logging_fluentd
 ..|openshift_logging_fluentd_aggregating_cert_path="none" openshift_logging_fluentd_aggregating_host openshift_logging_fluentd_aggregating_key_path="none"
 ..|openshift_logging_fluentd_aggregating_passphrase="none" openshift_logging_fluentd_aggregating_port=24284
 ..|openshift_logging_fluentd_aggregating_secure="no" openshift_logging_fluentd_aggregating_strict="no"
 ..|openshift_logging_fluentd_app_ca="/etc/fluent/keys/ca" openshift_logging_fluentd_app_client_cert="/etc/fluent/keys/cert"
 ..|openshift_logging_fluentd_app_client_key openshift_logging_fluentd_app_host="logging-es" openshift_logging_fluentd_app_port=9200
 ..|openshift_logging_fluentd_audit_container_engine=false openshift_logging_fluentd_cpu_limit=null openshift_logging_fluentd_cpu_request="100m"
 ..|openshift_logging_fluentd_deployment_type="hosted" openshift_logging_fluentd_file_buffer_limit="256Mi" openshift_logging_fluentd_hosts
 ..|openshift_logging_fluentd_image_pull_secret openshift_logging_fluentd_label_delay="0.5" openshift_logging_fluentd_master_url
 ..|openshift_logging_fluentd_nodeselector openshift_logging_fluentd_ops_client_key
 ..|openshift_logging_fluentd_ops_host="<openshift_logging_fluentd_app_host>" openshift_logging_fluentd_ops_port="<openshift_logging_fluentd_app_port>"
 ..|openshift_logging_fluentd_shared_key openshift_logging_mux_client_mode="maximal"
 ..3.10.0-0.28.0|openshift_logging_fluentd_ops_ca="/etc/fluent/keys/ca" openshift_logging_fluentd_ops_client_cert="/etc/fluent/keys/cert"
 ..3.10.27 3.11.0-0.0.0..3.11.0-0.5.0|openshift_logging_fluentd_memory_limit="512Mi"
 ..3.11.0-0.1.0|openshift_logging_fluentd_namespace="logging"
 ..3.11.0-0.15.0|openshift_logging_fluentd_journal_read_from_head="<openshift_hosted_logging_journal_read_from_head|'>"
 ..3.11.0-0.15.0|openshift_logging_fluentd_journal_source="<openshift_hosted_logging_journal_source|'>"
 3.10.0-0.29.0..|openshift_logging_fluentd_ops_ca="/etc/fluent/keys/ops-ca" openshift_logging_fluentd_ops_client_cert="/etc/fluent/keys/ops-cert"
 3.10.108..3.10.183 3.11.0-0.26.0..|openshift_logging_fluentd_merge_json_log="true"
 3.10.27-2..3.10.183 3.11.0-0.6.0..|openshift_logging_fluentd_memory_limit="756Mi"
 3.11.0-0.16.0..|openshift_logging_fluentd_journal_read_from_head="" openshift_logging_fluentd_journal_source=""
 3.11.0-0.5.0..|openshift_logging_fluentd_namespace="openshift-logging"
 3.11.249..|openshift_logging_fluentd_replace_configmap=false
openshift_logging_kibana
 ..|openshift_logging_kibana_ca="" openshift_logging_kibana_cert="" openshift_logging_kibana_cpu_limit=null openshift_logging_kibana_cpu_request="100m"
 ..|openshift_logging_kibana_edge_term_policy="Redirect" openshift_logging_kibana_env_vars={} openshift_logging_kibana_es_host="logging-es"
 ..|openshift_logging_kibana_es_port=9200 openshift_logging_kibana_image_pull_secret openshift_logging_kibana_key=""
 ..|openshift_logging_kibana_master_public_url="https://kubernetes.default.svc.cluster.local"
 ..|openshift_logging_kibana_master_url="https://kubernetes.default.svc.cluster.local" openshift_logging_kibana_memory_limit="736Mi"
 ..|openshift_logging_kibana_nodeselector="" openshift_logging_kibana_ops_deployment=false openshift_logging_kibana_proxy_cpu_limit=null
 ..|openshift_logging_kibana_proxy_cpu_request="100m" openshift_logging_kibana_proxy_debug=false openshift_logging_kibana_proxy_memory_limit="256Mi"
 ..|openshift_logging_kibana_replicas=1
 ..3.11.0-0.1.0|openshift_logging_kibana_namespace="logging"
 ..3.11.0-0.15.0|openshift_logging_kibana_hostname
 3.10.0-0.53.0..3.11.0-0.1.0|openshift_logging_es5_techpreview=false openshift_logging_kibana_image openshift_logging_kibana_proxy_image
 3.11.0-0.16.0..|openshift_logging_kibana_hostname="kibana.<openshift_master_default_subdomain>"
 3.11.0-0.5.0..|openshift_logging_kibana_namespace="openshift-logging"
 3.11.147..|openshift_logging_kibana_ops_ca="" openshift_logging_kibana_ops_cert="" openshift_logging_kibana_ops_key=""
 3.11.155..|openshift_logging_kibana_ops_hostname="kibana-ops.<openshift_master_default_subdomain>"
 3.11.37..|openshift_logging_kibana_session_timeout_seconds=604800
openshift_logging_mux
 ..|openshift_logging_mux_allow_external=false openshift_logging_mux_app_ca="/etc/fluent/keys/ca"
 ..|openshift_logging_mux_app_client_cert="/etc/fluent/keys/cert" openshift_logging_mux_app_client_key openshift_logging_mux_app_host="logging-es"
 ..|openshift_logging_mux_app_port=9200 openshift_logging_mux_buffer_queue_limit=32 openshift_logging_mux_buffer_size_limit="8m"
 ..|openshift_logging_mux_cpu_limit=null openshift_logging_mux_cpu_request="100m" openshift_logging_mux_external_address
 ..|openshift_logging_mux_file_buffer_limit="2Gi" openshift_logging_mux_file_buffer_pvc_access_modes openshift_logging_mux_file_buffer_pvc_dynamic=false
 ..|openshift_logging_mux_file_buffer_pvc_name="logging-mux-pvc" openshift_logging_mux_file_buffer_pvc_prefix="logging-mux"
 ..|openshift_logging_mux_file_buffer_pvc_pv_selector={} openshift_logging_mux_file_buffer_pvc_size="2Gi"
 ..|openshift_logging_mux_file_buffer_storage_group="65534" openshift_logging_mux_file_buffer_storage_type="emptydir"
 ..|openshift_logging_mux_hostname="mux.<openshift_master_default_subdomain>" openshift_logging_mux_image_pull_secret
 ..|openshift_logging_mux_master_public_url openshift_logging_mux_master_url openshift_logging_mux_memory_limit="512Mi" openshift_logging_mux_namespaces=[]
 ..|openshift_logging_mux_nodeselector openshift_logging_mux_ops_ca="/etc/fluent/keys/ca" openshift_logging_mux_ops_client_cert="/etc/fluent/keys/cert"
 ..|openshift_logging_mux_ops_client_key openshift_logging_mux_ops_host="<openshift_logging_mux_app_host>"
 ..|openshift_logging_mux_ops_port="<openshift_logging_mux_app_port>" openshift_logging_mux_port=24284 openshift_logging_mux_replicas=1
 ..|openshift_logging_use_mux="<openshift_logging_mux_allow_external|'False>"
 ..3.10.0-0.28.0|openshift_logging_mux_default_namespaces
 ..3.11.0-0.1.0|openshift_logging_mux_namespace="logging"
 ..3.11.0-0.15.0|openshift_logging_mux_journal_read_from_head="<openshift_hosted_logging_journal_read_from_head|'>"
 ..3.11.0-0.15.0|openshift_logging_mux_journal_source="<openshift_hosted_logging_journal_source|'>"
 3.10.0-0.53.0..3.11.0-0.1.0|openshift_logging_mux_image="<openshift_logging_fluentd_image>"
 3.11.0-0.16.0..|openshift_logging_mux_journal_read_from_head="" openshift_logging_mux_journal_source=""
 3.11.0-0.5.0..|openshift_logging_mux_namespace="openshift-logging"
openshift_manage_node
 ..3.11.0-0.11.0 3.11.0-0.14.0..|openshift_manage_node_is_master=false openshift_master_node_labels
 3.10.52..3.10.183|skip_sync_annotations_check=false
openshift_manageiq
 ..|manage_iq_openshift_3_2_tasks manage_iq_tasks
openshift_management
 ..|openshift_management_app_template openshift_management_password openshift_management_pod_rollout_retries=30
 ..|openshift_management_project="openshift-management" openshift_management_project_description openshift_management_storage_class="nfs"
 ..|openshift_management_storage_nfs_base_dir="/exports" openshift_management_storage_nfs_external_hostname=false
 ..|openshift_management_storage_nfs_local_hostname=false openshift_management_template_parameters={} openshift_management_username="admin"
 3.10.27-2..3.10.28 3.11.0-0.10.0..3.11.0-0.15.0|openshift_management_nodeselector="<openshift_hosted_infra_selector>"
 3.10.29..3.10.183 3.11.0-0.16.0..|openshift_management_nodeselector
openshift_master_certificates
 ..|openshift_generated_configs_dir="/etc/origin/generated-configs" openshift_master_cert_expire_days=730 openshift_master_cert_subdir
 ..|openshift_master_generated_config_dir="<openshift_generated_configs_dir>/<openshift_master_cert_subdir>"
 ..3.10.0-0.29.0|openshift_master_config_dir="/etc/origin/master"
openshift_master_facts
 ..|openshift_master_admission_plugin_config
 ..3.10.0-0.29.0|openshift_master_config_dir="/etc/origin/master" openshift_master_config_file="<openshift_master_config_dir>/master-config.yaml"
 ..3.10.0-0.29.0|openshift_master_scheduler_conf="<openshift_master_config_dir>/scheduler.json"
 3.10.0-0.30.0..|openshift_master_config_file="/etc/origin/master/master-config.yaml" openshift_master_scheduler_conf="/etc/origin/master/scheduler.json"
openshift_metering
 3.11.0-0.12.0..|openshift_metering_aws_access_key_id="" openshift_metering_aws_secret_access_key="" openshift_metering_default_storage_config
 3.11.0-0.12.0..|openshift_metering_default_storage_deployment_type openshift_metering_default_storage_name openshift_metering_default_storage_type
 3.11.0-0.12.0..|openshift_metering_default_storage_use_custom openshift_metering_default_storage_use_s3=false openshift_metering_hdfs_enabled
 3.11.0-0.12.0..|openshift_metering_hive_metastore_db_deployment_type openshift_metering_hive_metastore_db_driver openshift_metering_hive_metastore_db_engine
 3.11.0-0.12.0..|openshift_metering_hive_metastore_db_password openshift_metering_hive_metastore_db_rds_apply_immediately=true
 3.11.0-0.12.0..|openshift_metering_hive_metastore_db_rds_create="<openshift_metering_hive_metastore_db_use_rds>" openshift_metering_hive_metastore_db_rds_delete=false
 3.11.0-0.12.0..|openshift_metering_hive_metastore_db_rds_instance_db_engine="MySQL" openshift_metering_hive_metastore_db_rds_instance_db_name="metering_hive_metastore"
 3.11.0-0.12.0..|openshift_metering_hive_metastore_db_rds_instance_name="metering-hive-metastore" openshift_metering_hive_metastore_db_rds_instance_password=null
 3.11.0-0.12.0..|openshift_metering_hive_metastore_db_rds_instance_publicly_accessible=false openshift_metering_hive_metastore_db_rds_instance_size=10
 3.11.0-0.12.0..|openshift_metering_hive_metastore_db_rds_instance_type="db.m1.small" openshift_metering_hive_metastore_db_rds_instance_username="hive"
 3.11.0-0.12.0..|openshift_metering_hive_metastore_db_rds_instance_wait=true openshift_metering_hive_metastore_db_rds_instance_wait_timeout=600
 3.11.0-0.12.0..|openshift_metering_hive_metastore_db_rds_subnet_group=null openshift_metering_hive_metastore_db_rds_vpc_security_groups=null
 3.11.0-0.12.0..|openshift_metering_hive_metastore_db_url openshift_metering_hive_metastore_db_use_custom openshift_metering_hive_metastore_db_use_rds=false
 3.11.0-0.12.0..|openshift_metering_hive_metastore_db_username openshift_metering_install=true
 3.11.0-0.12.0..|openshift_metering_s3_bucket_create="<openshift_metering_default_storage_use_s3>" openshift_metering_s3_bucket_delete=false
 3.11.0-0.12.0..|openshift_metering_s3_storage_bucket_name="openshift-metering-storage" openshift_metering_s3_storage_bucket_path="metering-data"
 3.11.0-0.5.0..|openshift_metering_config=null openshift_metering_operator_image=""
openshift_metrics
 ..|openshift_metrics_cassandra_enable_prometheus_endpoint=true openshift_metrics_cassandra_limits_cpu=null openshift_metrics_cassandra_limits_memory="2G"
 ..|openshift_metrics_cassandra_nodeselector="" openshift_metrics_cassandra_pv_selector="<openshift_metrics_storage_labels|'>"
 ..|openshift_metrics_cassandra_pvc_access openshift_metrics_cassandra_pvc_prefix="metrics-cassandra"
 ..|openshift_metrics_cassandra_pvc_size="<openshift_metrics_storage_volume_size|'10Gi>" openshift_metrics_cassandra_replicas=1
 ..|openshift_metrics_cassandra_requests_cpu=null openshift_metrics_cassandra_requests_memory="1G" openshift_metrics_cassandra_storage_group=65534
 ..|openshift_metrics_cassandra_storage_type="<openshift_metrics_storage_kind|'emptydir>" openshift_metrics_cassandra_storage_types
 ..|openshift_metrics_cassandra_take_snapshot=false openshift_metrics_duration=7 openshift_metrics_hawkular_agent_limits_cpu=null
 ..|openshift_metrics_hawkular_agent_limits_memory=null openshift_metrics_hawkular_agent_namespace="default"
 ..|openshift_metrics_hawkular_agent_nodeselector="" openshift_metrics_hawkular_agent_requests_cpu=null
 ..|openshift_metrics_hawkular_agent_requests_memory=null openshift_metrics_hawkular_ca="" openshift_metrics_hawkular_cert=""
 ..|openshift_metrics_hawkular_enable_prometheus_endpoint=true openshift_metrics_hawkular_hostname="hawkular-metrics.<openshift_master_default_subdomain>"
 ..|openshift_metrics_hawkular_key="" openshift_metrics_hawkular_limits_cpu=null openshift_metrics_hawkular_limits_memory="2.5G"
 ..|openshift_metrics_hawkular_nodeselector="" openshift_metrics_hawkular_replicas=1 openshift_metrics_hawkular_requests_cpu=null
 ..|openshift_metrics_hawkular_requests_memory="1.5G" openshift_metrics_hawkular_route_annotations={} openshift_metrics_hawkular_user_write_access=false
 ..|openshift_metrics_heapster_allowed_users="system:master-proxy" openshift_metrics_heapster_concurrency_limit=5
 ..|openshift_metrics_heapster_limits_cpu=null openshift_metrics_heapster_limits_memory="3.75G" openshift_metrics_heapster_nodeselector=""
 ..|openshift_metrics_heapster_requests_cpu=null openshift_metrics_heapster_requests_memory="0.9375G" openshift_metrics_heapster_standalone=false
 ..|openshift_metrics_install_hawkular_agent=false openshift_metrics_install_metrics=false openshift_metrics_master_url="https://kubernetes.default.svc"
 ..|openshift_metrics_node_id="nodename" openshift_metrics_resolution="30s" openshift_metrics_start_cluster=true openshift_metrics_startup_timeout=500
 ..3.10.0-0.66.0 3.10.2..3.10.183 3.11.0-0.5.0..|openshift_metrics_project="openshift-infra"
 3.10.0-0.53.0..|openshift_metrics_cassandra_image openshift_metrics_hawkular_agent_image openshift_metrics_hawkular_metrics_image openshift_metrics_heapster_image
 3.10.0-0.53.0..|openshift_metrics_schema_installer_image
 3.10.0-0.67.0..3.10.1 3.11.0-0.0.0..3.11.0-0.1.0|openshift_metrics_old_project="openshift-infra" openshift_metrics_project="openshift-metrics"
 3.11.116..|openshift_metrics_cassandra_readprobe_initialdelay=null openshift_metrics_cassandra_readprobe_timeout=10
 3.11.137..|openshift_metrics_hawkular_fips=false
 3.11.147..|openshift_metrics_hawkular_liveness_probe_failure_threshold=3 openshift_metrics_hawkular_readiness_probe_failure_threshold=3
 3.11.218..|openshift_metrics_schema_job_nodeselector=""
openshift_monitor_availability
 3.10.0-0.28.0..|openshift_monitor_app_create_image="<openshift_monitor_app_create_image_prefix>:<openshift_monitor_app_create_image_version>"
 3.10.0-0.28.0..|openshift_monitor_app_create_image_prefix openshift_monitor_app_create_image_version openshift_monitor_app_create_images
 3.10.0-0.28.0..|openshift_monitor_app_create_log_level=0 openshift_monitor_app_create_run_interval="5m" openshift_monitor_app_create_timeout="5m"
openshift_named_certificates
 ..|internal_hostnames named_certificates named_certs_dir="/etc/origin/master/named_certificates/" openshift_ca_cert="<openshift_ca_config_dir>/ca.crt"
 ..|openshift_ca_config_dir="/etc/origin/master" openshift_ca_key openshift_ca_serial="<openshift_ca_config_dir>/ca.serial.txt"
 ..|overwrite_named_certs="<openshift_master_overwrite_named_certificates|'False>"
 ..3.10.0-0.28.0|openshift_version="<openshift_pkg_version|'>"
 3.11.154..|openshift_named_certificates_from_remote=false
openshift_nfs
 ..|r_openshift_nfs_firewall_allow r_openshift_nfs_firewall_enabled="<os_firewall_enabled|'True>" r_openshift_nfs_os_firewall_deny=[]
 ..|r_openshift_nfs_use_firewalld="<os_firewall_use_firewalld|'False>"
openshift_node
 ..|default_r_openshift_node_image_prep_packages default_r_openshift_node_os_firewall_allow journald_vars_to_replace openshift_config_base="/etc/origin"
 ..|openshift_node_config_dir="<openshift_node_config_dir_default>" openshift_node_config_dir_default="/etc/origin/node"
 ..|openshift_node_data_dir="<openshift_node_data_dir_default>" openshift_node_data_dir_default="<openshift_data_dir|'/var/lib/origin>"
 ..|openshift_node_debug_level="<debug_level|'2>" openshift_node_dnsmasq_except_interfaces openshift_node_env_vars={}
 ..|openshift_node_iptables_sync_period="30s" openshift_node_local_quota_per_fsgroup="" openshift_node_syscon_add_mounts_l=[]
 ..|openshift_node_syscon_auth_mounts_l openshift_node_use_instance_profiles=false osn_storage_plugin_deps
 ..|r_openshift_node_firewall_enabled="<os_firewall_enabled|'True>" r_openshift_node_image_prep_packages r_openshift_node_os_firewall_allow
 ..|r_openshift_node_os_firewall_deny=[] r_openshift_node_use_firewalld="<os_firewall_use_firewalld|'False>" system_osn_image
 ..3.10.0-0.35.0|openshift_node_bootstrap=true
 ..3.10.0-0.39.0|openshift_docker_service_name
 ..3.10.0-0.50.0|openshift_deployment_type="<openshift_deployment_type|'origin>" openshift_service_type openshift_service_type_dict osn_image osn_image_default
 ..3.10.0-0.50.0|system_images_registry system_images_registry_dict
 ..3.10.0-0.63.0|openshift_dns_ip
 ..3.10.146 3.11.0-0.0.0..3.11.0-0.11.0 3.11.0-0.14.0..3.11.115|openshift_set_node_ip=false
 ..3.10.27 3.11.0-0.0.0..3.11.0-0.10.0|openshift_use_crio=false
 ..3.10.7 3.11.0-0.0.0..3.11.0-0.1.0|openshift_node_sdn_network_plugin_name_default="<os_sdn_network_plugin_name|'redhat/openshift-ovs-subnet>"
 ..3.11.0-0.11.0 3.11.0-0.14.0..|openshift_node_image_config_latest="<openshift_node_image_config_latest_default>"
 ..3.11.0-0.11.0 3.11.0-0.14.0..|openshift_node_image_config_latest_default="<openshift_image_config_latest|'False>" openshift_node_proxy_mode="iptables"
 ..3.11.0-0.11.0 3.11.0-0.14.0..|openshift_node_sdn_network_plugin_name="<openshift_node_sdn_network_plugin_name_default>"
 ..3.11.0-0.11.0 3.11.0-0.14.0..|openshift_node_use_calico="<openshift_node_use_calico_default>" openshift_node_use_calico_default="<openshift_use_calico|'False>"
 ..3.11.0-0.11.0 3.11.0-0.14.0..|openshift_node_use_contiv="<openshift_node_use_contiv_default>" openshift_node_use_contiv_default="<openshift_use_contiv|'False>"
 ..3.11.0-0.11.0 3.11.0-0.14.0..|openshift_node_use_kuryr="<openshift_node_use_kuryr_default>" openshift_node_use_kuryr_default="<openshift_use_kuryr|'False>"
 ..3.11.0-0.11.0 3.11.0-0.14.0..|openshift_node_use_nuage="<openshift_node_use_nuage_default>" openshift_node_use_nuage_default="<openshift_use_nuage|'False>"
 ..3.11.0-0.11.0 3.11.0-0.14.0..|openshift_node_use_openshift_sdn="<openshift_node_use_openshift_sdn_default>"
 ..3.11.0-0.11.0 3.11.0-0.14.0..|openshift_node_use_openshift_sdn_default="<openshift_use_openshift_sdn|'True>"
 ..3.11.0-0.19.0|openshift_node_dnsmasq_install_network_manager_hook=true
 ..3.11.0-0.24.0|openshift_node_kubelet_args_dict
 ..3.11.0-0.5.0|openshift_docker_alternative_creds oreg_auth_credentials_replace=false oreg_host
 ..3.11.0-0.6.0|openshift_oreg_url_default openshift_oreg_url_default_dict oreg_url_node
 ..3.11.154|oreg_auth_credentials_path="<openshift_node_data_dir>/.docker"
 3.10.0-0.33.0..|openshift_node_dnsmasq_neg_ttl="1" openshift_node_dnsmasq_no_negcache=true
 3.10.0-0.38.0..3.11.0-0.11.0 3.11.0-0.14.0..|openshift_node_use_persistentlocalvolumes
 3.10.0-0.40.0..|openshift_docker_service_name="docker"
 3.10.0-0.51.0..|system_images_registry="docker"
 3.10.136..3.10.183 3.11.103..|openshift_node_use_aci="<openshift_node_use_aci_default>" openshift_node_use_aci_default="<openshift_use_aci|'False>"
 3.10.8..3.10.183 3.11.0-0.5.0..3.11.0-0.11.0 3.11.0-0.14.0..|openshift_node_sdn_network_plugin_name_default="<os_sdn_network_plugin_name>"
 3.11.147..|glusterfs_fuse_version
 3.11.154-2..|docker_auth_credentials_path="<openshift_node_data_dir>/.docker"
openshift_node_certificates
 ..3.10.0-0.32.0|openshift_ca_host=""
 ..3.10.0-0.39.0|openshift_docker_service_name
 ..3.10.29 3.11.0-0.0.0..3.11.0-0.16.0|openshift_ca_cert="<openshift_ca_config_dir>/ca.crt" openshift_ca_config_dir="/etc/origin/master" openshift_ca_key
 ..3.10.29 3.11.0-0.0.0..3.11.0-0.16.0|openshift_ca_serial="<openshift_ca_config_dir>/ca.serial.txt" openshift_generated_configs_dir="/etc/origin/generated-configs"
 ..3.10.29 3.11.0-0.0.0..3.11.0-0.16.0|openshift_node_cert_dir="/etc/origin/node" openshift_node_cert_expire_days=730 openshift_node_cert_subdir openshift_node_config_dir="/etc/origin/node"
 ..3.10.29 3.11.0-0.0.0..3.11.0-0.16.0|openshift_node_generated_config_dir="<openshift_generated_configs_dir>/<openshift_node_cert_subdir>"
 3.10.0-0.40.0..3.10.29 3.11.0-0.0.0..3.11.0-0.16.0|openshift_docker_service_name="docker"
openshift_node_group
 ..|openshift_node_group_namespace="openshift-node" openshift_node_group_network_plugin="<openshift_node_group_network_plugin_default>"
 ..|openshift_node_group_node_data_dir="<openshift_node_group_node_data_dir_default>"
 ..|openshift_node_group_node_data_dir_default="<openshift_data_dir|'/var/lib/origin>"
 ..3.10.0-0.50.0|openshift_node_group_cloud_provider openshift_service_type openshift_service_type_dict osn_image
 ..3.10.0-0.64.0|openshift_node_group_edits=[] openshift_node_group_labels=[] openshift_node_groups
 ..3.10.27 3.11.0-0.0.0..3.11.0-0.10.0|openshift_use_crio=false
 ..3.10.7 3.11.0-0.0.0..3.11.0-0.1.0|openshift_node_group_network_plugin_default="<os_sdn_network_plugin_name|'redhat/openshift-ovs-subnet>"
 ..3.11.154|openshift_imageconfig_format
 3.10.0-0.38.0..|openshift_node_group_use_persistentlocalvolumes
 3.10.0-0.51.0..|openshift_node_group_cloud_provider="<openshift_cloudprovider_kind|'>"
 3.10.0-0.52.0..|openshift_node_labels_edit
 3.10.0-0.65.0..|openshift_node_group_name="node-config-compute"
 3.10.1..|openshift_node_iptables_sync_period="30s"
 3.10.52..3.10.183|skip_sync_annotations_check=false
 3.10.8..3.10.183 3.11.0-0.5.0..|openshift_node_group_network_plugin_default="<os_sdn_network_plugin_name>"
openshift_node_problem_detector
 ..|openshift_node_problem_detector_cluster_role_name="node-problem-detector"
 ..|openshift_node_problem_detector_configmap_filename="files/node-problem-detector-configmap.yaml"
 ..|openshift_node_problem_detector_configmap_name="node-problem-detector" openshift_node_problem_detector_daemonset_name="node-problem-detector"
 ..|openshift_node_problem_detector_daemonset_template_file="templates/node-problem-detector-daemonset.yaml.j2"
 ..|openshift_node_problem_detector_delete_tempfiles=true openshift_node_problem_detector_image_pull_policy="IfNotPresent"
 ..|openshift_node_problem_detector_service_account="node-problem-detector" openshift_node_problem_detector_state="present"
 ..|openshift_node_problem_detector_tmp_location="/tmp"
 ..3.10.0-0.32.0|openshift_node_problem_detector_namespace="openshift-infra"
 ..3.10.107 3.11.0-0.0.0..3.11.22|openshift_node_problem_detector_image_dict openshift_node_problem_detector_image_prefix openshift_node_problem_detector_image_version
 3.10.108..3.10.183 3.11.23..|openshift_node_problem_detector_image
openshift_persistent_volumes
 ..|glusterfs_pv=[] glusterfs_pvc=[] openshift_persistent_volume_claims_extras=[] openshift_persistent_volume_extras=[]
 ..|openshift_persistent_volumes_default_nfs_group="oo_nfs_to_config"
 ..3.10.0-0.29.0|openshift_master_config_dir="/etc/origin/master"
openshift_persistentlocalstorage
 3.10.0-0.38.0..|persistentlocalstorage_classes=[] persistentlocalstorage_project="local-storage"
 3.10.0-0.38.0..|persistentlocalstorage_provisionner_image="quay.io/external_storage/local-volume-provisioner:v1.0.1"
openshift_project_request_template
 ..|openshift_project_request_template_edits=[] openshift_project_request_template_manage=false openshift_project_request_template_name="project-request"
 ..|openshift_project_request_template_namespace="default"
openshift_prometheus
 ..3.11.23|openshift_prometheus_additional_rules_file=null openshift_prometheus_alertbuffer_cpu_limit=null openshift_prometheus_alertbuffer_cpu_requests=null
 ..3.11.23|openshift_prometheus_alertbuffer_memory_limit=null openshift_prometheus_alertbuffer_memory_requests=null
 ..3.11.23|openshift_prometheus_alertbuffer_pvc_access_modes openshift_prometheus_alertbuffer_pvc_name="prometheus-alertbuffer"
 ..3.11.23|openshift_prometheus_alertbuffer_pvc_pv_selector
 ..3.11.23|openshift_prometheus_alertbuffer_pvc_size="<openshift_prometheus_alertbuffer_storage_volume_size|'10Gi>" openshift_prometheus_alertbuffer_sc_name
 ..3.11.23|openshift_prometheus_alertbuffer_storage_type="emptydir" openshift_prometheus_alertmanager_cpu_limit=null
 ..3.11.23|openshift_prometheus_alertmanager_cpu_requests=null
 ..3.11.23|openshift_prometheus_alertmanager_hostname="alertmanager-<openshift_prometheus_namespace>.<openshift_master_default_subdomain>"
 ..3.11.23|openshift_prometheus_alertmanager_memory_limit=null openshift_prometheus_alertmanager_memory_requests=null
 ..3.11.23|openshift_prometheus_alertmanager_pvc_access_modes openshift_prometheus_alertmanager_pvc_name="prometheus-alertmanager"
 ..3.11.23|openshift_prometheus_alertmanager_pvc_pv_selector
 ..3.11.23|openshift_prometheus_alertmanager_pvc_size="<openshift_prometheus_alertmanager_storage_volume_size|'10Gi>" openshift_prometheus_alertmanager_sc_name
 ..3.11.23|openshift_prometheus_alertmanager_service_name="alertmanager" openshift_prometheus_alertmanager_service_targetport=10443
 ..3.11.23|openshift_prometheus_alertmanager_storage_type="emptydir"
 ..3.11.23|openshift_prometheus_alerts_hostname="alerts-<openshift_prometheus_namespace>.<openshift_master_default_subdomain>"
 ..3.11.23|openshift_prometheus_alerts_service_name="alerts" openshift_prometheus_alerts_service_targetport=9443 openshift_prometheus_args
 ..3.11.23|openshift_prometheus_cpu_limit=null openshift_prometheus_cpu_requests=null
 ..3.11.23|openshift_prometheus_hostname="prometheus-<openshift_prometheus_namespace>.<openshift_master_default_subdomain>" openshift_prometheus_memory_limit=null
 ..3.11.23|openshift_prometheus_memory_requests=null openshift_prometheus_namespace="openshift-metrics" openshift_prometheus_node_exporter_cpu_limit="200m"
 ..3.11.23|openshift_prometheus_node_exporter_cpu_requests="100m" openshift_prometheus_node_exporter_install=true
 ..3.11.23|openshift_prometheus_node_exporter_memory_limit="50Mi" openshift_prometheus_node_exporter_memory_requests="30Mi" openshift_prometheus_node_selector
 ..3.11.23|openshift_prometheus_oauth_proxy_cpu_limit=null openshift_prometheus_oauth_proxy_cpu_requests=null openshift_prometheus_oauth_proxy_memory_limit=null
 ..3.11.23|openshift_prometheus_oauth_proxy_memory_requests=null openshift_prometheus_pvc_access_modes openshift_prometheus_pvc_name="prometheus"
 ..3.11.23|openshift_prometheus_pvc_pv_selector openshift_prometheus_pvc_size="<openshift_prometheus_storage_volume_size|'10Gi>"
 ..3.11.23|openshift_prometheus_reader_serviceaccount_name="prometheus-reader" openshift_prometheus_sc_name openshift_prometheus_service_name="prometheus"
 ..3.11.23|openshift_prometheus_service_port=443 openshift_prometheus_service_targetport=8443 openshift_prometheus_serviceaccount_annotations=[]
 ..3.11.23|openshift_prometheus_state="present" openshift_prometheus_storage_type="emptydir"
 3.10.0-0.53.0..3.11.23|openshift_prometheus_alertbuffer_image openshift_prometheus_alertmanager_image openshift_prometheus_image openshift_prometheus_node_exporter_image
 3.10.0-0.53.0..3.11.23|openshift_prometheus_proxy_image
openshift_repos
 ..|openshift_additional_repos={} openshift_repos_enable_testing=false
 3.11.218..|openshift_epel_rpm_url
openshift_sdn
 ..|openshift_use_external_openvswitch=false
 ..3.10.0-0.50.0|osn_image
openshift_service_catalog
 ..|openshift_service_catalog_async_bindings_enabled=true openshift_service_catalog_remove=false
 ..3.10.7 3.11.0-0.0.0..3.11.0-0.1.0|openshift_use_openshift_sdn=true os_sdn_network_plugin_name="redhat/openshift-ovs-subnet"
 3.10.0-0.51.0..|openshift_service_catalog_image
 3.10.0-0.66.0..|openshift_service_catalog_retries=60
 3.11.0-0.10.0..|openshift_service_catalog_namespaced_service_brokers_enabled=true
openshift_storage_glusterfs
 ..|openshift_storage_glusterfs_block_deploy=true openshift_storage_glusterfs_block_host_vol_create=true openshift_storage_glusterfs_block_host_vol_max=15
 ..|openshift_storage_glusterfs_block_host_vol_size=100 openshift_storage_glusterfs_block_image openshift_storage_glusterfs_block_storageclass=false
 ..|openshift_storage_glusterfs_block_storageclass_default=false openshift_storage_glusterfs_heketi_admin_key
 ..|openshift_storage_glusterfs_heketi_cli="heketi-cli" openshift_storage_glusterfs_heketi_deploy_is_missing=true
 ..|openshift_storage_glusterfs_heketi_executor="kubernetes" openshift_storage_glusterfs_heketi_fstab openshift_storage_glusterfs_heketi_image
 ..|openshift_storage_glusterfs_heketi_is_missing=true openshift_storage_glusterfs_heketi_is_native="<openshift_storage_glusterfs_is_native>"
 ..|openshift_storage_glusterfs_heketi_port=8080 openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port=22
 ..|openshift_storage_glusterfs_heketi_ssh_sudo=false openshift_storage_glusterfs_heketi_ssh_user="root"
 ..|openshift_storage_glusterfs_heketi_topology_load=true openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_user_key
 ..|openshift_storage_glusterfs_heketi_wipe="<openshift_storage_glusterfs_wipe>" openshift_storage_glusterfs_image
 ..|openshift_storage_glusterfs_is_native=true openshift_storage_glusterfs_name="storage" openshift_storage_glusterfs_namespace
 ..|openshift_storage_glusterfs_nodeselector="glusterfs=<openshift_storage_glusterfs_name>-host"
 ..|openshift_storage_glusterfs_registry_block_deploy="<openshift_storage_glusterfs_block_deploy>"
 ..|openshift_storage_glusterfs_registry_block_host_vol_create="<openshift_storage_glusterfs_block_host_vol_create>"
 ..|openshift_storage_glusterfs_registry_block_host_vol_max="<openshift_storage_glusterfs_block_host_vol_max>"
 ..|openshift_storage_glusterfs_registry_block_host_vol_size="<openshift_storage_glusterfs_block_host_vol_size>"
 ..|openshift_storage_glusterfs_registry_block_image="<openshift_storage_glusterfs_block_image>"
 ..|openshift_storage_glusterfs_registry_block_storageclass=false openshift_storage_glusterfs_registry_block_storageclass_default=false
 ..|openshift_storage_glusterfs_registry_heketi_admin_key openshift_storage_glusterfs_registry_heketi_cli="<openshift_storage_glusterfs_heketi_cli>"
 ..|openshift_storage_glusterfs_registry_heketi_deploy_is_missing="<openshift_storage_glusterfs_heketi_deploy_is_missing>"
 ..|openshift_storage_glusterfs_registry_heketi_executor="<openshift_storage_glusterfs_heketi_executor>" openshift_storage_glusterfs_registry_heketi_fstab
 ..|openshift_storage_glusterfs_registry_heketi_image="<openshift_storage_glusterfs_heketi_image>"
 ..|openshift_storage_glusterfs_registry_heketi_is_missing="<openshift_storage_glusterfs_heketi_is_missing>"
 ..|openshift_storage_glusterfs_registry_heketi_is_native="<openshift_storage_glusterfs_registry_is_native>"
 ..|openshift_storage_glusterfs_registry_heketi_port="<openshift_storage_glusterfs_heketi_port>" openshift_storage_glusterfs_registry_heketi_ssh_keyfile
 ..|openshift_storage_glusterfs_registry_heketi_ssh_port="<openshift_storage_glusterfs_heketi_ssh_port>"
 ..|openshift_storage_glusterfs_registry_heketi_ssh_sudo="<openshift_storage_glusterfs_heketi_ssh_sudo>"
 ..|openshift_storage_glusterfs_registry_heketi_ssh_user="<openshift_storage_glusterfs_heketi_ssh_user>"
 ..|openshift_storage_glusterfs_registry_heketi_topology_load="<openshift_storage_glusterfs_heketi_topology_load>"
 ..|openshift_storage_glusterfs_registry_heketi_url openshift_storage_glusterfs_registry_heketi_user_key
 ..|openshift_storage_glusterfs_registry_heketi_wipe="<openshift_storage_glusterfs_heketi_wipe>"
 ..|openshift_storage_glusterfs_registry_image="<openshift_storage_glusterfs_image>"
 ..|openshift_storage_glusterfs_registry_is_native="<openshift_storage_glusterfs_is_native>" openshift_storage_glusterfs_registry_name="registry"
 ..|openshift_storage_glusterfs_registry_namespace="<openshift_hosted_registry_namespace|openshift_storage_glusterfs_namespace>"
 ..|openshift_storage_glusterfs_registry_nodeselector="glusterfs=<openshift_storage_glusterfs_registry_name>-host"
 ..|openshift_storage_glusterfs_registry_s3_account="<openshift_storage_glusterfs_s3_account>"
 ..|openshift_storage_glusterfs_registry_s3_deploy="<openshift_storage_glusterfs_s3_deploy>"
 ..|openshift_storage_glusterfs_registry_s3_image="<openshift_storage_glusterfs_s3_image>"
 ..|openshift_storage_glusterfs_registry_s3_meta_pvc="gluster-s3-<openshift_storage_glusterfs_registry_name>-<openshift_storage_glusterfs_registry_s3_account>-meta-claim"
 ..|openshift_storage_glusterfs_registry_s3_meta_pvc_size="<openshift_storage_glusterfs_s3_meta_pvc_size>" openshift_storage_glusterfs_registry_s3_password
 ..|openshift_storage_glusterfs_registry_s3_pvc="gluster-s3-<openshift_storage_glusterfs_registry_name>-<openshift_storage_glusterfs_registry_s3_account>-claim"
 ..|openshift_storage_glusterfs_registry_s3_pvc_size="<openshift_storage_glusterfs_s3_pvc_size>"
 ..|openshift_storage_glusterfs_registry_s3_user="<openshift_storage_glusterfs_s3_user>" openshift_storage_glusterfs_registry_storageclass=false
 ..|openshift_storage_glusterfs_registry_storageclass_default=false openshift_storage_glusterfs_registry_timeout="<openshift_storage_glusterfs_timeout>"
 ..|openshift_storage_glusterfs_registry_use_default_selector="<openshift_storage_glusterfs_use_default_selector>"
 ..|openshift_storage_glusterfs_registry_wipe="<openshift_storage_glusterfs_wipe>" openshift_storage_glusterfs_s3_account
 ..|openshift_storage_glusterfs_s3_deploy=true openshift_storage_glusterfs_s3_image
 ..|openshift_storage_glusterfs_s3_meta_pvc="gluster-s3-<openshift_storage_glusterfs_name>-<openshift_storage_glusterfs_s3_account>-meta-claim"
 ..|openshift_storage_glusterfs_s3_meta_pvc_size="1Gi" openshift_storage_glusterfs_s3_password
 ..|openshift_storage_glusterfs_s3_pvc="gluster-s3-<openshift_storage_glusterfs_name>-<openshift_storage_glusterfs_s3_account>-claim"
 ..|openshift_storage_glusterfs_s3_pvc_size="2Gi" openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_storageclass=true
 ..|openshift_storage_glusterfs_storageclass_default=false openshift_storage_glusterfs_timeout=300 openshift_storage_glusterfs_use_default_selector=false
 ..|openshift_storage_glusterfs_wipe=false r_openshift_storage_glusterfs_firewall_enabled="<os_firewall_enabled|'True>"
 ..|r_openshift_storage_glusterfs_os_firewall_allow r_openshift_storage_glusterfs_os_firewall_deny=[]
 ..|r_openshift_storage_glusterfs_use_firewalld="<os_firewall_use_firewalld|'False>"
 ..3.10.0-0.56.0|openshift_storage_glusterfs_block_version="latest" openshift_storage_glusterfs_heketi_version="latest"
 ..3.10.0-0.56.0|openshift_storage_glusterfs_registry_block_version="<openshift_storage_glusterfs_block_version>"
 ..3.10.0-0.56.0|openshift_storage_glusterfs_registry_heketi_version="<openshift_storage_glusterfs_heketi_version>"
 ..3.10.0-0.56.0|openshift_storage_glusterfs_registry_s3_version="<openshift_storage_glusterfs_s3_version>"
 ..3.10.0-0.56.0|openshift_storage_glusterfs_registry_version="<openshift_storage_glusterfs_version>" openshift_storage_glusterfs_s3_version="latest"
 ..3.10.0-0.56.0|openshift_storage_glusterfs_version="latest"
 3.10.27-2..3.10.29 3.11.0-0.11.0..3.11.0-0.14.0|openshift_glusterfs_cluster_health_check_retries=120
 3.10.30..3.10.183 3.11.0-0.15.0..|openshift_storage_glusterfs_registry_health_timeout="<openshift_storage_glusterfs_health_timeout>"
 3.10.30..3.10.183 3.11.0-0.15.0..|openshift_storage_glusterfs_registry_restart="<openshift_storage_glusterfs_restart>" openshift_storage_glusterfs_restart=false
 3.10.30..3.10.183 3.11.0-0.15.0..3.11.146|openshift_storage_glusterfs_health_timeout=1200
 3.11.136..|openshift_storage_glusterfs_check_brick_size_health=true
 3.11.136..|openshift_storage_glusterfs_registry_check_brick_size_health="<openshift_storage_glusterfs_check_brick_size_health>"
 3.11.147..|openshift_storage_glusterfs_health_timeout=30
 3.11.166..3.11.170|openshift_storage_glusterfs_heketi_lvmwrapper="/usr/sbin/exec-on-host" openshift_storage_glusterfs_registry_heketi_lvmwrapper="/usr/sbin/exec-on-host"
 3.11.171..|openshift_storage_glusterfs_heketi_lvm_wrapper="/usr/sbin/exec-on-host"
 3.11.171..|openshift_storage_glusterfs_registry_heketi_lvm_wrapper="/usr/sbin/exec-on-host"
openshift_storage_nfs
 ..|openshift r_openshift_storage_nfs_firewall_enabled="<os_firewall_enabled|'True>" r_openshift_storage_nfs_os_firewall_allow
 ..|r_openshift_storage_nfs_os_firewall_deny=[] r_openshift_storage_nfs_use_firewalld="<os_firewall_use_firewalld|'False>"
openshift_version
 ..|openshift_protect_installed_version=true
 ..3.11.0-0.0.0|openshift_release="3.10"
 3.11.0-0.1.0..|openshift_release="3.11"
openshift_web_console
 ..|openshift_web_console_nodeselector openshift_web_console_replica_count
 ..3.10.0-0.54.0|openshift_web_console_image_name
 3.10.0-0.56.0..|openshift_web_console_image
os_firewall
 ..|os_firewall_enabled=true os_firewall_use_firewalld=false
rhel_subscribe
 ..|rhsub_pool
template_service_broker
 ..|openshift_template_service_broker_namespaces template_service_broker_install=true template_service_broker_remove=false
 ..3.10.0-0.29.0|openshift_master_config_dir="/etc/origin/master"
 ..3.10.0-0.50.0|template_service_broker_image_name template_service_broker_prefix template_service_broker_version
 3.10.0-0.51.0..|template_service_broker_image
tuned
 ..|tuned_etc_directory="/etc/tuned" tuned_templates_source="../templates"
 3.10.20..3.10.183 3.11.0-0.5.0..|openshift_fs_inotify_max_user_watches=65536
 3.10.20..3.10.183 3.11.0-0.6.0..|openshift_fs_inotify_max_user_instances=8192
`;
