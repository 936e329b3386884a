/** A host as an inventory names it: with ranges such as `[01:20]` or `[a:f]`, and perhaps a port. */

import { checkLimit } from '../../support/limits.ts';
import { raise } from '../python/errors.ts';
import { toInteger } from '../python/numbers.ts';
import { splitPort } from './address.ts';

export interface HostPattern {
  readonly names: readonly string[];
  readonly port?: number | undefined;
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LONGEST_PATTERN = 4096;

function bound(text: string): number {
  return Number(toInteger(text) ?? raise('a range of hosts runs between two numbers or two letters'));
}

function rangeItems(range: string): string[] {
  const [written, last, stride = '1', ...rest] = range.split(':');
  if (last === undefined || rest.length > 0)
    raise('brackets in a host name take two or three parts, as in [1:9] or [1:9:2]');
  if (last === '') raise('nothing says where this range of hosts stops; write it like [1:9]');
  const first = written || '0';
  const width = first.length > 1 && first[0] === '0' ? first.length : 0;
  if (width && width !== last.length) raise('with leading zeros, both numbers need as many digits, as in [01:20]');
  const isAlphabetic = LETTERS.includes(first) && LETTERS.includes(last);
  const position = isAlphabetic ? (letter: string) => LETTERS.indexOf(letter) : bound;
  const [begin, end, step] = [position(first), position(last), bound(stride)];
  if (isAlphabetic && begin > end) raise('these letters run backwards; write them like [a:f]');
  if (step === 0) raise('a range of hosts cannot advance by zero');
  const length = Math.max(0, Math.ceil((end + 1 - begin) / step));
  checkLimit('hosts', length);
  const nameOf = (n: number) => (isAlphabetic ? LETTERS.charAt(n) : String(n).padStart(width, '0'));
  return Array.from({ length }, (_, index) => nameOf(begin + index * step));
}

function expand(pattern: string): string[] {
  let names = [''];
  let rest = pattern;
  for (let open = rest.indexOf('['); open >= 0 && names.length > 0; open = rest.indexOf('[')) {
    const close = rest.indexOf(']');
    if (close < 0 || rest.includes('|')) raise('a [ in a host name has no ], or the name has a | in it');
    const [start, end] = [Math.min(open, close), Math.max(open, close)];
    const head = rest.slice(0, start);
    const items = rangeItems(rest.slice(start + 1, end));
    checkLimit('hosts', names.length * items.length);
    names = names.flatMap((name) => items.map((item) => name + head + item));
    rest = rest.slice(end + 1);
  }
  return names.map((name) => name + rest);
}

export function parseHostPattern(text: string): HostPattern {
  if (!text.includes(':') && !text.includes('[')) return { names: [text] };
  if (text.length > LONGEST_PATTERN) raise('this is too long for a host name');
  const [address, port] = splitPort(text);
  return { names: expand(address), port };
}
