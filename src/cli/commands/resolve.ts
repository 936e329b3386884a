import { assumptionsOf } from '../../explore/assumptions.ts';
import { hostOf } from '../../paths.ts';
import { simulate } from '../../simulate.ts';
import type { ExitCode } from '../commands.ts';
import { givenRun } from '../given-case.ts';
import type { Arguments } from '../options.ts';
import { printJson } from '../terminal.ts';

export async function run(args: Arguments): Promise<ExitCode> {
  if (args.has('batch')) {
    args.expectAtMost(0);
    await (await import('../batch.ts')).resolveBatch(process.stdin, process.stdout);
    return 0;
  }
  const { setup, build, mask } = await givenRun(args);
  const simulation = simulate(setup, build);
  const only = args.has('host') ? [hostOf(simulation, args.get('host'))] : undefined;
  printJson(mask({ ...simulation.outcome(only), assumptions: assumptionsOf(simulation.run) }));
  return 0;
}
