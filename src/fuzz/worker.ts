import { parentPort, workerData } from 'node:worker_threads';
import { loadPlugins } from '../load/plugins.ts';
import { readBase } from './arbitraries/around/base.ts';
import { runBatch, type Task } from './search/batch.ts';
import type { Briefing } from './search/threads.ts';

const { rules, clock, base, pluginFiles }: Briefing = workerData;
// Its inventory is then read once, and not for each case.
if (base) readBase(base);
const plugins = pluginFiles.length > 0 ? await loadPlugins(pluginFiles) : undefined;

parentPort?.on('message', async (tasks: Task[]) =>
  parentPort?.postMessage(await runBatch(tasks, { ...rules, plugins }, clock)),
);
parentPort?.postMessage('ready');
