/** Refusals as data: in which task, when, which variable, and what shape it must have. */
import once from 'lodash/once.js';
import type { Value } from '../../ansible/python/value.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import type { Place, Problem, RefusalReason } from '../../contract/refusal.ts';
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
function remedyFor(value: Value | undefined, { wants, isRequired }: Shape): string {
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
  const usual = isSet && !shape.fault ? remedyFor(value, shape) : `Set it to ${shape.wants}.`;
  return problem(shape.reason ?? reason, variable, `${variable} ${fault}`, remedy ?? usual);
}

/** A row with all that it inherits. A run goes through hundreds, and V8 reads them far sooner if all have one shape. */
interface Resolved {
  readonly place: Place | ((does: Behaviours) => Place);
  readonly when: Condition | undefined;
  /** The row has nothing to check unless some host has this variable. */
  readonly onlyWith: string | undefined;
  readonly check: Validator | undefined;
  readonly rows: (() => readonly Resolved[]) | undefined;
}

function nameOn(does: Behaviours, given: Name | undefined): string | undefined {
  return typeof given === 'function' ? given(does) : given;
}

function placeIn(folder: string, path: string | undefined, task: string | undefined): Place {
  const isWhole = path?.startsWith('roles/') || path?.startsWith('playbooks/');
  return { at: path === undefined ? folder : isWhole ? path : `${folder}/${path}`, task };
}

function resolved(row: Row, around: Inherited): Resolved {
  const { folder } = around;
  const { file = around.file, task = around.task, reason = around.reason, when } = row;
  const need = 'variable' in row ? row : undefined;
  return {
    place:
      typeof file === 'function' || typeof task === 'function'
        ? (does) => placeIn(folder, nameOn(does, file), nameOn(does, task))
        : placeIn(folder, file, task),
    when,
    onlyWith: need?.shape.isRequired ? undefined : need?.variable,
    check: 'check' in row ? row.check : need && ((host) => unmet(need, host, reason ?? 'template-error')),
    rows:
      'rows' in row ? once(() => row.rows.map((inner) => resolved(inner, { folder, file, task, reason }))) : undefined,
  };
}

/** Each row is checked on every host before the next, as Ansible runs tasks. */
function checkInTurn(all: readonly Resolved[], hosts: readonly Host[]): void {
  const run = hosts[0]?.run;
  if (!run) return;
  for (const { place, when, onlyWith, check, rows } of all) {
    if (onlyWith !== undefined && !run.mayHave(onlyWith)) continue;
    run.place = typeof place === 'function' ? place(run.does) : place;
    const chosen = when ? hosts.filter(when) : hosts;
    if (check) for (const host of chosen) validate(host, check);
    else if (rows && chosen.length > 0) checkInTurn(rows(), chosen);
  }
}

/** Makes the check of some rows, which is best kept for many runs. */
export function rowsCheck(rows: readonly Row[], around: Inherited): (hosts: readonly Host[]) => void {
  const all = rows.map((row) => resolved(row, around));
  return (hosts) => checkInTurn(all, hosts);
}

export function checkRows(rows: readonly Row[], hosts: readonly Host[], around: Inherited): void {
  rowsCheck(rows, around)(hosts);
}
