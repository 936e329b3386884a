/** Refusals as data: in which task, when, which variable, and what shape it must have. */
import type { Value } from '../../ansible/python/value.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import type { Problem, RefusalReason } from '../../contract/refusal.ts';
import type { Host } from '../runtime/host.ts';
import { problem } from '../runtime/refusal.ts';
import type { Condition } from './conditions.ts';
import { type Shape, TEXT } from './shapes.ts';
import { type Validator, validate } from './validator.ts';

/** A name of upstream's, which may have changed from build to build. */
type Name = string | ((does: Behaviours) => string);

/** A row inherits all of these from the rows around it, and is checked only where all their conditions hold. */
export interface Scope {
  /** From the folder of the part, or from the checkout's root if it starts with `roles/` or `playbooks/`. */
  readonly file?: Name;
  readonly task?: Name;
  readonly reason?: RefusalReason;
  readonly when?: Condition;
}

interface Need {
  readonly variable: string;
  readonly shape: Shape;
  /** By default, to set the variable to what the shape wants. */
  readonly remedy?: string;
}

export type Row = Scope & (Need | { readonly check: Validator } | { readonly rows: readonly Row[] });

export interface Inherited extends Omit<Scope, 'when'> {
  readonly folder: string;
}

/** The message has said what is wanted, so this says what Ansible made of the value. */
function mendingOf(value: Value | undefined, { wants, isRequired }: Shape): string {
  const otherwise = isRequired ? '' : ', or remove it';
  if (typeof value === 'string' && /^a (?:list|dictionary)/.test(wants))
    return `It is read as text. Write it in brackets, and in an INI file on one line with True and False in capitals${otherwise}.`;
  if (wants === TEXT.wants) return `Put it in quotes${otherwise}.`;
  return `Correct it${otherwise}.`;
}

function unmet({ variable, shape, remedy }: Need, host: Host, reason: RefusalReason): Problem | undefined {
  const isSet = host.vars.has(variable);
  const value = isSet ? host.vars.peek(variable) : undefined;
  // A value that is set but cannot be known has been noted.
  if (isSet ? value === undefined || shape.fits(value, host) : !shape.isRequired) return undefined;
  const fault = isSet ? (shape.fault ?? `is not ${shape.wants}`) : 'is not set';
  const usual = isSet && !shape.fault ? mendingOf(value, shape) : `Set it to ${shape.wants}.`;
  return problem(shape.reason ?? reason, variable, `${variable} ${fault}`, remedy ?? usual);
}

function nameOn(does: Behaviours, given: Name | undefined): string | undefined {
  return typeof given === 'function' ? given(does) : given;
}

function moveTo({ run, does }: Host, { folder, file, task }: Inherited): void {
  const path = nameOn(does, file);
  const isWhole = path?.startsWith('roles/') || path?.startsWith('playbooks/');
  run.place = { at: path === undefined ? folder : isWhole ? path : `${folder}/${path}`, task: nameOn(does, task) };
}

/** Each row is checked on every host before the next, as Ansible runs tasks. */
export function checkRows(rows: readonly Row[], hosts: readonly Host[], around: Inherited): void {
  const [first] = hosts;
  if (!first) return;
  for (const row of rows) {
    if ('variable' in row && !row.shape.isRequired && !first.run.mayHave(row.variable)) continue;
    const { file = around.file, task = around.task, reason = around.reason, when } = row;
    const scope = { folder: around.folder, file, task, reason };
    moveTo(first, scope);
    const chosen = when ? hosts.filter(when) : hosts;
    if ('rows' in row) checkRows(row.rows, chosen, scope);
    else
      for (const host of chosen)
        validate(host, 'check' in row ? row.check : () => unmet(row, host, reason ?? 'template-error'));
  }
}
