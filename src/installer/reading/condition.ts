/** The hosts and the conditions of the table of reads. */
import get from 'lodash/get.js';
import intersection from 'lodash/intersection.js';
import { asText } from '../../ansible/python/text.ts';
import { isDict, isTruthy, type Value } from '../../ansible/python/value.ts';
import { toBool } from '../../ansible/templates/bool.ts';
import { type Read, words } from '../../builds/variables/reads.ts';
import { memo, memoLast } from '../../support/memo.ts';
import { installedVersionOf } from '../refusals/versions.ts';
import type { Host } from '../runtime/host.ts';
import type { Run } from '../runtime/run.ts';

type GroupName = 'all' | 'masters' | 'everyMaster' | 'nodes' | 'etcd' | 'lb' | 'nfs';

function namesIn(run: Run, group: string): readonly string[] {
  const { groups, inventory } = run;
  if (group.includes('&')) return intersection(...group.split('&').map((each) => namesIn(run, each)));
  if (group === 'firstMaster') return groups.firstMaster ? [groups.firstMaster.name] : [];
  if (group === 'bootstrapped') return groups.all.filter(({ machine }) => machine.bootstrapped).map(({ name }) => name);
  if (group === 'installed') return groups.all.filter(installedVersionOf).map(({ name }) => name);
  if (group.startsWith('[')) return inventory.groups.get(group.slice(1, -1)) ?? [];
  return groups[group as GroupName].map(({ name }) => name);
}

const groupsOf = memoLast((_: Run) => new Map<string, ReadonlySet<string>>());

function members(run: Run, group: string): ReadonlySet<string> {
  const known = groupsOf(run);
  if (!known.has(group))
    known.set(
      group,
      new Set(group.endsWith('.0') ? namesIn(run, group.slice(0, -2)).slice(0, 1) : namesIn(run, group)),
    );
  return known.get(group) as ReadonlySet<string>;
}

/** Undefined where it cannot be told. */
type Test = (host: Host) => boolean | undefined;

/** None holds of a variable that is not set. */
function ofValue(name: string, fits: (value: Value) => boolean): Test {
  return ({ vars }) => {
    if (!vars.definition(name) && vars.assigned(name) === undefined) return false;
    const { value } = vars.attempt(name);
    return value === undefined ? undefined : fits(value);
  };
}

const hasKind = (kind: string) => (providers: Value) =>
  Array.isArray(providers) && providers.some((provider) => isDict(provider) && provider.kind === kind);

const TESTS: Readonly<Record<string, (subject: string) => Test>> = {
  in: (group) => (host) => members(host.run, group).has(host.name),
  any: (group) => (host) => members(host.run, group).size > 0,
  many: (group) => (host) => members(host.run, group).size > 1,
  set: (name) => (host) => host.vars.definition(name) !== undefined,
  assigned: (name) => (host) => host.vars.assigned(name) !== undefined,
  config: (path) => (host) => Boolean(get(host.machine.masterConfig, path)),
  on: (name) => ofValue(name, toBool),
  off: (name) => ofValue(name, (value) => !toBool(value)),
  full: (name) => ofValue(name, isTruthy),
  empty: (name) => ofValue(name, (value) => !isTruthy(value)),
  provider: (kind) => ofValue('openshift_master_identity_providers', hasKind(kind)),
};

/** A word is `TEST:subject`, `name=text` or `name<>text`, and a `!` before it turns it round. */
function testOf(word: string, bare = ''): (host: Host) => boolean {
  const wanted = !word.startsWith('!');
  const [, left = '', sign, right = ''] = /^(\w+)(:|=|<>)(.*)/.exec(bare + word.slice(wanted ? 0 : 1)) ?? [];
  const test =
    sign === ':' ? TESTS[left]?.(right) : ofValue(left, (value) => (asText(value) === right) === (sign === '='));
  return (host) => test?.(host) === wanted;
}

/** Whether a host is sure to come to a read. */
export const reaches = memo(({ hosts, condition }: Read): ((host: Host) => boolean) => {
  const groups = hosts.split(' ').map((all) => (all ? all.split('&') : []).map((group) => testOf(group, 'in:')));
  const needs = words(condition).map((word) => testOf(word));
  return (host) => groups.some((tests) => tests.every((test) => test(host))) && needs.every((test) => test(host));
});
