/** Jinja source to tokens, with Ansible's settings. */
import { raise } from '../python/errors.ts';
import { decodeEscapes, splitLines, strip } from '../python/strings.ts';

export interface Token {
  readonly kind: 'text' | 'open' | 'close' | 'name' | 'string' | 'number' | 'operator' | 'end';
  readonly text: string;
}

const OPERATORS = new Set('( ) [ ] { } . , : ; | ~ + - * ** / // % = == != < <= > >='.split(' '));
const SPACE = /\s*/y;
const DIGITS = /\d*/y;
const NAME_START = /[\p{L}_]/uy;
const NAME_PART = /[\p{L}\p{N}_]*/uy;

class Lexer {
  readonly tokens: Token[] = [];
  private readonly source: string;
  private at = 0;

  constructor(source: string) {
    this.source = source;
    for (let start = this.nextTag(); start >= 0; start = this.nextTag()) {
      const [before, mark] = [source.slice(this.at, start), source.charAt(start + 1)];
      this.at = start + 2;
      this.text(before, this.accept('-'));
      if (mark === '#') this.comment();
      else if (mark === '{') this.tag(mark, '}}');
      else if (this.bareTag('raw')) this.raw();
      else this.tag(mark, '%}');
    }
    this.text(source.slice(this.at), false);
    this.tokens.push({ kind: 'end', text: '' });
  }

  private nextTag(): number {
    let brace = this.source.indexOf('{', this.at);
    while (brace >= 0 && !['{', '%', '#'].includes(this.source.charAt(brace + 1)))
      brace = this.source.indexOf('{', brace + 1);
    return brace;
  }

  private accept(text: string): boolean {
    const isNext = this.source.startsWith(text, this.at);
    if (isNext) this.at += text.length;
    return isNext;
  }

  private take(characters: RegExp): string {
    characters.lastIndex = this.at;
    const text = characters.exec(this.source)?.[0] ?? '';
    this.at += text.length;
    return text;
  }

  /** A dash before the closer swallows the white space after it. Without one, `dropsLineEnd` swallows one line end. */
  private close(closer: string, dropsLineEnd: boolean): boolean {
    if (this.accept(`-${closer}`)) this.take(SPACE);
    else if (!this.accept(closer)) return false;
    else if (dropsLineEnd) this.accept('\n');
    return true;
  }

  /** Takes the rest of a block tag if it holds this word alone, and otherwise nothing. */
  private bareTag(word: 'raw' | 'endraw'): boolean {
    const start = this.at;
    this.take(SPACE);
    if (this.accept(word)) {
      this.take(SPACE);
      if (this.close('%}', word === 'endraw')) return true;
    }
    this.at = start;
    return false;
  }

  private text(text: string, trimsEnd: boolean): void {
    if (text) this.tokens.push({ kind: 'text', text: trimsEnd ? strip(text, undefined, 'right') : text });
  }

  private comment(): void {
    if (this.at === this.source.length) return;
    const end = this.source.indexOf('#}', this.at);
    if (end < 0) raise('a {# comment is not closed');
    this.at = end > this.at && this.source[end - 1] === '-' ? end - 1 : end;
    this.close('#}', true);
  }

  private raw(): void {
    const start = this.at;
    for (let end = this.source.indexOf('{%', start); end >= 0; end = this.source.indexOf('{%', this.at)) {
      this.at = end + 2;
      const trims = this.accept('-');
      if (!this.bareTag('endraw')) continue;
      this.text(this.source.slice(start, end), trims);
      return;
    }
    if (start < this.source.length) raise('a raw block is not closed');
  }

  private tag(mark: string, closer: string): void {
    this.tokens.push({ kind: 'open', text: mark });
    for (let brackets = 0; brackets > 0 || !this.close(closer, mark === '%'); ) {
      if (this.take(SPACE)) continue;
      if (this.at === this.source.length) raise(`a {${mark} tag is not closed`);
      const token =
        this.number() ??
        this.name() ??
        this.string(mark) ??
        this.operator() ??
        raise(`a {${mark} tag has an unexpected character or an open quote`);
      this.tokens.push(token);
      if (token.kind === 'operator')
        brackets += Number('([{'.includes(token.text)) - Number(')]}'.includes(token.text));
    }
    this.tokens.push({ kind: 'close', text: mark });
  }

  /** In `a.0.1` the numbers are two indexes, not one fraction. */
  private number(): Token | undefined {
    const isIndex = this.source[this.at - 1] === '.';
    const whole = this.take(DIGITS);
    if (!whole) return undefined;
    const hasFraction = !isIndex && /\d/.test(this.source.charAt(this.at + 1)) && this.accept('.');
    return { kind: 'number', text: hasFraction ? `${whole}.${this.take(DIGITS)}` : whole };
  }

  private name(): Token | undefined {
    const initial = this.take(NAME_START);
    return initial ? { kind: 'name', text: initial + this.take(NAME_PART) } : undefined;
  }

  private string(mark: string): Token | undefined {
    const { source, at: start } = this;
    const quote = source[start];
    if (quote !== '"' && quote !== "'") return undefined;
    let end = start + 1;
    while (end < source.length && source[end] !== quote) end += source[end] === '\\' ? 2 : 1;
    if (end >= source.length) return undefined;
    this.at = end + 1;
    const body = source.slice(start + 1, end);
    if (mark === '%') return { kind: 'string', text: decodeEscapes(body) };
    // Ansible doubles the backslashes inside {{ }}, so there they stand for themselves.
    if (body.includes(quote)) raise('Ansible does not let a backslash escape a quote inside {{ }}');
    return { kind: 'string', text: body };
  }

  private operator(): Token | undefined {
    const text = [2, 1].map((length) => this.source.slice(this.at, this.at + length)).find((s) => OPERATORS.has(s));
    if (text === undefined) return undefined;
    this.at += text.length;
    return { kind: 'operator', text };
  }
}

/** Line ends become `\n`, and the last one is dropped. */
export function tokenize(source: string): Token[] {
  return new Lexer(splitLines(source).join('\n')).tokens;
}
