import difference from 'lodash/difference.js';
import isEmpty from 'lodash/isEmpty.js';
import { asText } from '../ansible/python/text.ts';
import { allBuilds, type Build, oneOfEachEra, requireModel } from '../builds/build.ts';
import { type Cited, cite } from '../builds/citation.ts';
import { readersOf } from '../builds/variables/readers.ts';
import { kubeletOf } from '../cluster/kubelet.ts';
import { isKnownPath, normalisePath } from '../contract/paths.ts';
import type { Refusal } from '../contract/refusal.ts';
import type { HostResult } from '../contract/result.ts';
import type { Setup } from '../contract/setup.ts';
import { Crash } from '../installer/facts/crash.ts';
import { readMetadata } from '../installer/facts/metadata.ts';
import { bindingsOf } from '../installer/playbooks/registry.ts';
import { newTrace, type TraceEvent } from '../installer/runtime/trace.ts';
import { type Limits, limitsOf } from '../invariants/unchecked.ts';
import { requireKnowable } from '../scenario/unknowable.ts';
import { wordsInTemplates } from '../secrets/mask.ts';
import { factAt, hostOf, requireKnownPath } from '../simulation/look-up.ts';
import { type Simulation, simulate } from '../simulation/simulation.ts';
import { InputError, type Location } from '../support/errors.ts';
import { didYouMean } from '../support/suggest.ts';
import { clusterHistory } from './cluster-history.ts';
import { historyOf, type Moment, type Watched } from './history.ts';
import { usesOf } from './variable-uses.ts';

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

const NAMES = /hostname$|nodename$|nodeName$|node_name$|^awaitedPod$|^cluster\.(name|labels|externalID)/;
/** These are no one's decision: they are put together from their parts. */
const ASSEMBLED = /^(vars|images|masterConfig|nodeConfig|openshift|cluster|written(\.\w+)?)$/;

function metadataName({ machine }: HostResult, { does }: Build): string {
  try {
    return asText(readMetadata(machine, does)?.network.hostname) || '(none)';
  } catch (error) {
    if (error instanceof Crash) return '(unreadable)';
    throw error;
  }
}

function namesOf(host: HostResult, build: Build): Record<string, string> {
  const awaited = host.effects.nameUses.find(({ task }) => task === 'await')?.name;
  const nodeName =
    awaited ?? host.vars.l_kubelet_node_name ?? host.facts?.node?.nodename ?? host.written.nodeConfig?.nodeName;
  return {
    inventory: host.name,
    'kernel (hostname)': host.machine.hostname,
    'FQDN (hostname -f)': `${host.machine.fqdn ?? '(fails)'}${host.machine.assumed.fqdn ? ' (assumed)' : ''}`,
    metadata: metadataName(host, build),
    'installer (hostname)': asText(host.openshift.common.hostname),
    'installer (node)': asText(nodeName),
    kubelet: kubeletOf(host).last.name,
  };
}

/** A subject's history with those of its inputs woven in, each input just before its first use. */
function chain(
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

/** The variables that feed a fact on other builds, and that the inventory sets in vain. */
function unreadVariables({ setup, build }: Simulation, host: HostResult, fact: string): ExplanationStep[] {
  const feeders = ({ does }: Build): readonly string[] => bindingsOf(does).get(fact)?.variables ?? [];
  const unread = difference(oneOfEachEra(allBuilds()).flatMap(feeders), feeders(build));
  return [...new Set(unread)].flatMap((name) => {
    const definition = setup.inventory.definition(host.name, name);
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

function tracedRun(setup: Setup, build: Build, hostName: string | undefined): Watched {
  requireModel(build, 'there is no fact to explain');
  // Other hosts take their versions and service network from the first master.
  const [firstMaster] = setup.inventory.groups.get('masters') ?? [];
  const wanted = hostName ?? setup.inventory.groups.get('new_masters')?.[0] ?? firstMaster;
  const trace = newTrace((name) => wanted === undefined || name === wanted || name === firstMaster);
  const simulation = simulate(setup, build, trace);
  return { simulation, host: hostOf(simulation, hostName), events: trace.events };
}

/** By default it is the first master's, or if that has none the first host's that has. */
function explainVariable(setup: Setup, build: Build, name: string, hostName: string | undefined): Explanation {
  const { groups } = setup.inventory;
  const hosts = ['new_masters', 'masters', 'new_nodes', 'nodes', 'etcd', 'lb', 'nfs'].flatMap(
    (group) => groups.get(group) ?? [],
  );
  const holder = hosts.find((one) => setup.inventory.definition(one, name));
  const { simulation, host, events } = tracedRun(setup, build, hostName ?? holder);
  const [subject, endsUpIn] = [`vars.${name}`, usesOf(name, simulation, host, events)];
  const steps = chain(simulation, host, subject, events);
  const last = steps.findLast((step) => step.subject === subject && !step.isOverridden);
  const add = (why: string): number =>
    steps.push({ subject, host: host.name, value: last?.value ?? null, why, during: 'this run' });
  const isRead = simulation.result.given.review.reads(name) || name.startsWith('ansible_');
  if (!last) add(`nothing sets it for this host${isRead ? ', so any default of the installer holds' : ''}`);
  if (isEmpty(endsUpIn) && (last || !isRead))
    add(isRead ? 'it is read, but for no value that the model follows on this host' : 'this build does not read it');
  const { failure } = simulation;
  return {
    fact: name,
    host: host.name,
    build: build.tag,
    value: last?.value ?? null,
    steps,
    endsUpIn,
    failure,
    ...limitsOf(simulation),
  };
}

/** Where a fact or a variable came from, and what it overrode. */
export function explain(setup: Setup, build: Build, path: string, hostName?: string): Explanation {
  const [fact, variable] = [normalisePath(path), path.replace(/^(?:vars|inventory)\./, '')];
  if (!isKnownPath(fact) && (setup.inventory.mentioned.has(variable) || readersOf(variable) !== undefined))
    return explainVariable(setup, build, variable, hostName);
  const near = isKnownPath(fact) || fact.includes('.') ? '' : didYouMean(fact, setup.inventory.mentioned);
  if (near) throw new InputError(`unknown variable ${fact}.${near}`);
  requireKnownPath(fact);
  const { simulation, host, events } = tracedRun(setup, build, hostName);
  requireKnowable(simulation.result, fact);
  const value = factAt(simulation, host, fact) ?? null;
  const steps = ASSEMBLED.test(fact) ? [] : chain(simulation, host, fact, events);
  if (steps.length === 0) {
    const why = value === null ? 'nothing sets it' : 'put together from its parts';
    steps.push({ subject: fact, host: host.name, value, why, during: 'this run' });
  }
  if (!ASSEMBLED.test(fact)) steps.unshift(...unreadVariables(simulation, host, fact));
  const uses = events.flatMap((event) =>
    event.kind === 'decision' &&
    event.host === host.name &&
    event.inputs?.includes(fact) &&
    event.subject !== fact &&
    !event.subject.startsWith('pulled')
      ? [[event.subject, event.value]]
      : [],
  );
  const names = NAMES.test(fact) ? namesOf(host, build) : undefined;
  return {
    fact,
    host: host.name,
    build: build.tag,
    value,
    steps,
    endsUpIn: fact === `vars.${variable}` ? usesOf(variable, simulation, host, events) : Object.fromEntries(uses),
    names,
    failure: simulation.failure,
    ...limitsOf(simulation),
  };
}
