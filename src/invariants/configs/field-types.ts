/** The API reads its config into typed fields, and converts nothing: "true" is no switch, and 5 is no text. */
import { type Dict, own, type Value } from '../../ansible/python/value.ts';

const FITS = {
  text: (value: Value) => typeof value === 'string',
  'a whole number': (value: Value) => Number.isInteger(value),
  'True or False': (value: Value) => typeof value === 'boolean',
  'a list of texts': (value: Value) => Array.isArray(value) && value.every((item) => typeof item === 'string'),
};

export type FieldTypes = { readonly [Type in keyof typeof FITS]?: readonly string[] };

/** What follows "has" in a message, and the remedy. */
export type Flaw = readonly [what: string, remedy: string];

/** The first key whose value has another type. Null stands for any. */
export function mistyped(fields: Dict, types: FieldTypes): Flaw | undefined {
  for (const [type, keys] of Object.entries(types) as [keyof typeof FITS, string[]][]) {
    const key = keys.find((name) => (own(fields, name) ?? null) !== null && !FITS[type](fields[name] as Value));
    const quotes = type.includes('text') ? 'in quotes' : 'without quotes';
    if (key !== undefined) return [`a value for ${key} that is not ${type}`, `Write ${key} as ${type}, ${quotes}.`];
  }
  return undefined;
}

/** The API wants a scheme and a host. */
export function isUrl(text: string): boolean {
  return /^[a-z][a-z\d+.-]*:\/\/[^\s/?#]+(?:[/?#]|$)/i.test(text);
}
