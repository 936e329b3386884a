import type { Behaviours } from '../../builds/behaviours.ts';
import type { Machine, Stored } from '../../contract/machine.ts';
import type { Derivation } from '../runtime/trace.ts';
import type { Provider } from './metadata.ts';
import type { FactsModule } from './module.ts';

/** The rules that derive facts. */
export const RULES = [
  'machine-names',
  'cloud-metadata',
  'service-address',
  'hostname-lists',
  'no-proxy',
  'master-urls',
  'cloud-arguments',
  'allowed-registries',
  'cluster-network',
  'sdn-mtu',
  'node-name',
  'build-proxies',
  'build-admission',
  'installed-version',
  'deployment-defaults',
] as const;

/** What every rule derives from. */
export interface Context {
  readonly stored: Stored;
  readonly machine: Machine;
  readonly does: Behaviours;
  readonly module: FactsModule;
  /** The version that the host has, or is taken to have. */
  readonly installed: string | undefined;
  readonly provider: Provider | undefined;
  /** Present only while tracing. */
  readonly note: ((fact: string, derivation: Derivation & { rule: (typeof RULES)[number] }) => void) | undefined;
}
