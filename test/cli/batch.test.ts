import { expect, test } from 'vitest';
import { inventory, runCli } from '../support/cli.ts';
import { readRecordings } from '../support/recordings.ts';

const batch = (input) =>
  runCli(['resolve', '--batch'], { input })
    .stdout.trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const line = (vars, more = {}) => JSON.stringify({ build: '3.11.146', inventory: inventory(vars), ...more });

test('a batch answers each line in order', () => {
  const recordings = readRecordings('reports.jsonl');
  const outcomes = batch(recordings.map((recording) => JSON.stringify(recording)).join('\n'));
  expect(outcomes.map(({ hosts, failure }) => hosts ?? failure.reason)).toEqual(
    recordings.map((one) => one.expect.hosts ?? one.expect.failure.reason),
  );
});

test('an unusable line gives an error, and the batch goes on', () => {
  const deep = `{"build": "3.11.146", "inventory": "", "extraVars": ${'{"a":'.repeat(5000)}1${'}'.repeat(5000)}}`;
  const lines = [
    '{"password": "hunter2"',
    'null',
    line([], { build: '9' }),
    line([], { machines: { m: { ip: 5 } } }),
    deep,
    line([]),
  ];
  expect(batch(lines.join('\n')).map(({ error }) => error)).toEqual([
    'this line is not JSON',
    'a case must be a mapping.',
    expect.stringContaining('unknown build 9'),
    expect.stringContaining('machines.m.ip must be text'),
    expect.stringContaining('nesting'),
    undefined,
  ]);
});

test('a batch takes a byte order mark, Windows line ends and blank lines, and gives exact values', () => {
  const proxy = 'http://user:hunter2@proxy.example.com';
  const outcomes = batch(`\ufeff${line([])}\r\n\r\n${line([`openshift_http_proxy=${proxy}`])}\r\n`);
  expect(outcomes.map(({ hosts }) => hosts['m.example.com'].openshift.common.http_proxy)).toEqual([undefined, proxy]);
});

test('__proto__ is a name like any other', () => {
  const machines = JSON.parse(
    '{"__proto__": {"hostname": "p", "localFacts": {"__proto__": {"a": 1}, "common": {"__proto__": {"ip": "b"}}}}}',
  );
  const [{ hosts }] = batch(
    JSON.stringify({ build: '3.10.83', inventory: inventory(['__proto__=1'], ['__proto__']), machines }),
  );
  const { openshift } = Object.getOwnPropertyDescriptor(hosts, '__proto__').value;
  expect([openshift.common.raw_hostname, openshift.current_config.roles]).toEqual([
    'p',
    ['__proto__', 'master', 'node'],
  ]);
});
