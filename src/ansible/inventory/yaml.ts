import { located } from '../python/errors.ts';
import { loadJson } from '../python/json.ts';
import type { PyObject } from '../python/objects.ts';
import type { Value } from '../python/value.ts';
import { YamlDocument } from '../python/yaml/document.ts';
import type { Slip } from './slips.ts';

export function parseYamlValue(text: string, file: string): Value {
  return new YamlDocument(text, file).value;
}

function loadYaml(text: string, file: string, slips: Slip[]): PyObject {
  const { root, duplicates } = new YamlDocument(text, file);
  for (const { hasOtherValue, ...key } of duplicates)
    if (hasOtherValue) slips.push({ kind: 'repeated-key', file, ...key });
  return root;
}

/** Ansible tries JSON first, in which `1e3` is a number and tabs may indent. */
export function loadData(text: string, file: string, slips: Slip[] = []): PyObject {
  try {
    return loadJson(text) ?? loadYaml(text, file, slips);
  } catch (error) {
    throw located(error, { file });
  }
}
