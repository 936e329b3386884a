/** The tree of a parsed template. */
import type { Operator } from '../python/arithmetic.ts';
import type { PyObject } from '../python/objects.ts';

export interface Arguments {
  readonly positional: readonly Expression[];
  readonly keywords: readonly (readonly [string, Expression])[];
}

export interface Filter {
  readonly name: string;
  readonly args: Arguments;
}

export type Expression =
  | { kind: 'constant'; value: PyObject }
  | { kind: 'name'; name: string }
  | { kind: 'list' | 'tuple' | 'concat'; items: Expression[] }
  | { kind: 'dict'; pairs: [Expression, Expression][] }
  | { kind: 'not' | 'negate'; operand: Expression }
  | { kind: 'and' | 'or'; left: Expression; right: Expression }
  | { kind: 'arithmetic'; operator: Operator; left: Expression; right: Expression }
  | { kind: 'compare'; first: Expression; rest: [operator: string, operand: Expression][] }
  | { kind: 'conditional'; test: Expression; yes: Expression; no: Expression | undefined }
  | { kind: 'attribute'; subject: Expression; name: string }
  | { kind: 'item'; subject: Expression; key: Expression }
  | { kind: 'slice'; subject: Expression; bounds: Expression[] }
  | { kind: 'call'; subject: Expression; args: Arguments }
  | { kind: 'filter' | 'test'; subject: Expression; name: string; args: Arguments };

/** A name, or several to unpack into. */
export type Target = string | Target[];

/** Statements with a scope of their own. Jinja fetches all the `names` that they read before it runs any. */
export interface Frame {
  readonly body: readonly Statement[];
  readonly names: ReadonlySet<string>;
}

export interface Template extends Frame {
  /** The names of all the filters that it applies. */
  readonly filters: ReadonlySet<string>;
}

export type Statement =
  | { kind: 'text'; text: string }
  | { kind: 'print'; value: Expression }
  | { kind: 'if'; test: Expression; yes: Statement[]; no: Statement[] }
  | {
      kind: 'for';
      target: Target;
      items: Expression;
      test: Expression | undefined;
      frame: Frame;
      empty: Frame | undefined;
    }
  | { kind: 'set'; target: Target; attribute: string | undefined; value: Expression }
  /** A `filter` block, or with a target a `set` block. */
  | { kind: 'capture'; target?: Target; filters: Filter[]; frame: Frame }
  | { kind: 'with'; bindings: [Target, Expression][]; frame: Frame }
  | { kind: 'macro'; name: string; parameters: [name: string, fallback: Expression | undefined][]; frame: Frame };
