import { findingIdsWith } from '../../invariants/findings.ts';
import { type CheckOptions, type CheckResult, check } from '../../queries/check.ts';
import { type ChainResult, checkChain, completed } from '../../queries/check-chain.ts';
import { withAgreement } from '../../queries/disagreements.ts';
import type { LogCheck } from '../../queries/logs/check-log.ts';
import { inTurn } from '../../queries/usual-runs.ts';
import { addComparison, maskComparison } from '../../report/comparison.ts';
import { addAgreement } from '../../report/disagreements.ts';
import { addLimits, addWaivers } from '../../report/findings.ts';
import { addNameTable } from '../../report/host-names.ts';
import { addLogged } from '../../report/log.ts';
import { addProblems } from '../../report/problems.ts';
import { Page, plural, printJson } from '../../report/terminal.ts';
import { answered, type Inquiry } from '../../simulation/inquiry.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import type { ExitCode } from '../commands.ts';
import { type GivenChain, givenChain, playbooksOf, requireArrival } from '../given-case.ts';
import { maskForRun, maskOfAll } from '../given-masks.ts';
import { givenPlugins } from '../given-plugins.ts';
import { givenWaivers } from '../given-waivers.ts';
import type { Arguments } from '../options.ts';

function addHops(page: Page, result: ChainResult): void {
  for (const { hop, build, playbook, inventory, outcome, names } of result.hops) {
    const refusals = result.refusals.filter((refusal) => refusal.hop === hop);
    const findings = result.findings.filter((finding) => finding.hop === hop);
    page.line().text(`Hop ${hop}: `, `${playbook} with ${build}, from ${inventory}`, 'bold');
    if (refusals.length + findings.length > 0) addProblems(page, { refusals, findings });
    else page.line(outcome === 'not-reached' ? '  Not reached, so not checked.' : '  Nothing found.', 'dim');
    if (names) addNameTable(page, names);
  }
}

function printText(
  title: string,
  checkout: string | undefined,
  result: (CheckResult | ChainResult) & Partial<LogCheck>,
): void {
  const { build, isModelled, playbooks, hosts, verdict, names, unchecked, rerun, waived, unusedWaivers } = result;
  const runs = 'hops' in result ? plural(result.hops.length, 'hop') : playbooks.join(' and ');
  const page = new Page()
    .text('', title, 'bold')
    .line(
      `openshift-ansible ${build}${isModelled ? '' : ' (not modelled)'}${checkout ? ` in ${checkout}` : ''}, ${runs}, ${plural(hosts, 'host')}`,
      'dim',
    );
  const rest = result.log ? addLogged(page, result.log, result) : result;
  if ('hops' in rest) addHops(page, rest);
  else addProblems(page, rest);
  if (names) addNameTable(page, names);
  addAgreement(page, result);
  addWaivers(page, { waived, unusedWaivers });
  if (rerun)
    addComparison(page.line().line('A second run changes', 'bold'), rerun, ['The first run', 'The second run']);
  addLimits(page, unchecked);
  page.line(verdict.says, verdict.outcome === 'nothing-found' ? 'green' : 'red').print();
}

/** The answer, and the runs that it is of. */
function* checked(args: Arguments, given: GivenChain, options: CheckOptions): Inquiry<[CheckResult, Simulation[]]> {
  const { setup, build, hops } = given;
  if (given.isChain) {
    const runs = yield* completed(hops, given);
    return [yield* checkChain(hops, runs, options), runs];
  }
  requireArrival(args, hops, given);
  const runs = yield* inTurn(playbooksOf(args, setup, build), setup, build);
  return [yield* check(runs, options), runs];
}

export async function run(args: Arguments): Promise<ExitCode> {
  const ignore = args.choices('ignore', findingIdsWith(await givenPlugins(args)));
  const failsOn = ['error', ...args.choices('fail-on', ['error', 'warning'])];
  const file = args.get('log');
  const log = file === undefined ? undefined : await (await import('../given-log.ts')).givenLog(args, file);
  const given = log?.given ?? (await givenChain(args));
  const options = { rerun: args.has('rerun'), ignore, waivers: await givenWaivers(args) };
  const [found, runs] = await answered(checked(args, given, options), given.installer);
  const { rerun, ...exact } = withAgreement(log?.explain(found, runs) ?? found, runs.at(-1) as Simulation);
  const mask = maskOfAll(runs.slice(given.isChain ? 0 : -1).map((one) => maskForRun(args, one)));
  const result = { ...mask(exact), rerun: rerun && maskComparison(rerun, mask) };
  if (args.has('json')) printJson({ row: given.row, ...result });
  else printText(given.title, args.get('installer'), result);
  if (log && log.outcome !== 'succeeded') return 1;
  if (exact.disagreements?.length && failsOn.includes('warning')) return 1;
  return exact.failure || exact.findings.some(({ severity }) => failsOn.includes(severity)) ? 1 : 0;
}
