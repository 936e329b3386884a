/** The objects that exist only while a template runs. */
import { checkLimit } from '../limits.ts';
import { raise, Unknowable } from '../python/errors.ts';
import { hashOrder } from '../python/hash-order.ts';
import { Bytes, Foreign, hashKey, type PyObject } from '../python/objects.ts';
import { isAscii } from '../python/strings.ts';
import { repr, str } from '../python/text.ts';
import type { Value } from '../python/value.ts';
import { weigh } from './budget.ts';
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
    return 'Undefined';
  }

  override truth(): boolean {
    return this.refuse();
  }

  override member(): never {
    return this.refuse();
  }

  override refuse(): never {
    throw new MissingError(this.name);
  }
}

/** What `map` and `select` give: always true, without a length, and printed as an address. */
export class Stream extends Transient {
  readonly type = 'generator';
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

export class PySet extends Transient {
  readonly type = 'set';
  private readonly members: readonly PyObject[];

  constructor(distinct: readonly PyObject[]) {
    super();
    this.members = hashOrder(distinct, hashKey);
  }

  override items(): readonly PyObject[] {
    return weigh(this.members as PyObject[]);
  }

  override truth(): boolean {
    return this.members.length > 0;
  }

  override repr(): string {
    return `set(${repr([...this.items()])})`;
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

export function defined(object: PyObject): PyObject {
  return object instanceof Undefined ? object.refuse() : object;
}

/** An object as a template prints it. */
export function printed(object: PyObject): string {
  if (object instanceof Bytes && !isAscii(object.text)) raise('Python 2 cannot print a byte string that is not ASCII');
  const text = str(defined(weigh(object)));
  checkLimit('templateOutput', text.length);
  return text;
}
