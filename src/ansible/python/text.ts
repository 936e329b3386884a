/** How Python 2 prints things. */
import { Bytes, Foreign, fromValue, PyDict, type PyObject, Tuple } from './objects.ts';
import { type Value, WholeFloat } from './value.ts';

/** Python 2's `unicode(value)`, which is how Jinja prints. */
export function str(value: Value | PyObject): string {
  if (typeof value === 'string') return value;
  if (value instanceof Bytes) return value.text;
  if (value instanceof WholeFloat) return floatText(value.value, 12);
  if (typeof value === 'number' && !Number.isInteger(value)) return floatText(value, 12);
  return typeof value === 'bigint' ? String(value) : repr(fromValue(value));
}

export function repr(object: PyObject): string {
  if (object === null) return 'None';
  if (typeof object === 'boolean') return object ? 'True' : 'False';
  if (typeof object === 'number') return Number.isInteger(object) ? String(object) : floatText(object);
  if (typeof object === 'bigint') return BigInt.asIntN(64, object) === object ? String(object) : `${object}L`;
  if (typeof object === 'string') return `u${quote(object)}`;
  if (object instanceof Bytes) return quote(Buffer.from(object.text).toString('latin1'));
  if (object instanceof WholeFloat) return floatText(object.value);
  if (object instanceof Foreign) return object.repr();
  if (object instanceof Tuple) return `(${object.items.map(repr).join(', ')}${object.items.length === 1 ? ',' : ''})`;
  if (!(object instanceof PyDict)) return `[${object.map(repr).join(', ')}]`;
  const pairs = object.ordered().map(({ key, value }) => `${repr(key)}: ${repr(value)}`);
  return `{${pairs.join(', ')}}`;
}

/** `str` keeps 12 digits; `repr` keeps as many as the number needs. */
function floatText(number: number, digits?: number): string {
  if (!Number.isFinite(number)) return Number.isNaN(number) ? 'nan' : number > 0 ? 'inf' : '-inf';
  const rounded = digits ? Number(number.toPrecision(digits)) : number;
  const size = Math.abs(rounded);
  if (size !== 0 && (size < 1e-4 || size >= (digits ? 1e11 : 1e16))) return padExponent(rounded.toExponential());
  return Object.is(number, -0) ? '-0.0' : Number.isInteger(rounded) ? `${rounded}.0` : String(rounded);
}

export function padExponent(text: string): string {
  return text.replace(/e([+-])(\d)$/, 'e$10$2');
}

export function hex(code: number, width: number): string {
  return code.toString(16).padStart(width, '0');
}

const SHORT_ESCAPES: Record<string, string> = { '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };

function quote(text: string): string {
  const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = text.replace(/[^ -~]|\\/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    if (code > 0xff) return code > 0xffff ? `\\U${hex(code, 8)}` : `\\u${hex(code, 4)}`;
    return SHORT_ESCAPES[character] ?? `\\x${hex(code, 2)}`;
  });
  return mark + escaped.replaceAll(mark, `\\${mark}`) + mark;
}

/** A value as a template prints it: nothing for None, and for no value at all. */
export function asText(value: Value | undefined): string {
  return typeof value === 'string' ? value : value === undefined || value === null ? '' : str(value);
}
