/** The string operations in which Python and JavaScript disagree. */
import { raise } from './errors.ts';

/** Unlike JavaScript's, Python's white space has no byte order mark in it. */
function isSpace(character: string): boolean {
  const code = character.charCodeAt(0);
  if (code < 0x80) return (code >= 0x1c && code <= 0x20) || (code >= 9 && code <= 13);
  return code === 0x85 || (code !== 0xfeff && /\s/.test(character));
}

export function strip(text: string, characters?: string, side: 'left' | 'right' | 'both' = 'both'): string {
  const strips = characters === undefined ? isSpace : (character: string) => characters.includes(character);
  let start = 0;
  let end = text.length;
  if (side !== 'right') while (start < end && strips(text.charAt(start))) start++;
  if (side !== 'left') while (start < end && strips(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: Python ends lines at these
const LINE_END = /\r\n|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: as above
const RARE_LINE_END = /[\r\v\f\x1c-\x1e\x85\u2028\u2029]/;

export function splitLines(text: string): string[] {
  const lines = text.split(RARE_LINE_END.test(text) ? LINE_END : '\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/** The text on each side of the first `mark`. The second is undefined if there is no mark. */
export function around(text: string, mark: string): [before: string, after: string | undefined] {
  const at = text.indexOf(mark);
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + mark.length)];
}

export const DIGITS = '0123456789';
export const HEX_DIGITS = `${DIGITS}abcdefABCDEF`;

/** Whether `text` has at least one character, and none but these. */
export function consistsOf(text: string, characters: string): boolean {
  return text !== '' && strip(text, characters, 'left') === '';
}

export function isAscii(text: string): boolean {
  return !/[\u0080-\uffff]/.test(text);
}

const LETTER_ESCAPES: Record<string, string> = {
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

/** Backslash escapes as in a string literal. An unknown one keeps its backslash. */
export function decodeEscapes(text: string, unicode = true): string {
  return text.replace(/\\(x\w{0,2}|u\w{0,4}|U\w{0,8}|[0-7]{1,3}|.)/gs, (whole, body: string) => {
    if (/^[0-7]/.test(body)) return String.fromCharCode(Number.parseInt(body, 8));
    if (!(unicode ? /^[xuU]/ : /^x/).test(body)) return LETTER_ESCAPES[body] ?? whole;
    const code = Number(`0x${body.slice(1)}`);
    const complete = /^(?:x..|u.{4}|U.{8})$/.test(body) && code <= 0x10ffff;
    return complete ? String.fromCodePoint(code) : raise('a string has a malformed escape');
  });
}
