import { numberOf, type Value } from '../python/value.ts';

const TRUE_WORDS = new Set(['yes', 'on', '1', 'true']);

/** Ansible's `bool` filter, as a condition takes it. The filter itself leaves None as it is. */
export function toBool(value: Value | undefined): boolean {
  return typeof value === 'string' ? TRUE_WORDS.has(value.toLowerCase()) : numberOf(value) === 1;
}
