/** Jinja 2.10's expressions, from the loosest binding to the tightest. */
import type { Operator } from '../python/arithmetic.ts';
import { notModelled } from '../python/errors.ts';
import { Bytes, float, integer, type PyObject } from '../python/objects.ts';
import { isAscii } from '../python/strings.ts';
import type { Arguments, Expression, Filter } from './syntax.ts';
import type { Tokens } from './tokens.ts';

const constant = (value: PyObject): Expression => ({ kind: 'constant', value });
const NO_ARGUMENTS: Arguments = { positional: [], keywords: [] };
const WORDS = new Map<string, PyObject>([
  ['true', true],
  ['True', true],
  ['false', false],
  ['False', false],
  ['none', null],
  ['None', null],
]);

export class ExpressionParser {
  /** The names of the filters so far. */
  readonly filters = new Set<string>();
  /** Told of each variable that is read. */
  private readonly uses: (name: string) => void;
  private readonly tokens: Tokens;

  constructor(tokens: Tokens, uses: ExpressionParser['uses']) {
    this.tokens = tokens;
    this.uses = uses;
  }

  /** One expression, or several with commas and no brackets. */
  tuple(item: () => Expression = () => this.expression()): Expression {
    const first = item();
    if (!this.tokens.sees(',')) return first;
    const items = [first];
    while (this.tokens.accept(',') && this.tokens.peek().kind !== 'close' && !this.tokens.sees(')')) items.push(item());
    return { kind: 'tuple', items };
  }

  expression(): Expression {
    return this.tokens.nested(() => {
      let result = this.or();
      while (this.tokens.accept('if')) {
        const test = this.or();
        result = { kind: 'conditional', test, yes: result, no: this.tokens.accept('else') && this.expression() };
      }
      return result;
    });
  }

  or(): Expression {
    return this.logical('or', () => this.logical('and', () => this.not()));
  }

  private logical(kind: 'and' | 'or', operand: () => Expression): Expression {
    let left = operand();
    while (this.tokens.accept(kind)) left = { kind, left, right: operand() };
    return left;
  }

  private not(): Expression {
    return this.tokens.accept('not')
      ? { kind: 'not', operand: this.tokens.nested(() => this.not()) }
      : this.comparison();
  }

  private comparison(): Expression {
    const sum = () => this.arithmetic(['+', '-'], () => this.concatenation());
    const first = sum();
    const rest: [string, Expression][] = [];
    for (let operator = this.comparator(); operator; operator = this.comparator()) rest.push([operator, sum()]);
    return rest.length > 0 ? { kind: 'compare', first, rest } : first;
  }

  private comparator(): string | undefined {
    const { tokens } = this;
    if (tokens.sees('in', 1) && tokens.accept('not')) return `not ${tokens.next().text}`;
    return tokens.accept('==', '!=', '<', '<=', '>', '>=', 'in');
  }

  private concatenation(): Expression {
    const product = () => this.arithmetic(['*', '/', '//', '%'], () => this.arithmetic(['**'], () => this.filtered()));
    const first = product();
    const items = [first];
    while (this.tokens.accept('~')) items.push(product());
    return items.length > 1 ? { kind: 'concat', items } : first;
  }

  private arithmetic(operators: Operator[], operand: () => Expression): Expression {
    let left = operand();
    for (let operator = this.tokens.accept(...operators); operator; operator = this.tokens.accept(...operators)) {
      left = { kind: 'arithmetic', operator, left, right: operand() };
    }
    return left;
  }

  private filtered(): Expression {
    let subject = this.signed();
    for (let word = this.tokens.accept('|', 'is'); word; word = this.tokens.accept('|', 'is')) {
      if (word === 'is') subject = this.test(subject);
      else subject = { kind: 'filter', subject, ...this.filter() };
    }
    return subject;
  }

  filter(): Filter {
    const name = this.dottedName();
    this.filters.add(name);
    return { name, args: this.arguments() ?? NO_ARGUMENTS };
  }

  private dottedName(): string {
    let name = this.tokens.name();
    while (this.tokens.accept('.')) name += `.${this.tokens.name()}`;
    return name;
  }

