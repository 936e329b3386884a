import { existsSync } from 'node:fs';
import { dumpJson } from '../../ansible/python/json.ts';
import { fromValue } from '../../ansible/python/objects.ts';
import type { Dict } from '../../ansible/python/value.ts';
import { findAnsible } from '../../engines/checkout/ansible.ts';
import { type Checkout, checkoutAt, isCheckout, statedBuild } from '../../engines/checkout/checkout.ts';
import { Pool } from '../../engines/checkout/pool.ts';
import { expectationOf } from '../../engines/checkout/recording.ts';
import { runCase } from '../../engines/checkout/run.ts';
import { withTag } from '../../engines/checkout/tags.ts';
import { Page } from '../../report/terminal.ts';
import { maskPlain } from '../../secrets/mask.ts';
import { formatLocation, InputError } from '../../support/errors.ts';
import { groupBy } from '../../support/group-by.ts';
import { type Entry, readEntries } from '../cases-to-record.ts';
import type { ExitCode } from '../commands.ts';
import type { Arguments } from '../options.ts';

const CLEAR_LINE = '\r\u001b[K';

function treesStating(paths: readonly string[], build: string | undefined): string[] {
  return paths.filter((path) => isCheckout(path) && statedBuild(path) === build);
}

function repositoryAmong(paths: readonly string[]): string | undefined {
  return paths.find((path) => existsSync(`${path}/.git`) || existsSync(`${path}/refs`));
}

/** A tree is of one build, even if it does not say which. Otherwise a recording would bear another build's name. */
function requireOneUnstated(paths: readonly string[], builds: readonly string[]): void {
  const trees = repositoryAmong(paths) ? [] : treesStating(paths, undefined);
  const wanted = builds.filter((build) => treesStating(paths, build).length === 0);
  if (trees.length * wanted.length <= 1) return;
  throw new InputError(
    `no spec file states the build of ${trees.join(' or ')}, and the cases ask for ${wanted.join(', ')}. Record each such tree on its own, with the cases of its build.`,
  );
}

/** A tree that states the build, or else the tag of a repository, or else a tree that states none. */
function withBuild(paths: readonly string[], build: string, use: (checkout: Checkout) => Promise<void>): Promise<void> {
  const repository = repositoryAmong(paths);
  const [tree] = [...treesStating(paths, build), ...(repository ? [] : treesStating(paths, undefined))];
  if (tree) return use(checkoutAt(tree, build));
  if (repository) return withTag(repository, build, use);
  throw new InputError(`no --installer is a checkout of ${build}, or a git repository with its tag.`);
}

/** The keys keep their order, and those within them are sorted, so that two recordings compare line by line. */
function format(recording: Dict): string {
  const style = { sortKeys: true, separators: [',', ':'] };
  const pairs = Object.entries(recording).map(
    ([key, value]) => `${JSON.stringify(key)}:${dumpJson(fromValue(value), style)}`,
  );
  return `{${pairs.join(',')}}\n`;
}

export async function run(args: Arguments): Promise<ExitCode> {
  const paths = args.all('installer');
  const [first] = paths;
  if (first === undefined)
    throw new InputError('record needs --installer, a checkout or a git repository of openshift-ansible.');
  const missing = paths.find((path) => !existsSync(path));
  if (missing) throw new InputError('no such folder', { file: missing });
  const ansible = findAnsible(args.get('ansible-playbook'));
  const [build, only] = [args.get('build') ?? statedBuild(first), args.choices('only', ['facts']).at(-1)];
  const entries = await readEntries(
    args.positionals,
    { ...(build && { build }), ...(only && { only }) },
    ansible.version,
  );

  const byBuild = groupBy(entries, ({ data }) => data.build);
  requireOneUnstated(paths, [...byBuild.keys()]);

  const lines = new Map<Entry, string>();
  let [printed, unrecorded] = [0, 0];
  const finish = (entry: Entry, outcome: Dict | InputError): void => {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
    if (outcome instanceof InputError) {
      unrecorded++;
      new Page(process.stderr)
        .line(maskPlain(`factsim: ${formatLocation(entry.at)}: not recorded: ${outcome.message}`))
        .print();
    }
    lines.set(entry, outcome instanceof InputError ? '' : format({ ...entry.data, expect: outcome }));
    while (lines.has(entries[printed] as Entry)) process.stdout.write(lines.get(entries[printed++] as Entry) as string);
    if (process.stderr.isTTY && lines.size < entries.length)
      process.stderr.write(`${lines.size} of ${entries.length} cases`);
  };
  const usersFault = (error: unknown): InputError => {
    if (error instanceof InputError) return error;
    throw error;
  };

  const pool = new Pool(ansible, { workers: args.number('workers', { least: 1, most: 256 }) });
  const builds = byBuild.entries();
  const recordBuilds = async (): Promise<void> => {
    for (const [tag, some] of builds) {
      try {
        await withBuild(paths, tag, async (checkout) => {
          const record = async ({ given }: Entry): Promise<Dict> =>
            expectationOf(await runCase(pool, checkout, given), given);
          await Promise.all(some.map(async (entry) => finish(entry, await record(entry).catch(usersFault))));
          await pool.release(checkout.root);
        });
      } catch (error) {
        for (const entry of some) finish(entry, usersFault(error));
      }
    }
  };
  // Leaving by `exit` removes the unpacked tags.
  for (const [signal, status] of [
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ] as const)
    process.once(signal, () => process.exit(status));
  await Promise.all(Array.from({ length: pool.size }, recordBuilds)).finally(() => pool.close());
  return unrecorded > 0 ? 2 : 0;
}
