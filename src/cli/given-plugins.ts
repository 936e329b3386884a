import once from 'lodash/once.js';
import type { Plugin } from '../contract/plugin.ts';
import type { Arguments } from './options.ts';

/** Undefined without `--plugin`, and then nothing is loaded. */
export const givenPlugins = once(
  async (args: Arguments): Promise<readonly Plugin[] | undefined> =>
    args.has('plugin') ? (await import('../load/plugins.ts')).loadPlugins(args.all('plugin')) : undefined,
);
