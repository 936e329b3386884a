/** Python's `LooseVersion`, by which Ansible orders versions. */
import { compare } from './compare.ts';

/** Runs of digits are numbers, and anything else between dots is text. */
export function versionParts(version: string): (number | string)[] {
  const pieces = version.match(/\d+|[a-z]+|[^\da-z.]+/g) ?? [];
  return pieces.map((piece) => (/^\d/.test(piece) ? Number(piece) : piece));
}

export function compareVersions(a: string, b: string): number {
  return a === b ? 0 : compare(versionParts(a), versionParts(b));
}
