/** What a user runs when nobody names a playbook. */
import type { Build } from '../builds/build.ts';
import type { Playbook, Setup } from '../contract/setup.ts';
import { hasPlaybook } from '../installer/playbooks/registry.ts';
import { ask, type Inquiry } from '../simulation/inquiry.ts';
import type { Simulation } from '../simulation/simulation.ts';

/** The scale-ups that the `new_*` groups call for. New masters are new nodes too, and their playbook sees to both. */
function scaleUps({ inventory: { groups } }: Setup): Playbook[] {
  const has = (group: string): boolean => Boolean(groups.get(group)?.length);
  const hosts: Playbook[] = has('new_masters') ? ['scaleup-master'] : has('new_nodes') ? ['scaleup-node'] : [];
  return has('new_etcd') ? [...hosts, 'scaleup-etcd'] : hosts;
}

/** `isFresh` unless an earlier install is known, whose prerequisites are then long done. */
export function usualPlaybooks(setup: Setup, build: Build, isFresh: boolean): Playbook[] {
  const adding = scaleUps(setup).filter((playbook) => hasPlaybook(playbook, build));
  if (adding.length > 0) return adding;
  return isFresh && !setup.only && hasPlaybook('prerequisites', build) ? ['prerequisites', 'install'] : ['install'];
}

/** Each runs on the machines as the one before has left them. One that is refused leaves them as they were. */
export function* inTurn(playbooks: readonly Playbook[], setup: Setup, build: Build): Inquiry<Simulation[]> {
  const runs: Simulation[] = [];
  for (const playbook of playbooks) runs.push(yield* ask({ ...(runs.at(-1)?.setupAfter ?? setup), playbook }, build));
  return runs;
}
