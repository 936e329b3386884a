/** Finds the hosts and facts that users name. */

import { allBuilds, oneOfEachEra } from '../builds/build.ts';
import { isKnownPath, knownPaths, valueAt } from '../contract/paths.ts';
import type { HostResult, Result } from '../contract/result.ts';
import { bindingsOf } from '../installer/playbooks/registry.ts';
import { combined } from '../support/combined.ts';
import type { Location } from '../support/errors.ts';
import { InputError } from '../support/errors.ts';
import { memo } from '../support/memo.ts';
import { didYouMean } from '../support/suggest.ts';
import { hostOutcome, writtenOutcome } from './outcome.ts';
import type { Simulation } from './simulation.ts';

/** Refuses a path that no build can give, so that a misspelt fact never passes as absent. */
export function requireKnownPath(path: string, location?: Location): void {
  if (isKnownPath(path)) return;
  const bindings = oneOfEachEra(allBuilds()).flatMap(({ does }) => [...bindingsOf(does)]);
  const [fed] = bindings.find(([, { variables }]) => variables.includes(path)) ?? [];
  const hint = fed ? ` That variable feeds ${fed}.` : didYouMean(path, knownPaths().keys());
  throw new InputError(`unknown fact ${path}.${hint}`, location);
}

const byName = memo(({ hosts }: Result) => new Map(hosts.map((host) => [host.name, host])));

/** The named host; by default the first master. */
export function hostOf({ result }: Simulation, name?: string, location?: Location): HostResult {
  const host = name === undefined ? (result.groups.masters[0] ?? result.hosts[0]) : byName(result).get(name);
  if (host) return host;
  throw new InputError(`the run has no host ${name}.${didYouMean(name ?? '', byName(result).keys())}`, location);
}

const viewOf = memo((host: HostResult): object => {
  const outcome = hostOutcome(host);
  return combined(outcome.openshift, outcome);
});

function isIn(section: string, path: string): boolean {
  return path.startsWith(section) && (path.length === section.length || path[section.length] === '.');
}

/** Why the run can tell nothing of a path. */
function obstacleTo({ result, engine, build, isBlank }: Simulation, path: string): string | undefined {
  if (isBlank)
    return `build ${build.tag} is not modelled, so ${path} is not known. Without --installer it has only findings.`;
  if (!isIn('written', path)) return undefined;
  if (engine === 'model' && isIn('written.files', path))
    return `only a whole run of a checkout gives ${path}, and the model answers here, for ${build.tag}. Pass a checkout of that build to test or resolve, with --installer.`;
  if (result.extent !== 'facts' || result.isOutline) return undefined;
  return `only a whole run gives ${path}, and only its fact steps are run here. Remove \`only: facts\` or --only.`;
}

export function isInReach(simulation: Simulation, path: string): boolean {
  return obstacleTo(simulation, path) === undefined;
}

/** Refuses a path of which this run can tell nothing, so that it never passes as absent. */
export function requireInReach(simulation: Simulation, path: string, location?: Location): void {
  const obstacle = obstacleTo(simulation, path);
  if (obstacle) throw new InputError(obstacle, location);
}

function writtenAt(host: HostResult, path: string): unknown {
  for (const [lacking, variable] of host.written.leftOut ?? []) {
    if (!isIn(lacking, path)) continue;
    throw new InputError(
      `${path} cannot be told for ${host.name}, as the value of ${variable} cannot be known. Pass -e ${variable}=VALUE.`,
    );
  }
  return valueAt({ written: writtenOutcome(host) }, path);
}

/** Undefined where there is nothing at the path. */
export function factAt(simulation: Simulation, host: HostResult, path: string): unknown {
  requireInReach(simulation, path);
  // With a proxy a host's facts name every host, so they are put together only if they are asked for.
  if (isIn('cluster', path)) return valueAt({ cluster: simulation.cluster.get(host)?.node }, path);
  if (!isIn('written', path)) return valueAt(viewOf(host), path);
  return simulation.result.isOutline ? undefined : writtenAt(host, path);
}
