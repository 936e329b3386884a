/**
 * Counts how many of upstream's fixes a search has found, and lists the rest.
 *
 *   npx jiti bench/fuzz-history.ts FOUND...
 *
 * FOUND is the folder of `factsim fuzz --out`, or a file with what `factsim fuzz --json` has printed.
 */
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import attempt from 'lodash/attempt.js';
import { type Build, findBuild } from '../src/builds/build.ts';
import type { Refusal } from '../src/contract/refusal.ts';
import type { FuzzResult } from '../src/fuzz/fuzz.ts';
import {
  CHECK_MISSING,
  causeOf,
  RERUN_CHANGES,
  SETTING_LOST,
  type Sign,
  SPELLING_MATTERS,
} from '../src/fuzz/search/signs.ts';
import { allChanges, factAround } from '../src/fuzz/search/states.ts';
import { lostSighting, spellingSighting } from '../src/fuzz/search/twins.ts';
import type { Expectations } from '../src/scenario/expectations.ts';
import { readTables } from '../src/scenario/load.ts';
import { player } from '../src/scenario/play.ts';
import { parseTable, type Row, type Table } from '../src/scenario/table.ts';
import { formatTable } from '../src/scenario/write.ts';
import { factAt } from '../src/simulation/look-up.ts';
import type { Simulation } from '../src/simulation/simulation.ts';
import { HISTORY } from '../test/support/history.ts';

/** The last build with a bug, and the first with its fix. */
type Edge = readonly Build[];

const stopOf = ({ reason, at, task }: Refusal): string => `${reason} in ${at}: ${task}`;

function valuesAt(run: Simulation, path: string): unknown[] {
  return run.result.hosts.map((host) => attempt(factAt, run, host, path));
}

/** What a step states of the run before a fix, and what is no longer so with the fix. */
function signsOfStep({ failure, findings, facts }: Expectations, before: Simulation, after: Simulation): string[] {
  const stopsFirst = (run: Simulation, other: Simulation): string[] =>
    run.failure && !other.refusals.map(stopOf).includes(stopOf(run.failure)) ? [stopOf(run.failure)] : [];
  if (before.failure || after.failure)
    return [
      ...(failure?.reason === before.failure?.reason ? stopsFirst(before, after) : []).map((stop) => `refusal ${stop}`),
      ...stopsFirst(after, before).map((stop) => `check ${stop}`),
    ];
  const count = (run: Simulation, cause: string): number => run.findings.filter((one) => causeOf(one) === cause).length;
  const stated = before.findings.filter(({ id }) => findings?.ids.includes(id)).map(causeOf);
  const changed = facts.filter(({ path }) => !isDeepStrictEqual(valuesAt(before, path), valuesAt(after, path)));
  return [
    ...stated.filter((cause) => count(after, cause) < count(before, cause)).map((cause) => `finding ${cause}`),
    ...changed.map(({ path }) => `value ${factAround(path)}`),
  ];
}

function signsOf(row: Row, edge: Edge): string[] {
  // A case of one line may not run on another.
  const signs = attempt(() => {
    const [before, after] = edge.map(player(row)) as [Simulation[], Simulation[]];
    return row.steps.flatMap(({ expect }, at) =>
      signsOfStep(expect, before[at] as Simulation, after[at] as Simulation),
    );
  });
  return signs instanceof Error ? [] : signs;
}

/** Whether a row shows what the fuzzer found by comparing runs. The next row is its twin in the usual spelling. */
type Comparison = (cause: string, rows: readonly Row[], build: Build) => unknown;

const lastRun = (row: Row | undefined, build: Build): Simulation => player(row as Row)(build).at(-1) as Simulation;

const COMPARISONS: Readonly<Record<string, Comparison>> = {
  [RERUN_CHANGES]: (cause, [row], build) => {
    const [first, second] = player(row as Row)(build).slice(-2) as [Simulation, Simulation];
    return allChanges(first, second).some(({ fact }) => fact === cause);
  },
  [SPELLING_MATTERS]: (cause, [asText, usual], build) =>
    spellingSighting(cause, lastRun(usual, build), lastRun(asText, build)),
  [SETTING_LOST]: (variable, [row], build) =>
    row?.steps.at(-1)?.expect.facts.some(({ path }) => lostSighting({ variable, path } as Sign, lastRun(row, build))),
};

/** Whether a saved table reports that sign, and it ends at the edge. Whatever else its cases show was not found, and earns nothing. */
function reports({ title, rows }: Table, sign: string, edge: Edge): boolean {
  const [id = '', cause = ''] = title.split(/: (.*)/);
  const compare = COMPARISONS[id];
  // A refusal goes by its variable and file, or else by its file and task.
  const refusal = `refusal ${id} in ${cause.replace(/^\w+ in (.*)/, '$1: ')}`;
  const isOwn = sign.startsWith('check ')
    ? id === CHECK_MISSING && sign === `check ${cause}`
    : compare || sign === `finding ${id}/${cause}` || sign.startsWith(refusal);
  const ends = (at: number): boolean => {
    const [before, after] = edge.map((build) => compare && attempt(compare, cause, rows.slice(at), build));
    return !compare || (Boolean(before) && !(before instanceof Error) && !after);
  };
  const isAsked = (at: number): boolean => id !== SPELLING_MATTERS || at % 2 === 0;
  return Boolean(isOwn) && rows.some((row, at) => isAsked(at) && signsOf(row, edge).includes(sign) && ends(at));
}

/** The one founding bug whose fix has no table in the history. */
const SHORT_HOSTNAME = {
  ...(readTables(['short-hostname'])[0] as Table),
  edges: ['3.10.57 3.10.58', '3.11.0-0.24.0 3.11.0-0.25.0'].map((tags) => tags.split(' ').map((tag) => findBuild(tag))),
};

/** These founding tables show the bug of a table in the history, and end at the same fix. */
const TWINS: Readonly<Record<string, string>> = {
  '1658387-cached-node-image': 'stale-upgrade',
  '1744900-etcd-pin-behind': 'outdated-etcd',
};

const FIXES = [...HISTORY, SHORT_HOSTNAME].map(({ file, rows, edges }) => {
  const name = basename(file, '.yaml');
  const all: Row[] = [...rows, ...(TWINS[name] ? (readTables([TWINS[name]])[0] as Table).rows : [])];
  const signsAt = (edge: Edge): string[] =>
    all.filter(({ builds }) => builds.includes(edge[0] as Build)).flatMap((row) => signsOf(row, edge));
  return { name, ends: edges.map((edge: Edge) => ({ edge, signs: signsAt(edge) })) };
});

function tablesOf(found: string): Table[] {
  if (statSync(found).isDirectory()) return readTables([found]);
  const { findings }: FuzzResult = JSON.parse(readFileSync(found, 'utf8'));
  return findings.map(({ table }) => parseTable(formatTable(table), found));
}

for (const found of process.argv.slice(2)) {
  const tables = tablesOf(found);
  const isFound = ({ edge, signs }: { edge: Edge; signs: string[] }): boolean =>
    signs.some((sign) => tables.some((table) => reports(table, sign, edge)));
  const missed = FIXES.filter(({ ends }) => !ends.some(isFound));
  console.log(`${found}: ${FIXES.length - missed.length} of ${FIXES.length} fixes. It misses:`);
  for (const { name, ends } of missed) {
    const kinds = new Set(ends.flatMap(({ signs }) => signs.map((sign) => sign.split(' ')[0])));
    console.log(`  ${name} (${[...kinds].join(', ')})`);
  }
}
