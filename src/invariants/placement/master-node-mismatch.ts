import { type PlacedNode, type Placement, placementOf } from '../../cluster/placement.ts';
import { showsInstallation } from '../../contract/machine.ts';
import { NODE_GROUP_NAME, roleLabel } from '../../contract/placement.ts';
import type { HostResult } from '../../contract/result.ts';
import { settingText } from '../../contract/settings.ts';
import type { Invariant, Violation } from '../invariant.ts';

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

function notANode(master: HostResult, { nodes }: Placement): Violation {
  const marks = new Set(marksOf(master));
  const twin = nodes.find(({ host }) => marksOf(host).some((mark) => marks.has(mark)))?.host.name;
  const isInstalled = showsInstallation(master.machine);
  return {
    cause: 'not-in-nodes',
    message: 'a master is not in the nodes group, so it gets no kubelet to run the control plane',
    why: 'The API server and the controllers are static pods, and only the hosts of [nodes] get the node packages.',
    remedy: twin
      ? `Call it by one name in both groups, if it is ${twin}. Otherwise add it to [nodes].`
      : `Add it to [nodes], with ${NODE_GROUP_NAME} set to a group that has the master label.`,
    assuming: twin ? `it is another machine than ${twin}` : isInstalled && 'no earlier run has made it a node',
  };
}

const UNLABELLED: Violation = {
  cause: 'master-without-label',
  severity: 'warning',
  message: `a master's node group lacks ${LABEL}=true`,
  why: 'The consoles and the service catalogue find the masters by that label.',
  remedy: `Set its ${NODE_GROUP_NAME} to a group that has the label.`,
  variable: NODE_GROUP_NAME,
};

function mislabelled({ workloads, awaitsEachCatalogPod }: Placement): Violation {
  const isFatal = awaitsEachCatalogPod && workloads.some(({ kind }) => kind === 'service-catalog');
  return {
    cause: 'label-without-master',
    message: `a node that is no master has ${LABEL}=true`,
    why: "Pods that are meant for masters run there too. The service catalogue's API server needs a master's files.",
    remedy: `Set its ${NODE_GROUP_NAME} to a group without that label.`,
    variable: NODE_GROUP_NAME,
    ...(isFatal ? { stopsAt: 'service-catalog' } : { severity: 'warning' }),
  };
}

export const masterNodeMismatch = {
  id: 'master-node-mismatch',
  severity: 'error',
  stopsAt: 'master-sysconfig',
  claim: 'Each master is a node, and the nodes with the master label are just the masters.',
  symptom: 'Pods that are meant for the masters run on other hosts, or on too few.',
  check: (result, _cluster, report) => {
    const placement = placementOf(result);
    if (!placement.isInstall || result.given.hasDefaultGroups) return;
    const { nodes } = placement;
    const asNodes = new Set(nodes.map(({ host }) => host));
    const outsiders = result.groups.masters.filter((master) => !asNodes.has(master));
    for (const master of outsiders) report(master, notANode(master, placement));
    // If no node has the label, the components that need it say so.
    if (outsiders.length > 0 || !nodes.some(hasMasterLabel)) return;
    for (const node of nodes) {
      if (hasMasterLabel(node) && !node.host.isMaster) report(node.host, mislabelled(placement));
      if (!hasMasterLabel(node) && node.host.isMaster && node.areLabelsKnown) report(node.host, UNLABELLED);
    }
  },
} as const satisfies Invariant;
