import difference from 'lodash/difference.js';
import groupBy from 'lodash/groupBy.js';
import intersection from 'lodash/intersection.js';
import uniqBy from 'lodash/uniqBy.js';
import type { Result } from '../contract/result.ts';
import type { Finding } from '../invariants/findings.ts';
import { NAME_INVARIANTS } from '../invariants/names/invariants.ts';
import { type Limits, limitsOf, mergedUnchecked } from '../invariants/unchecked.ts';
import { type Waiver, type Waiving, withWaivers } from '../invariants/waivers.ts';
import { ask, type Inquiry } from '../simulation/inquiry.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { combined } from '../support/combined.ts';
import { shortName } from '../support/network.ts';
import { type Comparison, compareRuns } from './compare.ts';
import type { Agreement } from './disagreements.ts';
import { type NameTable, nameTableOf } from './host-names.ts';
import { caveatOn, type PlaybookRefusal, type Verdict, verdictOn } from './verdict.ts';

const IF_SHORT = 'if `hostname` prints the short name';

export interface CheckResult extends Limits, Waiving, Partial<Agreement> {
  readonly build: string;
  /** False if it was held only to the invariants that need no model. */
  readonly isModelled: boolean;
  /** The last of `playbooks`, whose cluster the findings are about. */
  readonly playbook: string;
  readonly playbooks: readonly string[];
  readonly hosts: number;
  readonly verdict: Verdict;
  readonly failure?: PlaybookRefusal;
  readonly refusals: readonly PlaybookRefusal[];
  /** Who calls each host what, if names are at fault. */
  readonly names?: NameTable;
  /** What a second run changes. */
  readonly rerun?: Comparison;
}

/** Plain nodes fare alike under short names, so one stands for the rest, but for those whose names would clash. */
function hostsThatNamesAffect({ hosts, groups }: Result): Set<string> {
  const byShortName = Object.values(groupBy(groups.nodes, ({ machine }) => shortName(machine.hostname).toLowerCase()));
  const clashing = byShortName.filter((alike) => alike.length > 1).flat();
  const masters = hosts.filter(({ isMaster }) => isMaster);
  const affected = [masters, groups.etcd, difference(hosts, groups.nodes), groups.nodes.slice(0, 1), clashing];
  return new Set(affected.flat().map(({ name }) => name));
}

/** Where names are assumed, the errors that the likeliest alternative would add, as warnings. */
function* shortNameWarnings({ setup, build, result, findings }: Simulation): Inquiry<Finding[]> {
  const guessed = result.hosts
    .filter(({ name, machine }) => machine.assumed.names && machine.hostname === name && name.includes('.'))
    .filter(({ name, machine }) => machine.observed?.node?.shows?.name !== name.toLowerCase());
  if (guessed.length === 0) return [];
  const machines = new Map(setup.machines);
  for (const { name } of guessed)
    machines.set(name, combined(machines.get(name), { hostname: shortName(name), fqdn: name }));
  const limit = hostsThatNamesAffect(result);
  const known = new Set(findings.flatMap(({ id, cause, hosts }) => hosts.map((host) => `${id} ${cause} ${host}`)));
  // This run has only some of the hosts, so it tells nothing of the cluster as a whole, and no plugin may take it for that.
  const short = yield* ask({ ...setup, machines, limit, plugins: undefined }, build);
  return short.findings
    .filter(({ id }) => NAME_INVARIANTS.some((invariant) => invariant.id === id))
    .filter(({ id, cause, host, severity }) => severity === 'error' && !known.has(`${id} ${cause} ${host}`))
    .map((finding) => ({ ...finding, severity: 'warning', message: `${IF_SHORT}, ${finding.message}` }));
}

function onSecondRun<T extends { message: string }>(first: readonly T[], second: readonly T[]): T[] {
  const known = new Set(first.map((item) => JSON.stringify(item)));
  return second
    .filter((item) => !known.has(JSON.stringify(item)))
    .map((item) => ({ ...item, message: `on a second run, ${item.message}` }));
}

/** A later playbook repeats the checks of an earlier one, and each mistake is told once. */
function playbookRefusals(runs: readonly Simulation[]): PlaybookRefusal[] {
  const stops = runs.flatMap(({ refusals, setup: { playbook } }) =>
    refusals.map((refusal) => ({ ...refusal, playbook })),
  );
  return uniqBy(stops, ({ reason, variable, message }) => JSON.stringify([reason, variable, message]));
}

export interface CheckOptions {
  readonly rerun?: boolean;
  /** The findings to leave out. */
  readonly ignore?: readonly string[];
  readonly waivers?: readonly Waiver[];
}

/** Everything that is wrong with some runs, of which each follows the one before, and what the answer rests on. */
export function* check(
  runs: readonly Simulation[],
  { rerun = false, ignore = [], waivers = [] }: CheckOptions = {},
): Inquiry<CheckResult> {
  const simulation = runs.at(-1) as Simulation;
  const { setup, build, result } = simulation;
  const second = rerun && !simulation.failure ? yield* ask(simulation.setupAfter, build) : undefined;
  const refusals = [...playbookRefusals(runs), ...onSecondRun([], second ? playbookRefusals([second]) : [])];
  const findings = [
    ...simulation.findings,
    ...(result.hasCluster ? yield* shortNameWarnings(simulation) : []),
    ...onSecondRun(simulation.findings, second?.findings ?? []),
  ]
    .filter(({ id }) => !ignore.includes(id))
    .sort((a, b) => Number(a.severity === 'warning') - Number(b.severity === 'warning'));
  const waiving = withWaivers(findings, waivers, result);
  const playbooks = runs.map((run) => run.setup.playbook);
  const unchecked = runs
    .flatMap((run) => run.unchecked)
    .filter(({ id }) => !playbooks.some((playbook) => playbook === id));
  const limits = limitsOf({ unchecked: mergedUnchecked(unchecked) });
  return {
    build: build.tag,
    isModelled: result.given.isModelled,
    playbook: setup.playbook,
    playbooks,
    hosts: result.hosts.length,
    verdict: verdictOn({ caveat: caveatOn(result), playbooks, refusals, ...waiving, ...limits }),
    failure: refusals[0],
    refusals,
    ...waiving,
    names: nameTableOf(result, simulation.cluster, intersection(waiving.findings, simulation.findings)),
    ...limits,
    rerun: rerun ? compareRuns([simulation], [second ?? simulation]) : undefined,
  };
}
