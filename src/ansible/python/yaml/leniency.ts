/**
 * libyaml, which Ansible uses, takes two things that the YAML specification and our library refuse: brackets or quotes
 * that continue on lines with too little indentation, and a comment that touches them. Spaces fix both.
 */
import { checkLimit } from '../../../support/limits.ts';
import { yamlLibrary } from './library.ts';

/** The lexer puts this before the text of a plain or block scalar. */
export const SCALAR_MARK = '\x1f';
const MARKS = [SCALAR_MARK, '\x02', '\x18'];

export function bracketStep(lexeme: string): number {
  return lexeme === '[' || lexeme === '{' ? 1 : lexeme === ']' || lexeme === '}' ? -1 : 0;
}

/** The lexemes from `start` on that are not scalar text, each with its offset. */
function* syntaxFrom(text: string, start: number): Generator<[lexeme: string, offset: number]> {
  let offset = start;
  let previous = '';
  for (const lexeme of new (yamlLibrary().Lexer)().lex(text.slice(start))) {
    if (previous !== SCALAR_MARK) yield [lexeme, offset];
    if (!MARKS.includes(lexeme)) offset += lexeme.length;
    previous = lexeme;
  }
}

function nextOpening(text: string, from: number): number | undefined {
  for (const [lexeme, offset] of syntaxFrom(text, from)) if (/^["'[{]/.test(lexeme)) return offset;
  return undefined;
}

/** Read as a document of its own, a value needs no indentation. */
function endOf(text: string, opening: number): number | undefined {
  let depth = 0;
  for (const [lexeme, offset] of syntaxFrom(text, opening)) {
    depth += bracketStep(lexeme);
    if (depth === 0 && !MARKS.includes(lexeme))
      return /.["']$|[\]}]$/s.test(lexeme) ? offset + lexeme.length : undefined;
  }
  return undefined;
}

/** The same YAML in a form that the library takes, with every line where it was. */
export function loosened(text: string, file: string): string {
  let result = '';
  let done = 0;
  for (let start = nextOpening(text, 0); start !== undefined; start = nextOpening(text, done)) {
    const end = endOf(text, start);
    if (end === undefined) break;
    const lines = text.slice(start, end).split('\n');
    const margin = lines.length > 1 ? start - text.lastIndexOf('\n', start) : 0;
    checkLimit('fileBytes', result.length + lines.length * margin, { file });
    result += text.slice(done, start) + lines.join(`\n${' '.repeat(margin)}`) + (text[end] === '#' ? ' ' : '');
    done = end;
  }
  return result + text.slice(done);
}
