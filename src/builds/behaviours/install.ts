import { choice, flag, unrecorded } from '../timeline.ts';

/** What an install does after initialisation. */
export const INSTALL = {
  mastersAreNodes: choice(
    {
      always: 'Masters are prepared as nodes even if the inventory does not list them as such.',
      'unless-adding-nodes':
        'Masters are prepared as nodes even if not listed as such, except when only nodes are added.',
      never: 'A master is prepared as a node only if the inventory lists it as one.',
    },
    {
      '3.10.0-0.27.0': ['always'],
      '3.10.17-1': ['unless-adding-nodes', 'ad6673ac4'],
      '3.10.27-2': ['never', '8ffacb765'],
      '3.11.0-0.5.0': ['unless-adding-nodes', 'dac188345'],
      '3.11.0-0.11.0': ['never', '446e64cd3'],
    },
  ),
  allowsUnbootstrappedNodes: flag(
    {
      true: '`openshift_node_bootstrap=false` configures a node last, without bootstrapping it.',
      false: 'Every node is bootstrapped, whatever `openshift_node_bootstrap` says.',
    },
    {
      '3.10.0-0.27.0': [true],
      '3.10.0-0.36.0': [false, '84896bf23'],
    },
  ),
  skipsBootstrappedNodes: flag(
    {
      true: 'Node preparation passes over hosts that are already bootstrapped.',
      false: 'Node preparation also runs on hosts that are already bootstrapped.',
    },
    {
      '3.10.0-0.27.0': [true],
      '3.10.53-1': [false, 'efe202d41'],
      '3.11.0-0.12.0': [false, 'a356cb82a'],
    },
  ),
  deletesFactFile: flag(
    {
      true: 'Node preparation deletes the fact file.',
      false: 'Node preparation keeps the fact file.',
    },
    {
      '3.10.0-0.27.0': [true],
      '3.10.0-0.48.0': [false, 'd2d3c20eb'],
    },
  ),
  etcdPodOnMastersOnly: flag(
    {
      true: 'etcd is a static pod on masters only; other hosts get the RPM.',
      false: 'etcd is a static pod on every etcd host.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.32.0': [true, 'cf5d3c1bc'],
    },
  ),
  refreshesAllMasters: flag(
    {
      true: 'When masters are added, the existing ones store their master facts again.',
      false: 'When masters are added, the existing ones do not store their master facts again.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.421-1': [true, '54ca97cda'],
    },
  ),
  awaitsPodsByName: flag(
    {
      true: "The install waits for the control plane pods under the node's name.",
      false: 'The install does not wait for the control plane pods by name.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.56.0': [true, '93a2fcd95'],
    },
  ),
  azureNamesNode: unrecorded(
    flag(
      {
        true: 'On Azure, `openshift_kubelet_name_override` is written to the node config as `nodeName`.',
        false: 'On Azure, `openshift_kubelet_name_override` is not written to the node config.',
      },
      {
        '3.10.0-0.27.0': [false],
        '3.10.142-1': [true, '2596c2ba2'],
        '3.11.110-1': [true, 'eb0bfc4fe'],
      },
    ),
  ),
  installDeletesNodeConfig: unrecorded(
    flag(
      {
        true: 'An install deletes an existing node config, and with it any `nodeName`.',
        false: 'An install does not delete an existing node config.',
      },
      {
        '3.10.0-0.27.0': [true],
        '3.11.0-0.5.0': [false, 'fda1df13d'],
      },
    ),
  ),
  nameOverrideFile: unrecorded(
    choice(
      {
        unknown: "The sync daemon set takes a node's name from no file.",
        written: "The sync daemon set takes a node's name from an override file, which an upgrade writes.",
        read: "The sync daemon set takes a node's name from an override file, which an upgrade does not write.",
      },
      {
        '3.10.0-0.27.0': ['unknown'],
        '3.10.54-1': ['written', '4cb30c739'],
        '3.11.23-1': ['read', 'ef259f710'],
      },
    ),
  ),
};
