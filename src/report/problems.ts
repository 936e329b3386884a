import type { Refusal } from '../contract/refusal.ts';
import type { Finding } from '../invariants/findings.ts';
import { addFindings, addRefusal } from './findings.ts';
import type { Page } from './terminal.ts';

/** The refusals in their order, then the errors, and then the warnings. */
export function addProblems(
  page: Page,
  { refusals, findings }: { refusals: readonly Refusal[]; findings: readonly Finding[] },
): void {
  for (const [index, refusal] of refusals.entries()) addRefusal(page, refusal, index === 0);
  for (const wanted of ['error', 'warning'])
    addFindings(
      page,
      findings.filter(({ severity }) => severity === wanted),
    );
}
