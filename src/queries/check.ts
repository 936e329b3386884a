import { except, union } from '../installer/runtime/groups.ts';
import type { Refusal } from '../installer/runtime/refusal.ts';
import type { Run } from '../installer/runtime/run.ts';
import type { Finding } from '../invariants/findings.ts';
import { type Limits, limitsOf } from '../invariants/unchecked.ts';
import { type Simulation, simulate } from '../simulation/simulation.ts';
import { combined } from '../support/combined.ts';
import { groupBy } from '../support/group-by.ts';
import { shortName } from '../support/network.ts';
import { type Comparison, compareRuns } from './compare.ts';

const IF_SHORT = 'if `hostname` prints the short name';

export interface CheckResult extends Limits {
  readonly build: string;
  readonly playbook: string;
  readonly hosts: number;
  readonly failure?: Refusal;
  readonly refusals: readonly Refusal[];
  readonly findings: readonly Finding[];
  /** What a second run changes. */
  readonly rerun?: Comparison;
}

/** Plain nodes fare alike under short names, so one stands for the rest, but for those whose names would clash. */
function hostsThatNamesAffect({ groups }: Run): Set<string> {
  const byShortName = [...groupBy(groups.nodes, ({ machine }) => shortName(machine.hostname).toLowerCase()).values()];
  const clashing = byShortName.filter((alike) => alike.length > 1).flat();
  const others = except(groups.all, groups.nodes);
  return new Set(
    union(groups.everyMaster, groups.etcd, others, groups.nodes.slice(0, 1), clashing).map(({ name }) => name),
  );
}

/** Where names are assumed, the errors that the likeliest alternative would add, as warnings. */
function shortNameWarnings({ run, findings }: Simulation): Finding[] {
  const guessed = run.groups.all.filter(
    ({ name, machine }) => machine.assumed.names && machine.hostname === name && name.includes('.'),
  );
  if (guessed.length === 0) return [];
  const machines = new Map(run.setup.machines);
  for (const { name } of guessed)
    machines.set(name, combined(machines.get(name), { hostname: shortName(name), fqdn: name }));
  const limit = hostsThatNamesAffect(run);
  const known = new Set(findings.flatMap(({ id, cause, hosts }) => hosts.map((host) => `${id} ${cause} ${host}`)));
  return simulate({ ...run.setup, machines, limit }, run.build)
    .findings.filter(({ id, cause, host, severity }) => severity === 'error' && !known.has(`${id} ${cause} ${host}`))
    .map((finding) => ({ ...finding, severity: 'warning', message: `${IF_SHORT}, ${finding.message}` }));
}

function onSecondRun<T extends { message: string }>(first: readonly T[], second: readonly T[]): T[] {
  const known = new Set(first.map((item) => JSON.stringify(item)));
  return second
    .filter((item) => !known.has(JSON.stringify(item)))
    .map((item) => ({ ...item, message: `on a second run, ${item.message}` }));
}

/** Everything that is wrong with a run, and what the answer rests on. */
export function check(simulation: Simulation, { rerun = false } = {}): CheckResult {
  const { run } = simulation;
  const second = rerun && !simulation.failure ? simulate(simulation.setupAfter, run.build) : undefined;
  const refusals = [...simulation.refusals, ...onSecondRun([], second?.refusals ?? [])];
  const findings = [
    ...simulation.findings,
    ...(simulation.failure ? [] : shortNameWarnings(simulation)),
    ...onSecondRun(simulation.findings, second?.findings ?? []),
  ];
  return {
    build: run.build.tag,
    playbook: run.setup.playbook,
    hosts: run.groups.all.length,
    failure: refusals[0],
    refusals,
    findings: findings.sort((a, b) => Number(a.severity === 'warning') - Number(b.severity === 'warning')),
    ...limitsOf(simulation),
    rerun: rerun ? compareRuns(simulation, second ?? simulation) : undefined,
  };
}
