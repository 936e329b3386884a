/** A float with no fraction. Python prints it as `3.0`, which a JavaScript number would forget. */
export class WholeFloat {
  readonly value: number;

  constructor(value: number) {
    this.value = value;
  }

  toJSON(): number {
    return this.value;
  }
}

/** A value as Ansible holds it: JSON's types, with integers told from floats. */
export type Value = null | boolean | number | string | WholeFloat | Value[] | Dict;

/** Keys come from users and may be `__proto__`, so use `own` and `put` wherever a key is not a constant. */
export interface Dict {
  [key: string]: Value;
}

export function isDict(value: unknown): value is Dict {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function own<T>(dict: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(dict, key) ? dict[key] : undefined;
}

export function put<T>(dict: Record<string, T>, key: string, value: T): void {
  if (key === '__proto__') {
    Object.defineProperty(dict, key, { value, enumerable: true, writable: true, configurable: true });
  } else {
    dict[key] = value;
  }
}

/** Python's truth test. */
export function isTruthy(value: Value | undefined): boolean {
  if (Array.isArray(value)) return value.length > 0;
  if (value instanceof WholeFloat) return value.value !== 0;
  return isDict(value) ? Object.keys(value).length > 0 : Boolean(value);
}

/** Python's `==`, under which 1, 1.0 and True are the same. */
export function equal(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => equal(item, b[i]));
  if (isDict(a)) {
    const keys = Object.keys(a);
    return isDict(b) && keys.length === Object.keys(b).length && keys.every((key) => equal(a[key], own(b, key)));
  }
  const number = numberOf(a);
  return number !== undefined && number === numberOf(b);
}

/** The magnitude of anything that Python counts as a number. */
export function numberOf(value: unknown): number | undefined {
  if (typeof value === 'number' || typeof value === 'boolean' || typeof value === 'bigint') return Number(value);
  return value instanceof WholeFloat ? value.value : undefined;
}
