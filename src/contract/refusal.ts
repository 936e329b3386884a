import type { Location } from '../support/errors.ts';

/** Why the installer stops. The names of the recorded reasons are a contract. */
export const REASONS = {
  'broker-conflict': 'A service broker is both installed and removed.',
  'ca-certificate': 'A custom CA lacks a file, or its file does not hold exactly one certificate.',
  'cluster-hostname': 'Several masters have no cluster hostname.',
  'console-port': "The console's port differs from the API's, if only in type.",
  'deployment-type': 'The deployment type is neither origin nor openshift-enterprise.',
  dnsmasq: 'dnsmasq or its NetworkManager hook is switched off.',
  'facts-module-crash': '`openshift_facts` raises an exception.',
  'hostname-length': 'A hostname variable is over 63 characters.',
  'htpasswd-file': 'An htpasswd provider names a file that the installer does not manage.',
  'image-tag-format': 'The image tag is malformed.',
  'image-tag-release': 'The image tag does not contain the release.',
  'invalid-json': 'A variable that holds JSON as text does not parse.',
  'master-config': 'An existing master config names a path that the static pod cannot see, or lacks a section.',
  'missing-group': 'The inventory has no etcd hosts where they are needed.',
  'network-plugins': 'More than one network plugin is on.',
  'node-group': 'A node has no known group, or the groups are malformed.',
  'node-name-changed': "An upgraded node's config holds another name than the installer finds.",
  'not-installed': 'A host to upgrade has no installation.',
  'pkg-version-format': 'The package version is malformed.',
  'pkg-version-release': 'The package version does not contain the release.',
  'provider-settings': 'The cloud provider lacks required variables.',
  'registry-allow-list': 'A registry is not among the allowed ones, or that list is malformed.',
  'registry-credentials': 'registry.redhat.io is used without a password.',
  'release-format': 'The release is malformed.',
  'removed-variable': 'A removed variable is set.',
  'session-secrets': 'The session secrets have the wrong number or length.',
  storage: 'NFS, dynamic or GlusterFS storage is set up in a way that the installer refuses.',
  'template-error': 'A value that the run reads fails to evaluate.',
  'undefined-variable': 'A value that the run reads refers to a missing variable.',
  'unschedulable-master': 'A master is unschedulable.',
  'unsupported-release': 'The release is not one that this build installs.',
  'upgrade-version': 'A version does not fit the upgrade.',
} as const;

export type RefusalReason = keyof typeof REASONS;

/** What a validator finds wrong on a host. */
export interface Problem {
  readonly reason: RefusalReason;
  /** The variable that is really at fault; the installer often names another. */
  readonly variable?: string;
  readonly message: string;
  readonly remedy: string;
}

export interface Refusal extends Omit<Problem, 'reason'>, Location {
  /** A checkout may stop for a reason that the model has no name for. */
  readonly reason: RefusalReason | 'task-failed';
  /** The installer's file that stops the run, from the root of its checkout, and the task there. */
  readonly at?: string;
  readonly task?: string;
  /** The first host on which it holds. */
  readonly host: string;
  readonly hosts: readonly string[];
}
