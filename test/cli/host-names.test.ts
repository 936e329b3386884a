import { expect, test } from 'vitest';
import { inventory, workspace } from '../support/cli.ts';

const MASTER = 'm.example.com';

function check(nodes, dns, options = '') {
  const machines = Object.fromEntries([
    [MASTER, { hostname: 'm', fqdn: MASTER, ip: '10.0.0.5', dns: { [MASTER]: '10.0.0.5' } }],
    ...nodes.map((name, index) => [name, { hostname: name, ip: `10.0.1.${index + 1}`, dns }]),
  ]);
  const files = { hosts: inventory([], nodes), 'machines.json': JSON.stringify(machines) };
  return workspace(files).run(`check -i hosts --build 3.11.146 --machines machines.json ${options}`.trim());
}

test('the names are shown with who uses them and where they lead', () => {
  expect(check(['n.example.com'], { [MASTER]: null }).stdout).toContain(`Who calls each host what
  n.example.com (10.0.1.1)
    n.example.com  inventory, hostname, hostname -f, installer, kubelet
  m.example.com (10.0.0.5)
    m.example.com  inventory, hostname -f, URLs, etcd; does not resolve on
                   n.example.com; resolves to 10.0.0.5 on m.example.com
    m              hostname, installer, kubelet
`);
});

test('a large cluster is cut short, and keeps its first master', () => {
  const nodes = Array.from({ length: 40 }, (_, index) => `n${index}.example.com`);
  const { names } = check(nodes, { [MASTER]: null }, '--json').json;
  expect([names.hosts.length, names.more]).toEqual([6, 35]);
  expect(names.hosts[1]).toMatchObject({ host: MASTER, addresses: ['10.0.0.5'] });
});

test('there is no table unless names are at fault', () => {
  expect(check(['n.example.com'], { [MASTER]: '10.0.0.5' }, '--json').json).not.toHaveProperty('names');
  expect(check(['n.example.com'], { [MASTER]: null }, '--json --ignore api-unreachable').json).not.toHaveProperty(
    'names',
  );
});
