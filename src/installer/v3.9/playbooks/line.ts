import type { Line } from '../../playbooks/line.ts';
import { install } from './install.ts';
import { prerequisites } from './prerequisites.ts';
import { scaleUpMasters, scaleUpNodes } from './scale-up.ts';
import { scaleUpEtcd } from './scale-up-etcd.ts';
import { controlPlaneUpgrade, nodeUpgrade, upgrade } from './upgrade.ts';

export const WITH_SERVICES: Line = {
  prerequisites,
  install,
  'scaleup-node': scaleUpNodes,
  'scaleup-master': scaleUpMasters,
  'scaleup-etcd': scaleUpEtcd,
  upgrade,
  'upgrade-control-plane': controlPlaneUpgrade,
  'upgrade-nodes': nodeUpgrade,
};
