/** The search on the model. docs/fuzzing.md describes it. */
import clamp from 'lodash/clamp.js';
import maxBy from 'lodash/maxBy.js';
import { type Build, findBuild, oneOfEachEra } from '../builds/build.ts';
import { selectBuilds } from '../builds/range.ts';
import { positionOf } from '../builds/released.ts';
import type { Plugin } from '../contract/plugin.ts';
import { REASONS } from '../contract/refusal.ts';
import { findingIdsWith } from '../invariants/findings.ts';
import type { Waiver } from '../invariants/waivers.ts';
import { readTables } from '../scenario/load.ts';
import { InputError } from '../support/errors.ts';
import { cannotBe } from '../support/suggest.ts';
import { readBase } from './arbitraries/around/base.ts';
import { type Base, surroundings } from './arbitraries/around.ts';
import { type SearchLimits, withDefaults } from './limits.ts';
import { makeFolder, saveFound } from './save.ts';
import { type Clock, isPast } from './search/batch.ts';
import { type Discovery, discoveriesOf } from './search/discoveries.ts';
import { Ledger } from './search/ledger.ts';
import { type Progress, searched } from './search/search.ts';
import { CHECK_MISSING, RERUN_CHANGES, SETTING_LOST, SPELLING_MATTERS } from './search/signs.ts';
import { Sources } from './search/sources.ts';
import { rangeOf } from './search/spans.ts';
import { onThreads } from './search/threads.ts';
import { isNarrow, type Rules } from './search/trial.ts';

export interface ModelSearch extends SearchLimits {
  /** When the time began to run, in milliseconds since the epoch. By default now. */
  readonly started?: number;
  /** By default all, or with `base` those of the line that its inventory asks for. */
  readonly builds?: string | undefined;
  readonly invariants?: readonly string[] | undefined;
  readonly failOn?: 'error' | 'warning' | undefined;
  readonly only?: 'facts' | undefined;
  readonly base?: Base | undefined;
  readonly waivers?: readonly Waiver[] | undefined;
  readonly plugins?: readonly Plugin[] | undefined;
  /** Where the plugins come from. Without that no other thread can have them. */
  readonly pluginFiles?: readonly string[] | undefined;
  /** Beside the scenarios, which do not count for a user's cluster. */
  readonly tables?: readonly string[] | undefined;
  readonly out?: string | undefined;
  /** The share of cases that are mutants of earlier ones. */
  readonly mutants?: number;
}

export interface FuzzResult {
  readonly seed: number;
  /** How many cases were tried. */
  readonly runs: number;
  /** Of those cases, the ones for which the model would need a value that it cannot know. */
  readonly unusable: number;
  /** How often the model ran for them: once for each step of a case, and then to compare, shrink and trace. */
  readonly modelRuns: number;
  readonly seconds: number;
  /** The builds that were searched, and the last of them, of which `alive` speaks. */
  readonly builds: string;
  readonly lastBuild: string;
  /** How many of each were reached, of how many. */
  readonly coverage: Readonly<Record<'eras' | 'refusals' | 'invariants', readonly [reached: number, all: number]>>;
  readonly findings: readonly Discovery[];
}

const DEFAULT_SECONDS = 10;
const MUTANTS = 0.3;
/** Of a limited time, so much is kept for the report and for what waits to be shrunk, but each no more than a share of what follows the first second. */
const [REPORT_SECONDS, SHRINKING_SECONDS, MOST_SHARE] = [0.7, 2, 0.15];

/** What a search can be narrowed to: invariants, the reasons for a stop, and what it finds by comparing runs. */
export function soughtIds(plugins: readonly Plugin[] | undefined): string[] {
  const compared = [RERUN_CHANGES, SPELLING_MATTERS, SETTING_LOST, CHECK_MISSING];
  return [...findingIdsWith(plugins), ...Object.keys(REASONS), ...compared];
}

