import type { Behaviours } from '../../../builds/behaviours.ts';
import { nfsParts } from '../../parts/storage.ts';
import { all, etcd, firstMaster, loadBalancers, nodes } from '../../runtime/hosts.ts';
import type { Steps } from '../../runtime/run.ts';
import { componentParts } from '../parts/components.ts';
import { etcdParts, healthCheckParts, loadBalancerParts, nodeParts } from '../parts/hosts.ts';
import { additionalConfigParts } from '../parts/masters.ts';
import { configureNodes, installEtcd } from '../steps/nodes.ts';
import { writeEtcdMembers, writeLoadBalancers, writeNodes } from '../written/index.ts';
import { initialise } from './initialise.ts';
import { configureMasters } from './masters.ts';

export function install(does: Behaviours): Steps {
  return [
    ...initialise(),
    ...healthCheckParts(does, all),
    installEtcd(etcd),
    ...etcdParts(does, etcd),
    ...writeEtcdMembers(does, etcd),
    ...nfsParts(does),
    ...loadBalancerParts(does, loadBalancers),
    ...writeLoadBalancers(does, loadBalancers),
    ...configureMasters(does),
    ...additionalConfigParts(does, firstMaster),
    configureNodes(nodes),
    ...nodeParts(does, nodes),
    ...writeNodes(does, nodes),
    ...componentParts(does),
  ];
}
