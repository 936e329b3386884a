import { put } from '../ansible/python/value.ts';
import type { Build } from '../builds/build.ts';
import { type Cluster, type ClusterNode, clusterAfter } from '../cluster/cluster.ts';
import { machinesAfter } from '../cluster/used-machines.ts';
import type { Setup } from '../contract/setup.ts';
import { type HostOutcome, hostOutcomes } from '../installer/outcome.ts';
import { runPlaybook } from '../installer/playbooks/playbooks.ts';
import type { Host } from '../installer/runtime/host.ts';
import type { Refusal } from '../installer/runtime/refusal.ts';
import type { Run } from '../installer/runtime/run.ts';
import type { Trace } from '../installer/runtime/trace.ts';
import { type Finding, findingsOf } from '../invariants/findings.ts';
import { type Unchecked, uncheckedOf } from '../invariants/unchecked.ts';
import { combined } from '../support/combined.ts';
import { copied } from '../support/copied.ts';

/** A simulation as plain data. It has either `hosts` or `failure`. */
export interface Outcome {
  hosts?: Record<string, HostOutcome>;
  failure?: Refusal;
  /** Every refusal, `failure` first. */
  refusals?: readonly Refusal[];
  cluster: { nodes: Record<string, ClusterNode> };
  findings: readonly Finding[];
  unchecked: readonly Unchecked[];
}

/** What one build makes of one setup. The costly parts are worked out when they are read. */
export class Simulation {
  readonly run: Run;
  readonly cluster: Cluster;
  #findings: Finding[] | undefined;

  constructor(run: Run) {
    this.run = run;
    this.cluster = clusterAfter(run);
  }

  /** Why the installer stops, if it does. */
  get failure(): Refusal | undefined {
    return this.refusals[0];
  }

  /** That refusal, and those that would follow it one by one. */
  get refusals(): readonly Refusal[] {
    return this.run.refusals.list;
  }

  get findings(): readonly Finding[] {
    this.#findings ??= findingsOf(this.run, this.cluster);
    return this.#findings;
  }

  get unchecked(): readonly Unchecked[] {
    return uncheckedOf(this.run, this.cluster);
  }

  /** The same setup on the machines as this run leaves them. */
  get setupAfter(): Setup {
    return this.failure ? this.run.setup : { ...this.run.setup, machines: machinesAfter(this.run, this.cluster) };
  }

  /** A copy that is the caller's own. */
  outcome(): Outcome {
    return copied(this.sharedOutcome());
  }

  /** With a proxy each host's facts name every host, so this grows with the square of their number. */
  sharedOutcome(hosts: readonly Host[] = this.run.groups.all): Outcome {
    const { failure, refusals, findings } = this;
    const nodes: Record<string, ClusterNode> = {};
    for (const host of hosts) if (this.cluster.has(host)) put(nodes, host.name, this.cluster.get(host) as ClusterNode);
    const cluster = { nodes };
    const verdict = failure ? { failure, refusals } : { hosts: hostOutcomes(hosts) };
    return combined(verdict, { cluster, findings, unchecked: this.unchecked });
  }
}

/** Pure and synchronous. Throws an `InputError` where the run needs a value that cannot be known. */
export function simulate(setup: Setup, build: Build, trace?: Trace): Simulation {
  return new Simulation(runPlaybook(setup, build, trace));
}
