/** The ways to make a history simpler, such that it is still one that a user could have had. */
import chunk from 'lodash/chunk.js';
import mapValues from 'lodash/mapValues.js';
import omit from 'lodash/omit.js';
import pickBy from 'lodash/pickBy.js';
import { type Dict, isTruthy, type Value } from '../ansible/python/value.ts';
import { findBuild } from '../builds/build.ts';
import type { MachineSpec } from '../contract/machine.ts';
import { NODE_GROUP_NAME } from '../contract/placement.ts';
import { linesBetween } from '../queries/chain.ts';
import type { DrawnCase, DrawnStep } from './arbitraries/drawn.ts';
import { isScaleUp } from './arbitraries/history/scale-ups.ts';

/** A step that inherits neither. */
type Run = DrawnStep & Required<Pick<DrawnStep, 'build' | 'playbook'>>;

function runsOf({ build, playbook = 'install', steps = [] }: DrawnCase): Run[] {
  return steps.map((step) => ({ build, playbook, ...step }));
}

function byHost<Part extends object>(under?: Record<string, Part>, over?: Record<string, Part>): Record<string, Part> {
  return { ...under, ...mapValues(over, (part, host) => ({ ...under?.[host], ...part })) };
}

/** A row has the build of its last run. One run on hosts that were drawn needs no steps. */
function withRuns(drawn: DrawnCase, runs: readonly Run[]): DrawnCase {
  const { steps: _, ...row } = drawn;
  const { build, playbook, name: __, ...last } = runs.at(-1) as Run;
  if (
    runs.length === 1 &&
    row.inventory === undefined &&
    Object.keys(last.hostChanges ?? {}).length === 0 &&
    !last.unset
  ) {
    const over = (key: 'vars' | 'extraVars' | 'registry') => ({ [key]: { ...row[key], ...last[key] } });
    const [hostVars, machines] = [byHost(row.hostVars, last.hostVars), byHost(row.machines, last.machines)];
    return {
      ...row,
      ...last,
      build,
      playbook,
      ...over('vars'),
      ...over('extraVars'),
      ...over('registry'),
      hostVars,
      machines,
    };
  }
  const steps = runs.map((run) => (run.build === build ? omit(run, 'build') : run));
  return { ...row, build, ...(row.playbook && { playbook }), steps };
}

/** Only an upgrade brings another build, and the nodes' half of it comes right after the other. */
function canFollow(before: Run, { build, playbook }: Run): boolean {
  if (before.playbook === 'prerequisites') return playbook === 'install' && build === before.build;
  if (playbook === 'upgrade-nodes') return before.playbook.startsWith('upgrade-') && build === before.build;
  if (before.playbook === 'upgrade-control-plane') return false;
  return playbook.startsWith('upgrade')
    ? linesBetween(findBuild(before.build), findBuild(build)) <= 1
    : build === before.build;
}

/** What those runs have said of the machines is left to the next. */
function without(runs: readonly Run[], at: number, count: number): Run[] | undefined {
  const [before, gone, next] = [runs[at - 1], runs.slice(at, at + count), runs[at + count]];
  if (!next || gone.some(({ playbook }) => isScaleUp(playbook))) return undefined;
  if (!(before ? canFollow(before, next) : next.playbook === 'install')) return undefined;
  const machines = [...gone, next].reduce((all, run) => byHost(all, run.machines), {});
  return runs.toSpliced(at, count + 1, { ...next, machines });
}

function hasNewHosts({ hostChanges = {} }: Run): boolean {
  return Object.values(hostChanges).some(({ groups }) => groups.some((group) => group.startsWith('new_')));
}

/** The runs as if a host had never been added. */
function neverAdded(runs: readonly Run[], host: string): Run[] {
  const others = <Part>(parts?: Record<string, Part>) => pickBy(parts, (_, name) => name !== host);
  return runs.flatMap((run) => {
    const less = {
      ...run,
      hostChanges: others(run.hostChanges),
      hostVars: others(run.hostVars),
      machines: others(run.machines),
    };
    return isScaleUp(run.playbook) && hasNewHosts(run) && !hasNewHosts(less) ? [] : less;
  });
}

/** As if the last build had been there from the start. Its upgrades then change nothing, and can be cut next. */
function onOneBuild(runs: readonly Run[], build: string): Run[] | undefined {
  const isUpgrade = ({ playbook }: Run): boolean => playbook.startsWith('upgrade');
  const staysOnLine = runs.every((run) => findBuild(run.build).line === findBuild(build).line);
  const isNeeded = (run: Run): boolean => run === runs.at(-1) || isTruthy({ ...run.vars, ...run.extraVars });
  if (!staysOnLine || runs.every((run) => run.build === build) || runs.filter(isUpgrade).some(isNeeded))
    return undefined;
  return runs.map((run) => ({ ...run, build }));
}

