import { basename, dirname, relative, resolve } from 'node:path';
import { allBuilds, type Build, requireModel } from '../../builds/build.ts';
import { Page, printJson } from '../../report/terminal.ts';
import { countedFindings } from '../../scenario/expectations.ts';
import { type FirstTable, tableFromSetup } from '../../scenario/from-setup.ts';
import { likeliestBuild } from '../../scenario/likeliest-build.ts';
import type { ExitCode } from '../commands.ts';
import { givenCase } from '../given-case.ts';
import type { Arguments } from '../options.ts';
import { requirePlaceForTable } from '../table-file.ts';
import { addInputNotes, onlyInventory, pathsRead, wroteTable } from '../table-inputs.ts';
import { replaceFile } from '../write-file.ts';

const SCHEMA = 'node_modules/factsim/schema/table.schema.json';

function stemOf(path: string): string {
  return basename(resolve(path)).replace(/(\.factsim)?\.\w+$/, '');
}

function printNotes(args: Arguments, out: string, first: FirstTable, guessed?: Build): void {
  const { simulation } = first;
  const page = new Page(process.stderr).line(wroteTable(out, args), 'green');
  if (guessed) page.text('', `No --build was given, so it is about ${guessed.tag}, the newest of its line.`);
  if (simulation.failure ?? countedFindings(simulation).length)
    page.text('', `It expects what is wrong today; see: factsim check ${out}`, 'yellow');
  addInputNotes(page, first);
  page.print();
}

export async function run(args: Arguments): Promise<ExitCode> {
  args.expectAtMost(0);
  const source = onlyInventory(args);
  // The very case that `check` would be given. An inventory's setup is the same on every build.
  const given = await givenCase(args);
  const setup = given.subject.setupFor(allBuilds().at(-1) as Build);
  const out = args.get('out') ?? `${stemOf(source)}.factsim.yaml`;
  requirePlaceForTable(out, pathsRead(args, setup), args.has('force'));
  const build = requireModel(given.build ?? likeliestBuild(setup), 'there are no facts to write down');
  const head = { title: stemOf(args.get('out') ?? source), inventory: relative(dirname(out), source) || '.' };
  const first = tableFromSetup(setup, build, out, head);
  const text = `# yaml-language-server: $schema=${relative(dirname(out), SCHEMA)}\n${first.text}`;
  replaceFile(out, text);
  if (args.has('json')) printJson({ file: out, table: first.table });
  else process.stdout.write(text);
  printNotes(args, out, first, given.build ? undefined : build);
  return 0;
}
