import { choice, flag } from '../timeline.ts';

/** What the first plays of every playbook do. */
export const INITIALISATION = {
  initialisesGlusterHosts: flag(
    {
      true: 'Hosts that are only in GlusterFS groups get facts.',
      false: 'Hosts that are only in GlusterFS groups get no facts.',
    },
    {
      '3.10.0-0.27.0': [true],
      '3.10.45-1': [false, 'c3aa4b061'],
      '3.11.0-0.29.0': [false, '24a204347'],
    },
  ),
  existingConfigWins: flag(
    {
      true: "An existing master config overrides the inventory's networks.",
      false: "An existing master config does not override the inventory's networks.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.38.0': [true, '615ae4746'],
    },
  ),
  oldNetworkLayout: choice(
    {
      fails: 'An existing master config without `clusterNetworks` stops the run, if its networks are read.',
      read: 'An existing master config without `clusterNetworks` gives the pod network from `clusterNetworkCIDR`.',
      ignored: 'An existing master config without `clusterNetworks` does not override the pod network.',
    },
    {
      '3.10.0-0.27.0': ['fails'],
      '3.10.0-0.40.0': ['read', '43daaff21'],
      '3.11.0-0.5.0': ['ignored', '0aca4184f'],
    },
  ),
  spreadsPortalNet: flag(
    {
      true: "The first master's `openshift_portal_net` is copied to every host.",
      false: 'Each host keeps its own `openshift_portal_net`.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.38.0': [true, '615ae4746'],
    },
  ),
  fixesNodeNameAtInit: flag(
    {
      true: "The node's name is fixed during initialisation, as `l_kubelet_node_name`.",
      false: "The node's name is read from `node.nodename` each time that it is needed.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.54-1': [true, '71151acce'],
      '3.11.23-1': [true, 'ac0b5b727'],
    },
  ),
  listsOwnEtcdFirst: flag(
    {
      true: 'A master lists its own etcd first, and loses any etcd host whose name is part of its own.',
      false: 'Every master lists the etcd hosts in the same order.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.218-1': [true, '1681f90f6'],
    },
  ),
  versionBeforeFacts: flag(
    {
      true: 'Initialisation resolves the version before it looks at the installed one.',
      false: 'Initialisation looks at the installed version before it resolves the version.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.318-1': [true, '95c65b7c6'],
      '3.11.421-1': [false, '5a90f8ed3'],
    },
  ),
  initStoresMasterFacts: flag(
    {
      true: "Initialisation stores the master facts too, and looks up the release's scheduler defaults.",
      false: 'Initialisation does not store the master facts.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.318-1': [true, '95c65b7c6'],
      '3.11.421-1': [false, '5a90f8ed3'],
    },
  ),
  nodeFactsFirst: flag(
    {
      true: "The node's facts are stored before the common ones.",
      false: "The node's facts are stored after the common ones.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.400-1': [true, '29f50fefc'],
      '3.11.421-1': [false, '954c9c086'],
    },
  ),
  defaultRelease: choice(
    {
      '3.9': 'The release is the one in the repository, 3.9, when the inventory names none.',
      '3.10': 'The release is 3.10 when the inventory names none.',
      '3.11': 'The release is 3.11 when the inventory names none.',
    },
    {
      '3.9.14-1': ['3.9'],
      '3.10.0-0.27.0': ['3.10'],
      '3.11.0-0.1.0': ['3.11', 'a5dd4b486'],
    },
  ),
  cutsInstalledVersion: flag(
    {
      true: 'An installed version is cut to x.y before it is used.',
      false: 'An installed version is used in full.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.318-1': [true, 'a098a9d37'],
    },
  ),
};
