import * as z from 'zod/mini';
import { InputError, type Location } from './errors.ts';
import { cannotBe, didYouMean } from './suggest.ts';

export type Path = readonly (string | number)[];

const NOUNS: Readonly<Record<string, string>> = {
  string: 'text (put a version in quotes)',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a mapping',
  record: 'a mapping',
};

/** A mapping that takes no other keys, and suggests the nearest for one that it does not know. */
export function strict<Shape extends z.core.$ZodLooseShape>(shape: Shape): ReturnType<typeof z.strictObject<Shape>> {
  return z.strictObject(shape, {
    error: (issue) => {
      const key = issue.code === 'unrecognized_keys' ? (issue.keys[0] as string) : undefined;
      return key && `has the unknown key ${key}.${didYouMean(key, Object.keys(shape))}`;
    },
  });
}

function complaint(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type')
    return issue.input === undefined ? 'is missing.' : `must be ${NOUNS[issue.expected] ?? issue.expected}.`;
  if (issue.code !== 'invalid_value') return undefined;
  return cannotBe(String(issue.input), issue.values.map(String));
}

/** Checks data against a schema, and points at the first fault. The data is returned as it came. */
export function validated<T>(
  schema: z.ZodMiniType<T>,
  data: unknown,
  what: string,
  locate?: (path: Path) => Location,
): T {
  const [issue] = z.validate(schema, data) ? [] : (z.safeParse(schema, data, { error: complaint }).error?.issues ?? []);
  if (!issue) return data as T;
  const path = issue.path as Path;
  const place = issue.code === 'unrecognized_keys' ? [...path, issue.keys[0] as string] : path;
  throw new InputError(`${path.join('.') || what} ${issue.message}`, locate?.(place));
}
