/** What an inventory's templates refer to, read without evaluating them. */
import { isDict, type Value } from '../ansible/python/value.ts';
import { isTemplate } from '../ansible/templates/markers.ts';

export function textsIn(value: Value | undefined): string[] {
  if (typeof value === 'string') return [value];
  return Array.isArray(value) || isDict(value) ? Object.values(value).flatMap(textsIn) : [];
}

/** Each `{{ }}` and `{% %}` of a value, with its braces. */
export function tagsIn(value: Value | undefined): string[] {
  return textsIn(value)
    .filter(isTemplate)
    .flatMap((text) => text.match(/\{\{.*?(?:\}\}+|$)|\{%.*?(?:%\}|$)/gs) ?? []);
}

/** The variables that a value's templates refer to, among other words. */
export function wordsInTemplates(value: Value | undefined): string[] {
  return tagsIn(value).flatMap((tag) => tag.match(/\w+/g) ?? []);
}

/** Some names, and all that can be reached from them. */
export function reachedFrom(names: Iterable<string>, next: (name: string) => Iterable<string>): Set<string> {
  const reached = new Set(names);
  for (const name of reached) for (const other of next(name)) reached.add(other);
  return reached;
}
