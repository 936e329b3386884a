import { Page } from '../report/terminal.ts';
import { CASE_HELP, COMMANDS, type Command } from './commands.ts';
import { OPTIONS, type OptionName } from './options.ts';

export function printOverview(): void {
  const page = new Page().text(
    '',
    'factsim shows what a build (a released version) of openshift-ansible would do with an inventory, without a cluster.',
  );
  page.line().line('Usage: factsim COMMAND [OPTIONS]').line();
  page.columns(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]));
  page
    .line()
    .line('Examples:')
    .line('  factsim check short-hostname')
    .line('  factsim check -i hosts --build 3.11.146');
  page.line().line("factsim COMMAND --help lists a command's options.").print();
}

export function printHelp(name: string, { usage, summary, examples }: Command, options: readonly OptionName[]): void {
  const page = new Page().line(`Usage: factsim ${name} ${usage} [OPTIONS]`).line().text('', `${summary}.`);
  if (usage.startsWith('CASE')) page.line().text('', CASE_HELP);
  page.line().columns(
    options.map((option) => {
      const { short, value, help }: { short?: string; value?: string; help: string } = OPTIONS[option];
      return [`${short ? `-${short},` : '   '} --${option}${value ? ` ${value}` : ''}`, help];
    }),
  );
  page.line().line('Examples:');
  for (const example of examples) page.line(`  factsim ${name} ${example}`.trimEnd());
  page.print();
}
