/** What Ansible reads off a template's source without parsing it. */
import { type PyObject, textOf } from '../python/objects.ts';
import { Vaulted } from '../python/yaml/tagged.ts';

export function isTemplate(text: string): boolean {
  return text.includes('{') && /\{[{%#]/.test(text);
}

export function needsEvaluation(leaf: PyObject): boolean {
  return leaf instanceof Vaulted || isTemplate(textOf(leaf) ?? '');
}

/** The name, if the source is one tag with nothing else in it. */
export function loneVariable(source: string): string | undefined {
  const tag = source.endsWith('\n') ? source.slice(0, -1) : source;
  const inside = tag.startsWith('{{') && tag.endsWith('}}') ? tag.slice(2, -2).trim() : '';
  return inside === '' || /\W/.test(inside) ? undefined : inside;
}

/** `to_nice_yaml` is not among them. */
const TEXT_FILTERS = new Set(['json', 'ppretty', 'string', 'to_json', 'to_nice_json', 'to_yaml']);

/** Whether the text between one `|` and the next names such a filter, and then ends the tag. */
function endsWithTextFilter(stage: string): boolean {
  const call = stage.trimStart();
  const [name = ''] = call.split(/\W/, 1);
  if (!TEXT_FILTERS.has(name)) return false;
  const [first = '', ...later] = call.slice(name.length).split('}}');
  if (later.length === 0) return false;
  if (!first.startsWith('(')) return ['', ')'].includes(first.trim());
  return [first, ...later.slice(0, -1)].some((piece) => piece.trimEnd().endsWith(')'));
}

/** A tag that ends in one of those filters keeps the result as text, if the filter's `|` is on the first line. */
export function asksForText(source: string): boolean {
  const [firstLine = ''] = source.split('\n', 1);
  return source.split('|', firstLine.split('|').length).slice(1).some(endsWithTextFilter);
}
