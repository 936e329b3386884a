/** Picks the names, addresses and networks out of what a run would write to a host. */

import get from 'lodash/get.js';
import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';
import { YamlDocument } from '../../ansible/python/yaml/document.ts';
import type { FileChange } from './effects.ts';
import type { LoggedTask } from './protocol.ts';

const ETCD_KEYS = {
  name: 'ETCD_NAME',
  listenClientUrls: 'ETCD_LISTEN_CLIENT_URLS',
  advertiseClientUrls: 'ETCD_ADVERTISE_CLIENT_URLS',
  initialCluster: 'ETCD_INITIAL_CLUSTER',
};

const MASTER_CONFIG_KEYS = {
  serviceNetworkCIDR: 'serviceNetworkCIDR',
  servicesSubnet: 'servicesSubnet',
  clusterNetworkCIDR: 'cidr',
  hostSubnetLength: 'hostSubnetLength',
  masterIP: 'masterIP',
  masterURL: 'masterURL',
  masterPublicURL: 'masterPublicURL',
};

const POD_IMAGE = 'spec.containers[0].image';
const POD_ROLES = { etcd: 'etcd', controlPlane: 'openshift_control_plane' };

export function captures(text: string, pattern: string): string[] {
  return [...text.matchAll(new RegExp(pattern, 'gm'))].map(([, value]) => value as string);
}

/** Those of the keys that `find` finds; undefined if none. */
function found(
  keys: Record<string, string>,
  find: (key: string) => string | undefined,
): Record<string, string> | undefined {
  const pairs = Object.entries(keys)
    .map(([name, key]) => [name, find(key)])
    .filter(([, value]) => value !== undefined);
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

function rendered(files: readonly FileChange[], template: string): FileChange | undefined {
  return files.findLast((file) => file.template === template && file.text !== undefined);
}

/** As text, and not as YAML would read them. */
export function masterConfigOf(files: readonly FileChange[]): Record<string, string> | undefined {
  const text = rendered(files, 'master.yaml.v1.j2')?.text ?? '';
  return found(MASTER_CONFIG_KEYS, (key) => captures(text, `^[ -]*${key}: (.*)$`).at(-1));
}

/** The images of the static pods. */
export function imagesOf(log: readonly LoggedTask[]): Record<string, string> | undefined {
  return found(POD_ROLES, (role) =>
    log
      .filter(({ action, path }) => action === 'yedit' && path.includes(`/roles/${role}/`))
      .flatMap(({ args }) => [args.edits ?? []].flat().filter(isDict))
      .findLast(({ key }) => key === POD_IMAGE)
      ?.value?.toString(),
  );
}

function etcdOf(files: readonly FileChange[], log: readonly LoggedTask[]): Dict | undefined {
  const text = rendered(files, 'etcd.conf.j2')?.text ?? '';
  const request = log.findLast(
    ({ path, args }) =>
      path.includes('server_certificates') &&
      /-reqexts.*server\.csr|server\.csr.*-reqexts/s.test(`${args._raw_params}`),
  );
  const names = [request?.environment ?? []].flat().filter(isDict).at(-1)?.SAN;
  const config = found(ETCD_KEYS, (key) => captures(text, `^${key}=(.*)$`).at(-1));
  return typeof names === 'string' ? { ...config, certificateNames: names.split(',') } : config;
}

function masterOf(files: readonly FileChange[]): Dict | undefined {
  const file = rendered(files, 'master.yaml.v1.j2');
  if (!file || file.partial) return undefined;
  let config: Value;
  try {
    config = new YamlDocument(file.text as string, file.path).value;
  } catch {
    return { malformed: true };
  }
  const at = (path: string): Value => get(config, path, null);
  return { etcdUrls: at('etcdClientInfo.urls'), networkPluginName: at('networkConfig.networkPluginName') };
}

function loadBalancerOf(files: readonly FileChange[]): Dict | undefined {
  const text = rendered(files, 'haproxy.cfg.j2')?.text;
  if (text === undefined) return undefined;
  return { binds: captures(text, '^\\s*bind (\\*\\S+)'), servers: captures(text, '^\\s*server\\s+\\S+ (\\S+)') };
}

/** By component: what only a whole run writes. */
export function componentsOf(files: readonly FileChange[], log: readonly LoggedTask[]): Record<string, Dict> {
  const parts = { etcd: etcdOf(files, log), master: masterOf(files), loadBalancer: loadBalancerOf(files) };
  return Object.fromEntries(Object.entries(parts).filter(([, values]) => values)) as Record<string, Dict>;
}
