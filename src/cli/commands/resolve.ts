import { limitsOf } from '../../invariants/unchecked.ts';
import { printLargeJson } from '../../report/large-json.ts';
import { hostOf } from '../../simulation/look-up.ts';
import { outcomeOf } from '../../simulation/outcome.ts';
import { simulate } from '../../simulation/simulation.ts';
import type { ExitCode } from '../commands.ts';
import { givenRun } from '../given-case.ts';
import type { Arguments } from '../options.ts';

export async function run(args: Arguments): Promise<ExitCode> {
  if (args.has('batch')) {
    args.expectAtMost(0);
    await (await import('../batch.ts')).resolveBatch(process.stdin, process.stdout);
    return 0;
  }
  const { setup, build, mask } = await givenRun(args);
  const simulation = simulate(setup, build);
  const only = args.has('host') ? [hostOf(simulation, args.get('host'))] : undefined;
  const { hosts, ...rest } = outcomeOf(simulation, only);
  await printLargeJson('hosts', hosts, { ...rest, ...limitsOf(simulation) }, mask);
  return 0;
}
