import { located } from '../python/errors.ts';
import { loadJson } from '../python/json.ts';
import type { PyObject } from '../python/objects.ts';
import type { Value } from '../python/value.ts';
import { YamlDocument } from '../python/yaml/document.ts';

export function parseYamlValue(text: string, file: string): Value {
  return new YamlDocument(text, file).value;
}

/** Ansible tries JSON first, in which `1e3` is a number and tabs may indent. */
export function loadData(text: string, file: string): PyObject {
  try {
    return loadJson(text) ?? new YamlDocument(text, file).root;
  } catch (error) {
    throw located(error, { file });
  }
}
