/** A cluster as its user knows it: what the inventory says by now, and which runs have been made. */
import isEqual from 'lodash/isEqual.js';
import mapValues from 'lodash/mapValues.js';
import pickBy from 'lodash/pickBy.js';
import type { HostChange } from '../../../ansible/inventory/host-changes.ts';
import { copied } from '../../../ansible/python/copied.ts';
import { type Dict, isTruthy, type Value } from '../../../ansible/python/value.ts';
import type { Build } from '../../../builds/build.ts';
import type { MachineSpec } from '../../../contract/machine.ts';
import type { Playbook, Registry, Setup } from '../../../contract/setup.ts';
import type { Situation } from '../../../scenario/situation.ts';
import type { DrawnCase, DrawnStep } from '../drawn.ts';
import { firstHost, knownValue, listedUnder } from './variables.ts';

/** A cluster before its first run. */
export interface Start {
  readonly build: Build;
  /** With `groups`, or with the path of a user's `inventory`. */
  readonly row: Situation;
  /** That row, read. */
  readonly setup: Setup;
  /** What is drawn of a user's machines. It goes into the first step, apart from what the user has given. */
  readonly drawn?: Readonly<Record<string, MachineSpec>>;
  /** How far the registry is ahead of the build, for a user's cluster. */
  readonly patches?: number;
}

/** The entries that all the records share. */
function common<T extends object>(records: readonly (T | undefined)[]): T {
  const isShared = (value: unknown, key: string): boolean =>
    records.every((record) => isEqual(record?.[key as keyof T], value));
  return pickBy(records[0], isShared) as T;
}

function beyond<T extends object>(record: T | undefined, shared: T | undefined): T {
  return pickBy(record, (_, key) => !Object.hasOwn(shared ?? {}, key)) as T;
}

function filled<T extends object>(record: T): T {
  return pickBy(record, (value) => isTruthy(value as Value)) as T;
}

export class Timeline {
  readonly start: Start;
  build: Build;
  /** What the next run is given. Over a user's inventory, just what differs from it. */
  readonly vars: Dict;
  readonly hostVars: Record<string, Dict>;
  readonly extraVars: Dict;
  readonly hostChanges: Record<string, HostChange> = {};
  registry: Registry;
  isInstalled = false;
  /** Something has changed that no run has met. */
  isEdited = false;
  readonly #steps: DrawnStep[] = [];
  /** What has been said of machines since the start, and since the last run. */
  readonly #machines: Record<string, MachineSpec>;
  #unmet: Record<string, MachineSpec>;

  constructor(start: Start) {
    const { vars = {}, hostVars = {}, extraVars = {}, registry = {} } = start.row;
    this.start = start;
    this.build = start.build;
    this.vars = { ...vars };
    this.hostVars = copied(hostVars);
    this.extraVars = { ...extraVars };
    this.registry = registry;
    this.#machines = { ...start.drawn };
    this.#unmet = { ...start.drawn };
  }

  /** The inventory is a user's, whose settings are not ours to draw. */
  get isUsers(): boolean {
    return this.start.row.inventory !== undefined;
  }

  get lastPlaybook(): Playbook | undefined {
    return this.#steps.at(-1)?.playbook;
  }

  /** Of the variables that a row sets. */
  get names(): string[] {
    return [...new Set(this.#records.flatMap(Object.keys))];
  }

  get #records(): Dict[] {
    return [this.vars, this.extraVars, ...Object.values(this.hostVars)];
  }

  members(group: string): string[] {
    const changed = Object.entries(this.hostChanges).filter(([, { groups }]) => groups.includes(group));
    const staying = listedUnder(this.start.setup, group).filter(
      (host) => !Object.hasOwn(this.hostChanges, host) || changed.some(([name]) => name === host),
    );
    return [...new Set([...staying, ...changed.map(([name]) => name)])];
  }

  /** A variable of the whole cluster, as it now stands. A template gives what it gave at the start. */
  value(name: string): Value | undefined {
    const { row, setup } = this.start;
    const [now, then] = [this.extraVars[name] ?? this.vars[name], row.extraVars?.[name] ?? row.vars?.[name]];
    return now === then ? knownValue(setup, firstHost(setup), name) : now;
  }

  /** Changes a variable where it counts. */
  set(name: string, value: Value): void {
    (Object.hasOwn(this.extraVars, name) ? this.extraVars : this.vars)[name] = value;
    for (const own of Object.values(this.hostVars)) delete own[name];
  }

  unset(name: string): void {
    for (const variables of this.#records) delete variables[name];
  }

  machine(host: string): MachineSpec {
    return { ...this.start.setup.machines.get(host), ...this.#machines[host] };
  }

  describe(host: string, change: MachineSpec): void {
    for (const known of [this.#machines, this.#unmet]) known[host] = { ...known[host], ...change };
  }

  run(playbook: Playbook): void {
    const { vars, hostVars, extraVars, hostChanges, registry } = this;
    const inputs = copied({ hostChanges, vars, hostVars, extraVars, registry });
    this.#steps.push({ build: this.build.tag, playbook, ...inputs, machines: this.#unmet });
    this.#unmet = {};
    this.isEdited = false;
  }

  /** The runs as a row, which has all that they share. Its build is that of the last. */
  toRow(): DrawnCase {
    const steps = this.#steps;
    const [vars, extraVars, registry] = [
      common(steps.map((step) => step.vars)),
      common(steps.map((step) => step.extraVars)),
      common(steps.map((step) => step.registry)),
    ];
    const hostVars = filled(
      mapValues(steps[0]?.hostVars, (_, host) => common(steps.map((step) => step.hostVars?.[host]))),
    );
    const own = steps.map((step) =>
      filled({
        ...step,
        build: step.build === this.build.tag ? undefined : step.build,
        vars: beyond(step.vars, vars),
        hostVars: filled(mapValues(step.hostVars, (given, host) => beyond(given, hostVars[host]))),
        extraVars: beyond(step.extraVars, extraVars),
        registry: beyond(step.registry, registry),
      }),
    );
    const row = { ...this.start.row, playbook: undefined, vars, hostVars, extraVars, registry };
    return copied(filled({ build: this.build.tag, ...row, steps: own }));
  }
}
