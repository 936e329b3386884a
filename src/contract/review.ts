/** What can be said of an inventory's variables by setting them beside the installer's source. */
import type { Slip } from '../ansible/inventory/slips.ts';
import type { Refusal } from './refusal.ts';
import type { HostResult } from './result.ts';

export interface UnreadVariable {
  readonly name: string;
  /** A name like it that this release, or Ansible, does read. */
  readonly near?: string | undefined;
  /** The nearest releases before and after this one that read it. */
  readonly last?: string | undefined;
  readonly next?: string | undefined;
}

/** Settings that have no effect while something else is missing. */
export interface Dependent {
  readonly variables: readonly string[];
  readonly isIdle: (firstMaster: HostResult) => boolean;
  /** Completes "has no effect:". */
  readonly because: string;
  readonly remedy: string;
}

/** A switch that is tested without the `bool` filter, so that any text turns it on. */
export interface BareSwitch {
  readonly variable: string;
  /** Completes "so the run". */
  readonly effect: string;
  /** By default it does on every host. */
  readonly matters?: (host: HostResult) => boolean;
}

/** Each part is worked out when it is asked for. */
export interface Review {
  /** Those that seem meant for the installer or for Ansible, and that neither they nor another variable read. */
  unread(): readonly UnreadVariable[];
  /** Whether this release reads a variable anywhere. */
  reads(variable: string): boolean;
  /** Whether it reads a variable, and does so on the masters alone. */
  isClusterWide(variable: string): boolean;
  /** These two list only what the inventory sets. */
  dependents(): readonly Dependent[];
  bareSwitches(): readonly BareSwitch[];
  setsVariables(group: string): boolean;
  slips(): readonly Slip[];
  /** For each variable, the index of the first of these hosts that has it. */
  firstHolders(hosts: readonly { readonly name: string }[]): ReadonlyMap<string, number>;
  /** What the sanity checks would refuse if they were not skipped. The model answers this for either engine. */
  skippedRefusals(): readonly Refusal[];
  /** The text of a file below the inventory's folder. */
  fileText(path: string): string | undefined;
}
