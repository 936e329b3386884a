import type { Behaviours } from '../../builds/behaviours.ts';
import { prerequisiteParts } from '../parts/prerequisites.ts';
import type { Steps } from '../runtime/run.ts';
import { initialise } from './initialise.ts';

export function prerequisites(does: Behaviours): Steps {
  if (does.playbooks === 'narrow') return [];
  return [...initialise(does, true), ...prerequisiteParts(does)];
}
