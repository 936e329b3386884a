/** What a user runs when nobody names a playbook. */
import type { Inventory } from '../ansible/inventory/inventory.ts';
import type { Build } from '../builds/build.ts';
import type { Playbook, Setup } from '../contract/setup.ts';
import { hasPlaybook, REGISTRY } from '../installer/playbooks/registry.ts';
import { ask, type Inquiry } from '../simulation/inquiry.ts';
import type { Simulation } from '../simulation/simulation.ts';

/** New masters are new nodes too, and their playbook sees to both. etcd can grow only once those groups are empty again. */
const SCALE_UPS = [
  ['new_masters', 'scaleup-master'],
  ['new_nodes', 'scaleup-node'],
  ['new_etcd', 'scaleup-etcd'],
] as const;

/** The scale-up that the `new_*` groups call for, or else the install. */
export function usualPlaybook({ groups }: Inventory, build?: Build): Playbook {
  const adding = SCALE_UPS.find(([group]) => groups.get(group)?.length)?.[1];
  return adding && (!build || hasPlaybook(adding, build)) ? adding : 'install';
}

/** The setup's playbook, after the prerequisites where its user would run those first. */
export function withPrerequisites({ playbook, only }: Setup, build: Build): Playbook[] {
  const isNeeded = REGISTRY[playbook].needsPrerequisites && !only && hasPlaybook('prerequisites', build);
  return isNeeded ? ['prerequisites', playbook] : [playbook];
}

/** Each runs on the machines as the one before has left them. One that is refused leaves them as they were. */
export function* inTurn(playbooks: readonly Playbook[], setup: Setup, build: Build): Inquiry<Simulation[]> {
  const runs: Simulation[] = [];
  for (const playbook of playbooks)
    runs.push(yield* ask({ ...(runs.at(-1)?.setupAfter ?? setup), playbook, trustsPins: true }, build));
  return runs;
}
