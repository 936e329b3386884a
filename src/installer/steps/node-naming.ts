import { asText } from '../../ansible/python/text.ts';
import type { Dict, Value } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import { namingOn } from '../facts/naming.ts';
import type { Host } from '../runtime/host.ts';
import type { Step } from '../runtime/run.ts';

function nameAndAddress(host: Host): Dict {
  const common: Dict = namingOn(host.run.build)(host.machine);
  for (const key of Object.keys(common)) {
    const variable = `openshift_${key}`;
    const given = rendered(host.vars.get(variable));
    if (given !== '') common[key] = given;
    const why =
      given !== ''
        ? `from ${variable}`
        : key.endsWith('ip')
          ? "the machine's address"
          : "the machine's first name with a dot";
    host.note?.(`common.${key}`, common[key] as Value, { why, inputs: [`vars.${variable}`] });
  }
  return common;
}

function writeNodeConfig(host: Host, common: Dict): void {
  const { writesNodeIp } = host.does;
  const nodeName = asText(common.hostname).toLowerCase();
  host.written.nodeConfig = { nodeName };
  host.kubelet.config = { nodeName };
  host.note?.('nodeConfig.nodeName', nodeName, { why: 'common.hostname in lower case', inputs: ['common.hostname'] });
  if (writesNodeIp === 'never' || (writesNodeIp === 'if-asked' && !host.vars.flag('openshift_set_node_ip'))) return;
  host.written.nodeConfig = { nodeName, nodeIP: asText(common.ip) };
  host.account.nodeIp = writesNodeIp === 'always' ? 'always' : 'asked';
  const inputs = ['common.ip', 'vars.openshift_set_node_ip'];
  host.note?.('nodeConfig.nodeIP', asText(common.ip), {
    why: 'written from common.ip',
    inputs,
    behaviour: 'writesNodeIp',
  });
}

/** All that is modelled of the oldest builds: a host's name and address, and what the node config gets of them. */
export const nameNodes: Step = {
  name: 'name nodes',
  perform: ({ groups }) => {
    for (const host of groups.all) host.names = nameAndAddress(host);
    for (const host of groups.nodes) {
      writeNodeConfig(host, host.names as Dict);
      host.effects.isNode = true;
    }
  },
};
