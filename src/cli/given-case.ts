/** The case that a command line names. */

import type { Inventory } from '../ansible/inventory/inventory.ts';
import { type Build, findBuild } from '../builds/build.ts';
import { mergedMachine } from '../contract/machine.ts';
import { PLAYBOOKS, type Playbook, type Registry, readOn, type Setup } from '../contract/setup.ts';
import { diskFiles } from '../load/disk.ts';
import { requireKnownMachines } from '../load/machines/known.ts';
import { type Hop, hopTitle, type Journey, linesBetween, obstacleOf, skippedLine, travel } from '../queries/chain.ts';
import type { Subject } from '../queries/subject.ts';
import { usualPlaybook, withPrerequisites } from '../queries/usual-runs.ts';
import { printNote } from '../report/terminal.ts';
import { newestWanted, type WantedBuild } from '../scenario/likeliest-build.ts';
import type { Mask } from '../secrets/mask.ts';
import { answered, type Inquiry, type Installer, known, onModel } from '../simulation/inquiry.ts';
import { InputError } from '../support/errors.ts';
import { installerOf, overridesOf } from './given-engine.ts';
import { givenFiles } from './given-files.ts';
import { givenHops, leadsUpTo, requireRising } from './given-hops.ts';
import { givenExtraVars, hopInventory, inventoryOf, warnOf } from './given-inventory.ts';
import { maskFor, maskForRun, maskOfAll } from './given-masks.ts';
import { givenPlugins } from './given-plugins.ts';
import type { RowReference } from './given-row.ts';
import type { Arguments, OptionName } from './options.ts';

export interface GivenCase {
  /** The table's title and row, or the inventory's path. */
  readonly title: string;
  readonly row?: RowReference;
  readonly subject: Subject;
  /** The build that is meant, where none is named. */
  readonly likeliest: () => WantedBuild;
  readonly build: Build | undefined;
  /** Masks the secrets of the earlier hops' inventories. */
  readonly mask: Mask;
}

/** A case whose setup may take earlier runs, which either engine can make. */
interface OpenCase extends Pick<GivenCase, 'title' | 'row' | 'build'> {
  readonly playbook: Playbook;
  readonly inventory: Inventory;
  readonly setupFor: (build: Build) => Inquiry<Setup>;
}

/** The same, after the hops of `--from`. */
interface ReachedCase extends Omit<GivenCase, 'subject'> {
  /** Those hops, and the case's own on that build. */
  readonly hopsTo: (build: Build) => Hop[];
  readonly earlier: readonly Hop[];
  readonly playbookOn: (build: Build | undefined) => Playbook;
  readonly journeyTo: (build: Build, playbook: Playbook) => Inquiry<Journey>;
}

export interface GivenRun extends Pick<GivenCase, 'title' | 'row'> {
  readonly setup: Setup;
  readonly build: Build;
  readonly mask: Mask;
  readonly installer: Installer | undefined;
}

export interface GivenChain extends GivenRun, Journey {
  /** The last is the case's own. */
  readonly hops: readonly Hop[];
  /** False for a mere install that prepares the machines, with the case's own inventory and line. */
  readonly isChain: boolean;
}

export async function givenMachines(args: Arguments, inventory: Inventory): Promise<Setup['machines']> {
  return args.has('machines')
    ? (await import('../load/machines/read.ts')).readMachines(args.all('machines'), diskFiles, inventory)
    : new Map();
}

export function registryOf(args: Arguments): Registry {
  const entries = args.all('registry').map((entry) => /^(openshift|etcd)=v?(\d+\.\d+\.\d+\S*)$/.exec(entry)?.slice(1));
  if (entries.includes(undefined)) throw new InputError('--registry takes openshift=X.Y.Z or etcd=X.Y.Z.');
  return Object.fromEntries(entries as string[][]);
}

/** With any of these, what runs is no longer what a row's name speaks of. */
const CHANGE_A_ROW: readonly OptionName[] = [
  'machines',
  'playbook',
  'from',
  'extra-vars',
  'registry',
  'installer',
  'between',
];

