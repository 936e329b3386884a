/** How long a search goes on, and on how many threads. */
import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';

export interface SearchOptions {
  readonly seed: number;
  readonly runs: number;
  readonly seconds: number;
  readonly workers: number;
  /** Ends the search early. What was found is kept. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((runs: number, found: number) => void) | undefined;
}

/** The same as a user gives it. `time` is in seconds. */
export type SearchLimits = Partial<Omit<SearchOptions, 'seconds'>> & { readonly time?: number | undefined };

/** `usual` holds where neither runs nor a time are given. */
export function withDefaults(given: SearchLimits, usual: Pick<SearchLimits, 'runs' | 'time'>): SearchOptions {
  const { seed = randomInt(2 ** 31), workers = availableParallelism(), signal, onProgress } = given;
  const { runs = Infinity, time = Infinity } = (given.runs ?? given.time) === undefined ? usual : given;
  return { seed, runs, seconds: time, workers, signal, onProgress };
}
