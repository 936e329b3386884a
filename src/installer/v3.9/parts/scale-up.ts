/** What a scale-up needs of the masters that it does not configure. */
import { part } from '../../parts/part.ts';
import type { Validator } from '../../refusals/validator.ts';
import { nodes } from '../../runtime/hosts.ts';
import { problem } from '../../runtime/refusal.ts';

const NO_POD_NETWORK = problem(
  'undefined-variable',
  undefined,
  "a node's NO_PROXY is to have the first master's pod network, which its fact file lacks",
  'Use a later build, or run the install again without new_nodes.',
);

const firstMasterHasFacts: Validator = ({ facts, run: { groups } }) => {
  const { facts: its, machine } = groups.firstMaster ?? {};
  const isKnown = !(machine?.assumed.whole || machine?.assumed.localFacts);
  return Boolean(facts?.common.http_proxy) && its !== undefined && !its.master && isKnown && NO_POD_NETWORK;
};

export const nodeProxySettings = part('roles/openshift_node', {
  hosts: nodes,
  rows: [
    { file: 'tasks/config/configure-proxy-settings.yml', task: 'Configure Proxy Settings', check: firstMasterHasFacts },
  ],
});
