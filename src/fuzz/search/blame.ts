/** Whose fault a sign is, and how the search can tell. */
import { type CauseClass, listedClass } from '../../invariants/classes.ts';
import { UNEXPLAINED } from '../../invariants/invariant.ts';
import { isPlugins, isTrip } from './signs.ts';
import type { Lead } from './tasks.ts';

/** `fault` is an exception in factsim or in a plugin. */
export type DiscoveryClass = 'fault' | CauseClass;

/** The gravest first. */
export const CLASS_ORDER: readonly DiscoveryClass[] = ['fault', 'defect', 'design', 'mistake'];

export const GROUNDS = {
  thrown: 'An exception was thrown.',
  listed: 'The invariant knows this cause.',
  unexplained: 'Nothing that happened in the run accounts for it.',
  fixed: 'A later build of the same line has no trouble with the very same case.',
  'second-run': 'The first run had no trouble with the very same inventory.',
  respelled: 'The same value in another spelling gives another result.',
  'later-refused': 'Later builds of the same line refuse the very same case by a check.',
  'sound-case': 'Nothing in the case was drawn to be wrong.',
  'never-accepted': 'Nothing in the case was drawn to be wrong, but no later build of the line accepts it.',
  'doubtful-case': 'The case may hold a mistake, and nothing speaks against that.',
} as const;

export interface Blame {
  readonly class: DiscoveryClass;
  readonly grounds: keyof typeof GROUNDS;
}

/** Undefined where nothing is amiss, as when the installer refuses a mistake. */
export function blameFor({ sign, isSound, fix, isSecondRun }: Lead): Blame | undefined {
  const { kind, id, cause } = sign;
  if (kind === 'fault') return { class: 'fault', grounds: 'thrown' };
  if (kind === 'unchecked') return fix ? { class: 'mistake', grounds: 'later-refused' } : undefined;
  const listed = kind === 'finding' ? listedClass(id, cause) : undefined;
  if (listed === 'defect') return { class: listed, grounds: 'listed' };
  if (fix && !isPlugins(sign)) return { class: 'defect', grounds: 'fixed' };
  if (kind === 'finding' && cause === UNEXPLAINED.cause) return { class: 'defect', grounds: 'unexplained' };
  if (listed) return { class: listed, grounds: 'listed' };
  if (kind === 'lost') return undefined;
  if (kind === 'spelling') return { class: 'defect', grounds: 'respelled' };
  if (isSecondRun && kind !== 'finding') return { class: 'defect', grounds: 'second-run' };
  if (isSound && kind === 'stop' && !isTrip(sign)) return { class: 'design', grounds: 'never-accepted' };
  if (isSound) return { class: 'defect', grounds: 'sound-case' };
  return kind === 'stop' && id !== 'facts-module-crash' ? undefined : { class: 'mistake', grounds: 'doubtful-case' };
}

export function gravityOf(lead: Lead): number {
  const blame = blameFor(lead);
  return blame ? CLASS_ORDER.length - CLASS_ORDER.indexOf(blame.class) : 0;
}

export function isDefect(lead: Lead): boolean {
  return blameFor(lead)?.class === 'defect';
}

/** Whether it matters on which builds it shows. */
export function isOfBuilds(lead: Lead): boolean {
  return isDefect(lead) || blameFor(lead)?.grounds === 'later-refused';
}
