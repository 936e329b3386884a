import type { Behaviours } from '../../builds/behaviours.ts';
import type { Playbook } from '../../contract/setup.ts';
import type { Steps } from '../runtime/run.ts';

/** The playbooks of the release lines that have one shape. */
export type Line = Readonly<Partial<Record<Playbook, (does: Behaviours) => Steps>>>;
