/** Picks values out of what the fact steps would write to a host. */

import { isDict } from '../../ansible/python/value.ts';
import type { FileChange } from './effects.ts';
import type { LoggedTask } from './protocol.ts';

const MASTER_CONFIG_KEYS = {
  serviceNetworkCIDR: 'serviceNetworkCIDR',
  servicesSubnet: 'servicesSubnet',
  // 3.6 has only the older key.
  clusterNetworkCIDR: '(?:clusterNetworkCIDR|cidr)',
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

export function fromTemplate(files: readonly FileChange[], template: string): FileChange | undefined {
  return files.findLast((file) => file.template === template && file.text !== undefined);
}

/** As text, and not as YAML would read them. */
export function masterConfigOf(files: readonly FileChange[]): Record<string, string> | undefined {
  const text = fromTemplate(files, 'master.yaml.v1.j2')?.text ?? '';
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
