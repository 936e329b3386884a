import type { Dict } from '../../../ansible/python/value.ts';
import { type Feature, fileBeside } from '../draft.ts';
import { orOnServices } from '../services.ts';

const named = (value: string, names: string): Dict => Object.fromEntries(names.split(' ').map((name) => [name, value]));

const CALICO_CLIENT = named('/etc/calico/etcd', 'calico_etcd_ca_cert_file calico_etcd_cert_file calico_etcd_key_file');
const NETWORK = { osm_cluster_network_cidr: '10.128.0.0/14' };
const CALICO = { ...NETWORK, ...CALICO_CLIENT, calico_etcd_endpoints: 'https://etcd.example.com:2379' };
const NSX = named('demo', 'nsx_openshift_cluster_name nsx_cni_url nsx_ovs_url nsx_kmod_ovs_url');
const ACI = { aci_deployment_yaml_file: '/root/aci.yaml' };
const NUAGE = {
  ...named('demo', 'vsd_api_url vsp_version enterprise domain vsd_user vrs_bridge_mtu_config'),
  ...named('10.0.0.200', 'vsc_active_ip vsc_standby_ip'),
  ...named('{{ inventory_dir }}/vsd.pem', 'vsd_user_cert_file vsd_user_key_file'),
  nuage_personality: 'vrs',
  openshift_master_cluster_hostname: 'master.example.com',
  ...NETWORK,
};

/** A plugin in place of the default one, with its settings but for the one that is forgotten. */
function plugin(name: string, settings: Dict = {}, forgotten?: string): Feature {
  return (draft) => {
    const own = {
      openshift_use_openshift_sdn: false,
      [`openshift_use_${name}`]: true,
      os_sdn_network_plugin_name: 'cni',
    };
    Object.assign(draft.vars, own, settings);
    if (forgotten) delete draft.vars[forgotten];
    if (settings === NUAGE) fileBeside(draft, 'vsd.pem');
  };
}

function completeOrNot(name: string, settings: Dict): Feature[] {
  return [undefined, ...Object.keys(settings)].map((forgotten) => plugin(name, settings, forgotten));
}

const ON_SERVICES = [
  plugin('contiv', { contiv_netplugin_interface: 'eth0' }),
  plugin('contiv', { contiv_netmaster_interface: 'eth0' }),
  plugin('flannel', { openshift_master_etcd_urls: ['https://etcd.example.com:2379'] }),
  plugin('calico', { ...CALICO, calico_etcd_cert_dir: '/etc/calico', openshift_docker_service_name: 'docker' }),
];

/** Even a complete one is drawn as a mistake, since no two of them go together. */
export const NETWORK_PLUGIN_MISTAKES: Feature[][] = [
  [
    plugin('flannel'),
    plugin('contiv'),
    plugin('kuryr'),
    plugin('calico'),
    plugin('calico', CALICO),
    plugin('calico', NETWORK),
    plugin('calico', CALICO, 'calico_etcd_endpoints'),
    plugin('calico', { ...CALICO, calico_etcd_mount: '/var/lib/calico-etcd' }),
    ...orOnServices(
      [
        plugin('contrail', { openshift_use_crio: true, openshift_use_crio_only: true }),
        ...completeOrNot('aci', ACI),
        plugin('aci', { ...ACI, os_firewall_use_firewalld: true }),
      ],
      ON_SERVICES,
    ),
  ],
  [
    ...completeOrNot('nuage', NUAGE),
    plugin('nuage', { ...NUAGE, vsd_user_key_file: '{{ inventory_dir }}/absent.pem' }),
    ...completeOrNot('nsx', NSX),
    plugin('nsx', { ...NSX, nsx_api_cert: '/etc/nsx.crt' }),
    plugin('nsx', { ...NSX, nsx_node_type: 'BAREMETAL' }, 'nsx_ovs_url'),
  ],
];
