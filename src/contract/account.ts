/** What happened to a host on the way, by which a breach gets its cause. A breach that it does not explain has none. */
export interface Account {
  readonly lostFactFile: boolean;
  /** The network variables that a task replaced, and by whose value. */
  readonly replaced: Readonly<Record<string, 'existing-config' | 'first-master'>>;
  /** The release that stands in where the inventory names none. */
  readonly defaultRelease: string;
  /** A task set `openshift_release` before any version was made from it. */
  readonly forcedRelease: boolean;
  /** The facts module wanted the cloud's metadata. */
  readonly wantedMetadata: boolean;
  /** No interface was found for the SDN's MTU. */
  readonly missedInterface: boolean;
  /** The etcd image: the variable, if any, that gave its tag, and the one that would name it whole. */
  readonly etcdImage?: { readonly pinnedBy: string | undefined; readonly namedBy: string };
  /** What leaves the master config unreadable: a key of `written.master`, or the path of a variable or a fact. */
  readonly spoiledBy?: string;
  /** Why `nodeIP` was written. */
  readonly nodeIp?: 'always' | 'asked';
}

/** Where the installer has a node's name from. `stored` is a fact that an earlier run left. */
export type NameOrigin =
  | { readonly from: 'hostname' | 'fqdn' | 'metadata' | 'gce' | 'stored' }
  | { readonly from: 'variable'; readonly variable: string };
