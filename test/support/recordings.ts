import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { type Difference, differences } from '../../src/ansible/python/differences.ts';
import type { Build } from '../../src/builds/build.ts';
import { type Case, loadCase } from '../../src/load/case.ts';
import { outcomeOf } from '../../src/simulation/outcome.ts';
import { simulate } from '../../src/simulation/simulation.ts';

export interface Recording extends Case {
  name: string;
  expect: { hosts?: object; failure?: { reason: string } };
}

/** The recordings of installer runs; the rest of the folder is about reading inventories. */
export const RECORDING_FILES = [
  'reports.jsonl',
  'runs.jsonl.gz',
  'edges.jsonl.gz',
  'drawn.jsonl.gz',
  'crossed.jsonl.gz',
  'corners.jsonl.gz',
  'defects.jsonl.gz',
  'shapes.jsonl.gz',
  'differences.jsonl.gz',
];

export function readRecordings(file: string): Recording[] {
  const bytes = readFileSync(new URL(`../../scenarios/recordings/${file}`, import.meta.url));
  const text = (file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Where the model's answer differs from what the real installer did: `before` is recorded, `after` modelled. */
export function disagreements(recording: Recording, build?: Build): Difference[] {
  const loaded = loadCase(recording);
  const { hosts, failure } = outcomeOf(simulate(loaded.setup, build ?? loaded.build));
  const recorded = recording.expect.failure?.reason;
  if (recorded || failure) return differences(recorded, failure?.reason, 'failure.reason');
  return differences(recording.expect.hosts, hosts);
}
