/** Jinja's statements: text, `{{ }}`, and the tags that need no other file. */
import { notModelled, raise } from '../python/errors.ts';
import { ExpressionParser } from './expression-parser.ts';
import { tokenize } from './lexer.ts';
import type { Expression, Filter, Frame, Statement, Target, Template } from './syntax.ts';
import { Tokens } from './tokens.ts';

const UNMODELLED_TAGS = ['call', 'include', 'import', 'from', 'extends', 'block', 'print', 'autoescape'];

class Parser {
  private readonly tokens: Tokens;
  private readonly expressions: ExpressionParser;
  private read = new Set<string>();
  private assigned = new Set<string>();

  constructor(source: string) {
    this.tokens = new Tokens(tokenize(source));
    this.expressions = new ExpressionParser(this.tokens, (name) => {
      if (!this.assigned.has(name)) this.read.add(name);
    });
  }

  template(): Template {
    return { ...this.frame(), filters: this.expressions.filters };
  }

  private frame(...endings: string[]): Frame {
    const { read, assigned } = this;
    this.read = new Set();
    this.assigned = new Set();
    const frame = { body: this.statements(endings), names: this.read };
    this.read = read;
    this.assigned = assigned;
    return frame;
  }

  /** Stops before the word of a closing tag, or at the end of the template if none is awaited. */
  private statements(endings: string[]): Statement[] {
    const { tokens } = this;
    const body: Statement[] = [];
    for (let token = tokens.next(); token.kind !== 'end'; token = tokens.next()) {
      if (token.kind === 'text') {
        body.push({ kind: 'text', text: token.text });
        continue;
      }
      if (token.text === '{') body.push({ kind: 'print', value: this.expressions.tuple() });
      else if (endings.some((ending) => tokens.sees(ending))) return body;
      else body.push(tokens.nested(() => this.tag(tokens.name())));
      tokens.close();
    }
    return endings.length > 0 ? raise(`the template lacks an ${endings.at(-1)}`) : body;
  }

  private tag(word: string): Statement {
    if (word === 'if') return this.condition();
    if (word === 'for') return this.loop();
    if (word === 'set') return this.assignment();
    if (word === 'filter') return { kind: 'capture', filters: this.filters(), frame: this.block('endfilter') };
    if (word === 'with') return this.bindings();
    if (word === 'macro') return this.macro();
    return UNMODELLED_TAGS.includes(word)
      ? notModelled(`the ${word} tag`)
      : raise('the template has an unknown or misplaced tag');
  }

  private openBlock(): void {
    this.tokens.accept(':');
    this.tokens.close();
  }

  private condition(): Statement {
    const test = this.expressions.tuple(() => this.expressions.or());
    this.openBlock();
    const yes = this.statements(['elif', 'else', 'endif']);
    if (this.tokens.accept('elif')) return { kind: 'if', test, yes, no: [this.condition()] };
    const no = this.otherwise(() => this.statements(['endif'])) ?? [];
    this.tokens.expect('endif');
    return { kind: 'if', test, yes, no };
  }

  private otherwise<T>(parse: () => T): T | undefined {
    if (!this.tokens.accept('else')) return undefined;
    this.openBlock();
    return parse();
  }

  private loop(): Statement {
    const { tokens, expressions } = this;
    const target = this.target();
    tokens.expect('in');
    const items = expressions.tuple(() => expressions.or());
    const outer = this.read;
    this.read = new Set();
    const test = tokens.accept('if') && expressions.expression();
    this.read = outer;
    if (tokens.sees('recursive')) notModelled('a recursive loop');
    this.openBlock();
    const frame = this.frame('else', 'endfor');
    const empty = this.otherwise(() => this.frame('endfor'));
    tokens.expect('endfor');
    return { kind: 'for', target, items, test, frame, empty };
  }

  private assignment(): Statement {
    const { tokens } = this;
    const target = this.target();
    const attribute = tokens.accept('.') && tokens.name();
    if (tokens.accept('=')) {
      const value = this.expressions.tuple();
      if (typeof target === 'string') this.assigned.add(target);
      return { kind: 'set', target, attribute, value };
    }
    return { kind: 'capture', target, filters: tokens.accept('|') ? this.filters() : [], frame: this.block('endset') };
  }

  private block(ending: string): Frame {
    this.openBlock();
    const frame = this.frame(ending);
    this.tokens.expect(ending);
    return frame;
  }

  private filters(): Filter[] {
    const filters = [this.expressions.filter()];
    while (this.tokens.accept('|')) filters.push(this.expressions.filter());
    return filters;
  }

  private bindings(): Statement {
    const bindings: [Target, Expression][] = [];
    while (this.tokens.peek().kind !== 'close') {
      if (bindings.length > 0) this.tokens.expect(',');
      const target = this.target();
      this.tokens.expect('=');
      bindings.push([target, this.expressions.expression()]);
    }
    return { kind: 'with', bindings, frame: this.block('endwith') };
  }

  private macro(): Statement {
    const { tokens, expressions } = this;
    const name = tokens.name();
    tokens.expect('(');
    const parameters = expressions.separated<[string, Expression | undefined]>(')', () => [
      tokens.name(),
      tokens.accept('=') && expressions.expression(),
    ]);
    return { kind: 'macro', name, parameters, frame: this.block('endmacro') };
  }

  private target(): Target {
    const { tokens } = this;
    const single = (): Target => {
      if (!tokens.accept('(')) return tokens.name();
      const inner = tokens.nested(() => this.target());
      tokens.expect(')');
      return inner;
    };
    const first = single();
    const targets = [first];
    while (tokens.accept(',')) targets.push(single());
    return targets.length > 1 ? targets : first;
  }
}

export function parseTemplate(source: string): Template {
  return new Parser(source).template();
}
