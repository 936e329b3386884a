/** Jinja source to tokens, with Ansible's settings. */
import { raise } from '../python/errors.ts';
import { decodeEscapes, splitLines, strip } from '../python/strings.ts';

export interface Token {
  readonly kind: 'text' | 'open' | 'close' | 'name' | 'string' | 'number' | 'operator' | 'end';
  readonly text: string;
}

const TAG_START = /\{([{%#])([-+]?)/g;
const RAW_START = /\s*raw\s*(?:-%\}\s*|%\})/y;
const RAW_END = /\{%(-?)\s*endraw\s*(?:-%\}\s*|%\}\n?)/g;
/** The line end after a block or a comment is dropped. */
const COMMENT_END = /-#\}\s*|#\}\n?/g;
const TAG_END = { '{': /-\}\}\s*|\}\}/y, '%': /-%\}\s*|%\}\n?/y };
const IN_TAG =
  /\s+|((?<!\.)\d+\.\d+|\d+)|([\p{L}_][\p{L}\p{N}_]*)|('[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*")|(\/\/|\*\*|[=!<>]=|[-+*/%~[\](){}<>=.:|,;])/suy;

class Lexer {
  readonly tokens: Token[] = [];
  private readonly source: string;
  private at = 0;

  constructor(source: string) {
    this.source = source;
    for (let tag = this.next(TAG_START); tag; tag = this.next(TAG_START)) {
      this.text(tag.before, tag.match[2]);
      if (tag.match[1] === '#') this.comment();
      else if (tag.match[1] === '{') this.tag('{');
      else if (this.next(RAW_START)) this.raw();
      else this.tag('%');
    }
    this.text(source.slice(this.at));
    this.tokens.push({ kind: 'end', text: '' });
  }

  private next(pattern: RegExp): { before: string; match: RegExpExecArray } | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source);
    if (!match) return undefined;
    const before = this.source.slice(this.at, match.index);
    this.at = pattern.lastIndex;
    return { before, match };
  }

  private text(text: string, control?: string): void {
    if (text) this.tokens.push({ kind: 'text', text: control === '-' ? strip(text, undefined, 'right') : text });
  }

  private comment(): void {
    if (!this.next(COMMENT_END) && this.at < this.source.length) raise('a {# comment is not closed');
  }

  private raw(): void {
    const end = this.next(RAW_END) ?? raise('a raw block is not closed');
    this.text(end.before, end.match[1]);
  }

  private tag(mark: '{' | '%'): void {
    this.tokens.push({ kind: 'open', text: mark });
    for (let brackets = 0; brackets > 0 || !this.next(TAG_END[mark]); ) {
      const problem = this.at < this.source.length ? 'has an unexpected character or an open quote' : 'is not closed';
      const [, number, name, string, operator] = this.next(IN_TAG)?.match ?? raise(`a {${mark} tag ${problem}`);
      if (number) this.tokens.push({ kind: 'number', text: number });
      else if (name) this.tokens.push({ kind: 'name', text: name });
      // Ansible doubles the backslashes inside {{ }}, so there they stand for themselves.
      else if (string)
        this.tokens.push({
          kind: 'string',
          text: mark === '{' ? verbatim(string) : decodeEscapes(string.slice(1, -1)),
        });
      else if (operator) {
        this.tokens.push({ kind: 'operator', text: operator });
        brackets += Number('([{'.includes(operator)) - Number(')]}'.includes(operator));
      }
    }
    this.tokens.push({ kind: 'close', text: mark });
  }
}

function verbatim(literal: string): string {
  const body = literal.slice(1, -1);
  return body.includes(literal.charAt(0))
    ? raise('Ansible does not let a backslash escape a quote inside {{ }}')
    : body;
}

/** Line ends become `\n`, and the last one is dropped. */
export function tokenize(source: string): Token[] {
  return new Lexer(splitLines(source).join('\n')).tokens;
}
