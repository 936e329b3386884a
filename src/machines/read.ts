import { basename } from 'node:path';
import { type FileTree, pathIn } from '../inventory/files.ts';
import { located } from '../python/errors.ts';
import { isDict, type Value } from '../python/value.ts';
import { YamlDocument } from '../python/yaml/document.ts';
import { InputError } from '../support/errors.ts';
import { checkNesting } from '../support/limits.ts';
import { validated } from '../support/validation.ts';
import { lineAt, plainOutput, resultsIn } from './ansible-output.ts';
import type { MachineSpec } from './machine.ts';
import { machinesSchema } from './schema.ts';
import { factsIn, machineFromFacts } from './setup-facts.ts';

type Entries = [host: string, machine: MachineSpec][];

const AD_HOC_RESULT = /^\s?(\S+) \| (?:SUCCESS|CHANGED|FAILED!|UNREACHABLE!) (?:=>|>>) ?(?=\{)/gm;

/** A host that could not be reached has no facts, and is reported as that later. */
function fromResult(host: string, data: Value | undefined): Entries {
  const facts = factsIn(data);
  return facts ? [[host, machineFromFacts(facts)]] : [];
}

function isResult(data: Value | undefined): boolean {
  return factsIn(data) !== undefined || (isDict(data) && (data.unreachable === true || data.failed === true));
}

function fromAdHocOutput(text: string, file: string): Entries {
  return resultsIn(text, AD_HOC_RESULT).flatMap(({ host, data, offset }) => {
    if (!data)
      throw new InputError(`the facts of ${host} are cut short or garbled.`, { file, line: lineAt(text, offset + 1) });
    return fromResult(host, data);
  });
}

/** Facts run to megabytes, which the YAML parser takes long over. It reads whatever JSON's does not, and locates faults. */
function dataOf(text: string, file: string): Value {
  try {
    return JSON.parse(text);
  } catch {
    return new YamlDocument(text, file).strictValue(file);
  }
}

function fromFile(file: string, files: FileTree, isInFolder: boolean): Entries {
  const text = plainOutput(files.read(file)).replace(/^\ufeff/, '');
  if (text.search(AD_HOC_RESULT) >= 0) return fromAdHocOutput(text, file);
  const data = dataOf(text, file);
  checkNesting(data);
  if (isResult(data)) return fromResult(basename(file).replace(/\.json$/, ''), data);
  if (isDict(data) && Object.values(data).some(isResult))
    return Object.entries(data).flatMap(([host, result]) => fromResult(host, result));
  // A fact cache also has a file for a host whose facts were never gathered.
  if (isInFolder && !/\.(ya?ml|json)$/.test(file) && text.startsWith('{')) return [];
  const isWrapped = isDict(data) && Object.keys(data).join() === 'machines';
  const locate = (path: readonly (string | number)[]): { file: string; line?: number } => ({
    file,
    line: new YamlDocument(text, file).at(isWrapped ? ['machines', ...path] : path)?.line,
  });
  return Object.entries(validated(machinesSchema, isWrapped ? data.machines : data, 'a file of machines', locate));
}

/**
 * Reads factsim's own YAML or JSON, the saved output of `ansible -m setup`, its `--tree` folder, or a JSON fact cache.
 * Later paths add to what earlier ones say of a host.
 */
export function readMachines(paths: readonly string[], files: FileTree): Map<string, MachineSpec> {
  const machines = new Map<string, MachineSpec>();
  for (const path of paths) {
    const isFolder = files.kind(path) === 'directory';
    const inFolder = isFolder
      ? files
          .list(path)
          .filter((name) => !name.startsWith('.'))
          .map((name) => pathIn(path, name))
      : [];
    for (const file of isFolder ? inFolder.filter((name) => files.kind(name) === 'file') : [path]) {
      try {
        for (const [host, machine] of fromFile(file, files, isFolder))
          machines.set(host, { ...machines.get(host), ...machine });
      } catch (error) {
        throw located(error, { file });
      }
    }
  }
  return machines;
}
