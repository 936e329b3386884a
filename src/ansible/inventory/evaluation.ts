import { InputError } from '../../support/errors.ts';
import { checkLimit, LimitError } from '../../support/limits.ts';
import { PythonError, raise, Unknowable } from '../python/errors.ts';
import { copyOf, fromValue, mapLeaves, type PyObject, toValue } from '../python/objects.ts';
import type { Value } from '../python/value.ts';
import { onAccount, spendAgain, withBudget } from '../templates/budget.ts';
import { inDialect } from '../templates/dialect.ts';
import { MissingError, TemplateError, UnknownValueError } from '../templates/errors.ts';
import { expand } from '../templates/expand.ts';
import { LazyMapping } from '../templates/runtime.ts';
import type { World } from '../templates/scope.ts';
import { type Definition, isDefinition } from './definition.ts';
import { Derivation, type Derivations, type Form, type Outcome, UNSTEADY, valueOrThrow } from './derivation.ts';
import { type Inventory, LOCALHOST } from './inventory.ts';
import { type Environment, lookUpEnv, lookUpFile } from './lookups.ts';
import { type AddedGroups, MAGIC, PLAY_VARIABLES } from './magic.ts';

export interface Context extends Environment {
  /** Gathered facts and `set_fact` values, already evaluated. They beat the inventory and lose to extra vars. */
  fact?(host: string, name: string): Value | undefined;
  /**
   * Differs from its last answer whenever `fact` may give any host something new under this name.
   * Without it, what a template makes of other hosts' variables is worked out anew for each host.
   */
  revisionOf?(name: string): number;
  /** What a template is handed for a fact. Hosts share what is made of one only if they get the very same object. */
  objectOf?(fact: Value): PyObject;
  readonly addedGroups?: AddedGroups;
  /** Role defaults, which lose to the inventory. `isOwn` is false where the host is reached through `hostvars`. */
  fallback?(host: string, name: string, isOwn: boolean): Value | undefined;
}

function blame(error: unknown, { name, file, line }: Definition): unknown {
  const at = { file, line };
  if (error instanceof PythonError)
    return new TemplateError(name, at, error.message, error instanceof MissingError ? error.missing : undefined);
  if (error instanceof Unknowable) return new UnknownValueError(name, at, error.message, error);
  if (error instanceof LimitError && !error.location) return new LimitError(error.limit, at, name);
  if (!(error instanceof RangeError)) return error;
  // Depths and sizes multiply across variables, and can fill the stack or a string within the limit of each.
  return new LimitError('room', at, name);
}

const IN_PROGRESS = Symbol('in progress');

/** A template is handed a mapping of its own in place of this. */
const HOSTVARS = new LazyMapping(
  () => [],
  () => undefined,
);

/** One request for a variable. Facts stand still meanwhile, so each variable on the way is evaluated once. */
export class Evaluation {
  private readonly inventory: Inventory;
  private readonly context: Context;
  /** Absent behind `hostvars`, where all that is read and spent counts for the variable that looks there. */
  private readonly earlier: Derivations | undefined;
  private readonly derivations = new Map<string, Derivation | typeof IN_PROGRESS>();
  private current: Derivation | undefined;
  private depth = 0;

  constructor(inventory: Inventory, context: Context, earlier?: Derivations) {
    this.inventory = inventory;
    this.context = context;
    this.earlier = earlier;
  }

  run(host: string, name: string): Value | undefined {
    try {
      const source = this.sourceOf(host, name);
      if (!isDefinition(source)) return source === undefined ? undefined : toValue(source);
      return inDialect(this.inventory.ansible, () => withBudget(() => this.derive(host, source))).value;
    } catch (error) {
      throw error instanceof Unknowable ? new InputError(`${error.message}; pass -e ${name}=VALUE`) : error;
    }
  }

  private sourceOf(host: string, name: string): Definition | PyObject | undefined {
    const { inventory, context } = this;
    const extra = inventory.extraVar(name);
    if (extra) return extra;
    if (name === 'hostvars' && this.earlier) return HOSTVARS;
    const magic = MAGIC.get(name)?.(inventory, host, context.addedGroups);
    if (magic !== undefined) return magic;
    const fact = context.fact?.(host, name);
    if (fact !== undefined) return (context.objectOf ?? fromValue)(fact);
    const definition = inventory.definition(host, name);
    if (definition) return definition;
    const fallback = context.fallback?.(host, name, true);
    return fallback === undefined ? undefined : fromValue(fallback);
  }

  private derive(host: string, definition: Definition): Derivation {
    const key = `${host}\n${definition.name}`;
    let derivation = this.derivations.get(key);
    if (derivation === IN_PROGRESS) raise(`${definition.name} is defined in terms of itself`);
    if (!derivation) {
      this.derivations.set(key, IN_PROGRESS);
      derivation = this.reused(host, definition) ?? this.fresh(host, definition);
      this.derivations.set(key, derivation);
    }
    return derivation;
  }

