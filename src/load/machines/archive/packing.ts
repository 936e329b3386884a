import { closeSync, openSync, readSync, statSync } from 'node:fs';

const SIGNATURES = [
  ['xz', 0, '\xfd7zXZ'],
  ['gzip', 0, '\x1f\x8b'],
  ['tar', 257, 'ustar'],
] as const;

/** Undefined for any other file, and for a pipe, whose start could not be read twice. */
export function packingOf(file: string): (typeof SIGNATURES)[number][0] | undefined {
  if (!statSync(file).isFile()) return undefined;
  const [start, descriptor] = [Buffer.alloc(512), openSync(file, 'r')];
  try {
    readSync(descriptor, start);
  } finally {
    closeSync(descriptor);
  }
  return SIGNATURES.find(([, at, signature]) => start.toString('latin1').startsWith(signature, at))?.[0];
}
