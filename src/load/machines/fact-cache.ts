/** How Ansible's caches name and wrap a host's facts. */
import mapValues from 'lodash/mapValues.js';
import { isDict, type Value } from '../../ansible/python/value.ts';
import { checkNesting } from '../../support/limits.ts';

/** Any configured prefix, and then the version of the wrapping. */
const WRAPPED_NAME = /^.*?s\d+_/;

function untagged(data: Value): Value {
  if (Array.isArray(data)) return data.map(untagged);
  if (!isDict(data)) return data;
  return '__ansible_type' in data ? untagged(data.value ?? null) : mapValues(data, untagged);
}

/** ansible-core 2.19 and later keep the facts as JSON text, with a note on each value of where it was set. */
export function unwrapped(name: string, data: Value): [host: string, facts: Value | undefined] {
  if (!isDict(data) || typeof data.__payload__ !== 'string') return [name, data];
  const host = name.replace(WRAPPED_NAME, '');
  let payload: Value;
  try {
    payload = JSON.parse(data.__payload__);
  } catch {
    return [host, undefined];
  }
  checkNesting(payload);
  return [host, untagged(payload)];
}

/** The `fact_caching_prefix`, where the control host's entry gives it away. */
export function cachePrefix(names: readonly string[]): string {
  const prefix = names.find((name) => /[^.]localhost$/.test(name))?.replace(/localhost$/, '') ?? '';
  return names.length > 1 && names.every((name) => name.startsWith(prefix)) ? prefix : '';
}
