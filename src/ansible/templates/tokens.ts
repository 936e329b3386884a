import { checkLimit } from '../../support/limits.ts';
import { raise } from '../python/errors.ts';
import type { Token } from './lexer.ts';

/** A cursor over a template's tokens. */
export class Tokens {
  private readonly tokens: readonly Token[];
  private at = 0;
  private depth = 0;

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens;
  }

  peek(ahead = 0): Token {
    return this.tokens[this.at + ahead] ?? { kind: 'end', text: '' };
  }

  next(): Token {
    const token = this.peek();
    this.at++;
    return token;
  }

  /** Whether a keyword or an operator comes next. */
  sees(word: string, ahead = 0): boolean {
    const { kind, text } = this.peek(ahead);
    return text === word && (kind === 'name' || kind === 'operator');
  }

  accept<Word extends string>(...words: Word[]): Word | undefined {
    const word = words.find((candidate) => this.sees(candidate));
    if (word) this.at++;
    return word;
  }

  expect(word: string): void {
    if (!this.accept(word)) this.unexpected(word);
  }

  name(): string {
    return this.peek().kind === 'name' ? this.next().text : this.unexpected('a name');
  }

  close(): void {
    if (this.peek().kind !== 'close') this.unexpected('the end of the tag');
    this.at++;
  }

  unexpected(wanted: string): never {
    const { kind, text } = this.peek();
    const found = kind === 'operator' ? text : kind === 'close' || kind === 'end' ? 'the end' : `a ${kind}`;
    return raise(`the template has ${found} where Jinja expects ${wanted}`);
  }

  nested<T>(parse: () => T): T {
    checkLimit('nesting', this.depth++);
    const result = parse();
    this.depth--;
    return result;
  }
}
