import { requireModel } from '../../builds/build.ts';
import { failureOf, onSameMachines, type Runs } from '../../queries/compare.ts';
import { inTurn } from '../../queries/usual-runs.ts';
import { answered } from '../../simulation/inquiry.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import { InputError } from '../../support/errors.ts';
import type { ExitCode } from '../commands.ts';
import { type GivenRun, givenRun, playbooksOf } from '../given-case.ts';
import type { Arguments } from '../options.ts';
import { printDiff } from '../print-diff.ts';

const USAGE = 'name two inventories, as in `factsim diff hosts hosts.new`, or one with -e or --installer. See --help.';

/** The command line of each side. */
function sidesOf(args: Arguments): [before: Arguments, after: Arguments] {
  const [inventories, checkouts] = [[...args.all('inventory'), ...args.positionals], args.all('installer')];
  const side = (values: Parameters<Arguments['withValues']>[0]): Arguments =>
    args.withValues({ inventory: inventories, ...values }, []);
  if (inventories.length === 0 || checkouts.length > 2) throw new InputError(USAGE);
  if (checkouts.length === 2) return [side({ installer: checkouts[0] }), side({ installer: checkouts[1] })];
  if (inventories.length === 2) return [side({ inventory: inventories[0] }), side({ inventory: inventories[1] })];
  if (checkouts.length === 1) return [side({ installer: [], 'ansible-playbook': [] }), side({})];
  if (inventories.length === 1 && args.has('extra-vars')) return [side({ 'extra-vars': [] }), side({})];
  throw new InputError(USAGE);
}

/** The model stands for upstream, so it must have the checkout's build, and read the inventory by the same rules. */
function asUpstreamOf({ installer }: GivenRun, args: Arguments): Arguments {
  if (!installer || args.has('installer')) return args;
  const build = requireModel(installer.build, 'upstream has to be a checkout too: give --installer twice');
  return args.withValues({ build: build.tag, ansible: installer.ansible });
}

/** What sets one side apart from the other. */
function nameOf(args: Arguments, other: Arguments, { title, build }: GivenRun): string {
  if (args.get('installer') !== other.get('installer')) return args.get('installer') ?? `upstream's ${build.tag}`;
  return args.has('extra-vars') && !other.has('extra-vars') ? `${title} with -e` : args.all('inventory').join(', ');
}

/** A scale-up runs on the cluster that the old inventory has installed. */
function isScaleUpOf(original: GivenRun, edited: GivenRun, args: Arguments): boolean {
  const isLeftToUs = !args.has('from') && !args.has('playbook');
  const [before, after] = [original.setup.playbook, edited.setup.playbook];
  return isLeftToUs && original.build.tag === edited.build.tag && before === 'install' && after !== before;
}

async function runsOf(args: Arguments, { setup, build, installer }: GivenRun): Promise<Runs> {
  if (!installer) requireModel(build, 'there are no facts to compare');
  return answered(inTurn(playbooksOf(args, setup, build), setup, build), installer);
}

/** The edited case, on the machines as those runs leave them. */
function following(runs: Runs, edited: GivenRun): GivenRun {
  if (failureOf(runs)) return edited;
  const left = [...(runs.at(-1) as Simulation).setupAfter.machines].filter(([host]) =>
    edited.setup.inventory.has(host),
  );
  return { ...edited, setup: { ...edited.setup, machines: new Map([...edited.setup.machines, ...left]) } };
}

export async function run(args: Arguments): Promise<ExitCode> {
  const [[older, newer], placed] = [sidesOf(args), onSameMachines()];
  const edited = await givenRun(newer, 0, placed);
  const original = await givenRun(asUpstreamOf(edited, older), 0, placed);
  const first = runsOf(older, original);
  const second = runsOf(newer, isScaleUpOf(original, edited, args) ? following(await first, edited) : edited);
  const runs = await Promise.all([first, second]);
  const before = { name: nameOf(older, newer, original), runs: runs[0], mask: original.mask };
  const after = { name: nameOf(newer, older, edited), runs: runs[1], mask: edited.mask };
  const titles = [original, edited].map(({ build, setup }) => `${setup.playbook} with openshift-ansible ${build.tag}`);
  return printDiff(args, [...new Set(titles)].join(', against '), before, after) ? 1 : 0;
}