  /** What the definition came to before, if all that it read then is the same for this host now. */
  private reused(host: string, definition: Definition): Derivation | undefined {
    const derivation = this.earlier?.get(definition);
    if (!derivation) return undefined;
    const outcome = this.attempt(definition, () => {
      const holds = derivation.holds(
        (name) => this.revisionOf(name),
        (name, form) => this.read(host, name, form),
      );
      if (holds) spendAgain(derivation.account);
      return holds;
    });
    if ('error' in outcome) return new Derivation(outcome);
    return outcome.value ? derivation : undefined;
  }

  private fresh(host: string, definition: Definition): Derivation {
    const [outer, derivation] = [this.current, new Derivation()];
    const evaluate = () => this.attempt(definition, () => expand(definition.object, this.world(host)));
    this.current = derivation;
    derivation.outcome = this.earlier ? onAccount(derivation.account, evaluate) : evaluate();
    this.current = outer;
    // Whether a limit is passed depends on the whole request.
    if (!('error' in derivation.outcome && derivation.outcome.error instanceof LimitError))
      this.earlier?.set(definition, derivation);
    return derivation;
  }

  private attempt(definition: Definition, work: () => PyObject): Outcome {
    try {
      checkLimit('nesting', ++this.depth);
      return { value: work() };
    } catch (error) {
      return { error: blame(error, definition) };
    } finally {
      this.depth--;
    }
  }

  private revisionOf(name: string): number {
    const { fact, fallback, revisionOf } = this.context;
    return revisionOf?.(name) ?? (fact || fallback ? UNSTEADY : 0);
  }

  private read(host: string, name: string, form: Form): PyObject | undefined {
    const source = this.sourceOf(host, name);
    if (form === 'written') return isDefinition(source) ? source.object : source;
    return isDefinition(source) ? valueOrThrow(this.derive(host, source).outcome) : this.required(host, name, source);
  }

  /** A name that nothing here defines may yet be defined in a real run. */
  private required(host: string, name: string, found: PyObject | undefined): PyObject | undefined {
    if (found !== undefined) return found;
    if (PLAY_VARIABLES.has(name)) throw new Unknowable(`${name} depends on the play that is running`);
    const vault = this.inventory.encryptedFileOf(host);
    if (vault) throw new Unknowable(`${name} may be in ${vault}, which is encrypted with ansible-vault`);
    return undefined;
  }

  /** A template may change the list or the dict that it is given. */
  private handOver(object: PyObject | undefined): PyObject | undefined {
    return object === HOSTVARS ? this.hostvars() : object && copyOf(object);
  }

  private world(host: string): World {
    const read = (name: string, form: Form) => {
      const find = () => this.read(host, name, form);
      return this.current ? this.current.noteRead(name, form, find) : find();
    };
    return {
      variable: (name) => this.handOver(read(name, 'evaluated')),
      unevaluated: (name) => {
        const object = read(name, 'written');
        return object === HOSTVARS ? this.hostvars() : object;
      },
      lookup: (plugin, term, options) => {
        if (plugin === 'env') return lookUpEnv(term, this.context);
        return lookUpFile(term, options, this.inventory);
      },
    };
  }

  /** Templates that are reached through `hostvars` cannot see it themselves. */
  private hostvars(): PyObject {
    const { inventory, context } = this;
    const watched: Context = {
      ...context,
      fact: (host, name) => {
        this.current?.noteRevision(name, this.revisionOf(name));
        return context.fact?.(host, name);
      },
      fallback: (host, name) => context.fallback?.(host, name, false),
    };
    const inner = new Evaluation(inventory, watched);
    const variablesOf = (host: string) =>
      new LazyMapping(
        () => [...inventory.names(host), ...MAGIC.keys()],
        (name) => {
          const source = inner.sourceOf(host, name);
          if (isDefinition(source)) return inner.evaluateLeniently(host, source);
          return inner.handOver(inner.required(host, name, source));
        },
      );
    return new LazyMapping(
      () => inventory.hosts,
      (host) => (inventory.has(host) || LOCALHOST.includes(host) ? variablesOf(host) : undefined),
    );
  }

  /** Through `hostvars`, a template that refers to something undefined comes back as typed. */
  private evaluateLeniently(host: string, definition: Definition): PyObject {
    return mapLeaves(definition.object, (leaf) => {
      const outcome = this.attempt(definition, () => expand(leaf, this.world(host)));
      if ('value' in outcome) return outcome.value;
      if (outcome.error instanceof TemplateError && outcome.error.missing !== undefined) return leaf;
      throw outcome.error;
    });
  }
}
