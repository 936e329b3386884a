import type { Behaviours } from '../../builds/behaviours.ts';
import { configureMasters } from '../parts/control-plane.ts';
import { loadBalancerParts } from '../parts/load-balancer.ts';
import { bootstrapNodes, joinCluster } from '../parts/nodes.ts';
import { NEW_ETCD, NEW_MASTER_IS_NEW_NODE, NEW_MASTERS, NEW_NODES } from '../refusals/new-hosts.ts';
import {
  anyHost,
  etcd,
  everyMaster,
  gluster,
  loadBalancers,
  masters,
  newEtcd,
  newMasters,
  nodes,
  those,
  together,
} from '../runtime/hosts.ts';
import type { Hosts, Steps } from '../runtime/run.ts';
import { clusterFacts } from '../steps/cluster-facts.ts';
import { checkGroups } from '../steps/sanitize.ts';
import { checkNewGroups } from '../steps/scale-up.ts';
import { basicFacts } from './initialise.ts';
import { prerequisites } from './prerequisites.ts';

function prepare(does: Behaviours, gatheredMasters: Hosts, added: Hosts): Steps {
  const gathers = together(gatheredMasters, etcd, loadBalancers, nodes);
  return prerequisites(does, { gathers, checks: together(nodes, gatheredMasters), added });
}

function addGlusterHosts(does: Behaviours): Steps {
  return does.scaleUpGathersGluster ? [...basicFacts(does, gluster), clusterFacts(gluster)] : [];
}

export function scaleUpNodes(does: Behaviours): Steps {
  if (does.playbooks === 'narrow') return [];
  return [
    checkGroups,
    checkNewGroups('node', anyHost, NEW_NODES),
    ...prepare(does, masters, nodes),
    ...bootstrapNodes(does),
    ...joinCluster(does),
    ...addGlusterHosts(does),
  ];
}

export function scaleUpMasters(does: Behaviours): Steps {
  if (does.playbooks === 'narrow') return [];
  return [
    checkGroups,
    checkNewGroups('master', anyHost, NEW_MASTERS),
    checkNewGroups('master', newMasters, NEW_MASTER_IS_NEW_NODE),
    ...prepare(does, does.masterScaleUpGathersOldMasters ? everyMaster : masters, together(nodes, masters)),
    ...bootstrapNodes(does),
    ...configureMasters(does),
    ...joinCluster(does),
    ...loadBalancerParts(does),
    ...addGlusterHosts(does),
  ];
}

export function scaleUpEtcd(does: Behaviours): Steps {
  if (does.playbooks === 'narrow') return [];
  const gathers = together(masters, etcd, loadBalancers, newEtcd);
  const isBoth = those(gathers, (host) => host.run.groups.isMaster(host) === host.run.groups.isNode(host));
  return [
    checkGroups,
    checkNewGroups('etcd', anyHost, NEW_ETCD),
    ...prerequisites(
      does,
      {
        gathers: isBoth,
        checks: together(newEtcd, masters, etcd),
        sharesVersion: () => [],
        added: newEtcd,
      },
      () => [],
    ),
  ];
}
