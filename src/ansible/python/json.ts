/** Python's `json`, which keeps 1.0 apart from 1 and prints in its own way. */

import { checkLimit } from '../../support/limits.ts';
import { compare } from './compare.ts';
import {
  type Entry,
  Foreign,
  float,
  integer,
  keyText,
  PyDict,
  type PyObject,
  sequenceOf,
  textOf,
  toValue,
} from './objects.ts';
import { Scanner } from './scanner.ts';
import { hex, repr } from './text.ts';
import type { Value } from './value.ts';

/** Whatever stands unquoted, up to the next punctuation. */
const BARE = /[\w.+-]+/y;
const NOT_FINITE = ['NaN', 'Infinity', '-Infinity'];

class JsonParser extends Scanner {
  private line = 1;

  parse(): PyObject | undefined {
    return this.whole(() => this.value());
  }

  protected skipSpace(): void {
    for (; this.at < this.text.length && ' \t\r\n'.includes(this.text.charAt(this.at)); this.at++) {
      if (this.text[this.at] === '\n') this.line++;
    }
  }

  private value(): PyObject {
    if (this.accept('"')) return this.string();
    if (this.accept('[')) return this.bracketed(']', () => this.value(), false);
    if (this.accept('{')) return new PyDict(this.bracketed('}', () => this.entry(), false));
    const bare = this.match(BARE) ?? this.mismatch();
    if (NOT_FINITE.includes(bare)) return Number(bare);
    const scalar = this.scalar<number | boolean | null>(bare);
    if (typeof scalar !== 'number') return scalar;
    return /[.eE]/.test(bare) ? float(scalar) : integer(BigInt(bare));
  }

  private entry(): Entry {
    this.expect('"');
    const { line } = this;
    const key = this.string();
    this.expect(':');
    const start = this.at;
    const value = this.value();
    return { key, value, origin: { line, source: this.text.slice(start, this.at).trimStart() } };
  }

  private string(): string {
    return this.scalar(`"${this.until('"')}"`);
  }

  private scalar<T>(source: string): T {
    try {
      return JSON.parse(source);
    } catch {
      return this.mismatch();
    }
  }
}

export function loadJson(text: string): PyObject | undefined {
  return new JsonParser(text).parse();
}

/** Python's `json.loads`; undefined when the text is not JSON. */
export function parseJson(text: string): Value | undefined {
  const object = loadJson(text);
  return object === undefined ? undefined : toValue(object);
}

export interface JsonStyle {
  readonly indent?: number | undefined;
  readonly sortKeys?: boolean;
  readonly separators?: readonly string[] | undefined;
  readonly keepUnicode?: boolean;
}

/** Python 2's `json.dumps`, which leaves a space after the comma even at the end of a line. */
export function dumpJson(object: PyObject, style: JsonStyle = {}, depth = 0): string {
  const text = textOf(object);
  if (text !== undefined) {
    const quoted = JSON.stringify(text);
    return style.keepUnicode ? quoted : quoted.replace(/[^ -~]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);
  }
  if (object instanceof Foreign) return object.refuse('written as JSON');
  const { indent, separators: [comma = ', ', colon = ': '] = [] } = style;
  const margin = (level: number) => (indent === undefined ? '' : `\n${' '.repeat(indent * level)}`);
  const enclose = (open: string, parts: string[], close: string) => {
    if (parts.length === 0) return open + close;
    checkLimit('templateOutput', parts.length * (comma.length + colon.length + (indent ?? 0) * (depth + 1)));
    return open + margin(depth + 1) + parts.join(comma + margin(depth + 1)) + margin(depth) + close;
  };
  const dump = (item: PyObject) => dumpJson(item, style, depth + 1);
  if (object instanceof PyDict) {
    const entries = style.sortKeys ? object.ordered().sort((a, b) => compare(a.key, b.key)) : object.ordered();
    return enclose(
      '{',
      entries.map(({ key, value }) => dump(keyText(key)) + colon + dump(value)),
      '}',
    );
  }
  const items = sequenceOf(object);
  if (items) return enclose('[', items.map(dump), ']');
  const printsAsPython = typeof object === 'object' ? object !== null : Number.isFinite(object);
  return printsAsPython ? repr(object) : String(object);
}
