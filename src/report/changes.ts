import type { Cited } from '../builds/citation.ts';
import type { Comparison } from '../queries/compare.ts';
import type { Mask } from '../secrets/mask.ts';
import { type Page, plural, someOf } from './terminal.ts';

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

export function maskComparison({ changes, refused }: Comparison, mask: Mask): Comparison {
  return {
    changes: changes.map((change) => ({
      ...change,
      before: mask(change.before, change.path) ?? null,
      after: mask(change.after, change.path) ?? null,
    })),
    refused: mask(refused),
  };
}

/** `sides` are what to call the two runs. */
export function addComparison(page: Page, { changes, refused }: Comparison, sides: readonly string[]): Page {
  for (const [index, refusal] of [refused.before, refused.after].entries())
    if (refusal) page.text('  ', `${sides[index]} is refused (${refusal.reason}): ${refusal.message}.`, 'red');
  if (refused.before ?? refused.after) page.line('  So no fact can be compared.');
  else if (changes.length === 0) page.line('  nothing');
  for (const { path, before, after, hosts } of changes) {
    page.text(`  ${path}  `, hosts.length > 0 ? `on ${someOf(hosts)}` : '', 'dim', 'bold');
    page.text('    - ', brief(before), 'red').text('    + ', brief(after), 'green');
  }
  return page;
}
