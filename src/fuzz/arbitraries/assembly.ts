/** Puts a case together: a build, a playbook and a cluster, then settings, what earlier runs have left, and perhaps a mistake. */
import type fc from 'fast-check';
import mapValues from 'lodash/mapValues.js';
import type { Build } from '../../builds/build.ts';
import type { Platform } from '../../contract/machine.ts';
import type { Playbook } from '../../contract/setup.ts';
import { hasPlaybook } from '../../installer/playbooks/registry.ts';
import { type Dice, rolled, type Weights } from './dice.ts';
import { type Draft, type Feature, hostIn } from './draft.ts';
import type { DrawnCase } from './drawn.ts';
import { buildsOfAllLines, erasIn } from './drawn-builds.ts';
import { someHardware } from './machines.ts';
import { nameStyle } from './name-styles.ts';
import { fitToServices } from './services.ts';
import { cloudProvider } from './settings/cloud.ts';
import { makeSound } from './soundness.ts';
import { respell } from './spellings.ts';
import { addNewHost } from './subjects/later-runs.ts';
import { someTopology, type Topology } from './topologies.ts';
import { markInstalled } from './used-hosts.ts';

export interface CaseOptions {
  /** As in tables; by default all. */
  readonly builds?: string;
  /** By default any that the build has, and most often the install. */
  readonly playbook?: Playbook;
  /** Whether hosts may have had an earlier install, as they must for an upgrade or a scale-up. By default some have. */
  readonly used?: boolean;
  /** Whether to draw mistakes that some builds refuse. By default some cases have one. */
  readonly mistakes?: boolean;
}

/** A case, with what its data does not show. */
export interface Draw {
  readonly drawn: DrawnCase;
  /** Something in it was drawn to be wrong, or nearly so. If not, a refusal is the installer's fault. */
  readonly hasMistake: boolean;
}

/** What sets one kind of case apart from another. */
export interface Mix {
  readonly settings: Feature;
  readonly mistake: Feature;
  /** The share of cases with a mistake. */
  readonly mistaken: number;
  /** May change the machines as an earlier install has left them. */
  readonly lastly?: Feature;
  readonly playbooks?: Weights<Playbook>;
  readonly platforms?: Weights<Platform>;
  readonly topology?: Topology;
  /** The share of builds that are drawn by line first. */
  readonly byLine?: number;
}

const FIRST_RUNS: Weights<Playbook> = [
  [20, 'install'],
  [3, 'prerequisites'],
];

const ALL_RUNS: Weights<Playbook> = [
  ...FIRST_RUNS,
  [3, 'scaleup-node'],
  [2, 'scaleup-master'],
  [1, 'scaleup-etcd'],
  [6, 'upgrade'],
  [2, 'upgrade-control-plane'],
  [2, 'upgrade-nodes'],
];

/** Where a mistake is made. */
type Fault = 'names' | 'groups' | 'duties' | 'settings';

function draftOf(dice: Dice, build: Build, playbook: Playbook, fault: Fault | undefined, mix: Mix): Draft {
  const isEnterprise = dice.chance(0.5);
  const patch = Number(build.version.split('.')[2]);
  const version = `${build.line}.${dice.weighted([6, patch], [2, patch + dice.int(1, 40)], [1, dice.int(0, patch)])}`;
  const draft: Draft = {
    dice,
    build,
    playbook,
    version,
    ...(version !== build.version && { registry: { openshift: version } }),
    names: nameStyle(dice, fault === 'names'),
    hardware: someHardware(dice, mix.platforms),
    groups: {},
    hosts: [],
    vars: isEnterprise
      ? { openshift_deployment_type: 'openshift-enterprise', oreg_auth_user: 'reader', oreg_auth_password: 'demo' }
      : { openshift_deployment_type: 'origin' },
    extraVars: {},
    files: {},
  };
  for (const [group, labels] of Object.entries(mix.topology ?? someTopology(dice, fault === 'groups')))
    for (const label of labels) hostIn(draft, label, group);
  return draft;
}

function finish(draft: Draft): DrawnCase {
  fitToServices(draft);
  const { build, playbook, hosts, vars, extraVars, files, registry, ansible } = draft;
  // With gathered facts and no metadata, how GCE names a host would be unknown, and the case could not be run.
  if (vars.openshift_cloudprovider_kind === 'gce')
    for (const { machine } of hosts) if (!machine.metadata) delete machine.facts;
  const groups = mapValues(draft.groups, (labels) => labels.map((label) => hostIn(draft, label).name));
  const machines = Object.fromEntries(hosts.map(({ name, machine }) => [name, machine]));
  const drawn: DrawnCase = { build: build.tag, playbook, groups, vars, machines };
  for (const host of hosts)
    if (Object.keys(host.vars).length > 0) drawn.hostVars = { ...drawn.hostVars, [host.name]: host.vars };
  if (Object.keys(extraVars).length > 0) drawn.extraVars = extraVars;
  if (Object.keys(files).length > 0) drawn.files = files;
  if (registry) drawn.registry = registry;
  if (ansible) drawn.ansible = ansible;
  return drawn;
}

export function assembled(options: CaseOptions, mix: Mix): fc.Arbitrary<Draw> {
  const someBuild = buildsOfAllLines(erasIn(options.builds, options.playbook), mix.byLine);
  const playbooks = options.used === false ? FIRST_RUNS : (mix.playbooks ?? ALL_RUNS);
  return rolled((dice) => {
    const build = dice.from(someBuild);
    const wanted = options.playbook ?? dice.weighted(...playbooks);
    const playbook = hasPlaybook(wanted, build) ? wanted : 'install';
    const hasMistake = options.mistakes !== false && dice.chance(mix.mistaken);
    const fault = hasMistake ? dice.weighted([1, 'names'], [1, 'groups'], [2, 'duties'], [14, 'settings']) : undefined;
    const draft = draftOf(dice, build, playbook, fault, mix);
    if (dice.chance(2 / 3)) cloudProvider(draft);
    addNewHost(draft);
    mix.settings(draft);
    const isFirstRun = FIRST_RUNS.some(([, first]) => first === playbook);
    if (!isFirstRun || (options.used ?? dice.chance(1 / 6))) markInstalled(draft);
    if (fault !== 'duties') makeSound(draft);
    respell(draft);
    if (fault === 'settings') mix.mistake(draft);
    mix.lastly?.(draft);
    return { drawn: finish(draft), hasMistake };
  });
}
