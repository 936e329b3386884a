import { FINDING_IDS } from '../../invariants/findings.ts';
import { type CheckResult, check } from '../../queries/check.ts';
import { addComparison, maskComparison } from '../../report/changes.ts';
import { addFindings, addLimits, addRefusal } from '../../report/findings.ts';
import { Page, plural, printJson } from '../../report/terminal.ts';
import { answered, ask } from '../../simulation/inquiry.ts';
import type { ExitCode } from '../commands.ts';
import { givenRun, maskForRun } from '../given-case.ts';
import type { Arguments } from '../options.ts';

function printText(
  title: string,
  checkout: string | undefined,
  { build, playbook, hosts, refusals, findings, unchecked, rerun }: CheckResult,
): void {
  const page = new Page()
    .text('', title, 'bold')
    .line(
      `openshift-ansible ${build}${checkout ? ` in ${checkout}` : ''}, ${playbook}, ${plural(hosts, 'host')}`,
      'dim',
    );
  for (const [index, refusal] of refusals.entries()) addRefusal(page, refusal, index === 0);
  const errors = addFindings(
    page,
    findings.filter(({ severity }) => severity === 'error'),
  );
  const warnings = addFindings(
    page,
    findings.filter(({ severity }) => severity === 'warning'),
  );
  if (rerun)
    addComparison(page.line().line('A second run changes', 'bold'), rerun, ['The first run', 'The second run']);
  addLimits(page, unchecked);
  const counts = [
    refusals.length && plural(refusals.length, 'refusal'),
    errors && plural(errors, 'error'),
    warnings && plural(warnings, 'warning'),
  ];
  const isNarrow = unchecked.some(({ id }) => id === 'installer-checks');
  const modelled = isNarrow ? 'Only node names are modelled on this build' : "The installer's own checks pass";
  const accepted = checkout ? 'Nothing that was simulated stops the installer' : modelled;
  const verdict = refusals.length > 0 ? 'The installer refuses this' : accepted;
  page
    .line(
      `${verdict}; ${counts.filter(Boolean).join(', ') || 'no findings'}.`,
      refusals.length + errors > 0 ? 'red' : 'green',
    )
    .print();
}

export async function run(args: Arguments): Promise<ExitCode> {
  const ignored = args.choices('ignore', FINDING_IDS);
  const failsOn = ['error', ...args.choices('fail-on', ['error', 'warning'])];
  const { title, setup, build, installer } = await givenRun(args);
  const simulation = await answered(ask(setup, build), installer);
  const mask = maskForRun(args, simulation);
  const { rerun, ...exact } = await answered(check(simulation, { rerun: args.has('rerun') }), installer);
  const findings = exact.findings.filter(({ id }) => !ignored.includes(id));
  const result = { ...mask({ ...exact, findings }), rerun: rerun && maskComparison(rerun, mask) };
  if (args.has('json')) printJson(result);
  else printText(title, args.get('installer'), result);
  return result.failure || findings.some(({ severity }) => failsOn.includes(severity)) ? 1 : 0;
}
