/** The program that reads archives: their paths on the standard input, and an answer for each on the output, as JSON. */

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { InputError } from '../../../support/errors.ts';
import { keptMembers } from './members.ts';

export type ArchiveAnswer = { readonly members: Record<string, string> } | { readonly fault: string };

async function answerFor(file: string): Promise<ArchiveAnswer> {
  try {
    return { members: await keptMembers(file) };
  } catch (error) {
    if (error instanceof InputError) return { fault: error.message };
    throw error;
  }
}

/** Inflating takes seconds for each, so there is a thread a core. After a fault no further one is begun. */
async function answersFor(files: readonly string[]): Promise<Record<string, ArchiveAnswer>> {
  const [waiting, answers] = [[...files], new Map<string, ArchiveAnswer>()];
  const work = async (): Promise<void> => {
    for (let file = waiting.shift(); file !== undefined; file = waiting.shift()) {
      const [answer] = await once(new Worker(new URL(import.meta.url), { workerData: file }), 'message');
      answers.set(file, answer);
      if ('fault' in answer) waiting.length = 0;
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return Object.fromEntries(answers);
}

if (isMainThread) process.stdout.write(JSON.stringify(await answersFor(JSON.parse(readFileSync(0, 'utf8')))));
else parentPort?.postMessage(await answerFor(workerData));
