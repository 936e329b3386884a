import type { Behaviours } from '../../builds/behaviours.ts';
import { configureMasters } from '../parts/control-plane.ts';
import { etcdCertificates } from '../parts/etcd.ts';
import { loadBalancerParts } from '../parts/load-balancer.ts';
import { bootstrapNodes, joinCluster, NODE_GROUP_CONFIG_MAPS } from '../parts/nodes.ts';
import { part } from '../parts/part.ts';
import { prepareGlusterHosts } from '../parts/storage.ts';
import { GLUSTER_TOPOLOGY_ROWS } from '../refusals/hosted/gluster.ts';
import { GLUSTER_TASKS_EXIST, NEW_MASTER_IS_NEW_NODE, NEW_MASTERS, NEW_NODES } from '../refusals/new-hosts.ts';
import type { Row } from '../refusals/rows.ts';
import {
  anyHost,
  etcd,
  everyMaster,
  firstMaster,
  gluster,
  loadBalancers,
  masters,
  newMasters,
  nodes,
  those,
  together,
} from '../runtime/hosts.ts';
import type { Hosts, Step, Steps } from '../runtime/run.ts';
import { clusterFacts } from '../steps/cluster-facts.ts';
import { nodesToPrepare } from '../steps/nodes.ts';
import { checkGroups } from '../steps/sanitize.ts';
import { checkNodeGroups } from '../steps/sanity.ts';
import { requireFirstMaster } from '../steps/scale-up.ts';
import { writeLoadBalancers } from '../written/load-balancer.ts';
import { writeMasters } from '../written/master.ts';
import { writeMastersAsNodes, writeNodeGroups, writeNodes } from '../written/node.ts';
import { basicFacts } from './initialise.ts';
import { prerequisites } from './prerequisites.ts';

const GLUSTER = 'roles/openshift_storage_glusterfs';
const START: Steps = [
  { ...part(GLUSTER, { hosts: anyHost, rows: GLUSTER_TASKS_EXIST }), isPastFacts: undefined },
  checkGroups,
];

export function checkNewHosts(kind: 'node' | 'master', hosts: Hosts, rows: readonly Row[]): Step {
  return part(`playbooks/openshift-${kind}`, { hosts, file: 'scaleup.yml', task: 'fail', rows });
}

const nodeGroupsOfScaleUp: Step = {
  name: 'check node groups',
  perform: (run) => checkNodeGroups(run, 'playbooks/openshift-master/private/openshift_node_group.yml'),
  isPastFacts: true,
};

function prepareNewHosts(does: Behaviours, gatheredMasters: Hosts, added: Hosts): Steps {
  const gathers = together(gatheredMasters, etcd, loadBalancers, nodes);
  return [
    requireFirstMaster(gathers),
    ...prerequisites(does, { gathers, checks: together(nodes, gatheredMasters), added }),
    ...(does.scaleUpWritesNodeGroups ? [nodeGroupsOfScaleUp, ...NODE_GROUP_CONFIG_MAPS] : []),
    ...bootstrapNodes(does),
    ...writeNodes(nodesToPrepare),
  ];
}

function addGlusterHosts(does: Behaviours): Steps {
  if (!does.scaleUpGathersGluster) return [];
  return [
    ...basicFacts(does, gluster),
    clusterFacts(gluster),
    prepareGlusterHosts(those(gluster, (host) => host.run.groups.isNode(host))),
    part(GLUSTER, { hosts: firstMaster, reason: 'storage', rows: GLUSTER_TOPOLOGY_ROWS }),
  ];
}

export function scaleUpNodes(does: Behaviours): Steps {
  return [
    ...START,
    checkNewHosts('node', anyHost, NEW_NODES),
    ...prepareNewHosts(does, masters, nodes),
    ...joinCluster(does),
    ...addGlusterHosts(does),
  ];
}

export function scaleUpMasters(does: Behaviours): Steps {
  return [
    ...START,
    checkNewHosts('master', anyHost, NEW_MASTERS),
    checkNewHosts('master', newMasters, NEW_MASTER_IS_NEW_NODE),
    ...prepareNewHosts(does, does.masterScaleUpGathersOldMasters ? everyMaster : masters, together(nodes, masters)),
    etcdCertificates(masters),
    ...writeMastersAsNodes(does),
    ...configureMasters(does),
    ...writeMasters,
    writeNodeGroups,
    ...joinCluster(does),
    ...loadBalancerParts(does),
    writeLoadBalancers,
    ...addGlusterHosts(does),
  ];
}
