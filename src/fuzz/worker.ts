import { parentPort, workerData } from 'node:worker_threads';
import { batches } from './search.ts';

for (const result of batches(workerData)) parentPort?.postMessage(result);
