/** Invariants of the user's own. docs/plugins.md describes them. */
import type { Value } from '../ansible/python/value.ts';
import type { Openshift } from './facts.ts';
import type { Machine } from './machine.ts';
import type { ClusterNode, HostOutcome, WrittenOutcome } from './outcome.ts';
import type { Release } from './result.ts';

/** A host at the end of a run. Its parts have the names that they have in tables, and are copies. */
export interface HostView extends Readonly<HostOutcome> {
  /** As in the inventory. */
  readonly name: string;
  /** The inventory's groups that it is in. */
  readonly groups: readonly string[];
  /** The machine as the run found it, with whatever was assumed of it. */
  readonly machine: Machine;
  /** Empty where only the fact steps are run. */
  readonly written: WrittenOutcome;
  /** Its node, if it runs a kubelet. */
  readonly cluster: ClusterNode | undefined;
  /** What the inventory or an extra var gives it, with templates evaluated. Undefined if it is unset or cannot be known. */
  setting(variable: string): Value | undefined;
  /** Also true where the value cannot be known, as a vaulted one without its password. */
  isSet(variable: string): boolean;
}

export interface MasterView extends HostView {
  readonly openshift: Openshift & Required<Pick<Openshift, 'master'>>;
}

export interface RunView {
  readonly build: Release;
  /** Whether just the fact steps were run, or the whole playbook. */
  readonly extent: 'facts' | 'whole';
  /** Every host whose facts the run has resolved, masters first. */
  readonly hosts: readonly HostView[];
  /** Those of them that have a master's facts, which the prerequisites do not resolve. If masters are added, just those. */
  readonly masters: readonly MasterView[];
  /** Likewise, if any are added, just those. */
  readonly nodes: readonly HostView[];
  readonly etcd: readonly HostView[];
}

export interface PluginBreach {
  readonly message: string;
  readonly remedy?: string;
  /** The variable whose line to point at. Otherwise it is the host's line. */
  readonly variable?: string;
  /** A name for the mechanism, if the invariant can fail in several ways. The fuzzer groups by it. */
  readonly cause?: string;
  /** Values to show, by label. */
  readonly evidence?: Readonly<Record<string, unknown>>;
}

export interface PluginInvariant {
  /** In lower case with hyphens, as in `api-uses-https`. */
  readonly id: string;
  /** What must hold, in a sentence. */
  readonly claim: string;
  /** By default `error`. */
  readonly severity?: 'error' | 'warning';
  /** Is called for each run that gets through the fact steps, and reports each host on which the invariant fails. */
  check(run: RunView, report: (host: HostView, breach: string | PluginBreach) => void): void;
}

export interface Plugin {
  readonly invariants: readonly PluginInvariant[];
}
