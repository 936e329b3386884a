import type { Behaviours } from '../../../builds/behaviours.ts';
import { nfsParts } from '../../parts/storage.ts';
import { all, etcd, firstMaster, loadBalancers, masters, nodes } from '../../runtime/hosts.ts';
import type { Steps } from '../../runtime/run.ts';
import { masterFacts } from '../../steps/masters.ts';
import { componentParts } from '../parts/components.ts';
import { etcdParts, healthCheckParts, loadBalancerParts, nodeParts } from '../parts/hosts.ts';
import { additionalConfigParts, masterCertificateParts, masterFactsParts, masterRoleParts } from '../parts/masters.ts';
import { writeEtcdMembers, writeLoadBalancers, writeMasters, writeNodes } from '../written/index.ts';
import { initialise } from './initialise.ts';

export function install(does: Behaviours): Steps {
  return [
    ...initialise(does, true),
    ...healthCheckParts(does, all),
    ...etcdParts(does, etcd),
    ...writeEtcdMembers(does, etcd),
    ...nfsParts(does),
    ...loadBalancerParts(does, loadBalancers),
    ...writeLoadBalancers(does, loadBalancers),
    masterFacts(masters),
    ...masterFactsParts(does, masters),
    ...masterCertificateParts(does, masters),
    ...masterRoleParts(does, masters),
    ...writeMasters(does, masters),
    ...additionalConfigParts(does, firstMaster),
    ...nodeParts(does, nodes),
    ...writeNodes(does, nodes),
    ...componentParts(does),
  ];
}
