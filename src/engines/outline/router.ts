import { dictOf } from '../../ansible/python/loose-data.ts';
import type { Build } from '../../builds/build.ts';
import { outlineRules } from '../../builds/outline-rules.ts';
import { EMPTY_PLAN, type NodePlan, type Plan, type Workload } from '../../contract/placement.ts';
import type { HostResult } from '../../contract/result.ts';
import { isOn } from '../../contract/settings.ts';
import type { Setup } from '../../contract/setup.ts';

const INFRA = new Map([['region', 'infra']]);

const ROUTER: Workload = {
  kind: 'router',
  title: 'the router',
  selector: { labels: INFRA, form: 'pairs' },
  hostPorts: [80, 443, 1936],
  replicas: { count: 'each-match' },
  isDeployed: true,
};

/** Each build has its own idea of what these do, so with any of them the router's place is not known. */
const MOVES_ROUTER =
  /^(openshift_(hosted_(manage_)?)?router(?!_cert)|openshift_hosted_infra_selector|osm_default_node_selector)/;

function infraNode(host: HostResult): [string, NodePlan][] {
  if (dictOf(host.setting('openshift_node_labels')?.value).region !== 'infra') return [];
  const isSaid = host.setting('openshift_schedulable') !== undefined;
  const isSchedulable = isSaid ? isOn(host, 'openshift_schedulable') : !host.isMaster;
  return [[host.name, { labels: INFRA, areLabelsKnown: false, isSchedulable }]];
}

/** All that is planned without a model: the default router, on the nodes that are sure to run it. */
export function routerPlan({ playbook, inventory }: Setup, { tag }: Build, hosts: readonly HostResult[]): Plan {
  const isMoved = [...inventory.mentioned].some((name) => MOVES_ROUTER.test(name));
  if (playbook !== 'install' || isMoved || !outlineRules(tag).fillsInfraRegion) return EMPTY_PLAN;
  const nodes = new Set(inventory.groups.get('nodes'));
  return {
    ...EMPTY_PLAN,
    workloads: [ROUTER],
    nodes: new Map(hosts.filter(({ name }) => nodes.has(name)).flatMap(infraNode)),
  };
}
