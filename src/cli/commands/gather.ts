import { gatherPlaybook } from '../../load/gather/playbook.ts';
import { printJson } from '../../report/terminal.ts';
import type { ExitCode } from '../commands.ts';
import type { Arguments } from '../options.ts';

export function run(args: Arguments): ExitCode {
  args.expectAtMost(0);
  if (args.has('json')) printJson({ playbook: gatherPlaybook() });
  else process.stdout.write(gatherPlaybook());
  return 0;
}
