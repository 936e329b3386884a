import type { Cluster } from '../cluster/cluster.ts';
import { CHECKPOINTS, type Checkpoint, type InstallerTask } from '../contract/checkpoints.ts';
import { withoutMadeUpNames } from '../contract/machine.ts';
import type { Plugin } from '../contract/plugin.ts';
import type { HostResult, Result } from '../contract/result.ts';
import { placeOf } from '../contract/settings.ts';
import { InputError, type Location } from '../support/errors.ts';
import { groupBy } from '../support/group-by.ts';
import { didYouMean } from '../support/suggest.ts';
import { COMPONENT_CLAIMS } from './components/claims.ts';
import { CONFIG_CLAIMS } from './configs/claims.ts';
import { IMAGE_CLAIMS } from './images/claims.ts';
import type { Invariant, Report, Severity, Violation } from './invariant.ts';
import { NAME_CLAIMS } from './names/claims.ts';
import { NETWORK_CLAIMS } from './networks/claims.ts';
import { PLACEMENT_CLAIMS } from './placement/claims.ts';
import { VARIABLE_CLAIMS } from './variables/claims.ts';
import { NEED_NO_MODEL } from './without-model.ts';

/** The one set of claims that `check`, the tables and the fuzzer share. */
const CLAIMS = [
  ...NAME_CLAIMS,
  ...NETWORK_CLAIMS,
  ...CONFIG_CLAIMS,
  ...PLACEMENT_CLAIMS,
  ...COMPONENT_CLAIMS,
  ...IMAGE_CLAIMS,
  ...VARIABLE_CLAIMS,
];

export type FindingId = (typeof CLAIMS)[number]['id'];

export const INVARIANTS: readonly (Invariant & { readonly id: FindingId })[] = Object.freeze(
  CLAIMS.map((claim) => Object.freeze(claim)),
);

export const FINDING_IDS: readonly FindingId[] = INVARIANTS.map(({ id }) => id);

/** The ids of factsim's claims, and of those in the plugins. */
export function findingIdsWith(plugins: readonly Plugin[] = []): string[] {
  return [...FINDING_IDS, ...plugins.flatMap(({ invariants }) => invariants.map(({ id }) => id))];
}

export function requireFindingId(id: string, plugins: readonly Plugin[] | undefined, location?: Location): void {
  const known = findingIdsWith(plugins);
  if (known.includes(id)) return;
  const hint = didYouMean(id, known) || " `factsim list invariants` names factsim's own.";
  throw new InputError(`no finding has the id ${id}.${hint} If it is a plugin's, pass that plugin.`, location);
}

export interface Finding<Id extends string = FindingId>
  extends Omit<Violation, 'assuming' | 'severity' | 'place' | 'location'>,
    Partial<InstallerTask>,
    Location {
  readonly id: Id;
  readonly severity: Severity;
  /** Absent, as `at` and `task` are, if the run gets to its end. */
  readonly stopsAt?: Checkpoint;
  /** The build is not modelled, so it is not known whether a task fails on it, or which. */
  readonly mayStop?: true;
  readonly symptom: string;
  /** The first of `hosts`. */
  readonly host: string;
  /** All those of which the very same can be said. */
  readonly hosts: readonly string[];
}

function showing(
  { given }: Result,
  claim: Invariant,
  { severity: milder, stopsAt = !milder && claim.stopsAt, alsoAt = [], place, symptom }: Violation,
): Pick<Finding, 'stopsAt' | 'alsoAt' | 'at' | 'task' | 'mayStop' | 'symptom'> {
  if (!given.isModelled && (stopsAt || !milder) && claim.severity === 'error' && !claim.neverStops)
    return { mayStop: true, symptom: symptom ?? claim.symptom };
  if (!given.isModelled) return { symptom: symptom ?? claim.symptom };
  const checkpoint = stopsAt && given.checkpointFor(stopsAt);
  const others = [...new Set(alsoAt.map((other) => given.checkpointFor(other)))].filter((one) => one !== checkpoint);
  const also = others.length > 0 && { alsoAt: others };
  if (!checkpoint) return { ...also, symptom: symptom ?? claim.symptom };
  const task = place ?? given.taskAt(checkpoint);
  return { stopsAt: checkpoint, ...also, ...task, symptom: symptom ?? CHECKPOINTS[checkpoint].symptom };
}

type Reported = readonly [HostResult, Violation];

function findingOf(result: Result, claim: (typeof INVARIANTS)[number], alike: readonly Reported[]): Finding {
  const [host, reported] = alike[0] as Reported;
  const { assuming, severity: milder, stopsAt, alsoAt, place, location, ...violation } = reported;
  const worded = assuming && {
    message: withoutMadeUpNames(`${violation.message} (assuming that ${assuming})`),
    remedy: withoutMadeUpNames(violation.remedy),
  };
  return {
    id: claim.id,
    severity: assuming ? 'warning' : (milder ?? claim.severity),
    ...violation,
    ...showing(result, claim, reported),
    ...worded,
    host: host.name,
    hosts: alike.map(([{ name }]) => name),
    ...(location ?? placeOf(host, violation.variable)),
  };
}

/** The user's own claims may be among `claims`. Their ids pass for factsim's, as only the library's types tell the two apart. */
export function findingsOf(result: Result, cluster: Cluster, claims: readonly Invariant[] = INVARIANTS): Finding[] {
  const { hasCluster, given, refusals, unknown } = result;
  const found: Finding[] = [];
  let reports: Reported[] = [];
  const report: Report = (host, violation) => {
    const { variable } = violation;
    const looksUnset = variable && unknown.files.includes(variable) && host.setting(variable)?.value === undefined;
    if (!looksUnset) reports.push([host, violation]);
  };
  for (const claim of claims as typeof INVARIANTS) {
    if (!hasCluster && !claim.evenIfRefused) continue;
    if (!given.isModelled && !NEED_NO_MODEL.has(claim.id) && INVARIANTS.includes(claim)) continue;
    claim.check(result, cluster, report);
    if (reports.length === 0) continue;
    if (claim.yields) {
      const blamed = new Set([...refusals, ...found].map(({ variable }) => variable));
      reports = reports.filter(([, { variable }]) => !blamed.has(variable));
    }
    const kinds = reports.length === 1 ? [reports] : groupBy(reports, ([, said]) => JSON.stringify(said)).values();
    for (const alike of kinds) found.push(findingOf(result, claim, alike));
    reports = [];
  }
  return found;
}
