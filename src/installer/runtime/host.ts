import type { Definition } from '../../ansible/inventory/inventory.ts';
import { lookUpFile } from '../../ansible/inventory/lookups.ts';
import { Unknowable } from '../../ansible/python/errors.ts';
import { str } from '../../ansible/python/text.ts';
import type { Dict, Value } from '../../ansible/python/value.ts';
import { toBool } from '../../ansible/templates/bool.ts';
import { TemplateError, UnknownValueError } from '../../ansible/templates/errors.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import type { Machine, Stored } from '../../contract/machine.ts';
import type { Location } from '../../support/errors.ts';
import type { Facts } from '../facts/facts.ts';
import type { Provider } from '../facts/metadata.ts';
import type { NameUse, NodeFiles, NodeName } from '../tasks/node-name.ts';
import { problem } from './refusal.ts';
import type { Run } from './run.ts';
import type { Reason } from './trace.ts';

/** A value as a template prints it. */
export function printed(value: Value | undefined): string {
  return typeof value === 'string' ? value : value === undefined || value === null ? '' : str(value);
}

/** One host during a run: its variables, and what the run has done to it. */
export class Host {
  readonly name: string;
  readonly machine: Machine;
  readonly run: Run;
  readonly does: Behaviours;
  readonly #definitions: (name: string) => Definition | undefined;
  /** Notes a decision. Present only if the host is being traced, so call it through `?.`. */
  readonly note: ((subject: string, value: Value, reason: Reason) => void) | undefined;

  /** What `set_fact` tasks have set. These beat the inventory and lose to extra vars. */
  readonly #assigned = new Map<string, Value>();
  /** The fact file as the last call left it. Undefined before the first call, and after its deletion. */
  stored: Stored | undefined;
  lostFactFile = false;
  facts: Facts | undefined;
  /** Read at most once; null if there is none to read. */
  provider: Provider | null | undefined;

  /** Stands in for the facts on builds of which only the naming is modelled. */
  names: Dict | undefined;

  readonly pulls: string[] = [];
  images: { controlPlane?: string; etcd?: string } | undefined;
  masterConfig: Record<string, string> | undefined;
  nodeConfig: Dict | undefined;
  awaitedPod: string | undefined;
  /** The name that the installer has for the node, once it is fixed for the run. */
  fixedNodeName: NodeName | undefined;
  /** The names by which tasks address the node, in order. */
  readonly nameUses: NameUse[] = [];
  readonly nodeFiles: NodeFiles = {};
  /** Its clients are upgraded ahead of the other packages. */
  upgradesClientsFirst = false;
  /** The run has set it up or upgraded it as a node. */
  isNode = false;

  constructor(name: string, machine: Machine, run: Run) {
    this.name = name;
    this.machine = machine;
    this.run = run;
    this.does = run.build.does;
    this.#definitions = run.inventory.definitionsOf(name);
    this.note = run.trace?.watches(name)
      ? (subject, value, reason) =>
          run.trace?.events.push({ kind: 'decision', host: name, step: run.step.name, subject, value, ...reason })
      : undefined;
  }

  /** The inventory's or an extra var's entry for a variable, whatever tasks have set since. */
  definition(name: string): Definition | undefined {
    return this.run.mentioned.has(name) ? this.#definitions(name) : undefined;
  }

  /** Where a variable is set for this host, or else where the host is listed. */
  locate(variable?: string): Location {
    const { file, line } = (variable && this.definition(variable)) || this.run.inventory.locationOf(this.name);
    return { file, line };
  }

  /** A variable's value. One that fails to evaluate is a refusal, and one that lacks a file is noted; both count as unset. */
  get(name: string): Value | undefined {
    const definition = this.definition(name);
    const assigned = this.#assigned.get(name);
    if (!definition) return assigned;
    if (definition.constant && assigned === undefined) return definition.value;
    try {
      return this.run.variables.get(this.name, name);
    } catch (error) {
      if (error instanceof UnknownValueError && error.isFileOutOfReach) return void this.run.lackingFiles.add(name);
      if (!(error instanceof TemplateError)) throw error;
      const failure = error.missing
        ? problem(
            'undefined-variable',
            name,
            `${name} refers to ${error.missing}, which is not defined`,
            `Define ${error.missing}.`,
          )
        : problem('template-error', name, `${name} fails to evaluate: ${error.problem}`, 'Mend the template.');
      this.run.refuse(this, failure);
      return undefined;
    }
  }

  /** As `get`, for checks on variables that tend to be secret: one that cannot be known is noted and passed over. */
  peek(name: string): Value | undefined {
    try {
      return this.get(name);
    } catch (error) {
      if (!(error instanceof UnknownValueError)) throw error;
      this.run.unchecked.add(name);
      return undefined;
    }
  }

  /** What the inventory or an extra var gives, whatever tasks have set since. */
  given(name: string): Value | undefined {
    const definition = this.definition(name);
    if (!definition || definition.constant) return definition?.value;
    const assigned = this.#assigned.get(name);
    if (assigned !== undefined) this.#set(name, undefined);
    try {
      return this.run.variables.get(this.name, name);
    } catch (error) {
      // The run itself may never have needed it.
      if (error instanceof TemplateError || error instanceof UnknownValueError) return undefined;
      throw error;
    } finally {
      if (assigned !== undefined) this.#set(name, assigned);
    }
  }

  /** A `set_fact` task. */
  assign(name: string, value: Value, reason?: Reason): void {
    this.#set(name, value);
    if (reason) this.note?.(`vars.${name}`, value, reason);
  }

  assigned(name: string): Value | undefined {
    return this.#assigned.get(name);
  }

  #set(name: string, value: Value | undefined): void {
    if (value === undefined) this.#assigned.delete(name);
    else this.#assigned.set(name, value);
    this.run.revisions.set(name, (this.run.revisions.get(name) ?? 0) + 1);
  }

  /** The file on the control host that a variable names. One that is out of reach is noted. */
  readFile(path: string, variable: string): string | undefined {
    try {
      return lookUpFile(path, new Map(), this.run.inventory);
    } catch (error) {
      if (!(error instanceof Unknowable)) throw error;
      return void this.run.lackingFiles.add(variable);
    }
  }

  /** Ansible's `is defined`, which also evaluates the value. */
  has(name: string): boolean {
    return this.peek(name) !== undefined || this.definition(name) !== undefined;
  }

  /** A variable through Ansible's `bool` filter. */
  flag(name: string, fallback = false): boolean {
    const value = this.get(name);
    return value === undefined ? fallback : toBool(value);
  }
}
