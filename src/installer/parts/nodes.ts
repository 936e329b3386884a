import type { Behaviours } from '../../builds/behaviours.ts';
import type { Steps } from '../runtime/run.ts';

export function nodeParts(_does: Behaviours): Steps {
  return [];
}

export function joinParts(_does: Behaviours): Steps {
  return [];
}
