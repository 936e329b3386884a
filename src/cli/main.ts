import { own } from '../ansible/python/value.ts';
import { Page, printJson } from '../report/terminal.ts';
import { InputError } from '../support/errors.ts';
import { didYouMean } from '../support/suggest.ts';
import { COMMANDS, type Command, type ExitCode } from './commands.ts';
import { printHelp, printOverview } from './help.ts';
import { Arguments, type OptionName } from './options.ts';

const UNUSABLE_INPUT = 2;
const INTERNAL_ERROR = 3;

/** Set when the bundle is built. */
declare const VERSION: string;

/** Fills in what a command line leaves to Ansible's settings, and the tags of the builds that it names. */
async function completed(typed: Arguments, { options, wordsBesideCase = -1 }: Command): Promise<Arguments> {
  const namesNoCase = typed.positionals.length <= wordsBesideCase && !typed.has('batch');
  let args = options.includes('inventory')
    ? (await import('./given-files.ts')).withInventory(typed, namesNoCase)
    : typed;
  for (const name of ['build', 'between'] as const)
    if (args.has(name))
      args = args.withValues({ [name]: args.all(name).map((await import('./given-build.ts')).tagFor) });
  return args;
}

async function main([name = 'help', ...rest]: string[]): Promise<ExitCode> {
  if (['help', '--help', '-h'].includes(name)) {
    if (rest[0] && !rest[0].startsWith('-')) return main([rest[0], '--help']);
    printOverview();
    return 0;
  }
  if (name === '--version') {
    new Page().line(VERSION).print();
    return 0;
  }
  const command = own(COMMANDS, name);
  if (!command)
    throw new InputError(
      `unknown command ${name}.${didYouMean(name, Object.keys(COMMANDS)) || ' See factsim --help.'}`,
    );
  const options: OptionName[] = [...command.options, 'json', 'help'];
  const args = new Arguments(rest, options);
  if (args.has('help')) {
    printHelp(name, command, options);
    return 0;
  }
  const [{ run }, whole] = await Promise.all([command.load(), completed(args, command)]);
  return run(whole);
}

async function fail(words: string[], error: unknown): Promise<number> {
  // A file that cannot be written is the user's to fix, as one that cannot be read is.
  const isUsers = error instanceof InputError || (error instanceof Error && 'syscall' in error);
  const { maskOfInventories } = await import('./given-inventory.ts');
  const message = maskOfInventories(
    isUsers ? error.message : `internal error; please report it. ${(error as Error).stack}`,
  );
  const [name, ...rest] = words;
  if (name === 'test') (await import('./stopped-run.ts')).reportStoppedRun(rest, error, message);
  else if (words.includes('--json')) printJson({ error: message });
  const page = new Page(process.stderr);
  for (const line of isUsers ? [`factsim: ${message}`] : message.split('\n')) page.line(line);
  page.print();
  return isUsers ? UNUSABLE_INPUT : INTERNAL_ERROR;
}

/** Runs a command line, and gives its exit code. */
export function factsim(words: string[]): Promise<number> {
  // Whoever reads the output may stop early, as `head` does.
  process.stdout.on('error', (error: NodeJS.ErrnoException) =>
    process.exit(error.code === 'EPIPE' ? process.exitCode : UNUSABLE_INPUT),
  );
  return main(words).catch((error: unknown) => fail(words, error));
}
