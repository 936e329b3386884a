import type { Location } from '../support/errors.ts';

/** Why the installer stops. The names of the recorded reasons are a contract. */
export const REASONS = {
  'broker-conflict': 'A service broker is both installed and removed.',
  'ca-certificate': 'A custom CA lacks a file, or its file does not hold exactly one certificate.',
  'cluster-hostname': 'Several masters have no cluster hostname.',
  'console-port': "The console's port differs from the API's, even if only in its type.",
  'deployment-type': 'The deployment type is neither origin nor openshift-enterprise.',
  'component-settings':
    'An optional component, such as the service catalog or a console, has a setting that it cannot use.',
  dnsmasq: 'dnsmasq or its NetworkManager hook is switched off.',
  'facts-module-crash': '`openshift_facts` raises an exception.',
  'host-settings': "A setting for a host's packages, firewall, container runtime, node or etcd cannot be used.",
  'hostname-length': 'A hostname variable is over 63 characters.',
  'hostname-lookup': "A node's name does not resolve to one of its own addresses.",
  'hosted-settings': 'The router or the registry has a setting that it cannot use.',
  'htpasswd-file': 'An htpasswd provider names a file that the installer does not manage.',
  'identity-provider': 'An identity provider is incomplete or malformed.',
  'image-tag-format': 'The image tag is malformed.',
  'image-tag-release': 'The image tag does not contain the release.',
  'invalid-json': 'A variable that holds JSON as text does not parse.',
  logging: 'Logging has a setting that it cannot use, or lacks one.',
  'master-config': 'An existing master config names a path that the static pod cannot see, or lacks a section.',
  'master-settings': "A setting for the masters' config cannot be used.",
  metrics: 'Metrics or monitoring has a setting that it cannot use, or lacks one.',
  'missing-file': 'A file that a variable names is not beside the inventory.',
  'missing-group': 'A group that the playbook needs is empty, or a group that must be empty has hosts.',
  'named-certificate': 'A named certificate is incomplete or malformed.',
  'name-override': "A new host's kubelet name is overridden.",
  'network-plugins': 'More than one network plugin is on, or one lacks its settings.',
  'node-group': 'A node has no known node group, or the node groups are malformed.',
  'node-name-changed': "In an upgrade, the name in a node's config differs from the name that the installer works out.",
  'not-installed': 'A host to upgrade has no installation.',
  'pkg-version-format': 'The package version is malformed.',
  'pkg-version-release': 'The package version does not contain the release.',
  'provider-settings': 'The cloud provider lacks required variables.',
  'registry-allow-list': 'A registry is not among the allowed ones, or that list is malformed.',
  'registry-credentials': 'registry.redhat.io is used without a password.',
  'release-format': 'The release is malformed.',
  'removed-variable': 'The inventory sets a variable that the installer has dropped.',
  'session-secrets': 'The session secrets have the wrong number or length.',
  storage: 'NFS, dynamic, object or GlusterFS storage is set up in a way that the installer refuses.',
  'template-error': 'A value that the run reads fails to evaluate.',
  'undefined-variable': 'A value that the run reads refers to a missing variable.',
  'unschedulable-master': 'A master is unschedulable.',
  'unsupported-release': 'The release is not one that this build installs.',
  'upgrade-version': 'A version does not fit the upgrade.',
  'version-unavailable': "The repository's packages are of another version than the first master's.",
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

/** Where in the installer a run is. */
export interface Place {
  /** The file, from the root of a checkout. */
  readonly at: string;
  /** As Ansible prints it: the task's name, or else its action. */
  readonly task?: string;
}

export interface Refusal extends Omit<Problem, 'reason'>, Location, Partial<Place> {
  /** A checkout may stop for a reason that the model has no name for. */
  readonly reason: RefusalReason | 'task-failed';
  /** The first host on which it holds. */
  readonly host: string;
  readonly hosts: readonly string[];
}
