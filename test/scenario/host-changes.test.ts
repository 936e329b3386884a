import { expect, test } from 'vitest';
import { setupOf } from '../../src/scenario/situation.ts';
import { parseTable } from '../../src/scenario/table.ts';

const INVENTORY = `
  [OSEv3:children]
  masters
  nodes
  [OSEv3:vars]
  everywhere=all
  size=small
  [nodes:children]
  infra
  [infra:vars]
  size=large
  [masters]
  m.example.com
  [infra]
  a.example.com rack=1
  [new_nodes]
  b.example.com rack=2
  [new_nodes:vars]
  stage=new`;

function inventoriesOf(...steps: string[]) {
  const rows = `rows:\n  - builds: 3.11.98\n    expect: { findings: [] }\n    steps:\n${steps.map((step) => `      - ${step}\n`).join('')}`;
  const [row] = parseTable(`inventory: |${INVENTORY}\n${rows}`, 'table.yaml').rows;
  return row.steps.map(({ layers }) => setupOf(layers).inventory);
}

const valuesOn = (inventory, host: string) =>
  Object.fromEntries([...inventory.names(host)].map((name) => [name, inventory.definition(host, name).value]));

test("a new host has its like's variables, from the groups that it is not in too", () => {
  const [inventory] = inventoriesOf('hostChanges: { c.example.com: { groups: [new_etcd], like: a.example.com } }');
  expect(inventory.groupNames('c.example.com')).toEqual(['OSEv3', 'new_etcd']);
  expect(valuesOn(inventory, 'c.example.com')).toEqual({ everywhere: 'all', size: 'large', rack: 1 });
});

test("the table's variables beat those that are copied", () => {
  const [inventory] = inventoriesOf(
    '{ hostChanges: { c.example.com: { groups: [nodes], like: a.example.com } }, hostVars: { c.example.com: { rack: 3 } } }',
  );
  expect(valuesOn(inventory, 'c.example.com').rack).toBe(3);
});

test('a host is left out, is as listed, and is moved with its variables, each for one step', () => {
  const [before, during, after] = inventoriesOf(
    '{ hostChanges: { b.example.com: { groups: [] } }, machines: { b.example.com: { mtu: 9000 } } }',
    '{}',
    'hostChanges: { b.example.com: { groups: [nodes] } }',
  );
  expect(before.hosts).toEqual(['m.example.com', 'a.example.com']);
  expect(during.groups.get('new_nodes')).toEqual(['b.example.com']);
  expect(after.groups.get('new_nodes')).toEqual([]);
  expect(after.groups.get('nodes')).toEqual(['a.example.com', 'b.example.com']);
  expect(valuesOn(after, 'b.example.com')).toEqual({ everywhere: 'all', size: 'small', rack: 2, stage: 'new' });
  expect(after.under('2.9').groups.get('nodes')).toEqual(['b.example.com', 'a.example.com']);
});

test.each([
  ['{ c.example.com: { groups: [nodes], like: aa.example.com } }', /aa.example.com is not a host.*a.example.com/],
  ['{ c.example.com: { groups: [] } }', /c.example.com is not a host/],
  ['{ c.example.com: { groups: [OSEv3, nodes], as: a.example.com } }', /\bas\b/],
])('%s is refused on its line', (changes, message) => {
  expect(() => inventoriesOf(`hostChanges: ${changes}`)).toThrow(
    expect.objectContaining({ message: expect.stringMatching(message), location: { file: 'table.yaml', line: 24 } }),
  );
});
