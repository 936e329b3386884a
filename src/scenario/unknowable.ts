/** Facts that rest on a file that is out of reach. The run has gone on with defaults, which prove nothing. */
import { factOf } from '../contract/paths.ts';
import type { Result } from '../contract/result.ts';
import { InputError, type Location } from '../support/errors.ts';

/** A file's text or a document is passed on as it is. From a name or a number, anything may follow. */
function mayDecide({ given }: Result, variable: string, path: string): boolean {
  const fed = [...given.feeders].filter(([, { variables }]) => variables.includes(variable)).map(([fact]) => fact);
  const isPassedOn = (fact: string): boolean => /^(?:content|documents?)$/.test(factOf(fact)?.kind ?? '');
  const touches = (fact: string): boolean => `${fact}.`.startsWith(`${path}.`) || path.startsWith(`${fact}.`);
  return fed.length === 0 || fed.some((fact) => !isPassedOn(fact) || touches(fact));
}

/** The variable whose file a fact may depend on. */
export function unknownBehind(result: Result, path: string): string | undefined {
  return result.unknown.takenForUnset?.find((variable) => mayDecide(result, variable, path));
}

export function requireKnowable(result: Result, path: string, location?: Location): void {
  const variable = unknownBehind(result, path);
  if (variable === undefined) return;
  throw new InputError(
    `${path} cannot be told, as ${variable} reads a file that is out of reach. Put the file below the inventory's folder, or pass -e ${variable}=VALUE.`,
    location,
  );
}
