/** Where the model says otherwise than the files of the real cluster. */
import get from 'lodash/get.js';
import { asText } from '../ansible/python/text.ts';
import type { Value } from '../ansible/python/value.ts';
import { MASTER_PATHS } from '../contract/master-config.ts';
import { nodeConfigValue } from '../contract/node-config.ts';
import type { HostResult, Result } from '../contract/result.ts';
import { hasServices } from '../contract/settings.ts';
import type { Setup } from '../contract/setup.ts';
import { lacksMetadata } from '../invariants/unchecked-kinds.ts';
import type { Simulation } from '../simulation/simulation.ts';
import type { CheckResult } from './check.ts';
import { nodePairs } from './node-pairs.ts';

/** One thing that both sides tell. */
export interface Pair {
  readonly about: string;
  readonly file: string;
  /** Each value that would agree, the likeliest first. A run has several for what it changes as it goes. */
  readonly model: readonly (Value | undefined)[];
  readonly real: Value | undefined;
}

export interface Disagreement {
  readonly host: string;
  readonly about: string;
  readonly model: string;
  readonly real: string;
  /** The one that shows the real value. */
  readonly file: string;
  /** What the model's value rests on, if that is not known. */
  readonly assuming?: string;
}

export interface Agreement {
  /** The number of values that both sides tell. */
  readonly compared: number;
  readonly disagreements: readonly Disagreement[];
}

const EVERY_HOSTS =
  'common.hostname common.public_hostname common.ip common.public_ip common.dns_domain node.sdn_mtu'.split(' ');

/** Other hosts have some of these too, but with whatever default the last call left. */
const MASTERS = [
  'common.portal_net',
  ...'cluster_hostname cluster_public_hostname api_url public_api_url api_port'
    .split(' ')
    .map((key) => `master.${key}`),
];

function factPairs({ machine: { observed = {} }, isMaster, facts, localFacts }: HostResult): Pair[] {
  const { cache, factFile } = observed;
  const paths = isMaster ? [...EVERY_HOSTS, ...MASTERS] : EVERY_HOSTS;
  const pairsWith = (seen: typeof cache, modelled: unknown, prefix: string): Pair[] =>
    seen
      ? paths.map((path) => ({
          about: prefix + path,
          file: seen.file,
          model: [get(modelled, path)],
          real: get(seen.shows, path),
        }))
      : [];
  const { hostname, raw_hostname: raw } = facts?.common ?? {};
  const nodeNames = [facts?.node?.nodename, hostname, raw].map((name) => name && asText(name).toLowerCase());
  const nodeName =
    cache && facts?.node?.nodename
      ? [{ about: 'node.nodename', file: cache.file, model: nodeNames, real: get(cache.shows, 'node.nodename') }]
      : [];
  return [...pairsWith(cache, facts, ''), ...nodeName, ...pairsWith(factFile, localFacts, 'localFacts.')];
}

function masterPairs({ machine, isMaster, facts, written }: HostResult): Pair[] {
  const seen = machine.observed?.masterConfig;
  if (!seen || !isMaster) return [];
  // A run that leaves the config as it is still goes by these.
  const relied = { ip: facts?.common.ip, apiUrl: facts?.master?.api_url, publicApiUrl: facts?.master?.public_api_url };
  const values: Readonly<Record<string, unknown>> = { ...relied, ...written.master };
  return Object.entries(MASTER_PATHS).map(([key, path]) => ({
    about: `masterConfig.${path}`,
    file: seen.file,
    model: [values[key] as Value],
    real: get(seen.shows, path),
  }));
}

const NODE_KEYS = ['nodeName', 'nodeIP', 'mtu', 'networkPluginName', 'dnsDomain'] as const;

