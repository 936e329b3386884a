/** Of all that some runs find, what stops where a log has failed. */
import type { Refusal } from '../../contract/refusal.ts';
import type { Finding } from '../../invariants/findings.ts';
import type { LoggedFailure } from '../../load/logs/failures.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import { findingFit, movedTo } from './finding-fit.ts';
import type { Fit } from './fit.ts';
import { refusalFit } from './refusal-fit.ts';

export type Fault = Refusal | Finding;

export type Suspect = Fit & { readonly fault: Fault };

export const idOf = (fault: Fault): string => ('id' in fault ? fault.id : fault.reason);

const withFit = (fault: Fault, fit: Fit | undefined): Suspect[] => (fit ? [{ ...fit, fault }] : []);

export const isConfirmed = (suspect: Suspect): boolean => suspect.explains && suspect.isConfirmed;

function narrowed(suspects: readonly Suspect[], isKept: (suspect: Suspect) => boolean, because: string): Suspect[] {
  const isAnyKept = suspects.some((suspect) => suspect.explains && isKept(suspect));
  return suspects.map((suspect) =>
    isAnyKept && suspect.explains && !isKept(suspect) ? { fault: suspect.fault, explains: false, because } : suspect,
  );
}

/** A task stops at one refusal: that which its message names, or else the first. */
function amongRefusals(failure: LoggedFailure, runs: readonly Simulation[]): Suspect[] {
  const all = runs.flatMap((run) =>
    run.refusals.flatMap((refusal) => withFit(refusal, refusalFit(refusal, failure, run))),
  );
  const fitting = all.filter(({ explains }) => explains).map(({ fault }) => fault);
  const isReadLast = ({ variable = '' }: Fault): boolean => failure.symptoms.lastRead.includes(variable);
  const first = fitting.find(isReadLast) ?? fitting[0];
  const isFirst = ({ fault }: Suspect): boolean =>
    fault.variable === first?.variable && idOf(fault) === idOf(first as Fault);
  return narrowed(all, all.some(isConfirmed) ? isConfirmed : isFirst, 'the task stops at another refusal first');
}

/** A finding's other places count only if nothing is known to stop just there. */
function fitsOf(failure: LoggedFailure, run: Simulation, findings: readonly Finding[]): Suspect[] {
  const own = findings.flatMap((finding) => withFit(finding, findingFit(finding, failure, run)));
  if (own.some(({ explains }) => explains)) return own;
  const later = findings.flatMap((finding) => {
    const moved = movedTo(finding, failure);
    return withFit(finding, moved && findingFit(moved, failure, run));
  });
  return [...own, ...later];
}

/** Several faults can make one wait fail. An API that says that a pod is not found is up, and a silent one is not. */
function amongFindings(failure: LoggedFailure, run: Simulation, findings: readonly Finding[]): Suspect[] {
  const all = fitsOf(failure, run, findings);
  const { absent, isApiSilent } = failure.symptoms;
  if (absent.length > 0 && all.some(isConfirmed))
    return narrowed(all, ({ fault }) => idOf(fault) === 'node-name-mismatch', 'the log shows that the API answers');
  const stopsApi = ({ fault }: Suspect): boolean => idOf(fault) !== 'node-name-mismatch';
  return isApiSilent ? narrowed(all, stopsApi, 'the log shows that the API does not answer at all') : all;
}

/** `findings` are of the last of the runs. A task that refuses its input never gets to wait. */
export function suspectsOf(
  failure: LoggedFailure,
  runs: readonly Simulation[],
  findings: readonly Finding[],
): Suspect[] {
  if (failure.kind === 'unreachable') return [];
  const refusals = failure.kind === 'stuck' ? [] : amongRefusals(failure, runs);
  if (refusals.some(({ explains }) => explains)) return refusals;
  return [...refusals, ...amongFindings(failure, runs.at(-1) as Simulation, findings)];
}
