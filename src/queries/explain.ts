import difference from 'lodash/difference.js';
import { type Build, eras } from '../builds/build.ts';
import { type Cited, cite } from '../builds/citation.ts';
import { registrationOf } from '../cluster/kubelet.ts';
import type { Setup } from '../contract/setup.ts';
import { Crash } from '../installer/facts/crash.ts';
import { readMetadata } from '../installer/facts/metadata.ts';
import { type Host, printed } from '../installer/runtime/host.ts';
import type { Refusal } from '../installer/runtime/refusal.ts';
import { newTrace, type TraceEvent } from '../installer/runtime/trace.ts';
import { AWAITED_POD_PREFIX } from '../installer/steps/masters.ts';
import { bindingOf } from '../installer/tasks/bindings.ts';
import { type Limits, limitsOf } from '../invariants/unchecked.ts';
import { wordsInTemplates } from '../secrets/mask.ts';
import { hostOf, normalisePath, requireKnownPath, valueAt, viewOf } from '../simulation/paths.ts';
import { type Simulation, simulate } from '../simulation/simulation.ts';
import type { Location } from '../support/errors.ts';
import { clusterHistory } from './cluster-history.ts';
import { historyOf, type Moment } from './history.ts';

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
}

export interface Explanation extends Limits {
  readonly fact: string;
  readonly host: string;
  readonly build: string;
  readonly value: unknown;
  /** Oldest first. The last has the resolved value. */
  readonly steps: readonly ExplanationStep[];
  /** The values written to the host that are made directly from it. */
  readonly endsUpIn: Readonly<Record<string, unknown>>;
  /** For a fact that holds a name: what each party calls the host. */
  readonly names?: Readonly<Record<string, string>>;
  /** If the installer refuses, the steps show a run that goes on regardless. */
  readonly failure?: Refusal;
}

const NAMES = /hostname$|nodename$|nodeName$|node_name$|^awaitedPod$|^cluster\.(name|labels|externalID)/;
/** These are no one's decision: they are put together from their parts. */
const ASSEMBLED = /^(vars|images|masterConfig|nodeConfig|openshift|cluster)$/;

function metadataName({ machine, does }: Host): string {
  try {
    return printed(readMetadata(machine, does)?.network.hostname) || '(none)';
  } catch (error) {
    if (error instanceof Crash) return '(unreadable)';
    throw error;
  }
}

function namesOf(host: Host): Record<string, string> {
  const awaited =
    host.awaitedPod?.slice(AWAITED_POD_PREFIX.length) ?? host.get('l_kubelet_node_name') ?? host.facts?.node?.nodename;
  return {
    inventory: host.name,
    'kernel (hostname)': host.machine.hostname,
    'FQDN (hostname -f)': `${host.machine.fqdn ?? '(fails)'}${host.machine.assumed.fqdn ? ' (assumed)' : ''}`,
    metadata: metadataName(host),
    'installer (hostname)': printed((host.facts?.common ?? host.names)?.hostname),
    'installer (node)': printed(awaited ?? host.nodeConfig?.nodeName),
    kubelet: registrationOf(host).name,
  };
}

/** A subject's history with those of its inputs woven in, each input just before its first use. */
function chain(simulation: Simulation, root: Host, fact: string, events: readonly TraceEvent[]): ExplanationStep[] {
  const steps: (ExplanationStep & { at: number })[] = [];
  const told = new Map<string, { moments: Moment[]; next: number }>();
  const momentsOf = (host: Host, subject: string): Moment[] =>
    subject.startsWith('cluster.')
      ? clusterHistory(host, simulation.cluster.get(host), subject)
      : historyOf(host, subject, events);
  const tell = (host: Host, subject: string, until: number): void => {
    const key = `${host.name} ${subject}`;
    const history = told.get(key) ?? { moments: momentsOf(host, subject), next: 0 };
    told.set(key, history);
    for (
      let moment = history.moments[history.next];
      moment && moment.at <= until;
      moment = history.moments[history.next]
    ) {
      history.next++;
      const { at, value, why, inputs = [], source, behaviour, step, file, line, isKept } = moment;
      const referred =
        file === undefined ? [] : wordsInTemplates(value as never).filter((word) => host.definition(word));
      for (const input of [...referred.map((name) => `vars.${name}`), ...inputs]) {
        // An input that is the subject itself would be told out of turn.
        if (source || input !== subject) tell(source ? hostOf(simulation, source) : host, input, at);
      }
      if (isKept && (subject !== fact || host !== root)) continue;
      const cited = behaviour && cite(behaviour, simulation.run.build);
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
      });
    }
  };
  tell(root, fact, Infinity);
  return steps.sort((a, b) => a.at - b.at).map(({ at: _, ...step }) => step);
}

/** The variables that feed a fact on other builds, and that the inventory sets in vain. */
function unreadVariables(host: Host, fact: string): ExplanationStep[] {
  const feeders = ({ does }: Build): readonly string[] => bindingOf(fact, does)?.variables ?? [];
  const unread = difference(
    eras().flatMap(([build]) => feeders(build as Build)),
    feeders(host.run.build),
  );
  return [...new Set(unread)].flatMap((name) => {
    const definition = host.definition(name);
    if (!definition) return [];
    const { value, file, line, owner } = definition;
    return [
      {
        subject: `vars.${name}`,
        host: host.name,
        value,
        file,
        line,
        why: `set by ${owner}, but this build never reads it for ${fact}`,
      },
    ];
  });
}

/** Where a value came from, and what it overrode. */
export function explain(setup: Setup, build: Build, path: string, hostName?: string): Explanation {
  const fact = normalisePath(path);
  requireKnownPath(fact);
  // Other hosts take their versions and service network from the first master.
  const [firstMaster] = setup.inventory.groups.get('masters') ?? [];
  const wanted = hostName ?? setup.inventory.groups.get('new_masters')?.[0] ?? firstMaster;
  const trace = newTrace((name) => wanted === undefined || name === wanted || name === firstMaster);
  const simulation = simulate(setup, build, trace);
  const host = hostOf(simulation, hostName);
  const value = valueAt(viewOf(simulation, host), fact) ?? null;
  const steps = ASSEMBLED.test(fact) ? [] : chain(simulation, host, fact, trace.events);
  if (steps.length === 0) {
    const why = value === null ? 'nothing sets it' : 'put together from its parts';
    steps.push({ subject: fact, host: host.name, value, why, during: 'this run' });
  }
  if (!ASSEMBLED.test(fact)) steps.unshift(...unreadVariables(host, fact));
  const uses = trace.events.flatMap((event) =>
    event.kind === 'decision' &&
    event.host === host.name &&
    event.inputs?.includes(fact) &&
    event.subject !== fact &&
    !event.subject.startsWith('pulled')
      ? [[event.subject, event.value]]
      : [],
  );
  const names = NAMES.test(fact) ? namesOf(host) : undefined;
  return {
    fact,
    host: host.name,
    build: build.tag,
    value,
    steps,
    endsUpIn: Object.fromEntries(uses),
    names,
    failure: simulation.failure,
    ...limitsOf(simulation),
  };
}
