import { dirname, join } from 'node:path';
import type { Waiver } from '../invariants/waivers.ts';
import { diskFiles } from '../load/disk.ts';
import { givenPlugins } from './given-plugins.ts';
import type { Arguments } from './options.ts';

/** Hidden, so that neither Ansible takes it for an inventory nor `factsim test` for a table. */
const CONFIG_FILE = '.factsim.yaml';

/** Those of `--config`, or else of the config file beside the first inventory that has one. */
export async function givenWaivers(args: Arguments): Promise<Waiver[]> {
  const usual = args
    .all('inventory')
    .map((path) => join(diskFiles.kind(path) === 'directory' ? path : dirname(path), CONFIG_FILE));
  const file = args.get('config') ?? usual.find((path) => diskFiles.kind(path));
  if (file === undefined) return [];
  return (await import('../load/config.ts')).waiversIn(diskFiles.read(file), file, await givenPlugins(args));
}
