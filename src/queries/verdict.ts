/** What a check comes to, in one sentence that can be passed on. */
import type { Refusal } from '../contract/refusal.ts';
import type { Finding } from '../invariants/findings.ts';
import type { Unchecked } from '../invariants/unchecked.ts';

export interface Verdict {
  readonly outcome: 'will-stop' | 'will-be-broken' | 'nothing-found';
  readonly says: string;
}

/** A refusal, and the playbook that makes it. */
export interface Stop extends Refusal {
  readonly playbook: string;
}

interface Evidence {
  readonly refusals: readonly Stop[];
  readonly findings: readonly Finding[];
  readonly unchecked: readonly Unchecked[];
}

function placeOf({ playbook, at, task }: Stop): string {
  const file = at ? `${at} (${playbook})` : playbook;
  return task ? `"${task}" in ${file}` : file;
}

/** A checkout's own message may have many lines, and ends as it pleases. */
function clause({ message }: Refusal | Finding): string {
  return message.replace(/\s+/g, ' ').replace(/[.;]$/, '');
}

export function verdictOn({ refusals: [refusal], findings, unchecked }: Evidence): Verdict {
  const errors = findings.filter(({ severity }) => severity === 'error');
  const fatal = errors.find(({ stopsAt }) => stopsAt);
  if (refusal) {
    const also = fatal ? ` It would also stop at ${fatal.stopsAt} (${fatal.id}).` : '';
    return { outcome: 'will-stop', says: `Will stop at ${placeOf(refusal)}: ${clause(refusal)}.${also}` };
  }
  if (fatal) return { outcome: 'will-stop', says: `Will stop at ${fatal.stopsAt}: ${clause(fatal)}.` };
  if (errors[0]) return { outcome: 'will-be-broken', says: `Will finish but be broken: ${clause(errors[0])}.` };
  const warnings = [...new Set(findings.map(({ id }) => id))];
  const found = warnings.length > 0 ? `Nothing found but warnings (${warnings.join(', ')})` : 'Nothing found';
  return {
    outcome: 'nothing-found',
    says: `${found}. Not checked: ${unchecked.map(({ about }) => about).join('; ')}.`,
  };
}