  private test(subject: Expression): Expression {
    const { tokens } = this;
    const negated = tokens.accept('not');
    const name = this.dottedName();
    const startsValue =
      ['name', 'string', 'number'].includes(tokens.peek().kind) || tokens.sees('[') || tokens.sees('{');
    const hasBareArgument = startsValue && !['else', 'or', 'and'].some((word) => tokens.sees(word));
    const args = hasBareArgument ? { positional: [this.primary()], keywords: [] } : (this.arguments() ?? NO_ARGUMENTS);
    const test: Expression = { kind: 'test', subject, name, args };
    return negated ? { kind: 'not', operand: test } : test;
  }

  private signed(): Expression {
    const sign = this.tokens.accept('-', '+');
    if (!sign) return this.postfixed(this.primary());
    const operand = this.tokens.nested(() => this.signed());
    return { kind: 'negate', operand: sign === '-' ? operand : { kind: 'negate', operand } };
  }

  private postfixed(primary: Expression): Expression {
    const { tokens } = this;
    for (let subject = primary; ; ) {
      const args = this.arguments();
      if (args) subject = { kind: 'call', subject, args };
      else if (tokens.accept('[')) subject = this.subscript(subject);
      else if (!tokens.accept('.')) return subject;
      else if (tokens.peek().kind === 'number') subject = { kind: 'item', subject, key: this.primary() };
      else subject = { kind: 'attribute', subject, name: tokens.name() };
    }
  }

  private subscript(subject: Expression): Expression {
    const { tokens } = this;
    const bound = () => (tokens.sees(':') || tokens.sees(']') ? constant(null) : this.expression());
    const key = bound();
    const bounds = [key];
    while (bounds.length < 3 && tokens.accept(':')) bounds.push(bound());
    tokens.expect(']');
    return bounds.length > 1 ? { kind: 'slice', subject, bounds } : { kind: 'item', subject, key };
  }

  private arguments(): Arguments | undefined {
    const { tokens } = this;
    if (!tokens.accept('(')) return undefined;
    const positional: Expression[] = [];
    const keywords: [string, Expression][] = [];
    this.separated(')', () => {
      if (tokens.accept('*', '**')) notModelled('a call with * or **');
      if (!tokens.sees('=', 1))
        return keywords.length > 0 ? tokens.unexpected('a keyword') : positional.push(this.expression());
      const name = tokens.name();
      tokens.expect('=');
      return keywords.push([name, this.expression()]);
    });
    return { positional, keywords };
  }

  separated<T>(close: string, item: () => T): T[] {
    const items: T[] = [];
    while (!this.tokens.accept(close)) {
      items.push(item());
      if (!this.tokens.sees(close)) this.tokens.expect(',');
    }
    return items;
  }

  private pair(): [Expression, Expression] {
    const key = this.expression();
    this.tokens.expect(':');
    return [key, this.expression()];
  }

  private primary(): Expression {
    const { tokens } = this;
    const { kind } = tokens.peek();
    if (kind === 'string') return this.string();
    if (kind === 'name') return this.word(tokens.name());
    if (kind === 'number') {
      const { text } = tokens.next();
      return constant(text.includes('.') ? float(Number(text)) : integer(BigInt(text)));
    }
    if (tokens.accept('[')) return { kind: 'list', items: this.separated(']', () => this.expression()) };
    if (tokens.accept('{')) return { kind: 'dict', pairs: this.separated('}', () => this.pair()) };
    if (!tokens.accept('(')) tokens.unexpected('a value');
    const inner: Expression = tokens.sees(')') ? { kind: 'tuple', items: [] } : this.tuple();
    tokens.expect(')');
    return inner;
  }

  private word(name: string): Expression {
    const value = WORDS.get(name);
    if (value !== undefined) return constant(value);
    this.uses(name);
    return { kind: 'name', name };
  }

  /** Under Python 2, Jinja makes a byte string of a literal that is all ASCII. */
  private string(): Expression {
    let text = '';
    while (this.tokens.peek().kind === 'string') text += this.tokens.next().text;
    return constant(isAscii(text) ? new Bytes(text) : text);
  }
}
