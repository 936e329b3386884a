import difference from 'lodash/difference.js';
import { type PlacedNode, type Placement, placementOf } from '../../cluster/placement.ts';
import { showsInstallation } from '../../contract/machine.ts';
import { INVENTORY_LABELS, NODE_GROUP_NAME, roleLabel } from '../../contract/placement.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { hasServices, settingText } from '../../contract/settings.ts';
import type { Breach, Invariant } from '../invariant.ts';

const LABEL = roleLabel('master');

function hasMasterLabel({ labels }: PlacedNode): boolean {
  return labels.get(LABEL) === 'true';
}

/** The ways to tell that two names in the inventory are one machine. */
function marksOf(host: HostResult): string[] {
  const { name, machine } = host;
  const dialled = settingText(host, 'ansible_host') || settingText(host, 'ansible_ssh_host');
  return [name, dialled, machine.assumed.address ? '' : machine.ip, machine.hostname.replace(/\.[a-z].*/i, '')].filter(
    Boolean,
  );
}

type Harm = Omit<Breach, 'cause' | 'assuming'>;

const WITHOUT_PODS: Harm = {
  message: 'a master is not in the nodes group, so it gets no kubelet to run the control plane',
  why: 'The API server and the controllers are static pods, and only the hosts of [nodes] get the node packages.',
  remedy: `Add it to [nodes], with ${NODE_GROUP_NAME} set to a group that has the master label.`,
  // If an earlier try has left the service's settings, what is missing is the service itself.
  alsoAt: ['master-node'],
};

/** The first master calls the web console and the catalogue while they are installed. */
function withoutNetwork({ groups }: Result, master: HostResult, { workloads }: Placement): Harm {
  const called = workloads.find(({ kind }) => kind === 'web-console' || kind === 'service-catalog');
  return {
    message: 'a master is not in the nodes group, so it is not on the pod network',
    why: 'The API passes calls on to the web console and the service catalogue, which are pods.',
    remedy: 'Add it to [nodes].',
    ...(master === groups.firstMaster && called
      ? called.unplaced
      : { severity: 'warning', symptom: 'That master cannot reach any pod or service.' }),
  };
}

function notANode(result: Result, master: HostResult, placement: Placement): Breach {
  const marks = new Set(marksOf(master));
  const twin = placement.nodes.find(({ host }) => marksOf(host).some((mark) => marks.has(mark)))?.host.name;
  const isInstalled = showsInstallation(master.machine);
  const harm = hasServices(result) ? withoutNetwork(result, master, placement) : WITHOUT_PODS;
  return {
    cause: 'not-in-nodes',
    ...harm,
    remedy: twin ? `Call it by one name in both groups, if it is ${twin}. Otherwise add it to [nodes].` : harm.remedy,
    assuming: twin ? `it is another machine than ${twin}` : isInstalled && 'no earlier run has made it a node',
  };
}

const PASSED_OVER: Breach = {
  cause: 'new-nodes-only',
  message: '[new_nodes] has hosts, so the install sets up only those as nodes, and not this master',
  why: 'That group is for a scale-up. While it has hosts, it takes the place of [nodes].',
  remedy: 'Move its hosts to [nodes] for the install.',
};

const UNLABELLED: Breach = {
  cause: 'master-without-label',
  severity: 'warning',
  message: `a master's node group lacks ${LABEL}=true`,
  why: 'The consoles and the service catalogue find the masters by that label.',
  remedy: `Set its ${NODE_GROUP_NAME} to a group that has the label.`,
  variable: NODE_GROUP_NAME,
};

function mislabelled(result: Result, { workloads, awaitsEachCatalogPod }: Placement): Breach {
  const isFatal = awaitsEachCatalogPod && workloads.some(({ kind }) => kind === 'service-catalog');
  return {
    cause: 'label-without-master',
    message: `a node that is no master has ${LABEL}=true`,
    why: "Pods that are meant for masters run there too. The service catalogue's API server needs a master's files.",
    ...(hasServices(result)
      ? { remedy: `Take that label out of its ${INVENTORY_LABELS}.`, variable: INVENTORY_LABELS }
      : { remedy: `Set its ${NODE_GROUP_NAME} to a group without that label.`, variable: NODE_GROUP_NAME }),
    ...(isFatal ? { stopsAt: 'service-catalog' } : { severity: 'warning' }),
  };
}

export const masterNodeMismatch = {
  id: 'master-node-mismatch',
  severity: 'error',
  stopsAt: 'master-sysconfig',
  claim: 'Every master is a node, and the masters and no other nodes have the master label.',
  symptom: 'Pods that are meant for the masters run on other hosts, or on too few.',
  check: (result, _cluster, report) => {
    const placement = placementOf(result);
    if (!placement.isInstall || result.given.hasDefaultGroups) return;
    const { nodes } = placement;
    const asNodes = new Set(nodes.map(({ host }) => host));
    const outsiders = result.groups.masters.filter((master) => !asNodes.has(master));
    for (const master of outsiders) report(master, notANode(result, master, placement));
    if (!hasServices(result) && result.given.groups.get('new_nodes')?.length) {
      const passedOver = difference(result.groups.masters, result.groups.nodes, outsiders);
      for (const master of passedOver) if (!showsInstallation(master.machine)) report(master, PASSED_OVER);
    }
    // If no node has the label, the components that need it say so.
    if (outsiders.length > 0 || !nodes.some(hasMasterLabel)) return;
    for (const node of nodes) {
      if (hasMasterLabel(node) && !node.host.isMaster) report(node.host, mislabelled(result, placement));
      if (!hasMasterLabel(node) && node.host.isMaster && node.areLabelsKnown) report(node.host, UNLABELLED);
    }
  },
} as const satisfies Invariant;
