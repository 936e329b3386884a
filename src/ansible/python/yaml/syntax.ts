/** YAML text to an untyped tree. */

import type { CST, Document, Scalar } from 'yaml';
import { InputError } from '../../../support/errors.ts';
import { checkLimit } from '../../../support/limits.ts';
import { bracketStep, loosened, SCALAR_MARK } from './leniency.ts';
import { yamlLibrary } from './library.ts';

export interface YamlTree {
  readonly root: Document.Parsed['contents'];
  lineAt(offset: number): number;
  textOf(scalar: Scalar.Parsed): string;
}

/** The library's own messages can quote the text, which may be a secret. */
const CAUSES: Record<string, string> = {
  TAB_AS_INDENT: 'a tab cannot indent YAML, even on a blank line; use spaces',
  BLOCK_AS_IMPLICIT_KEY: 'a mapping cannot start here; check the indentation, and quote a value that holds ": "',
  MULTILINE_IMPLICIT_KEY: 'a key must be on one line and end in ": "',
  BAD_DQ_ESCAPE: 'a double-quoted string has an unknown escape; use single quotes',
  UNEXPECTED_TOKEN:
    'unexpected text; check the indentation, and quote the whole of a value that starts with a quote or bracket',
  BAD_DIRECTIVE: 'a directive is malformed; quote a value that starts with %',
  TAG_RESOLVE_FAILED: 'a tag is malformed; quote a value that starts with !',
};

/** What pasting from a web page or a chat leaves on a line, which is then the likely cause. */
const PASTED: readonly [sign: RegExp, cause: string][] = [
  [/\u00a0/, 'this line has a no-break space; use an ordinary one'],
  [/^```/, 'this line is a Markdown fence; remove it'],
];

// biome-ignore lint/suspicious/noControlCharactersInRegex: YAML forbids these
const UNREADABLE = /[\0-\x08\v\f\x0e-\x1f\x7f-\x84\x86-\x9f\ufffd]/;

/** Fed each lexeme in turn. Outside brackets, libyaml takes a tab in a margin only where plain text might go on. */
function tabWatcher(): (lexeme: string) => boolean {
  let brackets = 0;
  let previous = '\n';
  let inMargin = true;
  let followsText = false;
  return (lexeme) => {
    const isRefused =
      inMargin && brackets === 0 && (followsText ? previous === '\n' && lexeme[0] === '\t' : /^ *\t/.test(lexeme));
    inMargin = lexeme === '\n' || (lexeme === '-' && previous !== SCALAR_MARK) || (inMargin && /^ +$/.test(lexeme));
    if (lexeme.trim() !== '') followsText = previous === SCALAR_MARK;
    brackets += bracketStep(lexeme);
    previous = lexeme;
    return isRefused;
  };
}

/** The library's tokens, under our limit on nesting and libyaml's rule on tabs. */
function tokenize(text: string, file: string, lineStarts: (offset: number) => number): CST.Token[] {
  const { Lexer, Parser } = yamlLibrary();
  let line = lineStarts(0);
  const parser = new Parser((offset) => {
    line = lineStarts(offset);
  });
  const tokens: CST.Token[] = [];
  const isIndentingTab = tabWatcher();
  for (const lexeme of new Lexer().lex(text)) {
    if (isIndentingTab(lexeme)) throw new InputError(`invalid YAML: ${CAUSES.TAB_AS_INDENT}`, { file, line });
    tokens.push(...parser.next(lexeme));
    // The stack also holds the document and the scalar in hand.
    checkLimit('nesting', parser.stack.length - 2, { file, line });
  }
  return [...tokens, ...parser.end()];
}

function parse(text: string, file: string): YamlTree | InputError {
  const { Composer, LineCounter } = yamlLibrary();
  const lines = new LineCounter();
  const lineAt = (offset: number) => lines.linePos(Math.min(offset, text.length - 1)).line || 1;
  const refusal = (cause: string, offset: number): InputError => {
    const line = lineAt(offset);
    const [, plainCause = cause] = PASTED.find(([sign]) => sign.test(text.split('\n')[line - 1] ?? '')) ?? [];
    return new InputError(`invalid YAML: ${plainCause}`, { file, line });
  };
  const tokens = tokenize(text, file, lines.addNewLine);

  const unreadable = text.search(UNREADABLE);
  if (unreadable >= 0) return refusal('this line has a control character or is not UTF-8 text', unreadable);
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false });
  const [document, second] = composer.compose(tokens, true, text.length);
  const [error] = document?.errors ?? [];
  if (error) return refusal(CAUSES[error.code] ?? error.message, error.pos[0]);
  if (second) return refusal('a file may hold only one document', second.range[0]);

  // The library supplies a last line end that the file lacks, and libyaml does not.
  const endsInText = text.slice(text.lastIndexOf('\n') + 1).trim() !== '';
  const textOf = ({ source, type, range }: Scalar.Parsed) =>
    endsInText && range[1] >= text.length && type?.startsWith('BLOCK') ? source.replace(/\n$/, '') : source;
  return { root: document?.contents ?? null, lineAt, textOf };
}

export function parseYamlTree(written: string, file: string): YamlTree {
  const text = written.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const strict = parse(text, file);
  const lenient = strict instanceof InputError ? loosened(text, file) : text;
  const tree = lenient === text ? strict : parse(lenient, file);
  if (tree instanceof InputError) throw tree;
  return tree;
}
