/** How a call takes plugins, and what they do to its types. */
import * as z from 'zod/mini';
import type { Plugin } from '../contract/plugin.ts';
import type { Finding, FindingId } from '../invariants/findings.ts';
import { checkedPlugins } from '../load/plugins.ts';
import { strict, validated } from '../support/validation.ts';

export interface PluginOptions<Given extends Plugin = Plugin> {
  /** As `--plugin`: invariants of your own, to which every run is held as well. */
  readonly plugins?: readonly Given[] | undefined;
}

/** The ids that findings can have with those plugins. */
export type IdsWith<Given extends Plugin> = FindingId | Given['invariants'][number]['id'];

export type WithIds<Answer, Id extends string> = Omit<Answer, 'findings'> & { findings: readonly Finding<Id>[] };

export const PLUGIN_OPTIONS = { plugins: z.optional(z.unknown()) };

const optionsSchema = strict(PLUGIN_OPTIONS);

export function pluginsIn({ plugins }: PluginOptions): readonly Plugin[] | undefined {
  return plugins === undefined ? plugins : checkedPlugins([plugins].flat());
}

/** For a call that has no other option. */
export function onlyPlugins(options: PluginOptions | undefined, call: string): readonly Plugin[] | undefined {
  if (options === undefined) return undefined;
  validated(optionsSchema, options, `the options of ${call}`);
  return pluginsIn(options);
}
