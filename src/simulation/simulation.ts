import { type Build, requireModel } from '../builds/build.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { clusterAfter } from '../cluster/cluster.ts';
import { machineAfter } from '../cluster/used-machines.ts';
import type { Refusal } from '../contract/refusal.ts';
import type { Result } from '../contract/result.ts';
import { readOn, type Setup } from '../contract/setup.ts';
import { model } from '../engines/model/model.ts';
import type { Trace } from '../installer/runtime/trace.ts';
import type { Finding } from '../invariants/findings.ts';
import { findingsOf, INVARIANTS } from '../invariants/findings.ts';
import type { Unchecked } from '../invariants/unchecked.ts';
import { uncheckedOf } from '../invariants/unchecked.ts';
import { ownInvariants, uncheckedInvariants } from './own-invariants.ts';

/** A result, with what follows from it. The costly parts are worked out when they are read. */
export class Simulation {
  /** The question, for asking it again in another way. */
  readonly setup: Setup;
  readonly build: Build;
  readonly result: Result;
  readonly cluster: Cluster;
  readonly engine: 'model' | 'checkout' = 'model';
  #findings: Finding[] | undefined;

  constructor(setup: Setup, build: Build, result: Result) {
    this.setup = setup;
    this.build = build;
    this.result = result;
    this.cluster = clusterAfter(result);
  }

  /** What the model makes of the same question, if it can tell. */
  get modelled(): Simulation | undefined {
    return this;
  }

  /** Nothing of the build is modelled and no checkout has run, so there are findings, but no facts. */
  get isBlank(): boolean {
    return this.build.isOther === true && this.result.isOutline === true;
  }

  /** Why the installer stops, if it does. */
  get failure(): Refusal | undefined {
    return this.refusals[0];
  }

  /** That refusal, and those that would follow it one by one. */
  get refusals(): readonly Refusal[] {
    return this.result.refusals;
  }

  get findings(): readonly Finding[] {
    const { plugins } = this.setup;
    this.#findings ??= findingsOf(this.result, this.cluster, plugins && [...INVARIANTS, ...ownInvariants(plugins)]);
    return this.#findings;
  }

  /** Those of one invariant, which is far quicker than all unless that invariant gives way to the others. */
  findingsWith(id: string): readonly Finding[] {
    const invariant = this.#findings || this.engine !== 'model' ? undefined : INVARIANTS.find((one) => one.id === id);
    return invariant && !invariant.yields
      ? findingsOf(this.result, this.cluster, [invariant])
      : this.findings.filter((one) => one.id === id);
  }

  get unchecked(): readonly Unchecked[] {
    return [...uncheckedOf(this.result, this.cluster), ...uncheckedInvariants(this.setup.plugins, this.result)];
  }

  /** The same setup on the machines as this run leaves them. */
  get setupAfter(): Setup {
    const { setup, result, cluster } = this;
    if (this.isBlank) requireModel(this.build, 'what its run leaves on the hosts is not known');
    if (this.failure) return setup;
    const machines = new Map(setup.machines);
    for (const host of result.hosts)
      machines.set(host.name, { ...machines.get(host.name), ...machineAfter(result, cluster, host) });
    return { ...setup, machines };
  }
}

/** Asks the model. Throws an `InputError` where the run needs a value that cannot be known. */
export function simulate(given: Setup, build: Build, trace?: Trace): Simulation {
  const setup = readOn(given, build.does.ansible);
  return new Simulation(setup, build, model.run(setup, build, trace));
}
