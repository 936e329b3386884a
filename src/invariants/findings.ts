import type { Cluster } from '../cluster/cluster.ts';
import { CHECKPOINTS, type Checkpoint, type InstallerTask } from '../contract/checkpoints.ts';
import { withoutMadeUpNames } from '../contract/machine.ts';
import type { Plugin } from '../contract/plugin.ts';
import type { HostResult, Result } from '../contract/result.ts';
import { placeOf } from '../contract/settings.ts';
import { InputError, type Location } from '../support/errors.ts';
import { groupBy } from '../support/group-by.ts';
import { didYouMean } from '../support/suggest.ts';
import { COMPONENT_INVARIANTS } from './components/invariants.ts';
import { CONFIG_INVARIANTS } from './configs/invariants.ts';
import { IMAGE_INVARIANTS } from './images/invariants.ts';
import type { Breach, Invariant, Report, Severity } from './invariant.ts';
import { NAME_INVARIANTS } from './names/invariants.ts';
import { NETWORK_INVARIANTS } from './networks/invariants.ts';
import { PLACEMENT_INVARIANTS } from './placement/invariants.ts';
import { VARIABLE_INVARIANTS } from './variables/invariants.ts';
import { NEED_NO_MODEL } from './without-model.ts';

/** The one set of invariants that `check`, the tables and the fuzzer share. */
const LISTED = [
  ...NAME_INVARIANTS,
  ...NETWORK_INVARIANTS,
  ...CONFIG_INVARIANTS,
  ...PLACEMENT_INVARIANTS,
  ...COMPONENT_INVARIANTS,
  ...IMAGE_INVARIANTS,
  ...VARIABLE_INVARIANTS,
];

export type FindingId = (typeof LISTED)[number]['id'];

export const INVARIANTS: readonly (Invariant & { readonly id: FindingId })[] = Object.freeze(
  LISTED.map((invariant) => Object.freeze(invariant)),
);

export const FINDING_IDS: readonly FindingId[] = INVARIANTS.map(({ id }) => id);

/** The ids of factsim's invariants, and of those in the plugins. */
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
  extends Omit<Breach, 'assuming' | 'severity' | 'place' | 'location'>,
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
  invariant: Invariant,
  { severity: milder, stopsAt = !milder && invariant.stopsAt, alsoAt = [], place, symptom }: Breach,
): Pick<Finding, 'stopsAt' | 'alsoAt' | 'at' | 'task' | 'mayStop' | 'symptom'> {
  if (!given.isModelled && (stopsAt || !milder) && invariant.severity === 'error' && !invariant.neverStops)
    return { mayStop: true, symptom: symptom ?? invariant.symptom };
  if (!given.isModelled) return { symptom: symptom ?? invariant.symptom };
  const checkpoint = stopsAt && given.checkpointFor(stopsAt);
  const others = [...new Set(alsoAt.map((other) => given.checkpointFor(other)))].filter((one) => one !== checkpoint);
  const also = others.length > 0 && { alsoAt: others };
  if (!checkpoint) return { ...also, symptom: symptom ?? invariant.symptom };
  const task = place ?? given.taskAt(checkpoint);
  return { stopsAt: checkpoint, ...also, ...task, symptom: symptom ?? CHECKPOINTS[checkpoint].symptom };
}

type Reported = readonly [HostResult, Breach];

function findingOf(result: Result, invariant: (typeof INVARIANTS)[number], alike: readonly Reported[]): Finding {
  const [host, reported] = alike[0] as Reported;
  const { assuming, severity: milder, stopsAt, alsoAt, place, location, ...breach } = reported;
  const worded = assuming && {
    message: withoutMadeUpNames(`${breach.message} (assuming that ${assuming})`),
    remedy: withoutMadeUpNames(breach.remedy),
  };
  return {
    id: invariant.id,
    severity: assuming ? 'warning' : (milder ?? invariant.severity),
    ...breach,
    ...showing(result, invariant, reported),
    ...worded,
    host: host.name,
    hosts: alike.map(([{ name }]) => name),
    ...(location ?? placeOf(host, breach.variable)),
  };
}

/** The user's own invariants may be among `invariants`. Their ids pass for factsim's, as only the library's types tell the two apart. */
export function findingsOf(result: Result, cluster: Cluster, invariants: readonly Invariant[] = INVARIANTS): Finding[] {
  const { hasCluster, given, refusals, unknown } = result;
  const found: Finding[] = [];
  let reports: Reported[] = [];
  const report: Report = (host, breach) => {
    const { variable } = breach;
    const looksUnset = variable && unknown.files.includes(variable) && host.setting(variable)?.value === undefined;
    if (!looksUnset) reports.push([host, breach]);
  };
  for (const invariant of invariants as typeof INVARIANTS) {
    if (!hasCluster && !invariant.evenIfRefused) continue;
    if (!given.isModelled && !NEED_NO_MODEL.has(invariant.id) && INVARIANTS.includes(invariant)) continue;
    invariant.check(result, cluster, report);
    if (reports.length === 0) continue;
    if (invariant.yields) {
      const blamed = new Set([...refusals, ...found].map(({ variable }) => variable));
      reports = reports.filter(([, { variable }]) => !blamed.has(variable));
    }
    const kinds = reports.length === 1 ? [reports] : groupBy(reports, ([, said]) => JSON.stringify(said)).values();
    for (const alike of kinds) found.push(findingOf(result, invariant, alike));
    reports = [];
  }
  return found;
}
