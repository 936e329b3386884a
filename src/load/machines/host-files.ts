/** The installer's own files on a host: the fact file, the configs and the name override. */
import { basename } from 'node:path';
import get from 'lodash/get.js';
import pickBy from 'lodash/pickBy.js';
import { dictOf, someText } from '../../ansible/python/loose-data.ts';
import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';
import type { MachineSpec, Stored } from '../../contract/machine.ts';
import { MASTER_PATHS } from '../../contract/master-config.ts';
import { nodeConfigValue } from '../../contract/node-config.ts';
import { InputError } from '../../support/errors.ts';
import type { Clues, Entry } from './entry.ts';

/** By their paths on a host. */
export const HOST_FILES = [
  'etc/ansible/facts.d/openshift.fact',
  'etc/origin/master/master-config.yaml',
  'etc/origin/node/node-config.yaml',
  'etc/origin/node/bootstrap-node-config.yaml',
  'etc/sysconfig/KUBELET_HOSTNAME_OVERRIDE',
];

/** Users put a host's name before or after a file's own. */
const OWN_NAME = /(?:bootstrap-)?(?:master|node)-config|openshift\.fact|\.fact$|KUBELET_HOSTNAME_OVERRIDE/;

export const isHostFile = (name: string): boolean => HOST_FILES.some((path) => basename(path) === name);

/** The files among a machine's keys, as what the real cluster shows. */
export function withObservedFiles(machine: MachineSpec, file: string): MachineSpec {
  const { localFacts: factFile, masterConfig, nodeConfig } = machine;
  const files = Object.entries(pickBy({ factFile, masterConfig, nodeConfig }));
  const observed = Object.fromEntries(files.map(([key, shows]) => [key, { file, shows }]));
  return files.length > 0 ? { ...machine, observed: { ...observed, ...machine.observed } } : machine;
}

/** What a path may say of whose file it is, nearest first. */
function labelsOf(file: string): string[] {
  const own = basename(file)
    .replace(OWN_NAME, '')
    .replace(/\.(ya?ml|json)\b/, '');
  const folders = file.replace(/(?:origin\/(?:master|node)\/)?[^/]*$/, '').split('/');
  return [own.replace(/^[-_.]+|[-_.]+$/g, ''), ...folders.reverse()].filter(Boolean);
}

function requireMapping(data: Value, key: string, what: string, file: string): Dict {
  if (isDict(data) && Object.keys(data).some((name) => name === 'kind' || new RegExp(key).test(name))) return data;
  throw new InputError(`this is not ${what}. Copy the whole file from its host again.`, { file });
}

function kindOf(data: Value, name: string): string | undefined {
  const { kind, common } = dictOf(data);
  if (kind === 'MasterConfig' || kind === 'NodeConfig') return kind;
  if (name.includes('KUBELET_HOSTNAME_OVERRIDE')) return 'override';
  if (/\.fact\b/.test(name) || (isDict(common) && Object.keys(dictOf(data)).every((role) => /^[a-z_]+$/.test(role))))
    return 'stored';
  return /master-config\./.test(name) ? 'MasterConfig' : /node-config\./.test(name) ? 'NodeConfig' : undefined;
}

function contentsOf(data: Value, file: string): [MachineSpec, Clues['group'], own: unknown[]] | undefined {
  switch (kindOf(data, basename(file))) {
    case 'MasterConfig': {
      const masterConfig = requireMapping(data, 'Config$|URL$', 'a master config', file);
      return [{ masterConfig }, 'masters', [get(masterConfig, MASTER_PATHS.ip)]];
    }
    case 'NodeConfig': {
      const nodeConfig = requireMapping(data, '^node|Config$|Arguments$', 'a node config', file);
      const own = [nodeConfigValue('nodeName', nodeConfig), nodeConfigValue('nodeIP', nodeConfig)];
      return [basename(file).includes('bootstrap-') ? { bootstrapped: true } : { nodeConfig }, 'nodes', own];
    }
    case 'override':
      return [{ nameOverride: String(data ?? '') }, 'nodes', [data]];
    case 'stored': {
      if (!isDict(data) || !Object.values(data).every(isDict))
        throw new InputError('this is not a fact file, which is JSON with a mapping for each role.', { file });
      const { hostname, ip } = dictOf(data.common);
      const own = [hostname, ip, dictOf(data.node).nodename, get(data, 'master.loopback_api_url')];
      return [{ localFacts: data as Stored }, undefined, own];
    }
    default:
      return undefined;
  }
}

/** Undefined if it is none of those files. */
export function hostFileEntry(data: Value, file: string): Entry | undefined {
  const [machine, group, own = []] = contentsOf(data, file) ?? [];
  const names = own.flatMap((name) => someText(name as Value)?.replace(/^https?:\/\/|:\d+$/g, '') ?? []);
  const clues: Clues = { of: 'file', names, labels: labelsOf(file), group };
  return machine && { host: '', at: { file }, machine: withObservedFiles(machine, file), clues };
}
