/** A run as a recording's `expect` has it. */
import mapValues from 'lodash/mapValues.js';
import omitBy from 'lodash/omitBy.js';
import pickBy from 'lodash/pickBy.js';
import type { Dict } from '../../ansible/python/value.ts';
import { API_POD_PREFIX } from '../../contract/openshift.ts';
import { GapError } from './gap.ts';
import type { CheckoutCase, CheckoutRun, HostRun } from './run.ts';

function hostOutcome({ openshift = {}, localFacts, vars, pulls, masterConfig, images, events }: HostRun): Dict {
  const awaited = events.findLast((event) => 'task' in event && event.task === 'await' && !event.podPrefix);
  const awaitedPod = awaited && 'name' in awaited ? API_POD_PREFIX + awaited.name : undefined;
  const outcome = {
    openshift,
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
export function expectationOf({ failure, gaps, hosts }: CheckoutRun, { only }: Pick<CheckoutCase, 'only'>): Dict {
  if (gaps.length > 0) throw new GapError(gaps);
  if (failure) {
    const { reason, file = '', line, task = '' } = failure;
    return { failure: only ? { reason, at: file && `${file}:${line}` } : { at: file, task } };
  }
  if (only) return { hosts: mapValues(pickBy(hosts, 'openshift'), hostOutcome) };
  const written = pickBy(mapValues(hosts, 'components'), (components) => Object.keys(components).length > 0);
  return { written };
}
