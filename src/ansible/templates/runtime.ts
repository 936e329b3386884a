/** The objects that exist only while a template runs. */

import { checkLimit } from '../../support/limits.ts';
import { raise, Unknowable } from '../python/errors.ts';
import { hashOrder } from '../python/hash-order.ts';
import { Bytes, Foreign, hashKey, type PyObject, textOf } from '../python/objects.ts';
import { isAscii } from '../python/strings.ts';
import { repr, str } from '../python/text.ts';
import type { Value } from '../python/value.ts';
import { spend, weigh } from './budget.ts';
import { inForce } from './dialect.ts';
import { MissingError } from './errors.ts';

export type Keywords = ReadonlyMap<string, PyObject>;

abstract class Transient extends Foreign {
  plain(): Value {
    return this.repr();
  }
}

/** May be tested or given a default. Any other use fails. */
export class Undefined extends Transient {
  readonly type = 'undefined value';
  private readonly name: string;

  constructor(name: string) {
    super();
    this.name = name;
  }

  /** Inside a list, Python prints it without complaint. */
  override repr(): string {
    return inForce('chainsUndefined') ? 'AnsibleUndefined' : 'Undefined';
  }

  override truth(): boolean {
    return this.refuse();
  }

  override member(): Undefined {
    return inForce('chainsUndefined') ? this : this.refuse();
  }

  override refuse(): never {
    throw new MissingError(this.name);
  }
}

/** What `map` and `select` give: always true, without a length, and printed as an address. */
export class Stream extends Transient {
  readonly type: string = 'generator';
  private readonly produce: () => readonly PyObject[];

  constructor(produce: () => readonly PyObject[]) {
    super();
    this.produce = produce;
  }

  override items(): readonly PyObject[] {
    return weigh(this.produce() as PyObject[]);
  }

  override length(): number {
    return this.refuse('measured without `| list`');
  }

  override repr(): string {
    throw new Unknowable('it prints a generator, for want of `| list`');
  }
}

export class PySet extends Stream {
  override readonly type = 'set';

  constructor(distinct: readonly PyObject[]) {
    const members = hashOrder(distinct, hashKey);
    super(() => members);
  }

  override length(): number {
    return this.items().length;
  }

  override truth(): boolean {
    return this.length() > 0;
  }

  override repr(): string {
    return `set(${repr([...this.items()])})`;
  }
}

/** Python 2's `xrange`, which prints as itself and not as a list. */
export class Range extends Stream {
  override readonly type = 'xrange';
  private readonly start: number;
  private readonly step: number;
  private readonly count: number;

  constructor(start: number, stop: number, step: number) {
    const count =
      step === 0 ? raise('the step of a range cannot be zero') : Math.max(0, Math.ceil((stop - start) / step));
    super(() => {
      spend(count * 2);
      return Array.from({ length: count }, (_, index) => start + index * step);
    });
    this.start = start;
    this.step = step;
    this.count = count;
  }

  override length(): number {
    return this.count;
  }

  override truth(): boolean {
    return this.count > 0;
  }

  override member(index: PyObject): PyObject | undefined {
    return typeof index === 'number' ? this.items().at(index) : undefined;
  }

  override repr(): string {
    const { start, step } = this;
    const stop = start + this.count * step;
    return `xrange(${(step !== 1 ? [start, stop, step] : start !== 0 ? [start, stop] : [stop]).join(', ')})`;
  }
}

export class Callable extends Transient {
  readonly type = 'function';
  readonly call: (args: PyObject[], keywords: Keywords) => PyObject;

  constructor(call: (args: PyObject[], keywords: Keywords) => PyObject) {
    super();
    this.call = call;
  }

  override repr(): string {
    throw new Unknowable('it prints a method that is never called');
  }
}

/** Named attributes: `loop`, or a `namespace()`. */
export class Attributes extends Transient {
  readonly type = 'namespace';
  readonly values: Map<string, PyObject>;

  constructor(values: Iterable<readonly [string, PyObject]>) {
    super();
    this.values = new Map(values);
  }

  override member(key: PyObject): PyObject | undefined {
    return this.values.get(str(key));
  }
}

/** `hostvars`, or one host in it. Its values are worked out when they are read. */
export class LazyMapping extends Foreign {
  readonly type = 'mapping';
  private readonly keys: () => readonly string[];
  private readonly read: (key: string) => PyObject | undefined;

  constructor(keys: () => readonly string[], read: (key: string) => PyObject | undefined) {
    super();
    this.keys = keys;
    this.read = read;
  }

  override items(): readonly PyObject[] {
    return this.keys();
  }

  override member(key: PyObject): PyObject | undefined {
    const name = textOf(key);
    return name === undefined ? undefined : this.read(name);
  }

  override refuse(use: string): never {
    throw new Unknowable(`the whole of hostvars or of a host's variables cannot be ${use}`);
  }

  plain(): Value {
    return this.refuse('a value');
  }
}

export function defined(object: PyObject): PyObject {
  return object instanceof Undefined ? object.refuse() : object;
}

/** An object as a template prints it. */
export function outputOf(object: PyObject): string {
  if (object instanceof Bytes && !isAscii(object.text)) raise('Python 2 cannot print a byte string that is not ASCII');
  const text = str(defined(weigh(object)));
  checkLimit('templateOutput', text.length);
  return text;
}
