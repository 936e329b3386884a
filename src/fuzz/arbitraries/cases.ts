/** The kinds of case. They know nothing of any bug: no example is planted and no build is favoured. */
import type fc from 'fast-check';
import type { Playbook } from '../../contract/setup.ts';
import { type Base, casesAround } from './around.ts';
import { assembled, type CaseOptions, type Draw, type Mix } from './assembly.ts';
import { details } from './details.ts';
import type { Weights } from './dice.ts';
import type { Feature } from './draft.ts';
import type { DrawnCase } from './drawn.ts';
import { mistakes } from './mistakes.ts';
import { oddities } from './oddities.ts';
import { asRows } from './rows.ts';
import { runsServices, serviceMistakes, serviceSettings } from './services.ts';
import { images, masterSettings, names, networks, proxies, versions } from './settings.ts';
import { ofSubjects } from './subjects.ts';
import { registries } from './used-hosts.ts';

export type { CaseOptions, Draw } from './assembly.ts';
export { type DrawnCase, simulateDrawn } from './drawn.ts';

type Kinds = Weights<fc.Arbitrary<Feature>>;

/** From `least` to `most` features, each of one of the kinds. */
function some(least: number, most: number, kinds: Kinds): Feature {
  return (draft) => draft.dice.times(least, most, () => draft.dice.from(draft.dice.weighted(...kinds))(draft));
}

function all(...features: Feature[]): Feature {
  return (draft) => {
    for (const feature of features) feature(draft);
  };
}

function ofServices(most: number): Feature {
  const settings = some(0, most, [[1, serviceSettings()]]);
  return (draft) => runsServices(draft) && settings(draft);
}

function usualKinds(): Kinds {
  return [
    [4, networks()],
    [3, names()],
    [3, proxies()],
    [3, versions()],
    [2, images()],
    [4, masterSettings()],
    [2, registries()],
  ];
}

/** `ofFacts` and `ofRoles` weigh the mistakes that the fact steps meet against those that only a whole run does. */
function oneMistake(ofFacts: number, ofRoles: number): Feature {
  const general = some(1, 1, [
    [ofFacts, mistakes()],
    [ofRoles, ofSubjects('mistakes')],
  ]);
  const own = some(1, 1, [[1, serviceMistakes()]]);
  return (draft) => (runsServices(draft) && draft.dice.chance(0.15) ? own : general)(draft);
}

/** A smaller case keeps the playbook and the earlier install that were asked for. */
function rowsOf(options: CaseOptions, source: fc.Arbitrary<Draw>): fc.Arbitrary<DrawnCase> {
  const { playbook, used } = options;
  return asRows(
    source.map(({ drawn }) => drawn),
    (smaller) =>
      (playbook === undefined || smaller.playbook === playbook) &&
      (!used || Object.values(smaller.machines ?? {}).some(({ installedVersion }) => installedVersion)),
  );
}

/** The cases of `cases`, each with whether it holds a mistake. They share parts, so change none in place. */
export function draws(options: CaseOptions = {}): fc.Arbitrary<Draw> {
  const settings = all(ofServices(3), some(0, 6, [...usualKinds(), [3, details()], [4, ofSubjects('settings')]]));
  return assembled(options, { settings, mistake: oneMistake(1, 2), mistaken: 0.25 });
}

/** Cases with a few settings each, so that most features are off in any one. */
export function cases({ base, ...options }: CaseOptions & { readonly base?: Base } = {}): fc.Arbitrary<DrawnCase> {
  return base ? casesAround(base, options) : rowsOf(options, draws(options));
}

/** Cases with more components, and most often one mistake. By default on the builds that Ansible 2.6 runs whole. */
export function wholeCases(options: CaseOptions = {}): fc.Arbitrary<DrawnCase> {
  const settings = all(ofServices(2), some(0, 6, [...usualKinds(), [3, details()], [144, ofSubjects('settings')]]));
  const mix = { settings, mistake: oneMistake(1, 12), mistaken: 0.75 };
  return rowsOf(options, assembled({ ...options, builds: options.builds ?? '>=3.10.0-0.50.0' }, mix));
}

/** The playbooks whose fact steps differ. */
const COMPARED: Weights<Playbook> = [
  [7, 'install'],
  [3, 'upgrade'],
];

function compared(builds: string, mix: Mix): fc.Arbitrary<DrawnCase> {
  return assembled({ builds }, { ...mix, playbooks: COMPARED }).map(({ drawn }) => drawn);
}

/** Cases that set dozens of variables at once, on odder machines, so that one run of a checkout tells much. */
export function crowdedCases(builds: string): fc.Arbitrary<DrawnCase> {
  // Each kind is left out of some cases, since one setting may hide another or clash with it.
  const kinds = [...usualKinds(), [24, details()] as const].map(([weight, kind]): Feature => {
    const several = some(1, 3 * weight, [[1, kind]]);
    return (draft) => draft.dice.chance(0.75) && several(draft);
  });
  const lastly = some(0, 6, [[1, oddities()]]);
  return compared(builds, { settings: all(ofServices(16), ...kinds), mistake: all(), mistaken: 0, lastly });
}

/** Cases with one mistake each, since a refusal hides all else. */
export function mistakenCases(builds: string): fc.Arbitrary<DrawnCase> {
  const settings = all(ofServices(1), some(0, 1, [[1, details()]]));
  return compared(builds, { settings, mistake: oneMistake(1, 0), mistaken: 1, lastly: some(0, 1, [[1, oddities()]]) });
}
