/** `'%s' % x` and `'{}'.format(x)`. */
import { checkLimit } from '../../support/limits.ts';
import { notModelled, raise } from './errors.ts';
import { toInteger } from './numbers.ts';
import { isInteger, PyDict, type PyObject, Tuple, typeName } from './objects.ts';
import { padExponent, repr } from './text.ts';
import { numberOf } from './value.ts';

type Print = (object: PyObject) => string;

interface Layout {
  readonly conversion: string;
  readonly precision: string | undefined;
  readonly width: string | undefined;
  readonly fill: string;
  /** `=` pads between the sign and the digits. */
  readonly align: string;
  readonly sign: string;
}

const RADIX: Record<string, number> = { d: 10, i: 10, u: 10, x: 16, X: 16, o: 8, b: 2 };

/** `toFixed` rounds an exact half up, and C rounds it to even. */
function fixed(size: number, places: number): string {
  const exact = size.toFixed(100);
  const end = exact.indexOf('.') + 1 + places;
  const kept = exact.slice(0, end).replace(/\.$/, '');
  return /^50*$/.test(exact.slice(end)) && /[02468]$/.test(kept) ? kept : size.toFixed(places);
}

function digitsOf(object: PyObject, { conversion, precision }: Layout): string {
  const size = Math.abs(numberOf(object) ?? raise(`a ${typeName(object)} cannot be formatted as a number`));
  const places = Number(precision ?? 6);
  if (places > 99) notModelled('a precision above 99');
  if (conversion === 'f' || conversion === 'F') return fixed(size, places);
  if (conversion === 'e') return padExponent(size.toExponential(places));
  const radix = RADIX[conversion] ?? notModelled(`the format ${conversion}`);
  const whole = (toInteger(object) ?? raise('this number has no integer value')).toString(radix).replace('-', '');
  return (conversion === 'X' ? whole.toUpperCase() : whole).padStart(Number(precision ?? 0), '0');
}

function laidOut(object: PyObject, layout: Layout, print: Print): string {
  const { conversion, precision, fill, align } = layout;
  const isText = conversion === 's' || conversion === 'r';
  const sign = isText ? '' : (numberOf(object) ?? 0) < 0 ? '-' : layout.sign;
  const end = precision === undefined ? undefined : Number(precision);
  const body = isText ? (conversion === 's' ? print(object) : repr(object)).slice(0, end) : digitsOf(object, layout);
  const missing = Math.max(0, Number(layout.width ?? 0) - sign.length - body.length);
  checkLimit('templateOutput', missing);
  if (align === '=') return sign + fill.repeat(missing) + body;
  const before = align === '<' ? 0 : align === '^' ? missing >> 1 : missing;
  return fill.repeat(before) + sign + body + fill.repeat(missing - before);
}

/** A `replace` that stops once its output is over the limit. */
export function boundedReplace(text: string, pattern: RegExp, replace: (match: RegExpExecArray) => string): string {
  let output = '';
  let at = 0;
  for (const match of text.matchAll(pattern)) {
    output += text.slice(at, match.index) + replace(match);
    at = match.index + match[0].length;
    checkLimit('templateOutput', output.length);
  }
  return output + text.slice(at);
}

export function percentFormat(format: string, values: PyObject, print: Print): string {
  const queue = values instanceof Tuple ? values.items : [values];
  let used = 0;
  const text = boundedReplace(format, /%(?:\(([^()]*)\))?([-+ 0#]*)(\d+)?(?:\.(\d*))?l?(.?)/gs, (match) => {
    const [, key, flags = '', width, precision, conversion = ''] = match;
    if (conversion === '%') return '%';
    if (flags.includes('#')) notModelled('the # flag of a format');
    if (!/[srdiuxXofFeEgGc*]/.test(conversion)) raise('a % format is malformed');
    const value = key === undefined ? queue[used++] : values instanceof PyDict ? values.get(key) : undefined;
    if (value === undefined) raise('a % format lacks a value');
    const align = flags.includes('-') ? '<' : flags.includes('0') && !/[sr]/.test(conversion) ? '=' : '>';
    const sign = flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '';
    return laidOut(value, { conversion, precision, width, align, sign, fill: align === '=' ? '0' : ' ' }, print);
  });
  const takesAny = values instanceof PyDict || Array.isArray(values);
  return used < queue.length && !takesAny ? raise('a % format has values left over') : text;
}

export function braceFormat(
  format: string,
  args: readonly PyObject[],
  keywords: ReadonlyMap<string, PyObject>,
  print: Print,
): string {
  let used = 0;
  return boundedReplace(format, /\{\{|\}\}|\{([^{}]*)\}|[{}]/g, ([whole, field]) => {
    if (field === undefined) return whole[1] ?? raise('a format has a lone brace');
    const [, name = '', explicit, fill, align, sign = '', zero, width, precision, type] =
      /^(\w*)(?:!([rs]))?(?::(?:(.)?([<>^=]))?(?:([+ ])|-)?(0)?(\d+)?(?:\.(\d+))?([a-zA-Z])?)?$/.exec(field) ??
      notModelled('this field of format()');
    const value = name === '' ? args[used++] : /^\d/.test(name) ? args[Number(name)] : keywords.get(name);
    if (value === undefined) raise('format() lacks a value');
    const isNumber = !explicit && numberOf(value) !== undefined;
    if (isNumber && !type && precision) notModelled('a precision without a type');
    const conversion = type ?? explicit ?? (isInteger(value) && typeof value !== 'boolean' ? 'd' : 's');
    const alignment = align ?? (zero ? '=' : isNumber ? '>' : '<');
    return laidOut(value, { conversion, precision, width, sign, align: alignment, fill: fill ?? zero ?? ' ' }, print);
  });
}
