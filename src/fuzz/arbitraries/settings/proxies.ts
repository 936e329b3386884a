import type { Value } from '../../../ansible/python/value.ts';
import { type Draft, type Feature, features, hostIn, variable } from '../draft.ts';
import { cidrAround, commasOrList, siteName } from '../values.ts';
import { clusterName } from './names.ts';

function proxyUrl(draft: Draft): string {
  const { dice } = draft;
  const scheme = dice.weighted([12, 'http://'], [3, 'https://'], [1, '']);
  const login = dice.weighted([8, ''], [1, 'reader:demo@'], [1, 'corp%5Creader:de%40mo@']);
  const host = dice.weighted([4, siteName(draft, 'proxy')], [1, `192.0.2.${dice.int(2, 99)}`]);
  return `${scheme}${login}${host}${dice.weighted([4, ':3128'], [2, ':8080'], [1, ':3128/'], [1, ''])}`;
}

function exceptions(draft: Draft): Value {
  const { dice, names, hosts, hardware } = draft;
  const entry = (): string =>
    dice.weighted(
      [3, `.${names.domain}`],
      [3, siteName(draft)],
      [2, dice.pick(hosts).name],
      [1, dice.pick(hosts).machine.ip ?? ''],
      [1, cidrAround(hardware.firstAddress, dice.pick([8, 16, 24]))],
      [1, dice.pick(['localhost', '127.0.0.1', '169.254.169.254', '.svc', '.cluster.local'])],
    );
  return commasOrList(dice, dice.times(1, 4, entry));
}

/** Sets one of the two proxies or both, and perhaps the exceptions. */
function behindProxy(prefix: string): Feature {
  return (draft) => {
    const { dice, vars } = draft;
    const url = proxyUrl(draft);
    for (const scheme of dice.weighted([4, ['http', 'https']], [2, ['http']], [2, ['https']]))
      vars[`${prefix}_${scheme}_proxy`] = dice.chance(0.85) ? url : proxyUrl(draft);
    if (dice.chance(0.4)) vars[`${prefix}_no_proxy`] = exceptions(draft);
  };
}

const global = behindProxy('openshift');

const generating: Feature = (draft) => {
  global(draft);
  draft.vars.openshift_generate_no_proxy_hosts = draft.dice.chance(0.3);
};

/** Nodes that reach the API by a name of the cluster's own. */
const withClusterName: Feature = (draft) => {
  hostIn(draft, 'node', 'nodes');
  global(draft);
  draft.vars.openshift_master_cluster_hostname ??= clusterName(draft);
};

/** Inventories that are made from a form have these blank. */
const blank: Feature = ({ vars }) => {
  for (const kind of ['http', 'https', 'no']) vars[`openshift_${kind}_proxy`] ??= '';
};

export const proxies: Feature = features(
  [global],
  [global],
  [withClusterName],
  [generating, blank, ...variable('openshift_no_proxy', exceptions)],
  [behindProxy('openshift_builddefaults'), behindProxy('openshift_builddefaults_git'), behindProxy('docker')],
);
