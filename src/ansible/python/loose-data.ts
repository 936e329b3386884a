/** Facts come in whatever shape a host or a log gave them, so a value of another type counts as absent. */
import { type Dict, isDict, type Value } from './value.ts';

export function someText(value: Value | undefined): string | undefined {
  return typeof value === 'string' && value ? value : undefined;
}

export function dictOf(value: Value | undefined): Dict {
  return isDict(value) ? value : {};
}
