import type { Playbook } from '../../../contract/setup.ts';
import { type Draft, type Feature, hostIn, type Subject } from '../draft.ts';

const NEW_GROUPS: Partial<Record<Playbook, readonly string[]>> = {
  'scaleup-node': ['new_nodes'],
  'scaleup-master': ['new_masters', 'new_nodes'],
  'scaleup-etcd': ['new_etcd'],
};

function isLater({ playbook }: Draft): boolean {
  return playbook in NEW_GROUPS || playbook.startsWith('upgrade');
}

/** As an install with default settings leaves the hosts. What a setting has said of a machine stays. */
function markInstalled({ hosts, groups, build }: Draft): void {
  const isIn = (label: string, ...names: string[]): boolean => names.some((name) => groups[name]?.includes(label));
  for (const { label, machine, isMaster } of hosts) {
    if (!isIn(label, 'masters', 'nodes')) continue;
    machine.installedVersion ??= `${build.line}.43`;
    machine.bootstrapped ??= true;
    machine.localFacts ??= { ...(isMaster && { master: { ha: false } }), node: { bootstrapped: true } };
    if (!isMaster) continue;
    machine.masterConfig ??= {
      networkConfig: {
        clusterNetworks: [{ cidr: '10.128.0.0/14', hostSubnetLength: 9 }],
        serviceNetworkCIDR: '172.30.0.0/16',
      },
      oauthConfig: { identityProviders: [] },
    };
  }
}

/** Makes the cluster one that the draft's playbook is meant for. */
export const prepareFor: Feature = (draft) => {
  if (!isLater(draft)) return;
  markInstalled(draft);
  const groups = NEW_GROUPS[draft.playbook];
  if (groups) hostIn(draft, 'new', ...groups);
};

export const LATER_RUNS_DRAWS: Subject = { settings: [], mistakes: [] };
