/** Sets values in YAML text, and moves nothing else. */
import attempt from 'lodash/attempt.js';
import get from 'lodash/get.js';
import sortedIndexBy from 'lodash/sortedIndexBy.js';
import type { Document, Pair, ParsedNode, YAMLMap } from 'yaml';
import { same } from '../ansible/python/differences.ts';
import { isDict, put, type Value } from '../ansible/python/value.ts';
import { YamlDocument } from '../ansible/python/yaml/document.ts';
import { yamlLibrary } from '../ansible/python/yaml/library.ts';
import { memo } from '../support/memo.ts';
import type { Path } from '../support/validation.ts';
import { inline } from './write.ts';

export interface Assignment {
  readonly path: Path;
  readonly value: Value;
  /** Takes the place of the path's last key. */
  readonly newKey?: string;
}

interface Token {
  readonly type: string;
  readonly start: number;
  readonly text: string;
}

interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

type ParsedPair = Pair<ParsedNode, ParsedNode | null>;

/** Any other tag would give a new value the type of the old one. */
const TEXT_TAGS = new Map<unknown, string>([
  ['tag:yaml.org,2002:str', '!!str'],
  ['!unsafe', '!unsafe'],
]);

/** Without the white space. */
function tokensOf(yaml: string): Token[] {
  const { CST, Lexer } = yamlLibrary();
  const tokens: Token[] = [];
  let [start, isScalar] = [0, false];
  for (const lexeme of new Lexer().lex(yaml)) {
    const type: string = (!isScalar && CST.tokenType(lexeme)) || 'text';
    isScalar = type === 'scalar';
    // These three are the lexer's own marks, which the text does not hold.
    if (['scalar', 'doc-mode', 'flow-error-end'].includes(type)) continue;
    if (lexeme.trim()) tokens.push({ type, start, text: lexeme.trimEnd() });
    start += lexeme.length;
  }
  return tokens;
}

function textsOf(tokens: readonly Token[], ...types: string[]): string[] {
  return tokens.filter(({ type }) => types.includes(type)).map(({ text }) => text);
}

function endOf({ start, text }: Token): number {
  return start + text.length;
}

/** Where a key is repeated, the first counts. */
const pairsByKey = memo(({ items }: YAMLMap) => {
  const pairs = (items as ParsedPair[]).toReversed();
  return new Map(pairs.flatMap((pair) => (yamlLibrary().isScalar(pair.key) ? [[pair.key.value, pair] as const] : [])));
});

function pairOf(node: unknown, key: unknown): ParsedPair | undefined {
  return yamlLibrary().isMap(node) ? pairsByKey(node).get(key) : undefined;
}

function childOf(node: unknown, key: Path[number]): ParsedNode | null | undefined {
  return yamlLibrary().isSeq(node) ? (node.items[Number(key)] as ParsedNode) : pairOf(node, key)?.value;
}

export class YamlEditor {
  readonly #text: string;
  readonly #document: Document;
  readonly #tokens: readonly Token[];
  readonly #aliased: ReadonlySet<string>;
  readonly #data: Value;
  readonly #isJson: boolean;

  constructor(text: string, file: string) {
    this.#text = text;
    this.#document = yamlLibrary().parseDocument(text, { schema: 'failsafe', uniqueKeys: false });
    this.#tokens = tokensOf(text);
    this.#aliased = new Set(textsOf(this.#tokens, 'alias').map((alias) => alias.slice(1)));
    this.#data = new YamlDocument(text, file).value;
    this.#isJson = !(attempt(JSON.parse, text) instanceof Error);
  }

