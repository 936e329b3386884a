/** A run as a recording's `expect` has it. */
import mapValues from 'lodash/mapValues.js';
import omitBy from 'lodash/omitBy.js';
import pickBy from 'lodash/pickBy.js';
import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';
import { API_POD_PREFIX } from '../../contract/openshift.ts';
import { GapError } from './gap.ts';
import type { CheckoutCase, CheckoutRun, HostRun } from './run.ts';

/** Python makes these lists from sets, so their order means nothing. */
const UNORDERED = { common: ['all_hostnames', 'internal_hostnames'], current_config: ['roles'] };

/** As Python 2 does it: null, numbers, and then texts. */
function sorted(items: Value[]): Value[] {
  const rank = (item: Value): number => (item === null ? 0 : typeof item === 'string' ? 2 : 1);
  return items.toSorted((a, b) => rank(a) - rank(b) || Number((a ?? 0) > (b ?? 0)) - Number((a ?? 0) < (b ?? 0)));
}

export function withSortedSets(openshift: Dict): Dict {
  const result = { ...openshift };
  for (const [name, keys] of Object.entries(UNORDERED)) {
    const section = result[name];
    if (isDict(section))
      result[name] = mapValues(section, (value, key) =>
        keys.includes(key) && Array.isArray(value) ? sorted(value) : value,
      );
  }
  return result;
}

function hostOutcome({ openshift = {}, localFacts, vars, pulls, masterConfig, images, events }: HostRun): Dict {
  const awaited = events.findLast((event) => 'task' in event && event.task === 'await');
  const awaitedPod = awaited && 'name' in awaited ? API_POD_PREFIX + awaited.name : undefined;
  const outcome = {
    openshift: withSortedSets(openshift),
    localFacts: localFacts ?? null,
    vars,
    pulls,
    masterConfig,
    images,
    awaitedPod,
  };
  return omitBy(outcome, (value) => value === undefined) as Dict;
}

/** A recording is the truth that the model is held to, so a run with any gap gives none. */
export function expectationOf(
  { failure, gaps, hosts }: CheckoutRun,
  { only, playbook }: Pick<CheckoutCase, 'only' | 'playbook'>,
): Dict {
  if (gaps.length > 0) throw new GapError(gaps);
  if (failure) {
    const { reason, file = '', line, task = '' } = failure;
    return { failure: only ? { reason, at: file && `${file}:${line}` } : { at: file, task } };
  }
  if (only) return { hosts: mapValues(pickBy(hosts, 'openshift'), hostOutcome) };
  const written = pickBy(mapValues(hosts, 'components'), (components) => Object.keys(components).length > 0);
  return playbook === 'install' ? { written } : {};
}
