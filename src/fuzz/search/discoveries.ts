/** What the ledger has to tell: one entry for each cause, the installer's defects first. */
import sortBy from 'lodash/sortBy.js';
import { allBuilds, type Build, findBuild } from '../../builds/build.ts';
import { positionOf } from '../../builds/released.ts';
import type { Playbook } from '../../contract/setup.ts';
import type { Severity } from '../../invariants/invariant.ts';
import type { TableData } from '../../scenario/schema.ts';
import type { Situation } from '../../scenario/situation.ts';
import type { Table } from '../../scenario/table.ts';
import { groupBy } from '../../support/group-by.ts';
import { type Blame, blameFor, CLASS_ORDER, GROUNDS, gravityOf, isDefect } from './blame.ts';
import { circumstancesOf } from './circumstances.ts';
import { coverOf } from './known.ts';
import type { Entry } from './ledger.ts';
import { Bench } from './probe.ts';
import { tableOfExamples } from './rows.ts';
import { isPlugins } from './signs.ts';
import { buildsIn, rangeOf } from './spans.ts';
import { type Example, exampleOf } from './tasks.ts';
import { kindOfRun, lastPlaybookOf, type Rules } from './trial.ts';

/** One shrunk case of a cause. */
export interface DiscoveredCase {
  readonly message: string;
  /** That of its last run. */
  readonly playbook: Playbook;
  /** Those of the search's builds on which it shows the cause, as in tables. */
  readonly builds: string;
  /** False if time ran out, or the cause is no defect. Then `builds` has just the one on which it was found. */
  readonly traced: boolean;
  /** False if time ran out. */
  readonly shrunk: boolean;
  /** Whether it shows on the last build of the search. */
  readonly alive: boolean;
  /** A later build of the same line that has no trouble with it. */
  readonly fixedIn?: string | undefined;
  /** Around a cluster: what must come together with its inventory. Empty if the inventory has it anyway. */
  readonly circumstances?: readonly string[] | undefined;
  /** The builds on which no table has it. */
  readonly newOn?: string | undefined;
}

export interface Discovery extends Blame {
  /** An invariant's id, a refusal's reason, or one of the search's own. */
  readonly id: string;
  readonly cause: string;
  /** The invariant is a plugin's. */
  readonly ownInvariant?: true;
  readonly severity: Severity;
  readonly message: string;
  /** For a stop: upstream's file and task, and the variable at fault. */
  readonly at?: string | undefined;
  readonly task?: string | undefined;
  readonly variable?: string | undefined;
  readonly why?: string | undefined;
  readonly remedy?: string | undefined;
  /** Those of all its cases. */
  readonly builds: string;
  readonly alive: boolean;
  readonly cases: readonly DiscoveredCase[];
  /** Around a cluster: it takes no circumstance at all. */
  readonly anyway?: boolean;
  /** Tables have it wherever it shows. `knownFrom` is then the first of them. */
  readonly known: boolean;
  readonly knownFrom?: string | undefined;
  /** It keeps the command from exiting with 0. */
  readonly fails: boolean;
  /** How many cases showed it, which was the first, and how long that took. */
  readonly count: number;
  readonly firstRun: number;
  readonly firstSeconds: number;
  /** Its cases, as a table that passes. */
  readonly table: TableData;
  /** Where that was saved, if anywhere. */
  readonly file?: string;
}

export interface Telling {
  readonly seed: number;
  readonly rules: Rules;
  readonly lastBuild: Build;
  readonly tables: readonly Table[];
  /** What the user has given, in a search around a cluster. */
  readonly cluster: Situation | undefined;
  readonly failsOnWarnings: boolean;
  /** Some leads have had no closer look. */
  readonly isCutShort: boolean;
}

/** Those of the gravest class. A sign that there was no time for gets its first lead as it stands. */
function examplesOf({ exhibits, lead }: Entry, bench: Bench, isCutShort: boolean): Example[] {
  const examples = exhibits.map(({ example }) => example);
  const gravest = Math.max(...examples.map(gravityOf));
  const isLeftOut = isCutShort && gravityOf(lead) > Math.max(gravest, bench.rules.isAround ? -1 : 0);
  const unshrunk = isLeftOut && exampleOf(lead, bench);
  return unshrunk ? [unshrunk] : examples.filter((example) => gravityOf(example) === gravest);
}

function buildsOf({ stretches, drawn }: Example): Build[] {
  return stretches ? buildsIn(stretches) : [findBuild(drawn.build)];
}

/** A fix is looked for where behaviours change. The stretch's end tells if the fix came earlier than that. */
function firstFixed({ fix, drawn, stretches = [] }: Example, { tag: last }: Build): string | undefined {
  const end = stretches.find((stretch) => positionOf(stretch[1]) >= positionOf(drawn.build))?.[1];
  if (!fix || !end || end === last) return fix;
  const [next, beforeFix] = [allBuilds()[positionOf(end) + 1], allBuilds()[positionOf(fix) - 1]];
  return beforeFix?.does === findBuild(end).does ? next?.tag : fix;
}

