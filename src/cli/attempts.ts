import { availableParallelism } from 'node:os';
import type { Attempt } from '../report/test-results.ts';
import { rowAttempt, rowFor } from '../scenario/runner.ts';
import type { Row } from '../scenario/table.ts';
import { answered, type Installer, onModel } from '../simulation/inquiry.ts';
import { showProgress } from './given-engine.ts';

async function attempt(row: Row, installer: Installer | undefined): Promise<Attempt> {
  const started = performance.now();
  const result = installer ? await answered(rowAttempt(row), installer) : onModel(rowAttempt(row));
  return { ...result, seconds: (performance.now() - started) / 1000 };
}

/** The results of rows, in their order. A checkout runs one row on each core, so that a row's time holds no wait. */
export async function attemptAll(rows: readonly Row[], installer: Installer | undefined): Promise<Attempt[]> {
  const attempts = rows.map((row): Attempt => ({ row, failures: [], unchecked: [], seconds: 0, skipped: true }));
  const due = [...rows.map((row) => rowFor(row, installer)).entries()].filter(([, row]) => row) as [number, Row][];
  const queue = due.values();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [index, row] of queue) {
      if (installer) showProgress(done, due.length, 'rows');
      attempts[index] = await attempt(row, installer);
      if (installer) showProgress(++done, due.length, 'rows');
    }
  };
  await Promise.all(Array.from({ length: installer ? availableParallelism() : 1 }, work));
  return attempts;
}
