/** Python's calling convention, for the functions that templates can reach. */
import { notModelled, raise } from '../python/errors.ts';
import { isInteger, PyDict, type PyObject, textOf, typeName } from '../python/objects.ts';
import { numberOf } from '../python/value.ts';
import { defined, type Keywords } from './runtime.ts';

/** A filter, a test or a method: each applies to a subject. */
export type Builtin<Subject = PyObject> = (subject: Subject, args: PyObject[], keywords: Keywords) => PyObject;

/** Binds arguments to the space-separated `parameters`. One that was not given is undefined. */
export function takes<Subject = PyObject>(
  parameters: string,
  body: (subject: Subject, ...args: (PyObject | undefined)[]) => PyObject,
): Builtin<Subject> {
  const names = parameters.split(' ').filter(Boolean);
  return (subject, args, keywords) => {
    if (args.length > names.length) raise('a filter or function is given too many arguments');
    for (const name of keywords.keys())
      if (names.indexOf(name) < args.length) raise(`the argument ${name} is unexpected`);
    return body(subject, ...names.map((name, index) => (index < args.length ? args[index] : keywords.get(name))));
  };
}

/** A lookup table in which `constructor` is no more a name than any other. */
export function table<T>(entries: Record<string, T>): ReadonlyMap<string, T> {
  return new Map(Object.entries(entries));
}

/** Entries for what Ansible has and we do not. */
export function unmodelled(kind: string, names: string): Record<string, () => never> {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, () => notModelled(`the ${name} ${kind}`)]));
}

export function present(argument: PyObject | undefined): PyObject {
  return argument === undefined ? raise('a filter or function lacks an argument') : argument;
}

function wrongType(argument: PyObject | undefined, wanted: string): never {
  return raise(`a ${typeName(defined(present(argument)))} is used where ${wanted} is needed`);
}

export function textArgument(argument: PyObject | undefined): string {
  return textOf(argument) ?? wrongType(argument, 'a string');
}

export function asNumber(argument: PyObject | undefined): number {
  return numberOf(argument) ?? wrongType(argument, 'a number');
}

export function asInteger(argument: PyObject | undefined): number {
  return isInteger(present(argument)) ? Number(argument) : wrongType(argument, 'an integer');
}

export function asDict(argument: PyObject | undefined): PyDict {
  return argument instanceof PyDict ? argument : wrongType(argument, 'a dict');
}
