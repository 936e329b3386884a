import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { loadCase, loadCaseFor } from '../load/case.ts';
import { answered, ask, type Inquiry, type Installer, onModel } from '../simulation/inquiry.ts';
import { outcomeOf } from '../simulation/outcome.ts';
import { combined } from '../support/combined.ts';
import { InputError } from '../support/errors.ts';
import { withoutCommands } from '../support/harmless.ts';
import { LIMITS, LimitError } from '../support/limits.ts';
import type { Overrides } from './given-engine.ts';

/** How far a checkout may work ahead of the line that is to be written next. */
const LINES_AT_ONCE = 256;

function* answer(line: string, overrides: Overrides, installer?: Installer): Inquiry<object> {
  try {
    if (line.length > LIMITS.fileBytes) throw new LimitError('fileBytes');
    const data = JSON.parse(line);
    const { setup, build } = installer ? loadCaseFor(installer.build, data) : loadCase(data);
    return outcomeOf(yield* ask(combined(setup, overrides), build));
  } catch (error) {
    // JSON's own message quotes the line, which may hold a secret.
    if (error instanceof SyntaxError) return { error: 'this line is not JSON' };
    return { error: `${error instanceof InputError ? '' : 'internal error: '}${(error as Error).message}` };
  }
}

/** Trimming also takes off a byte order mark and a carriage return. */
function filled(lines: readonly string[]): string[] {
  return lines.map((line) => line.trim()).filter(Boolean);
}

async function* batchesOfLines(chunks: AsyncIterable<string>): AsyncGenerator<string[]> {
  let pending = '';
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    // A line that is over the limit already need not be kept whole.
    lines[0] = pending.length > LIMITS.fileBytes ? pending : pending + lines[0];
    pending = lines.pop() as string;
    yield filled(lines);
  }
  yield filled([pending]);
}

async function* oneByOne(batches: AsyncIterable<string[]>): AsyncGenerator<string> {
  for await (const lines of batches) yield* lines;
}

/** A case a line in, an outcome a line out, in order. Blank lines are passed over. */
export async function resolveBatch(
  input: Readable,
  output: Writable,
  installer?: Installer,
  overrides: Overrides = {},
): Promise<void> {
  let hasOutcome = false;
  const format = (outcome: object): string => {
    hasOutcome ||= !('error' in outcome);
    return `${withoutCommands(JSON.stringify(outcome))}\n`;
  };
  async function* answers(batches: AsyncIterable<string[]>): AsyncGenerator<string> {
    if (installer) {
      const answerOne = async (line: string): Promise<string> =>
        format(await answered(answer(line, overrides, installer), installer));
      yield* Readable.from(oneByOne(batches)).map(answerOne, { concurrency: LINES_AT_ONCE });
    } else
      for await (const lines of batches) yield lines.map((line) => format(onModel(answer(line, overrides)))).join('');
  }
  await pipeline(input.setEncoding('utf8'), batchesOfLines, answers, output, { end: false });
  if (!hasOutcome) throw new InputError('no line of the input is a usable case. Give one JSON case a line.');
}
