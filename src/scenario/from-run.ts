import { same } from '../ansible/python/differences.ts';
import type { Dict, Value } from '../ansible/python/value.ts';
import type { FactPath } from '../contract/facts.ts';
import { maskerOf } from '../secrets/mask.ts';
import { factAt, hostOf } from '../simulation/look-up.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { countedFindings } from './expectations.ts';
import { mayBeSaved } from './savable.ts';
import type { ExpectData } from './schema.ts';
import { unknownBehind } from './unknowable.ts';

/** What a change to an inventory is most likely to move. */
const TELLING: readonly FactPath[] = [
  'common.hostname',
  'common.public_hostname',
  'common.portal_net',
  'common.http_proxy',
  'common.https_proxy',
  'cloudprovider.kind',
  'node.nodename',
  'node.sdn_mtu',
  'master.api_url',
  'master.public_api_url',
  'master.public_console_url',
  'masterConfig.clusterNetworkCIDR',
  'masterConfig.hostSubnetLength',
  'masterConfig.serviceNetworkCIDR',
  'vars.openshift_release',
  'vars.openshift_image_tag',
  'vars.openshift_pkg_version',
  'vars.openshift_master_etcd_urls',
  'images.controlPlane',
  'images.etcd',
];

/** Expectations that a run meets, without any value that holds a secret. */
export function expectationsMetBy(simulation: Simulation): ExpectData {
  if (simulation.failure) return { failure: simulation.failure.reason };
  const [master, mask] = [hostOf(simulation), maskerOf(simulation.setup)];
  const isSavable = (path: string, value: unknown): boolean =>
    !unknownBehind(simulation.result, path) && mayBeSaved(path, value) && same(value, mask(value));
  const facts: Dict = {};
  for (const path of TELLING) {
    const value = factAt(simulation, master, path);
    if (isSavable(path, value)) facts[path] = value === undefined ? { absent: true } : (value as Value);
  }
  const nodes = [...simulation.cluster].filter(([, { node }]) => isSavable('cluster.name', node.name));
  const hosts = Object.fromEntries(nodes.map(([host, { node }]) => [host.name, { 'cluster.name': node.name }]));
  return { findings: countedFindings(simulation), facts, hosts };
}
