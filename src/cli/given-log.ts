/** The case that a command line names, with what its log adds. */
import { findBuild } from '../builds/build.ts';
import { takenBuild } from '../builds/known-names.ts';
import { readOn } from '../contract/setup.ts';
import { type LoggedRun, readRun } from '../load/logs/run.ts';
import type { CheckResult } from '../queries/check.ts';
import { type LogCheck, withLog } from '../queries/logs/check-log.ts';
import { withLoggedMachines } from '../queries/logs/machines.ts';
import { readingOf, type Taken } from '../queries/logs/reading.ts';
import { asksForLine } from '../scenario/likeliest-build.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { InputError } from '../support/errors.ts';
import { type GivenChain, givenChain } from './given-case.ts';
import type { Arguments } from './options.ts';

export interface GivenLog {
  readonly given: GivenChain;
  readonly outcome: LoggedRun['outcome'];
  /** Adds the log to what `check` has found in the case's runs. */
  explain<Result extends CheckResult>(result: Result, runs: readonly Simulation[]): Result & LogCheck;
}

function buildCalled(name: string, file: string): Taken {
  const described = takenBuild(name);
  try {
    const { tag } = findBuild(described?.tag ?? name);
    return { what: 'build', value: tag, from: described ? `${name}: ${described.because}` : 'its name there' };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.message} That is the build that this log names; --build overrides it.`, { file });
  }
}

/** The options that the log stands in for. Earlier hops need theirs before anything runs. */
function optionsFrom({ file, build, playbook }: LoggedRun, args: Arguments): Taken[] {
  const [likeliest] = playbook?.playbooks ?? [];
  const named = args.has('build') || args.has('installer') ? undefined : build;
  const isLastHop = playbook && likeliest && args.has('from') && !args.has('playbook');
  return [
    ...(named ? [buildCalled(named, file)] : []),
    ...(isLastHop ? [{ what: 'playbook', value: likeliest, from: playbook.sign }] : []),
  ];
}

/** `others` is the number of words besides the case's own. */
export async function givenLog(own: Arguments, file: string, others = 0): Promise<GivenLog> {
  const logged = readRun(file);
  const options = optionsFrom(logged, own);
  const args = own.withValues({ log: file, ...Object.fromEntries(options.map(({ what, value }) => [what, value])) });
  let seen: readonly Taken[] = [];
  const given = await givenChain(args, others, (plain) => {
    const { setup, taken } = withLoggedMachines(plain, logged);
    seen = taken;
    return setup;
  });
  const isAlone = args.has('inventory') && !args.has('from');
  const isBuildOpen = isAlone && !args.has('build') && !given.installer;
  const reading = readingOf(
    logged,
    { setup: given.setup, build: given.build, taken: [...options, ...seen] },
    {
      build: isBuildOpen,
      line: isBuildOpen && !asksForLine(given.setup),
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
