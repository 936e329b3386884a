/** The kinds of case. They know nothing of any bug: no example is planted and no build is favoured. */
import type fc from 'fast-check';
import { ANSIBLE_VERSIONS } from '../../ansible/versions.ts';
import type { Playbook } from '../../contract/setup.ts';
import { type Base, casesAround } from './around.ts';
import { assembled, type CaseOptions, type Draw, type Mix } from './assembly.ts';
import type { Weights } from './dice.ts';
import { type Feature, features, oneAfterAnother } from './draft.ts';
import type { DrawnCase } from './drawn.ts';
import { USUAL_PLATFORMS } from './machines.ts';
import { mistakes } from './mistakes.ts';
import { oddities, richerMetadata } from './oddities.ts';
import { asRows } from './rows.ts';
import { runsServices, serviceMistakes, serviceSettings } from './services.ts';
import { anyVariable } from './settings/by-name.ts';
import { details } from './settings/details.ts';
import { images } from './settings/images.ts';
import { masterSettings } from './settings/masters.ts';
import { hostNames } from './settings/names.ts';
import { networks } from './settings/networks.ts';
import { nodeSettings } from './settings/nodes.ts';
import { proxies } from './settings/proxies.ts';
import { storage } from './settings/storage.ts';
import { registries, versions } from './settings/versions.ts';
import { UNFIT_MACHINES } from './subjects/host-setup.ts';
import { ofSubjects } from './subjects.ts';
import { allInOne } from './topologies.ts';

export type { CaseOptions, Draw } from './assembly.ts';
export { type DrawnCase, simulateDrawn } from './drawn.ts';

/** A subject of settings: the share of cases that have any of them, and the most that one has. */
type Topic = readonly [share: number, most: number, setting: Feature];

function ofTopics(...topics: Topic[]): Feature {
  return (draft) => {
    for (const [share, most, setting] of topics)
      if (draft.dice.chance(share)) draft.dice.times(1, most, () => setting(draft));
  };
}

function onServices(feature: Feature): Feature {
  return (draft) => runsServices(draft) && feature(draft);
}

/** What the fact steps read. Hosts are added first, so that what is set on each host reaches them all. */
const OF_FACTS: readonly Topic[] = [
  [0.1, 1, storage],
  [0.3, 1, proxies],
  [0.25, 1, nodeSettings],
  [0.2, 1, richerMetadata()],
  [0.35, 2, networks],
  [0.25, 2, hostNames],
  [0.35, 1, versions],
  [0.3, 2, images],
  [0.3, 2, masterSettings],
  [0.25, 1, registries],
  [0.2, 2, details()],
  [0.6, 3, onServices(serviceSettings())],
];

/** `ofRoles` is the share of those mistakes that only a whole run meets. */
function oneMistake(ofRoles: number): Feature {
  const [general, roles, services] = [mistakes(), ofSubjects('mistakes'), serviceMistakes()];
  return (draft) => {
    const { dice } = draft;
    (runsServices(draft) && dice.chance(0.15) ? services : dice.chance(ofRoles) ? roles : general)(draft);
  };
}

const otherAnsible: Feature = (draft) => {
  draft.ansible = draft.dice.pick(ANSIBLE_VERSIONS);
};

/** Also odd machines and values, and an Ansible that the build was not made for. */
function anyMistake(ofRoles: number): Feature {
  const [usual, odd] = [oneMistake(ofRoles), oddities()];
  return (draft) => draft.dice.weighted([22, usual], [2, odd], [1, otherAnsible])(draft);
}

/** The topics of the fact steps, each more or less often and with more or fewer settings. */
function scaled(share: number, most = 1): Topic[] {
  return OF_FACTS.map((topic) => [Math.min(0.75, topic[0] * share), topic[1] * most, topic[2]]);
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
  const settings = ofTopics([0.35, 2, ofSubjects('settings')], [0.45, 3, anyVariable], ...OF_FACTS);
  return assembled(options, { settings, mistake: anyMistake(0.7), mistaken: 0.25 });
}

