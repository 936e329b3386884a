import { flag } from '../../timeline.ts';
import { onThreeNine } from './facts.ts';

/** What the scale-ups and the upgrade of 3.9 do. */
export const LATER_RUNS_OF_3_9 = {
  nodeScaleUpStoresMasterFacts: flag(
    {
      true: "Adding nodes stores the masters' facts anew.",
      false: "Adding nodes leaves the masters' facts as an earlier run stored them.",
    },
    onThreeNine(false, '3.9.46-1', '34c57541b'),
  ),
  etcdScaleUpStoresMasterFacts: flag(
    {
      true: "Adding etcd hosts stores the masters' facts anew.",
      false: "Adding etcd hosts leaves the masters' facts as an earlier run stored them.",
    },
    onThreeNine(true, '3.9.28-1', '53ef14a37'),
  ),
  hasNodeHooks: flag(
    {
      true: 'An upgrade runs the hooks for nodes, such as `openshift_node_upgrade_hook`.',
      false: 'An upgrade knows no hooks for nodes.',
    },
    onThreeNine(false, '3.9.26-1', '2802b4a08'),
  ),
};
