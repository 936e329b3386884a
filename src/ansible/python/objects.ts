/** Python 2's objects, with the distinctions that show in a template's output but not in a `Value`. */
import { raise } from './errors.ts';
import { type HashKey, hashOrder } from './hash-order.ts';
import { type Dict, isDict, numberOf, put, type Value, WholeFloat } from './value.ts';

/** A JavaScript string stands for `unicode`, and a bigint for an integer too large for a number. */
export type PyObject =
  null | boolean | number | bigint | WholeFloat | string | Bytes | PyObject[] | Tuple | PyDict | Foreign;

/** Python 2's `str`, held as the text that it encodes. It prints without the `u`. */
export class Bytes {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export class Tuple {
  readonly items: readonly PyObject[];

  constructor(items: readonly PyObject[]) {
    this.items = items;
  }
}

/** An object of Ansible's or Jinja's own. Subclasses override what theirs can do. */
export abstract class Foreign {
  abstract readonly type: string;

  /** What stands for the object where only a `Value` will do. */
  abstract plain(): Value;

  repr(): string {
    return this.refuse('printed');
  }

  items(): readonly PyObject[] {
    return this.refuse('iterated');
  }

  length(): number {
    return this.items().length;
  }

  truth(): boolean {
    return true;
  }

  member(_key: PyObject): PyObject | undefined {
    return undefined;
  }

  refuse(use: string): never {
    return raise(`a ${this.type} cannot be ${use}`);
  }
}

/** Where a parser found something, and for a scalar how it was written. */
export interface Origin {
  readonly line: number;
  readonly source?: string | undefined;
}

export interface Entry {
  readonly key: PyObject;
  readonly value: PyObject;
  readonly origin?: Origin | undefined;
}

/** How Python built a dict. That sets its table's size, and through it the order of the keys. */
type Construction = 'inserted' | 'displayed' | 'copied';

export class PyDict {
  private own = new Map<HashKey, Entry>();
  /** What a copy has its entries from. Until all are needed, `own` has only those that were read. */
  private original: PyDict | undefined;
  private readonly construction: Construction;

  constructor(entries: Iterable<Entry> = [], construction: Construction = 'inserted') {
    this.construction = construction;
    for (const entry of entries) this.add(entry);
  }

  /** In the order of insertion. */
  get entries(): Map<HashKey, Entry> {
    if (this.original) {
      this.own = new Map([...this.original.entries.keys()].map((key) => [key, this.entryAt(key) as Entry]));
      this.original = undefined;
    }
    return this.own;
  }

  get size(): number {
    return (this.original ?? this).entries.size;
  }

  add(entry: Entry): void {
    const key = hashKey(entry.key);
    const old = this.entries.get(key);
    this.entries.set(key, old ? { ...entry, key: old.key } : entry);
  }

  entry(key: PyObject): Entry | undefined {
    return this.entryAt(hashKey(key));
  }

  private entryAt(key: HashKey): Entry | undefined {
    const unread = this.original && !this.own.has(key) && this.original.entryAt(key);
    if (unread) this.own.set(key, { ...unread, value: copyOf(unread.value) });
    return this.own.get(key);
  }

  /** Each of many hosts may look for itself in one dict, so an entry is copied when it is read. This dict must not change. */
  copy(): PyDict {
    const dict = new PyDict([], this.construction);
    dict.original = this;
    return dict;
  }

  get(key: PyObject): PyObject | undefined {
    return this.entry(key)?.value;
  }

  /** A dict of the same keys, which iterates in the same order. */
  withValues(change: (value: PyObject) => PyObject): PyDict {
    const dict = new PyDict([], this.construction);
    for (const [key, entry] of this.entries) dict.entries.set(key, { ...entry, value: change(entry.value) });
    return dict;
  }

