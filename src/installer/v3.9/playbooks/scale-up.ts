import type { Behaviours } from '../../../builds/behaviours.ts';
import { basePackages } from '../../parts/initialisation.ts';
import { loadBalancerParts } from '../../parts/load-balancer.ts';
import { checkNewHosts } from '../../playbooks/scale-up.ts';
import { NEW_MASTER_IS_NEW_NODE, NEW_MASTERS, NEW_NODES } from '../../refusals/new-hosts.ts';
import {
  anyHost,
  etcd,
  everyMaster,
  loadBalancers,
  masters,
  newMasters,
  nodes,
  together,
} from '../../runtime/hosts.ts';
import type { Hosts, Steps } from '../../runtime/run.ts';
import { requireFirstMaster } from '../../steps/scale-up.ts';
import { masterFactsParts } from '../parts/masters.ts';
import { nodeParts } from '../parts/nodes.ts';
import { prerequisiteParts } from '../parts/prerequisites.ts';
import { nodeProxySettings } from '../parts/scale-up.ts';
import { checkGroups } from '../steps/basic-facts.ts';
import { masterFacts } from '../steps/masters.ts';
import { configureNodes } from '../steps/nodes.ts';
import { copyNetworks, recountMasters } from '../steps/scale-up.ts';
import { resolveVersion } from '../steps/version.ts';
import { writeContainerRuntimes } from '../written/container-runtimes.ts';
import { writeLoadBalancers } from '../written/load-balancer.ts';
import { writeNodes } from '../written/node.ts';
import { initialise } from './initialise.ts';
import { configureMasters } from './masters.ts';

/** The sanity checks come before the version is chosen. */
function prepareNewHosts(gatheredMasters: Hosts, added: Hosts): Steps {
  const gathers = together(gatheredMasters, etcd, loadBalancers, nodes);
  return [
    ...initialise({
      gathers,
      checks: together(nodes, gatheredMasters),
      skipsVersion: true,
      basePackages: [requireFirstMaster(gathers), basePackages(added)],
    }),
    ...prerequisiteParts(added),
    ...writeContainerRuntimes(added),
    resolveVersion(added, added),
  ];
}

const JOIN: Steps = [configureNodes(nodes), ...nodeParts(nodes), nodeProxySettings, ...writeNodes(nodes)];

export function scaleUpNodes(does: Behaviours): Steps {
  return [
    checkGroups,
    checkNewHosts('node', anyHost, NEW_NODES),
    ...prepareNewHosts(masters, nodes),
    ...(does.nodeScaleUpStoresMasterFacts ? [...masterFactsParts(masters), masterFacts(masters)] : []),
    ...JOIN,
  ];
}

export function scaleUpMasters(does: Behaviours): Steps {
  return [
    checkGroups,
    checkNewHosts('master', anyHost, NEW_MASTERS),
    checkNewHosts('master', newMasters, NEW_MASTER_IS_NEW_NODE),
    ...prepareNewHosts(does.masterScaleUpGathersOldMasters ? everyMaster : masters, together(masters, nodes)),
    recountMasters,
    copyNetworks,
    ...configureMasters(does),
    ...loadBalancerParts(does),
    writeLoadBalancers,
    ...JOIN,
  ];
}
