import { InputError } from '../../support/errors.ts';
import type { RawGap } from './protocol.ts';

/** Something that a real run would know or do, and the simulation does not. It is no verdict on the installer. */
export interface Gap {
  readonly kind: RawGap['kind'] | 'value' | 'crash' | 'time-limit';
  /** The lookup, file, module or the like. */
  readonly subject: string;
  readonly task?: string | undefined;
  /** The task's file, from the checkout's root. */
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

const MEANINGS: Readonly<Record<Gap['kind'], (subject: string) => string>> = {
  lookup: (name) => `the lookup ${name} is not run`,
  file: (path) => `${path} lies outside the checkout and the inventory's folder`,
  vault: (name) => `${name} is encrypted with ansible-vault`,
  attribute: (name) => `a template may not read Python's attribute ${name}`,
  program: () => 'no program is started',
  network: () => 'the network is not used',
  module: (name) => `the simulated host has no answer for this call of ${name}`,
  command: (line) => `the simulated host has no answer for the command ${line}`,
  value: (message) => `the run stopped on a value that the simulation lacks (${message})`,
  crash: (message) => `Ansible crashed (${message})`,
  'time-limit': (limit) => `the run took more than the limit of ${limit}`,
};

export function describeGap({ kind, subject, task, file, line }: Gap): string {
  return `${MEANINGS[kind](subject)}${file ? `, at ${file}:${line}${task ? ` (${task})` : ''}` : ''}`;
}

/** A gap that leaves a case without an answer. */
export class GapError extends InputError {
  readonly gaps: readonly Gap[];

  constructor(gaps: readonly Gap[]) {
    super(`a gap in the simulation leaves this case open: ${gaps.map(describeGap).join('; ')}.`);
    this.gaps = gaps;
  }
}
