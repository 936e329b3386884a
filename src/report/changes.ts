import type { Cited } from '../builds/citation.ts';
import { plural } from './terminal.ts';

const LONGEST_VALUE = 400;

/** A value for a person to read. `--json` has it whole. */
export function brief(value: unknown): string {
  if (value === undefined || value === null) return '(unset)';
  const text = typeof value === 'string' && /^\S/.test(value) ? value : JSON.stringify(value);
  return text.length > LONGEST_VALUE
    ? `${text.slice(0, LONGEST_VALUE)}... (${plural(text.length, 'character')})`
    : text;
}

export function briefCitation({ name, value, commit, until, lacks }: Cited): string {
  if (value === null) return name;
  if (lacks) return `${name} = ${value} (without commit ${lacks.commit} of a side branch)`;
  const ending = until ? `, until ${until.build} (commit ${until.commit})` : '';
  return `${name} = ${value}${commit ? ` (commit ${commit})` : ending}`;
}
