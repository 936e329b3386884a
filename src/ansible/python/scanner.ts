import { checkLimit } from '../../support/limits.ts';

/** The text is not in the scanner's language. One instance serves, as most failures are expected and a trace is slow. */
const MISMATCH = new Error('the text does not parse');

/** What the parsers of JSON and of Python literals share. */
export abstract class Scanner {
  protected readonly text: string;
  protected at = 0;
  protected depth = 0;

  constructor(text: string) {
    this.text = text;
  }

  protected abstract skipSpace(): void;

  /** The result of `read` if it takes the whole text, or else undefined. */
  protected whole<T>(read: () => T): T | undefined {
    try {
      const result = read();
      return this.peek() === '' ? result : undefined;
    } catch (error) {
      if (error === MISMATCH) return undefined;
      throw error;
    }
  }

  protected mismatch(): never {
    throw MISMATCH;
  }

  protected peek(): string {
    this.skipSpace();
    return this.text.charAt(this.at);
  }

  protected accept(character: string): boolean {
    if (this.peek() !== character) return false;
    this.at++;
    return true;
  }

  protected expect(character: string): void {
    if (!this.accept(character)) this.mismatch();
  }

  /** `pattern` must be sticky. */
  protected match(pattern: RegExp): string | undefined {
    const start = this.at;
    pattern.lastIndex = start;
    if (!pattern.test(this.text)) return undefined;
    this.at = pattern.lastIndex;
    return this.text.slice(start, this.at);
  }

  /** The text up to `mark`, past any that a backslash escapes. */
  protected until(mark: string): string {
    const start = this.at;
    for (; !this.text.startsWith(mark, this.at); this.at += this.text[this.at] === '\\' ? 2 : 1) {
      if (this.at >= this.text.length) this.mismatch();
    }
    this.at += mark.length;
    return this.text.slice(start, this.at - mark.length);
  }

  /** The comma-separated items after an opening bracket. */
  protected bracketed<T>(close: string, read: () => T, trailingComma: boolean): T[] {
    checkLimit('nesting', ++this.depth);
    const items: T[] = [];
    if (this.peek() !== close) {
      do items.push(read());
      while (this.accept(',') && !(trailingComma && this.peek() === close));
    }
    this.expect(close);
    this.depth--;
    return items;
  }
}
