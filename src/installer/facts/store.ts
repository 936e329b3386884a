import omitBy from 'lodash/omitBy.js';
import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import type { Stored } from '../../contract/machine.ts';
import { combined, withKey } from '../../support/combined.ts';
import { Crash } from './crash.ts';
import { isBlank, isDocument, type MergeRules, merge, mergeValue, prune } from './merge.ts';

const ROLES = ['builddefaults', 'buildoverrides', 'cloudprovider', 'common', 'master', 'node'] as const;
export type Role = (typeof ROLES)[number];

export const OBSOLETE_KEYS = ['etcd_port', 'etcd_use_ssl', 'etcd_hosts'];

/** What any call does to a fact file that an earlier run left, or to none. */
export function adopt(found: Stored | undefined, does: Behaviours, obsoleteKeys: readonly string[]): Stored {
  const empty: Stored = does.alwaysStoresCommon ? { common: {} } : {};
  if (!found) return empty;
  const stored = prune(combined(empty, found)) as Record<string, Dict>;
  if (stored.master) stored.master = omitBy(stored.master, (_, key) => obsoleteKeys.includes(key));
  if (!does.dropsUnknownSections) return stored;
  return Object.fromEntries(Object.entries(stored).filter(([role]) => ROLES.includes(role as Role)));
}

function foldKubeAdmissionConfig(stored: Stored, rules: MergeRules): Stored {
  if (stored.master?.kube_admission_plugin_config === undefined) return stored;
  const { kube_admission_plugin_config: old, admission_plugin_config: current = {}, ...master } = stored.master;
  if (!isDict(old) || !isDict(current)) {
    const fact = isDict(old) ? 'master.admission_plugin_config' : 'master.kube_admission_plugin_config';
    throw new Crash(`${fact} is not a dictionary`, 'Write it as a dictionary.', fact);
  }
  return { ...stored, master: { ...master, admission_plugin_config: merge(current, old, rules) } };
}

/** Returns `section` itself if nothing changes, which spares deriving the facts again. */
function update(section: Dict, values: Dict, rules: MergeRules): Dict {
  let updated = section;
  for (const key in values) {
    const before = section[key];
    const given = values[key] as Value;
    if (given === before) continue;
    const merged = mergeValue(key, before, given, rules);
    if (before === undefined && isBlank(merged)) continue;
    if (updated === section) updated = combined(section);
    if (isBlank(merged)) delete updated[key];
    else updated[key] = isDict(merged) ? prune(merged) : merged;
  }
  return updated;
}

/** The fact file after one call. Only passed values are kept: never defaults, metadata or derived facts. */
export function store(before: Stored, role: Role, values: Dict, rules: MergeRules): Stored {
  const stored = foldKubeAdmissionConfig(before, rules);
  const section = stored[role];
  const updated = section && !isDocument(role, rules.does) ? update(section, values, rules) : prune(values);
  return updated === section ? stored : withKey(stored, role, updated);
}
