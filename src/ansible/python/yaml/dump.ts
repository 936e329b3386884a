/** PyYAML's output, for data whose scalars each fit on a line. */

import { compare } from '../compare.ts';
import { notModelled } from '../errors.ts';
import { type Entry, Foreign, PyDict, type PyObject, Tuple, textOf } from '../objects.ts';
import { repr } from '../text.ts';
import { plainScalar } from './scalars.ts';

const FOLDING_WIDTH = 80;
const NEEDS_QUOTES = /^[#,[\]{}&*!|>'"%@` ]|^[-?:](?: |$)|^---|^\.\.\.|:(?: |$)| #| $|^=$|^<<$|^\d{4}-\d\d-\d\d/;

const ENDS_FLOW = /[,:?[\]{}]/;

function scalar(object: PyObject, isQuoted = false): string {
  if (object instanceof Foreign || object instanceof Tuple) notModelled('writing this kind of value as YAML');
  const text = textOf(object);
  if (text === undefined) return object === null ? 'null' : repr(object).toLowerCase();
  if (/[^ -~\u00a1-\u2027]/.test(text)) notModelled('writing text of several lines as YAML');
  return isQuoted || NEEDS_QUOTES.test(text) || plainScalar(text) !== text ? `'${text.replaceAll("'", "''")}'` : text;
}

const isCollection = (object: PyObject) => object instanceof PyDict || Array.isArray(object);

function sortedEntries(dict: PyDict): Entry[] {
  return dict.ordered().sort((a, b) => compare(a.key, b.key));
}

/** With `mayFlow`, a collection of scalars alone goes on one line. */
function isBlock(object: PyObject, mayFlow: boolean): boolean {
  const items = object instanceof PyDict ? object.ordered().map(({ value }) => value) : object;
  return Array.isArray(items) && (mayFlow ? items.some(isCollection) : items.length > 0);
}

function inline(object: PyObject): string {
  const item = (part: PyObject) => scalar(part, ENDS_FLOW.test(textOf(part) ?? ''));
  if (Array.isArray(object)) return `[${object.map(item).join(', ')}]`;
  if (!(object instanceof PyDict)) return scalar(object);
  const pairs = sortedEntries(object).map(({ key, value }) => `${item(key)}: ${item(value)}`);
  return `{${pairs.join(', ')}}`;
}

function linesOf(object: PyObject, margin: string, mayFlow: boolean): string[] {
  if (!isBlock(object, mayFlow)) return [inline(object)];
  if (!(object instanceof PyDict)) {
    return [object].flat().flatMap((item) => {
      const bullet = isBlock(item, mayFlow) ? `-${margin.slice(1)}` : '- ';
      return linesOf(item, margin, mayFlow).map((line, index) => (index > 0 ? margin : bullet) + line);
    });
  }
  return sortedEntries(object).flatMap(({ key, value }) => {
    if (!isBlock(value, mayFlow)) return `${scalar(key)}: ${inline(value)}`;
    const lines = linesOf(value, margin, mayFlow);
    return [`${scalar(key)}:`, ...lines.map((line) => (Array.isArray(value) ? line : margin + line))];
  });
}

export function dumpYaml(object: PyObject, indent: number, mayFlow: boolean): string {
  const lines = linesOf(object, ' '.repeat(indent > 1 && indent < 10 ? indent : 2), mayFlow);
  if (lines.some((line) => line.includes(' ', FOLDING_WIDTH))) notModelled('folding a long line of YAML');
  const isOpenEnded = !isCollection(object) && !lines.join().startsWith("'");
  return `${lines.join('\n')}\n${isOpenEnded ? '...\n' : ''}`;
}
