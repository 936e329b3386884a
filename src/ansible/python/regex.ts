/** Python's regular expressions in JavaScript's dialect. */
import { notModelled, raise } from './errors.ts';
import { decodeEscapes } from './strings.ts';

const PIECE = /\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?P<|\(\?P=\w+\)|\(\?#[^)]*\)|\(\?[<(]?|\{,\d+\}|./gs;
const INLINE_FLAGS = /\(\?([iLmsux]+)\)/g;
const SPACES = ' \\t-\\r';

function translatePiece(piece: string, flags: string, following: string): string {
  if (piece === '\\A') return '(?<![^])';
  if (piece === '\\Z') return '(?![^])';
  if (piece === '\\s') return `[${SPACES}]`;
  if (piece === '\\S') return `[^${SPACES}]`;
  if (/^\\[cpuk]/.test(piece)) return piece.charAt(1);
  if (piece === '.') return flags.includes('s') ? '[^]' : '[^\\n]';
  if (piece === '^') return flags.includes('m') ? '(?<![^\\n])' : '^';
  if (piece === '$') return flags.includes('m') ? '(?![^\\n])' : '(?=\\n?$)';
  if (piece === '(?P<') return '(?<';
  if (piece.startsWith('(?P=')) return `\\k<${piece.slice(4, -1)}>`;
  if (piece.startsWith('(?#')) return '';
  if (piece === '(?(') notModelled('a conditional group in a regular expression');
  if (piece === '(?<' && !'=!'.includes(following)) raise('a named group is written (?P<name>...)');
  if (piece.startsWith('{,')) return `{0${piece.slice(1)}`;
  return piece.replace(/^(\[\^?)\]/, '$1\\]');
}

/** `given` holds Python's flag letters. The result is global. */
export function compileRegex(pattern: string, given = ''): RegExp {
  const flags = given + [...pattern.matchAll(INLINE_FLAGS)].map((match) => match[1]).join('');
  if (/[xuL]/.test(flags)) notModelled('a regular expression with the flag x, u or L');
  const source = pattern
    .replace(INLINE_FLAGS, '')
    .replace(PIECE, (piece, at: number, all: string) => translatePiece(piece, flags, all.charAt(at + piece.length)));
  try {
    return new RegExp(source, flags.includes('i') ? 'gi' : 'g');
  } catch {
    return raise('a regular expression is malformed');
  }
}

/** A group by number or name: null if it took no part in the match. */
export function groupOf(match: RegExpExecArray, reference: string): string | null {
  const isNumber = /^\d+$/.test(reference);
  const exists = isNumber ? Number(reference) < match.length : match.groups && reference in match.groups;
  if (!exists) raise('a regular expression lacks a group that is referred to');
  return (isNumber ? match[Number(reference)] : match.groups?.[reference]) ?? null;
}

/** The replacement text of `re.sub` for one match. */
export function substitution(replacement: string, match: RegExpExecArray): string {
  return replacement.replace(
    /\\(?:g<(\w+)>|(0[0-7]{0,2}|[0-7]{3}|[\\abfnrtv])|(\d\d?)|$)/g,
    (whole, name, escaped, number) => {
      if (escaped) return decodeEscapes(whole);
      const reference = name ?? number ?? raise('a replacement ends in a backslash');
      return groupOf(match, reference) ?? raise('a replacement refers to a group that did not match');
    },
  );
}
