/** The case that a command line names. */

import { parseExtraVars } from '../ansible/inventory/extra-vars.ts';
import type { Inventory } from '../ansible/inventory/inventory.ts';
import { type ReadOptions, readInventory } from '../ansible/inventory/read.ts';
import { type Build, findBuild } from '../builds/build.ts';
import { mergedMachine } from '../contract/machine.ts';
import { PLAYBOOKS, type Playbook, type Registry, readOn, type Setup } from '../contract/setup.ts';
import { diskFiles } from '../load/disk.ts';
import { requireKnownMachines } from '../load/machines/known.ts';
import { installedBy, type Subject } from '../queries/subject.ts';
import { usualPlaybook } from '../queries/usual-runs.ts';
import { Page } from '../report/terminal.ts';
import { type Mask, maskerOf } from '../secrets/mask.ts';
import { maskerFor } from '../secrets/run-mask.ts';
import { answered, type Inquiry, type Installer, known, onModel } from '../simulation/inquiry.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { InputError } from '../support/errors.ts';
import { installerOf, overridesOf } from './given-engine.ts';
import type { Arguments } from './options.ts';

export interface GivenCase {
  /** The table's title and row, or the inventory's path. */
  readonly title: string;
  readonly subject: Subject;
  readonly build: Build | undefined;
}

/** A case whose setup may take earlier runs, which either engine can make. */
interface OpenCase extends Omit<GivenCase, 'subject'> {
  readonly playbook: Playbook;
  readonly setupFor: (build: Build) => Inquiry<Setup>;
}

export interface GivenRun {
  readonly title: string;
  readonly setup: Setup;
  readonly build: Build;
  readonly mask: Mask;
  readonly installer: Installer | undefined;
}

function warnOf({ warnings }: Inventory): void {
  const page = new Page(process.stderr);
  for (const { message } of warnings) page.text('warning: ', message, undefined, 'yellow');
  page.print();
}

export function maskFor(args: Arguments, setup: Pick<Setup, 'inventory' | 'env'>): Mask {
  return args.has('show-secrets') ? (data) => data : maskerOf(setup);
}

/** As `maskFor`, for what a run of either engine gives. */
export function maskForRun(args: Arguments, simulation: Simulation): Mask {
  return args.has('show-secrets') ? (data) => data : maskerFor(simulation);
}

export function inventoryOf(args: Arguments, build?: Build, config?: ReadOptions['config']): Inventory {
  if (!args.has('inventory')) throw new InputError('name an inventory with -i PATH.');
  const { ansible = build?.does.ansible } = overridesOf(args);
  const extraVars = parseExtraVars(args.all('extra-vars'), diskFiles);
  const inventory = readInventory(args.all('inventory'), diskFiles, extraVars, { ansible, config });
  warnOf(inventory);
  return inventory;
}

export async function givenMachines(args: Arguments): Promise<Setup['machines']> {
  return args.has('machines')
    ? (await import('../load/machines/read.ts')).readMachines(args.all('machines'), diskFiles)
    : new Map();
}

function registryOf(args: Arguments): Registry {
  const entries = args.all('registry').map((entry) => /^(openshift|etcd)=v?(\d+\.\d+\.\d+\S*)$/.exec(entry)?.slice(1));
  if (entries.includes(undefined)) throw new InputError('--registry takes openshift=X.Y.Z or etcd=X.Y.Z.');
  return Object.fromEntries(entries as string[][]);
}

async function fromTable(args: Arguments, name: string): Promise<OpenCase> {
  const { rowNamed } = await import('./given-row.ts');
  const { title, row, written, setupFor } = rowNamed(name, args.get('row'));
  const extraVars = parseExtraVars(args.all('extra-vars'), diskFiles);
  function* overridden(build: Build): Inquiry<Setup> {
    const setup = yield* setupFor(build);
    return extraVars.length > 0 ? { ...setup, inventory: setup.inventory.withExtraVars(extraVars) } : setup;
  }
  const build = row.steps.at(-1)?.build ?? (row.builds[0] as Build);
  warnOf(written.inventory);
  return { title, build, playbook: written.playbook, setupFor: overridden };
}

function fromInventory(args: Arguments, build: Build | undefined): OpenCase {
  const inventory = inventoryOf(args, build);
  const playbook = usualPlaybook(inventory, build);
  const setup: Setup = { inventory, machines: new Map(), playbook, registry: {}, env: process.env };
  const setupFor = (): Inquiry<Setup> => known(setup);
  return { title: args.all('inventory').join(', '), build: undefined, playbook, setupFor };
}

/** `others` is the number of words that follow the case's own. */
async function openCase(args: Arguments, others: number): Promise<OpenCase> {
  const isInventory = args.has('inventory');
  args.expectAtMost(others + Number(!isInventory));
  const [name] = args.positionals;
  if (!isInventory && name === undefined)
    throw new InputError('name a scenario, or an inventory with -i PATH. See --help.');
  if (isInventory && args.has('row')) throw new InputError('-t picks a row of a table, and -i names no table.');
  const [wanted, earlier] = [args.get('build'), args.get('from')];
  const chosen = wanted === undefined ? undefined : findBuild(wanted);
  const named = isInventory ? fromInventory(args, chosen) : await fromTable(args, name as string);
  const [machines, registry] = [await givenMachines(args), registryOf(args)];
  const playbook = args.choices('playbook', PLAYBOOKS).at(-1) ?? named.playbook;
  function* withOptions(setup: Setup): Inquiry<Setup> {
    requireKnownMachines(machines, setup.inventory, args.all('machines').join(', '));
    const merged = {
      ...setup,
      ...overridesOf(args),
      playbook,
      machines: new Map([
        ...setup.machines,
        ...[...machines].map(([host, machine]) => [host, mergedMachine(setup.machines.get(host), machine)] as const),
      ]),
      registry: { ...setup.registry, ...registry },
    };
    return earlier === undefined ? merged : yield* installedBy(earlier, merged);
  }
  // Most cases have one setup for all builds, and then the earlier install is made once.
  const prepared = new WeakMap<Setup, Setup>();
  function* setupFor(build: Build): Inquiry<Setup> {
    const plain = yield* named.setupFor(build);
    const setup = prepared.get(plain) ?? (yield* withOptions(plain));
    prepared.set(plain, setup);
    return setup;
  }
  const title = earlier === undefined ? named.title : `${named.title}, after an install with ${findBuild(earlier).tag}`;
  return { title, build: chosen ?? named.build, playbook, setupFor };
}

/** The case for the model, on any build. */
export async function givenCase(args: Arguments, others = 0): Promise<GivenCase> {
  const { title, build, playbook, setupFor } = await openCase(args, others);
  return { title, build, subject: { playbook, setupFor: (target) => onModel(setupFor(target)) } };
}

/** The case on the one build that it names, or on the checkout's. */
export async function givenRun(args: Arguments, others = 0): Promise<GivenRun> {
  const { title, setupFor, build: named } = await openCase(args, others);
  const installer = await installerOf(args);
  const build = installer?.build ?? named;
  if (!build) throw new InputError("name the installer's build with --build, as `rpm -q openshift-ansible` prints it.");
  const given = await answered(setupFor(build), installer);
  const setup = readOn(installer ? { ...given, ansible: installer.ansible } : given, build.does.ansible);
  return { title, setup, build, mask: maskFor(args, setup), installer };
}
