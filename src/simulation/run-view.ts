/** What a plugin sees of a run. Each part is copied when it is first read, so no plugin can change an answer. */
import once from 'lodash/once.js';
import { copied } from '../ansible/python/copied.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { HostView, MasterView, RunView } from '../contract/plugin.ts';
import type { HostResult, Result } from '../contract/result.ts';
import { awaitedPod, writtenOutcome } from './outcome.ts';

interface Surroundings {
  readonly cluster: Cluster;
  readonly groupsOf: (host: string) => readonly string[];
}

type Parts = Omit<HostView, 'name' | 'setting' | 'isSet'>;

const PARTS: { readonly [Name in keyof Parts]-?: (host: HostResult, around: Surroundings) => Parts[Name] } = {
  groups: ({ name }, { groupsOf }) => groupsOf(name),
  machine: ({ machine }) => machine,
  openshift: ({ openshift }) => openshift,
  localFacts: ({ localFacts = null }) => localFacts,
  vars: ({ vars }) => vars,
  pulls: ({ effects }) => effects.pulls.toSorted(),
  masterConfig: ({ written }) => written.masterConfig,
  nodeConfig: ({ written }) => written.nodeConfig,
  images: ({ written }) => written.images,
  awaitedPod,
  written: writtenOutcome,
  cluster: (host, { cluster }) => cluster.get(host)?.node,
};

function hostView(host: HostResult, around: Surroundings): HostView {
  const view: Omit<HostView, keyof Parts> = {
    name: host.name,
    setting: (variable) => copied(host.setting(variable)?.value),
    isSet: (variable) => host.setting(variable) !== undefined,
  };
  for (const [name, read] of Object.entries(PARTS))
    Object.defineProperty(view, name, { enumerable: true, get: once(() => copied(read(host, around))) });
  return view as HostView;
}

export function runView({ release, extent, hosts, groups, given }: Result, cluster: Cluster): RunView {
  const memberships = once(() => {
    const byHost = new Map(hosts.map(({ name }) => [name, [] as string[]]));
    for (const [group, members] of given.groups) for (const host of members) byHost.get(host)?.push(group);
    return byHost;
  });
  const around: Surroundings = { cluster, groupsOf: (host) => memberships().get(host) ?? [] };
  // A scale-up or half an upgrade gathers no facts of some hosts.
  const views = new Map(hosts.filter(({ facts }) => facts).map((host) => [host, hostView(host, around)]));
  const viewsOf = (some: readonly HostResult[]): HostView[] => some.flatMap((host) => views.get(host) ?? []);
  return {
    build: { tag: release.tag, line: release.line, version: release.version },
    extent,
    hosts: viewsOf(hosts),
    masters: viewsOf(groups.masters.filter(({ facts }) => facts?.master)) as MasterView[],
    nodes: viewsOf(groups.nodes),
    etcd: viewsOf(groups.etcd),
  };
}
