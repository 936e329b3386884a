import type { CheckResult } from '../queries/check.ts';
import { addFindings, addRefusal } from './findings.ts';
import type { Page } from './terminal.ts';

/** The refusals in their order, then the errors, and then the warnings. */
export function addProblems(page: Page, { refusals, findings }: Pick<CheckResult, 'refusals' | 'findings'>): void {
  for (const [index, refusal] of refusals.entries()) addRefusal(page, refusal, index === 0);
  for (const wanted of ['error', 'warning'])
    addFindings(
      page,
      findings.filter(({ severity }) => severity === wanted),
    );
}
