/** A template always yields text. These are the rules by which Ansible turns some of it back into data. */
import { evaluateExpression } from '../python/literal.ts';
import { type PyObject, toValue } from '../python/objects.ts';
import { str } from '../python/text.ts';
import { isDict, type Value } from '../python/value.ts';

const JSON_WORDS = new Map<string, PyObject>([
  ['true', true],
  ['false', false],
  ['null', null],
]);

function looksLikeData(text: string): boolean {
  return text[0] === '[' || (text[0] === '{' && text[1] !== '{') || text === 'True' || text === 'False';
}

/** A bare word in the text stands for the variable of that name, if there is one. */
export function retyped(text: string, variable?: (name: string) => PyObject | undefined): PyObject {
  if (!looksLikeData(text)) return text;
  return evaluateExpression(text, (name) => (JSON_WORDS.has(name) ? JSON_WORDS.get(name) : variable?.(name))) ?? text;
}

/** What Ansible makes of `"{{ expression }}"` when the expression gives `value`. */
export function rendered(value: Value | undefined): Value {
  if (typeof value === 'string') return looksLikeData(value) ? toValue(retyped(value)) : value;
  if (value === null || value === undefined) return '';
  return typeof value === 'boolean' || Array.isArray(value) || isDict(value) ? value : str(value);
}
