import type { AnsibleVersion } from '../ansible/versions.ts';
import type { Release, Result } from './result.ts';
import type { Setup } from './setup.ts';

/** Says what a build of the installer makes of a setup. It throws an `InputError` where that cannot be known. */
export interface Engine<Build extends Release = Release> {
  /** The real Ansible behind it, if any, whose rules then read every inventory. */
  readonly ansible?: AnsibleVersion;
  run(setup: Setup, build: Build): Result | Promise<Result>;
}
