import { expect, test } from 'vitest';
import { readLog } from '../../../src/load/logs/log.ts';
import { blockMapping } from '../../../src/load/machines/printed-yaml.ts';
import { HOST, indentedYaml, saved } from './support.ts';

const json = JSON.stringify;
const factsOf = (name, common = {}, more = {}) => ({
  common: {
    all_hostnames: [name, '10.0.0.5'],
    hostname: name,
    ip: '10.0.0.5',
    kube_svc_ip: '172.30.0.1',
    public_hostname: name,
    public_ip: '10.0.0.5',
    raw_hostname: name.split('.')[0],
    ...common,
  },
  ...more,
});
const facts = factsOf(HOST);
const result = { ansible_facts: { openshift: facts }, changed: false };
const dump = (openshift, host = HOST, more = {}) =>
  `ok: [${host}] => ${json({ ansible_facts: { openshift }, ...more })}\n`;
const whole = dump(facts);
const pretty = `ok: [${HOST}] => ${json(result, null, 4)}\n`;
const raw = `<${HOST}> (0, '\\n${json(json(result)).slice(1, -1)}\\n', '')\n`;
const FIRST = dump(factsOf('a.example.com'), 'a.example.com');
const read = (text) => readLog(saved(text));

test.each([
  ['no-break spaces', pretty.replaceAll(' ', '\u00a0')],
  ['CRLF', pretty.replaceAll('\n', '\r\n')],
  [
    'the yaml callback',
    `ok: [${HOST}] => changed=false \n${indentedYaml({ ansible_facts: result.ansible_facts })}\nTASK [x]`,
  ],
  ['YAML results, with times', `ok: [${HOST}] => \n${indentedYaml(result, '    ')}`.replace(/^/gm, '18:05:15 ')],
  ['the debug callback', `${pretty}\nMSG:\n\ndone`],
  ['the json callback', json({ plays: [{ tasks: [{ hosts: { [HOST]: result } }] }] }, null, 4)],
  ['a debug task', `ok: [${HOST}] => ${json({ openshift: facts }, null, 4)}`],
  ['a debug task for one section', `ok: [${HOST}] => ${json({ 'openshift.common': facts.common })}`],
  ['another key first', `ok: [${HOST}] => ${json({ _ansible_no_log: false, ...result })}`],
  ['a delegated task', dump(facts, `${HOST} -> other(10.0.0.9)`)],
  ['a loop', whole.replace('=>', "=> (item={u'role': u'common'}) =>")],
  ['a failed task', `fatal: [${HOST}]: FAILED! => ${json(result)}`],
  ['a failed item', `failed: [${HOST}] (item=a) => ${json(result)}`],
  ['a single module', `${HOST} | SUCCESS => ${json(result)}`],
  ['no heading', json(result)],
  ['raw output before it', raw + pretty],
  [
    'a fact file beside it',
    `${whole}ok: [b] => ${json({ ansible_local: { openshift: { common: { hostname: 'b' } } } })}`,
  ],
  ...[17, 21, 40, 72, 80].map((width) => [
    `lines wrapped at ${width}`,
    whole.replace(new RegExp(`.{${width}}`, 'g'), '$&\n'),
  ]),
])('a dump is read with %s', (_, text) => {
  const { hosts, garbled } = read(FIRST + text);
  expect([hosts.map(({ name }) => name), garbled]).toEqual([['a.example.com', HOST], []]);
  expect(hosts[1]).toMatchObject({ late: facts.common, machine: { hostname: 'm', fqdn: HOST, ip: '10.0.0.5' } });
});

