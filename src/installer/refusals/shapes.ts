/** What a task needs of a variable's value. */
import { isMissingFile } from '../../ansible/inventory/lookups.ts';
import { isDict, type Value } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import type { RefusalReason } from '../../contract/refusal.ts';
import type { Host } from '../runtime/host.ts';

export interface Shape {
  /** Ends the sentence "Set it to ...". */
  readonly wants: string;
  readonly fits: (value: Value, host: Host) => boolean;
  /** Follows the variable's name in the message; by default "is not" and what it wants. It never quotes a value. */
  readonly fault?: string;
  /** An unset variable does not fit either. */
  readonly isRequired?: true;
  /** In place of the row's. */
  readonly reason?: RefusalReason;
}

export function required(wanted: Shape | string): Shape {
  return { ...(typeof wanted === 'string' ? { wants: wanted, fits: () => true } : wanted), isRequired: true };
}

export const TEXT: Shape = { wants: 'text', fits: (value) => typeof value === 'string' };
export const LIST: Shape = { wants: 'a list', fits: Array.isArray };
export const MAPPING: Shape = { wants: 'a dictionary', fits: isDict };

export function among(...choices: string[]): Shape {
  return { wants: `one of ${choices.join(', ')}`, fits: (value) => choices.some((choice) => choice === value) };
}

export function withKeys(...keys: string[]): Shape {
  return {
    wants: `a dictionary with ${keys.join(', ').replace(/, (?!.*,)/, ' and ')}`,
    fits: (value) => isDict(value) && keys.every((key) => Object.hasOwn(value, key)),
  };
}

export function listOf({ wants, fits }: Shape): Shape {
  return {
    wants: `a list whose items are each ${wants}`,
    fits: (value, host) => Array.isArray(value) && value.every((item) => fits(item, host)),
  };
}

/** The files on the control host that a task reads or copies. One that is out of reach is noted, and passes. */
export function filesOf(
  variable: string,
  paths: (value: Value) => readonly (Value | undefined)[] = (path) => [path],
): Shape {
  const isThere = (path: Value | undefined, { run, vars }: Host): boolean => {
    if (typeof path !== 'string') return true;
    if (isMissingFile(path, run.inventory)) return false;
    vars.readFile(path, variable);
    return true;
  };
  return {
    wants: 'the path of a file that exists, or put the file there',
    fault: 'names a file that is not beside the inventory',
    reason: 'missing-file',
    fits: (value, host) => paths(value).every((path) => isThere(path, host)),
  };
}

/** For the filter `map_from_pairs`. */
export const PAIRS: Shape = {
  wants: 'text such as key=value,other=value',
  fits: (value) =>
    typeof value === 'string' && (value === '' || value.split(',').every((pair) => pair.split('=').length === 2)),
};

/** A variable that is a `when` by itself. Text in it is evaluated, so a word is taken for a variable's name. */
export const BARE_CONDITION: Shape = {
  wants: 'True or False',
  fits: (value, { vars }) =>
    typeof value !== 'string' ||
    !/^[a-z][\w-]*$/i.test(value) ||
    /^(?:[Tt]rue|[Ff]alse|[Nn]one)$/.test(value) ||
    vars.has(value),
};

/** The items of a `with_dict` loop, which takes a dictionary or a list of them. Undefined if the loop fails. */
export function entriesOf(value: Value): [string, Value][] | undefined {
  const terms = [rendered(value)].flat();
  return terms.every(isDict) ? terms.flatMap((term) => Object.entries(term)) : undefined;
}

/** The file that a task reads with `lookup('file')`, which fails on a blank path too. */
export function lookedUpFile(variable: string): Shape {
  const file = filesOf(variable);
  return { ...file, fits: (path, host) => typeof path === 'string' && path !== '' && file.fits(path, host) };
}

/** What Python finds in a value that it loops over: text has letters, and a dictionary keys. */
export function itemsOf(value: Value | undefined): readonly Value[] | undefined {
  if (typeof value === 'string') return [...value];
  return Array.isArray(value) ? value : isDict(value) ? Object.keys(value) : undefined;
}

export function isIterable(value: Value | undefined): boolean {
  return typeof value === 'string' || Array.isArray(value) || isDict(value);
}

/** For a loop, `length` or `in`, none of which trips on text or a dictionary. */
export const ITERABLE: Shape = { wants: 'a list', fits: isIterable };
