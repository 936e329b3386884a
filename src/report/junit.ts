import escapeXml from 'lodash/escape.js';
import { harmless, withoutCommands } from '../support/harmless.ts';
import { citationOf, failedRows, type RowReport, skippedRows, type TableReport } from './test-results.ts';

/** XML 1.0 has no place for controls, lone surrogates and the two non-characters. */
function legal(text: string): string {
  return harmless(text).replace(/[\p{Surrogate}\ufffe\uffff]/gu, '\ufffd');
}

function xml(text: string): string {
  return withoutCommands(escapeXml(legal(text)), (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Gives a function that numbers a name from its second use on. CI servers show only one test case of each name. */
function numberer(): (name: string) => string {
  const uses = new Map<string, number>();
  return function distinct(name: string): string {
    // Some servers trim a name, and XML has one form for all that it cannot hold.
    const key = legal(name).trim();
    const count = (uses.get(key) ?? 0) + 1;
    uses.set(key, count);
    return count === 1 ? name : distinct(`${name} (${count})`);
  };
}

function attributes(values: Readonly<Record<string, string | number | undefined>>): string {
  return Object.entries(values)
    .flatMap(([name, value]) => (value === undefined ? [] : ` ${name}="${xml(String(value))}"`))
    .join('');
}

function counts(tables: readonly TableReport[]): Record<string, string | number> {
  const rows = tables.flatMap((table) => table.rows);
  const errors = rows.filter(({ error }) => error).length;
  return {
    tests: rows.length,
    failures: failedRows(tables).length - errors,
    errors,
    time: rows.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3),
  };
}

function testCase(
  { name, file, line, seconds, failures, error, skipped }: RowReport,
  classname: string,
  citation: readonly string[],
): string {
  const opening = `    <testcase${attributes({ name, classname, file, line, time: seconds.toFixed(3) })}`;
  if (skipped) return `${opening}>\n      <skipped message="not for this build"/>\n    </testcase>`;
  if (error)
    return `${opening}>\n      <error${attributes({ message: error.message, type: 'input' })}/>\n    </testcase>`;
  const [first] = failures;
  if (!first) return `${opening}/>`;
  const message = first.lines
    .slice(0, 3)
    .map((text) => text.trim())
    .join('; ');
  const body = [...failures.flatMap(({ lines }) => lines), ...citation].map(xml).join('\n');
  return `${opening}>\n      <failure${attributes({ message, type: 'mismatch' })}>${body}</failure>\n    </testcase>`;
}

export function junitXml(tables: readonly TableReport[]): string {
  const distinctTitle = numberer();
  const suites = tables.flatMap((table) => {
    const [title, distinctName] = [distinctTitle(table.title), numberer()];
    return [
      `  <testsuite${attributes({ name: title, file: table.file, ...counts([table]), skipped: skippedRows([table]).length })}>`,
      ...table.rows.map((row) => testCase({ ...row, name: distinctName(row.name) }, title, citationOf(table))),
      '  </testsuite>',
    ];
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: 'factsim', ...counts(tables) })}>`,
    ...suites,
    '</testsuites>\n',
  ].join('\n');
}
