/** The types that PyYAML gives to YAML 1.1 scalars. */
import { raise } from '../errors.ts';
import { toFloat, toInteger } from '../numbers.ts';
import { float, type PyObject } from '../objects.ts';
import { Unsafe, Vaulted } from './tagged.ts';

const NULL = /^(?:~|null|Null|NULL|)$/;
const BOOLEAN = /^(?:[Yy]es|YES|[Nn]o|NO|[Tt]rue|TRUE|[Ff]alse|FALSE|[Oo]n|ON|[Oo]ff|OFF)$/;
const INTEGER = /^[-+]?(?:0b[01_]+|0x[\da-fA-F_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/;
const FLOAT =
  /^(?:(?:[-+]?\d[\d_]*\.[\d_]*|\.[\d_]+)(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;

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
  return /^(?:yes|true|on)$/i.test(text) || (/^(?:no|false|off)$/i.test(text) ? false : raise('this is not a boolean'));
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
  if (NULL.test(text)) return null;
  if (BOOLEAN.test(text)) return booleanOf(text);
  if (INTEGER.test(text)) return integerOf(text);
  if (FLOAT.test(text)) return floatOf(text);
  return text === '=' || text === '<<' ? raise(`a lone ${text} needs quotes in YAML 1.1`) : text;
}
