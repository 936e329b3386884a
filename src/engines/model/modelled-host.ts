import { Variables } from '../../ansible/inventory/variables.ts';
import type { Dict, Value } from '../../ansible/python/value.ts';
import type { Account } from '../../contract/account.ts';
import { type Openshift, REPORTED_VARIABLES, type Section } from '../../contract/facts.ts';
import type { Machine, Stored } from '../../contract/machine.ts';
import type { Effects, HostResult, QuickFacts, Setting, Written } from '../../contract/result.ts';
import { wantsMetadata } from '../../installer/facts/facts.ts';
import { interfaceMtu } from '../../installer/facts/node.ts';
import type { Host } from '../../installer/runtime/host.ts';
import { combined } from '../../support/combined.ts';
import type { Location } from '../../support/errors.ts';
import { quietly, settingOf } from '../given.ts';
import { ModelledWritten } from './modelled-written.ts';

/** A host once its run is over. It evaluates templates apart from the run, so that reading one can refuse nothing. */
export class ModelledHost implements HostResult {
  readonly name: string;
  readonly machine: Machine;
  readonly isMaster: boolean;
  readonly localFacts: Stored | undefined;
  readonly written: Written;
  readonly effects: Effects;
  readonly #host: Host;
  readonly #variables: () => Variables;
  #openshift: Dict | undefined;
  #vars: Dict | undefined;

  constructor(host: Host, variables: () => Variables) {
    this.name = host.name;
    this.machine = host.machine;
    this.isMaster = host.run.groups.isMaster(host);
    this.localFacts = host.stored;
    this.written = Object.assign(new ModelledWritten(host.services), host.written);
    this.effects = host.effects;
    this.#host = host;
    this.#variables = variables;
  }

  get location(): Location {
    return this.#host.run.inventory.locationOf(this.name);
  }

  get facts(): QuickFacts | undefined {
    return this.#host.facts as QuickFacts | undefined;
  }

  get openshift(): Openshift {
    this.#openshift ??= this.#host.facts?.dictionary() ?? { common: this.#host.names ?? {} };
    return this.#openshift as unknown as Openshift;
  }

  get vars(): Section<'vars'> {
    if (!this.#vars) {
      const { vars } = this.#host;
      this.#vars = {};
      for (const name of REPORTED_VARIABLES) {
        const value = vars.definition(name) ? quietly(this.#variables(), this.name, name) : vars.assigned(name);
        if (value !== undefined) this.#vars[name] = value;
      }
    }
    return this.#vars;
  }

  get account(): Account {
    const { account, does, stored = {}, facts } = this.#host;
    return combined(account, {
      defaultRelease: does.defaultRelease,
      wantedMetadata: wantsMetadata(stored, does),
      missedInterface: facts !== undefined && interfaceMtu(facts.common, facts.context) === undefined,
    });
  }

  setting(variable: string): Setting | undefined {
    const definition = this.#host.vars.definition(variable);
    return definition && settingOf(definition, () => quietly(this.#unassigned(variable), this.name, variable));
  }

  /** The variables as they would be had no task set this one. */
  #unassigned(variable: string): Variables {
    const { run, vars } = this.#host;
    if (vars.assigned(variable) === undefined) return this.#variables();
    const fact = (host: string, name: string): Value | undefined =>
      host === this.name && name === variable ? undefined : run.context.fact?.(host, name);
    return new Variables(run.inventory, { ...run.context, fact });
  }
}
