import { except, union } from '../runtime/groups.ts';
import type { Host } from '../runtime/host.ts';
import type { Run, Step } from '../runtime/run.ts';
import { callsOf } from '../tasks/bindings.ts';
import { storeValue, storeVariables } from '../tasks/call.ts';
import { prePullComponent } from '../tasks/images.ts';
import { addressNode, nodeNameOf, startSyncing, writeBootstrapConfig } from '../tasks/node-name.ts';
import { isBootstrapped } from './cluster-facts.ts';

export function nodesToBootstrap({ groups, does }: Run): readonly Host[] {
  const nodes = does.allowsUnbootstrappedNodes
    ? groups.nodes.filter((host) => host.vars.flag('openshift_node_bootstrap', true))
    : groups.nodes;
  if (does.mastersAreNodes === 'always') return union(nodes, groups.everyMaster);
  return does.mastersAreNodes === 'never' || groups.addsOnlyNodes ? nodes : union(nodes, groups.masters);
}

export function nodesToPrepare(run: Run): readonly Host[] {
  const nodes = nodesToBootstrap(run);
  return run.does.skipsBootstrappedNodes ? nodes.filter((host) => !isBootstrapped(host)) : nodes;
}

export function storeCloudProvider(host: Host): void {
  if (host.vars.has('openshift_cloudprovider_kind')) storeVariables(host, callsOf(host.does).cloudProvider);
}

export function storeClusterHostname(host: Host): void {
  if (host.does.nodesStoreClusterHostname) storeVariables(host, callsOf(host.does).clusterHostname);
}

export function storeBootstrapped(host: Host): void {
  storeValue(host, 'node', 'bootstrapped', true, { why: 'as the node is taken to be bootstrapped by now' });
}

export const prepareNodes: Step = {
  name: 'prepare nodes',
  roles: ['openshift_facts', 'openshift_node'],
  perform: (run) => {
    const nodes = nodesToPrepare(run);
    for (const host of nodes) storeCloudProvider(host);
    for (const host of nodes) {
      if (run.does.installPullsImages) prePullComponent(host, 'node');
      if (run.does.installPullsPodImage) prePullComponent(host, 'pod');
      storeClusterHostname(host);
      writeBootstrapConfig(host);
    }
  },
};

/** Meant for machine images, but run on every host that has just been prepared. */
export const deleteFactFile: Step = {
  name: 'clean image',
  perform: (run) => {
    for (const host of nodesToPrepare(run)) {
      host.stored = undefined;
      host.account.lostFactFile = true;
      if (host.note) run.trace?.events.push({ kind: 'deletion', host: host.name, step: run.step.name });
    }
  },
};

export const joinNodes: Step = {
  name: 'join nodes',
  perform: (run) => {
    const bootstrapped = nodesToBootstrap(run);
    if (run.does.storesBootstrapped) for (const host of bootstrapped) storeBootstrapped(host);
    for (const host of bootstrapped) startSyncing(host);
    for (const host of except(run.groups.nodes, bootstrapped)) {
      storeCloudProvider(host);
      host.kubelet.config = { nodeName: nodeNameOf(host)?.name ?? '' };
    }
    for (const host of run.groups.nodes) {
      addressNode(host, 'approve', 'started');
      host.effects.packages = 'kept';
      host.effects.isNode = true;
    }
  },
};
