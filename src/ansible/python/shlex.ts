import { raise } from './errors.ts';

const SEPARATORS = ' \t\r\n';

/** Python's `shlex.split` with comments on. A `#` outside quotes ends the line, even inside a word. */
export function splitWords(line: string): string[] {
  if (!/[#'"\\\t\r\n]/.test(line)) return line.split(' ').filter(Boolean);
  const words: string[] = [];
  let word: string | undefined;
  let quote = '';
  for (let at = 0; at < line.length && (quote || line[at] !== '#'); at++) {
    const character = line.charAt(at);
    if (!quote && SEPARATORS.includes(character)) {
      if (word !== undefined) words.push(word);
      word = undefined;
      continue;
    }
    word ??= '';
    if (character === quote) quote = '';
    else if (!quote && (character === '"' || character === "'")) quote = character;
    else if (character !== '\\' || quote === "'") word += character;
    else if (!quote) word += line[++at] ?? raise('the line ends in a backslash');
    else word += ['"', '\\'].includes(line.charAt(at + 1)) ? line[++at] : character;
  }
  if (quote) raise('a quotation is not closed');
  if (word !== undefined) words.push(word);
  return words;
}
