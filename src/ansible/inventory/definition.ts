import type { Location } from '../../support/errors.ts';
import { fromValue, keyText, type PyDict, type PyObject, someLeaf, toValue } from '../python/objects.ts';
import { type Dict, numberOf, type Value } from '../python/value.ts';
import { needsEvaluation } from '../templates/markers.ts';

/** One assignment to a variable. */
export interface Definition extends Location {
  readonly name: string;
  /** As written, with its templates unevaluated. */
  readonly value: Value;
  /** `group OSEv3`, `host m1` or `extra vars`. */
  readonly owner: string;
  /** The source text of a value that was read as a number: `3.10` for 3.1. */
  readonly typed?: string | undefined;
  /** The value as Python holds it, for templates. */
  readonly object: PyObject;
  /** Whether `value` is already final. */
  readonly constant: boolean;
  /** The texts in it that came out of a vault. Absent if none of it did. */
  readonly decrypted?: readonly string[];
}

export function isDefinition(source: Definition | PyObject | undefined): source is Definition {
  return typeof source === 'object' && source !== null && 'owner' in source;
}

export function define(name: string, data: Value | PyObject, owner: string, at: Location, source?: string): Definition {
  const object = typeof data === 'object' ? fromValue(data) : data;
  const isNumber = source !== undefined && typeof object !== 'boolean' && numberOf(object) !== undefined;
  return {
    name,
    value: toValue(object),
    owner,
    file: at.file,
    line: at.line,
    typed: isNumber ? source : undefined,
    object,
    constant: !someLeaf(object, needsEvaluation),
  };
}

/** A definition for each key of plain data. */
export function defineAll(variables: Dict, owner: string, at: Location): Definition[] {
  return Object.entries(variables).map(([name, value]) => define(name, value, owner, at));
}

/** A definition for each key of a parsed mapping, on that key's own line. */
export function defineParsed(variables: PyDict, owner: string, file: string): Definition[] {
  return [...variables.entries.values()].map(({ key, value, origin }) =>
    define(keyText(key), value, owner, { file, line: origin?.line }, origin?.source),
  );
}
