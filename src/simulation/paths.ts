/** Facts by path: `common.hostname` in a host's `openshift`, or `images.etcd` in the rest of its outcome. */

import { isDict, own } from '../ansible/python/value.ts';
import { findBuild } from '../builds/build.ts';
import { TAGS } from '../builds/released.ts';
import { hostOutcome, REPORTED_VARIABLES } from '../installer/outcome.ts';
import type { Host } from '../installer/runtime/host.ts';
import { callsOf } from '../installer/tasks/bindings.ts';
import { InputError, type Location } from '../support/errors.ts';
import { memo } from '../support/memo.ts';
import { didYouMean } from '../support/suggest.ts';
import type { Simulation } from './simulation.ts';

export type HostView = Readonly<Record<string, unknown>>;

/** Everything that a path can name on one host. */
export function viewOf(simulation: Simulation, host: Host): HostView {
  const outcome = hostOutcome(host);
  return { cluster: simulation.cluster.get(host), ...outcome.openshift, ...outcome };
}

/** Keys may hold dots themselves, as `kubernetes.io/hostname` does. */
export function valueAt(value: unknown, path: string): unknown {
  if (!isDict(value) && !Array.isArray(value)) return undefined;
  const members = value as Record<string, unknown>;
  for (let dot = path.indexOf('.'); dot >= 0; dot = path.indexOf('.', dot + 1)) {
    const found = valueAt(own(members, path.slice(0, dot)), path.slice(dot + 1));
    if (found !== undefined) return found;
  }
  return own(members, path);
}

/** Takes `openshift.common.ip` for `common.ip`, and a bare version variable for `vars.NAME`. */
export function normalisePath(path: string): string {
  return REPORTED_VARIABLES.includes(path) ? `vars.${path}` : path.replace(/^openshift\./, '');
}

/** The facts that no variable feeds directly. */
const UNBOUND: Readonly<Record<string, string>> = {
  common: `raw_hostname dns_domain config_base kube_svc_ip all_hostnames internal_hostnames
    no_proxy_internal_hostnames no_proxy_master_ips no_proxy_etcd_host_ips`,
  master: 'loopback_api_url loopback_cluster_name loopback_context_name loopback_user portal_net named_certificates ha',
  node: 'nodename bootstrapped',
  builddefaults: 'config',
  buildoverrides: 'config',
  provider: 'name zone metadata network',
  current_config: 'roles',
};

const OUTCOME: Readonly<Record<string, string>> = {
  vars: REPORTED_VARIABLES.join(' '),
  masterConfig:
    'masterIP masterURL masterPublicURL serviceNetworkCIDR servicesSubnet clusterNetworkCIDR hostSubnetLength',
  nodeConfig: 'nodeName nodeIP',
  images: 'controlPlane etcd',
  cluster: `name namedBy labels.kubernetes.io/hostname externalID packages controlPlane.name controlPlane.version
    controlPlane.cached etcd.name etcd.version etcd.cached`,
};

/** Documents and lists, below which any path may exist. */
const OPEN =
  /^(?:localFacts\.)?(?:pulls|provider\.(?:metadata|network)|\w+\.(?:\w*(?:config|args|hostnames|certificates|features|import|urls)|roles))\./;

/** No binding has both come and gone, so the oldest build and the newest have them all. */
function boundFacts(): [fact: string, variables: readonly string[]][] {
  return [TAGS[0], TAGS.at(-1)]
    .flatMap((tag) => Object.values(callsOf(findBuild(tag as string).does)))
    .flatMap(({ role, bindings }) =>
      bindings.map(({ key, variables }): [string, readonly string[]] => [`${role}.${key}`, variables]),
    );
}

let catalogue: Set<string> | undefined;

/** Every path that some build can give. */
export function knownPaths(): ReadonlySet<string> {
  if (!catalogue) {
    const listed = (table: Readonly<Record<string, string>>): string[] =>
      Object.entries(table).flatMap(([section, keys]) => keys.split(/\s+/).map((key) => `${section}.${key}`));
    const facts = [...boundFacts().map(([fact]) => fact), ...listed(UNBOUND)];
    const leaves = [
      ...facts,
      ...listed(OUTCOME),
      'awaitedPod',
      'pulls',
      'openshift',
      ...facts.map((fact) => `localFacts.${fact}`),
    ];
    catalogue = new Set(
      leaves.flatMap((leaf) => leaf.split('.').map((_, end, keys) => keys.slice(0, end + 1).join('.'))),
    );
  }
  return catalogue;
}

/** Refuses a path that no build can give, so that a misspelt fact never passes as absent. */
export function requireKnownPath(path: string, location?: Location): void {
  if (knownPaths().has(path) || knownPaths().has(OPEN.exec(path)?.[0].slice(0, -1) ?? '')) return;
  const [fed] = boundFacts().find(([, variables]) => variables.includes(path)) ?? [];
  const hint = fed ? ` That variable feeds ${fed}.` : didYouMean(path, knownPaths());
  throw new InputError(`unknown fact ${path}.${hint}`, location);
}

const byName = memo((hosts: readonly Host[]) => new Map(hosts.map((host) => [host.name, host])));

/** The named host; by default the first master. */
export function hostOf({ run: { groups } }: Simulation, name?: string, location?: Location): Host {
  const host = name === undefined ? (groups.masters[0] ?? groups.all[0]) : byName(groups.all).get(name);
  if (host) return host;
  const names = groups.all.map((candidate) => candidate.name);
  throw new InputError(`the run has no host ${name}.${didYouMean(name ?? '', names)}`, location);
}
