import { FINDING_IDS } from '../../invariants/findings.ts';
import { type CheckResult, check } from '../../queries/check.ts';
import { inTurn, withPrerequisites } from '../../queries/usual-runs.ts';
import { addComparison, maskComparison } from '../../report/changes.ts';
import { addFindings, addLimits, addRefusal, addWaivers } from '../../report/findings.ts';
import { addNameTable } from '../../report/host-names.ts';
import { Page, plural, printJson } from '../../report/terminal.ts';
import { answered } from '../../simulation/inquiry.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import type { ExitCode } from '../commands.ts';
import { givenRun, maskForRun } from '../given-case.ts';
import { givenWaivers } from '../given-waivers.ts';
import type { Arguments } from '../options.ts';

function printText(
  title: string,
  checkout: string | undefined,
  {
    build,
    isModelled,
    playbooks,
    hosts,
    verdict,
    refusals,
    findings,
    names,
    unchecked,
    rerun,
    waived,
    unusedWaivers,
  }: CheckResult,
): void {
  const page = new Page()
    .text('', title, 'bold')
    .line(
      `openshift-ansible ${build}${isModelled ? '' : ' (not modelled)'}${checkout ? ` in ${checkout}` : ''}, ${playbooks.join(' and ')}, ${plural(hosts, 'host')}`,
      'dim',
    );
  for (const [index, refusal] of refusals.entries()) addRefusal(page, refusal, index === 0);
  for (const wanted of ['error', 'warning'])
    addFindings(
      page,
      findings.filter(({ severity }) => severity === wanted),
    );
  if (names) addNameTable(page, names);
  addWaivers(page, { waived, unusedWaivers });
  if (rerun)
    addComparison(page.line().line('A second run changes', 'bold'), rerun, ['The first run', 'The second run']);
  addLimits(page, unchecked);
  page.line(verdict.says, verdict.outcome === 'nothing-found' ? 'green' : 'red').print();
}

export async function run(args: Arguments): Promise<ExitCode> {
  const ignore = args.choices('ignore', FINDING_IDS);
  const failsOn = ['error', ...args.choices('fail-on', ['error', 'warning'])];
  const { title, setup, build, installer } = await givenRun(args);
  const options = { rerun: args.has('rerun'), ignore, waivers: await givenWaivers(args) };
  const isFirstRun = args.has('inventory') && !args.has('playbook') && !args.has('from');
  const playbooks = isFirstRun ? withPrerequisites(setup, build) : [setup.playbook];
  const runs = await answered(inTurn(playbooks, setup, build), installer);
  const mask = maskForRun(args, runs.at(-1) as Simulation);
  const { rerun, ...exact } = await answered(check(runs, options), installer);
  const result = { ...mask(exact), rerun: rerun && maskComparison(rerun, mask) };
  if (args.has('json')) printJson(result);
  else printText(title, args.get('installer'), result);
  return result.failure || result.findings.some(({ severity }) => failsOn.includes(severity)) ? 1 : 0;
}
