import { raise } from './errors.ts';

const PIECE = /([ \t\r\n]+)|(#.*)|([^ \t\r\n#'"\\]+)|'([^']*)'|"([^"\\]*(?:\\.[^"\\]*)*)"|\\(.)/sy;

/** Python's `shlex.split` with comments on. A `#` outside quotes ends the line, even inside a word. */
export function splitWords(line: string): string[] {
  if (!/[#'"\\\t\r\n]/.test(line)) return line.split(' ').filter(Boolean);
  const words: string[] = [];
  let word: string | undefined;
  for (PIECE.lastIndex = 0; PIECE.lastIndex < line.length; ) {
    const unfinished = line[PIECE.lastIndex] === '\\' ? 'the line ends in a backslash' : 'a quotation is not closed';
    const [, space, comment, bare, single, double, escaped] = PIECE.exec(line) ?? raise(unfinished);
    if (space || comment) {
      if (word !== undefined) words.push(word);
      word = undefined;
    } else {
      word = (word ?? '') + (bare ?? single ?? escaped ?? double?.replace(/\\(["\\])/g, '$1'));
    }
  }
  if (word !== undefined) words.push(word);
  return words;
}
