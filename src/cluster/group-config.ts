/** What a node group's edits set in its nodes' config. */
import { parseYamlValue } from '../ansible/inventory/yaml.ts';
import { asText } from '../ansible/python/text.ts';
import { type Dict, isDict, type Value } from '../ansible/python/value.ts';
import type { NodeGroup } from '../contract/placement.ts';
import { InputError } from '../support/errors.ts';
import { memo } from '../support/memo.ts';

/** The sections that give each flag a list of texts. */
export const ARGUMENT_SECTIONS = ['kubeletArguments', 'proxyArguments'];

export function isEdit(edit: Value): edit is Dict {
  return isDict(edit) && 'key' in edit && 'value' in edit;
}

/** The module reads text as YAML unless it is told not to, so that '50' becomes a number. */
function loaded({ value = null, value_type: type }: Dict): Value {
  if (typeof value !== 'string' || value === '' || asText(type).includes('str')) return value;
  try {
    return parseYamlValue(value, '');
  } catch (error) {
    if (error instanceof InputError) return value;
    throw error;
  }
}

/** By dotted path, the value that the last edit of each leaves. One that adds or changes an item gives a list of it. */
export const editedValues = memo(({ edits }: NodeGroup): ReadonlyMap<string, Value> => {
  const values = new Map<string, Value>();
  for (const edit of edits.filter(isEdit).filter(({ action }) => action !== 'update')) {
    const [key, value] = [asText(edit.key), loaded(edit)];
    const path = key.replace(/\[-?\d+\]$/, '');
    if (ARGUMENT_SECTIONS.includes(path) && isDict(value))
      for (const [flag, list] of Object.entries(value)) values.set(`${path}.${flag}`, list);
    else values.set(path, edit.action === 'append' || path !== key ? [value] : value);
  }
  return values;
});

/** The text that the group gives one of the kubelet's flags. */
export function kubeletArgument(group: NodeGroup, flag: string): string {
  return asText([editedValues(group).get(`kubeletArguments.${flag}`)].flat().at(-1));
}
