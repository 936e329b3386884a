import type { Dict, Value } from '../../ansible/python/value.ts';
import type { Service } from '../../contract/facts.ts';

/** A value, or a way to work it out that reads nothing more of the run and cannot fail. */
export type Pending = Value | (() => Value);

export function settled(value: Pending): Value {
  return typeof value === 'function' ? value() : value;
}

/** What has been written for the services of one host. */
export class PendingServices {
  /** By path: the variable for want of which a value is left out. */
  leftOut: Map<string, string> | undefined;
  readonly #values: Partial<Record<Service, Record<string, Pending>>> = {};

  /** A later value replaces an earlier one. */
  put(service: Service, key: string, value: Pending): void {
    this.#values[service] ??= {};
    this.#values[service][key] = value;
    this.leftOut?.delete(`written.${service}.${key}`);
  }

  leaveOut(service: Service, key: string, variable: string): void {
    delete this.#values[service]?.[key];
    this.leftOut ??= new Map();
    this.leftOut.set(`written.${service}.${key}`, variable);
  }

  has(service: Service, key: string): boolean {
    return this.#values[service]?.[key] !== undefined;
  }

  valuesOf(service: Service): Dict | undefined {
    const values = this.#values[service];
    if (!values) return undefined;
    const all: Dict = {};
    for (const key in values) all[key] = settled(values[key] as Pending);
    return all;
  }
}
