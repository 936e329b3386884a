import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { oneOfEachEra } from '../builds/build.ts';
import { selectBuilds } from '../builds/range.ts';
import { REASONS } from '../contract/refusal.ts';
import { FINDING_IDS, type Finding } from '../invariants/findings.ts';
import { UNEXPLAINED } from '../invariants/invariant.ts';
import { countedFindings } from '../scenario/expectations.ts';
import { player } from '../scenario/runner.ts';
import type { TableData } from '../scenario/schema.ts';
import type { Table } from '../scenario/table.ts';
import { type DrawnCase, simulateDrawn } from './arbitraries/cases.ts';
import { type BatchResult, batches, causeOf, type Hit, type Search, STOP } from './search.ts';
import { shrink } from './shrink.ts';

export interface SearchOptions {
  readonly seed: number;
  readonly runs: number;
  readonly seconds: number;
  readonly workers: number;
  /** Ends the search early. What was found is kept. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (runs: number, found: number) => void;
}

export interface FuzzOptions extends SearchOptions {
  readonly builds: string;
  readonly invariants: readonly string[];
}

export interface Discovery {
  readonly id: string;
  readonly cause: string;
  readonly message: string;
  /** The table that already covers the cause, if one does. */
  readonly knownFrom: string | undefined;
  /** How many cases showed it, which was the first, and how long that took. */
  readonly count: number;
  readonly firstRun: number;
  readonly firstSeconds: number;
  /** The shrunk case, as a table that passes. */
  readonly table: TableData;
}

export interface FuzzResult {
  readonly seed: number;
  readonly runs: number;
  readonly seconds: number;
  /** How many of each were reached, of how many. */
  readonly coverage: Readonly<Record<'eras' | 'refusals' | 'invariants', readonly [reached: number, all: number]>>;
  readonly findings: readonly Discovery[];
}

/** The causes that tables expect, each with the first table that does. Two unexplained breaches need not be alike. */
function coveredCauses(tables: readonly Table[]): Map<string, string> {
  const covered = new Map<string, string>();
  for (const { file, rows } of tables) {
    for (const row of rows.filter(({ steps }) => steps.some(({ expect }) => expect.findings?.ids.length))) {
      const play = player(row);
      for (const build of oneOfEachEra(row.builds)) {
        const expected = play(build).flatMap(({ findings }, step) =>
          findings.filter(
            ({ id, cause }) => cause !== UNEXPLAINED.cause && row.steps[step]?.expect.findings?.ids.includes(id),
          ),
        );
        for (const cause of expected.map(causeOf)) if (!covered.has(cause)) covered.set(cause, file);
      }
    }
  }
  return covered;
}

function tableFor(hit: Hit, seed: number): { table: TableData; message: string } {
  const findingIn = (drawn: DrawnCase): Finding | undefined => {
    const { failure, findings } = simulateDrawn(drawn);
    return failure ? undefined : findings.find((finding) => causeOf(finding) === causeOf(hit));
  };
  const { severity } = findingIn(hit.drawn) as Finding;
  const shrunk = shrink(hit.drawn, (candidate) => findingIn(candidate)?.severity === severity);
  const { message, why } = findingIn(shrunk) as Finding;
  const { build, ...situation } = shrunk;
  const row = { name: message, builds: build, expect: { findings: countedFindings(simulateDrawn(shrunk), [hit.id]) } };
  const description = `${why ?? ''} Shrunk from case ${hit.run} of seed ${seed}.`.trim();
  return { message, table: { title: `${hit.id}: ${hit.cause}`, description, ...situation, rows: [row] } };
}

async function searchOnThreads(search: Search, workers: number, collect: (result: BatchResult) => void): Promise<void> {
  const threads = Array.from({ length: workers - 1 }, () => {
    const thread = new Worker(new URL('./fuzz-worker.js', import.meta.url), { workerData: search });
    return once(thread.on('message', collect), 'exit');
  });
  const here = async (): Promise<void> => {
    for (const result of batches(search)) {
      collect(result);
      // Lets signals and the other threads' results in.
      await setImmediate();
    }
  };
  await Promise.all([here(), ...threads]);
}

/** Searches for cases that break an invariant. With a set number of runs, the result depends on the seed alone. */
export async function fuzz(options: FuzzOptions, known: readonly Table[]): Promise<FuzzResult> {
  const { seed, builds, invariants } = options;
  const allEras = oneOfEachEra(selectBuilds(builds)).length;
  const covered = coveredCauses(known);
  const started = Date.now();
  const control = new Int32Array(new SharedArrayBuffer(8));
  options.signal?.addEventListener('abort', () => Atomics.store(control, STOP, 1));

  let runs = 0;
  const hits = new Map<string, Hit & { seconds: number }>();
  const seen = { eras: new Set<string>(), refusals: new Set<string>(), invariants: new Set<string>() };
  await searchOnThreads(
    { seed, runs: options.runs, deadline: started + options.seconds * 1000, builds, invariants, control },
    options.workers,
    (result) => {
      runs += result.runs;
      for (const kind of ['eras', 'refusals', 'invariants'] as const)
        for (const name of result[kind]) seen[kind].add(name);
      for (const hit of result.hits) {
        const earlier = hits.get(causeOf(hit));
        const first = earlier && earlier.run < hit.run ? earlier : hit;
        hits.set(causeOf(hit), {
          ...first,
          count: hit.count + (earlier?.count ?? 0),
          seconds: earlier?.seconds ?? (Date.now() - started) / 1000,
        });
      }
      options.onProgress?.(runs, hits.size);
    },
  );

  const seconds = (Date.now() - started) / 1000;
  const findings = [...hits]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, hit]): Discovery => {
      const { id, cause, count, run: firstRun, seconds: firstSeconds } = hit;
      return { id, cause, knownFrom: covered.get(key), count, firstRun, firstSeconds, ...tableFor(hit, seed) };
    });
  const coverage = {
    eras: [seen.eras.size, allEras],
    refusals: [seen.refusals.size, Object.keys(REASONS).length],
    invariants: [seen.invariants.size, FINDING_IDS.length],
  } as const;
  return { seed, runs, seconds, coverage, findings };
}
