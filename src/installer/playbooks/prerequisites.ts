import type { Behaviours } from '../../builds/behaviours.ts';
import { prerequisiteParts } from '../parts/prerequisites.ts';
import type { Steps } from '../runtime/run.ts';
import { initialise, type Reach } from './initialise.ts';

export function prerequisites(does: Behaviours, reach?: Reach): Steps {
  if (does.playbooks === 'narrow') return [];
  return [...initialise(does, true, reach), ...prerequisiteParts(does)];
}
