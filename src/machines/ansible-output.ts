/** Finds the JSON results in what Ansible printed, however it was wrapped, coloured or pasted. */
import { stripVTControlCharacters } from 'node:util';
import { type Dict, isDict } from '../python/value.ts';
import { checkLimit } from '../support/limits.ts';

export interface Result {
  readonly host: string;
  readonly offset: number;
  /** Undefined if it is cut short or garbled. */
  readonly data: Dict | undefined;
}

const JSON_PIECE = /"(?:[^"\\\n]|\\.)*"|[{}[\]]/g;

/** A mail's quotation marks, a CI server's time, or that of Ansible's own log. */
const LINE_PREFIX =
  /^(?:(?:> ?)+|\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d[\d.,]*Z?\]? +(?:p=\d+ [^|\n]{0,80}\| +)?)/gm;

function objectAt(text: string, start: number, end: number): Dict | undefined {
  let depth = 0;
  for (const { 0: piece, index } of text.slice(start, end).matchAll(JSON_PIECE)) {
    if (piece.length === 1) depth += '{['.includes(piece) ? 1 : -1;
    checkLimit('nesting', depth);
    if (depth > 0) continue;
    try {
      const data: unknown = JSON.parse(text.slice(start, start + index + 1));
      return isDict(data) ? data : undefined;
    } catch {
      break;
    }
  }
  return undefined;
}

export function plainOutput(text: string): string {
  return (text.includes('\u001b') ? stripVTControlCharacters(text) : text).replace(LINE_PREFIX, '');
}

/** `opening` is global, captures the host, and ends just before the result's brace. */
export function resultsIn(text: string, opening: RegExp): Result[] {
  const matches = [...text.matchAll(opening)];
  return matches.map(({ 0: whole, 1: host = '', index }, position) => ({
    host,
    offset: index,
    data: objectAt(text, index + whole.length, matches[position + 1]?.index ?? text.length),
  }));
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
