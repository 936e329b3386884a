import { parseYamlValue } from '../../ansible/inventory/yaml.ts';
import { type Dict, equal, isDict, own, put, type Value } from '../../ansible/python/value.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import { combined } from '../../support/combined.ts';
import { InputError } from '../../support/errors.ts';
import { Crash } from './crash.ts';

export interface MergeRules {
  readonly does: Behaviours;
  /** New named certificates replace the stored ones instead of joining them. */
  readonly overwriteCertificates?: boolean;
}

/** Documents of their own: replaced outright, and parsed if given as text. */
export function isDocument(key: string, does: Behaviours): boolean {
  switch (key) {
    case 'admission_plugin_config':
    case 'kube_admission_plugin_config':
    case 'image_policy_config':
    case 'builddefaults':
    case 'buildoverrides':
      return true;
    case 'api_server_args':
    case 'audit_config':
      return does.replacesApiServerArgs;
    default:
      return false;
  }
}

function parseDocument(key: string, text: string): Value {
  try {
    return text && parseYamlValue(text, key);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Crash(`master.${key} is text that is not YAML`, 'Write it as a dictionary.', `master.${key}`);
  }
}

function union(stored: Value, added: Value): Value {
  if (!Array.isArray(stored) || !Array.isArray(added)) return null;
  return [...stored, ...added].filter((item, index, all) => all.findIndex((other) => equal(item, other)) === index);
}

export function mergeValue(key: string, before: Value | undefined, after: Value, rules: MergeRules): Value {
  if (isDocument(key, rules.does)) return typeof after === 'string' ? parseDocument(key, after) : after;
  if (before === undefined || before === after) return after;
  if (isDict(before) && isDict(after)) return merge(before, after, rules);
  return key === 'named_certificates' && !rules.overwriteCertificates ? union(before, after) : after;
}

/** Maps merge by key and anything else is replaced. Neither argument changes. */
export function merge(base: Dict, over: Dict, rules: MergeRules): Dict {
  const merged = combined(base);
  for (const key in over) put(merged, key, mergeValue(key, own(base, key), over[key] as Value, rules));
  return merged;
}

/** Why passing an unset variable erases a stored value. Empty maps and lists are not blank. */
export function isBlank(value: Value): boolean {
  return value === '' || value === null || (Array.isArray(value) && value.length === 1 && value[0] === '');
}

/** Drops blank values from maps at any depth, but not inside lists. What has none is returned as it is. */
export function prune(dict: Dict): Dict {
  let hasChanged = false;
  const kept: Dict = {};
  for (const key in dict) {
    const value = dict[key] as Value;
    const pruned = isBlank(value) ? undefined : isDict(value) ? prune(value) : value;
    if (pruned !== undefined) put(kept, key, pruned);
    hasChanged ||= pruned !== value;
  }
  return hasChanged ? kept : dict;
}
