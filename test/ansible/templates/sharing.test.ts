import { describe, expect, test, vi } from 'vitest';
import { type Context, Variables } from '../../../src/ansible/inventory/variables.ts';
import { evaluateX, numberedLines, read } from '../inventory/support.ts';

function variablesOf(lines: string, context: Context = {}, hosts = 'a\nb\nc') {
  return new Variables(read(`[nodes]\n${hosts}\n[nodes:vars]\n${lines}`), context);
}

const onEach = (variables: Variables) => ['a', 'b', 'c'].map((host) => variables.get(host, 'x'));
const EVERY_IP = "{{ groups.nodes | map('extract', hostvars, 'ip') | join(',') }}";

describe('a template that every host evaluates alike', () => {
  test.each([
    [`x=${EVERY_IP}`, '1,1,1'],
    ['x={% for h in groups.nodes %}{{ hostvars[h].ip }};{% endfor %}', '1;1;1;'],
    [`x={{ inventory_hostname }}:{{ y }}\ny=${EVERY_IP}`, 'c:1,1,1'],
    [`x={% if 'nodes' in group_names %}${EVERY_IP}{% endif %}`, '1,1,1'],
  ])('is evaluated once: %s', (lines, last) => {
    const fact = vi.fn((_, name) => (name === 'ip' ? 1 : undefined));
    expect(onEach(variablesOf(lines, { fact, revisionOf: () => 0 })).at(-1)).toBe(last);
    expect(fact.mock.calls.filter(([, name]) => name === 'ip')).toHaveLength(3);
  });

  test.each([true, false])("follows another host's fact, with revisions: %s", (hasRevisions) => {
    const ips = new Map<string, string>();
    const variables = variablesOf(`x=${EVERY_IP}\nip={{ address }}\naddress=none`, {
      fact: (host, name) => (name === 'address' ? ips.get(host) : undefined),
      revisionOf: hasRevisions ? (name) => (name === 'address' ? ips.size : 0) : undefined,
    });
    expect(variables.get('a', 'x')).toBe('none,none,none');
    ips.set('c', 'set');
    expect(variables.get('a', 'x')).toBe('none,none,set');
  });

  test("follows the host's own fact", () => {
    let y: string | undefined;
    const variables = variablesOf('x={{ z }}\nz={{ y | default(0) }}', {
      fact: (_, name) => (name === 'y' ? y : undefined),
    });
    expect(variables.get('a', 'x')).toBe('0');
    y = 'set';
    expect(variables.get('a', 'x')).toBe('set');
  });
});

test.each([
  ['x={{ y }}\ny={{ inventory_hostname }}', 'a\nb\nc', ['a', 'b', 'c']],
  ['x={{ y }}', 'a y=1\nb y=True\nc y=1', [1, true, 1]],
  ["x={{ y | default('-') }}", 'a\nb y=b\nc', ['-', 'b', '-']],
  ['x={{ hostvars[inventory_hostname].y }}', 'a y=p\nb y=q\nc y=r', ['p', 'q', 'r']],
  ['x={{ group_names | length }}', 'a\nb\nc\n[more]\nb', ['1', '2', '1']],
  ["x=[{{ 'y' }}]", 'a y=1\nb y=2\nc y=3', [[1], [2], [3]]],
])('hosts that differ in what %j reads share nothing', (lines, hosts, expected) => {
  expect(onEach(variablesOf(lines, {}, hosts))).toEqual(expected);
});

test('what one host does to a value in place, the next does not see', () => {
  const lines =
    "y={'l': []}\nx={{ y.l.append(inventory_hostname) }}{{ y.update({inventory_hostname: 1}) }}n{{ y.l | length }}{{ y | length }}";
  expect(onEach(variablesOf(lines))).toEqual(['n12', 'n12', 'n12']);
});

test('a dict that is read in part keeps its order, and what was done to that part', () => {
  const lines = "y={'k': [], 'l': [], 'm': 1}\nx={{ y.l.append(inventory_hostname) }}n{{ y | to_json }}";
  const expected = (host: string) => evaluateX(`x=n{{ y | to_json }}\ny={'k': [], 'l': ['${host}'], 'm': 1}`);
  expect(onEach(variablesOf(lines))).toEqual(['a', 'b', 'c'].map(expected));
});

test('each host finds its place in a group', () => {
  expect(onEach(variablesOf('x=n{{ groups.nodes.index(inventory_hostname) }}'))).toEqual(['n0', 'n1', 'n2']);
  expect(() => variablesOf("x={{ groups.nodes.index('d') }}").get('a', 'x')).toThrow('finds nothing');
});

describe('the budget does not depend on what was evaluated before', () => {
  const overBudget = expect.objectContaining({ limit: 'templateSteps' });

  test('in the same run', () => {
    const costly = (index: number) => `y${index}={{ range(400000) | list | length }}`;
    const variables = variablesOf(`x={{ y0 }}{{ y1 }}{{ y2 }}\n${numberedLines(3, costly)}`);
    for (const name of ['y0', 'y1', 'y2']) expect(variables.get('a', name)).toBe('400000');
    expect(() => variables.get('b', 'x')).toThrow(overBudget);
    expect(variables.get('b', 'y2')).toBe('400000');
  });

  test('in the same process', () => {
    const lines = `x={# ${'-'.repeat(1_500_000)} #}{{ range(400000) | list | length }}`;
    expect(() => evaluateX(lines)).toThrow(overBudget);
    expect(() => evaluateX(lines)).toThrow(overBudget);
  });
});
