import { choice, flag, unrecorded } from '../timeline.ts';

/** What an upgrade does. */
export const UPGRADE = {
  upgradeStartsWithInit: flag(
    {
      true: "An upgrade begins with a full initialisation, using the inventory's release.",
      false: 'An upgrade does not begin with a full initialisation.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.2-1': [true, 'b6e0e1e73'],
    },
  ),
  upgradeStartsWithNodeFacts: flag(
    {
      true: "The control plane half of an upgrade gathers the nodes' facts too.",
      false: 'The control plane half of an upgrade does not gather the facts of plain nodes.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.2-1': [true, '46905aa48'],
    },
  ),
  upgradeFactsAfterVersion: flag(
    {
      true: 'Each half of an upgrade gathers cluster facts after it resolves the version.',
      false: 'Each half of an upgrade gathers cluster facts before it resolves the version.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.386-1': [true, '8694821bc'],
      '3.11.421-1': [false, '4f3a9d628'],
    },
  ),
  upgradeChecksNodeName: choice(
    {
      no: "An upgrade does not check whether a node's name has changed.",
      misspelt: 'An upgrade stops at a changed node name, but on a misspelt variable in its message.',
      yes: 'An upgrade refuses a changed node name.',
    },
    {
      '3.10.0-0.27.0': ['no'],
      '3.10.55-1': ['misspelt', 'a70de4629'],
      '3.10.58-1': ['yes', '3d094863a'],
    },
  ),
  upgradeRunsSanityChecks: flag(
    {
      true: 'An upgrade runs the sanity checks.',
      false: 'An upgrade does not run the sanity checks.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.51.0': [true, '09416ab28'],
    },
  ),
  upgradeSkipsEtcdNodes: flag(
    {
      true: 'An upgrade passes over nodes that run etcd without being masters.',
      false: 'An upgrade includes nodes that run etcd without being masters.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.13-1': [true, '98d60db7c'],
      '3.10.147-1': [false, '60f211145'],
      '3.11.0-0.5.0': [true, '998831e51'],
      '3.11.95-1': [false, 'ad600d812'],
    },
  ),
  upgradeStoresPorts: flag(
    {
      true: "An upgrade stores the master's ports, the controllers' among them.",
      false: "An upgrade does not store the controllers' port.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.138-1': [true, 'bcdb392da'],
      '3.11.106-1': [true, '09e25f0c3'],
    },
  ),
  upgradeWritesEtcdPod: flag(
    {
      true: "An upgrade writes etcd's static pod.",
      false: "An upgrade does not write etcd's static pod.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.33.0': [true, '7966632dc'],
    },
  ),
  upgradesClientsFirst: unrecorded(
    flag(
      {
        true: "A master's clients are upgraded first, which takes its other packages to the newest on offer.",
        false: "A master's clients are not upgraded ahead of its other packages.",
      },
      {
        '3.10.0-0.27.0': [false],
        '3.11.0-0.25.0': [true, '7562d3d50'],
        '3.11.153-2': [false, '9fac075cd'],
      },
    ),
  ),
};
