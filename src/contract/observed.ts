/** What files from the real cluster show of a host. `check` holds the model to it. */
import type { Dict } from '../ansible/python/value.ts';

export interface Seen<Shown> {
  readonly file: string;
  readonly shows: Shown;
}

export interface ObservedNode {
  readonly name: string;
  /** Those of the type InternalIP. */
  readonly addresses: readonly string[];
  readonly labels: Readonly<Record<string, string>>;
  /** The release line of its kubelet, as in `3.11`. */
  readonly line: string | undefined;
}

export interface Observed {
  /** Null if a list of the cluster's nodes lacks it. */
  readonly node?: Seen<ObservedNode | null>;
  /** Stands in for a default address that nothing else gives. */
  readonly address?: string;
  /** The `openshift` facts in the installer's cache. */
  readonly cache?: Seen<Dict>;
  readonly factFile?: Seen<Dict>;
  readonly masterConfig?: Seen<Dict>;
  readonly nodeConfig?: Seen<Dict>;
  /** A file was taken for this host's though it does not surely say so. */
  readonly isInferred?: true;
}