function coverageOf({ builds, ids }: Progress, { builds: range, plugins }: Rules): FuzzResult['coverage'] {
  const reached = (all: readonly string[]): [number, number] => [all.filter((id) => ids.has(id)).length, all.length];
  return {
    eras: [oneOfEachEra([...builds].map((tag) => findBuild(tag))).length, oneOfEachEra(selectBuilds(range)).length],
    refusals: reached(Object.keys(REASONS)),
    invariants: reached(findingIdsWith(plugins)),
  };
}

function rulesOf({ builds, base, invariants = [], plugins, waivers }: ModelSearch): Rules {
  const unknown = invariants.find((id) => !soughtIds(plugins).includes(id));
  if (unknown !== undefined) throw new InputError(`an invariant ${cannotBe(unknown, soughtIds(plugins))}`);
  const range = builds ?? (base ? rangeOf(surroundings(base).eras.flat()) : 'all');
  return { builds: range, invariants, plugins, waivers, isAround: base !== undefined };
}

/** With a set number of runs, the result depends on the seed alone. */
export async function searchModel(options: ModelSearch): Promise<FuzzResult> {
  const { started = Date.now(), only, plugins, pluginFiles = [], tables: named = [], out, mutants = MUTANTS } = options;
  const { seed, runs, seconds, workers, signal, onProgress } = withDefaults(options, { time: DEFAULT_SECONDS });
  const elapsed = (): number => Math.round(Date.now() - started) / 1000;
  const base = options.base && { ...options.base, only: only ?? options.base.only };
  const rules = rulesOf({ ...options, base });
  const { builds } = rules;
  const sources = new Sources({ seed, builds, only, base, runs, mutants: base ? 0 : mutants });
  // A folder that cannot be made should not be found out after a night's search.
  makeFolder(out);
  const stop = new Int32Array(new SharedArrayBuffer(4));
  const kept = (most: number): number => 1000 * clamp((seconds - 1) * MOST_SHARE, 0, most);
  const working = 1000 * seconds - kept(REPORT_SECONDS);
  const searching = working - kept(SHRINKING_SECONDS);
  const clock: Clock = { searchEnd: started + searching, end: started + working, stop };
  const abort = (): unknown => Atomics.store(stop, 0, 1);
  if (signal?.aborted) abort();
  signal?.addEventListener('abort', abort);

  const canShare = !plugins?.length || pluginFiles.length > 0;
  const runner = onThreads(canShare ? workers : 1, rules, { clock, base, pluginFiles });
  try {
    const own = named.length > 0 ? readTables(named, plugins) : [];
    const ledger = new Ledger(isNarrow(rules));
    const report = (done: Progress): unknown => onProgress?.(done.runs, ledger.entries.size);
    const progress = await searched({
      runs,
      isAround: base !== undefined,
      clock,
      sources,
      ledger,
      runner,
      elapsed,
      report,
    });
    // An empty report would say that all is well.
    if (progress.firstObstacle !== undefined && progress.runs === progress.unusable)
      throw new InputError(progress.firstObstacle);
    const lastBuild = maxBy(selectBuilds(builds), ({ tag }) => positionOf(tag)) as Build;
    const findings = discoveriesOf(ledger.entries.values(), {
      seed,
      rules,
      lastBuild,
      tables: [...(base ? [] : readTables()), ...own],
      cluster: base && readBase(base).row,
      failsOnWarnings: options.failOn === 'warning',
      isCutShort: isPast(clock.end, clock),
    }).map((found) =>
      out === undefined ? found : { ...found, file: saveFound(found.table, [found.id, found.cause], out) },
    );
    const { unusable, modelRuns } = progress;
    const coverage = coverageOf(progress, rules);
    return {
      seed,
      runs: progress.runs,
      unusable,
      modelRuns,
      seconds: elapsed(),
      builds,
      lastBuild: lastBuild.tag,
      coverage,
      findings,
    };
  } finally {
    signal?.removeEventListener('abort', abort);
    await runner.close();
  }
}
