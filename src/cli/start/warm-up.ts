/** Runs the usual commands on the examples, and then saves the code cache for this Node. */
import { fileURLToPath } from 'node:url';
import { loadBundle } from './bundle.ts';

/** Every command pays for loading what these compile, so the long searches are left out. */
const LINES = [
  'check -i ../dist/warm-up-hosts',
  'check -i ../dist/warm-up-hosts --build 3.10.50',
  'check -i hosts --machines machines.yaml --build 3.11.146',
  'check short-hostname',
  'explain -i hosts common.hostname',
  'resolve -i hosts',
  'inventory -i hosts',
];

process.chdir(fileURLToPath(new URL('../examples', import.meta.url)));
const { factsim, saveCache } = loadBundle();
for (const line of LINES) await factsim(line.split(' '));
saveCache();
