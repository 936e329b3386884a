/** A simulation as plain data, in the form that users and recordings have. */

import isEmpty from 'lodash/isEmpty.js';
import { put } from '../ansible/python/value.ts';
import { SERVICE_NAMES } from '../contract/facts.ts';
import { API_POD_PREFIX } from '../contract/openshift.ts';
import type { ClusterNode, HostOutcome, WrittenOutcome } from '../contract/outcome.ts';
import type { Refusal } from '../contract/refusal.ts';
import type { HostResult } from '../contract/result.ts';
import type { Finding } from '../invariants/findings.ts';
import type { Unchecked } from '../invariants/unchecked.ts';
import { checkLimit } from '../support/limits.ts';
import type { Simulation } from './simulation.ts';

/** It has either `hosts` or `failure`. */
export interface Outcome {
  hosts?: Record<string, HostOutcome>;
  /** Beside `hosts`, after a whole run. A host to which nothing is written has no entry. */
  written?: Record<string, WrittenOutcome>;
  failure?: Refusal;
  /** Every refusal, `failure` first. */
  refusals?: readonly Refusal[];
  cluster: { nodes: Record<string, ClusterNode> };
  findings: readonly Finding[];
  unchecked: readonly Unchecked[];
}

export function awaitedPod({ effects }: HostResult): string | undefined {
  const awaited = effects.nameUses.find(({ task }) => task === 'await');
  return awaited && API_POD_PREFIX + awaited.name;
}

export function hostOutcome(host: HostResult): HostOutcome {
  const { openshift, localFacts = null, vars, effects, written } = host;
  const outcome: HostOutcome = { openshift, localFacts, vars, pulls: effects.pulls.toSorted() };
  if (written.masterConfig) outcome.masterConfig = written.masterConfig;
  if (written.nodeConfig) outcome.nodeConfig = written.nodeConfig;
  if (written.images) outcome.images = written.images;
  const pod = awaitedPod(host);
  if (pod) outcome.awaitedPod = pod;
  return outcome;
}

const WRITTEN_PARTS = [...SERVICE_NAMES, 'files'] as const;

export function writtenOutcome({ written }: HostResult): WrittenOutcome {
  const outcome: Record<string, unknown> = {};
  for (const part of WRITTEN_PARTS) if (!isEmpty(written[part])) outcome[part] = written[part];
  return outcome;
}

/** With a proxy each host's facts name every host, so this grows with the square of their number. */
export function outcomeOf(simulation: Simulation, shown: readonly HostResult[] = simulation.result.hosts): Outcome {
  const { failure, refusals, findings, unchecked } = simulation;
  const cluster = { nodes: {} as Record<string, ClusterNode> };
  // What the invariants were given of such a build is too little to pass for its facts.
  if (simulation.isBlank) return { hosts: {}, cluster, findings, unchecked };
  for (const host of shown) {
    const member = simulation.cluster.get(host);
    if (member) put(cluster.nodes, host.name, member.node);
  }
  if (failure) return { failure, refusals, cluster, findings, unchecked };
  checkLimit('outcomeBytes', shown.length > 1 ? shown.length * (shown[0]?.openshift.common.no_proxy?.length ?? 0) : 0);
  const hosts: Record<string, HostOutcome> = {};
  // A scale-up or half an upgrade gathers no facts of some hosts.
  for (const host of shown) if (host.facts) put(hosts, host.name, hostOutcome(host));
  if (simulation.result.extent !== 'whole' || simulation.result.isOutline)
    return { hosts, cluster, findings, unchecked };
  const written: Record<string, WrittenOutcome> = {};
  for (const host of shown) {
    const values = writtenOutcome(host);
    if (!isEmpty(values)) put(written, host.name, values);
  }
  return { hosts, written, cluster, findings, unchecked };
}
