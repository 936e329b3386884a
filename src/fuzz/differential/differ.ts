/** The differential fuzzer: where does a checkout deviate from the model of its upstream build? */

import { setImmediate, setTimeout } from 'node:timers/promises';
import sortBy from 'lodash/sortBy.js';
import uniqBy from 'lodash/uniqBy.js';
import type { Build } from '../../builds/build.ts';
import { isModelled, requireModel } from '../../builds/build.ts';
import type { Engine } from '../../contract/engine.ts';
import type { Plugin } from '../../contract/plugin.ts';
import type { TableData } from '../../scenario/schema.ts';
import { InputError } from '../../support/errors.ts';
import type { SearchOptions } from '../limits.ts';
import { type Deviation, factStepsOf, rankOf, trialOn } from './compare.ts';
import { Picker } from './picks.ts';
import { type Ask, type Example, reduced } from './reduce.ts';
import { tableOf } from './table.ts';

/** The search leaves this long for shrinking each thing that differs, up to a share of the time. */
const SHRINKING_SECONDS = 90;
const SHRINKING_SHARE = 1 / 3;

const LONGEST_TIMER = 2 ** 31 - 1;

export interface Difference {
  /** The first of its deviations' subjects. */
  readonly subject: string;
  /** What differs in the table's case, less what an earlier difference has. */
  readonly deviations: readonly Deviation[];
  /** How many cases showed it, which was the first, and how long that took. */
  readonly count: number;
  readonly firstRun: number;
  readonly firstSeconds: number;
  /** False if shrinking was cut short. */
  readonly shrunk: boolean;
  readonly table: TableData;
}

export interface DifferResult {
  readonly seed: number;
  readonly build: string;
  /** How many cases the model ran, and how many of them the checkout did. */
  readonly tried: number;
  readonly runs: number;
  readonly seconds: number;
  /** Of the runs, how many agreed, differed, and were left open by a gap. */
  readonly agreed: number;
  readonly differed: number;
  readonly open: number;
  readonly gaps: readonly { readonly message: string; readonly count: number }[];
  readonly differences: readonly Difference[];
}

/** The first case in which a subject differs. */
interface Sighting extends Example {
  readonly lead: Deviation;
  readonly run: number;
  readonly seconds: number;
}

class Tally {
  readonly counts = { runs: 0, agreed: 0, differed: 0, open: 0 };
  readonly gaps = new Map<string, number>();
  readonly subjects = new Map<string, { count: number; first: Sighting }>();

  add(seen: Omit<Sighting, 'lead'>, gaps: readonly string[]): void {
    this.counts.runs++;
    this.counts[gaps.length > 0 ? 'open' : seen.deviations.length > 0 ? 'differed' : 'agreed']++;
    for (const gap of new Set(gaps)) this.gaps.set(gap, (this.gaps.get(gap) ?? 0) + 1);
    for (const lead of uniqBy(seen.deviations, 'subject')) {
      const { count = 0, first = { ...seen, lead } } = this.subjects.get(lead.subject) ?? {};
      this.subjects.set(lead.subject, { count: count + 1, first: first.run < seen.run ? first : { ...seen, lead } });
    }
  }
}

/** One change moves many facts. Each subject is put with the first shrunk case that shows it, or else gets its own. */
async function differencesOf({ subjects }: Tally, ask: Ask, seed: number): Promise<Difference[]> {
  const found: Difference[] = [];
  const listed = new Set<string>();
  const isNew = ({ subject }: Deviation): boolean => !listed.has(subject);
  let pending = sortBy([...subjects.values()], [({ first }) => rankOf(first.lead), ({ first }) => first.lead.subject]);
  while (pending.length > 0) {
    const wave = uniqBy(pending, ({ first }) => first.run);
    const examples = wave.map(async (entry) => ({ ...entry, ...(await reduced(entry.first, entry.first.lead, ask)) }));
    for (const { count, first, drawn, deviations: all, isLeast } of await Promise.all(examples)) {
      if (!isNew(first.lead)) continue;
      const { subject } = first.lead;
      const deviations = sortBy(all.filter(isNew), [(deviation) => deviation.subject !== subject, rankOf]);
      for (const deviation of deviations) listed.add(deviation.subject);
      const description = `A checkout did otherwise than ${drawn.build} in case ${first.run} of seed ${seed}.`;
      const table = tableOf(drawn, deviations, { title: `differs: ${subject}`, description });
      found.push({
        subject,
        deviations,
        count,
        firstRun: first.run,
        firstSeconds: first.seconds,
        shrunk: isLeast,
        table,
      });
    }
    pending = pending.filter(({ first }) => isNew(first.lead));
  }
  return found;
}

/** Undefined if the time is up or the signal comes first. */
async function untilStopped<T>(work: Promise<T>, seconds: number, signal?: AbortSignal): Promise<T | undefined> {
  const done = new AbortController();
  const either = AbortSignal.any([done.signal, ...(signal ? [signal] : [])]);
  const stop = setTimeout(Math.min(seconds * 1000, LONGEST_TIMER), undefined, { signal: either }).catch(
    () => undefined,
  );
  return Promise.race([work, stop]).finally(() => done.abort());
}

/** With a set number of runs, the result depends on the seed alone. Runs of the engine may still be going at the end. */
export async function differ(
  engine: Engine<Build>,
  build: Build,
  options: SearchOptions & { readonly plugins?: readonly Plugin[] | undefined },
): Promise<DifferResult> {
  if (!isModelled(requireModel(build, 'there are no facts to compare')))
    throw new InputError(
      `only the naming of nodes is modelled of ${build.tag}, so there are no facts to compare. Use a checkout of 3.10 or 3.11.`,
    );
  const { seed, seconds: limit, signal } = options;
  const started = Date.now();
  const elapsed = (): number => (Date.now() - started) / 1000;
  const isOver = (reserve = 0): boolean => signal?.aborted === true || elapsed() >= limit - reserve;
  const ask: Ask = async (simulation) => {
    // Lets signals in, however quick the engine is.
    await setImmediate();
    if (isOver()) return undefined;
    return untilStopped(trialOn(engine, simulation, options.plugins), limit - elapsed(), signal);
  };

  const [picker, tally] = [new Picker(build, seed), new Tally()];
  let picked = 0;
  const search = async (): Promise<void> => {
    while (
      picked < options.runs &&
      !isOver(Math.min(tally.subjects.size * SHRINKING_SECONDS, limit * SHRINKING_SHARE))
    ) {
      const [run, drawn] = [++picked, picker.next()];
      const verdict = await ask(factStepsOf(drawn));
      if (!verdict) return;
      tally.add({ drawn, deviations: verdict.deviations, run, seconds: elapsed() }, verdict.gaps);
      options.onProgress?.(tally.counts.runs, tally.counts.differed);
    }
  };
  // One more than the engine has workers, so that it is not idle while the model picks.
  await Promise.all(Array.from({ length: options.workers + 1 }, search));

  const differences = await differencesOf(tally, ask, seed);
  const gaps = sortBy([...tally.gaps], 0).map(([message, count]) => ({ message, count }));
  return { seed, build: build.tag, tried: picker.tried, ...tally.counts, seconds: elapsed(), gaps, differences };
}
