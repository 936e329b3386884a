import { type Build, requireModel } from '../builds/build.ts';
import { type Cited, cite } from '../builds/citation.ts';
import type { Refusal } from '../contract/refusal.ts';
import type { HostResult } from '../contract/result.ts';
import type { Setup } from '../contract/setup.ts';
import { newTrace, type Trace, type TraceEvent } from '../installer/runtime/trace.ts';
import type { Limits } from '../invariants/unchecked.ts';
import { wordsInTemplates } from '../secrets/mask.ts';
import { hostOf } from '../simulation/look-up.ts';
import { type Simulation, simulate } from '../simulation/simulation.ts';
import type { Location } from '../support/errors.ts';
import { clusterHistory } from './cluster-history.ts';
import { historyOf, type Moment, type Watched } from './history.ts';

export interface ExplanationStep extends Partial<Location> {
  /** The fact in question, or one that it is made from. */
  readonly subject: string;
  readonly host: string;
  /** Null where it has none. */
  readonly value: unknown;
  readonly why: string;
  /** The step of the playbook. */
  readonly during?: string;
  readonly behaviour?: Cited;
  /** It sets the variable in vain, as a stronger definition wins. */
  readonly isOverridden?: true;
}

export interface Explanation extends Limits {
  readonly fact: string;
  readonly host: string;
  readonly build: string;
  readonly value: unknown;
  /** Oldest first. The last has the resolved value. */
  readonly steps: readonly ExplanationStep[];
  /** The values written to the host that are made directly from a fact, or all that is made from a variable. */
  readonly endsUpIn: Readonly<Record<string, unknown>>;
  /** For a fact that holds a name: what each party calls the host. */
  readonly names?: Readonly<Record<string, string>>;
  /** If the installer refuses, the steps show a run that goes on regardless. */
  readonly failure?: Refusal;
}

/** A subject's history with those of its inputs woven in, each input just before its first use. */
export function stepsTo(
  simulation: Simulation,
  root: HostResult,
  fact: string,
  events: readonly TraceEvent[],
): ExplanationStep[] {
  const steps: (ExplanationStep & { at: number })[] = [];
  const told = new Map<string, { moments: Moment[]; next: number }>();
  const momentsOf = (host: HostResult, subject: string): Moment[] =>
    (subject.startsWith('cluster.') ? clusterHistory : historyOf)({ simulation, host, events }, subject);
  const tell = (host: HostResult, subject: string, until: number): void => {
    const key = `${host.name} ${subject}`;
    const history = told.get(key) ?? { moments: momentsOf(host, subject), next: 0 };
    told.set(key, history);
    for (
      let moment = history.moments[history.next];
      moment && moment.at <= until;
      moment = history.moments[history.next]
    ) {
      history.next++;
      const { at, value, why, inputs = [], source, behaviour, step, file, line, isKept, isOverridden } = moment;
      const referred = file === undefined ? [] : wordsInTemplates(value as never).filter((word) => host.setting(word));
      for (const input of [...referred.map((name) => `vars.${name}`), ...inputs]) {
        // An input that is the subject itself would be told out of turn.
        if (source || input !== subject) tell(source ? hostOf(simulation, source) : host, input, at);
      }
      if (isKept && (subject !== fact || host !== root)) continue;
      const cited = behaviour && cite(behaviour, simulation.build);
      steps.push({
        at,
        subject,
        host: host.name,
        value: value ?? null,
        why,
        file,
        line,
        during: step,
        behaviour: cited,
        isOverridden,
      });
    }
  };
  tell(root, fact, Infinity);
  return steps.sort((a, b) => a.at - b.at).map(({ at: _, ...step }) => step);
}

/** One run for several hosts. Each is shown what a run for it alone would have traced. */
export function tracedHosts(
  setup: Setup,
  build: Build,
  hostNames: readonly (string | undefined)[],
): (hostName: string | undefined) => Watched {
  requireModel(build, 'there is no fact to explain');
  // Other hosts take their versions and service network from the first master.
  const [firstMaster] = setup.inventory.groups.get('masters') ?? [];
  const watcherOf = (names: typeof hostNames): Trace['watches'] => {
    const wanted = new Set<string | undefined>(
      names.map((name) => name ?? setup.inventory.groups.get('new_masters')?.[0] ?? firstMaster),
    );
    return (name) => wanted.has(undefined) || wanted.has(name) || name === firstMaster;
  };
  const trace = newTrace(watcherOf(hostNames));
  const simulation = simulate(setup, build, trace);
  return (hostName) => {
    const isShown = watcherOf([hostName]);
    return { simulation, host: hostOf(simulation, hostName), events: trace.events.filter(({ host }) => isShown(host)) };
  };
}

export function tracedRun(setup: Setup, build: Build, hostName: string | undefined): Watched {
  return tracedHosts(setup, build, [hostName])(hostName);
}
