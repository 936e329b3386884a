/** Opens a checkout for the library and the vitest binding. */
import * as z from 'zod/mini';
import { onlySchema } from '../load/case.ts';
import type { Installer } from '../simulation/inquiry.ts';
import { strict, validated } from '../support/validation.ts';
import { PLUGIN_OPTIONS } from './plugins.ts';

export interface InstallerOptions {
  /** As `--build`: overrides the spec file's. */
  readonly build?: string | undefined;
  /** As `--ansible-playbook`. */
  readonly ansiblePlaybook?: string | undefined;
  /** As `--only`. */
  readonly only?: 'facts' | undefined;
}

export interface OpenInstaller extends Installer {
  close(): Promise<void>;
}

export const pathSchema = z.string().check(z.minLength(1, 'is empty.'));

export const INSTALLER_OPTIONS = {
  build: z.optional(z.string()),
  ansiblePlaybook: z.optional(pathSchema),
  only: z.optional(onlySchema),
  ...PLUGIN_OPTIONS,
};

/** The engine is loaded only now, so that those who ask the model do not wait for it. */
export async function installerAt(path: string, options: InstallerOptions): Promise<OpenInstaller> {
  validated(pathSchema, path, "the checkout's path");
  const { only, build, ansiblePlaybook } = validated(strict(INSTALLER_OPTIONS), options, "the checkout's options");
  const { openCheckout } = await import('../engines/checkout/engine.ts');
  const { installerFrom } = await import('../simulation/checkout.ts');
  const engine = openCheckout(path, { build, ansiblePlaybook });
  return { ...installerFrom(engine, only), close: () => engine.close() };
}
