import type { Cluster } from '../cluster/cluster.ts';
import type { Checkpoint, InstallerTask } from '../contract/checkpoints.ts';
import type { HostResult, Result } from '../contract/result.ts';
import type { Location } from '../support/errors.ts';

export type Severity = 'error' | 'warning';

/** One way in which an invariant fails on a host. */
export interface Breach {
  /** A name for the mechanism, the same wherever it strikes. The fuzzer groups by it. */
  readonly cause: string;
  readonly message: string;
  /** What a person would see on the hosts, by label. */
  readonly evidence?: Readonly<Record<string, string>>;
  /** How it came about. */
  readonly why?: string;
  readonly remedy: string;
  /** The variable whose line to point at. Otherwise it is the host's line. */
  readonly variable?: string;
  /** The line to point at, where it is not the one that gives the host that variable. */
  readonly location?: Location;
  /** An assumption about the machine that it rests on, which makes it a warning. */
  readonly assuming?: string | false;
  /** Where this breach is milder than the invariant's others. */
  readonly severity?: 'warning';
  /** Where the run gives up, or false if it gets to its end. By default the invariant's, unless the breach is milder. */
  readonly stopsAt?: Checkpoint | false;
  /** Where else it may show: on a second run, or if the run gets past the first place. Only a log can tell. */
  readonly alsoAt?: readonly Checkpoint[];
  /** The task that gives up there, if it is not the checkpoint's own. */
  readonly place?: InstallerTask;
  /** What its user sees. By default the checkpoint's, or the invariant's if the run gets to its end. */
  readonly symptom?: string;
}

export type Diagnosis = Pick<Breach, 'cause' | 'why' | 'remedy' | 'variable'>;

/** For a breach that nothing in the host's account explains. A known bug is never named on a guess. */
export const UNEXPLAINED: Diagnosis = {
  cause: 'unexplained',
  why: 'No mechanism that factsim knows accounts for it.',
  remedy: 'Follow the value with `factsim explain`, and look at what this installer does differently.',
};

export type Report = (host: HostResult, breach: Breach) => void;

/** A general rule about what a run leaves. It reads the result alone, and so knows neither builds nor playbooks. */
export interface Invariant {
  readonly id: string;
  readonly severity: Severity;
  readonly claim: string;
  /** It reads only what the inventory says, and so also holds of a refused run. */
  readonly evenIfRefused?: true;
  /** It says nothing of a variable that a refusal, or an earlier invariant's finding, is about. */
  readonly yields?: true;
  /** Where a run that breaks it gives up. Without this it finishes, and leaves a broken cluster. */
  readonly stopsAt?: Checkpoint;
  /** No task fails on it, even on a build that is not modelled. */
  readonly neverStops?: true;
  /** What its user sees of a breach with which the run finishes. */
  readonly symptom: string;
  readonly check: (result: Result, cluster: Cluster, report: Report) => void;
}

export function assumingNames({ machine, name }: HostResult): string | false {
  if (!machine.assumed.names) return false;
  return `the host calls itself by ${machine.hostname === name ? 'its inventory name' : machine.hostname}`;
}

/** For an invariant that rests on what `hostname -f` prints. */
export function assumingFqdn(host: HostResult): string | false {
  const { assumed, fqdn } = host.machine;
  return assumingNames(host) || (assumed.fqdn && `\`hostname -f\` prints ${fqdn}`);
}

export function isMadeUp({ machine }: HostResult, address: unknown): boolean {
  return machine.assumed.address && address === machine.ip;
}
