import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import get from 'lodash/get.js';
import has from 'lodash/has.js';
import isEmpty from 'lodash/isEmpty.js';
import mapValues from 'lodash/mapValues.js';
import omit from 'lodash/omit.js';
import omitBy from 'lodash/omitBy.js';
import { type Difference, differences } from '../../src/ansible/python/differences.ts';
import type { Build } from '../../src/builds/build.ts';
import { type Case, loadCase } from '../../src/load/case.ts';
import { outcomeOf } from '../../src/simulation/outcome.ts';
import { simulate } from '../../src/simulation/simulation.ts';

export interface Recording extends Case {
  name: string;
  /** Those of `LATER_KEYS` that its recorder knew, and whose absence therefore counts. */
  looksFor?: string[];
  expect: { hosts?: object; written?: object; failure?: { reason?: string; at?: string } };
}

const FOLDER = new URL('../../scenarios/recordings/', import.meta.url);

/** These do not say that they are of the fact steps alone. */
const FACT_STEP_FILES = [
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

/** The recordings of installer runs; the rest of the folder is about reading inventories. */
export const RECORDING_FILES = [
  ...FACT_STEP_FILES,
  ...['3.9', 'whole'].flatMap((folder) => readdirSync(new URL(folder, FOLDER)).map((file) => `${folder}/${file}`)),
];

export function readLines<Line>(file: string): Line[] {
  const bytes = readFileSync(new URL(file, FOLDER));
  const text = (file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** A recording that names no Ansible was made under 2.6. */
export function readRecordings(file: string): Recording[] {
  const unsaid = { ansible: '2.6', ...(FACT_STEP_FILES.includes(file) && { only: 'facts' as const }) } as const;
  return readLines<Recording>(file).map((recording) => ({ ...unsaid, ...recording }));
}

/** A role, or a folder of playbooks. */
function folderOf(failure?: { at?: string }): string | undefined {
  return failure && (failure.at ?? '').split('/', 2).join('/');
}

/** The first recordings have only an install's etcd, master config and load balancer, and those of 3.9 less still. */
function hasAllKeys({ build, playbook = 'install', expect: { written } }: Recording): boolean {
  if (!written) return false;
  const hosts = Object.values(written);
  if (!build?.startsWith('3.9.')) return playbook !== 'install' || hosts.some((host) => 'node' in host);
  const hasNoNewKeys = ['prerequisites', 'scaleup-etcd', 'upgrade-nodes'].includes(playbook);
  return hasNoNewKeys || hosts.some(({ node = {}, master = {} }) => 'dnsIP' in node || 'noProxy' in master);
}

/** Whether a recording would have this value if the installer wrote it. */
function couldHold(recording: Recording, path: string): boolean {
  // The cluster decides which further masters get a certificate, and tells a new etcd member its peers.
  const needsCluster =
    path.endsWith('.master.certificateNames') || (recording.playbook === 'scaleup-etcd' && /\.etcd\.\w+$/.test(path));
  return hasAllKeys(recording) && !needsCluster;
}

/** These count only where a recording has them, or lists them under `looksFor`. */
const LATER_KEYS = [
  'logins',
  'registries',
  'configMaps',
  'master.corsScheme',
  'node.roles',
  'configMaps.imageFormat',
  'etcd.clientCertAuth',
  'master.htpasswdFile',
  'crio.isExported',
  'crio.isPackage',
];

/** Without what the recorder did not yet look for. */
function asRecorded(written: object, { looksFor = [], expect }: Recording): object {
  const paths = LATER_KEYS.filter((path) => !looksFor.includes(path));
  const unknownTo = (host: string) => paths.filter((path) => !has(get(expect.written, [host]), path));
  return omitBy(
    mapValues(written, (services, host) => omit(services, unknownTo(host))),
    isEmpty,
  );
}

/** Where the model's answer differs from what the real installer did: `before` is recorded, `after` modelled. */
export function disagreements(recording: Recording, build?: Build): Difference[] {
  const loaded = loadCase(recording);
  const { hosts, written, failure } = outcomeOf(simulate(loaded.setup, build ?? loaded.build));
  const { expect } = recording;
  if (recording.only) {
    if (expect.failure || failure) return differences(expect.failure?.reason, failure?.reason, 'failure.reason');
    return differences(expect.hosts, hosts);
  }
  if (expect.failure || failure) return differences(folderOf(expect.failure), folderOf(failure), 'failure.at');
  return differences(expect.written ?? {}, asRecorded(written ?? {}, recording), 'written').filter(
    ({ path, before }) => before !== undefined || couldHold(recording, path),
  );
}