function nodeConfigPairs(result: Result, { machine, written }: HostResult): Pair[] {
  const seen = machine.observed?.nodeConfig;
  if (!seen) return [];
  // Without the group's values, those that a node starts with say nothing of a running one.
  const configs = hasServices(result)
    ? [{ ...written.nodeConfig, ...written.node }]
    : [written.nodeGroup, written.node];
  return NODE_KEYS.map((key) => ({
    about: `nodeConfig.${key}`,
    file: seen.file,
    model: configs.map((config) => get(config, key)),
    real: nodeConfigValue(key, seen.shows),
  }));
}

/** Empty for what one side does not tell. The order of a list means nothing here. */
function textOf(value: Value | undefined): string {
  return Array.isArray(value) ? value.map(asText).sort().join(', ') : asText(value).trim();
}

/** A made-up name or address, or a placeholder for a part that is not known. */
const UNKNOWN = /host-[\d-]+\.invalid|(?:^|\/\/)24\d\.\d+\.\d+\.\d+|<\w+>/;

const FROM_METADATA = /hostname|nodename|[._]ip$|masterIP|url/i;

/** The model has only a stand-in, which is listed as assumed already. */
function isStandIn(host: HostResult, about: string, model: string): boolean {
  if (about.endsWith('mtu')) return host.machine.assumed.whole || host.machine.assumed.address;
  return UNKNOWN.test(model) || (lacksMetadata(host) && FROM_METADATA.test(about));
}

/** A name that is assumed is still compared, since a wrong one is the likeliest cause of a failed install. */
function assumptionBehind({ machine }: HostResult, about: string, model: string): string | undefined {
  const { assumed, hostname, fqdn } = machine;
  const names = (name: string | null): boolean => name !== null && model.includes(name.toLowerCase());
  if (assumed.names && names(hostname)) return `\`hostname\` prints ${hostname}`;
  return assumed.fqdn && about !== 'node name' && names(fqdn) ? `\`hostname -f\` prints ${fqdn}` : undefined;
}

/** The real nodes that are no host of the inventory. */
function strangers({ machines, inventory }: Setup): Disagreement[] {
  return [...machines].flatMap(([host, { observed: { node } = {} }]) =>
    node && !inventory.has(host)
      ? { host, about: 'membership', model: 'not in the inventory', real: 'registered', file: node.file }
      : [],
  );
}

/** Undefined if nothing of a real cluster is given. A refused run says too little to compare. */
function agreementOf({ setup, result, cluster }: Simulation): Agreement | undefined {
  const hosts = result.hosts.filter(({ machine }) => machine.observed);
  if (hosts.length === 0) return undefined;
  const [disagreements, pairsOfNode] = [strangers(setup), nodePairs(result, cluster)];
  let compared = disagreements.length;
  for (const host of result.hasCluster ? hosts : []) {
    for (const pair of [
      ...pairsOfNode(host),
      ...masterPairs(host),
      ...nodeConfigPairs(result, host),
      ...factPairs(host),
    ]) {
      const [real, all] = [textOf(pair.real), pair.model.map(textOf)];
      const [{ about, file }, [model]] = [pair, all];
      if (!real || !model || isStandIn(host, about, model)) continue;
      compared++;
      if (all.includes(real)) continue;
      disagreements.push({ host: host.name, about, model, real, file, assuming: assumptionBehind(host, about, model) });
    }
  }
  return { compared, disagreements };
}

/** A check's answer with that comparison, of which its verdict then warns. */
export function withAgreement<Answer extends CheckResult>(answer: Answer, run: Simulation): Answer {
  const agreement = agreementOf(run);
  const kinds = [...new Set(agreement?.disagreements.map(({ about }) => about))];
  if (kinds.length === 0) return { ...answer, ...agreement };
  const some = `${kinds.slice(0, 3).join(', ')}${kinds.length > 3 ? ' and more' : ''}`;
  const says = `${answer.verdict.says} The real cluster differs from the model in ${some}.`;
  return { ...answer, ...agreement, verdict: { ...answer.verdict, says } };
}
