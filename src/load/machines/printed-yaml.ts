/**
 * The YAML that Ansible prints. It runs to many megabytes, which the YAML parser takes minutes over.
 * Nearly all of it is one key or item on each line, which is read here; the parser gets each entry that is not.
 */
import { PythonError } from '../../ansible/python/errors.ts';
import { toValue } from '../../ansible/python/objects.ts';
import { type Dict, isDict, put, type Value } from '../../ansible/python/value.ts';
import { YamlDocument } from '../../ansible/python/yaml/document.ts';
import { plainScalar } from '../../ansible/python/yaml/scalars.ts';
import { InputError } from '../../support/errors.ts';
import { checkLimit, LimitError } from '../../support/limits.ts';
import { detached } from './ansible-output.ts';

const KEY = /^( *)([\w./][\w./-]*):(?: +|$)/;
const ITEM = /^ *-(?: |$)/;
const PLAIN = /^[\w/.(](?!.*(?:: | #|:$))/;
const QUOTED = /^'[^']*'$/;

const indentOf = (line: string): number => line.search(/[^ ]|$/);

function parsed(lines: readonly string[]): Value {
  return new YamlDocument(`${lines.join('\n')}\n`, '').value;
}

/** The lines of each key or item. A key's items may stand at its own indentation. */
function entriesOf(lines: readonly string[], isList: boolean): string[][] {
  const indent = indentOf(lines[0] as string);
  const entries: string[][] = [];
  for (const line of lines) {
    const isOutermost = indentOf(line) <= indent && line.trim() !== '';
    if (entries.length === 0 || (isOutermost && (isList || !ITEM.test(line)))) entries.push([line]);
    else entries.at(-1)?.push(line);
  }
  return entries;
}

/** Undefined if it takes the parser. */
function simpleValue(text: string): Value | undefined {
  if (text === '[]' || text === '{}') return JSON.parse(text);
  if (QUOTED.test(text)) return detached(text.slice(1, -1));
  return PLAIN.test(text) ? toValue(plainScalar(detached(text))) : undefined;
}

function item(lines: readonly string[], depth: number): Value {
  const [first = '', ...below] = lines;
  const undashed = first.replace('-', ' ');
  if (KEY.test(undashed)) return block([undashed, ...below], depth + 1);
  return (below.length === 0 ? simpleValue(undashed.trim()) : undefined) ?? (parsed(lines) as Value[])[0] ?? null;
}

function entry(lines: readonly string[], depth: number): [string, Value][] {
  const [first = '', ...below] = lines;
  const [lead, , key = ''] = KEY.exec(first) ?? [];
  if (lead === first && below[0]) return [[key, block(below, depth + 1)]];
  const value = lead && below.length === 0 ? simpleValue(first.slice(lead.length).trimEnd()) : undefined;
  if (value !== undefined) return [[key, value]];
  const mapping = parsed(lines);
  if (!isDict(mapping)) throw new PythonError('a line has no key');
  return Object.entries(mapping);
}

function block(lines: readonly string[], depth: number): Value {
  checkLimit('nesting', depth);
  const [first = ''] = lines;
  if (ITEM.test(first)) return entriesOf(lines, true).map((own) => item(own, depth));
  if (!KEY.test(first)) return parsed(lines);
  const mapping: Dict = {};
  for (const own of entriesOf(lines, false)) for (const [key, value] of entry(own, depth)) put(mapping, key, value);
  return mapping;
}

/** Undefined if it is garbled. */
export function blockMapping(text: string): Dict | undefined {
  try {
    const data = block(text.replace(/^\n/, '').trimEnd().split('\n'), 0);
    return isDict(data) ? data : undefined;
  } catch (error) {
    if (error instanceof LimitError || !(error instanceof InputError || error instanceof PythonError)) throw error;
    return undefined;
  }
}
