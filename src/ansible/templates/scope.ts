import type { PyObject } from '../python/objects.ts';
import type { Keywords } from './runtime.ts';

/** What a template may learn of the outside. */
export interface World {
  variable(name: string): PyObject | undefined;
  /** A variable as it was written. */
  unevaluated(name: string): PyObject | undefined;
  lookup(plugin: 'env' | 'file', term: string, options: Keywords): string;
}

/** The names that a template has bound, within those around it. */
export class Scope {
  private readonly locals = new Map<string, PyObject>();
  private readonly outer: (name: string) => PyObject;

  constructor(outer: (name: string) => PyObject) {
    this.outer = outer;
  }

  get(name: string): PyObject {
    const local = this.locals.get(name);
    return local === undefined ? this.outer(name) : local;
  }

  set(name: string, value: PyObject): void {
    this.locals.set(name, value);
  }

  inner(): Scope {
    return new Scope((name) => this.get(name));
  }
}
