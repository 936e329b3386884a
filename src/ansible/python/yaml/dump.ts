/** PyYAML's block style, for data whose scalars each fit on a line. */

import { compare } from '../compare.ts';
import { notModelled } from '../errors.ts';
import { Foreign, PyDict, type PyObject, Tuple, textOf } from '../objects.ts';
import { repr } from '../text.ts';
import { plainScalar } from './scalars.ts';

const FOLDING_WIDTH = 80;
const NEEDS_QUOTES = /^[#,[\]{}&*!|>'"%@` ]|^[-?:](?: |$)|^---|^\.\.\.|:(?: |$)| #| $|^=$|^<<$|^\d{4}-\d\d-\d\d/;

function scalar(object: PyObject): string {
  if (object instanceof Foreign || object instanceof Tuple) notModelled('writing this kind of value as YAML');
  const text = textOf(object);
  if (text === undefined) return object === null ? 'null' : repr(object).toLowerCase();
  if (/[^ -~\u00a1-\u2027]/.test(text)) notModelled('writing text of several lines as YAML');
  return NEEDS_QUOTES.test(text) || plainScalar(text) !== text ? `'${text.replaceAll("'", "''")}'` : text;
}

function isBlock(object: PyObject): boolean {
  return object instanceof PyDict ? object.entries.size > 0 : Array.isArray(object) && object.length > 0;
}

function linesOf(object: PyObject, margin: string): string[] {
  if (!isBlock(object)) return [scalar(object)];
  if (!(object instanceof PyDict)) {
    const bullet = `-${margin.slice(1)}`;
    return [object]
      .flat()
      .flatMap((item) =>
        linesOf(item, margin).map((line, index) => (index > 0 ? margin : isBlock(item) ? bullet : '- ') + line),
      );
  }
  const entries = object.ordered().sort((a, b) => compare(a.key, b.key));
  return entries.flatMap(({ key, value }) => {
    if (!isBlock(value)) return `${scalar(key)}: ${scalar(value)}`;
    return [`${scalar(key)}:`, ...linesOf(value, margin).map((line) => (Array.isArray(value) ? line : margin + line))];
  });
}

export function dumpYaml(object: PyObject, indent: number): string {
  const lines = linesOf(object, ' '.repeat(indent > 1 && indent < 10 ? indent : 2));
  if (lines.some((line) => line.includes(' ', FOLDING_WIDTH))) notModelled('folding a long line of YAML');
  const isOpenEnded = !isBlock(object) && !/^['[{]/.test(lines.join());
  return `${lines.join('\n')}\n${isOpenEnded ? '...\n' : ''}`;
}
