import { type Dict, isDict, isTruthy } from '../../ansible/python/value.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import type { Stored } from '../../contract/machine.ts';
import { SDN_OVERHEAD } from '../../contract/openshift.ts';
import { shortName } from '../../support/network.ts';
import type { Reason } from '../runtime/trace.ts';
import type { Common } from './common.ts';
import type { Context } from './context.ts';
import { Crash, text } from './crash.ts';

/** The MTU of the interface that holds `common.ip`, if the module finds it. */
export function interfaceMtu(common: Common, { machine, does }: Context): number | undefined {
  if (common.ip === machine.ip && does.mtuDetection !== 'none') return machine.mtu;
  if (does.mtuDetection !== 'any-interface') return undefined;
  const holder = machine.interfaces?.find(({ ip }) => ip === common.ip);
  return common.ip === '127.0.0.1' ? 65536 : holder && (holder.mtu ?? 1500);
}

function sdnMtu(common: Common, context: Context): string {
  const mtu = interfaceMtu(common, context);
  context.note?.('node.sdn_mtu', {
    rule: 'sdn-mtu',
    why: mtu
      ? `the interface's MTU of ${mtu}, less ${SDN_OVERHEAD}`
      : 'the default, as no interface is found for common.ip',
    inputs: ['common.ip'],
    behaviour: 'mtuDetection',
  });
  return String((mtu ?? 1500) - SDN_OVERHEAD);
}

function gceName({ provider, note }: Context): string {
  const instance = provider?.metadata.instance;
  if (!isDict(instance)) {
    const remedy = 'Run on GCE hosts that reach their metadata service, or drop the provider.';
    throw new Crash('the provider is gce, but no GCE metadata was read to name the node', remedy, 'cloudprovider.kind');
  }
  const why = "the first label of the instance's name, as the provider is gce";
  note?.('node.nodename', { rule: 'node-name', why, inputs: ['cloudprovider.kind'] });
  return shortName(instance.hostname as string);
}

/** What names the node: the GCE metadata, or a key of `common`. */
export type NameKey = 'gce' | 'hostname' | 'raw_hostname';

export function nodeNameKey(stored: Stored, does: Behaviours): NameKey {
  if (stored.cloudprovider?.kind === 'gce') return 'gce';
  return does.nodeNameFollowsBootstrap && !isTruthy(stored.node?.bootstrapped) ? 'hostname' : 'raw_hostname';
}

export function nodeNameReason(key: NameKey, does: Behaviours): Reason {
  return {
    why: `common.${key} in lower case${key === 'hostname' ? ', as node.bootstrapped is not true' : ''}`,
    inputs: does.nodeNameFollowsBootstrap ? [`common.${key}`, 'node.bootstrapped'] : [`common.${key}`],
    behaviour: 'nodeNameFollowsBootstrap',
  };
}

function nodeName(common: Common, context: Context): string {
  const { stored, does, module, note } = context;
  const key = module.nodeNameKey(stored, does);
  if (key === 'gce') return gceName(context);
  note?.('node.nodename', { rule: 'node-name', ...module.nodeNameReason(key, does) });
  return text(common[key], `common.${key}`).toLowerCase();
}

export function deriveNode(stored: Dict, common: Common, context: Context): Dict {
  return { sdn_mtu: stored.sdn_mtu ?? sdnMtu(common, context), ...stored, nodename: nodeName(common, context) };
}
