/** `import` with an inventory: one row about the whole cluster, which expects what the log's run has failed on. */
import { basename, dirname, relative } from 'node:path';
import isEmpty from 'lodash/isEmpty.js';
import { requireModel } from '../builds/build.ts';
import { check } from '../queries/check.ts';
import { type LogReport, whatHappened } from '../queries/logs/check-log.ts';
import { addTaken } from '../report/log.ts';
import { Page, printJson } from '../report/terminal.ts';
import { countedFindings } from '../scenario/expectations.ts';
import { expectationsMetBy } from '../scenario/from-run.ts';
import { tableFromSetup } from '../scenario/from-setup.ts';
import type { RowData } from '../scenario/schema.ts';
import { onModel } from '../simulation/inquiry.ts';
import { type Simulation, simulate } from '../simulation/simulation.ts';
import { givenLog } from './given-log.ts';
import type { Arguments } from './options.ts';
import { requirePlaceForTable } from './table-file.ts';
import { addInputNotes, onlyInventory, pathsRead, wroteTable } from './table-inputs.ts';
import { replaceFile } from './write-file.ts';

function rowOf(log: LogReport, simulation: Simulation): RowData {
  // A warning counts only where it is named, and so does any finding of a run that is refused.
  const isFound = simulation.findings.some(({ id }) => log.explainedBy.includes(id));
  const findings = isFound && { findings: countedFindings(simulation, log.explainedBy) };
  const name = log.kind ? `the run ${whatHappened(log)}` : 'the logged run';
  return { name, expect: { ...expectationsMetBy(simulation), ...findings } };
}

/** Why the row does not stand for the logged failure alone. */
function caveatFor({ outcome, explainedBy }: LogReport, { failure }: Simulation): string | undefined {
  if (outcome === 'succeeded') return 'The logged run did not fail, so the row expects what the model gives.';
  if (explainedBy.length === 0)
    return 'Nothing that was found explains the logged run, so the row expects what the model gives, and not that failure.';
  if (!failure || explainedBy.includes(failure.reason)) return undefined;
  return `The logged failure is ${explainedBy.join(', ')}, but the model is refused with ${failure.reason}, which the row expects.`;
}

export async function importCluster(args: Arguments, file: string): Promise<void> {
  const [source, out] = [onlyInventory(args), args.get('out')];
  const { given, explain } = await givenLog(args, file, 1);
  const [{ setup, mask }, build] = [given, requireModel(given.build, 'there are no facts to write down')];
  if (out !== undefined) requirePlaceForTable(out, [file, ...pathsRead(args, setup)], args.has('force'));
  const simulation = simulate(setup, build);
  const log = mask(explain(onModel(check([simulation])), [simulation]).log);
  const [description, place] = [caveatFor(log, simulation), out ?? 'table.yaml'];
  const { playbook, ansible, registry } = setup;
  const head = {
    title: `The run in ${basename(file)}`,
    ...(description && { description }),
    inventory: relative(dirname(place), source) || '.',
    ...(playbook !== 'install' && { playbook }),
    ...(ansible && { ansible }),
    ...(!isEmpty(registry) && { registry }),
  };
  const first = tableFromSetup(setup, build, place, head, (run) => rowOf(log, run));
  if (out !== undefined) replaceFile(out, first.text);
  if (args.has('json')) printJson(first.table);
  else if (out === undefined) process.stdout.write(first.text);
  const page = new Page(process.stderr);
  if (out !== undefined) page.line(wroteTable(out, args), 'green');
  if (description) page.text('warning: ', description, undefined, 'yellow');
  addInputNotes(page, first);
  addTaken(page, log.taken);
  page.print();
}
