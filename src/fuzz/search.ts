import fc from 'fast-check';
import { eras } from '../builds/build.ts';
import type { Finding, FindingId } from '../invariants/findings.ts';
import { cases, type DrawnCase, simulateDrawn } from './arbitraries/cases.ts';

/** Cases are drawn in batches, each from its own seed, so that any worker draws the same ones. */
const BATCH = 250;

/** What every worker is told. */
export interface Search {
  readonly seed: number;
  readonly runs: number;
  /** In milliseconds since the epoch. */
  readonly deadline: number;
  readonly builds: string;
  /** By default all errors. */
  readonly invariants: readonly string[];
  /** Shared: the number of the next batch, and a flag that stops the search. */
  readonly control: Int32Array;
}

const NEXT_BATCH = 0;
export const STOP = 1;

/** The first case that showed a cause, and how many did. */
export interface Hit {
  readonly id: FindingId;
  readonly cause: string;
  /** The case's number, from 1. */
  readonly run: number;
  readonly drawn: DrawnCase;
  count: number;
}

export interface BatchResult {
  readonly runs: number;
  readonly hits: Hit[];
  /** The first tags of the sets of behaviours that were run. */
  readonly eras: string[];
  readonly refusals: string[];
  readonly invariants: string[];
}

export function causeOf({ id, cause }: Pick<Finding, 'id' | 'cause'>): string {
  return `${id}/${cause}`;
}

export function drawBatch<T>(arbitrary: fc.Arbitrary<T>, seed: number, batch: number, size: number): T[] {
  const batchSeed = Math.imul(seed, 0x9e3779b1) ^ Math.imul(batch + 1, 0x85ebca6b);
  return fc.sample(arbitrary, { seed: batchSeed, numRuns: size, unbiased: true });
}

/** Takes batches until the search is over. */
export function* batches({ seed, runs, deadline, builds, invariants, control }: Search): Generator<BatchResult> {
  const arbitrary = cases({ builds });
  const eraTags = new Map(eras().map(([first]) => [first?.does, first?.tag as string]));
  const counts = ({ id, severity }: Finding): boolean =>
    invariants.length > 0 ? invariants.includes(id) : severity === 'error';
  while (Date.now() < deadline && Atomics.load(control, STOP) === 0) {
    const batch = Atomics.add(control, NEXT_BATCH, 1);
    const size = Math.min(BATCH, runs - batch * BATCH);
    if (size <= 0) return;
    const hits = new Map<string, Hit>();
    const seen = { eras: new Set<string>(), refusals: new Set<string>(), invariants: new Set<string>() };
    for (const [index, drawn] of drawBatch(arbitrary, seed, batch, size).entries()) {
      const { findings, refusals, build } = simulateDrawn(drawn);
      seen.eras.add(eraTags.get(build.does) as string);
      for (const { reason } of refusals) seen.refusals.add(reason);
      for (const { id } of findings) seen.invariants.add(id);
      // The installer is right to refuse a bad input.
      if (refusals.length > 0) continue;
      for (const [key, { id, cause }] of new Map(
        findings.filter(counts).map((finding) => [causeOf(finding), finding]),
      )) {
        const hit = hits.get(key) ?? { id, cause, run: batch * BATCH + index + 1, drawn, count: 0 };
        hits.set(key, hit);
        hit.count++;
      }
    }
    yield {
      runs: size,
      hits: [...hits.values()],
      eras: [...seen.eras],
      refusals: [...seen.refusals],
      invariants: [...seen.invariants],
    };
  }
}
