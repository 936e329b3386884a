/** Runs a template's statements. */

import { InputError } from '../../support/errors.ts';
import { checkLimit, LimitError } from '../../support/limits.ts';
import { raise, Unknowable } from '../python/errors.ts';
import { iterate, type PyObject, truth } from '../python/objects.ts';
import { spend } from './budget.ts';
import { evaluate } from './evaluate.ts';
import { Attributes, Callable, outputOf, Undefined } from './runtime.ts';
import type { Scope } from './scope.ts';
import { takes } from './signature.ts';
import type { Expression, Frame, Statement, Target } from './syntax.ts';

const STEPS_A_SCOPE = 20;

/** A variable that Ansible cannot evaluate fails the template even in a branch not taken. One that only we cannot does not. */
function fetchAhead(name: string, scope: Scope): void {
  try {
    scope.get(name);
  } catch (error) {
    if (error instanceof LimitError || !(error instanceof InputError || error instanceof Unknowable)) throw error;
  }
}

export function render(frame: Frame, scope: Scope): string {
  for (const name of frame.names) fetchAhead(name, scope);
  return runAll(frame.body, scope);
}

function joined<T>(items: readonly T[], textOf: (item: T, index: number) => string): string {
  let output = '';
  for (const [index, item] of items.entries()) {
    output += textOf(item, index);
    checkLimit('templateOutput', output.length);
  }
  return output;
}

function runAll(statements: readonly Statement[], scope: Scope): string {
  spend(statements.length);
  return joined(statements, (statement) => run(statement, scope));
}

function run(statement: Statement, scope: Scope): string {
  switch (statement.kind) {
    case 'text':
      return statement.text;
    case 'print':
      return outputOf(evaluate(statement.value, scope) ?? '');
    case 'if':
      return runAll(truth(evaluate(statement.test, scope)) ? statement.yes : statement.no, scope);
    case 'for':
      return loop(statement, scope);
    case 'capture': {
      const text: Expression = { kind: 'constant', value: render(statement.frame, scope.inner()) };
      const value = evaluate(
        statement.filters.reduce<Expression>((subject, filter) => ({ kind: 'filter', subject, ...filter }), text),
        scope,
      );
      if (statement.target === undefined) return outputOf(value);
      assign(statement.target, value, scope);
      return '';
    }
    case 'with': {
      const inner = scope.inner();
      for (const [target, value] of statement.bindings) assign(target, evaluate(value, scope), inner);
      return render(statement.frame, inner);
    }
    case 'macro':
      scope.set(statement.name, macro(statement, scope));
      return '';
    case 'set': {
      const { target, attribute } = statement;
      const value = evaluate(statement.value, scope);
      if (attribute === undefined) assign(target, value, scope);
      else namespaceOf(scope.get(String(target))).values.set(attribute, value);
      return '';
    }
  }
}

function macro({ parameters, frame }: Statement & { kind: 'macro' }, scope: Scope): Callable {
  let depth = 0;
  const call = takes<Scope>(parameters.map(([name]) => name).join(' '), (inner, ...args) => {
    spend(STEPS_A_SCOPE);
    checkLimit('nesting', ++depth);
    for (const [index, [name, fallback]] of parameters.entries()) {
      const given = args[index];
      inner.set(name, given !== undefined ? given : fallback ? evaluate(fallback, inner) : new Undefined(name));
    }
    const output = render(frame, inner);
    depth--;
    return output;
  });
  return new Callable((args, keywords) => call(scope.inner(), args, keywords));
}

function namespaceOf(object: PyObject): Attributes {
  return object instanceof Attributes ? object : raise('only a namespace takes an assignment to an attribute');
}

function assign(target: Target, value: PyObject, scope: Scope): void {
  if (typeof target === 'string') {
    scope.set(target, value);
    return;
  }
  const items = iterate(value);
  if (items.length !== target.length) raise(`${items.length} values cannot be unpacked into ${target.length} names`);
  for (const [index, part] of target.entries()) assign(part, items[index] ?? null, scope);
}

function loopState(items: readonly PyObject[], index: number): Attributes {
  const { length } = items;
  const state = new Attributes([
    ['index', index + 1],
    ['index0', index],
    ['revindex', length - index],
    ['revindex0', length - index - 1],
    ['first', index === 0],
    ['last', index === length - 1],
    ['length', length],
    ['depth', 1],
    ['cycle', new Callable((choices) => choices[index % choices.length] ?? null)],
  ]);
  if (index > 0) state.values.set('previtem', items[index - 1] ?? null);
  if (index < length - 1) state.values.set('nextitem', items[index + 1] ?? null);
  return state;
}

function loop({ target, items, test, frame, empty }: Statement & { kind: 'for' }, scope: Scope): string {
  const scopeWith = (item: PyObject) => {
    spend(STEPS_A_SCOPE);
    const inner = scope.inner();
    assign(target, item, inner);
    return inner;
  };
  const chosen = iterate(evaluate(items, scope)).filter((item) => !test || truth(evaluate(test, scopeWith(item))));
  if (chosen.length === 0) return empty ? render(empty, scope.inner()) : '';
  return joined(chosen, (item, index) => {
    const inner = scopeWith(item);
    inner.set('loop', loopState(chosen, index));
    return render(frame, inner);
  });
}
