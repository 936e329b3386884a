/** The three ways in which a build may not read a variable. Each has its own id, so that fixing one shows beside another. */
import type { Result } from '../../contract/result.ts';
import type { UnreadVariable } from '../../contract/review.ts';
import type { Breach, Invariant } from '../invariant.ts';
import { holderOf } from './holders.ts';

const SHARED = {
  severity: 'warning',
  evenIfRefused: true,
  yields: true,
  symptom: 'The run goes on as if the line were not there.',
} as const;

function checking(describe: (unread: UnreadVariable, result: Result) => Breach | false): Invariant['check'] {
  return (result, _cluster, report) => {
    if (result.extent !== 'whole') return;
    // A checkout's refusal does not say which variables it means.
    if (result.refusals.some(({ reason, variable }) => reason === 'removed-variable' && !variable)) return;
    for (const unread of result.given.review.unread()) {
      const breach = describe(unread, result);
      const host = breach && holderOf(result, unread.name);
      if (host) report(host, { ...breach, variable: unread.name });
    }
  };
}

function renaming(near: string, { given }: Result): string {
  return given.variables.has(near) ? `Remove it, if ${near} already says what you mean.` : `Did you mean ${near}?`;
}

export const misspeltVariable = {
  ...SHARED,
  id: 'misspelt-variable',
  claim: 'No variable looks like a misspelling of one that the installer or Ansible reads.',
  check: checking(
    ({ name, near, last, next }, result) =>
      near !== undefined &&
      !(last ?? next) && {
        cause: 'near-name',
        message: `nothing reads ${name}, but ${near} is read`,
        why: 'Ansible takes any name for a variable, and no build of the installer reads this one.',
        remedy: renaming(near, result),
      },
  ),
} as const satisfies Invariant;

export const deadVariable = {
  ...SHARED,
  id: 'dead-variable',
  claim: 'The inventory sets no variable that only other builds read.',
  check: checking(({ name, near, last, next }) => {
    const hint = near ? ` The nearest name that this build reads is ${near}.` : '';
    if (next && !last)
      return {
        cause: 'not-yet-read',
        message: `this build does not read ${name}; the first that does is ${next}`,
        why: 'The variable is newer than the installer.',
        remedy: `Use ${next}, or remove the variable.${hint}`,
      };
    return (
      last !== undefined && {
        cause: 'no-longer-read',
        message: `this build does not read ${name}; the last that did is ${last}${next ? `, and ${next} does again` : ''}`,
        why: 'The installer has dropped the variable, and does not refuse it.',
        remedy: `Remove it.${hint}`,
      }
    );
  }),
} as const satisfies Invariant;

export const unknownVariable = {
  ...SHARED,
  id: 'unknown-variable',
  claim: 'Every variable that is named like an installer variable is read by the installer or by another variable.',
  check: checking(
    ({ name, near, last, next }) =>
      !(near ?? last ?? next) && {
        cause: 'never-read',
        message: `no build reads ${name}`,
        why: "It is named like the installer's variables, but neither upstream's source nor a template in the inventory uses it.",
        remedy: 'Remove it. If a playbook or a patch of your own reads it, waive this finding.',
      },
  ),
} as const satisfies Invariant;
