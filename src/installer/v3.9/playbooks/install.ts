import type { Behaviours } from '../../../builds/behaviours.ts';
import { loadBalancerParts } from '../../parts/load-balancer.ts';
import { nfsParts } from '../../parts/storage.ts';
import { etcd, nodes } from '../../runtime/hosts.ts';
import type { Steps } from '../../runtime/run.ts';
import { componentParts } from '../parts/components.ts';
import { etcdParts } from '../parts/etcd.ts';
import { ADDITIONAL_CONFIG_PARTS } from '../parts/masters.ts';
import { nodeParts } from '../parts/nodes.ts';
import { configureNodes, installEtcd } from '../steps/nodes.ts';
import { shareEtcdFacts, writeEtcdMembers } from '../written/etcd.ts';
import { writeLoadBalancers } from '../written/load-balancer.ts';
import { writeKubeconfigs, writeNodes } from '../written/node.ts';
import { initialise } from './initialise.ts';
import { configureMasters } from './masters.ts';

export function install(does: Behaviours): Steps {
  return [
    ...initialise(),
    installEtcd(etcd),
    shareEtcdFacts(etcd),
    ...etcdParts(etcd),
    writeEtcdMembers(etcd),
    ...nfsParts(does),
    ...loadBalancerParts(does),
    writeLoadBalancers,
    ...configureMasters(does),
    ...ADDITIONAL_CONFIG_PARTS,
    configureNodes(nodes),
    ...nodeParts(nodes),
    ...writeNodes(nodes),
    writeKubeconfigs,
    ...componentParts(does),
  ];
}
