import { requireModel } from '../../builds/build.ts';
import { inTurn } from '../../queries/usual-runs.ts';
import { answered } from '../../simulation/inquiry.ts';
import { InputError } from '../../support/errors.ts';
import type { ExitCode } from '../commands.ts';
import { type GivenRun, givenRun, playbooksOf } from '../given-case.ts';
import type { Arguments } from '../options.ts';
import { printDiff, type Side } from '../print-diff.ts';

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

export async function run(args: Arguments): Promise<ExitCode> {
  const [older, newer] = sidesOf(args);
  const edited = await givenRun(newer);
  const original = await givenRun(asUpstreamOf(edited, older));
  const side = async (own: Arguments, other: Arguments, given: GivenRun): Promise<Side> => {
    const { setup, build, installer, mask } = given;
    if (!installer) requireModel(build, 'there are no facts to compare');
    const runs = await answered(inTurn(playbooksOf(own, setup, build), setup, build), installer);
    return { name: nameOf(own, other, given), runs, mask };
  };
  const [before, after] = await Promise.all([side(older, newer, original), side(newer, older, edited)]);
  const titles = [original, edited].map(({ build, setup }) => `${setup.playbook} with openshift-ansible ${build.tag}`);
  return printDiff(args, [...new Set(titles)].join(', against '), before, after) ? 1 : 0;
}
