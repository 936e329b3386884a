/** One adaptor, with one playbook loaded. It runs a case at a time. */
import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Ansible } from './ansible.ts';
import { type Gap, GapError } from './gap.ts';
import type { Answer, Request } from './protocol.ts';

const LIFELINE = 3;
const KEPT_ERROR_OUTPUT = 2000;

/** What a worker has loaded. */
export type Load = readonly [root: string, playbook: string, extent: 'facts' | 'whole'];

export class Worker {
  readonly #child: ChildProcess;
  readonly #streams: readonly Socket[];
  readonly #answers: AsyncIterator<string>;
  readonly #ended: Promise<unknown>;
  #errorOutput = '';

  constructor({ command: [python, ...args], env }: Ansible, load: Load) {
    // In a process group of its own, which it ends as a whole when the lifeline closes.
    this.#child = spawn(python, [...args, ...load], { env, detached: true, stdio: ['pipe', 'pipe', 'pipe', 'pipe'] });
    this.#streams = this.#child.stdio as unknown as Socket[];
    const [, output, errors] = this.#streams as [Socket, Socket, Socket];
    this.#answers = createInterface({ input: output })[Symbol.asyncIterator]();
    this.#ended = new Promise((resolve) => this.#child.on('close', resolve).on('error', resolve));
    errors.setEncoding('utf8').on('data', (text: string) => {
      this.#errorOutput = (this.#errorOutput + text).slice(-KEPT_ERROR_OUTPUT);
    });
    // A broken pipe shows as a missing answer.
    for (const stream of this.#streams) stream.on('error', () => {});
  }

  /** If this throws, the worker has ended. */
  async ask(request: Request, seconds: number): Promise<Answer> {
    let gap: Gap | undefined;
    const timer = setTimeout(() => {
      gap = { kind: 'time-limit', subject: `${seconds} s` };
      void this.close();
    }, seconds * 1000);
    this.#streams[0]?.write(`${JSON.stringify(request)}\n`);
    const { value, done } = await this.#answers.next();
    clearTimeout(timer);
    if (done || gap) {
      await this.close();
      const lastWords = this.#errorOutput.trim().split('\n').at(-1) || 'it gave no answer';
      throw new GapError([gap ?? { kind: 'crash', subject: lastWords }]);
    }
    // Only the timer keeps Node waiting, so a worker that is kept warm does not hold up its end.
    const isClosing = this.#streams[LIFELINE]?.destroyed;
    if (!isClosing) for (const handle of [this.#child, ...this.#streams]) handle.unref();
    return JSON.parse(value);
  }

  async close(): Promise<void> {
    this.#child.ref();
    for (const stream of this.#streams) if (!stream.destroyed) stream.ref();
    this.#streams[LIFELINE]?.destroy();
    await this.#ended;
  }
}
