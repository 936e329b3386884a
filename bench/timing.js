/** Runs programs from a cold start, and words what they took. */
import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const folder = mkdtempSync(join(tmpdir(), 'factsim-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** Where a command may write. It is removed before each run, as `--force` would first read it. */
export const OUT = join(folder, 'out.yaml');

/** The program has refused its input, or has failed. Its time says nothing then. */
export class NoAnswer extends Error {}

function run(args, { input, output = '/dev/null' } = {}) {
  const stdio = [input ? openSync(input, 'r') : 'ignore', openSync(output, 'w'), 'pipe'];
  rmSync(OUT, { force: true });
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { stdio, maxBuffer: Infinity });
  const milliseconds = performance.now() - started;
  for (const descriptor of stdio) if (typeof descriptor === 'number') closeSync(descriptor);
  // 1 is a finding, but also how Node ends on an exception.
  if (status !== 0 && (status !== 1 || stderr.includes('\n    at ')))
    throw new NoAnswer(`${args.join(' ')}: ${stderr}`);
  return milliseconds;
}

/** The median of several runs of Node: many of a quick program, three of a slow one, and one of a very slow one. */
export function timed(args, options) {
  const times = [run(args, options)];
  while (times.length < (times[0] < 400 ? 15 : times[0] < 3000 ? 3 : 1)) times.push(run(args, options));
  return times.sort((a, b) => a - b)[times.length >> 1];
}

/** What a program prints as JSON. */
export function printed(args) {
  const output = join(folder, 'output.json');
  run(args, { output });
  return JSON.parse(readFileSync(output, 'utf8'));
}

const PEAK = file(
  'peak.cjs',
  "process.on('exit', () => require('node:fs').writeFileSync(`${__filename}.kB`, String(process.resourceUsage().maxRSS)));",
);

export function megabytes(args, options) {
  run(['--require', PEAK, ...args], options);
  return `${whole(readFileSync(`${PEAK}.kB`, 'utf8') / 1024)} MB`;
}

export const whole = (number) => Math.round(number).toLocaleString('en');
export const ms = (number) => (number < 10 ? `${number.toFixed(1)} ms` : `${whole(number)} ms`);
export const rate = (count, milliseconds) => `${whole((count / milliseconds) * 1000)} a second`;