async function fromTable(args: Arguments, name: string, chosen: Build | undefined): Promise<OpenCase> {
  const { rowNamed } = await import('./given-row.ts');
  const { title, place, reference, row, written, setupFor } = rowNamed(
    name,
    args.get('row'),
    givenFiles(args),
    await givenPlugins(args),
  );
  const extraVars = givenExtraVars(args);
  function* overridden(build: Build): Inquiry<Setup> {
    const setup = yield* setupFor(build);
    return extraVars.length > 0 ? { ...setup, inventory: setup.inventory.withExtraVars(extraVars) } : setup;
  }
  const build = row.steps.at(-1)?.build ?? (row.builds[0] as Build);
  warnOf(written.inventory);
  const isAsWritten = (!chosen || row.builds.includes(chosen)) && !CHANGE_A_ROW.some((option) => args.has(option));
  return {
    title: isAsWritten ? title : `The case of ${place}`,
    row: reference,
    build,
    playbook: written.playbook,
    inventory: written.inventory,
    setupFor: overridden,
  };
}

function fromInventory(args: Arguments, build: Build | undefined): OpenCase {
  const inventory = inventoryOf(args, build);
  const playbook = usualPlaybook(inventory, build);
  const setup: Setup = { inventory, machines: new Map(), playbook, registry: {}, env: process.env };
  const setupFor = (): Inquiry<Setup> => known(setup);
  return { title: args.all('inventory').join(', '), build: undefined, playbook, inventory, setupFor };
}

/** `others` is the number of words that follow the case's own. */
async function openCase(args: Arguments, others: number, amend = (setup: Setup): Setup => setup): Promise<ReachedCase> {
  const isInventory = args.has('inventory');
  args.expectAtMost(others + Number(!isInventory));
  const [name] = args.positionals;
  if (!isInventory && name === undefined)
    throw new InputError('name a scenario, or an inventory with -i PATH. See --help.');
  if (isInventory && args.has('row')) throw new InputError('-t picks a row of a table, and -i names no table.');
  const wanted = args.get('build');
  const chosen = wanted === undefined ? undefined : findBuild(wanted);
  const named = isInventory ? fromInventory(args, chosen) : await fromTable(args, name as string, chosen);
  const [machines, registry, plugins] = [
    await givenMachines(args, named.inventory),
    registryOf(args),
    await givenPlugins(args),
  ];
  const earlier = givenHops(args, named.title, (path, build) => hopInventory(args, path, build));
  requireRising(earlier.map((hop) => hop.build));
  const asked = args.choices('playbook', PLAYBOOKS).at(-1);
  const playbookOn = (build: Build | undefined): Playbook =>
    asked ?? (leadsUpTo(earlier, build) ? 'upgrade' : named.playbook);
  function* withOptions(setup: Setup, playbook: Playbook): Inquiry<Journey> {
    requireKnownMachines(machines, setup.inventory, args.all('machines').join(', '));
    const merged = {
      ...setup,
      ...overridesOf(args),
      playbook,
      plugins,
      machines: new Map([
        ...setup.machines,
        ...[...machines].map(([host, machine]) => [host, mergedMachine(setup.machines.get(host), machine)] as const),
      ]),
      registry: { ...setup.registry, ...registry },
    };
    return yield* travel(earlier, amend(merged));
  }
  // Most cases have one setup for all builds, and then the earlier runs are made once.
  const prepared = new WeakMap<Setup, Journey>();
  function* journeyTo(build: Build, playbook: Playbook): Inquiry<Journey> {
    const plain = yield* named.setupFor(build);
    const journey = prepared.get(plain) ?? (yield* withOptions(plain, playbook));
    prepared.set(plain, journey);
    return journey;
  }
  const past = earlier.map(({ playbook, build }) => `an ${playbook} with ${build.tag}`).join(' and ');
  const masks = earlier.flatMap(({ inventory }) => (inventory ? maskFor(args, { inventory, env: process.env }) : []));
  return {
    title: past ? `${named.title}, after ${past}` : named.title,
    row: named.row,
    build: chosen ?? named.build,
    mask: maskOfAll(masks),
    earlier,
    likeliest: () => newestWanted({ inventory: named.inventory, machines, env: process.env }),
    hopsTo: (build) => [...earlier, { build, playbook: playbookOn(build), source: named.title }],
    playbookOn,
    journeyTo,
  };
}

