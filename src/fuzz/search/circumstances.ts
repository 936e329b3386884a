/** What a shrunk case adds to a user's cluster, in words. */
import isEqual from 'lodash/isEqual.js';
import type { Build } from '../../builds/build.ts';
import { selectBuilds } from '../../builds/range.ts';
import type { MachineSpec } from '../../contract/machine.ts';
import type { Situation } from '../../scenario/situation.ts';
import { inline } from '../../scenario/write.ts';
import type { DrawnCase, DrawnStep } from '../arbitraries/drawn.ts';
import { rangeOf } from './spans.ts';

const MOST_HOSTS = 3;

/** These are too long to quote, and the saved table has them. */
const BULKY: Partial<Record<keyof MachineSpec, string>> = {
  metadata: "its cloud's metadata",
  images: 'older images in its cache',
  localFacts: 'stored facts',
  masterConfig: 'a master config',
};

function ofMachines({ machines = {} }: DrawnStep): string[] {
  const described = Object.entries(machines).map(([host, spec]) => {
    const traits = Object.entries(spec).map(
      ([key, value]) => BULKY[key as keyof MachineSpec] ?? `${key} ${inline(value)}`,
    );
    return `${host} has ${traits.join(', ')}`;
  });
  const more = described.length - MOST_HOSTS;
  return more > 0 ? [...described.slice(0, MOST_HOSTS), `${more} more machines are described in the table`] : described;
}

/** What a layer sets that the one before it did not. */
function ofEdits(layer: Situation, before: Situation): string[] {
  const changed = (key: 'vars' | 'extraVars' | 'registry'): [string, unknown][] =>
    Object.entries(layer[key] ?? {}).filter(
      ([name, value]) => !isEqual(value, (before[key] as Record<string, unknown>)?.[name]),
    );
  const added = Object.entries(layer.hostChanges ?? {}).filter(
    ([host, { like }]) => like && !before.hostChanges?.[host],
  );
  return [
    ...changed('registry').map(([name, version]) => `the registry offers ${name} ${version}`),
    ...[...changed('vars'), ...changed('extraVars')].map(([name, value]) => `${name} is set to ${inline(value)}`),
    ...added.map(([host, { groups }]) => `${host} is added to ${groups.join(' and ')}`),
  ];
}

function ofRuns({ playbook = 'install', steps = [] }: DrawnCase): string[] {
  const runs = steps.filter((step) => step.playbook !== 'prerequisites');
  const named = runs.map((step) => `${step.playbook ?? playbook}${step.build ? ` with ${step.build}` : ''}`);
  return runs.length > 1 ? [`the runs are ${named.join(', then ')}`] : [];
}

/** `shownOn` has the builds that show it, if they are known. */
export function circumstancesOf(
  drawn: DrawnCase,
  given: Situation,
  shownOn: Build[] | undefined,
  searched: string,
): string[] {
  const { steps = [] } = drawn;
  const layers = [given, { ...drawn, extraVars: given.extraVars }, ...steps];
  const isOnSome = shownOn && shownOn.length < selectBuilds(searched).length && !steps.some(({ build }) => build);
  return [
    ...new Set([
      ...(isOnSome ? [`the build is ${rangeOf(shownOn)}`] : []),
      ...ofRuns(drawn),
      ...steps.flatMap(ofMachines),
      ...layers.slice(1).flatMap((layer, at) => ofEdits(layer, layers[at] as Situation)),
    ]),
  ];
}
