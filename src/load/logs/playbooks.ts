/** Which playbook a log is of. */
import { LINES } from '../../builds/released.ts';
import { PLAYBOOKS, type Playbook } from '../../contract/setup.ts';
import { REGISTRY } from '../../installer/playbooks/registry.ts';

export interface LoggedPlaybook {
  /** Those that it may be, the likeliest first. */
  readonly playbooks: readonly Playbook[];
  /** The file or the play that shows it. */
  readonly sign: string;
}

const UPGRADES: readonly Playbook[] = ['upgrade', 'upgrade-control-plane', 'upgrade-nodes'];

/** The first that a run has counts, since a scale-up or an upgrade takes in plays of the others. */
const OWN_PLAYS: readonly (readonly [RegExp, readonly Playbook[]])[] = [
  [/^(?:Ensure there are new_masters|Update master count)/, ['scaleup-master']],
  [/^Ensure there are new_nodes/, ['scaleup-node']],
  [/^(?:Ensure there are new_etcd|Update master etcd client urls)/, ['scaleup-etcd']],
  [/^Configure the (?:initial upgrade target|upgrade target .* 3\.\d+$)/, ['upgrade', 'upgrade-control-plane']],
  [/^Configure the upgrade target/, ['upgrade-nodes', 'upgrade']],
  [/\bupgrade\b|^Inspect cluster certificates|^Ensure essential node configmaps|^Update registry auth/i, UPGRADES],
  [/^Health Check Checkpoint/, ['install']],
  [/^(?:Fail openshift_kubelet_name_override for|Validate node hostnames|Configure os_firewall)/, ['prerequisites']],
];

const stemOf = (file: string): string => file.replace(/\.(?:ya?ml|retry)$/, '');

/** A banner has only the file's own name, which three scale-ups share. */
function playbooksAt(path: string): Playbook[] {
  const stem = stemOf(path).replace(/^(?:\.\.?\/)+/, '');
  const isAt = (file: string): boolean =>
    `/${stem}`.endsWith(file.replace('playbooks', '')) || file.endsWith(`/${stem}`);
  return PLAYBOOKS.filter((playbook) => LINES.some((line) => isAt(stemOf(REGISTRY[playbook].file(line)))));
}

export function playbookShown(paths: readonly string[], plays: readonly string[]): LoggedPlaybook | undefined {
  // A ticket names the commands in their order, and the last has failed.
  for (const path of paths.toReversed()) {
    const playbooks = playbooksAt(path);
    if (playbooks.length === 1) return { playbooks, sign: `the file ${stemOf(path.split('/').at(-1) as string)}.yml` };
  }
  for (const [name, playbooks] of OWN_PLAYS) {
    const play = plays.find((one) => name.test(one));
    if (play) return { playbooks, sign: `the play "${play}"` };
  }
  return undefined;
}

/** An upgrade lies in the folder of its line, and a branch's archive is named after it. */
export function lineInPath(path: string): string | undefined {
  return /(?:\/upgrades\/v|release-)3[._](\d+)\//.exec(path)?.[1]?.replace(/^/, '3.');
}
