/** Where `--junit` may write. */
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { junitXml } from '../report/junit.ts';
import { stoppedRun } from '../report/test-results.ts';
import { InputError } from '../support/errors.ts';
import { replaceFile } from './write-file.ts';

const BEFORE_ROOT = /<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>]*>/gs;

/** A path that must be left as it is. */
export class NotAReport extends InputError {
  constructor(what: string, file: string) {
    super(`--junit names the report to write, and this is ${what}. Give it another path, such as report.xml.`, {
      file,
    });
  }
}

function beginningOf(file: string): string {
  const [descriptor, bytes] = [openSync(file, 'r'), Buffer.alloc(16_384)];
  try {
    return bytes.toString('utf8', 0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

function holdsReport(file: string): boolean {
  const isFile = statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
  return isFile && /^\s*<testsuites?[\s/>]/.test(beginningOf(file).replace(BEFORE_ROOT, ''));
}

/** `--junit` is easily taken for a switch, and the word after it is then a table. */
export function requireReportPath(file: string, isInput: (file: string) => boolean): void {
  if (file === '') throw new InputError('--junit needs FILE.');
  if (holdsReport(file)) return;
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new NotAReport('a folder', file);
  if (existing?.isFile() && beginningOf(file).trim() !== '') throw new NotAReport('no JUnit report', file);
  if (/\.ya?ml$/i.test(file)) throw new NotAReport('the name of a YAML file', file);
  if (isInput(file)) throw new NotAReport('an input of the run', file);
}

/** A run that is killed must not leave the report of the one before it. */
export function retireReport(file: string): void {
  if (holdsReport(file)) replaceFile(file, junitXml(stoppedRun('the run did not finish.')));
}