test.each([
  ['cut short', whole.slice(0, 70)],
  ['cut short as YAML', `ok: [${HOST}] => \n${indentedYaml(result).split('\n').slice(0, 7).join('\n')}`],
  ['YAML on one line', `ok: [${HOST}] => ${indentedYaml(result).replace(/\s+/g, ' ')}`],
  ['in curly quotes', whole.replace(/"([^"]*)"/g, '“$1”')],
  ['in HTML', whole.replaceAll('"', '&quot;').replace('>', '&gt;')],
  ['only raw output', raw],
  ['without its beginning', whole.slice(whole.indexOf('"ip"'))],
])('a dump that is %s is reported', (_, text) => {
  const { hosts, garbled } = read(FIRST + text);
  expect([hosts.length, garbled]).toEqual([1, [{ host: HOST, line: 2 }]]);
});

test('every host with a garbled dump is reported, once', () => {
  const lines = Array.from({ length: 40 }, (_, n) => `ok: [n${n % 20}] => {"ansible_facts": {"openshift": {"co`);
  expect(read(lines.join('\n')).garbled).toHaveLength(20);
});

test('a log may be larger than any other file, and a dump may lie across its pieces', () => {
  const noise = `${'<m> SSH: EXEC ssh -o ControlMaster=auto'.padEnd(99)}\n`.repeat(655);
  const names = Array.from({ length: 300 }, (_, n) => `n${n}.example.com`);
  const text = names.map((name) => noise + pretty.replaceAll(HOST, name)).join('');
  const { hosts, garbled } = read(`${text}${whole.slice(0, 70)}`);
  expect(hosts.map(({ name }) => name)).toEqual(names);
  expect(garbled).toEqual([{ host: HOST, line: text.split('\n').length }]);
});

test('each run has the build named before it, or else the first', () => {
  const { hosts } = read(`${whole}openshift-ansible-3.10.50-1\n${whole}openshift-ansible-3.11.16-1\n${whole}`);
  expect(hosts.map(({ build }) => build)).toEqual(['3.10.50-1', '3.11.16-1']);
});

const given = (local_facts) => ({ invocation: { module_args: { local_facts } } });
const [OTHER, IP] = ['m.other.example.com', '192.168.0.5'];
const plain = { hostname: 'm', fqdn: HOST, ip: '10.0.0.5' };

test.each([
  ['values that a later dump replaces', whole + dump(factsOf(HOST, { hostname: OTHER, ip: IP })), plain],
  [
    'values that the task was given',
    dump(factsOf(HOST, { hostname: OTHER, ip: IP }), HOST, given({ hostname: OTHER, ip: IP })),
    plain,
  ],
  ['common.hostname', dump(factsOf(HOST, { raw_hostname: undefined })), { fqdn: HOST, ip: '10.0.0.5' }],
  [
    'a name that a variable gave',
    dump(factsOf('api.example.com', { raw_hostname: 'm' })),
    { hostname: 'm', ip: '10.0.0.5' },
  ],
  [
    'an MTU that the task was given',
    dump(factsOf(HOST, {}, { node: { sdn_mtu: '1400' } }), HOST, given({ sdn_mtu: '1400' })),
    plain,
  ],
  ['an MTU that is a number', dump(factsOf(HOST, {}, { node: { sdn_mtu: 1400 } })), plain],
])("%s is not taken for the machine's own", (_, text, machine) => {
  expect(read(text).hosts[0].machine).toEqual(machine);
});

test('a pasted hostname -f and a detected MTU are', () => {
  const { hosts } = read(`# hostname -f\n${OTHER}\n${dump(factsOf(HOST, {}, { node: { sdn_mtu: '8951' } }))}`);
  expect(hosts[0].machine).toEqual({ ...plain, fqdn: OTHER, mtu: 9001 });
});

test('printed YAML gives back the data', () => {
  const data = {
    text: ['1', 'yes', "it's", 'a: b', 'a #b', '', 'two\n\n- lines\n', 'long '.repeat(40), '- a', 'é'],
    other: [1, -2, 1.5, true, null, [], {}, [[1], [2]], { a: [{ b: 1, c: [] }], 'd e': { f: null } }],
    'odd: key': { 'fe:80': 'a\nb' },
  };
  expect(blockMapping(`\n${indentedYaml(data)}`)).toEqual(data);
});