function isWanted(example: Example, alive: boolean, { rules, failsOnWarnings, lastBuild, tables }: Telling): boolean {
  const { sign } = example;
  if (sign.kind === 'fault' || rules.invariants.includes(sign.id)) return true;
  if (sign.severity === 'warning' && !failsOnWarnings) return false;
  if (rules.isAround || isPlugins(sign)) return true;
  if (!isDefect(example)) return false;
  // An old cause turns up on further old builds and playbooks without end. It is news if it is back, or was never seen.
  const isTabled = (builds: readonly Build[]): boolean => coverOf(sign, builds, undefined, tables).file !== undefined;
  if (alive) return !isTabled([lastBuild]);
  // What is known for a defect only by upstream's fix is no news to anyone who has that fix. An untraced one may have a fix.
  return example.stretches !== undefined && blameFor(example)?.grounds !== 'fixed' && !isTabled(allBuilds());
}

function caseOf(
  example: Example,
  telling: Telling,
  bench: Bench,
): { told: DiscoveredCase; file?: string; fails: boolean } {
  const { lastBuild, tables, cluster } = telling;
  const { drawn, sign, message, stretches, isShrunk } = example;
  const [builds, playbook] = [buildsOf(example), lastPlaybookOf(drawn)];
  const { file, uncovered } = coverOf(sign, builds, isShrunk ? kindOfRun(playbook) : undefined, tables);
  const isOpen = !stretches && sign.kind !== 'fault' && !cluster;
  const alive = builds.includes(lastBuild) || (isOpen && bench.probe(drawn, sign)(lastBuild).sighting !== undefined);
  const told = {
    message,
    playbook,
    builds: rangeOf(builds),
    traced: stretches !== undefined,
    shrunk: isShrunk,
    alive,
    fixedIn: firstFixed(example, lastBuild),
    circumstances: cluster && circumstancesOf(example, cluster, bench),
    newOn: rangeOf(uncovered) || undefined,
  };
  return { told, file, fails: uncovered.length > 0 && isWanted(example, alive, telling) };
}

/** Two stops at one variable are two bugs if they are in different files. The facts module crashes wherever it is called. */
function placeOf({ sign: { kind, id, variable }, at }: Example): string | undefined {
  return kind === 'stop' && variable && id !== 'facts-module-crash' ? at : undefined;
}

function discoveryOf(entry: Entry, examples: readonly Example[], telling: Telling, bench: Bench): Discovery {
  const [example] = examples as [Example];
  const { sign, message, at, task, why, remedy } = example;
  const { id, kind, variable } = sign;
  const severity = examples.some((one) => one.sign.severity === 'error') ? 'error' : 'warning';
  const { count, firstRun, firstSeconds } = entry;
  const blame = blameFor(example) ?? { class: 'mistake', grounds: 'doubtful-case' };
  const judged = examples.map((one) => caseOf(one, telling, bench));
  const cases = judged.map(({ told }) => told);
  const known = cases.every(({ newOn }) => !newOn);
  const cause = placeOf(example) ? `${variable} in ${at}` : sign.cause;
  // An explanation may quote a user's secret, and a table is made to be committed.
  const story = telling.cluster ? [] : [why ?? [], GROUNDS[blame.grounds]].flat();
  const builds = rangeOf(examples.flatMap(buildsOf));
  const description = [...story, `It shows on ${builds}. Found with seed ${telling.seed}.`].join(' ');
  return {
    id,
    cause,
    ...blame,
    ...(isPlugins(sign) && { ownInvariant: true }),
    severity,
    message,
    ...(kind === 'stop' && { at, task, variable }),
    why,
    remedy,
    builds,
    alive: cases.some(({ alive }) => alive),
    cases,
    ...(telling.cluster && { anyway: cases.some(({ circumstances }) => circumstances?.length === 0) }),
    known,
    knownFrom: known ? judged[0]?.file : undefined,
    fails: judged.some(({ fails }) => fails),
    count,
    firstRun,
    firstSeconds,
    table: { title: `${id}: ${cause}`, description, ...tableOfExamples(examples) },
  };
}

export function discoveriesOf(entries: Iterable<Entry>, telling: Telling): Discovery[] {
  const bench = new Bench(telling.rules, () => true);
  const found = [...entries].flatMap((entry) => {
    const widestFirst = sortBy(examplesOf(entry, bench, telling.isCutShort), (example) => -buildsOf(example).length);
    return [...groupBy(widestFirst, placeOf).values()].map((examples) => discoveryOf(entry, examples, telling, bench));
  });
  const ranks = [
    (one: Discovery) => CLASS_ORDER.indexOf(one.class),
    (one: Discovery) => [!one.fails, one.known, !one.alive].join(),
  ];
  return sortBy(found, [...ranks, 'id', 'cause']);
}
