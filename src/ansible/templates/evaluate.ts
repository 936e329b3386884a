/** Evaluates a template's expressions. */
import { calculate, negate } from '../python/arithmetic.ts';
import { notModelled, raise } from '../python/errors.ts';
import { percentFormat } from '../python/format.ts';
import { Bytes, PyDict, type PyObject, Tuple, textOf, truth, typeName } from '../python/objects.ts';
import { attributeOf, itemOf, sliceOf } from './access.ts';
import { made, spend, weigh } from './budget.ts';
import { applyFilter } from './filters/index.ts';
import { applyTest, holds } from './predicates.ts';
import { Callable, defined, type Keywords, outputOf, Undefined } from './runtime.ts';
import type { Scope } from './scope.ts';
import type { Arguments, Expression } from './syntax.ts';

function argumentsOf({ positional, keywords }: Arguments, scope: Scope): [PyObject[], Keywords] {
  const argument = (expression: Expression) => weigh(evaluate(expression, scope));
  return [positional.map(argument), new Map(keywords.map(([name, value]) => [name, argument(value)]))];
}

/** Jinja 2.10 loses the brackets around a comparison, so that `(a == b) + c` means `a == b + c`. */
function operandOf(node: Expression, scope: Scope): PyObject {
  return node.kind === 'compare' ? notModelled('a comparison as the operand of an operator') : evaluate(node, scope);
}

function comparison({ first, rest }: Expression & { kind: 'compare' }, scope: Scope): boolean {
  let left = operandOf(first, scope);
  for (const [operator, operand] of rest) {
    const right = operandOf(operand, scope);
    if (!holds(operator, left, right)) return false;
    left = right;
  }
  return true;
}

function arithmetic(node: Expression & { kind: 'arithmetic' }, scope: Scope): PyObject {
  const [left, right] = [operandOf(node.left, scope), operandOf(node.right, scope)];
  const format = node.operator === '%' ? textOf(left) : undefined;
  if (format === undefined) return calculate(node.operator, left, right);
  const text = percentFormat(format, weigh(right), outputOf);
  const values = right instanceof Tuple ? right.items : [right];
  return left instanceof Bytes && !values.some((value) => typeof value === 'string') ? new Bytes(text) : text;
}

export function evaluate(node: Expression, scope: Scope): PyObject {
  spend(2);
  const value = (expression: Expression) => evaluate(expression, scope);
  switch (node.kind) {
    case 'constant':
      return node.value;
    case 'name':
      return scope.get(node.name);
    case 'list':
      return node.items.map(value);
    case 'tuple':
      return new Tuple(node.items.map(value));
    case 'dict':
      return new PyDict(
        node.pairs.map(([key, item]) => ({ key: weigh(value(key)), value: value(item) })),
        // Jinja folds a constant dict, inserting its keys one by one.
        node.pairs.flat().every((part) => part.kind === 'constant') ? 'inserted' : 'displayed',
      );
    case 'concat':
      return made(node.items.map((item) => outputOf(value(item))).join(''));
    case 'not':
      return !truth(value(node.operand));
    case 'negate':
      return negate(value(node.operand));
    case 'and':
    case 'or': {
      const left = value(node.left);
      return truth(left) === (node.kind === 'or') ? left : value(node.right);
    }
    case 'arithmetic':
      return made(arithmetic(node, scope));
    case 'compare':
      return comparison(node, scope);
    case 'conditional':
      if (truth(value(node.test))) return value(node.yes);
      return node.no ? value(node.no) : new Undefined('the else of an inline if');
    case 'attribute':
      return attributeOf(value(node.subject), node.name);
    case 'item':
      return itemOf(value(node.subject), weigh(value(node.key)));
    case 'slice':
      return sliceOf(weigh(value(node.subject)), node.bounds.map(value));
    case 'call': {
      const callee = defined(value(node.subject));
      if (!(callee instanceof Callable)) raise(`a ${typeName(callee)} cannot be called`);
      return made(callee.call(...argumentsOf(node.args, scope)));
    }
    case 'filter':
      return applyFilter(node.name, value(node.subject), ...argumentsOf(node.args, scope));
    case 'test':
      return applyTest(node.name, value(node.subject), ...argumentsOf(node.args, scope));
  }
}
