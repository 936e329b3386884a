/** All that the commands print goes through here. */
import memoize from 'lodash/memoize.js';
import { harmless, withoutCommands } from '../support/harmless.ts';

export { harmless };

const WIDTH = 80;
const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 } as const;

export type Style = keyof typeof STYLES;

export function plural(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function grouped(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function someOf(names: readonly string[], most = 3): string {
  return names.length <= most + 1
    ? names.join(', ')
    : `${names.slice(0, most).join(', ')} and ${grouped(names.length - most)} more`;
}

/** Breaks at spaces, and after commas in a long list, so that names and paths can be copied whole. */
function wrap(text: string, width: number): string[] {
  const lines = [''];
  for (const word of text.split(/(?<= )/).flatMap((piece) => (piece.length > width ? piece.split(/(?<=,)/) : piece))) {
    const line = lines.at(-1) as string;
    if (line && (line + word).trimEnd().length > width) lines.push(word);
    else lines[lines.length - 1] = line + word;
  }
  return lines.map((line) => line.trimEnd());
}

/** Text for one stream, written in one piece. */
export class Page {
  readonly #lines: string[] = [];
  readonly #stream: NodeJS.WriteStream;

  constructor(stream: NodeJS.WriteStream = process.stdout) {
    this.#stream = stream;
  }

  #paint(text: string, style?: Style): string {
    const hasColour = style && this.#stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
    return hasColour ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text;
  }

  /** One line, however long. */
  line(text = '', style?: Style): this {
    this.#lines.push(this.#paint(harmless(text), style));
    return this;
  }

  /** Wrapped text after a label, with later lines lined up under the first. */
  text(label: string, text: string, style?: Style, labelStyle = style): this {
    const safe = harmless(label);
    for (const [index, line] of wrap(harmless(text), Math.max(30, WIDTH - safe.length)).entries()) {
      this.#lines.push(
        (index === 0 ? this.#paint(safe, labelStyle) : ' '.repeat(safe.length)) + this.#paint(line, style),
      );
    }
    return this;
  }

  /** Labels and values in two columns. */
  columns(rows: readonly (readonly [string, string])[], indent = '  '): this {
    const width = rows.reduce((most, [label]) => Math.max(most, label.length), 0);
    for (const [label, value] of rows) this.text(`${indent}${label.padEnd(width)}  `, value);
    return this;
  }

  print(): void {
    if (this.#lines.length > 0) this.#stream.write(`${this.#lines.map((line) => withoutCommands(line)).join('\n')}\n`);
  }
}

export function jsonText(data: unknown): string {
  // JSON leaves these controls as they are.
  return withoutCommands(JSON.stringify(data, null, 2).replace(/[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, harmless));
}

export function printJson(data: unknown): void {
  process.stdout.write(`${jsonText(data)}\n`);
}

/** What was taken for granted, said once. It goes to standard error, so that JSON stays JSON. */
export const printNote = memoize((text: string): void => new Page(process.stderr).text('', text, 'yellow').print());
