/** What a user runs when nobody names a playbook. */
import type { Build } from '../builds/build.ts';
import type { Playbook, Setup } from '../contract/setup.ts';
import { hasPlaybook } from '../installer/playbooks/registry.ts';
import { ask, type Inquiry } from '../simulation/inquiry.ts';
import type { Simulation } from '../simulation/simulation.ts';

/** New masters are new nodes too, and their playbook sees to both. etcd can grow only once those groups are empty again. */
const SCALE_UPS = [
  ['new_masters', 'scaleup-master'],
  ['new_nodes', 'scaleup-node'],
  ['new_etcd', 'scaleup-etcd'],
] as const;

/** `isFresh` unless an earlier install is known, whose prerequisites are then long done. */
export function usualPlaybooks(setup: Setup, build: Build, isFresh: boolean): Playbook[] {
  const adding = SCALE_UPS.find(([group]) => setup.inventory.groups.get(group)?.length)?.[1];
  if (adding && hasPlaybook(adding, build)) return [adding];
  return isFresh && !setup.only && hasPlaybook('prerequisites', build) ? ['prerequisites', 'install'] : ['install'];
}

/** Each runs on the machines as the one before has left them. One that is refused leaves them as they were. */
export function* inTurn(playbooks: readonly Playbook[], setup: Setup, build: Build): Inquiry<Simulation[]> {
  const runs: Simulation[] = [];
  for (const playbook of playbooks) runs.push(yield* ask({ ...(runs.at(-1)?.setupAfter ?? setup), playbook }, build));
  return runs;
}
