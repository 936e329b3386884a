import type { Build } from '../../builds/build.ts';
import type { Plan } from '../../contract/placement.ts';
import type { HostResult } from '../../contract/result.ts';
import type { Playbook, Setup } from '../../contract/setup.ts';
import { Choices } from './choices.ts';
import { componentPods } from './components.ts';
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

export function planOf(setup: Setup, build: Build, firstMaster: HostResult, hosts: readonly HostResult[]): Plan {
  const { playbook } = setup;
  const choices = new Choices(firstMaster, build);
  const applications: Pods = { kind: 'applications', title: "users' pods", selector: choices.clusterDefault() };
  const pods = playbook === 'prerequisites' ? [] : [...hostedPods(choices), ...componentPods(choices), applications];
  return {
    workloads: pods.map((some) => ({ ...some, isDeployed: deploys(playbook, some) })),
    nodes: plannedNodes(choices, setup, hosts),
    isInstall: playbook === 'install',
  };
}
