import type { Behaviours } from '../../builds/behaviours.ts';
import { additionalConfigParts } from '../parts/additional-config.ts';
import { componentParts } from '../parts/components.ts';
import { configureMasters } from '../parts/control-plane.ts';
import { etcdParts } from '../parts/etcd.ts';
import { hostedParts } from '../parts/hosted.ts';
import { healthChecks } from '../parts/initialisation.ts';
import { loadBalancerParts } from '../parts/load-balancer.ts';
import { CLUSTER_NETWORK } from '../parts/network-plugins.ts';
import { bootstrapNodes, joinCluster } from '../parts/nodes.ts';
import { glusterParts, nfsParts } from '../parts/storage.ts';
import { etcd, nodes } from '../runtime/hosts.ts';
import type { Steps } from '../runtime/run.ts';
import { installEtcd } from '../steps/masters.ts';
import { nodesToPrepare } from '../steps/nodes.ts';
import { shareEtcdFacts, writeEtcd } from '../written/etcd.ts';
import { writeLoadBalancers } from '../written/load-balancer.ts';
import { writeMasters } from '../written/master.ts';
import { writeMastersAsNodes, writeNodeGroups, writeNodes } from '../written/node.ts';
import { initialise } from './initialise.ts';

export function install(does: Behaviours): Steps {
  return [
    ...initialise(does, true, { checksNodes: nodes }),
    healthChecks(),
    ...bootstrapNodes(does),
    ...writeNodes(nodesToPrepare),
    installEtcd,
    shareEtcdFacts(etcd),
    ...etcdParts(does),
    writeEtcd(etcd),
    ...nfsParts(does),
    ...loadBalancerParts(does),
    writeLoadBalancers,
    ...writeMastersAsNodes(does),
    ...configureMasters(does),
    ...writeMasters,
    writeNodeGroups,
    ...additionalConfigParts(does),
    ...CLUSTER_NETWORK,
    ...joinCluster(does),
    ...glusterParts(does),
    ...hostedParts(does),
    ...componentParts(does),
  ];
}
