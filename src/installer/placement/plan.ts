import type { Build } from '../../builds/build.ts';
import type { Plan } from '../../contract/placement.ts';
import type { HostResult } from '../../contract/result.ts';
import type { Playbook, Setup } from '../../contract/setup.ts';
import { combined } from '../../support/combined.ts';
import { Choices } from './choices.ts';
import { componentPods } from './components.ts';
import { glusterPods } from './gluster.ts';
import { hostedPods, type Pods } from './hosted.ts';
import { plannedNodes } from './nodes.ts';

/** An upgrade of the control plane makes these anew from the inventory. The router and registry only get new images. */
const REPLACED = [
  'monitoring',
  'web-console',
  'console',
  'metrics-server',
  'service-catalog',
  'ansible-broker',
  'template-broker',
];

function deploys(playbook: Playbook, { kind }: Pods): boolean {
  if (playbook === 'upgrade' || playbook === 'upgrade-control-plane') return REPLACED.includes(kind);
  return playbook === 'install';
}

function groupConfigs(playbook: Playbook, { does }: Build): Plan['groupConfigs'] {
  if (playbook === 'prerequisites' || playbook === 'scaleup-etcd') return undefined;
  return playbook === 'install' || (playbook.startsWith('scaleup') && does.scaleUpWritesNodeGroups)
    ? 'written'
    : 'found';
}

/** Builds run in users' projects too, with any selector that the cluster gives them. */
function userPods(choices: Choices): Pods[] {
  const selector = choices.clusterDefault();
  const builds = ['openshift_buildoverrides_nodeselectors', 'openshift_builddefaults_nodeselectors'].find((variable) =>
    choices.setting(variable),
  );
  const pods: Pods = { kind: 'applications', title: "users' pods", selector };
  return builds ? [pods, { ...pods, title: 'builds', selector: choices.handedOn(builds), project: selector }] : [pods];
}

export function planOf(setup: Setup, build: Build, firstMaster: HostResult, hosts: readonly HostResult[]): Plan {
  const { playbook } = setup;
  const choices = new Choices(firstMaster, build);
  const { rules } = choices;
  const nodes = plannedNodes(choices, setup, hosts);
  const all = (): Pods[] => [
    ...glusterPods(choices, setup, nodes),
    ...hostedPods(choices),
    ...componentPods(choices),
    ...userPods(choices),
  ];
  return {
    workloads:
      playbook === 'prerequisites' ? [] : all().map((pods) => combined(pods, { isDeployed: deploys(playbook, pods) })),
    nodes,
    isInstall: playbook === 'install',
    groupConfigs: rules.hasNodeGroups ? groupConfigs(playbook, build) : undefined,
    awaitsSync: { masters: rules.awaitsMasterSync, nodes: rules.awaitsNodeSync },
    dropsEditedLabels: rules.labelsOverrideEdits,
    awaitsEachCatalogPod: rules.awaitsCatalogRollout,
    crioFollowsFirstMaster: rules.crioFollowsFirstMaster,
  };
}
