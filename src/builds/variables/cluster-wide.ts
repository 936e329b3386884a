/** The variables that configure the whole cluster from its masters, whatever other hosts have. */

const COMPONENTS = `master hosted logging metrics web_console console cluster_monitoring service_catalog builddefaults
  buildoverrides storageclass`.split(/\s+/);
const PREFIXES = [
  ...COMPONENTS.map((component) => `openshift_${component}_`),
  'osm_',
  'ansible_service_broker_',
  'template_service_broker_',
];
/** NFS servers read the settings of storage, and load balancers and nodes those by which they reach the API. */
const READ_ELSEWHERE_TOO = /_storage_|_api_port$|^osm_etcd_|_image$/;

export function isClusterWide(name: string): boolean {
  if (name === 'openshift_node_groups') return true;
  return PREFIXES.some((prefix) => name.startsWith(prefix)) && !READ_ELSEWHERE_TOO.test(name);
}