/** As `draws`, with many more settings. A search gets more from each run, and shrinks away what was not needed. */
export function denseDraws(options: CaseOptions = {}): fc.Arbitrary<Draw> {
  const settings = ofTopics([0.9, 8, ofSubjects('settings')], [0.8, 8, anyVariable], ...scaled(1.5));
  return assembled(options, { settings, mistake: anyMistake(0.85), mistaken: 0.4 });
}

/**
 * Cases with about a hundred settings. One takes less than twice as long to run as one with ten, and so meets far more of
 * what goes wrong on just a few builds.
 */
export function loadedDraws(options: CaseOptions = {}): fc.Arbitrary<Draw> {
  const subjects = ofSubjects('settings');
  const settings = ofTopics([1, 60, subjects], [0.7, 60, subjects], [0.9, 40, anyVariable], ...scaled(2.5, 2));
  const platforms = USUAL_PLATFORMS.map(([, platform]) => [1, platform] as const);
  return assembled(options, { settings, mistake: oneAfterAnother(), mistaken: 0, platforms });
}

/** Cases with many mistakes. The model lists every refusal, and not only the one that a real run would stop at. */
export function riddledDraws(options: CaseOptions = {}): fc.Arbitrary<Draw> {
  const settings = ofTopics([0.5, 4, ofSubjects('settings')], ...OF_FACTS);
  const some = oneMistake(0.8);
  // Variables far outnumber the facts of a machine, which would else be wrong too seldom.
  const mistake = ofTopics([1, 16, some], [0.7, 16, some], [0.15, 1, features(UNFIT_MACHINES)]);
  return assembled(options, { settings, mistake, mistaken: 1 });
}

/** Cases with a few settings each, so that most features are off in any one. */
export function cases({ base, ...options }: CaseOptions & { readonly base?: Base } = {}): fc.Arbitrary<DrawnCase> {
  return base ? casesAround(base, options) : rowsOf(options, draws(options));
}

/** Cases with more components, and most often one mistake. By default on the builds that Ansible 2.6 runs whole. */
export function wholeCases(options: CaseOptions = {}): fc.Arbitrary<DrawnCase> {
  const settings = ofTopics([0.85, 5, ofSubjects('settings')], [0.3, 3, anyVariable], ...scaled(0.3));
  const mix = { settings, mistake: oneMistake(0.92), mistaken: 0.85 };
  return rowsOf(options, assembled({ ...options, builds: options.builds ?? '>=3.10.0-0.50.0' }, mix));
}

/** The playbooks whose fact steps differ. */
const INSTALLS_AND_UPGRADES: Weights<Playbook> = [
  [7, 'install'],
  [3, 'upgrade'],
];

/** Sound cases of one host, with just what the fact steps read. They are the quickest to run, and show what most users would meet. */
export function plainDraws(options: CaseOptions = {}): fc.Arbitrary<Draw> {
  const settings = ofTopics(...OF_FACTS.filter(([, , setting]) => setting !== storage));
  const mix = { settings, mistake: oneAfterAnother(), mistaken: 0, playbooks: INSTALLS_AND_UPGRADES };
  return assembled(options, { ...mix, topology: allInOne(), byLine: 0.2 });
}

function compared(builds: string, mix: Mix): fc.Arbitrary<DrawnCase> {
  return assembled({ builds }, { ...mix, playbooks: INSTALLS_AND_UPGRADES }).map(({ drawn }) => drawn);
}

/** Cases that set dozens of variables at once, on odder machines, so that one run of a checkout tells much. */
export function crowdedCases(builds: string): fc.Arbitrary<DrawnCase> {
  // Each topic is left out of some cases, since one setting may hide another or clash with it.
  const settings = ofTopics(...scaled(4, 4), [0.75, 64, details()]);
  return compared(builds, {
    settings,
    mistake: oneAfterAnother(),
    mistaken: 0,
    lastly: ofTopics([0.85, 6, oddities()]),
  });
}

/** Cases with one mistake each, since a refusal hides all else. */
export function mistakenCases(builds: string): fc.Arbitrary<DrawnCase> {
  const [settings, lastly] = [ofTopics(...scaled(0.3)), ofTopics([0.5, 1, oddities()])];
  return compared(builds, { settings, mistake: oneMistake(0), mistaken: 1, lastly });
}
