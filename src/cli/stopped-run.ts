import { resolve } from 'node:path';
import attempt from 'lodash/attempt.js';
import { printAnnotations } from '../report/github.ts';
import { junitXml } from '../report/junit.ts';
import { printJson } from '../report/terminal.ts';
import { stoppedRun } from '../report/test-results.ts';
import { InputError } from '../support/errors.ts';
import { NotAReport, requireReportPath } from './junit-file.ts';
import { tokensOf } from './options.ts';
import { replaceFile } from './write-file.ts';

/** Gives each report that `factsim test` was asked for, when an error stops it. The command line may be that error. */
export function reportStoppedRun(args: string[], error: unknown, message: string): void {
  const tokens = tokensOf(args);
  const given = (name: string): string[] =>
    tokens.flatMap((token) => (token.kind === 'option' && token.name === name ? (token.value ?? []) : []));
  const reports = stoppedRun(message, error instanceof InputError ? error.location : undefined);
  const inputs = tokens.flatMap((token) => (token.kind === 'positional' ? resolve(token.value) : []));
  if (error instanceof NotAReport && error.location) inputs.push(resolve(error.location.file));
  for (const file of given('junit')) {
    // The error in hand is the one to show, even if the report cannot be written either.
    attempt(() => {
      requireReportPath(file, (path) => inputs.includes(resolve(path)));
      replaceFile(file, junitXml(reports));
    });
  }
  const reporter = given('reporter').at(-1)?.split(',').at(-1);
  if (reporter === 'junit') process.stdout.write(junitXml(reports));
  else if (reporter === 'github') printAnnotations(reports);
  else if (reporter === 'json' || args.includes('--json')) printJson({ error: message });
}