  /** In the order in which Python 2 iterates. */
  ordered(): Entry[] {
    const { size } = this.entries;
    const keyOf = (entry: Entry) => hashKey(entry.key);
    const order = hashOrder(this.entries.values(), keyOf, this.construction === 'displayed' ? size : 0);
    return this.construction === 'copied' ? hashOrder(order, keyOf, size > 5 ? size * 2 : 0) : order;
  }
}

export function float(number: number): number | WholeFloat {
  return Number.isInteger(number) ? new WholeFloat(number) : number;
}

export function integer(exact: bigint): number | bigint {
  return Number.isSafeInteger(Number(exact)) ? Number(exact) : exact;
}

export function isInteger(object: PyObject): object is number | bigint | boolean {
  return Number.isInteger(object) || typeof object === 'bigint' || typeof object === 'boolean';
}

/** The text of either kind of string. */
export function textOf(object: PyObject | undefined): string | undefined {
  return typeof object === 'string' ? object : object instanceof Bytes ? object.text : undefined;
}

/** The items of a list or a tuple. */
export function sequenceOf(object: PyObject): readonly PyObject[] | undefined {
  return Array.isArray(object) ? object : object instanceof Tuple ? object.items : undefined;
}

export function typeName(object: PyObject): string {
  if (object === null) return 'NoneType';
  if (typeof object === 'boolean') return 'bool';
  if (typeof object === 'string') return 'unicode';
  if (numberOf(object) !== undefined) return isInteger(object) ? 'int' : 'float';
  if (object instanceof Foreign) return object.type;
  if (object instanceof Bytes) return 'str';
  if (object instanceof Tuple) return 'tuple';
  return Array.isArray(object) ? 'list' : 'dict';
}

/** A key that two objects share exactly when Python finds them equal. */
export function identity(object: PyObject): HashKey {
  if (object === null) return null;
  if (typeof object === 'bigint') return `\0${object}`;
  const scalar = textOf(object) ?? numberOf(object);
  if (scalar !== undefined) return scalar;
  const parts =
    object instanceof PyDict
      ? [...object.entries].map(([key, { value }]) => `${quoted(key)}:${quoted(identity(value))}`).sort()
      : iterate(object).map((item) => quoted(identity(item)));
  return `\0${typeName(object)}(${parts.join()})`;
}

/** A length prefix keeps keys apart without the escapes that would double at each level. */
function quoted(key: HashKey): string {
  return typeof key === 'string' ? `${key.length}"${key}` : String(key);
}

export function isHashable(object: PyObject): boolean {
  return !Array.isArray(object) && !(object instanceof PyDict);
}

export function hashKey(object: PyObject): HashKey {
  return isHashable(object) ? identity(object) : raise(`a ${typeName(object)} cannot be a key`);
}

export function iterate(object: PyObject): readonly PyObject[] {
  if (typeof object === 'string') return [...object];
  if (object instanceof Bytes) return [...object.text].map((character) => new Bytes(character));
  if (object instanceof PyDict) return object.ordered().map((entry) => entry.key);
  if (object instanceof Foreign) return object.items();
  return sequenceOf(object) ?? raise(`a ${typeName(object)} cannot be iterated`);
}

export function lengthOf(object: PyObject): number {
  if (object instanceof PyDict) return object.size;
  return object instanceof Foreign ? object.length() : iterate(object).length;
}

export function truth(object: PyObject): boolean {
  if (object instanceof Foreign) return object.truth();
  if (object instanceof PyDict) return object.size > 0;
  return object !== null && ((textOf(object) ?? sequenceOf(object))?.length ?? numberOf(object)) !== 0;
}

/** A key as JSON spells it. */
export function keyText(key: PyObject): string {
  return textOf(key) ?? (key instanceof WholeFloat ? key.value.toFixed(1) : String(toValue(key)));
}

export function toValue(object: PyObject): Value {
  if (typeof object === 'bigint') return Number(object);
  if (typeof object !== 'object' || object === null || object instanceof WholeFloat) return object;
  if (object instanceof Bytes) return object.text;
  if (object instanceof Foreign) return object.plain();
  if (!(object instanceof PyDict)) return iterate(object).map(toValue);
  const dict: Dict = {};
  for (const { key, value } of object.entries.values()) put(dict, keyText(key), toValue(value));
  return dict;
}

export function fromValue(value: Value | PyObject): PyObject {
  if (Array.isArray(value)) return value.map(fromValue);
  if (!isDict(value)) return value;
  return new PyDict(Object.entries(value).map(([key, item]) => ({ key, value: fromValue(item) })));
}

/** A copy with `change` applied to everything that is not a collection. Tuples become lists, as in Ansible. */
export function mapLeaves(object: PyObject, change: (leaf: PyObject) => PyObject): PyObject {
  if (!(object instanceof PyDict)) return sequenceOf(object)?.map((item) => mapLeaves(item, change)) ?? change(object);
  return new PyDict(object.ordered().map((entry) => ({ ...entry, value: mapLeaves(entry.value, change) })));
}

/** A copy that may be changed in place without harm to `object`. */
export function copyOf(object: PyObject): PyObject {
  if (typeof object !== 'object') return object;
  if (Array.isArray(object)) return Object.isFrozen(object) ? object : object.map(copyOf);
  if (object instanceof Tuple) return new Tuple(object.items.map(copyOf));
  return object instanceof PyDict ? object.copy() : object;
}

export function someLeaf(object: PyObject, test: (leaf: PyObject) => boolean): boolean {
  if (!(object instanceof PyDict)) return sequenceOf(object)?.some((item) => someLeaf(item, test)) ?? test(object);
  for (const { value } of object.entries.values()) if (someLeaf(value, test)) return true;
  return false;
}
