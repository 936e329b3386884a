/** The report of `diff` and `bisect --between`. */
import { limitsOf, mergedUnchecked } from '../invariants/unchecked.ts';
import { compareRuns, newFindings, type Runs } from '../queries/compare.ts';
import { addComparison, maskComparison } from '../report/comparison.ts';
import { addLimits } from '../report/findings.ts';
import { addProblems } from '../report/problems.ts';
import { Page, printJson } from '../report/terminal.ts';
import type { Mask } from '../secrets/mask.ts';
import { hostOf } from '../simulation/look-up.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { InputError } from '../support/errors.ts';
import { givenFact } from './given-fact.ts';
import { maskForRun, maskOfAll } from './given-masks.ts';
import type { Arguments } from './options.ts';

export interface Side {
  readonly name: string;
  readonly runs: Runs;
  /** For the secrets of the runs that led up to these. */
  readonly mask: Mask;
}

function wantedPaths(args: Arguments): (path: string) => boolean {
  const fact = givenFact(args);
  if (fact === undefined) return () => true;
  if (/^(cluster(?!\.name$)|localFacts|openshift)\b/.test(fact))
    throw new InputError(`${fact} is not compared; leave it out.`);
  // An item is compared with its list.
  const whole = fact.replace(/\.\d+(?:\..*)?$/, '');
  return (path) => `${path}.`.startsWith(`${whole}.`) || whole.startsWith(`${path}.`);
}

/** Says whether the second side is refused, or has an error, as the first is not. */
export function printDiff(args: Arguments, title: string, before: Side, after: Side): boolean {
  const [isWanted, lasts] = [wantedPaths(args), [before, after].map(({ runs }) => runs.at(-1) as Simulation)];
  const host = args.has('host') ? hostOf(lasts[1] as Simulation, args.get('host')).name : undefined;
  const mask = maskOfAll([before.mask, after.mask, ...lasts.map((last) => maskForRun(args, last))]);
  const { changes, refused } = compareRuns(before.runs, after.runs, host);
  const comparison = maskComparison({ changes: changes.filter(({ path }) => isWanted(path)), refused }, mask);
  const isNewlyRefused = refused.after !== undefined && refused.after.reason !== refused.before?.reason;
  const findings = newFindings(before.runs, after.runs).filter(({ hosts }) => !host || hosts.includes(host));
  const brought = mask({ refusals: isNewlyRefused ? [refused.after] : [], findings });
  const ran = new Set<string>(after.runs.map(({ setup }) => setup.playbook));
  const unchecked = [...before.runs, ...after.runs].flatMap((run) => run.unchecked).filter(({ id }) => !ran.has(id));
  const limits = mask(limitsOf({ unchecked: mergedUnchecked(unchecked) }));
  if (args.has('json'))
    printJson({ from: before.name, to: after.name, ...comparison, newFindings: brought.findings, ...limits });
  else {
    const page = new Page()
      .text('', title, 'bold')
      .line()
      .text('', `Going from ${before.name} to ${after.name} changes`, 'bold');
    addComparison(page, comparison, [before.name, after.name]);
    if (isNewlyRefused || findings.length > 0) addProblems(page.line().text('', 'The change brings', 'bold'), brought);
    addLimits(page, limits.unchecked);
    page.print();
  }
  return isNewlyRefused || findings.some(({ severity }) => severity === 'error');
}
