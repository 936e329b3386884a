/** Runs batches here, or on whichever thread is free. */
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Base } from '../arbitraries/around.ts';
import { type BatchResult, type Clock, runBatch, type Task } from './batch.ts';
import type { Rules } from './trial.ts';

/** What a thread is told at its start. Functions cannot cross, so it loads the plugins itself. */
export interface Briefing {
  readonly rules: Omit<Rules, 'plugins'>;
  readonly clock: Clock;
  readonly base: Base | undefined;
  readonly pluginFiles: readonly string[];
}

export interface Runner {
  /** Gives a function that waits for the result. */
  start(tasks: readonly Task[]): () => Promise<BatchResult>;
  close(): Promise<unknown>;
}

export function inThisThread(rules: Rules, clock: Clock): Runner {
  return {
    // The pause lets signals in.
    start: (tasks) => () => setImmediate().then(() => runBatch(tasks, rules, clock)),
    close: async () => {},
  };
}

interface Order {
  readonly tasks: readonly Task[];
  readonly settle: (result: BatchResult | Error) => void;
}

/** Each thread has its next batch at hand, so that it need not wait while this one draws. */
const IN_HAND = 2;

export function onThreads(count: number, workerData: Briefing): Runner {
  const waiting: Order[] = [];
  let failure: Error | undefined;
  const threads = Array.from({ length: count }, () => ({
    worker: new Worker(new URL('./fuzz-worker.js', import.meta.url), { workerData }),
    orders: [] as Order[],
  }));
  const handOut = (): void => {
    if (failure) for (const { settle } of [waiting, ...threads.map(({ orders }) => orders)].flat()) settle(failure);
    for (let held = 0; held < IN_HAND; held++)
      for (const { worker, orders } of threads) {
        const order = orders.length === held ? waiting.shift() : undefined;
        if (!order) continue;
        orders.push(order);
        worker.postMessage(order.tasks);
      }
  };
  const fail = (error: Error): void => {
    failure ??= error;
    handOut();
  };
  for (const { worker, orders } of threads) {
    worker.on('error', fail).on('exit', (code) => fail(new Error(`a thread of the search ended with code ${code}`)));
    worker.on('message', (result: BatchResult) => {
      orders.shift()?.settle(result);
      handOut();
    });
  }
  return {
    start(tasks) {
      const answer = new Promise<BatchResult | Error>((settle) => waiting.push({ tasks, settle }));
      handOut();
      return () => answer.then((result) => (result instanceof Error ? Promise.reject(result) : result));
    },
    close: () => Promise.all(threads.map(({ worker }) => worker.terminate())),
  };
}
