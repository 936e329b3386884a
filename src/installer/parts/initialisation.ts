import type { Behaviours } from '../../builds/behaviours.ts';
import type { Steps } from '../runtime/run.ts';

export function repositoryParts(_does: Behaviours): Steps {
  return [];
}

export function lateInitialisationParts(_does: Behaviours): Steps {
  return [];
}

export function healthCheckParts(_does: Behaviours): Steps {
  return [];
}
