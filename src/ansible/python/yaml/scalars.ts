/** The types that PyYAML gives to YAML 1.1 scalars. */
import { raise } from '../errors.ts';
import { toFloat, toInteger } from '../numbers.ts';
import { float, type PyObject } from '../objects.ts';
import { around, consistsOf, DIGITS, HEX_DIGITS } from '../strings.ts';
import { Unsafe, Vaulted } from './tagged.ts';

const DECIMAL = `${DIGITS}_`;
const DIGITS_AFTER = new Map([
  ['0b', '01_'],
  ['0x', `${HEX_DIGITS}_`],
]);

/** YAML knows a word in small letters, in capitals, and with a capital first. */
function spellings(word: string): string[] {
  const capitals = word.toUpperCase();
  return [word, capitals, capitals.charAt(0) + word.slice(1)];
}

const TRUTHS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

const WORDS = new Map<string, PyObject>([
  ...['', '~', ...spellings('null')].map((word) => [word, null] as const),
  ...[...TRUTHS].flatMap(([word, truth]) => spellings(word).map((spelling) => [spelling, truth] as const)),
  ...['nan', 'NaN', 'NAN'].map((word) => [`.${word}`, Number.NaN] as const),
  ...spellings('inf').flatMap((word) =>
    ['', '+', '-'].map((sign) => [`${sign}.${word}`, Number(`${sign}Infinity`)] as const),
  ),
]);

const isSigned = (text: string) => text[0] === '-' || text[0] === '+';

/** Digits, and perhaps places of base 60 after them. */
function isCount(text: string): boolean {
  const [first = '', ...places] = text.split(':');
  const isPlace = (place: string) => place.length <= 2 && consistsOf(place, DIGITS) && Number(place) < 60;
  return first[0] !== '_' && consistsOf(first, DECIMAL) && places.every(isPlace);
}

function isInteger(text: string): boolean {
  const size = text.slice(Number(isSigned(text)));
  if (size[0] !== '0') return isCount(size);
  const digits = DIGITS_AFTER.get(size.slice(0, 2));
  return digits ? consistsOf(size.slice(2), digits) : consistsOf(size, '01234567_');
}

/** A float needs its point, and an exponent its sign. */
function isFloat(text: string): boolean {
  const [whole, tail] = around(text, '.');
  if (tail === undefined || !(whole === '' || isCount(whole.slice(Number(isSigned(whole)))))) return false;
  const [fraction, exponent] = around(tail.toLowerCase(), 'e');
  if (fraction === '' ? whole === '' : !consistsOf(fraction, DECIMAL)) return false;
  return (
    exponent === undefined || (!whole.includes(':') && isSigned(exponent) && consistsOf(exponent.slice(1), DIGITS))
  );
}

export const STANDARD_TAG = 'tag:yaml.org,2002:';

/** `12:30` is 750. */
function sexagesimal(text: string): number {
  const size = text.split(':').reduce((total, part) => total * 60 + Math.abs(Number(part)), 0);
  return text.startsWith('-') ? -size : size;
}

function integerOf(text: string): PyObject {
  const digits = text.replaceAll('_', '');
  return digits.includes(':') ? sexagesimal(digits) : (toInteger(digits, 0) ?? raise('this is not an integer'));
}

function floatOf(text: string): PyObject {
  const digits = text.replaceAll('_', '').replace(/\.(?=inf|nan)/i, '');
  return digits.includes(':') ? float(sexagesimal(digits)) : (toFloat(digits) ?? raise('this is not a number'));
}

function booleanOf(text: string): boolean {
  return TRUTHS.get(text.toLowerCase()) ?? raise('this is not a boolean');
}

const BY_TAG = new Map<string, (text: string) => PyObject>([
  ['!unsafe', (text) => new Unsafe(text)],
  ['!vault', (text) => new Vaulted(text)],
  ['!vault-encrypted', (text) => new Vaulted(text)],
  ['!', plainScalar],
  [`${STANDARD_TAG}str`, String],
  [`${STANDARD_TAG}python/unicode`, String],
  [`${STANDARD_TAG}timestamp`, String],
  [`${STANDARD_TAG}binary`, (text) => Buffer.from(text, 'base64').toString()],
  [`${STANDARD_TAG}null`, () => null],
  [`${STANDARD_TAG}bool`, booleanOf],
  [`${STANDARD_TAG}int`, integerOf],
  [`${STANDARD_TAG}float`, floatOf],
]);

export function taggedScalar(tag: string, text: string): PyObject {
  return (BY_TAG.get(tag) ?? raise('this YAML tag is unknown (a value that starts with ! needs quotes)'))(text);
}

/** A scalar with no quotes and no tag. A date stays text. */
export function plainScalar(text: string): PyObject {
  const word = WORDS.get(text);
  if (word !== undefined) return word;
  if (isInteger(text)) return integerOf(text);
  if (isFloat(text)) return floatOf(text);
  return text === '=' || text === '<<' ? raise(`a lone ${text} needs quotes in YAML 1.1`) : text;
}
