/** The variables that configure the whole cluster from its masters, whatever other hosts have. */
import { isWithin } from './spans.ts';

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
/** All node groups' configs are written on the first master. These builds choose the runtime there. */
const RUNTIME_FROM_MASTER = '3.10.0-0.27.0..3.10.79 3.11.0-0.0.0..3.11.44';

export function isClusterWide(name: string, tag: string): boolean {
  if (name === 'openshift_use_crio') return isWithin(RUNTIME_FROM_MASTER, tag);
  if (name === 'openshift_node_groups') return true;
  return PREFIXES.some((prefix) => name.startsWith(prefix)) && !READ_ELSEWHERE_TOO.test(name);
}
