import type { Value } from '../python/value.ts';
import type { Derivations } from './derivation.ts';
import { type Context, Evaluation } from './evaluation.ts';
import type { Inventory } from './inventory.ts';
import { MAGIC } from './magic.ts';

export type { Context };

/** The variables of each host, evaluated when they are asked for. Results are shared: do not change them. */
export class Variables {
  private readonly inventory: Inventory;
  private readonly context: Context;
  private readonly derivations: Derivations = new Map();

  constructor(inventory: Inventory, context: Context = {}) {
    this.inventory = inventory;
    this.context = context;
  }

  /** Undefined when the variable is not defined. Throws `TemplateError` where Ansible would fail, or `InputError`. */
  get(host: string, name: string): Value | undefined {
    const { inventory, context } = this;
    const extra = inventory.extraVar(name);
    const fact = extra ? undefined : context.fact?.(host, name);
    if (fact !== undefined) return fact;
    if (!MAGIC.has(name)) {
      const definition = extra ?? inventory.definition(host, name);
      if (!definition) return context.fallback?.(host, name, true);
      if (definition.constant) return definition.value;
    }
    return new Evaluation(inventory, context, this.derivations).run(host, name);
  }
}
