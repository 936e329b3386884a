import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { loadCase } from '../load/case.ts';
import { outcomeOf } from '../simulation/outcome.ts';
import { simulate } from '../simulation/simulation.ts';
import { InputError } from '../support/errors.ts';
import { withoutCommands } from '../support/harmless.ts';
import { LIMITS, LimitError } from '../support/limits.ts';

function answer(line: string): object {
  try {
    if (line.length > LIMITS.fileBytes) throw new LimitError('fileBytes');
    const { setup, build } = loadCase(JSON.parse(line));
    return outcomeOf(simulate(setup, build));
  } catch (error) {
    // JSON's own message quotes the line, which may hold a secret.
    if (error instanceof SyntaxError) return { error: 'this line is not JSON' };
    return { error: `${error instanceof InputError ? '' : 'internal error: '}${(error as Error).message}` };
  }
}

async function* batchesOfLines(chunks: AsyncIterable<string>): AsyncGenerator<string[]> {
  let pending = '';
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    // A line that is over the limit already need not be kept whole.
    lines[0] = pending.length > LIMITS.fileBytes ? pending : pending + lines[0];
    pending = lines.pop() as string;
    yield lines;
  }
  yield [pending];
}

/** A case a line in, an outcome a line out, in order. Blank lines are passed over. */
export async function resolveBatch(input: Readable, output: Writable): Promise<void> {
  let hasOutcome = false;
  async function* answers(batches: AsyncIterable<string[]>): AsyncGenerator<string> {
    for await (const lines of batches) {
      let text = '';
      // Trimming also takes off a byte order mark and a carriage return.
      for (const line of lines.map((written) => written.trim()).filter(Boolean)) {
        const answered = answer(line);
        hasOutcome ||= !('error' in answered);
        text += `${withoutCommands(JSON.stringify(answered))}\n`;
      }
      yield text;
    }
  }
  await pipeline(input.setEncoding('utf8'), batchesOfLines, answers, output, { end: false });
  if (!hasOutcome) throw new InputError('no line of the input is a usable case. Give one JSON case a line.');
}
