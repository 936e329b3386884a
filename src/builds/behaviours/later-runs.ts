import { choice, flag } from '../timeline.ts';

/** What a whole run does about scale-ups and upgrades. */
export const LATER_RUNS = {
  masterScaleUpGathersOldMasters: flag(
    {
      true: "Adding masters gathers the existing masters' facts.",
      false: "Adding masters gathers an existing master's facts only if it runs etcd.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.51.0': [true, '7d4bb005d'],
    },
  ),
  scaleUpGathersGluster: flag(
    {
      true: 'Adding nodes or masters ends by initialising the GlusterFS hosts and adding the new ones among them.',
      false: 'Adding nodes or masters leaves GlusterFS alone.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.30-1': [true, 'e41de7349'],
      '3.11.0-0.12.0': [true, 'f9a4ba933'],
    },
  ),
  scaleUpWritesNodeGroups: flag(
    {
      true: 'Adding nodes or masters checks and writes the node groups first, even if the sanity checks are skipped.',
      false: 'Adding nodes or masters does not write the node groups first.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.155-1': [true, '57ef046bb'],
    },
  ),
  etcdScaleUpFacts: choice(
    {
      none: "Adding etcd hosts reads the first member's `etcd_ip`, which only the inventory can have set.",
      set: "Adding etcd hosts first works out the existing members' settings.",
    },
    {
      '3.10.0-0.27.0': ['none'],
      '3.10.48-1': ['set', '60fa6dd4b'],
      '3.11.2-1': ['set', '4bd5d4324'],
    },
  ),
};
