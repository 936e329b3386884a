/** A case's variables, wherever in it they are set. */
import mapValues from 'lodash/mapValues.js';
import omit from 'lodash/omit.js';
import type { Dict, Value } from '../../ansible/python/value.ts';
import type { Situation } from '../../scenario/situation.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import { memoLast } from '../../support/memo.ts';
import type { DrawnCase } from '../arbitraries/drawn.ts';

function layersOf(drawn: DrawnCase): Situation[] {
  return [drawn, ...(drawn.steps ?? [])];
}

/** Each lead of a case asks in turn. */
export const settingsOf = memoLast((drawn: DrawnCase): readonly (readonly [name: string, value: Value])[] => {
  const settings: [string, Value][] = [];
  for (const { vars, hostVars = {}, extraVars } of layersOf(drawn))
    for (const set of [vars, ...Object.values(hostVars), extraVars])
      for (const name in set) settings.push([name, set[name] as Value]);
  return settings;
});

/** The case with each of its sets of variables changed. */
export function withSettings(drawn: DrawnCase, change: (set: Dict) => Dict): DrawnCase {
  const changed = <Layer extends Situation>(layer: Layer): Layer => ({
    ...layer,
    ...(layer.vars && { vars: change(layer.vars) }),
    ...(layer.hostVars && { hostVars: mapValues(layer.hostVars, change) }),
    ...(layer.extraVars && { extraVars: change(layer.extraVars) }),
  });
  return { ...changed(drawn), ...(drawn.steps && { steps: drawn.steps.map(changed) }) };
}

/** A refusal hides all else, so this takes away the variables at fault, but for one. Undefined if the case sets none. */
export function withoutBlamed(drawn: DrawnCase, { refusals }: Simulation, kept?: string): DrawnCase | undefined {
  const blamed = refusals
    .flatMap(({ variable }) => variable ?? [])
    .filter((name) => name !== kept && !name.endsWith('deployment_type'));
  const isSet = settingsOf(drawn).some(([name]) => blamed.includes(name));
  return isSet ? withSettings(drawn, (set) => omit(set, blamed)) : undefined;
}

/** What a case is made of, less the values. One that has all of another's parts probably shows what that does. */
export const partsOf = memoLast((drawn: DrawnCase): ReadonlySet<string> => {
  const shapes = layersOf(drawn).flatMap(({ groups = {}, machine = {}, machines = {}, registry = {} }) => [
    ...Object.keys(groups).filter((group) => !['masters', 'etcd', 'nodes'].includes(group)),
    ...[machine, registry, ...Object.values(machines)].flatMap((part) => Object.keys(part)),
  ]);
  return new Set([...settingsOf(drawn).map(([name]) => name), ...shapes, ...(drawn.steps ? ['steps'] : [])]);
});
