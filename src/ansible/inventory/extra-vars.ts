/** `-e` in its three forms. */

import { InputError } from '../../support/errors.ts';
import { consistsOf, decodeEscapes, HEX_DIGITS } from '../python/strings.ts';
import type { Dict } from '../python/value.ts';
import { type Definition, define, defineAll } from './definition.ts';
import type { FileTree } from './files.ts';
import { parseVariables } from './vars-folders.ts';
import { isEncrypted, NEEDS_PASSWORD, readingOpened } from './vault.ts';

const OWNER = 'extra vars';
const COMMAND_LINE = { file: '-e' };
const PIECE = /\\['"]|\{[{%#]|[}%#]\}|./gs;
const CODE_LENGTHS: Readonly<Record<string, number>> = { x: 2, u: 4, U: 8 };

/** Splits at spaces outside quotes and Jinja tags, and keeps both. */
function splitAssignments(text: string): string[] {
  const words: string[] = [];
  let word = '';
  let quote = '';
  let openTags = 0;
  for (const [piece] of `${text} `.matchAll(PIECE)) {
    if (piece === quote) quote = '';
    else if (piece === '"' || piece === "'") quote ||= piece;
    else if (/^\{./.test(piece)) openTags++;
    else if (/^.\}/.test(piece)) openTags = Math.max(0, openTags - 1);
    if (quote || openTags || (piece !== ' ' && piece !== '\n')) word += piece;
    else if (word) {
      words.push(word);
      word = '';
    }
  }
  if (word) throw new InputError('a quote or a Jinja tag is not closed', COMMAND_LINE);
  return words;
}

/** Unlike in a string literal, an octal or malformed escape stays as typed, and so does a backslash at a line's end. */
function unescaped(word: string): string {
  return word.replace(/\\([^\d\n])(\w*)/g, (whole, letter: string, following: string) => {
    const length = CODE_LENGTHS[letter] ?? 0;
    const code = following.slice(0, length);
    const isCharacter = code.length === length && consistsOf(code, HEX_DIGITS) && Number(`0x${code}`) <= 0x10ffff;
    return length === 0 || isCharacter ? decodeEscapes(`\\${letter}${code}`) + following.slice(length) : whole;
  });
}

/** The value is always text: `-e release=3.10` keeps its zero. */
function assignment(word: string): Definition {
  const [, name, value] = /^(.*?[^\\])=(.*)$/s.exec(unescaped(word)) ?? [];
  if (name === undefined || value === undefined) {
    throw new InputError(
      'a word is not name=value, and Ansible would drop it; quote a value with spaces',
      COMMAND_LINE,
    );
  }
  return define(name.trim(), value.trim().replace(/^(['"])(.*)(?<!\\)\1$/s, '$2'), OWNER, COMMAND_LINE);
}

function fromFile(file: string, files: FileTree): Definition[] {
  return readingOpened(files.read(file), file, files.vault, (text) => {
    if (isEncrypted(text)) throw new InputError(`this is encrypted with ansible-vault; ${NEEDS_PASSWORD}`, { file });
    return parseVariables(text, file, OWNER).map((definition) => files.vault?.opened(definition) ?? definition);
  });
}

/** Later arguments win. */
export function parseExtraVars(args: readonly string[], files: FileTree): Definition[] {
  return args.flatMap((arg) => {
    if (arg.startsWith('@')) return fromFile(arg.slice(1), files);
    return /^[[{]/.test(arg) ? parseVariables(arg, COMMAND_LINE.file, OWNER) : splitAssignments(arg).map(assignment);
  });
}

/** The `extraVars` of a JSON case. */
export function extraVarsOf(variables: Dict): Definition[] {
  return defineAll(variables, OWNER, { file: 'extraVars' });
}
