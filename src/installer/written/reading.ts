import { asText } from '../../ansible/python/text.ts';
import type { Value } from '../../ansible/python/value.ts';
import { InputError } from '../../support/errors.ts';
import type { Facts } from '../facts/facts.ts';
import { itemsOf } from '../refusals/shapes.ts';
import type { Host } from '../runtime/host.ts';

/** What a template's loop goes through, which is nothing where a refusal has been made. */
export function walked(value: Value | undefined): Value[] {
  return [...(itemsOf(value) ?? [])];
}

/** Reads a host's variables and facts for one written value, and keeps what that value rests on. */
export class Reading {
  readonly host: Host;
  /** As they stand now. Later calls of the module leave these as they are. */
  readonly facts: Facts;
  /** Kept only while tracing. */
  readonly inputs: string[] | undefined;
  /** A variable that was needed and cannot be known. The value is then worthless. */
  lacks: string | undefined;

  constructor(host: Host, facts: Facts) {
    this.host = host;
    this.facts = facts;
    this.inputs = host.note && [];
  }

  variable(name: string): Value | undefined {
    const { vars, run } = this.host;
    if (!run.mayHave(name)) return undefined;
    if (!vars.definition(name) && vars.assigned(name) === undefined) return undefined;
    this.inputs?.push(`vars.${name}`);
    try {
      const value = vars.peek(name);
      if (value !== undefined) return value;
    } catch (error) {
      // Its template asks for a fact that is not known of the machine.
      if (!(error instanceof InputError)) throw error;
      run.unknown.values.add(name);
    }
    this.lacks ??= name;
    return undefined;
  }

  /** This alone decides the value, whatever else was read. */
  restOn(input: string): void {
    this.inputs?.splice(0, Infinity, input);
    this.lacks = undefined;
  }

  /** A variable as a template prints it; undefined if it is not set. */
  text(name: string): string | undefined {
    const value = this.variable(name);
    return value === undefined ? undefined : asText(value);
  }

  fact(section: 'common' | 'master' | 'node', key: string): Value | undefined {
    this.inputs?.push(`${section}.${key}`);
    return this.facts[section]?.[key];
  }

  factText(section: 'common' | 'master' | 'node', key: string): string {
    return asText(this.fact(section, key));
  }
}

/** Of those hosts that have facts. */
export function readingsOf(hosts: readonly Host[]): Reading[] {
  return hosts.flatMap((host) => (host.facts ? new Reading(host, host.facts) : []));
}
