import mapValues from 'lodash/mapValues.js';
import { explain } from '../../queries/explain.ts';
import type { Explanation } from '../../queries/explanation.ts';
import { brief, briefCitation } from '../../report/changes.ts';
import { addLimits, addRefusal } from '../../report/findings.ts';
import { Page, printJson } from '../../report/terminal.ts';
import { formatLocation, InputError } from '../../support/errors.ts';
import type { ExitCode } from '../commands.ts';
import { givenRun } from '../given-case.ts';
import type { Arguments } from '../options.ts';

function printText({ fact, host, build, value, steps, endsUpIn, names, failure, unchecked }: Explanation): void {
  const page = new Page()
    .text('', `${fact} = ${brief(value)}`, 'bold')
    .text('', `on ${host}, with openshift-ansible ${build}`, 'dim')
    .line();
  const cited = new Set<string>();
  for (const [index, step] of steps.entries()) {
    const { file, line, during, behaviour } = step;
    const subject = step.subject.replace(/^vars\./, '') + (step.host === host ? '' : ` on ${step.host}`);
    page.text(
      `${String(index + 1).padStart(2)}. `,
      `${subject} = ${brief(step.value)}`,
      subject === fact.replace(/^vars\./, '') ? 'bold' : undefined,
    );
    page.text(
      '    ',
      `${file === undefined ? (during ?? 'before the run') : formatLocation({ file, line })}: ${step.why}`,
    );
    if (behaviour && !cited.has(behaviour.name))
      page.text('    ', `behaviour: ${briefCitation(behaviour)}`, 'dim').text('      ', behaviour.says, 'dim');
    cited.add(behaviour?.name ?? '');
  }
  const uses = Object.entries(endsUpIn).map(([path, written]): [string, string] => [
    path.replace(/^vars\./, ''),
    brief(written),
  ]);
  if (uses.length > 0) page.line().line('It ends up in', 'bold').columns(uses);
  if (names) page.line().line('Who calls the host what', 'bold').columns(Object.entries(names));
  if (failure) addRefusal(page.line().line('The real run does not get this far:', 'bold'), failure, true);
  addLimits(page, unchecked);
  page.print();
}

export async function run(args: Arguments): Promise<ExitCode> {
  const fact = args.positionals[args.has('inventory') ? 0 : 1];
  if (fact === undefined)
    throw new InputError('name a case and a fact, as in: factsim explain portal-net common.portal_net');
  const { setup, build, mask } = await givenRun(args, 1);
  const exact = explain(setup, build, fact, args.get('host'));
  const explanation = {
    ...mask(exact),
    value: mask(exact.value, exact.fact),
    endsUpIn: mapValues(exact.endsUpIn, (value, path) => mask(value, path)),
  };
  if (args.has('json')) printJson(explanation);
  else printText(explanation);
  return 0;
}
