/** What the driver and the adaptor say to each other, as a JSON object a line. */
import type { Dict, Value } from '../../ansible/python/value.ts';

/** Stands in a logged text for a part that cannot be known. */
export const UNKNOWN = '<unknown>';

/** A Python value. Any but the plain ones is a pair of its type and its content. */
export type Encoded = null | boolean | number | string | readonly [type: string, content: unknown];

export interface AdaptorInventory {
  /** Written to a scratch folder, in which relative paths lie. */
  readonly files: Readonly<Record<string, string>>;
  /** For Ansible to read, as with `-i`. */
  readonly sources: readonly string[];
  /** The rest is an inventory that is parsed already. This is its `inventory_dir`. */
  readonly folder?: string;
  readonly hosts?: readonly (readonly [name: string, variables: Encoded])[];
  readonly groups?: readonly (readonly [name: string, hosts: readonly string[]])[];
  /** The variables of hosts that it does not list. */
  readonly all?: Encoded;
}

export interface SimulatedHost {
  readonly ip: string;
  readonly platform: string;
  /** What the setup module gathers. */
  readonly facts: Dict;
  readonly files: Readonly<Record<string, string>>;
  /** The files that it may or may not have. */
  readonly unknownFiles: readonly string[];
  /** What each command line prints; null if it fails. */
  readonly commands: Readonly<Record<string, string | null>>;
  readonly dns: Readonly<Record<string, string | null>>;
  /** The names that its resolver knows without DNS. */
  readonly ownNames: readonly string[];
  readonly metadata: Dict | undefined;
  readonly images: readonly string[];
  /** The newest OpenShift in its repositories. */
  readonly offered: string;
}

export interface Request {
  readonly inventory: AdaptorInventory;
  readonly extraVars: Encoded;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly machines: Readonly<Record<string, SimulatedHost>>;
  readonly limit: readonly string[] | undefined;
  /** The variables whose last values are wanted. */
  readonly report: readonly string[];
}

/** One turn of a task that has no simulated answer. */
export interface LoggedTask {
  readonly host: string;
  readonly delegate: string | null;
  readonly action: string;
  readonly task: string;
  /** The task's file and line. */
  readonly path: string;
  readonly args: Dict;
  readonly environment: Value;
  /** The conditions for which it would retry. */
  readonly until?: Value;
  /** A template's text. */
  readonly text?: string;
  /** Its condition is unknown. */
  readonly maybe: boolean;
  /** Some of its arguments, or of its text, is unknown or was not looked at. */
  readonly partial: boolean;
}

export interface RawFailure {
  /** Absent if Ansible stopped between tasks. */
  readonly host?: string;
  readonly task?: string;
  readonly action?: string;
  readonly path?: string | null;
  readonly message: string;
  /** The source of the task's own conditions. */
  readonly conditions?: string;
  /** The installer's Python files and functions through which the error passed. */
  readonly through?: readonly string[];
  /** The name that was undefined; empty if Ansible does not tell which. */
  readonly undefined?: string;
  /** One of the installer's modules raised an exception. */
  readonly crashed?: boolean;
  /** It was an error in evaluating something, and not the task's own verdict. */
  readonly raised?: boolean;
  /** The simulation is at fault, or may be. */
  readonly unknown?: boolean;
}

export interface RawGap {
  readonly kind: 'lookup' | 'file' | 'vault' | 'attribute' | 'program' | 'network' | 'module' | 'command';
  readonly subject: string;
  readonly task: string | null;
  readonly path: string | null;
}

/** The two texts are JSON, so that `3.0` stays a float. */
export interface RawHost {
  readonly variables: string;
  readonly factFile: string | null;
  readonly pulls: readonly string[];
}

export interface RawRun {
  readonly failure: RawFailure | null;
  readonly hosts: Readonly<Record<string, RawHost>>;
  /** At the end of the run, with those that the playbook made. */
  readonly groups: Readonly<Record<string, readonly string[]>>;
  readonly log: readonly LoggedTask[];
  readonly gaps: readonly RawGap[];
  readonly unsetEnv: readonly string[];
}

/** Ansible may be unable to load the playbook, or to read the inventory. */
export type Answer = RawRun | { readonly unloadable: string } | { readonly unreadable: string };
