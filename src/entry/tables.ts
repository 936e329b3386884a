/** Reads tables for the library and the vitest binding. */
import type { SetupFiles } from '../load/setup.ts';
import { passwordsIn, withPasswords } from '../load/vault.ts';
import * as loading from '../scenario/load.ts';
import * as tables from '../scenario/table.ts';
import { strict, validated } from '../support/validation.ts';
import { onlyPlugins, PLUGIN_OPTIONS, type PluginOptions, pluginsIn } from './plugins.ts';
import { setupFilesSchema } from './setups.ts';

export type ReadingOptions = PluginOptions & Pick<SetupFiles, 'vaultPasswordFile'>;

export const READING_OPTIONS = { ...PLUGIN_OPTIONS, vaultPasswordFile: setupFilesSchema.shape.vaultPasswordFile };

/** The tables at some paths; with none, all the scenarios. */
export function readTables(paths?: readonly string[], options: ReadingOptions = {}): tables.Table[] {
  validated(strict(READING_OPTIONS), options, 'the options of readTables');
  return loading.readTables(paths, pluginsIn(options), withPasswords(passwordsIn(options.vaultPasswordFile)));
}

export function parseTable(source: string, file: string, options?: PluginOptions): tables.Table {
  return tables.parseTable(source, file, undefined, onlyPlugins(options, 'parseTable'));
}
