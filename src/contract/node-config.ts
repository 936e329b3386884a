/** The names, addresses and networks in a node config. */
import get from 'lodash/get.js';
import mapValues from 'lodash/mapValues.js';
import { asText } from '../ansible/python/text.ts';
import { type Dict, isDict, type Value } from '../ansible/python/value.ts';

/** Where each lies. The kubelet's own argument comes first, as it wins. */
export const NODE_CONFIG_PATHS = {
  nodeName: ['kubeletArguments.hostname-override[0]', 'nodeName'],
  nodeIP: ['kubeletArguments.node-ip[0]', 'nodeIP'],
  bindAddress: ['servingInfo.bindAddress'],
  dnsIP: ['dnsIP'],
  dnsDomain: ['dnsDomain'],
  dnsBindAddress: ['dnsBindAddress'],
  mtu: ['networkConfig.mtu'],
  networkPluginName: ['networkConfig.networkPluginName'],
};

export type NodeConfigKey = keyof typeof NODE_CONFIG_PATHS;
export const NODE_CONFIG_KEYS = Object.keys(NODE_CONFIG_PATHS) as NodeConfigKey[];

function editedValue(config: Value, edits: readonly Dict[], path: string): Value | undefined {
  const edit = edits.findLast(({ key }) => path === key || path.startsWith(`${key}.`) || path.startsWith(`${key}[`));
  if (!edit) return get(config, path);
  const below = path.slice(asText(edit.key).length);
  // Text is no list, although it has a first letter.
  return below && typeof edit.value !== 'object' ? undefined : get(edit, `value${below}`);
}

/** As text, or null where the config has none, after those of a node group's edits that set a key. */
export function nodeConfigValue(key: NodeConfigKey, config: Value, edits: Value = []): string | null {
  const setting = (Array.isArray(edits) ? edits : [edits]).filter((edit): edit is Dict => isDict(edit) && !edit.action);
  return NODE_CONFIG_PATHS[key].map((path) => asText(editedValue(config, setting, path))).find(Boolean) ?? null;
}

export function nodeConfigValues(config: Value, edits?: Value): Record<NodeConfigKey, string | null> {
  return mapValues(NODE_CONFIG_PATHS, (_, key) => nodeConfigValue(key as NodeConfigKey, config, edits));
}
