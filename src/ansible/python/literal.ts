/** Python 2 literals: `0755` is octal, `10L` is a number, and `true` is a name. */

import { calculate, negate } from './arithmetic.ts';
import { PythonError } from './errors.ts';
import { Bytes, type Entry, float, integer, PyDict, type PyObject, Tuple } from './objects.ts';
import { Scanner } from './scanner.ts';
import { decodeEscapes } from './strings.ts';

/** All that could belong to one number or to one string's opening. What it is worth is settled afterwards. */
const NUMERAL = /0x\w*|\.?\d[\w.]*(?:(?<=e)[-+]\d+)?/iy;
const STRING_START = /[a-z]{0,2}(['"])(?:\1\1)?/iy;
const STRING_PREFIXES = ['', 'r', 'u', 'ur', 'b', 'br'];
const NAME = /[A-Za-z_]\w*/y;
const GAP = /(?:[ \t\f]|\\\r?\n|#[^\r\n]*)+/y;
const CONSTANTS = new Map<string, PyObject>([
  ['True', true],
  ['False', false],
  ['None', null],
]);

class LiteralParser extends Scanner {
  parse(): PyObject | undefined {
    return this.whole(() => {
      const items = [this.expression()];
      let isTuple = false;
      while (this.accept(',')) {
        isTuple = true;
        if (!['', '\n', '\r'].includes(this.peek())) items.push(this.expression());
      }
      while (this.accept('\n') || this.accept('\r'));
      return isTuple ? new Tuple(items) : items[0];
    });
  }

  protected skipSpace(): void {
    for (let next = this.text.charAt(this.at); next <= '#' || next === '\\'; next = this.text.charAt(this.at)) {
      if (next === ' ' || (this.depth > 0 && (next === '\n' || next === '\r'))) this.at++;
      else if (!this.match(GAP)) return;
    }
  }

  protected expression(): PyObject {
    return this.accept('-') ? negate(this.number() ?? this.mismatch()) : this.atom();
  }

  protected name(name: string): PyObject | undefined {
    return CONSTANTS.get(name);
  }

  protected dict(entries: Entry[]): PyDict {
    return new PyDict(entries);
  }

  protected atom(): PyObject {
    if (this.accept('[')) return this.bracketed(']', () => this.expression(), true);
    if (this.accept('{')) return this.dict(this.bracketed('}', () => this.entry(), true));
    if (this.accept('(')) return this.parenthesised();
    const object = this.strings() ?? this.number() ?? this.name(this.match(NAME) ?? this.mismatch());
    return object === undefined ? this.mismatch() : object;
  }

  private entry(): Entry {
    const key = this.expression();
    this.expect(':');
    return { key, value: this.expression() };
  }

  private parenthesised(): PyObject {
    let isTuple = false;
    const item = () => {
      const object = this.expression();
      isTuple ||= this.peek() === ',';
      return object;
    };
    const items = this.bracketed(')', item, true);
    return isTuple || items[0] === undefined ? new Tuple(items) : items[0];
  }

  private number(): PyObject | undefined {
    this.skipSpace();
    const numeral = this.match(NUMERAL)?.toLowerCase();
    if (numeral === undefined) return undefined;
    const isFloat = !numeral.startsWith('0x') && /[.e]/.test(numeral);
    // JavaScript reads numerals as Python 2 does, but for a long's L and an octal's lone 0.
    const digits = isFloat ? numeral : numeral.replace(/l$/, '').replace(/^0(?=\d)/, '0o');
    if (Number.isNaN(Number(digits))) this.mismatch();
    return isFloat ? float(Number(digits)) : integer(BigInt(digits));
  }

  /** Adjacent literals make one string. */
  private strings(): PyObject | undefined {
    let joined: PyObject | undefined;
    for (let start = this.match(STRING_START); start; start = this.match(STRING_START)) {
      const part = this.string(start);
      joined = joined === undefined ? part : calculate('+', joined, part);
      this.skipSpace();
    }
    return joined;
  }

  private string(start: string): string | Bytes {
    const mark = start.length === 1 ? start : start.replace(/^\w+/, '');
    if (!STRING_PREFIXES.includes(start.slice(0, -mark.length).toLowerCase())) this.mismatch();
    const body = this.until(mark);
    if (mark.length === 1 && body.includes('\n') && /(?<!\\)\n/.test(body)) this.mismatch();
    const isUnicode = start[0] === 'u' || start[0] === 'U';
    if (!body.includes('\\') || /r/i.test(start)) return isUnicode ? body : new Bytes(body);
    try {
      if (isUnicode) return decodeEscapes(body);
      return new Bytes(Buffer.from(decodeEscapes(Buffer.from(body).toString('latin1'), false), 'latin1').toString());
    } catch {
      return this.mismatch();
    }
  }
}

/** Beyond literals, Ansible's reading of a template's output takes names and the four operations. */
class ExpressionParser extends LiteralParser {
  private readonly lookUp: (name: string) => PyObject | undefined;

  constructor(text: string, lookUp: (name: string) => PyObject | undefined) {
    super(text);
    this.lookUp = lookUp;
  }

  protected override expression(): PyObject {
    let sum = this.product();
    for (let sign = this.peek(); sign === '+' || sign === '-'; sign = this.peek()) {
      this.at++;
      sum = calculate(sign, sum, this.product());
    }
    return sum;
  }

  private product(): PyObject {
    let product = this.factor();
    for (let sign = this.peek(); sign === '*' || sign === '/'; sign = this.peek()) {
      this.at++;
      product = calculate(sign, product, this.factor());
    }
    return product;
  }

  private factor(): PyObject {
    return this.accept('-') ? negate(this.factor()) : this.atom();
  }

  protected override name(name: string): PyObject | undefined {
    return CONSTANTS.has(name) ? super.name(name) : this.lookUp(name);
  }

  protected override dict(entries: Entry[]): PyDict {
    return new PyDict(entries, 'displayed');
  }
}

/** Most values are words, addresses or paths, which this turns away without a parse. */
const MAY_BE_LITERAL = /^(?:[-.[({'"]|\d(?!\d*\.\d*\.)|\w\w?['"]|True|False|None)/;

/** Python 2.7's `ast.literal_eval`; undefined when the text is not a literal. */
export function parseLiteral(text: string): PyObject | undefined {
  return MAY_BE_LITERAL.test(text) ? new LiteralParser(text).parse() : undefined;
}

/** Undefined when the text does not parse or its evaluation fails. */
export function evaluateExpression(text: string, lookUp: (name: string) => PyObject | undefined): PyObject | undefined {
  try {
    return new ExpressionParser(text, lookUp).parse();
  } catch (error) {
    if (error instanceof PythonError) return undefined;
    throw error;
  }
}
