/** Runs batches on whichever thread is free. */
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import omit from 'lodash/omit.js';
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

interface Order {
  readonly tasks: readonly Task[];
  readonly settle: (result: BatchResult | Error) => void;
}

/** Each thread has its next batch at hand, so that it need not wait while this one is busy. */
const IN_HAND = 2;

/** This thread is one of `count`. It runs a batch whenever it would else wait, and so begins while the others start up. */
export function onThreads(count: number, rules: Rules, briefing: Omit<Briefing, 'rules'>): Runner {
  const workerData: Briefing = { ...briefing, rules: omit(rules, 'plugins') };
  const waiting: Order[] = [];
  let failure: Error | undefined;
  const threads = Array.from({ length: count - 1 }, () => ({
    worker: new Worker(new URL('./fuzz-worker.js', import.meta.url), { workerData }),
    isReady: false,
    orders: [] as Order[],
  }));
  const handOut = (): void => {
    if (failure) for (const { settle } of [waiting, ...threads.map(({ orders }) => orders)].flat()) settle(failure);
    for (let held = 0; held < IN_HAND; held++)
      for (const { worker, isReady, orders } of threads) {
        const order = isReady && orders.length === held ? waiting.shift() : undefined;
        if (!order) continue;
        orders.push(order);
        worker.postMessage(order.tasks);
      }
  };
  const fail = (error: Error): void => {
    failure ??= error;
    handOut();
  };
  for (const thread of threads) {
    const { worker, orders } = thread;
    worker.on('error', fail).on('exit', (code) => fail(new Error(`a thread of the search ended with code ${code}`)));
    // Its first message only says that it is ready.
    worker.on('message', (result: BatchResult) => {
      thread.isReady = true;
      orders.shift()?.settle(result);
      handOut();
    });
  }
  return {
    start(tasks) {
      const answer = new Promise<BatchResult | Error>((settle) => waiting.push({ tasks, settle }));
      handOut();
      return async () => {
        // The pause lets messages and signals in.
        while (!(await Promise.race([answer, setImmediate()])) && waiting.length > 0) {
          const order = waiting.shift() as Order;
          order.settle(await runBatch(order.tasks, rules, briefing.clock));
        }
        const result = await answer;
        if (result instanceof Error) throw result;
        return result;
      };
    },
    close: () => Promise.all(threads.map(({ worker }) => worker.terminate())),
  };
}
