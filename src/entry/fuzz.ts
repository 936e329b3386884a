/** The fuzzer in the library. Its code is loaded when it is first called. */
import * as z from 'zod/mini';
import type { Plugin } from '../contract/plugin.ts';
import type { FuzzResult } from '../fuzz/fuzz.ts';
import { requireFindingId } from '../invariants/findings.ts';
import type { Waiver } from '../invariants/waivers.ts';
import { onlySchema } from '../load/case.ts';
import { waiversSchema } from '../load/config.ts';
import type { SetupFiles } from '../load/setup.ts';
import { strict, validated } from '../support/validation.ts';
import { PLUGIN_OPTIONS, type PluginOptions, pluginsIn } from './plugins.ts';
import { baseSchema } from './setups.ts';

export type { FuzzResult } from '../fuzz/fuzz.ts';
export type { DiscoveredCase, Discovery } from '../fuzz/search/discoveries.ts';

/** Each is the option of `factsim fuzz` with that name, unless it says otherwise. */
export interface FuzzOptions extends PluginOptions<Plugin> {
  readonly seed?: number;
  readonly runs?: number;
  /** In seconds. */
  readonly time?: number;
  readonly builds?: string;
  /** As `--invariant`. */
  readonly invariants?: readonly string[];
  readonly failOn?: 'error' | 'warning';
  /** A search with `plugins` keeps to this thread, as functions cannot be sent to another. */
  readonly workers?: number;
  readonly only?: 'facts';
  /** As `-i` with its options: a cluster of your own to search around. */
  readonly base?: Omit<SetupFiles, 'playbook'>;
  readonly waivers?: readonly Waiver[];
  /** The files and folders of further tables, whose causes are known. */
  readonly tables?: readonly string[];
  readonly out?: string;
  /** Ends the search early. What was found is kept. */
  readonly signal?: AbortSignal;
}

const whole = (least: number, most: number) => z.int().check(z.minimum(least), z.maximum(most));

const optionsSchema = z.partial(
  strict({
    seed: whole(-(2 ** 31), 2 ** 32 - 1),
    runs: whole(1, 1e11),
    time: z.number().check(z.minimum(0.1), z.maximum(1e7)),
    builds: z.string(),
    invariants: z.array(z.string()),
    failOn: z.enum(['error', 'warning']),
    workers: whole(1, 256),
    only: onlySchema,
    base: baseSchema,
    waivers: waiversSchema,
    tables: z.array(z.string()),
    out: z.string(),
    signal: z.instanceof(AbortSignal, { error: 'must be an AbortSignal.' }),
    ...PLUGIN_OPTIONS,
  }),
);

/** Searches the model for what goes wrong. The command would exit with 0 unless one of the findings `fails`. */
export async function fuzz(options: FuzzOptions = {}): Promise<FuzzResult> {
  validated(optionsSchema, options, 'the argument of fuzz');
  const plugins = pluginsIn(options);
  for (const { finding } of options.waivers ?? []) if (finding) requireFindingId(finding, plugins);
  return (await import('../fuzz/fuzz.ts')).searchModel({ ...options, plugins });
}