/** The history with fewer runs, or fewer hosts added. */
export function* fewerRuns(drawn: DrawnCase): Generator<DrawnCase> {
  const runs = runsOf(drawn);
  for (let count = 1; count < runs.length; count++) yield withRuns(drawn, runs.slice(0, count));
  if (runs.length === 1 && !withRuns(drawn, runs).steps) yield withRuns(drawn, runs);
  const added = Object.entries(runs.at(-1)?.hostChanges ?? {}).filter(([, { like }]) => like !== undefined);
  for (const [host] of added) yield withRuns(drawn, neverAdded(runs, host));
  const level = onOneBuild(runs, drawn.build);
  if (level) yield withRuns(drawn, level);
  for (const count of [2, 1])
    for (const at of runs.keys()) {
      const fewer = without(runs, at, count);
      if (fewer) yield withRuns(drawn, fewer);
    }
  for (const [at, run] of runs.entries())
    if (run.playbook === 'upgrade-control-plane' && runs[at + 1]?.playbook === 'upgrade-nodes')
      if (runs[at + 2]?.playbook !== 'upgrade-nodes')
        yield withRuns(drawn, runs.toSpliced(at, 2, { ...run, playbook: 'upgrade' }));
}

/** The hosts that the steps rest on, since others are like them or they change their groups. */
export function hostsNeeded({ steps = [] }: DrawnCase): Set<string> {
  return new Set(
    steps.flatMap(({ hostChanges = {} }) => Object.entries(hostChanges).map(([host, { like }]) => like ?? host)),
  );
}

/** A step whose added hosts all take after one master. Those that are mere nodes get a node group of their own. */
export function allLike(like: string, step: DrawnStep): DrawnStep {
  if (!step.hostChanges) return step;
  const nodes = pickBy(step.hostChanges, ({ groups }) => /^(?:new_)?nodes$/.test(groups.join()));
  const inGroup = mapValues(nodes, () => ({ [NODE_GROUP_NAME]: 'node-config-compute' }) as Dict);
  const hostChanges = mapValues(step.hostChanges, (change) => ({ ...change, like }));
  return { ...step, hostChanges, hostVars: byHost(inGroup, step.hostVars) };
}

/** What is drawn of a machine in one piece. A cloud's metadata tells the address too. */
const TRAITS: readonly (readonly (keyof MachineSpec)[])[] = [
  ['images'],
  ['mtu'],
  ['hostname', 'fqdn'],
  ['interfaces', 'ip', 'platform', 'metadata'],
  ['platform', 'metadata'],
];

/** A case around a user's cluster, with less drawn of its machines: no host, half of them, or one trait of all. */
export function* fewerMachines(drawn: DrawnCase): Generator<DrawnCase> {
  const { steps = [] } = drawn;
  for (const [at, { machines = {} }] of steps.entries()) {
    const entries = Object.entries(machines);
    const keeping = (kept: typeof entries): DrawnCase => ({
      ...drawn,
      steps: steps.with(at, {
        ...steps[at],
        machines: pickBy(Object.fromEntries(kept), (spec) => isTruthy(spec as Value)),
      }),
    });
    if (entries.length === 0) continue;
    yield keeping([]);
    const parts = chunk(entries, Math.ceil(entries.length / 4));
    if (parts.length > 1) for (const part of parts) yield keeping(part);
    if (parts.length > 2) for (const gone of parts.keys()) yield keeping(parts.toSpliced(gone, 1).flat());
    for (const keys of TRAITS)
      if (entries.some(([, spec]) => keys.some((key) => key in spec)))
        yield keeping(entries.map(([host, spec]) => [host, omit(spec, keys)]));
  }
}

/** A history in which a machine stays as it was. */
export function* fewerEdits(drawn: DrawnCase): Generator<DrawnCase> {
  const { steps = [], machines: first = {} } = drawn;
  const known = new Set(Object.keys(first));
  for (const [at, step] of steps.entries())
    for (const host of Object.keys(step.machines ?? {})) {
      const machines = pickBy(step.machines, (_, name) => name !== host);
      if (known.has(host)) yield { ...drawn, steps: steps.with(at, { ...step, machines }) };
      known.add(host);
    }
}
