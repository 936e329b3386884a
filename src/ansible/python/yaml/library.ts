import { createRequire } from 'node:module';

let library: typeof import('yaml') | undefined;

/** Loaded on first use: it takes longer to import than an INI inventory takes to check. */
export function yamlLibrary(): typeof import('yaml') {
  library ??= createRequire(import.meta.url)('yaml') as typeof import('yaml');
  return library;
}
