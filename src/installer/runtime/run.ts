import type { Inventory } from '../../ansible/inventory/inventory.ts';
import { type Context, Variables } from '../../ansible/inventory/variables.ts';
import type { Value } from '../../ansible/python/value.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import type { Build } from '../../builds/build.ts';
import type { Route } from '../../builds/variables/reads.ts';
import { completeMachine } from '../../contract/machine.ts';
import type { Place, Problem } from '../../contract/refusal.ts';
import type { Setup } from '../../contract/setup.ts';
import { combined } from '../../support/combined.ts';
import { InputError } from '../../support/errors.ts';
import type { FactsModule } from '../facts/module.ts';
import { connectionSetting } from './connection.ts';
import { gatheredFact, refuseToGuessFact } from './gathered.ts';
import { evaluateGroups, type Groups, installerGroups, reachesGluster } from './groups.ts';
import { Host } from './host.ts';
import { type FailedTemplate, Refusals } from './refusal.ts';
import { type RoleName, templateDefault } from './template-defaults.ts';
import type { Trace } from './trace.ts';

/** One named part of a playbook. */
export interface Step {
  readonly name: string;
  /** Those whose defaults are in play; by default `openshift_facts`. */
  readonly roles?: readonly RoleName[];
  /** Where it stands in the table of reads, if it comes from there. */
  readonly rank?: number;
  /** `only: facts` leaves it out. */
  readonly isPastFacts?: true;
  readonly perform: (run: Run) => void;
}

/** Steps in order; `false` stands for one that the build does not take. */
export type Steps = (Step | false)[];

/** The hosts that a step runs on. */
export type Hosts = (run: Run) => readonly Host[];

/** One playbook run: the state that its steps share. */
export class Run {
  readonly setup: Setup;
  readonly build: Build;
  readonly route: Route;
  readonly does: Behaviours;
  readonly module: FactsModule;
  readonly inventory: Inventory;
  /** The variables that any host has. Most are set for none, and this is the quick way to tell. */
  readonly mentioned: ReadonlySet<string>;
  /** What templates see of the run. */
  readonly context: Context;
  readonly variables: Variables;
  readonly trace: Trace | undefined;
  readonly groups: Groups;
  /** Not just the steps that resolve facts. */
  readonly isWhole: boolean;
  step: Omit<Step, 'perform'> = { name: '' };
  /** The task in hand, to which a refusal is put down. */
  place: Place = { at: '' };

  /** The real run stops at the first; this one goes on, to find the rest. */
  readonly refusals = new Refusals();
  /** Each time that a step has met a template that fails. The refusals have only the first for each. */
  readonly failedTemplates: FailedTemplate[] = [];
  /** No fact step has refused or been cut short. */
  areFactsSound = true;
  /** The environment variables that are not set, and the variables whose value, or whose file, cannot be known. */
  readonly unknown = {
    environment: new Set<string>(),
    values: new Set<string>(),
    files: new Set<string>(),
    takenForUnset: new Set<string>(),
    versions: new Set<string>(),
  };
  /** How often tasks have set each variable, by which templates know that a value of theirs still holds. */
  readonly revisions = new Map<string, number>();
  readonly #hosts = new Map<string, Host>();
  #addedGroups: ReturnType<typeof installerGroups> | undefined;

  constructor(setup: Setup, build: Build, module: FactsModule, trace?: Trace) {
    this.setup = setup;
    this.build = build;
    this.route = { playbook: setup.playbook, build };
    this.does = build.does;
    this.module = module;
    this.inventory = setup.inventory;
    this.mentioned = setup.inventory.mentioned;
    this.trace = trace;
    this.isWhole = setup.only === undefined;
    this.context = {
      env: setup.env,
      fact: (host, name) => this.#fact(host, name),
      revisionOf: (name) => this.#revisionOf(name),
      addedGroups: () => (this.#addedGroups ??= installerGroups(this.groups)),
      fallback: (host, name, isOwn) => this.#fallback(host, name, isOwn),
    };
    const onUnsetEnv = (name: string): unknown => this.unknown.environment.add(name);
    this.variables = new Variables(setup.inventory, combined(this.context, { onUnsetEnv }));
    const members = (group: string): Host[] =>
      (this.inventory.groups.get(group) ?? [])
        .filter((name) => setup.limit?.has(name) ?? true)
        .map((name) => this.#host(name));
    this.groups = evaluateGroups(members, reachesGluster(setup, build.does));
    this.inventory.requireReadable(this.groups.all.map(({ name }) => name));
    if (this.groups.all.length === 0) {
      const [first] = this.inventory.hosts;
      const location = first === undefined ? undefined : { file: this.inventory.locationOf(first).file };
      throw new InputError('the inventory has no hosts in the groups masters, nodes or etcd.', location);
    }
  }

  #host(name: string): Host {
    let host = this.#hosts.get(name);
    if (!host) {
      const position = this.setup.positionOf?.(name) ?? this.#hosts.size;
      host = new Host(name, completeMachine(name, position, this.setup.machines.get(name)), this);
      this.#hosts.set(name, host);
    }
    return host;
  }

  #fact(hostName: string, name: string): Value | undefined {
    const host = this.#hosts.get(hostName);
    if (!host) return undefined;
    if (name === 'openshift') return host.facts?.dictionary();
    // Initialisation sets this on every host, and none here is Atomic.
    if (name === 'openshift_is_atomic' && !host.vars.definition(name)) return false;
    const assigned = host.vars.assigned(name);
    return assigned === undefined ? gatheredFact(host.machine, name) : assigned;
  }

  /** The facts change without a task that sets them, so they never count as unchanged. */
  #revisionOf(name: string): number {
    return name === 'openshift' ? Number.NaN : (this.revisions.get(name) ?? 0);
  }

  #fallback(hostName: string, name: string, isOwn: boolean): Value | undefined {
    const host = this.#hosts.get(hostName);
    if (!host) return undefined;
    refuseToGuessFact(hostName, host.machine, name);
    // What a task is given is no part of `hostvars`.
    return isOwn ? (connectionSetting(host, name) ?? templateDefault(host, name)) : undefined;
  }

  /** False if neither the inventory nor a task has set it for any host. */
  mayHave(variable: string): boolean {
    return this.mentioned.has(variable) || this.revisions.has(variable);
  }

  refuse(host: Host, problem: Problem): void {
    // It only looks unset.
    const { variable } = problem;
    if (variable && this.unknown.files.has(variable) && host.vars.peek(variable) === undefined) return;
    if (!this.step.isPastFacts) this.areFactsSound = false;
    this.refusals.add(problem, host.name, combined(host.vars.locate(variable), this.place));
  }
}
