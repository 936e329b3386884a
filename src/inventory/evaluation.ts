import { PythonError, raise, Unknowable } from '../python/errors.ts';
import { fromValue, mapLeaves, type PyObject, toValue } from '../python/objects.ts';
import type { Value } from '../python/value.ts';
import { InputError } from '../support/errors.ts';
import { checkLimit, LimitError } from '../support/limits.ts';
import { withBudget } from '../templates/budget.ts';
import { MissingError, TemplateError, UnknownValueError } from '../templates/errors.ts';
import { expand } from '../templates/expand.ts';
import { LazyMapping } from '../templates/runtime.ts';
import type { World } from '../templates/scope.ts';
import type { Definition } from './definition.ts';
import { type Inventory, LOCALHOST } from './inventory.ts';
import { type Environment, lookUpEnv, lookUpFile } from './lookups.ts';
import { type AddedGroups, MAGIC, PLAY_VARIABLES } from './magic.ts';

export interface Context extends Environment {
  /** Gathered facts and `set_fact` values, already evaluated. They beat the inventory and lose to extra vars. */
  fact?(host: string, name: string): Value | undefined;
  readonly addedGroups?: AddedGroups;
  /** Role defaults, which lose to the inventory. */
  fallback?(host: string, name: string): Value | undefined;
}

function blame(error: unknown, { name, file, line }: Definition): unknown {
  const at = { file, line };
  if (error instanceof PythonError)
    return new TemplateError(name, at, error.message, error instanceof MissingError ? error.missing : undefined);
  if (error instanceof Unknowable) return new UnknownValueError(name, at, error.message, error);
  if (error instanceof LimitError && !error.location) return new LimitError(error.limit, at, name);
  if (!(error instanceof RangeError)) return error;
  // Depth within a template multiplies with depth across variables, and can fill the stack within both limits.
  return new LimitError(error.message.includes('stack') ? 'nesting' : 'templateOutput', at, name);
}

type Outcome = { readonly value: PyObject } | { readonly error: unknown };
const IN_PROGRESS = Symbol('in progress');

/** One request for a variable. Facts stand still meanwhile, so each variable on the way is evaluated once. */
export class Evaluation {
  private readonly inventory: Inventory;
  private readonly context: Context;
  private readonly isInner: boolean;
  private readonly outcomes = new Map<string, Outcome | typeof IN_PROGRESS>();
  private depth = 0;

  constructor(inventory: Inventory, context: Context, isInner = false) {
    this.isInner = isInner;
    this.inventory = inventory;
    this.context = context;
  }

  run(host: string, name: string): Value | undefined {
    try {
      const result = withBudget(() => this.resolve(host, name, (definition) => this.evaluate(host, definition)));
      return result === undefined ? undefined : toValue(result);
    } catch (error) {
      throw error instanceof Unknowable ? new InputError(`${error.message}; pass -e ${name}=VALUE`) : error;
    }
  }

  private resolve(host: string, name: string, use: (definition: Definition) => PyObject): PyObject | undefined {
    const { inventory, context } = this;
    const extra = inventory.extraVar(name);
    if (extra) return use(extra);
    const fact = context.fact?.(host, name);
    if (fact !== undefined) return fromValue(fact);
    const magic = name === 'hostvars' ? this.hostvars() : MAGIC.get(name)?.(inventory, host, context.addedGroups);
    if (magic !== undefined) return magic;
    const definition = inventory.definition(host, name);
    if (definition) return use(definition);
    const fallback = context.fallback?.(host, name);
    return fallback === undefined ? undefined : fromValue(fallback);
  }

  private evaluate(host: string, definition: Definition): PyObject {
    const key = `${host}\n${definition.name}`;
    let outcome = this.outcomes.get(key);
    if (outcome === IN_PROGRESS) raise(`${definition.name} is defined in terms of itself`);
    if (!outcome) {
      this.outcomes.set(key, IN_PROGRESS);
      outcome = this.attempt(host, definition);
      this.outcomes.set(key, outcome);
    }
    if ('error' in outcome) throw outcome.error;
    // A template may append to the list that it is given.
    return Array.isArray(outcome.value) ? [...outcome.value] : outcome.value;
  }

  private attempt(host: string, definition: Definition): Outcome {
    try {
      checkLimit('nesting', ++this.depth);
      return { value: expand(definition.object, this.world(host)) };
    } catch (error) {
      return { error: blame(error, definition) };
    } finally {
      this.depth--;
    }
  }

  private variable(host: string, name: string, use: (definition: Definition) => PyObject): PyObject | undefined {
    const found = this.resolve(host, name, use);
    if (found !== undefined) return found;
    if (PLAY_VARIABLES.has(name)) throw new Unknowable(`${name} depends on the play that is running`);
    const vault = this.inventory.encryptedFileOf(host);
    if (vault) throw new Unknowable(`${name} may be in ${vault}, which is encrypted with ansible-vault`);
    return undefined;
  }

  private world(host: string): World {
    return {
      variable: (name) => this.variable(host, name, (definition) => this.evaluate(host, definition)),
      unevaluated: (name) => this.resolve(host, name, (definition) => definition.object),
      lookup: (plugin, term, options) => {
        if (plugin === 'env') return lookUpEnv(term, this.context);
        return lookUpFile(term, options, this.inventory);
      },
    };
  }

  /** Templates that are reached through `hostvars` cannot see it themselves. */
  private hostvars(): PyObject | undefined {
    if (this.isInner) return undefined;
    const { inventory } = this;
    const inner = new Evaluation(inventory, this.context, true);
    const variablesOf = (host: string) =>
      new LazyMapping(
        () => [...inventory.names(host), ...MAGIC.keys()],
        (name) => inner.variable(host, name, (definition) => inner.evaluateLeniently(host, definition)),
      );
    return new LazyMapping(
      () => inventory.hosts,
      (host) => (inventory.has(host) || LOCALHOST.includes(host) ? variablesOf(host) : undefined),
    );
  }

  /** Through `hostvars`, a template that refers to something undefined comes back as typed. */
  private evaluateLeniently(host: string, definition: Definition): PyObject {
    return mapLeaves(definition.object, (leaf) => {
      const outcome = this.attempt(host, { ...definition, object: leaf });
      if ('value' in outcome) return outcome.value;
      if (outcome.error instanceof TemplateError && outcome.error.missing !== undefined) return leaf;
      throw outcome.error;
    });
  }
}
