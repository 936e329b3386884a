import { type Dict, put } from '../ansible/python/value.ts';
import type { Stored } from '../contract/machine.ts';
import { checkLimit } from '../support/limits.ts';
import type { Host } from './runtime/host.ts';

export const REPORTED_VARIABLES = [
  'openshift_release',
  'openshift_version',
  'openshift_image_tag',
  'openshift_pkg_version',
  'l_kubelet_node_name',
  'openshift_master_etcd_urls',
];

/** What the run made of one host. */
export interface HostOutcome {
  /** The fact dictionary at the end of the run. */
  openshift: Dict;
  /** The fact file at the end of the run. */
  localFacts: Stored | null;
  /** The version variables, the node's name and the etcd URLs, where they are set. */
  vars: Dict;
  /** The images that were pulled ahead, sorted. */
  pulls: string[];
  masterConfig?: Record<string, string>;
  nodeConfig?: Dict;
  /** The images of the static pods. */
  images?: { controlPlane?: string; etcd?: string };
  /** The API pod that the installer waits for. */
  awaitedPod?: string;
}

export function hostOutcome(host: Host): HostOutcome {
  const vars: Dict = {};
  for (const name of REPORTED_VARIABLES) {
    const value = host.peek(name);
    if (value !== undefined) vars[name] = value;
  }
  const openshift = host.facts?.dictionary() ?? { common: host.names ?? {} };
  const outcome: HostOutcome = { openshift, localFacts: host.stored ?? null, vars, pulls: host.pulls.toSorted() };
  if (host.masterConfig) outcome.masterConfig = host.masterConfig;
  if (host.nodeConfig) outcome.nodeConfig = host.nodeConfig;
  if (host.images) outcome.images = host.images;
  if (host.awaitedPod) outcome.awaitedPod = host.awaitedPod;
  return outcome;
}

export function hostOutcomes(hosts: readonly Host[]): Record<string, HostOutcome> {
  checkLimit('outcomeBytes', hosts.length > 1 ? hosts.length * (hosts[0]?.facts?.noProxy?.length ?? 0) : 0);
  const outcomes: Record<string, HostOutcome> = {};
  for (const host of hosts) put(outcomes, host.name, hostOutcome(host));
  return outcomes;
}
