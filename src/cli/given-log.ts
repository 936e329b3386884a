/** The case that a command line names, with what its log adds. */
import { findBuild } from '../builds/build.ts';
import { readOn } from '../contract/setup.ts';
import { type LoggedRun, readRun } from '../load/logs/run.ts';
import type { CheckResult } from '../queries/check.ts';
import { type LogCheck, withLog } from '../queries/logs/check-log.ts';
import { withLoggedMachines } from '../queries/logs/machines.ts';
import { readingOf, type Taken } from '../queries/logs/reading.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { type GivenChain, givenChain } from './given-case.ts';
import type { Arguments } from './options.ts';

export interface GivenLog {
  readonly given: GivenChain;
  readonly outcome: LoggedRun['outcome'];
  /** Adds the log to what `check` has found in the case's runs. */
  explain<Result extends CheckResult>(result: Result, runs: readonly Simulation[]): Result & LogCheck;
}

/** The options that the log stands in for. Earlier hops need theirs before anything runs. */
function optionsFrom({ file, build, playbook }: LoggedRun, args: Arguments): Taken[] {
  const [likeliest] = playbook?.playbooks ?? [];
  const isNamed = build !== undefined && !args.has('build') && !args.has('installer');
  const isLastHop = playbook && likeliest && args.has('from') && !args.has('playbook');
  return [
    ...(isNamed ? [{ what: 'build', value: findBuild(build, { file }).tag, from: 'the package that it names' }] : []),
    ...(isLastHop ? [{ what: 'playbook', value: likeliest, from: playbook.sign }] : []),
  ];
}

/** `others` is the number of words besides the case's own. */
export async function givenLog(own: Arguments, file: string, others = 0): Promise<GivenLog> {
  const logged = readRun(file);
  const options = optionsFrom(logged, own);
  const args = own.withValues(Object.fromEntries(options.map(({ what, value }) => [what, value])));
  let seen: readonly Taken[] = [];
  const given = await givenChain(args, others, (plain) => {
    const { setup, taken } = withLoggedMachines(plain, logged);
    seen = taken;
    return setup;
  });
  const isAlone = args.has('inventory') && !args.has('from');
  const reading = readingOf(
    logged,
    { setup: given.setup, build: given.build, taken: [...options, ...seen] },
    {
      build: isAlone && !args.has('build') && !given.installer,
      playbook: isAlone && !args.has('playbook'),
      ansible: isAlone && !args.has('ansible') && !given.installer,
      installation: isAlone,
    },
  );
  const { build } = reading;
  return {
    given: { ...given, build, setup: readOn(reading.setup, build.does.ansible) },
    outcome: logged.outcome,
    explain: (result, runs) => withLog(result, runs, logged, reading),
  };
}
