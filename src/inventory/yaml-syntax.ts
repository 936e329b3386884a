/** YAML text to an untyped tree. */
import type { CST, Document } from 'yaml';
import { InputError } from '../errors.ts';
import { checkLimit } from '../limits.ts';
import { yamlLibrary } from './yaml-library.ts';

export interface YamlTree {
  readonly root: Document.Parsed['contents'];
  lineAt(offset: number): number;
}

/** The library's own messages can quote the text, which may be a secret. */
const CAUSES: Record<string, string> = {
  TAB_AS_INDENT: 'YAML cannot be indented with tabs',
  BLOCK_AS_IMPLICIT_KEY: 'a mapping cannot start here; check the indentation, and quote a value that holds ": "',
  MULTILINE_IMPLICIT_KEY: 'a key must be on one line and end in ": "',
  BAD_DQ_ESCAPE: 'a double-quoted string has an unknown escape; use single quotes',
  UNEXPECTED_TOKEN:
    'unexpected text; check the indentation, and quote the whole of a value that starts with a quote or bracket',
  TAG_RESOLVE_FAILED: 'a tag is malformed; quote a value that starts with !',
};

// biome-ignore lint/suspicious/noControlCharactersInRegex: YAML forbids these
const UNREADABLE = /[\0-\x08\v\f\x0e-\x1f\x7f-\x84\x86-\x9f\ufffd]/;

export function parseYamlTree(written: string, file: string): YamlTree {
  const { Composer, Lexer, LineCounter, Parser } = yamlLibrary();
  const text = written.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const lines = new LineCounter();
  const lineAt = (offset: number) => lines.linePos(Math.min(offset, text.length - 1)).line || 1;
  const refuse = (cause: string, offset: number) =>
    new InputError(`invalid YAML: ${cause}`, { file, line: lineAt(offset) });

  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    // The stack also holds the document and the scalar in hand.
    checkLimit('nesting', parser.stack.length - 2, { file, line: lines.lineStarts.length });
  }
  tokens.push(...parser.end());

  const unreadable = text.search(UNREADABLE);
  if (unreadable >= 0) throw refuse('this line has a control character or is not UTF-8 text', unreadable);
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false });
  const [document, second] = composer.compose(tokens, true, text.length);
  const [error] = document?.errors ?? [];
  if (error) throw refuse(CAUSES[error.code] ?? error.message, error.pos[0]);
  if (second) throw refuse('a file may hold only one document', second.range[0]);
  return { root: document?.contents ?? null, lineAt };
}