  valueAt(path: Path): Value | undefined {
    return get(this.#data, path);
  }

  /** Whether the text at a path is used elsewhere too, or comes from elsewhere. */
  isShared(path: Path): boolean {
    const { isAlias } = yamlLibrary();
    let node = this.#document.contents as ParsedNode | null | undefined;
    for (const key of path) {
      node = childOf(node, key);
      if (node === undefined || isAlias(node) || this.#aliased.has(node?.anchor ?? '')) return true;
    }
    return false;
  }

  /** Whether an anchor or an alias lies inside what would be replaced. This takes no reading of a new text. */
  wouldLoseMark(assignment: Assignment): boolean {
    return this.#splices(assignment).some(({ start, end, text }) =>
      textsOf(this.#between(start, end), 'anchor', 'alias').some((mark) => !text.includes(mark)),
    );
  }

  /** The text with these values set; nothing, unless it reads back with those changes alone. */
  edited(assignments: readonly Assignment[]): string | undefined {
    const splices = assignments.flatMap((assignment) => this.#splices(assignment));
    let [draft, position] = ['', 0];
    for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start)) {
      draft += this.#text.slice(position, start) + text;
      position = end;
    }
    draft += this.#text.slice(position);
    const [before, after] = [this.#tokens, tokensOf(draft)];
    const isKept = ['comment', 'anchor', 'alias'].every((type) => same(textsOf(before, type), textsOf(after, type)));
    const data = attempt(() => new YamlDocument(draft, '').strictValue(''));
    return isKept && same(data, this.#dataWith(assignments)) ? draft : undefined;
  }

  #dataWith(assignments: readonly Assignment[]): unknown {
    // Through JSON, so that what aliases share is copied apart.
    const data: unknown = JSON.parse(JSON.stringify(this.#data));
    for (const { path, value, newKey } of assignments) {
      const [parent, key] = [get(data, path.slice(0, -1)), String(path.at(-1))];
      delete parent[key];
      put(parent, newKey ?? key, value);
    }
    return data;
  }

  #splices({ path, value, newKey }: Assignment): Splice[] {
    const old = this.valueAt(path);
    if (!newKey && same(old, value)) return [];
    // Where a mapping keeps its keys, only the entries that differ are written.
    if (isDict(old) && isDict(value) && same(Object.keys(old).sort(), Object.keys(value).sort()))
      return Object.entries(value).flatMap(([key, item]) => this.#splices({ path: [...path, key], value: item }));
    const pair = pairOf(path.slice(0, -1).reduce<unknown>(childOf, this.#document.contents), path.at(-1));
    if (!pair?.value) return [];
    const [start, end] = pair.key.range;
    const renaming = newKey ? [{ start, end, text: this.#isJson ? JSON.stringify(newKey) : newKey }] : [];
    return [...renaming, ...this.#valueSplice(pair.key, pair.value, value)];
  }

  #between(start: number, end: number): Token[] {
    const indexOf = (offset: number): number =>
      sortedIndexBy<{ start: number }>(this.#tokens, { start: offset }, 'start');
    return this.#tokens.slice(indexOf(start), indexOf(end));
  }

  #valueSplice(key: ParsedNode, node: ParsedNode, value: Value): Splice[] {
    const [colon, ...parts] = this.#between(key.range[1], node.range[1]).filter(({ type }) => type !== 'comment');
    if (!colon) return [];
    const [first, end] = [parts[0], endOf(parts.at(-1) ?? colon)];
    const written = this.#written(value, node);
    const isBlock = yamlLibrary().isCollection(node) && !node.flow;
    if (first && !isBlock && !this.#text.slice(first.start, end).includes('\n'))
      return [{ start: first.start, end, text: written }];
    return [{ start: endOf(colon), end, text: ` ${written}${this.#commentsIn(key, colon, end)}` }];
  }

  /** A value in the manner of the one that it replaces, and under its anchor. */
  #written(value: Value, old: ParsedNode): string {
    const isText = typeof value === 'string';
    const isQuoted = this.#isJson || (isText && yamlLibrary().isScalar(old) && old.type === 'QUOTE_DOUBLE');
    const flow = isDict(value) ? inline(value).replace(/^\{(.+)\}$/s, '{ $1 }') : inline(value);
    const tag = isText && TEXT_TAGS.get(old.tag);
    return [old.anchor && `&${old.anchor}`, tag, isQuoted ? JSON.stringify(value) : flow].filter(Boolean).join(' ');
  }

  /** The comments inside a value that is replaced, to stand after the new one: each on its own line, as it was. */
  #commentsIn(key: ParsedNode, colon: Token, end: number): string {
    const column = key.range[0] - this.#text.lastIndexOf('\n', key.range[0]) - 1;
    const newLine = `${this.#text.includes('\r\n') ? '\r\n' : '\n'}${' '.repeat(column + 1)}`;
    const comments = this.#between(colon.start, end)
      .filter(({ type }) => type === 'comment')
      .map(({ start, text }) =>
        this.#text.slice(colon.start, start).includes('\n') ? `${newLine} ${text}` : ` ${text}`,
      );
    const endsLine = ['', '\r', '\n'].includes(this.#text.charAt(end));
    return comments.join('') + (comments.length === 0 || endsLine ? '' : newLine);
  }
}
