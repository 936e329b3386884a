/** Filters on text and paths. */

import { checkLimit } from '../../../support/limits.ts';
import { raise } from '../../python/errors.ts';
import { percentFormat } from '../../python/format.ts';
import { Bytes, PyDict, Tuple, truth } from '../../python/objects.ts';
import { splitLines, strip } from '../../python/strings.ts';
import { capitalized, centred, joinTexts, onBytes, replaced, updated, upperCased } from '../methods.ts';
import { outputOf } from '../runtime.ts';
import { asInteger, type Builtin, present, takes, textArgument } from '../signature.ts';

const onText = (change: (text: string) => string) => takes('', (value) => change(outputOf(value)));

function onPath(change: (path: string) => string | Tuple): Builtin {
  const method = takes<string>('', change);
  return (value, ...rest) => (value instanceof Bytes ? onBytes(method) : method)(textArgument(value), ...rest);
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&#34;', "'": '&#39;' };
const escapeHtml = onText((text) => text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character));

function dirname(path: string): string {
  const head = path.slice(0, path.lastIndexOf('/') + 1);
  return strip(head, '/', 'right') || head;
}

function splitExtension(path: string): Tuple {
  const dot = path.lastIndexOf('.');
  const stem = path.slice(path.lastIndexOf('/') + 1, Math.max(dot, 0));
  return new Tuple(/[^.]/.test(stem) ? [path.slice(0, dot), path.slice(dot)] : [path, '']);
}

export const TEXT_FILTERS: Record<string, Builtin> = {
  string: onText(String),
  safe: onText(String),
  lower: onText((text) => text.toLowerCase()),
  upper: onText(upperCased),
  capitalize: onText(capitalized),
  title: onText((text) => text.replace(/[^-\s({[<]+/g, capitalized)),
  trim: onText(strip),
  escape: escapeHtml,
  e: escapeHtml,
  forceescape: escapeHtml,
  quote: onText((text) => (/^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'"'"'`)}'`)),
  wordcount: takes('', (value) => textArgument(value).match(/[\p{L}\p{N}_]+/gu)?.length ?? 0),
  center: takes('width', (value, width = 80) => centred(outputOf(value), width)),
  replace: takes('old new count', (value, old, next, count) =>
    replaced(outputOf(value), outputOf(present(old)), outputOf(present(next)), count),
  ),
  format(value, args, keywords) {
    if (args.length > 0 && keywords.size > 0) raise('format takes arguments by position or by name, not both');
    return percentFormat(
      outputOf(value),
      keywords.size > 0 ? updated(new PyDict(), [], keywords) : new Tuple(args),
      outputOf,
    );
  },
  indent: takes('width first blank indentfirst', (value, width = 4, first = false, blank = false, indentFirst) => {
    const lines = splitLines(`${textArgument(value)}\n`);
    checkLimit('templateOutput', lines.length * asInteger(width));
    const margin = ' '.repeat(Math.max(0, asInteger(width)));
    const indents = (line: string, index: number) => (index === 0 ? truth(indentFirst ?? first) : line || truth(blank));
    return joinTexts(
      lines.map((line, index) => (indents(line, index) ? margin + line : line)),
      '\n',
    );
  }),
  truncate: takes('length killwords end leeway', (value, length = 255, midWord = false, end = '...', leeway) => {
    const text = textArgument(value);
    const room = asInteger(length) - textArgument(end).length;
    if (room < 0) raise('truncate has no room for its ending');
    if (text.length <= asInteger(length) + asInteger(leeway ?? 5)) return text;
    const kept = text.slice(0, room);
    return (truth(midWord) || !kept.includes(' ') ? kept : kept.slice(0, kept.lastIndexOf(' '))) + textArgument(end);
  }),
  basename: onPath((path) => path.slice(path.lastIndexOf('/') + 1)),
  dirname: onPath(dirname),
  splitext: onPath(splitExtension),
};
