import { realpathSync } from 'node:fs';
import { expect, test } from 'vitest';
import { entriesOf, formatDefaults } from '../../scripts/reads/defaults-table.js';
import { formatReads } from '../../scripts/reads/reads-table.js';
import { tasksOn } from '../../scripts/reads/route.js';
import { slotsOf } from '../../scripts/reads/slots.js';
import { treeAt } from '../../scripts/stops/walk.js';
import { workspace } from '../support/cli.ts';

const DOCUMENTED = new Set(['wanted', 'kind', 'url']);

function treeOf(tasks, defaults = {}) {
  const files = {
    'playbooks/main.yml': JSON.stringify([{ hosts: 'oo_masters_to_config:!oo_first_master', roles: ['a'] }]),
    'roles/a/tasks/main.yml': JSON.stringify(tasks),
    'roles/a/defaults/main.yml': JSON.stringify(defaults),
    'roles/a/tasks/aws.yml': JSON.stringify([{ command: '{{ key }}' }]),
    'roles/a/templates/config.j2': '{% if false %}{{ always }}{% endif %}{% for x in [] %}{{ looped }}{% endfor %}',
  };
  return treeAt(realpathSync(workspace(files).cwd));
}

const slotsFor = (tree) => slotsOf(tasksOn(tree, 'playbooks/main.yml', DOCUMENTED), () => true, DOCUMENTED);

/** Each read as its variable and its condition. */
const readsIn = (tasks, defaults?) =>
  slotsFor(treeOf(tasks, defaults)).flatMap(({ rows }) =>
    rows.filter(({ names }) => names).map(({ names, condition }) => `${names} ${condition}`.trim()),
  );

const [use, ask] = [{ command: '{{ used }}' }, { command: 'ls', register: 'listed' }];

test.each([
  [
    'a switch that is off unless set',
    [{ ...use, when: 'wanted | default(false) | bool' }],
    ['wanted', 'used on:wanted'],
  ],
  [
    'a switch that is on unless set',
    [{ ...use, when: 'wanted | default(true) | bool' }],
    ['wanted', 'used !off:wanted'],
  ],
  ['a condition that cannot be followed', [{ ...use, when: 'wanted | length > 7' }], ['wanted']],
  ['a condition on the live cluster', [ask, { ...use, when: ['listed.rc == 0', 'wanted'] }], []],
  ['an argument after a live one', [ask, { debug: { msg: ['{{ first }}', '{{ listed }}', '{{ last }}'] } }], ['first']],
  ['a fact that hides a variable', [{ set_fact: { used: 1 } }, use], []],
  ['a second read', [use, use], ['used']],
  ['a failure that is ignored', [{ ...use, ignore_errors: true }], []],
  ['a template', [{ template: { src: 'config.j2' } }], ['always']],
  ['a file that a variable names', [{ include_tasks: '{{ kind }}.yml' }], ['kind', 'key kind=aws']],
])('the walk of %s', (_, tasks, expected) => {
  expect(readsIn(tasks)).toEqual(expected);
});

test('a default reads its variables only where the inventory does not replace it', () => {
  expect(readsIn([{ command: '{{ url }}' }], { url: 'https://{{ host }}' })).toEqual(['url', 'host !set:url']);
});

test('routes share the rows that they agree on', () => {
  const [both, one] = [[use, { name: 'Later', command: '{{ added }}' }], [use]].map((tasks) => slotsFor(treeOf(tasks)));
  const routes = [
    { letter: 'I', builds: ['1.1-1'], slots: one },
    { letter: 'I', builds: ['1.2-1', '1.3-1'], slots: both },
  ];
  expect(formatReads(routes, ['1.1-1', '1.2-1', '1.3-1'])).toEqual([
    'roles/a|a|',
    '  I|..|||',
    ' tasks/main.yml|command',
    '  I|..|!firstMaster&masters||used',
    ' tasks/main.yml|Later',
    '  I|1.2..|!firstMaster&masters||added',
  ]);
});

test('of the defaults, only figures, words and other variables are taken over', () => {
  const defaults = { port: 80, prose: 'two words', url: "a.{{ b | default('c') }}", sum: '{{ b + 1 }}', l_own: 1 };
  const found = entriesOf(treeOf([], defaults))
    .get('a')
    .map((entry) => ({ role: 'a', entry, builds: ['1.1-1'] }));
  expect(formatDefaults(found, ['1.1-1', '1.2-1'])).toEqual(['a', ` ..1.1|port=80 prose sum url="a.<b|'c>"`]);
});
