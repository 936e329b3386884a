/** Plugins, from files and from programs. */
import { resolve } from 'node:path';
import * as z from 'zod/mini';
import type { Plugin } from '../contract/plugin.ts';
import { FINDING_IDS } from '../invariants/findings.ts';
import { InputError } from '../support/errors.ts';
import { strict, validated } from '../support/validation.ts';
import { diskFiles } from './disk.ts';

const invariantSchema = strict({
  id: z.string().check(z.regex(/^[a-z][a-z\d]*(?:-[a-z\d]+)*$/, 'must be in lower case with hyphens, as in my-rule.')),
  claim: z.string().check(z.regex(/\S/, 'is empty.')),
  severity: z.optional(z.enum(['error', 'warning'])),
  check: z.custom((check) => typeof check === 'function', 'must be a function that takes the run and report.'),
});

const pluginSchema = z.object(
  { invariants: z.array(invariantSchema).check(z.minLength(1, 'is empty, so nothing would be checked.')) },
  'must be { invariants: [...] }.',
);

/** `files` has the file of each, where they have one. */
export function checkedPlugins(plugins: readonly Plugin[], files: readonly string[] = []): readonly Plugin[] {
  const taken = new Set<string>(FINDING_IDS);
  for (const [index, plugin] of plugins.entries()) {
    const file = files[index];
    const locate = file === undefined ? undefined : () => ({ file });
    validated(pluginSchema, plugin, locate ? 'the default export' : 'a plugin', locate);
    for (const { id } of plugin.invariants) {
      if (taken.has(id)) throw new InputError(`another invariant has the id ${id} already.`, locate?.());
      taken.add(id);
    }
  }
  return plugins;
}

/** Runs the modules, which may be TypeScript, and gives their default exports. */
export async function loadPlugins(paths: readonly string[]): Promise<readonly Plugin[]> {
  const files = [...new Map(paths.map((path) => [resolve(path), path])).values()];
  const { createJiti } = await import('jiti');
  const loader = createJiti(import.meta.url, { fsCache: false });
  const plugins: Plugin[] = [];
  for (const file of files) {
    if (diskFiles.kind(file) !== 'file') throw new InputError('there is no such plugin file.', { file });
    const loading = loader.import<Plugin>(resolve(file), { default: true }).catch((error: unknown) => {
      const [cause] = (error instanceof Error ? error.message : String(error)).split('\nRequire stack');
      throw new InputError(`the plugin cannot be loaded: ${cause?.replace(/\s+/g, ' ').trim()}`, { file });
    });
    plugins.push(await loading);
  }
  return checkedPlugins(plugins, files);
}