/** For an inventory that is left to itself, they are what its user would run. */
export function playbooksOf(args: Arguments, setup: Setup, build: Build): Playbook[] {
  const isFirstRun = args.has('inventory') && !args.has('playbook') && !args.has('from');
  return isFirstRun ? withPrerequisites(setup, build) : [setup.playbook];
}

/** For the commands that tell of the last run alone, which must then be reached. */
export function requireArrival(args: Arguments, hops: readonly Hop[], { runs }: Journey): void {
  const obstacle = obstacleOf(hops, runs);
  if (!obstacle) return;
  const { index, problem } = obstacle;
  const hop = hops[index] as Hop;
  const title = index === 0 ? `the install with ${hop.build.tag}` : hopTitle(hop, index);
  const mask = maskOfAll(runs.map((run) => maskForRun(args, run)));
  throw new InputError(mask(`${title} is refused: ${problem.message}. ${problem.remedy}`), runs[index]?.failure);
}

/** The case for the model, on any build that can follow its hops. */
export async function givenCase(args: Arguments, others = 0): Promise<GivenCase> {
  const { title, build, mask, earlier, playbookOn, journeyTo, likeliest } = await openCase(args, others);
  const [playbook, last] = [playbookOn(build), earlier.at(-1)];
  const setupFor = (target: Build): Setup => {
    const journey = onModel(journeyTo(target, playbook));
    requireArrival(args, earlier, journey);
    return journey.setup;
  };
  const admits = (target: Build): boolean =>
    !last ||
    !playbook.startsWith('upgrade') ||
    (linesBetween(last.build, target) >= 0 && !skippedLine(last.build, { build: target, playbook }));
  const playbooksOn = (target: Build): Playbook[] => playbooksOf(args, setupFor(target), target);
  return {
    title,
    build,
    mask,
    likeliest,
    subject: { playbook, setupFor, admits, ...(args.has('inventory') && { playbooksOn }) },
  };
}

function announced({ build, because }: WantedBuild, args: Arguments): Build {
  // A log may yet show another, and its report says which is taken.
  if (!args.has('log'))
    printNote(
      `Taking openshift-ansible ${build.tag}, ${because}. Pass --build with what \`rpm -q openshift-ansible\` prints.`,
    );
  return build;
}

/** The case on the one build that it names, or on the checkout's, as far as its hops get. `amend` comes before those. */
export async function givenChain(args: Arguments, others = 0, amend?: (setup: Setup) => Setup): Promise<GivenChain> {
  const {
    title,
    row,
    build: named,
    mask,
    earlier,
    hopsTo,
    playbookOn,
    journeyTo,
    likeliest,
  } = await openCase(args, others, amend);
  const installer = await installerOf(args);
  const build = installer?.build ?? named ?? announced(likeliest(), args);
  const hops = hopsTo(build);
  const isChain = leadsUpTo(earlier, build) || earlier.some(({ inventory }) => inventory);
  if (isChain) requireRising(hops.map((hop) => hop.build));
  const { runs, setup: given } = await answered(journeyTo(build, playbookOn(build)), installer);
  const setup = readOn(installer ? { ...given, ansible: installer.ansible } : given, build.does.ansible);
  return { title, row, setup, build, mask: maskOfAll([mask, maskFor(args, setup)]), installer, hops, runs, isChain };
}

export async function givenRun(args: Arguments, others = 0, amend?: (setup: Setup) => Setup): Promise<GivenRun> {
  const chain = await givenChain(args, others, amend);
  requireArrival(args, chain.hops, chain);
  return chain;
}
