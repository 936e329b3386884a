/** A host as an inventory names it: with ranges such as `[01:20]` or `[a:f]`, and perhaps a port. */

import { raise } from '../python/errors.ts';
import { toInteger } from '../python/numbers.ts';
import { checkLimit } from '../support/limits.ts';

export interface HostPattern {
  readonly names: readonly string[];
  readonly port?: number | undefined;
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const RANGE = /\[(?:[a-z]:[a-z]|\d+:\d+)(?::\d+)?\]/gi;
const HEX_RANGE = /\[[\da-f]+:[\da-f]+(?::\d+)?\]/gi;
/** Ansible judges an IPv6 address by its start alone. */
const IPV6_START = /^(?:(?:[\da-f]{1,4}:){7}[\da-f]|(?:[\da-f]{1,4}:){1,6}:|::|(?:0:){6}[\da-f]{1,4}\.)/i;
const LONGEST_PATTERN = 4096;

function isAddress(text: string): boolean {
  const labels = text.replace(RANGE, '0').split('.');
  const isName = labels.every((label) => /^[\p{L}\p{N}_][\p{L}\p{N}_-]*$/u.test(label) && !/[_-]$/.test(label));
  return isName || IPV6_START.test(text.replace(HEX_RANGE, '0'));
}

/** A port counts only after a well-formed address. Otherwise it stays in the name. */
function splitPort(text: string): [address: string, port?: number] {
  const [, address, port] = /^\[(.+)\]:(\d+)$/.exec(text) ?? /^((?:[^:[\]]|\[[^\]]*\])*):(\d+)$/.exec(text) ?? [];
  return address !== undefined && isAddress(address) ? [address, Number(port)] : [text];
}

function bound(text: string): number {
  return Number(toInteger(text) ?? raise('a host range must run between two numbers or two letters'));
}

function rangeItems(range: string): string[] {
  const [written, last, stride = '1', ...rest] = range.split(':');
  if (last === undefined || rest.length > 0) raise('a host range must be [begin:end] or [begin:end:step]');
  if (last === '') raise('a host range must have an end');
  const first = written || '0';
  const width = first.length > 1 && first[0] === '0' ? first.length : 0;
  if (width && width !== last.length) raise('a zero-padded host range must have ends of the same length');
  const isAlphabetic = LETTERS.includes(first) && LETTERS.includes(last);
  const position = isAlphabetic ? (letter: string) => LETTERS.indexOf(letter) : bound;
  const [begin, end, step] = [position(first), position(last), bound(stride)];
  if (isAlphabetic && begin > end) raise('a host range of letters must not run backwards');
  if (step === 0) raise('a host range must not have a step of zero');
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
    if (close < 0 || rest.includes('|')) raise('a host range must be closed by ]');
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
