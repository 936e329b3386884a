import { readFileSync, realpathSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { liveness } from '../scripts/stops/live.js';
import { keyOf, modelledPlaces } from '../scripts/stops/modelled.js';
import { PAGE, parsePage } from '../scripts/stops/page.js';
import { tasksReached } from '../scripts/stops/walk.js';
import { workspace } from './support/cli.ts';

const stops = parsePage(readFileSync(PAGE, 'utf8'));

describe.each(['3.10.183-1', '3.11.1159-1'])('the page on %s', (tag) => {
  const withStatus = (wanted: string) => stops.filter(({ build, status }) => build === tag && status === wanted);

  test('calls a stop modelled only if the model has it', () => {
    const places = modelledPlaces(tag);
    const isLost = ({ file, name, why }) => {
      const [read, variable] = [places.get(keyOf(file, name)), /^`(\w+)`$/.exec(why)?.[1]];
      return !read || (variable !== undefined && !read.has(variable));
    };
    expect(withStatus('modelled').length).toBeGreaterThan(50);
    expect(withStatus('modelled').filter(isLost)).toEqual([]);
  });

  test('has no stop that is not modelled', () => {
    expect(withStatus('not modelled')).toEqual([]);
  });
});

test('a stop is live only if every way to it rests on an answer of a host', () => {
  const stop = (name: string, when?: string) => ({ name, fail: {}, when });
  const files = {
    'playbooks/main.yml': [{ import_playbook: 'inner.yml' }],
    'playbooks/inner.yml': [{ hosts: 'all', roles: ['a'] }],
    'roles/a/meta/main.yml': { dependencies: [{ role: 'b' }] },
    'roles/b/tasks/main.yml': [{ command: 'ls', register: 'listed' }, { set_fact: { count: '{{ listed.rc }}' } }],
    'roles/b/tasks/unused.yml': [stop('unreached')],
    'roles/a/tasks/main.yml': [
      stop('by a fact', 'count > 1'),
      stop('by either', 'listed.rc or chosen'),
      { block: [stop('by its block', 'chosen')], when: 'listed.rc' },
      { name: 'by one of two assertions', assert: { that: ['listed.rc', 'chosen'] } },
      { include_tasks: 'for_{{ cloud }}.yml', when: 'listed.rc' },
      { include_role: { name: 'a', tasks_from: 'for_gce' } },
    ],
    'roles/a/tasks/for_aws.yml': [stop('by its include')],
    'roles/a/tasks/for_gce.yml': [stop('by one of two ways')],
  };
  const { cwd } = workspace(
    Object.fromEntries(Object.entries(files).map(([name, data]) => [name, JSON.stringify(data)])),
  );
  const reached = tasksReached(realpathSync(cwd), ['playbooks/main.yml']);
  const restsOn = liveness(reached);
  expect(reached.filter(({ task }) => task.name).map((found) => [found.task.name, restsOn(found)])).toEqual([
    ['by a fact', 'count'],
    ['by either', undefined],
    ['by its block', 'listed'],
    ['by one of two assertions', undefined],
    ['by its include', 'listed'],
    ['by one of two ways', undefined],
  ]);
});
