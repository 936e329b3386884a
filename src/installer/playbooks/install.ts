import type { Behaviours } from '../../builds/behaviours.ts';
import { additionalConfigParts } from '../parts/additional-config.ts';
import { componentParts } from '../parts/components.ts';
import { configureMasters } from '../parts/control-plane.ts';
import { etcdParts } from '../parts/etcd.ts';
import { hostedParts } from '../parts/hosted.ts';
import { healthCheckParts } from '../parts/initialisation.ts';
import { loadBalancerParts } from '../parts/load-balancer.ts';
import { networkPluginParts } from '../parts/network-plugins.ts';
import { joinParts, nodeParts } from '../parts/nodes.ts';
import { glusterParts, nfsParts } from '../parts/storage.ts';
import type { Steps } from '../runtime/run.ts';
import { installEtcd } from '../steps/masters.ts';
import { nameNodes } from '../steps/node-naming.ts';
import { deleteFactFile, joinNodes, prepareNodes } from '../steps/nodes.ts';
import { initialise } from './initialise.ts';

export function install(does: Behaviours): Steps {
  if (does.playbooks === 'narrow') return [nameNodes];
  return [
    ...initialise(does, true),
    ...healthCheckParts(does),
    prepareNodes,
    ...nodeParts(does),
    does.deletesFactFile && deleteFactFile,
    installEtcd,
    ...etcdParts(does),
    ...nfsParts(does),
    ...loadBalancerParts(does),
    ...configureMasters(does),
    ...additionalConfigParts(does),
    ...networkPluginParts(does),
    joinNodes,
    ...joinParts(does),
    ...glusterParts(does),
    ...hostedParts(does),
    ...componentParts(does),
  ];
}
