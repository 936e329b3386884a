import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import mapValues from 'lodash/mapValues.js';
import omit from 'lodash/omit.js';
import pick from 'lodash/pick.js';
import * as z from 'zod/mini';
import { extraVarsOf } from '../../ansible/inventory/extra-vars.ts';
import { memoryFiles, readInventory } from '../../ansible/inventory/read.ts';
import { dumpJson, parseJson } from '../../ansible/python/json.ts';
import { fromValue } from '../../ansible/python/objects.ts';
import { type Dict, isDict } from '../../ansible/python/value.ts';
import { completeMachine } from '../../contract/machine.ts';
import { findAnsible } from '../../engines/checkout/ansible.ts';
import {
  type Checkout,
  type CheckoutPlaybook,
  checkoutAt,
  isCheckout,
  PLAYBOOK_FILES,
  statedBuild,
} from '../../engines/checkout/checkout.ts';
import { inventoryText } from '../../engines/checkout/inventory.ts';
import { Pool } from '../../engines/checkout/pool.ts';
import { expectationOf } from '../../engines/checkout/recording.ts';
import { type CheckoutCase, runCase } from '../../engines/checkout/run.ts';
import { withTag } from '../../engines/checkout/tags.ts';
import { registrySchema } from '../../load/case.ts';
import { readText } from '../../load/disk.ts';
import { requireKnownMachines } from '../../load/machines/known.ts';
import { machinesSchema, mapping, texts } from '../../load/machines/schema.ts';
import { Page } from '../../report/terminal.ts';
import { maskPlain } from '../../secrets/mask.ts';
import { formatLocation, InputError, type Location } from '../../support/errors.ts';
import { groupBy } from '../../support/group-by.ts';
import { validated } from '../../support/validation.ts';
import type { ExitCode } from '../commands.ts';
import type { Arguments } from '../options.ts';

const CLEAR_LINE = '\r\u001b[K';

const interfaceSchema = z.strictObject({
  name: z.string(),
  ip: z.string(),
  prefix: z.optional(z.int()),
  mtu: z.optional(z.int()),
});

/** What only the real playbooks can tell apart. The rest of a machine is as the model has it. */
const wiringSchema = z.partial(
  z.looseObject({ interfaces: z.array(interfaceSchema), dns: z.record(z.string(), z.nullable(z.string())) }),
);

const caseSchema = z.partial(
  z.strictObject({
    name: z.string(),
    build: z.string(),
    playbook: z.enum(Object.keys(PLAYBOOK_FILES) as CheckoutPlaybook[]),
    only: z.literal('facts'),
    ansible: z.string(),
    inventory: z.string(),
    files: texts,
    extraVars: mapping,
    env: texts,
    machines: z.record(z.string(), wiringSchema),
    registry: registrySchema,
    expect: z.unknown(),
  }),
);

interface Entry {
  readonly at: Location;
  /** As it was given, with the build that it runs on. */
  readonly data: Dict & { build: string };
  readonly given: CheckoutCase;
}

function entryOf(line: string, at: Location, defaults: Dict, ansibleVersion: string): Entry {
  const written = parseJson(line);
  if (!isDict(written)) throw new InputError('this line is not a JSON object. Give one case a line.');
  const data = { ...written, ...defaults, ...written };
  const {
    build,
    playbook = 'install',
    only,
    ansible,
    inventory,
    files,
    machines = {},
    env,
    registry,
  } = validated(caseSchema, data, 'a case');
  if (inventory === undefined) throw new InputError('a case needs its inventory.');
  if (build === undefined) throw new InputError('no spec file states a build, so the case or --build must.');
  if (ansible && !ansibleVersion.startsWith(`${ansible}.`))
    throw new InputError(`the case is for Ansible ${ansible}, and this is ${ansibleVersion}. Pass --ansible-playbook.`);
  const parsed = readInventory(['hosts'], memoryFiles({ ...files, hosts: inventory }));
  const modelled = mapValues(machines, (machine) => omit(machine, 'interfaces', 'dns'));
  const specs = new Map(Object.entries(validated(machinesSchema, modelled, 'machines')));
  requireKnownMachines(specs, parsed, 'machines');
  const given = {
    playbook,
    only,
    env,
    registry,
    inventory: inventoryText(inventory, files),
    extraVars: extraVarsOf((written.extraVars ?? {}) as Dict),
    machines: Object.fromEntries(
      parsed.hosts.map((host, place) => [
        host,
        { ...completeMachine(host, place, specs.get(host)), ...pick(machines[host], 'interfaces', 'dns') },
      ]),
    ),
  };
  return { at, data: { ...data, build: build.includes('-') ? build : `${build}-1` }, given };
}

/** Every case is checked before the first one runs. */
async function readEntries(files: readonly string[], defaults: Dict, ansibleVersion: string): Promise<Entry[]> {
  if (files.length === 0 && process.stdin.isTTY) throw new InputError('name a file of cases, or pipe them in.');
  const inputs =
    files.length > 0
      ? files.map((file) => ({ file, all: readText(file) }))
      : [{ file: 'stdin', all: await text(process.stdin) }];
  const entries = inputs.flatMap(({ file, all }) =>
    all.split('\n').flatMap((line, index) => {
      const at = { file, line: index + 1 };
      try {
        return line.trim() ? entryOf(line.trim(), at, defaults, ansibleVersion) : [];
      } catch (error) {
        throw error instanceof InputError ? new InputError(error.message, at) : error;
      }
    }),
  );
  if (entries.length === 0) throw new InputError('there is no case in the input. Give one JSON case a line.');
  return entries;
}

/** A tree that states the build, or else the tag of a repository, or else a tree that states none. */
function withBuild(paths: readonly string[], build: string, use: (checkout: Checkout) => Promise<void>): Promise<void> {
  const stating = (wanted: string | undefined): string | undefined =>
    paths.find((path) => isCheckout(path) && statedBuild(path) === wanted);
  const repository = paths.find((path) => existsSync(`${path}/.git`) || existsSync(`${path}/refs`));
  const tree = stating(build) ?? (repository ? undefined : stating(undefined));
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
  const builds = groupBy(entries, ({ data }) => data.build).entries();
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
