import { basename, dirname, relative, resolve } from 'node:path';
import mapValues from 'lodash/mapValues.js';
import { allBuilds, type Build, findBuild } from '../../builds/build.ts';
import { lineOf } from '../../builds/released.ts';
import { printed } from '../../installer/host.ts';
import { extraVarsOf } from '../../inventory/extra-vars.ts';
import type { Inventory } from '../../inventory/inventory.ts';
import type { MachineSpec } from '../../machines/machine.ts';
import { same } from '../../python/differences.ts';
import { isDict, type Value } from '../../python/value.ts';
import { expectationsMetBy } from '../../scenario/from-run.ts';
import type { TableData } from '../../scenario/schema.ts';
import { formatTable } from '../../scenario/write.ts';
import { isSecretName, maskerOf } from '../../secrets.ts';
import type { Setup } from '../../setup.ts';
import { simulate } from '../../simulate.ts';
import { InputError } from '../../support/errors.ts';
import type { ExitCode } from '../commands.ts';
import { inventoryOf, machinesOf } from '../given-case.ts';
import type { Arguments } from '../options.ts';
import { Page, printJson } from '../terminal.ts';
import { createFile } from '../write-file.ts';

const SCHEMA = 'node_modules/factsim/schema/table.schema.json';

/** The newest build of the line that the inventory asks for. */
function likeliestBuild(inventory: Inventory): Build {
  const definition = inventory.definition(inventory.groups.get('masters')?.[0] ?? 'localhost', 'openshift_release');
  const line = lineOf((definition?.typed ?? printed(definition?.value)).replace(/^v/, ''));
  return allBuilds().findLast((build) => build.line === line) ?? (allBuilds().at(-1) as Build);
}

/** A table is made to be committed, so it gets neither secrets nor the bulk of gathered facts. */
function setupToKeep(inventory: Inventory, gathered: Setup['machines']): Setup {
  const setup: Setup = { inventory, machines: new Map(), playbook: 'install', registry: {}, env: {} };
  const known = [...gathered].filter(([host]) => inventory.has(host));
  const machines = mapValues(
    Object.fromEntries(known),
    ({ facts: _, ...machine }): MachineSpec => maskerOf(setup)(machine),
  );
  return { ...setup, machines: new Map(Object.entries(machines)) };
}

function stemOf(path: string): string {
  return basename(resolve(path)).replace(/(\.factsim)?\.\w+$/, '');
}

/** A secret keeps its shape, which the installer checks. */
function withPlaceholders(setup: Setup, name: string, value: Value): Value {
  if (Array.isArray(value) && isSecretName(name)) return value.map((item) => withPlaceholders(setup, name, item));
  if (isDict(value) && isSecretName(name)) return mapValues(value, (item) => withPlaceholders(setup, name, item));
  return maskerOf(setup)(value, name);
}

export async function run(args: Arguments): Promise<ExitCode> {
  args.expectAtMost(0);
  const [source = '', another] = args.all('inventory');
  if (another !== undefined) throw new InputError('a table names one inventory; put these in one directory.');
  const setup = setupToKeep(inventoryOf(args), await machinesOf(args));
  const build = args.has('build') ? findBuild(args.get('build') as string) : likeliestBuild(setup.inventory);
  const out = args.get('out') ?? `${stemOf(source)}.factsim.yaml`;
  const extras = setup.inventory.allDefinitions.filter(({ owner }) => owner === 'extra vars');
  const extraVars = Object.fromEntries(extras.map(({ name, value }) => [name, withPlaceholders(setup, name, value)]));
  const replaced = extras.filter(({ name, value }) => !same(value, extraVars[name])).map(({ name }) => name);
  const simulation = simulate({ ...setup, inventory: setup.inventory.withExtraVars(extraVarsOf(extraVars)) }, build);
  const table: TableData = {
    title: stemOf(args.get('out') ?? source),
    inventory: relative(dirname(out), source) || '.',
    ...(extras.length > 0 && { extraVars }),
    ...(setup.machines.size > 0 && { machines: Object.fromEntries(setup.machines) }),
    rows: [
      {
        name: simulation.failure ? 'is refused' : 'installs as expected',
        builds: build.tag,
        expect: expectationsMetBy(simulation),
      },
    ],
  };
  const text = `# yaml-language-server: $schema=${relative(dirname(out), SCHEMA)}\n${formatTable(table)}`;
  createFile(out, text, args.has('force'));
  if (args.has('json')) printJson({ file: out, table });
  else process.stdout.write(text);
  const page = new Page(process.stderr).line(`Wrote ${out}. Run it with: factsim test ${out}`, 'green');
  if (!args.has('build')) page.text('', `No --build was given, so it is about ${build.tag}, the newest of its line.`);
  if (simulation.failure ?? table.rows[0]?.expect?.findings?.length)
    page.text('', `It expects what is wrong today; see: factsim check ${out}`, 'yellow');
  if (replaced.length > 0) page.text('', `Secrets are replaced by placeholders in: ${replaced.join(', ')}`, 'yellow');
  if (simulation.run.unsetEnv.size > 0)
    page.text(
      '',
      `A table has its own environment. Set under env: ${[...simulation.run.unsetEnv].join(', ')}`,
      'yellow',
    );
  page.print();
  return 0;
}
