import difference from 'lodash/difference.js';
import { asText } from '../ansible/python/text.ts';
import { allBuilds, type Build, oneOfEachEra } from '../builds/build.ts';
import { readersOf } from '../builds/variables/readers.ts';
import { kubeletOf } from '../cluster/kubelet.ts';
import { isKnownPath, normalisePath } from '../contract/paths.ts';
import type { HostResult } from '../contract/result.ts';
import type { Setup } from '../contract/setup.ts';
import { Crash } from '../installer/facts/crash.ts';
import { readMetadata } from '../installer/facts/metadata.ts';
import { bindingsOf } from '../installer/playbooks/registry.ts';
import { limitsOf } from '../invariants/unchecked.ts';
import { requireKnowable } from '../scenario/unknowable.ts';
import { factAt, requireKnownPath } from '../simulation/look-up.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { InputError } from '../support/errors.ts';
import { didYouMean } from '../support/suggest.ts';
import { explainVariable } from './explain-variable.ts';
import { type Explanation, type ExplanationStep, stepsTo, tracedRun } from './explanation.ts';
import type { Watched } from './history.ts';
import { usesOf } from './variable-uses.ts';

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

/** How a fact has come to its value, after the variables that were meant for it in vain. */
export function stepsBehind({ simulation, host, events }: Watched, fact: string): ExplanationStep[] {
  const steps = ASSEMBLED.test(fact) ? [] : stepsTo(simulation, host, fact, events);
  if (steps.length === 0) {
    const value = factAt(simulation, host, fact) ?? null;
    const why = value === null ? 'nothing sets it' : 'put together from its parts';
    steps.push({ subject: fact, host: host.name, value, why, during: 'this run' });
  }
  return ASSEMBLED.test(fact) ? steps : [...unreadVariables(simulation, host, fact), ...steps];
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
  const steps = stepsBehind({ simulation, host, events }, fact);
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
