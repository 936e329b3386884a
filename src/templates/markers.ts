import { type PyObject, textOf } from '../python/objects.ts';
import { Vaulted } from '../python/yaml/tagged.ts';

export function isTemplate(text: string): boolean {
  return text.includes('{') && /\{[{%#]/.test(text);
}

export function needsEvaluation(leaf: PyObject): boolean {
  return leaf instanceof Vaulted || isTemplate(textOf(leaf) ?? '');
}
