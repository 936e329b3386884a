import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { resolve } from '../case.ts';
import { InputError } from '../support/errors.ts';
import { LIMITS, LimitError } from '../support/limits.ts';

function answer(line: string): string {
  try {
    if (line.length > LIMITS.fileBytes) throw new LimitError('fileBytes');
    return JSON.stringify(resolve(JSON.parse(line)));
  } catch (error) {
    // JSON's own message quotes the line, which may hold a secret.
    const message = error instanceof SyntaxError ? 'this line is not JSON' : (error as Error).message;
    return JSON.stringify({
      error: error instanceof InputError || error instanceof SyntaxError ? message : `internal error: ${message}`,
    });
  }
}

async function* answers(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  // Trimming also takes off a byte order mark and a carriage return.
  const answerAll = (lines: string[]): string =>
    lines
      .map((line) => line.trim())
      .filter(Boolean)
      .map((line) => `${answer(line)}\n`)
      .join('');
  let pending = '';
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    // A line that is over the limit already need not be kept whole.
    lines[0] = pending.length > LIMITS.fileBytes ? pending : pending + lines[0];
    pending = lines.pop() as string;
    yield answerAll(lines);
  }
  yield answerAll([pending]);
}

/** A case a line in, an outcome a line out, in order. Blank lines are passed over. */
export function resolveBatch(input: Readable, output: Writable): Promise<void> {
  return pipeline(input.setEncoding('utf8'), answers, output, { end: false });
}
