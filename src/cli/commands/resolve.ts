import { limitsOf } from '../../invariants/unchecked.ts';
import { printLargeJson } from '../../report/large-json.ts';
import { answered, ask } from '../../simulation/inquiry.ts';
import { hostOf } from '../../simulation/look-up.ts';
import { outcomeOf } from '../../simulation/outcome.ts';
import type { ExitCode } from '../commands.ts';
import { givenRun } from '../given-case.ts';
import { installerOf, overridesOf } from '../given-engine.ts';
import { maskForRun, maskOfAll } from '../given-masks.ts';
import type { Arguments } from '../options.ts';

export async function run(args: Arguments): Promise<ExitCode> {
  if (args.has('batch')) {
    args.expectAtMost(0);
    // On one terminal, progress would mix with the outcomes.
    const installer = await installerOf(args, process.stdout.isTTY ? { onProgress: undefined } : {});
    await (await import('../batch.ts')).resolveBatch(process.stdin, process.stdout, installer, overridesOf(args));
    return 0;
  }
  const { setup, build, installer, mask: ofHops } = await givenRun(args);
  const simulation = await answered(ask(setup, build), installer);
  const mask = args.has('from') ? maskOfAll([ofHops, maskForRun(args, simulation)]) : maskForRun(args, simulation);
  const only = args.has('host') ? [hostOf(simulation, args.get('host'))] : undefined;
  const { hosts, ...rest } = outcomeOf(simulation, only);
  await printLargeJson('hosts', hosts, { ...rest, ...limitsOf(simulation) }, mask);
  return 0;
}
