/** What a shrunk case adds to a user's cluster, in words. */
import difference from 'lodash/difference.js';
import isEqual from 'lodash/isEqual.js';
import { findBuild, oneOfEachEra } from '../../builds/build.ts';
import { selectBuilds } from '../../builds/range.ts';
import type { MachineSpec } from '../../contract/machine.ts';
import type { Situation } from '../../scenario/situation.ts';
import { inline } from '../../scenario/write.ts';
import type { DrawnCase, DrawnStep } from '../arbitraries/drawn.ts';
import type { Bench } from './probe.ts';
import { buildsIn, rangeOf } from './spans.ts';
import type { Example } from './tasks.ts';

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

/** A build that refuses the cluster does not spare it a finding, so it is no circumstance to have another. */
function ofBuilds({ drawn, sign, stretches }: Example, bench: Bench): string[] {
  const shownOn = stretches ? buildsIn(stretches) : [findBuild(drawn.build)];
  const others = difference(selectBuilds(bench.rules.builds), shownOn);
  if (others.length === 0) return [];
  const subject = drawn.steps?.some(({ build }) => build) ? 'the last build' : 'the build';
  if (!stretches) return [`${subject} is ${drawn.build}, or perhaps another`];
  const probe = bench.probe(drawn, sign);
  const isEverywhere = sign.kind === 'finding' && oneOfEachEra(others).every((build) => probe(build).isHidden);
  return isEverywhere ? [] : [`${subject} is ${rangeOf(shownOn)}`];
}

export function circumstancesOf(example: Example, given: Situation, bench: Bench): string[] {
  const { drawn } = example;
  const { steps = [] } = drawn;
  const layers = [given, { ...drawn, extraVars: given.extraVars }, ...steps];
  return [
    ...new Set([
      ...ofBuilds(example, bench),
      ...ofRuns(drawn),
      ...steps.flatMap(ofMachines),
      ...layers.slice(1).flatMap((layer, at) => ofEdits(layer, layers[at] as Situation)),
    ]),
  ];
}
